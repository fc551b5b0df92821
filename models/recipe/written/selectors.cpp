#include "models/recipe/written/selectors.h"

#include "models/jinja/library.h"
#include "models/jinja/operators.h"
#include "models/recipe/model/recipe_fault.h"

#include <QSet>

#include <algorithm>

namespace feedbench {
namespace {

using jinja::Value;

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

std::optional<bool> platformFlag(const QString& name, const QString& platform)
{
    static const QSet<QString> systems{"linux", "osx", "win", "emscripten", "wasi", "freebsd", "zos"};
    static const QSet<QString> machines{"aarch64", "arm64",   "armv6l", "armv7l", "ppc64",
                                        "ppc64le", "riscv64", "s390x",  "wasm32", "z"};
    static const QSet<QString> whole{"linux32", "linux64", "win32", "win64"};
    const QStringView system = QStringView(platform).left(platform.indexOf('-'));
    const QStringView machine = QStringView(platform).mid(system.size() + 1);
    if (systems.contains(name))
        return name == system;
    if (machines.contains(name))
        return name == machine;
    if (whole.contains(name))
        return name.startsWith(system) && name.last(2) == machine;
    if (name == u"x86_64" || name == u"x86")
        return machine == u"64" || (name == u"x86" && machine == u"32");
    if (name == u"unix")
        return system == u"linux" || system == u"osx" || system == u"emscripten";
    if (name == u"arm")
        return platform.startsWith(u"linux-arm");
    if (name == u"nomkl" || name == u"debug" || name == u"opt")
        return false;
    return std::nullopt;
}

std::optional<Value> languageValue(const QString& name, const VariantValues& variant)
{
    static const QSet<QString> pythons{"py26", "py27", "py33", "py34", "py35", "py36"};
    const auto digits = [&](const char* key, const char* fallback) {
        return majorMinor(variant.value(key, fallback)).remove('.');
    };
    if (name == u"py")
        return digits("python", "3.11").toInt();
    if (name == u"np")
        return digits("numpy", "1.23").toInt();
    if (name == u"py2k" || name == u"py3k")
        return digits("python", "3.11").startsWith(name[2]);
    if (pythons.contains(name))
        return digits("python", "3.11") == name.last(2);
    if (name == u"pl")
        return variant.value("perl");
    if (name == u"lua")
        return variant.value("lua");
    if (name == u"luajit")
        return variant.value("lua").startsWith('2');
    return std::nullopt;
}

Value osModule(jinja::Runtime& runtime)
{
    const auto getenv = [](const jinja::Arguments& arguments) { return arguments.optional(1, "default"); };
    return runtime.object(
        {{"environ", runtime.dict()}, {"getenv", runtime.function(getenv)}, {"sep", "/"}, {"pathsep", ":"}});
}

Value typed(const QString& text)
{
    if (const auto number = jinja::toInteger(text))
        return *number;
    const bool isTrue = text.compare(u"true", Qt::CaseInsensitive) == 0;
    return isTrue || text.compare(u"false", Qt::CaseInsensitive) == 0 ? Value(isTrue) : Value(text);
}

bool holds(const jinja::Expression& selector, const SelectorContext& context, jinja::Runtime& runtime)
{
    jinja::Evaluator evaluator(runtime, [&](const QString& name) -> std::optional<Value> {
        if (auto value = context.value(runtime, name))
            return value;
        return jinja::pythonBuiltin(runtime, name).value_or(false);
    });
    return evaluator.holds(selector, {});
}

bool canBeEvaluated(const jinja::Expression& selector, const SelectorContext& context)
{
    try {
        jinja::Runtime runtime;
        holds(selector, context, runtime);
        return runtime.undefinedUses().isEmpty();
    } catch (const jinja::Error&) {
        return false;
    }
}

} // namespace

std::optional<Value> SelectorContext::value(jinja::Runtime& runtime, const QString& name) const
{
    if (const auto flag = platformFlag(name, targetPlatform()))
        return *flag;
    if (auto value = languageValue(name, variant))
        return value;
    if (name == u"build_platform")
        return buildPlatform;
    if (name == u"os")
        return osModule(runtime);
    if (name == u"environ")
        return runtime.dict();
    const auto found = variant.constFind(name);
    return found != variant.cend() ? std::optional(typed(*found)) : std::nullopt;
}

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

Selection SelectableText::select(const SelectorContext& context, const QString& file) const
{
    jinja::Runtime runtime;
    std::vector<bool> verdicts;
    for (const Selector& selector : m_selectors) {
        try {
            verdicts.push_back(selector.expression
                                   ? holds(*selector.expression, context, runtime)
                                   : holds(jinja::parsePythonExpression(selector.text), context, runtime));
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

QString majorMinor(const QString& version)
{
    const QStringView whole = QStringView(version).left(version.indexOf(u' '));
    const QStringView number = whole.left(whole.indexOf(u'.', whole.indexOf(u'.') + 1));
    return (number.endsWith(u".*") ? number.chopped(2) : number).toString();
}

} // namespace feedbench
