#include "models/recipe/render/meta/recipe_source.h"

#include "models/recipe/model/conda_build_version.h"

#include <algorithm>

namespace feedbench {
namespace {

constexpr std::pair<Phrase, QStringView> spellings[] = {
    {Phrase::Package, u"package:"},     {Phrase::Requirements, u"requirements:"},    {Phrase::String, u"string:"},
    {Phrase::Hash, u"h{{ PKG_HASH }}"}, {Phrase::PinSubpackage, u"pin_subpackage("}, {Phrase::MinorPin, u"x.x"}};

std::vector<int> linesWith(const SelectableText& text, QStringView spelling)
{
    std::vector<int> lines;
    for (int line = 0; line < std::ssize(text.lines()); ++line) {
        if (text.lines()[line].content.contains(spelling))
            lines.push_back(line);
    }
    return lines;
}

bool startsWithAny(QStringView line, std::initializer_list<QStringView> starts)
{
    return std::ranges::any_of(starts, [&](QStringView start) { return line.startsWith(start); });
}

bool startsSection(QStringView line)
{
    return !line.isEmpty() && (line[0].isLetterOrNumber() || line[0] == u'_');
}

bool startsOutput(QStringView line)
{
    const QStringView item = line.trimmed();
    return line.startsWith(u' ') && item.startsWith(u"- ") &&
           startsWithAny(item.sliced(2).trimmed(), {u"name:", u"type:"});
}

bool bringsSysroot(const QString& key)
{
    return key == u"c_compiler" || key == u"cxx_compiler" || key == u"c_stdlib";
}

bool isImplied(const QString& key, const KeyMentions& mentions)
{
    const auto hasKey = [&](const QString& condition) { return condition.contains(key); };
    return (mentions.callsCdt && key.startsWith(u"cdt_")) || std::ranges::any_of(mentions.conditions, hasKey);
}

} // namespace

RecipeSource::RecipeSource(const QString& text) : m_text(text)
{
    for (const auto& [phrase, spelling] : spellings)
        m_phraseLines[phrase] = linesWith(m_text, spelling);
    const int count = static_cast<int>(m_text.lines().size());
    m_outputs = {count, count};
    for (int i = 0; i < count; ++i) {
        const SelectableText::Line& line = m_text.lines()[i];
        if (KeyMentions mentions = findKeyMentions(line.raw, line.content); !mentions.isEmpty())
            m_mentions.emplace_back(i, std::move(mentions));
        if (startsSection(line.raw))
            m_sectionStarts.push_back(i);
        if (m_outputs.start == count && line.raw.startsWith(u"outputs:"))
            m_outputs.start = i;
        if (i <= m_outputs.start || i >= m_outputs.end)
            continue;
        if (startsWithAny(line.raw, {u"test:", u"extra:", u"about:"}))
            m_outputs.end = i;
        else if (startsOutput(line.raw))
            m_outputStarts.push_back(i);
    }
}

std::vector<KeyUse> RecipeSource::keyUses(const QStringList& keys) const
{
    QHash<QString, int> places;
    for (int place = 0; place < keys.size(); ++place)
        places.insert(keys[place], place);
    const int sysroot = places.value("CONDA_BUILD_SYSROOT", -1);
    std::optional<bool> countsUnspaced;
    std::vector<KeyUse> uses;
    const auto add = [&](const QString& name, int line, bool inSelector) {
        const auto place = places.constFind(name);
        if (place == places.cend())
            return;
        uses.push_back({line, *place, inSelector});
        if (sysroot >= 0 && bringsSysroot(name))
            uses.push_back({line, sysroot, inSelector});
    };
    for (const auto& [line, mentions] : m_mentions) {
        for (const QString& name : mentions.inSelector)
            add(name, line, true);
        for (const QString& name : mentions.names)
            add(name, line, false);
        for (const QString& name : mentions.unspaced) {
            if (places.contains(name) && !countsUnspaced)
                countsUnspaced = condaBuildIsAtLeast("26.7");
            if (countsUnspaced.value_or(false))
                add(name, line, false);
        }
        if (!mentions.callsCdt && mentions.conditions.isEmpty())
            continue;
        for (const QString& key : keys) {
            if (isImplied(key, mentions))
                add(key, line, false);
        }
    }
    return uses;
}

LineSpans SelectedSource::everything() const
{
    return {{0, lineCount()}};
}

LineSpans SelectedSource::outsideOutputs() const
{
    return {{0, m_source.m_outputs.start}, {m_source.m_outputs.end, lineCount()}};
}

LineSpans SelectedSource::head() const
{
    for (const int line : m_source.m_sectionStarts) {
        if (startsWithAny(m_source.m_text.lines()[line].raw,
                          {u"requirements:", u"test:", u"extra:", u"about:", u"outputs:"}))
            return {{0, line}};
    }
    return everything();
}

LineSpans SelectedSource::output(int index) const
{
    std::vector<int> starts = m_source.m_outputStarts;
    std::erase_if(starts, [&](int line) { return !m_kept[line]; });
    return block(starts, index);
}

LineSpans SelectedSource::unselectedOutput(int index) const
{
    return block(m_source.m_outputStarts, index);
}

LineSpans SelectedSource::block(const std::vector<int>& starts, int index) const
{
    if (index < 0 || starts.empty())
        return {};
    const size_t place = std::min<size_t>(index, starts.size() - 1);
    const int end = place + 1 < starts.size() ? starts[place + 1] : m_source.m_outputs.end;
    const auto section = std::ranges::upper_bound(m_source.m_sectionStarts, starts[place]);
    return {{starts[place], section == m_source.m_sectionStarts.end() ? end : std::min(end, *section)}};
}

LineSpans SelectedSource::requirements(const LineSpans& spans) const
{
    for (const LineSpan& span : spans) {
        const int start = find(span, Phrase::Requirements);
        if (start >= span.end)
            continue;
        int end = start + 1;
        while (end < span.end && !startsSection(content(end)))
            ++end;
        return {{start, end}};
    }
    return {};
}

bool SelectedSource::contains(const LineSpans& spans, Phrase phrase) const
{
    return std::ranges::any_of(spans, [&](const LineSpan& span) { return find(span, phrase) < span.end; });
}

/// The first line that has the phrase, or the end of `span`.
int SelectedSource::find(LineSpan span, Phrase phrase) const
{
    const std::vector<int>& lines = m_source.m_phraseLines.at(phrase);
    for (auto line = std::ranges::lower_bound(lines, span.start); line != lines.end() && *line < span.end; ++line) {
        if (m_kept[*line])
            return *line;
    }
    return span.end;
}

QString SelectedSource::textOf(const LineSpans& spans) const
{
    QString text;
    for (const LineSpan& span : spans) {
        for (int line = span.start; line < span.end; ++line)
            text.append(content(line)).append(u'\n');
    }
    return text;
}

KeyLines SelectedSource::firstUses(const LineSpans& spans, const VariantValues& variant, bool inSelector) const
{
    const QStringList keys = variant.keys();
    const std::vector<KeyUse> uses = m_source.keyUses(keys);
    KeyLines lines;
    forEachUse(uses, spans, inSelector, [&](const KeyUse& use) {
        if (!lines.contains(keys[use.key]))
            lines.insert(keys[use.key], use.line + 1);
    });
    return lines;
}

KeyLines SelectedSource::keysInSelectors(const LineSpans& spans, const VariantValues& variant) const
{
    return firstUses(spans, variant, true);
}

KeyLines SelectedSource::keysInText(const LineSpans& spans, const VariantValues& variant) const
{
    return firstUses(spans, variant, false);
}

} // namespace feedbench
