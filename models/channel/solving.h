#pragma once

#include "models/channel/wire.h"

#include <QDateTime>
#include <QMap>
#include <QStringList>

namespace feedbench {

/// How far an answer may go for its facts.
enum class Reach : qint32 {
    Remembered, ///< The answers and names in the cache. Nothing is solved.
    Cache,      ///< Solves from the cache.
    Network,    ///< Also fetches what the cache lacks, or holds for longer than the channel allows.
    Fresh,      ///< Also asks whether the rest has changed.
};

/// Where packages are looked for.
struct ChannelSet {
    QStringList channels;                        ///< Names or URLs, the first with the highest priority.
    QString subdir;                              ///< Searched together with noarch.
    QString priority = QStringLiteral("strict"); ///< As conda's `channel_priority`.

    FEEDBENCH_FIELDS(channels, subdir, priority)
};

/// Specs by strength, spelled as in run_exports.json: "weak", "strong", "noarch", "weak_constrains"...
using RunExports = QMap<QString, QStringList>;

struct ChannelPackage {
    QString name;
    QString version;
    QString build;
    QString channel; ///< Empty for an output of the recipe itself.
    QString subdir;
    QString fileName;
    QString sha256;
    QStringList depends;
    QStringList constrains;
    RunExports runExports; ///< Only where they were asked for.

    FEEDBENCH_FIELDS(name, version, build, channel, subdir, fileName, sha256, depends, constrains, runExports)
};

struct SolveRequest {
    ChannelSet from;
    /// Where several sets of them conflict, one of later specs is named.
    QStringList specs;
    QList<ChannelPackage> virtualPackages;
    QList<ChannelPackage> siblings; ///< Outputs that are built by now. They come before every channel.
    bool wantsRunExports = false;   ///< Of the packages that `specs` name.

    FEEDBENCH_FIELDS(from, specs, virtualPackages, siblings, wantsRunExports)
};

/// What one requested spec asks of the package at the heart of a conflict.
struct Demand {
    QString spec;
    QStringList through; ///< The packages in between.
    QStringList needs;   ///< That of its newest build first. Empty where `spec` itself names the package.
    bool isConstraint = false;

    FEEDBENCH_FIELDS(spec, through, needs, isConstraint)
};

/// One reason why an environment does not solve.
struct Obstacle {
    enum class Kind : qint32 { NoSuchPackage, NoSuchVersion, Clash };

    Kind kind = Kind::Clash;
    QStringList specs; ///< Without any one of them, the others solve.
    QString package;   ///< Empty where the solver names none.
    QList<Demand> demands;
    QStringList versions; ///< Those that there are of `package`, oldest first.

    FEEDBENCH_FIELDS(kind, specs, package, demands, versions)
};

/// In the order of gravity.
enum class SolveState : qint32 { Solved, Unknown, Conflict };

struct SolveAnswer {
    SolveState state = SolveState::Unknown;
    QList<ChannelPackage> packages; ///< By name.
    QList<Obstacle> obstacles;
    QString cause; ///< Why the state is unknown; or, of a solved one, why the run exports are.

    FEEDBENCH_FIELDS(state, packages, obstacles, cause)
};

/// One subdir of one channel that an answer rests on.
struct ChannelState {
    QString channel;
    QString subdir;
    QDateTime checked; ///< When the channel last confirmed what the cache holds; invalid where it holds nothing.
    QString problem;   ///< Why it could not be asked now.

    FEEDBENCH_FIELDS(channel, subdir, checked, problem)
};

struct ChannelProgress {
    QString subject; ///< What is being fetched, such as "conda-forge/linux-64".
    qint64 received = 0;
    qint64 total = -1;

    FEEDBENCH_FIELDS(subject, received, total)
};

/// Package names, each with its versions, oldest first.
struct ChannelListing {
    QMap<QString, QStringList> versions;
    QString gap; ///< Why a name that is not listed may exist all the same; empty where the list is whole.

    FEEDBENCH_FIELDS(versions, gap)
};

/// The newest build of a package.
struct PackageFiles {
    ChannelPackage package;
    QStringList paths;

    FEEDBENCH_FIELDS(package, paths)
};

} // namespace feedbench
