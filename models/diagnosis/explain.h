#pragma once

#include "models/diagnosis/observation.h"
#include "models/diagnosis/rule_set.h"

namespace feedbench {

/// Words an observation by the finest rule whose conditions hold, with the fixes that fit it.
Finding explain(const Observation& observation, const RuleSet& rules, Severity severity);

} // namespace feedbench
