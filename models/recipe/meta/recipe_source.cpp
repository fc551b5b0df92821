#include "models/recipe/meta/recipe_source.h"

#include <algorithm>

namespace feedbench {
namespace {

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

void addKey(KeyLines& keys, const QString& key, int line, const VariantValues& variant)
{
    if (!variant.contains(key) || keys.contains(key))
        return;
    keys.insert(key, line + 1);
    if (key == u"c_compiler" || key == u"cxx_compiler" || key == u"c_stdlib")
        addKey(keys, QStringLiteral("CONDA_BUILD_SYSROOT"), line, variant);
}

} // namespace

RecipeSource::RecipeSource(const QString& text) : m_text(text)
{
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
        for (int start = span.start; start < span.end; ++start) {
            if (!content(start).contains(u"requirements:"))
                continue;
            int end = start + 1;
            while (end < span.end && !startsSection(content(end)))
                ++end;
            return {{start, end}};
        }
    }
    return {};
}

bool SelectedSource::contains(const LineSpans& spans, QStringView text) const
{
    return std::ranges::any_of(spans, [&](const LineSpan& span) {
        for (int line = span.start; line < span.end; ++line) {
            if (content(line).contains(text))
                return true;
        }
        return false;
    });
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

template <typename Visit>
void SelectedSource::forEachMention(const LineSpans& spans, Visit visit) const
{
    const auto& all = m_source.m_mentions;
    for (const LineSpan& span : spans) {
        auto entry = std::ranges::lower_bound(all, span.start, {}, &std::pair<int, KeyMentions>::first);
        for (; entry != all.end() && entry->first < span.end; ++entry)
            visit(entry->first, entry->second);
    }
}

KeyLines SelectedSource::keysInSelectors(const LineSpans& spans, const VariantValues& variant) const
{
    KeyLines keys;
    forEachMention(spans, [&](int line, const KeyMentions& mentions) {
        for (const QString& name : mentions.inSelector)
            addKey(keys, name, line, variant);
    });
    return keys;
}

KeyLines SelectedSource::keysInText(const LineSpans& spans, const VariantValues& variant) const
{
    KeyLines keys;
    forEachMention(spans, [&](int line, const KeyMentions& mentions) {
        if (!m_kept[line])
            return;
        for (const QString& name : mentions.names)
            addKey(keys, name, line, variant);
        if (!mentions.callsCdt && mentions.conditions.isEmpty())
            return;
        for (auto key = variant.keyBegin(); key != variant.keyEnd(); ++key) {
            const auto hasKey = [&](const QString& condition) { return condition.contains(*key); };
            if ((mentions.callsCdt && key->startsWith(u"cdt_")) || std::ranges::any_of(mentions.conditions, hasKey))
                addKey(keys, *key, line, variant);
        }
    });
    return keys;
}

} // namespace feedbench
