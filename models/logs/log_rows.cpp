#include "models/logs/log_rows.h"

#include "models/logs/clean_line.h"
#include "models/logs/log_document.h"
#include "models/logs/log_reader.h"
#include "models/logs/log_search.h"

namespace feedbench {
namespace {

/// Costs are in characters: room for a screenful of the longest lines, or for a thousand ordinary ones.
constexpr qsizetype cacheSize = 64'000'000;
constexpr qsizetype leastCost = cacheSize / 1000;
constexpr qsizetype previewBytes = 32 << 10;
/// A path or a match that a preview's end cuts in two must lie out of view.
constexpr qsizetype cutMargin = 1000;

} // namespace

LogRows::LogRows(const LogDocument& document, const LogSearch& search, QObject* parent)
    : QObject(parent), m_document(document), m_search(search), m_lines(cacheSize)
{
    connect(&document, &LogDocument::extended, this, [this](qint64 firstLine) {
        for (const qint64 line : m_lines.keys()) {
            if (line >= firstLine)
                m_lines.remove(line);
        }
        emit changed();
    });
    connect(&search, &LogSearch::progressed, this, &LogRows::changed);
    connect(&search, &LogSearch::restarted, this, [this] {
        m_lines.clear();
        emit remapped();
    });
}

void LogRows::setFiltered(bool filtered)
{
    m_filtered = filtered;
    emit remapped();
}

bool LogRows::isFiltered() const
{
    return m_filtered && !m_search.pattern().isEmpty();
}

qint64 LogRows::count() const
{
    return isFiltered() ? m_search.count() : m_document.lineCount();
}

qint64 LogRows::lineAt(qint64 row) const
{
    if (count() == 0)
        return 1;
    row = std::clamp<qint64>(row, 0, count() - 1);
    return isFiltered() ? m_search.lineAt(row) : row + 1;
}

qint64 LogRows::rowOf(qint64 line) const
{
    const qint64 row = isFiltered() ? m_search.countBefore(line) : line - 1;
    return std::max<qint64>(std::min(row, count() - 1), 0);
}

LogRows::Line LogRows::line(qint64 number) const
{
    return preview(number, maxLineBytes);
}

LogRows::Line LogRows::preview(qint64 number, qsizetype columns) const
{
    if (number < 1 || number > m_document.lineCount())
        return {};
    const auto suffices = [columns](const Line& line) {
        return line.unshownBytes == 0 || line.shown.text.size() > columns + cutMargin;
    };
    if (const Line* cached = m_lines.object(number); cached && suffices(*cached))
        return *cached;

    const QByteArray bytes = m_document.line(number);
    const std::string_view raw(bytes.constData(), bytes.size());
    LineFormatter formatter(m_search.prefixDisplay());
    Line line;
    if (const std::string_view frame = lastFrame(raw); std::ssize(frame) > previewBytes && columns < previewBytes)
        line = {.shown = formatter.format(frame.substr(0, previewBytes)),
                .unshownBytes = std::ssize(frame) - previewBytes};
    if (line.unshownBytes == 0 || !suffices(line))
        line = {.shown = formatter.format(raw)};
    line.matches = m_search.pattern().rangesIn(line.shown.text);
    m_lines.insert(number, new Line(line), std::max(line.shown.text.size(), leastCost));
    return line;
}

QString LogRows::body(qint64 number) const
{
    return line(number).body();
}

void LogRows::setFindings(const QList<Finding>& findings)
{
    m_notes.clear();
    // A finding's own line outranks another's evidence, and earlier findings outrank later ones.
    const auto add = [this](qint64 line, const Finding& finding, bool primary) {
        if (line > 0 && !m_notes.contains(line))
            m_notes.insert(line, {finding.severity, finding.title, primary});
    };
    for (const Finding& finding : findings)
        add(finding.location.line, finding, true);
    for (const Finding& finding : findings) {
        for (const Evidence& evidence : finding.evidence)
            add(evidence.line, finding, false);
    }
    emit changed();
}

} // namespace feedbench
