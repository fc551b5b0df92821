#include "models/logs/log_selection.h"

#include "models/core/input_error.h"

namespace feedbench {

TextRange LogSelection::rangeIn(qint64 line) const
{
    if (line < start().line || line > end().line)
        return {};
    return {line == start().line ? start().column : 0, line == end().line ? end().column : endOfLine};
}

QString selectedText(const QString& path, const LogIndex& index, const LogSelection& selection, PrefixDisplay display,
                     const LinePattern& filter, const Cancellation& cancellation)
{
    constexpr qsizetype maxLength = 20'000'000;
    if (index.lineCount() == 0)
        return {};
    LogSpan span = index.spanFrom(selection.start().line, std::numeric_limits<qsizetype>::max());
    span.lastLine = std::min(span.lastLine, selection.end().line);

    QString text;
    LineFormatter formatter(display);
    forEachLine(path, span, [&](qint64 line, std::string_view raw) {
        cancellation.throwIfCancelled();
        if (line < selection.start().line || (!filter.isEmpty() && !filter.matches(formatter.text(raw))))
            return;
        const TextRange range = selection.rangeIn(line);
        text += formatter.format(raw).text.mid(range.start, range.length());
        if (line < selection.end().line)
            text += '\n';
        if (text.size() > maxLength)
            throw InputError({}, "The selection is past the limit of 20 MB for copying.");
    });
    return text;
}

} // namespace feedbench
