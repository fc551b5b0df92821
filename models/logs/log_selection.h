#pragma once

#include "models/core/cancellation.h"
#include "models/logs/line_pattern.h"
#include "models/logs/log_index.h"
#include "models/logs/shown_line.h"

#include <compare>

namespace feedbench {

/// A place in the shown text. Lines count from 1 and columns from 0; a column past the end means the end.
struct LogPoint {
    qint64 line = 1;
    qsizetype column = 0;

    auto operator<=>(const LogPoint&) const = default;
};

struct LogSelection {
    static constexpr qsizetype endOfLine = std::numeric_limits<int>::max();

    LogPoint anchor;
    LogPoint cursor;

    bool isEmpty() const { return anchor == cursor; }
    LogPoint start() const { return std::min(anchor, cursor); }
    LogPoint end() const { return std::max(anchor, cursor); }
    /// The selected columns of a line.
    TextRange rangeIn(qint64 line) const;
};

/// The selected text as it is shown; with a `filter`, only that of matching lines. Throws InputError past 20 million
/// characters, more than a clipboard hands over smoothly.
QString selectedText(const QString& path, const LogIndex& index, const LogSelection& selection, PrefixDisplay display,
                     const LinePattern& filter, const Cancellation& cancellation);

} // namespace feedbench
