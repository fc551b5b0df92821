#include "models/logs/log_index.h"

#include "models/logs/clean_line.h"

#include <algorithm>

namespace feedbench {
namespace {

constexpr qint64 chunkBytes = 32 << 10;
/// Enough of a line for its prefixes and the words that announce a phase.
constexpr size_t lineStartBytes = 240;
/// An outline longer than this is of no use to a reader.
constexpr qsizetype maxPhases = 1000;

bool extends(const QList<PhaseMark>& marks, Phase phase)
{
    return marks.size() < maxPhases && (marks.isEmpty() || marks.last().phase != phase);
}

} // namespace

void forEachLine(const QString& path, const LogSpan& span, const std::function<void(qint64, std::string_view)>& visit)
{
    LogReader reader(path, span.bytes);
    std::string_view block;
    for (qint64 line = span.firstLine; line <= span.lastLine; ++line) {
        if (block.empty())
            block = reader.next();
        if (block.empty())
            return;
        visit(line, takeLine(block));
    }
}

IndexStep scanLog(const QString& path, LogPosition from, qint64 end)
{
    IndexStep step{.span = {{from.offset, end}, from.line, from.line - 1}};
    LogReader reader(path, step.span.bytes);
    std::string scratch;
    for (std::string_view block = reader.next(); !block.empty(); block = reader.next()) {
        const char* const blockStart = block.data();
        std::string_view start;
        while (!block.empty()) {
            const LogPosition position{reader.offset() + (block.data() - blockStart), ++step.span.lastLine};
            if (step.chunks.isEmpty() || position.offset - step.chunks.last().offset >= chunkBytes)
                step.chunks.append(position);
            start = takeLine(block).substr(0, lineStartBytes);
            const std::optional<Phase> phase = phaseStartedBy(cleanLine(start, scratch));
            if (phase && extends(step.phases, *phase))
                step.phases.append({*phase, position.line, lineTime(start)});
        }
        if (const std::optional<qint64> time = lineTime(start))
            step.lastTime = time;
    }
    return step;
}

LogPosition LogIndex::resumeAt() const
{
    // A last line that is long enough to be cut cannot change any more, and may be too long to read again.
    if (m_chunks.isEmpty() || m_byteCount - m_chunks.last().offset > chunkBytes + maxLineBytes)
        return {m_byteCount, m_lineCount + 1};
    return m_chunks.last();
}

void LogIndex::add(const IndexStep& step)
{
    while (!m_chunks.isEmpty() && m_chunks.last().line >= step.span.firstLine)
        m_chunks.removeLast();
    while (!m_phases.isEmpty() && m_phases.last().line >= step.span.firstLine)
        m_phases.removeLast();

    m_chunks += step.chunks;
    for (const PhaseMark& mark : step.phases) {
        if (extends(m_phases, mark.phase))
            m_phases.append(mark);
    }
    if (step.lastTime)
        m_lastTime = step.lastTime;
    m_lineCount = step.span.lastLine;
    m_byteCount = step.span.bytes.end;
}

LogSpan LogIndex::spanFrom(qint64 line, qsizetype chunks) const
{
    const auto first = std::ranges::upper_bound(m_chunks, std::max<qint64>(line, 1), {}, &LogPosition::line) - 1;
    const LogPosition end = m_chunks.end() - first > chunks ? first[chunks] : LogPosition{m_byteCount, m_lineCount + 1};
    return {{first->offset, end.offset}, first->line, end.line - 1};
}

std::optional<qint64> LogIndex::phaseDuration(qsizetype phase) const
{
    const std::optional<qint64> start = m_phases[phase].time;
    const std::optional<qint64> end = phase + 1 < m_phases.size() ? m_phases[phase + 1].time : m_lastTime;
    return start && end && *end >= *start ? std::optional(*end - *start) : std::nullopt;
}

} // namespace feedbench
