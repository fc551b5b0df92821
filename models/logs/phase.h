#pragma once

#include <QString>

#include <optional>
#include <string_view>
#include <vector>

namespace feedbench {

/// What conda-build or rattler-build is doing. A log with several outputs goes through them several times.
enum class Phase { Render, Solve, Source, Build, Package, Test, Summary };

/// "render", "solve", "source", "build", "package", "test" or "summary".
QString phaseName(Phase phase);

/// The phase that a cleaned line announces, which may be the one that the log is in already. Solving for a test
/// counts as part of the test.
std::optional<Phase> phaseStartedBy(std::string_view line);

/// Every line that announces a phase contains one of these, in this case.
const std::vector<std::string_view>& phaseLiterals();

} // namespace feedbench
