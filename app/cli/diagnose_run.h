#pragma once

#include "models/diagnosis/diagnosis.h"
#include "models/session/ci/run_causes.h"

#include <QJsonObject>

namespace feedbench::cli {

/// The jobs that the operands of `diagnose` stand for. Nothing for one plain log. Throws InputError.
std::optional<RunCauses> runNamedBy(const QStringList& operands, const std::optional<Feedstock>& feedstock);

/// Each cause once, then the other findings. Each has its jobs' names in fact::jobs, and the first one's config.
Diagnosis diagnosisOf(const RunCauses& run, const std::optional<Feedstock>& feedstock);

/// `findings` are those of diagnosisOf(), with their fixes.
void addJobs(QJsonObject& object, const RunCauses& run, const QList<Finding>& findings);
QString runCausesText(const RunCauses& run, const QList<Finding>& findings);

QString runMarkdown(const RunCauses& run);

} // namespace feedbench::cli
