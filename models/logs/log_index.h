#pragma once

#include "models/logs/log_reader.h"
#include "models/logs/phase.h"

#include <QList>

#include <functional>

namespace feedbench {

/// Where a line starts. Lines count from 1.
struct LogPosition {
    qint64 offset = 0;
    qint64 line = 1;
};

/// Consecutive lines of a plain log, and the bytes in which they start.
struct LogSpan {
    ByteRange bytes;
    qint64 firstLine = 1;
    qint64 lastLine = 0;
};

/// Calls `visit` with each line's number and bytes. A file that has shrunk gives fewer. Throws InputError.
void forEachLine(const QString& path, const LogSpan& span, const std::function<void(qint64, std::string_view)>& visit);

struct PhaseMark {
    Phase phase = Phase::Render;
    qint64 line = 0;
    std::optional<qint64> time; ///< As lineTime() gives it.
};

/// What one stretch of a log adds to its index.
struct IndexStep {
    LogSpan span;
    QList<LogPosition> chunks;
    QList<PhaseMark> phases;
    std::optional<qint64> lastTime;
};

/// Indexes the lines that start between `from` and the byte `end`. Throws InputError.
IndexStep scanLog(const QString& path, LogPosition from, qint64 end);

/// Finds any line of a log with one short read. It keeps one position for each chunk of about 32 KB, so its size
/// is a two-thousandth of the log's, however short the lines are.
class LogIndex {
public:
    /// Where the next step starts: at the last chunk again, as its last line may have been half written.
    LogPosition resumeAt() const;
    void add(const IndexStep& step);

    qint64 lineCount() const { return m_lineCount; }
    qint64 byteCount() const { return m_byteCount; }
    /// The chunk that holds `line` and those after it, up to `chunks` in all. The log must have a line.
    LogSpan spanFrom(qint64 line, qsizetype chunks = 1) const;

    /// In order, without repeats.
    const QList<PhaseMark>& phases() const { return m_phases; }
    /// In milliseconds, where the log has timestamps.
    std::optional<qint64> phaseDuration(qsizetype phase) const;

private:
    QList<LogPosition> m_chunks;
    QList<PhaseMark> m_phases;
    std::optional<qint64> m_lastTime;
    qint64 m_lineCount = 0;
    qint64 m_byteCount = 0;
};

} // namespace feedbench
