#pragma once

#include "models/diagnosis/diagnosis.h"
#include "models/diagnosis/error_ledger.h"
#include "models/diagnosis/rule_set.h"

namespace feedbench {

/// Puts the root cause first, folds what follows from it under it, and says so where nothing explains a failure.
/// `lineCount` is the length of a log that has ended, and nothing for one that is still growing.
Diagnosis rankObservations(const ErrorLedger& ledger, const RuleSet& rules, std::optional<qint64> lineCount);

} // namespace feedbench
