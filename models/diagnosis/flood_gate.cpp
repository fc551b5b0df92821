#include "models/diagnosis/flood_gate.h"

#include <algorithm>

namespace feedbench {
namespace {

constexpr qint64 floodSize = 1000;
/// How many candidates on either side of a new message are its context.
constexpr std::size_t context = 8;
/// In lines; within the distances at which the ledger joins a message to its repeats and to a failure.
constexpr qint64 sampleDistance = 50;

} // namespace

bool FloodGate::isFlood(const Candidate& candidate) const
{
    const Tally& tally = m_tallies[slotOf(candidate)];
    return tally.shape == candidate.shape && tally.timesRead >= floodSize;
}

bool FloodGate::admits(std::span<const Candidate> upcoming, qint64 line)
{
    const Candidate& candidate = upcoming.front();
    Tally& tally = m_tallies[slotOf(candidate)];
    m_repeatsInARow = isFlood(candidate) ? m_repeatsInARow + 1 : 0;
    if (m_repeatsInARow > context && upcoming.size() > context && line - tally.lastRead < sampleDistance &&
        std::ranges::all_of(upcoming.subspan(1, context), [this](const Candidate& next) { return isFlood(next); }))
        return false;
    tally = {candidate.shape, tally.shape == candidate.shape ? tally.timesRead + 1 : 1, line};
    return true;
}

} // namespace feedbench
