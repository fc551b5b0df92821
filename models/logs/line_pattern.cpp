#include "models/logs/line_pattern.h"

#include "models/logs/clean_line.h"

#include <re2/re2.h>

namespace feedbench {

LinePattern::LinePattern(const SearchQuery& query) : m_mayBeAnchored(query.regex && query.text.contains('^'))
{
    if (query.text.isEmpty())
        return;
    RE2::Options options;
    options.set_literal(!query.regex);
    options.set_case_sensitive(query.matchCase);
    options.set_never_capture(true);
    options.set_log_errors(false);
    auto expression = std::make_shared<const RE2>(query.text.toStdString(), options);
    if (expression->ok())
        m_expression = std::move(expression);
    else
        m_error = QString::fromStdString(expression->error());
}

bool LinePattern::matches(std::string_view line) const
{
    if (isEmpty())
        return false;
    const size_t body = bodyStart(line);
    return matchesFrom(line, 0) || (body > 0 && matchesFrom(line, body));
}

QList<TextRange> LinePattern::rangesIn(const QString& line) const
{
    constexpr int maxMatches = 1000;
    if (isEmpty())
        return {};
    const std::string bytes = line.toStdString();
    const size_t start = matchesFrom(bytes, 0) ? 0 : bodyStart(bytes);
    const re2::StringPiece text(bytes.data() + start, bytes.size() - start);

    const char* counted = bytes.data();
    qsizetype position = 0;
    const auto positionOf = [&](const char* byte) {
        return position += QString::fromUtf8(QByteArrayView(std::exchange(counted, byte), byte)).size();
    };

    QList<TextRange> ranges;
    re2::StringPiece match;
    size_t from = 0;
    for (int count = 0; count < maxMatches && from < text.size(); ++count) {
        if (!m_expression->Match(text, from, text.size(), RE2::UNANCHORED, &match, 1))
            break;
        if (!match.empty())
            ranges.append({positionOf(match.data()), positionOf(match.data() + match.size())});
        from = match.data() - text.data() + std::max<size_t>(match.size(), 1);
    }
    return ranges;
}

bool LinePattern::matchesFrom(std::string_view line, size_t start) const
{
    const re2::StringPiece text(line.data() + start, line.size() - start);
    return m_expression->Match(text, 0, text.size(), RE2::UNANCHORED, nullptr, 0);
}

size_t LinePattern::bodyStart(std::string_view line) const
{
    return m_mayBeAnchored ? prefixLength(line) : 0;
}

} // namespace feedbench
