#pragma once

namespace feedbench {

/// How much of the machine, and of the user's time, builds may take.
struct BuildLimits {
    int parallel = 1; ///< How many may run at once.
    int cpuCount = 0; ///< CPU_COUNT for each; 0 leaves it to the tool.
    bool stopAtFirstError = false;
    bool usesCache = true;

    bool operator==(const BuildLimits&) const = default;
};

} // namespace feedbench
