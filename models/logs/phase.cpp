#include "models/logs/phase.h"

#include <algorithm>
#include <array>
#include <span>

namespace feedbench {
namespace {

struct Marker {
    std::string_view start;
    Phase phase;
};

constexpr std::string_view outputStart = "Packaging ";

constexpr Marker condaBuildMarkers[] = {
    {"Attempting to finalize metadata for ", Phase::Render},
    {"Adding in variants from internal_defaults", Phase::Render},
    {"BUILD START: ", Phase::Solve},
    {"Solving environment (_h_env", Phase::Solve},
    {"Solving environment (_build_env", Phase::Solve},
    {"Source cache directory is: ", Phase::Source},
    {"Downloading source to cache: ", Phase::Source},
    {"Found source in cache: ", Phase::Source},
    {"Applying patch: ", Phase::Source},
    {"source tree in: ", Phase::Build},
    {"Resource usage statistics from building ", Phase::Build},
    // An output's own script runs after this line, and packaging proper starts after that.
    {outputStart, Phase::Build},
    {"Resource usage statistics from bundling ", Phase::Package},
    {"number of files: ", Phase::Package},
    {"TEST START: ", Phase::Test},
    {"Resource usage summary:", Phase::Summary},
};

/// These follow the corner of a box.
constexpr Marker rattlerBuildMarkers[] = {
    {"Finding outputs from recipe", Phase::Render},
    {"Fetching source code", Phase::Source},
    {"Resolving environments", Phase::Solve},
    {"Resolving build environment", Phase::Solve},
    {"Resolving host environment", Phase::Solve},
    {"Running build script", Phase::Build},
    {"Packaging new files", Phase::Package},
    {"Running script test", Phase::Test},
    {"Running python test", Phase::Test},
    {"Running perl test", Phase::Test},
    {"Running R test", Phase::Test},
    {"Running Ruby test", Phase::Test},
    {"Running tests for", Phase::Test},
    {"Running downstream test", Phase::Test},
    {"Running package tests", Phase::Test},
    {"Resolving test environment", Phase::Test},
    {"Package content test", Phase::Test},
    {"Build summary", Phase::Summary},
};

constexpr std::string_view boxCorner = "╭─ ";

std::optional<Phase> lookUp(std::span<const Marker> markers, std::string_view line)
{
    const auto found =
        std::ranges::find_if(markers, [&](const Marker& marker) { return line.starts_with(marker.start); });
    return found == markers.end() ? std::nullopt : std::optional(found->phase);
}

} // namespace

QString phaseName(Phase phase)
{
    static constexpr std::array names{"render", "solve", "source", "build", "package", "test", "summary"};
    return names.at(static_cast<size_t>(phase));
}

std::optional<Phase> phaseStartedBy(std::string_view line)
{
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    if (line.starts_with(boxCorner))
        return lookUp(rattlerBuildMarkers, line.substr(boxCorner.size()));
    if (line.starts_with(outputStart) && line.find(' ', outputStart.size()) != std::string_view::npos)
        return std::nullopt; // A sentence, not an output's name.
    return lookUp(condaBuildMarkers, line);
}

const std::vector<std::string_view>& phaseLiterals()
{
    static const std::vector<std::string_view> literals = [] {
        // The corner alone, since colours may come between it and the title.
        std::vector<std::string_view> all{"╭─"};
        for (const Marker& marker : condaBuildMarkers)
            all.push_back(marker.start);
        return all;
    }();
    return literals;
}

} // namespace feedbench
