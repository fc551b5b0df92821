#pragma once

#include "models/core/cancellation.h"
#include "models/core/finding.h"
#include "models/forge/ci_run.h"
#include "models/recipe/model/feedstock.h"

#include <QCoreApplication>

#include <optional>

namespace feedbench {

/// One fault, with the jobs that failed of it.
struct RunCause {
    Finding finding;       ///< From the log of the first of them.
    QList<qsizetype> jobs; ///< Indexes into the run's.
    /// A download or a machine that may well work the next time, and so no fault of the recipe.
    bool mayBeFlaky = false;
    QString identity; ///< What the findings of its jobs have in common.

    bool operator==(const RunCause&) const = default;
};

/// A CI run as jobs by causes.
struct RunCauses {
    Q_DECLARE_TR_FUNCTIONS(RunCauses)

public:
    CiRun run;              ///< Each job with its config, and with an outcome where its log tells one.
    QList<RunCause> causes; ///< Faults of the recipe first, then by their number of jobs.
    QList<RunCause> others; ///< The logs' later errors and their warnings.

    /// Diagnoses each log. One that cannot be read becomes its job's problem. Throws Cancelled.
    static RunCauses of(CiRun run, const std::optional<Feedstock>& feedstock, const Cancellation& cancellation = {});

    qsizetype count(CiJob::Outcome outcome) const { return std::ranges::count(run.jobs, outcome, &CiJob::outcome); }
    /// Such as "6 of 7 jobs failed, for 2 causes."
    QString headline() const;
    /// Such as "On every Linux job.", with what its jobs share and the passing ones lack.
    QString reach(const RunCause& cause) const;
    /// The run's notes, and each reason for a missing log with its jobs.
    QStringList gaps() const;
    QStringList namesOf(const RunCause& cause) const;
    /// Null for a job without one.
    const RunCause* causeOf(qsizetype job) const;

    /// False where the link named another repository.
    bool isOf(const Feedstock& feedstock) const;
    /// Indexes into the run's jobs. Of several for one config, a failed one counts.
    QHash<QString, qsizetype> jobsByConfig(const Feedstock& feedstock) const;
    /// The facts by which a fix gets a condition: the configs that have the cause, and those that passed.
    QMap<QString, QString> factsOf(const RunCause& cause, const Feedstock& feedstock) const;

    static QString outcomeText(CiJob::Outcome outcome);
};

} // namespace feedbench
