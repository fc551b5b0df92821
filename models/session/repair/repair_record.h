#pragma once

#include <QJsonObject>

#include <optional>

namespace feedbench {

/// One edit that a repair tried.
struct RepairRound {
    enum class Verdict { Trying, Passes, GaveWay, Remains, Worse, Unsolvable, Refused };

    QString finding; ///< The title of the failure that it was for.
    QString rule;
    QString fix;
    QString reason;
    QString diff;
    QString run; ///< The id of the build that judged it; empty where a cheaper proof did.
    Verdict verdict = Verdict::Trying;
    QString remark;      ///< What that proof showed.
    bool isKept = false; ///< It is a part of the result, or of the furthest try.

    bool operator==(const RepairRound&) const = default;
};

/// "trying", "passes", "gave-way", "remains", "worse", "unsolvable" or "refused", as in JSON.
QString verdictName(RepairRound::Verdict verdict);

/// A file before and after a repair. Nothing stands for a file that is not there.
struct RepairedFile {
    QString name; ///< From the feedstock's root.
    std::optional<QByteArray> before;
    std::optional<QByteArray> after;

    bool operator==(const RepairedFile&) const = default;
};

/// A repair as far as it has come. docs/reference/formats.md describes how it is stored.
struct RepairRecord {
    enum class Outcome { Running, Passes, Repaired, NotRepaired };
    enum class Step { Building, Diagnosing, Solving, RunningScript };

    QString config;
    Outcome outcome = Outcome::Running;
    Step step = Step::Building;
    QString run; ///< The id of its last build.
    QList<RepairRound> rounds;
    QString diff; ///< Of the kept rounds.
    QList<RepairedFile> files;
    bool isWritten = false;
    bool isUndone = false;
    bool isStopped = false;
    QStringList warnings; ///< The titles of those of the build that passed.
    QString remaining;    ///< The title of the failure that it did not get past.
    QString note;         ///< Why it ended short of its aim, in English.

    QJsonObject toJson() const;
    static RepairRecord fromJson(const QJsonObject& object);

    bool operator==(const RepairRecord&) const = default;
};

/// "running", "passes", "repaired" or "not-repaired", as in JSON.
QString outcomeName(RepairRecord::Outcome outcome);

} // namespace feedbench
