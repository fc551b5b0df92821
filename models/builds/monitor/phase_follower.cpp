#include "models/builds/monitor/phase_follower.h"

#include "models/logs/clean_line.h"
#include "models/logs/phase.h"

namespace feedbench {
namespace {

/// A phase or a counter is announced at the start of a line.
constexpr size_t keptLength = 1000;

} // namespace

void PhaseFollower::read(QByteArrayView output)
{
    std::string_view rest(output.data(), output.size());
    while (true) {
        const size_t end = rest.find('\n');
        m_line += rest.substr(0, std::min(end, keptLength - m_line.size()));
        if (end == std::string_view::npos)
            return;
        endLine();
        rest.remove_prefix(end + 1);
    }
}

void PhaseFollower::endLine()
{
    std::string scratch;
    const std::string_view line = cleanLine(m_line, scratch);
    if (const auto counter = counterIn(line)) {
        m_progress.advance(*counter);
    } else if (const auto phase = phaseStartedBy(line)) {
        m_phase = phaseName(*phase);
        m_progress = {};
        // `rattler-build test` says this of a package without tests too.
        const bool onlyLooks = line.find("Running tests for") != std::string_view::npos;
        m_startedTests = m_startedTests || (*phase == Phase::Test && !onlyLooks);
    } else if (line.starts_with("Nothing to test for: ")) {
        m_startedTests = false; // conda-build announces the tests before it looks for any.
    } else if (line.starts_with("TEST END: ")) {
        m_passedTests = true;
    }
    m_line.clear();
}

} // namespace feedbench
