#include "models/recipe/render/v1/source_text.h"

#include "models/core/word_search.h"
#include "models/recipe/model/recipe_fault.h"

namespace feedbench::v1 {

qsizetype SourceText::positionOf(int line, int column) const
{
    const TextRange range = m_lines.lineRange(line);
    return std::clamp<qsizetype>(range.start + column - 1, range.start, range.end);
}

Location SourceText::locate(TextRange range) const
{
    return {m_path, m_lines.lineAt(range.start), m_lines.columnAt(range.start), m_lines.lineAt(range.end),
            m_lines.columnAt(range.end)};
}

TextRange SourceText::rangeOfKey(const YamlEntry& entry) const
{
    qsizetype start = positionOf(entry.line, entry.column);
    if (start < m_text.size() && (m_text[start] == u'"' || m_text[start] == u'\''))
        ++start;
    return {start, std::min(start + entry.key.size(), m_text.size())};
}

bool SourceText::spells(const Yaml& value) const
{
    const qsizetype start = positionOf(value.line(), value.column()) + (value.style() == Yaml::Style::Quoted ? 1 : 0);
    return !value.text().isEmpty() && QStringView(m_text).mid(start).startsWith(value.text());
}

TextRange SourceText::rangeOf(const Yaml& value) const
{
    const qsizetype start = positionOf(value.line(), value.column());
    if (!spells(value))
        return {start, m_lines.lineRange(value.line()).end};
    const int quote = value.style() == Yaml::Style::Quoted ? 1 : 0;
    return {start + quote, start + quote + value.text().size()};
}

QList<JinjaTag> SourceText::tagsOf(const Yaml& value, RecipeFormat format) const
{
    QList<JinjaTag> tags = jinjaTags(value.text(), format);
    const TextRange first = rangeOf(value);
    qsizetype from = value.style() == Yaml::Style::Block ? first.end : first.start;
    for (qsizetype i = 0; i < tags.size(); ++i) {
        const std::optional<JinjaTag> tag = nextJinjaTag(m_text, from, format);
        if (!tag)
            return tags.first(i);
        tags[i] = *tag;
        from = tag->range.end;
    }
    return tags;
}

std::optional<TextRange> SourceText::findName(const Yaml& value, const QString& name) const
{
    QList<TextRange> code;
    for (const JinjaTag& tag : tagsOf(value))
        code.append(tag.inside);
    for (const TextRange& range : code.isEmpty() ? QList{rangeOf(value)} : code) {
        const QString bare = withoutStrings(m_text.sliced(range.start, range.length()));
        if (const std::optional<TextRange> word = findWord(bare, name, {0, bare.size()}))
            return TextRange{range.start + word->start, range.start + word->end};
    }
    return std::nullopt;
}

Finding SourceText::error(const QString& rule, const QString& title, TextRange range, const QString& explanation) const
{
    return renderFinding(rule, Severity::Error, title, locate(range), explanation);
}

Fix SourceText::fix(const QString& title, const QList<TextEdit>& edits) const
{
    return {.title = title, .edits = {FileEdit{m_path, m_text, edits}}};
}

Fix SourceText::writing(TextRange range, const QString& replacement) const
{
    return fix(QString("Write `%1`").arg(replacement), {TextEdit{range, replacement}});
}

void addFinding(QList<Finding>& findings, const Finding& finding)
{
    constexpr qsizetype most = 100;
    if (findings.size() < most || (finding.severity == Severity::Error && !hasError(findings)))
        addFindings(findings, {finding});
}

} // namespace feedbench::v1
