#pragma once

#include "models/forge/pull_request.h"

#include <QStringList>

#include <optional>

namespace feedbench {

/// One job of a CI run, or one log among several.
struct CiJob {
    enum class Outcome { Unknown, Passed, Failed, Running, Cancelled };

    QString name;
    Outcome outcome = Outcome::Unknown; ///< As the service tells it. Unknown for a file.
    QString log;                        ///< A path; empty where there is none.
    QString problem;                    ///< Why a failed job has no log.
    QString config;                     ///< Of `.ci_support`, where the name or the log tells it.

    bool operator==(const CiJob&) const = default;
};

/// "unknown", "succeeded", "failed", "running" or "cancelled", as in JSON.
QString outcomeName(CiJob::Outcome outcome);

/// The config in a job's name, or empty. With `configs`, one of those, even where the service has shortened it.
QString configOfJob(const QString& name, const QStringList& configs);

struct CiRun {
    QString title;
    QList<CiJob> jobs;
    QStringList notes; ///< What could not be learnt, and why.
    QString project;   ///< "OWNER/REPOSITORY", where the link names it.
    std::optional<PullRequest> pullRequest;

    bool operator==(const CiRun&) const = default;
};

/// A file name for a job's log. No name from a service or an archive becomes a path.
QString logFileName(qsizetype number, const QString& job);

/// An empty folder of the cache that only the user can read, and that is kept for a week. Throws InputError.
QString newForgeFolder();

} // namespace feedbench
