#pragma once

#include "models/core/latest_job.h"
#include "models/logs/line_pattern.h"
#include "models/logs/shown_line.h"

#include <deque>

namespace feedbench {

class LogDocument;

/// The lines of a log that match a pattern, found in the background and kept up as the log grows. Lines are
/// matched as they are shown.
class LogSearch : public QObject {
    Q_OBJECT

public:
    /// Bounds the memory that a search for "e" takes.
    static constexpr qint64 maxMatches = 10'000'000;

    explicit LogSearch(const LogDocument& document, QObject* parent = nullptr);

    void setPattern(const LinePattern& pattern);
    void setPrefixDisplay(PrefixDisplay display);
    const LinePattern& pattern() const { return m_pattern; }
    PrefixDisplay prefixDisplay() const { return m_display; }

    /// Whether matches in what the file holds now are still to come.
    bool isRunning() const;
    /// All matches up to this line are known.
    qint64 searchedLines() const { return m_searchedLines; }

    qint64 count() const { return std::ssize(m_lines); }
    qint64 lineAt(qint64 match) const { return m_lines[match]; }
    /// How many matches lie before `line`, which is also the index of the first one from there on.
    qint64 countBefore(qint64 line) const;
    bool contains(qint64 line) const;

signals:
    /// The pattern, the prefix display or the log is another.
    void restarted();
    void progressed();

private:
    void restart();
    void advance();

    const LogDocument& m_document;
    LinePattern m_pattern;
    PrefixDisplay m_display = PrefixDisplay::Short;
    std::deque<qint64> m_lines; ///< Grows without moving what it holds.
    qint64 m_searchedLines = 0;
    qint64 m_nextLine = 1;
    LatestJob m_job;
};

} // namespace feedbench
