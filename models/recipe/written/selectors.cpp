#include "models/recipe/written/selectors.h"

#include "models/recipe/model/recipe_fault.h"

#include <algorithm>

namespace feedbench {
namespace {

QStringView withoutTrailingSpace(QStringView text)
{
    while (!text.isEmpty() && text.back().isSpace())
        text.chop(1);
    return text;
}

bool isComment(QStringView line)
{
    const auto* first = std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); });
    return first != line.end() && *first == u'#';
}

/// The inside of the last `[...]` that holds something, but no bracket.
std::optional<TextRange> lastBracketGroup(QStringView line)
{
    qsizetype close = -1;
    for (qsizetype at = line.size() - 1; at > 0; --at) {
        if (line[at] == u'[' && close > at + 1)
            return TextRange{at + 1, close};
        if (line[at] == u'[' || line[at] == u']')
            close = line[at] == u']' ? at : -1;
    }
    return std::nullopt;
}

bool canBeEvaluated(const jinja::Expression& selector, const ConditionContext& context)
{
    try {
        jinja::Runtime runtime;
        context.holds(selector, runtime);
        return runtime.undefinedUses().isEmpty();
    } catch (const jinja::Error&) {
        return false;
    }
}

} // namespace

SelectableText::SelectableText(QString text) : m_text(std::move(text))
{
    // Python reads a carriage return on its own as the end of a line.
    for (qsizetype at = m_text.indexOf(u'\r'); at >= 0; at = m_text.indexOf(u'\r', at + 1)) {
        if (!QStringView(m_text).sliced(at + 1).startsWith(u'\n'))
            m_text[at] = u'\n';
    }
    QHash<QStringView, int> known;
    const QStringView all = m_text;
    m_lines.reserve(all.count(u'\n') + 1);
    for (qsizetype start = 0; start < all.size();) {
        const qsizetype found = all.indexOf(u'\n', start);
        const qsizetype end = found < 0 ? all.size() : found;
        addLine(all.sliced(start, end - start), known);
        start = end + 1;
    }
}

void SelectableText::addLine(QStringView raw, QHash<QStringView, int>& known)
{
    const QStringView text = isComment(raw) ? QStringView() : withoutTrailingSpace(raw);
    Line& line = m_lines.emplace_back(Line{raw, text});
    const auto group = text.contains(u']') ? lastBracketGroup(text) : std::nullopt;
    if (!group)
        return;
    // A selector ends the line, or stands in a comment with no parenthesis after it.
    const qsizetype comment = text.first(group->start).indexOf(u'#');
    const QStringView after = text.sliced(group->end + 1);
    if (comment < 0 ? !after.isEmpty() : after.contains(u'(') || after.contains(u')'))
        return;
    line.content = withoutTrailingSpace(text.first(comment < 0 ? group->start - 1 : comment));
    const QStringView source = text.sliced(group->start, group->length());
    line.selector = known.value(source, static_cast<int>(m_selectors.size()));
    if (line.selector < std::ssize(m_selectors))
        return;
    known.insert(source, line.selector);
    const qint64 number = std::ssize(m_lines);
    m_selectors.push_back(
        {source.toString(), {{}, number, static_cast<int>(group->start), number, static_cast<int>(group->end) + 2}});
    try {
        m_selectors.back().expression = jinja::parsePythonExpression(source);
    } catch (const jinja::Error&) {
        m_selectors.back().expression.reset(); // select() reports it, where the file's name is known.
    }
}

Selection SelectableText::select(const ConditionContext& context, const QString& file) const
{
    jinja::Runtime runtime;
    std::vector<bool> verdicts;
    for (const Selector& selector : m_selectors) {
        try {
            verdicts.push_back(selector.expression
                                   ? context.holds(*selector.expression, runtime)
                                   : context.holds(jinja::parsePythonExpression(selector.text), runtime));
        } catch (const jinja::Error& error) {
            Location location = selector.location;
            location.file = file;
            throw RecipeFault("selector",
                              QString("Invalid selector `[%1]`: %2").arg(selector.text.left(80), error.message()),
                              location,
                              "conda-build reads brackets at the end of a line as a Python condition, with or "
                              "without a `#` before them.");
        }
    }
    Selection selection;
    selection.kept.resize(m_lines.size());
    selection.text.sourceLines.reserve(std::ssize(m_lines));
    // No line grows, so the text is written in place: appending would cost more than all the rest.
    QString& text = selection.text.text;
    text.resize(m_text.size() + 1);
    QChar* end = text.data();
    for (int i = 0; i < std::ssize(m_lines); ++i) {
        const Line& line = m_lines[i];
        if (line.selector >= 0 && !verdicts[line.selector])
            continue;
        end = std::ranges::copy(line.content, end).out;
        // A selector inside a quoted value leaves the closing quote behind.
        if (const QChar last = line.selector < 0 ? QChar() : withoutTrailingSpace(line.raw).back();
            last == u'\'' || last == u'"') {
            *end++ = last;
        }
        *end++ = u'\n';
        selection.kept[i] = true;
        selection.text.sourceLines.append(i + 1);
    }
    text.resize(end - text.constData());
    return selection;
}

QList<Finding> SelectableText::faultsWithoutVariant(const QString& buildPlatform, const QString& file) const
{
    QList<Finding> findings;
    for (const Selector& selector : m_selectors) {
        if (!selector.expression || canBeEvaluated(*selector.expression, {buildPlatform, {}}))
            continue;
        Location location = selector.location;
        location.file = file;
        findings.append(renderFinding(
            "early-selector", Severity::Warning,
            QString("conda-build will stop on the selector `[%1]`").arg(selector.text.left(80)), location,
            "It reads the recipe once before the variant files, and every variant key is `False` then. Where a key is used as text, write `(key or \"\")`."));
    }
    return findings;
}

} // namespace feedbench
