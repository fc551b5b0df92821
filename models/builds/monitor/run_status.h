#pragma once

#include "models/builds/monitor/progress.h"

#include <QCoreApplication>

namespace feedbench {

/// How a running build is getting on, in figures and in words.
struct RunStatus {
    Q_DECLARE_TR_FUNCTIONS(RunStatus)

public:
    QString phase;
    std::optional<Counter> counter;
    std::optional<qint64> secondsLeft;
    /// Whether the time and the percentage are those of the whole build, and not only of the counter's tool.
    bool isFromHistory = false;
    std::optional<int> percent;
    QStringList warnings;

    /// `history` is newest first, and may hold any runs.
    static RunStatus of(const BuildRun& run, const Progress& progress, const QList<BuildRun>& history,
                        const QDateTime& now = QDateTime::currentDateTimeUtc());

    /// Such as "Solving" for "solve".
    static QString phaseText(const QString& phase);
    /// Such as "Bazel 1,200 of 29,765, about 2 h 10 min left". May be empty.
    QString progressText() const;

    bool operator==(const RunStatus&) const = default;

private:
    static QString counterText(const Counter& counter);
    static QString roughDuration(qint64 seconds);
};

/// Whether two runs build one recipe for one variant.
bool isSameBuild(const BuildRun& one, const BuildRun& other);
/// The latest full build that is the same as `wanted`, in a history that is newest first; or null.
const BuildRun* lastBuildLike(const BuildRun& wanted, const QList<BuildRun>& history);

} // namespace feedbench
