#pragma once

#include "models/diagnosis/sifted_block.h"

#include <span>

namespace feedbench {

/// Thins out messages that a log has repeated a thousand times but for names and numbers. Samples of them still pass,
/// so that their finding goes on, and so does everything near a message that is not such a repeat.
class FloodGate {
public:
    /// Whether to read the first of `upcoming`, which are the rest of a block's candidates.
    bool admits(std::span<const Candidate> upcoming, qint64 line);

private:
    struct Tally {
        std::uint64_t shape = 0;
        qint64 timesRead = 0;
        qint64 lastRead = 0;
    };

    bool isFlood(const Candidate& candidate) const;

    /// By the shape's top bits. A shape that takes another's place starts from nothing, so a clash loses no line.
    static constexpr int slotBits = 12;
    static std::size_t slotOf(const Candidate& candidate) { return candidate.shape >> (64 - slotBits); }
    std::vector<Tally> m_tallies = std::vector<Tally>(1U << slotBits);
    std::size_t m_repeatsInARow = 0;
};

} // namespace feedbench
