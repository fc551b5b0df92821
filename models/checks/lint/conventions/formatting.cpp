#include "models/checks/lint/conventions/conventions.h"
#include "models/checks/lint/conventions/written.h"
#include "models/recipe/written/jinja_tags.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringConverter>

namespace feedbench::conventions {
namespace {

using Safety = Fix::Safety;

TextRange rangeOf(const QRegularExpressionMatch& match, const char* group)
{
    return {match.capturedStart(group), match.capturedEnd(group)};
}

Location locate(const LintSubject& subject, TextRange range)
{
    return subject.locate(subject.feedstock().recipeFile, range);
}

/// The comments of the form `# [test]` that follow something on their line.
QRegularExpressionMatchIterator selectorsOf(const LintSubject& subject)
{
    static const QRegularExpression selector(
        R"(^[ \t]*+[^#\n]*[^#\s](?<lead>[ \t]*+(?<whole>#[ \t]*+))\[(?<test>[^#\n]+)\][^\[\]\n]*$)",
        QRegularExpression::MultilineOption);
    return selector.globalMatch(subject.recipe().text());
}

TextRange wholeSelector(const QRegularExpressionMatch& match)
{
    return {match.capturedStart("whole"), match.capturedEnd("test") + 1};
}

QList<Fault> selectorSpacing(const LintSubject& subject)
{
    static const QRegularExpression tidy(R"(\s\s#\s$)");
    static const QRegularExpression platformsOnly(R"(^(?:[\s()]|\b(?:not|and|or|unix|linux|osx|win)\b)*$)");
    static const QRegularExpression bare(R"(^[ \t]*+[^#\n]*[^#\s](?<lead>[ \t]*)\[(?<test>[^\[\]#\n]+)\][ \t]*$)",
                                         QRegularExpression::MultilineOption);
    if (!subject.isMetaYaml())
        return {};
    QList<Fault> faults;
    for (const QRegularExpressionMatch& match : selectorsOf(subject)) {
        const QString lead = match.captured("lead");
        if (lead.contains(tidy))
            continue;
        // conda-build sees a variant key in a selector only after " [", so that space can change the hash.
        const bool isSafe = lead.back().isSpace() || match.captured("test").contains(platformsOnly);
        const QString gap = lead.first(lead.indexOf('#'));
        faults.append(Fault{locate(subject, wholeSelector(match)),
                            "This selector is not spaced as `  # [...]`",
                            {replacing(subject, "Space the selector", rangeOf(match, "lead"),
                                       gap.leftJustified(2) + "# ", isSafe ? Safety::Safe : Safety::Review)}});
    }
    for (const QRegularExpressionMatch& match : bare.globalMatch(subject.recipe().text())) {
        Fault fault{locate(subject, {match.capturedEnd("lead"), match.capturedEnd("test") + 1}),
                    "conda-build takes brackets at the end of a line for a selector"};
        fault.detail = "If they are meant as a list or as text, write one item for each line, or put the text in "
                       "quotes.";
        if (match.capturedLength("lead") > 0 && subject.recipe().text()[match.capturedStart("lead") - 1] != ':')
            fault.fixes = {replacing(subject, "Write it as a selector", rangeOf(match, "lead"), "  # ")};
        faults.append(fault);
    }
    return faults;
}

QList<Fault> pythonSelectors(const LintSubject& subject)
{
    static const QRegularExpression name(R"(\bpy(?<version>\d{2,3})\b)");
    static const QStringList defined = words("27 34 35 36");
    if (!subject.isMetaYaml())
        return {};
    QList<Fault> faults;
    for (const QRegularExpressionMatch& selector : selectorsOf(subject)) {
        for (const QRegularExpressionMatch& match : name.globalMatch(selector.captured("test"))) {
            const qsizetype start = selector.capturedStart("test") + match.capturedStart();
            const TextRange range{start, start + match.capturedLength()};
            const bool isDefined = defined.contains(match.captured("version"));
            const QString test = "py==" + match.captured("version");
            faults.append(Fault{.location = locate(subject, range),
                                .title = QString("`%1` is an outdated way to test for a Python").arg(match.captured()),
                                .fixes = {writing(subject, range, test)},
                                .subjects = {match.captured()},
                                .severity = isDefined ? Severity::Hint : Severity::Warning});
        }
    }
    return faults;
}

QList<Fault> commentSelectors(const LintSubject& subject)
{
    if (subject.isMetaYaml())
        return {};
    // There a real condition is a fault of its own.
    const bool isNoarch = subject.recipe().root().find({"build", "noarch"}) &&
                          subject.forgeConfig()["noarch_platforms"].items().size() <= 1;
    QHash<qsizetype, const OutlineNode*> byValueEnd;
    forEachNode(subject.recipe().root(),
                [&](const OutlineNode& node) { byValueEnd.insert(node.valueRange.end, &node); });
    QList<Fault> faults;
    for (const QRegularExpressionMatch& match : selectorsOf(subject)) {
        Fault fault{locate(subject, wholeSelector(match)), "recipe.yaml ignores this selector"};
        const QString test = match.captured("test");
        if (isNoarch) {
            fault.fixes = {
                Fix{.title = "Remove the selector or `noarch`, since such a package is the same everywhere"}};
        } else if (const OutlineNode* node = byValueEnd.value(match.capturedStart("lead"));
                   node && node->line == fault.location.line) {
            const TextRange range{node->valueRange.start, wholeSelector(match).end};
            if (node->kind == OutlineNode::Kind::Item) {
                const QString branch = '\n' + QString(node->indent + 2, ' ') + "then: " + node->value;
                fault.fixes = {replacing(subject, "Turn it into `if` and `then`", range, "if: " + test + branch)};
            } else if (node->key == u"skip" && node->text().toLower() == u"true") {
                fault.fixes = {replacing(subject, QString("Write `skip: %1`").arg(test), range, test)};
            }
        }
        faults.append(fault);
    }
    return faults;
}

/// Inside `{% raw %}`, what looks like Jinja is text.
Safety safetyOfSpacing(const LintSubject& subject)
{
    static const QRegularExpression raw(R"(\{%-?\s*raw\b)");
    return subject.recipe().text().contains(raw) ? Safety::Review : Safety::Safe;
}

Fault respacing(const LintSubject& subject, TextRange range, const QString& tidy, Safety safety)
{
    return {locate(subject, range),
            QString("This is usually spaced `%1`").arg(tidy),
            {writing(subject, range, tidy, safety)}};
}

QList<Fault> setSpacing(const LintSubject& subject)
{
    static const QRegularExpression set(R"(^[ \t]*(?<whole>\{% *set +(?<name>\w+) *= *(?<value>\S*?[^\s+-]) *%\}))",
                                        QRegularExpression::MultilineOption);
    const Safety safety = safetyOfSpacing(subject);
    QList<Fault> faults;
    for (const QRegularExpressionMatch& match : set.globalMatch(subject.recipe().text())) {
        const QString tidy = "{% set " + match.captured("name") + " = " + match.captured("value") + " %}";
        if (match.captured("whole") != tidy)
            faults.append(respacing(subject, rangeOf(match, "whole"), tidy, safety));
    }
    return faults;
}

QList<Fault> jinjaSpacing(const LintSubject& subject)
{
    const QString& text = subject.recipe().text();
    const Safety safety = safetyOfSpacing(subject);
    QList<Fault> faults;
    for (const JinjaTag& tag : jinjaTags(text, subject.feedstock().format)) {
        const TextRange range{tag.range.start + (subject.isMetaYaml() ? 0 : 1), tag.range.end};
        const QString written = text.sliced(range.start, range.length());
        const QString tidy = "{{ " + tag.code + " }}";
        if (tag.kind != JinjaTag::Kind::Print || !tag.isClosed || tag.code.isEmpty() || written == tidy)
            continue;
        const bool trimsSpace = written.sliced(2).chopped(2).trimmed() != tag.code;
        if (!trimsSpace && !written.contains(u'\n'))
            faults.append(respacing(subject, range, tidy, safety));
    }
    return faults;
}

QList<Fault> finalNewline(const LintSubject& subject)
{
    const QString& text = subject.recipe().text();
    qsizetype end = text.size();
    while (end > 0 && text[end - 1] == '\n')
        --end;
    if (end == 0 || end + 1 == text.size())
        return {};
    const TextRange lastLine{text.lastIndexOf('\n', end - 1) + 1, end};
    return {Fault{locate(subject, lastLine),
                  end == text.size() ? "The last line has no line end" : "Blank lines follow the last line",
                  {replacing(subject, "End the file with one line end", {end, text.size()}, "\n", Safety::Safe)}}};
}

QList<Fault> byteOrderMarks(const LintSubject& subject)
{
    QList<Fault> faults;
    const Feedstock& feedstock = subject.feedstock();
    for (const QString& path : subject.isMetaYaml()
                                   ? QStringList()
                                   : feedstock.variantFiles(subject.files()) + QStringList{feedstock.recipeFile}) {
        if (QFile file(path); file.open(QIODevice::ReadOnly) && QStringConverter::encodingForData(file.read(4)))
            faults.append(Fault{{path, 1},
                                QString("rattler-build cannot read %1, which starts with a byte order mark")
                                    .arg(QFileInfo(path).fileName())});
    }
    return faults;
}

} // namespace

QList<Check> formattingChecks()
{
    const QString kind = "lint.format";
    return {
        {"selector-spacing", kind, Severity::Warning, "A selector not written `  # [...]`",
         "A selector is a comment that keeps its line only where its test holds. conda-forge writes two spaces, `#`, "
         "one space and the brackets, which is the form that all its tools recognise.",
         selectorSpacing},
        {"python-selector", kind, Severity::Warning, "A selector such as `py38`",
         "Such names are sure to exist only up to `py36`. The number `py` serves every version, and can be compared: "
         "`py==312`, `py<311`.",
         pythonSelectors},
        {"comment-selector", kind, Severity::Warning, "A `# [...]` selector in recipe.yaml",
         "To rattler-build it is a plain comment, so the line applies everywhere. Use `if` and `then` in a list, or "
         "`${{ VALUE if TEST }}` for one value.",
         commentSelectors},
        {"set-spacing", kind, Severity::Warning, "A `{% set %}` with unusual spacing",
         "conda-forge's bots edit these lines, and look for single spaces between their parts.", setSpacing},
        {"jinja-spacing", kind, Severity::Hint, "`{{x}}` for `{{ x }}`",
         "conda-forge writes one space inside each pair of braces.", jinjaSpacing},
        {"byte-order-mark", kind, Severity::Warning, "A recipe.yaml saved as UTF-16, or with a byte order mark",
         "Some editors on Windows save files so. Save it as plain UTF-8.", byteOrderMarks},
        {"final-newline", kind, Severity::Warning, "A recipe that does not end with exactly one line end",
         "That keeps the last line out of the diff when something is added below it.", finalNewline},
    };
}

} // namespace feedbench::conventions
