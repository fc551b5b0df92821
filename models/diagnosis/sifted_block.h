#pragma once

#include "models/diagnosis/literal_filter.h"

#include <QtGlobal>

namespace feedbench {

/// A line that holds a literal of the rules or the parsers.
struct Candidate {
    std::size_t start = 0;
    /// The same for lines that differ only in paths, numbers and quoted names.
    std::uint64_t shape = 0;
};

/// Whole lines of a log, with all that can be known of them without the lines before.
struct SiftedBlock {
    std::string text;
    std::vector<Candidate> candidates;
    qint64 lineCount = 0;
    qint64 firstInvalidLine = 0; ///< With bytes that are not UTF-8, counting from 1 within the block; 0 for none.
    std::size_t wrapWidth = 0;
};

/// Takes colours and no-break spaces out of `block.text` and fills in the rest. Most of a scan's time goes here, and
/// any number of threads can do it at once.
void sift(SiftedBlock& block, const LiteralFilter& filter);

} // namespace feedbench
