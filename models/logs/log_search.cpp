#include "models/logs/log_search.h"

#include "models/logs/log_document.h"

namespace feedbench {
namespace {

constexpr qsizetype chunksInStep = 256;

std::vector<qint64> matchingLines(const QString& path, const LogSpan& span, const LinePattern& pattern,
                                  PrefixDisplay display, const Cancellation& cancellation)
{
    std::vector<qint64> lines;
    LineFormatter formatter(display);
    forEachLine(path, span, [&](qint64 number, std::string_view raw) {
        cancellation.throwIfCancelled();
        if (pattern.matches(formatter.text(raw)))
            lines.push_back(number);
    });
    return lines;
}

} // namespace

LogSearch::LogSearch(const LogDocument& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &LogDocument::cleared, this, &LogSearch::restart);
    connect(&document, &LogDocument::stateChanged, this, &LogSearch::progressed);
    connect(&document, &LogDocument::extended, this, [this](qint64 firstLine) {
        m_nextLine = std::min(m_nextLine, firstLine);
        if (!m_job.isRunning())
            advance();
    });
    // The document says what became of the file.
    connect(&m_job, &LatestJob::failed, this, &LogSearch::progressed);
}

void LogSearch::setPattern(const LinePattern& pattern)
{
    m_pattern = pattern;
    restart();
}

void LogSearch::setPrefixDisplay(PrefixDisplay display)
{
    m_display = display;
    restart();
}

bool LogSearch::isRunning() const
{
    return m_job.isRunning() || (!m_pattern.isEmpty() && m_document.state() == LogDocument::State::Reading);
}

qint64 LogSearch::countBefore(qint64 line) const
{
    return std::ranges::lower_bound(m_lines, line) - m_lines.begin();
}

bool LogSearch::contains(qint64 line) const
{
    return std::ranges::binary_search(m_lines, line);
}

void LogSearch::restart()
{
    m_job.cancel();
    m_lines.clear();
    m_searchedLines = 0;
    m_nextLine = 1;
    advance();
    emit restarted();
}

void LogSearch::advance()
{
    if (m_pattern.isEmpty() || m_nextLine > m_document.lineCount() || count() >= maxMatches)
        return;
    const LogSpan span = m_document.index().spanFrom(m_nextLine, chunksInStep);
    m_nextLine = span.lastLine + 1;
    m_job.start(
        [path = m_document.textPath(), span, pattern = m_pattern, display = m_display](
            const Cancellation& cancellation) { return matchingLines(path, span, pattern, display, cancellation); },
        [this, span](const std::vector<qint64>& lines) {
            m_lines.resize(countBefore(span.firstLine));
            m_lines.insert(m_lines.end(), lines.begin(), lines.end());
            m_lines.resize(std::min(count(), maxMatches));
            m_searchedLines = span.lastLine;
            advance();
            emit progressed();
        });
}

} // namespace feedbench
