#pragma once

#include "models/builds/machine/build_machine.h"
#include "models/core/shell_word.h"

#include <QDateTime>
#include <QMap>
#include <QStringList>

#include <optional>

class QJsonArray;
class QJsonObject;

namespace feedbench {

/// The variable whose value in a command is put after the user's own, and not in its place.
inline constexpr auto dockerArgumentsVariable = "CONDA_FORGE_DOCKER_RUN_ARGS";

/// What a supervisor runs, without a shell.
struct BuildCommand {
    QString program;
    QStringList arguments;
    QString currentFolder;
    QMap<QString, QString> environment; ///< Added to the user's, which is never stored.
    QString outputFolder;               ///< The channel in which the tool leaves its packages.
    /// A program and its arguments that end what signals cannot reach, such as a container. Usually empty.
    QStringList stopCommand;

    /// As one would type it into a shell.
    QString text() const;
    bool operator==(const BuildCommand&) const = default;
};

/// Where the tool finds its copy of the snapshot. Empty for a run that has none.
struct BuildStage {
    QString folder;
    QString recipeFolder; ///< Below `folder`.

    bool operator==(const BuildStage&) const = default;
};

/// What a run reuses of earlier ones.
struct RunCache {
    struct Use {
        QString tool; ///< "bazel" or "ccache".
        int hits = 0;
        int total = 0;

        bool operator==(const Use&) const = default;
    };

    QString stableName; ///< Of the folder that the config's builds take turns in. Empty for a run without a cache.
    QString remote;     ///< The address of Bazel's remote cache, without its login.
    QList<Use> uses;

    bool operator==(const RunCache&) const = default;
};

/// A run's life on another machine, or under Slurm.
struct FarJob {
    QString root; ///< Feedbench's folder there. Empty until the machine has answered.
    QString home;
    bool isSent = false; ///< The files are there, and the job may have started.
    QString number;      ///< Slurm's, or the process's.
    QString state;       ///< In the queue, such as "PENDING"; "UNREACHABLE" while the machine does not answer.
    QString reason;
    QString ending;   ///< "time-limit", "out-of-memory", "preempted", "node-lost" or "cancelled". Usually empty.
    qint64 bytes = 0; ///< What it has left there.

    bool operator==(const FarJob&) const = default;
};

/// A build that waits, runs or has ended, as its folder records it. docs/reference/builds.md describes the format.
struct BuildRun {
    enum class State {
        Queued,
        Running,
        Succeeded,
        Failed,
        Stopped,
        Lost, ///< The supervisor died before it could record an outcome.
    };

    /// Why a run that succeeded ran no test.
    enum class Untested { NoEmulator, NativeOnly, Arguments, ScriptOnly, NoPackage, NoTests };

    QString id; ///< Ids sort by age.
    QString folder;

    QString name;
    QString feedstockFolder;
    QString recipeFile;
    QString config;
    QMap<QString, QString> variant;
    QStringList channels;      ///< All that are searched, without passwords and tokens.
    QStringList givenChannels; ///< Those that the request put before the config's.
    QStringList builderArguments;
    int cpuCount = 0;
    QString gitCommit;
    bool gitModified = false; ///< The snapshot differs from the commit.
    QString pullRequest; ///< The number of the one whose code the run builds, apart from other builds. Usually empty.
    /// What the build reads from outside its snapshot, as that is at the time. Absolute paths.
    QStringList notFrozen;
    QStringList notes; ///< In English: how the build differs from CI's, and what could not be recorded.

    QString runner;
    BuildStage stage;
    BuildCommand command;
    QString workFolder;
    RunCache cache;
    BuildMachine machine;
    FarJob job;
    /// The run waits until fewer than this many earlier runs are active; with 0 it never waits.
    int parallelLimit = 0;
    /// The run also waits for the earlier runs of its batch. Empty for a run that belongs to none.
    QString batch;
    bool stopAtFirstError = false;
    /// The run reuses what an earlier one left, so a full build may end otherwise.
    bool provisional = false;
    QString rerunOf; ///< The id of the run whose work folder or packages this one uses.

    State state = State::Queued;
    QString phase;     ///< The last that the log reached.
    int exitCode = -1; ///< 128 + N after signal N; -1 while unknown.
    QString error;     ///< A failure that is not the build's own, such as a full disk.
    QDateTime created;
    QDateTime started;
    QDateTime finished;
    QStringList packages; ///< Absolute paths.
    bool tested = false;  ///< The log shows that tests ran, whether or not they passed.
    std::optional<Untested> untested;
    bool hasStrays = false;    ///< Processes of a lost build are alive. Not stored.
    bool isUnattended = false; ///< A far job has no supervisor to follow it. Not stored.

    bool isActive() const { return state == State::Queued || state == State::Running; }
    bool canBeStopped() const { return isActive() || hasStrays; }
    /// So far, for a build that still runs.
    qint64 seconds() const;
    /// `workFolder` if it is named after this run, else empty: a damaged record must not cost the user another folder.
    QString ownWorkFolder() const;
    QString logPath() const { return folder + "/build.log"; }
    /// The scripts of resources/runner, with their settings for this run.
    QString jobFolder() const { return folder + "/job"; }
    QString farRunFolder() const { return job.root + "/runs/" + id; }
    QString farWorkRoot() const { return job.root + "/work"; }
    /// The recipe and its config as they were queued, laid out as a feedstock.
    QString snapshotFolder() const { return folder + "/snapshot"; }
    /// In place of a snapshot, an older run has its commit, and this file if there were changes.
    QString diffPath() const { return folder + "/uncommitted.diff"; }

    bool operator==(const BuildRun&) const = default;
};

/// "queued", "running", "succeeded", "failed", "stopped" or "lost", as in JSON.
QString stateName(BuildRun::State state);

/// "no-emulator", "native-only", "arguments", "script-only", "no-package" or "no-tests", as in JSON; else empty.
QString untestedName(const BuildRun& run);

/// "0:42" or "6:02:15".
QString durationText(qint64 seconds);

QJsonArray cacheUsesToJson(const RunCache& cache);
QJsonObject runToJson(const BuildRun& run);
bool isDamagedRecord(const QJsonObject& record);
/// Throws InputError on what is no record, or one of a later format.
BuildRun runFromJson(const QJsonObject& record, const QString& folder);

} // namespace feedbench
