#include "models/checks/lint/variants/render_faults.h"

#include "models/checks/lint/fixes.h"
#include "models/checks/lint/variants/conditions.h"
#include "models/checks/lint/variants/recipe_facts.h"
#include "models/core/spelling.h"
#include "models/core/word_search.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

QStringList definedNames(const LintSubject& subject)
{
    return (templateVariables(subject) + variantKeys(subject)).values() + commonFlags() +
           QStringList{"compiler", "stdlib", "cdt", "pin_subpackage", "pin_compatible", "PYTHON", "PREFIX"};
}

void pointAtName(Finding& finding, const LintSubject& subject, const QString& name, const QStringList& candidates)
{
    const QString& path = subject.feedstock().recipeFile;
    if (finding.location.file != path)
        return;
    const QString& text = subject.recipe().text();
    const TextRange line = subject.linesOf(path).lineRange(static_cast<int>(finding.location.line));
    std::optional<TextRange> word =
        findWord(text, name, {line.start + std::max(finding.location.column, 1) - 1, line.end});
    if (!word)
        word = findWord(text, name, finding.location.line > 0 ? line : TextRange{0, text.size()});
    if (!word)
        return;
    finding.location = subject.locate(path, *word);
    finding.subjects = {name};
    if (const QString meant = closestWord(name, candidates); !meant.isEmpty() && meant != name) {
        finding.fixes.append(writing(subject, path, *word, meant));
    }
}

void offerPinCompatible(Finding& finding, const LintSubject& subject)
{
    const TextRange line =
        subject.linesOf(subject.feedstock().recipeFile).lineRange(static_cast<int>(finding.location.line));
    if (const std::optional<TextRange> function = findWord(subject.recipe().text(), "pin_subpackage", line))
        finding.fixes.append(replacing(subject, "Use `pin_compatible`", *function, "pin_compatible"));
}

/// rattler-build quotes the template, but does not always say which of its names is undefined.
QString undefinedNameOf(const Finding& finding, const QStringList& defined)
{
    static const QRegularExpression named(R"(undefined variable[^']*'(\w+)')");
    static const QRegularExpression expression(R"(\$\{\{(.*?)\}\}|in condition '(.*)')");
    static const QRegularExpression variable(R"((?<![\w.|])(?<!\| )[a-z_]\w*\b(?!\s*(?:\(|=[^=])))");
    static const QStringList keywords{"if", "else", "and", "or", "not", "in", "is", "true", "false"};
    if (const QRegularExpressionMatch match = named.match(finding.title); match.hasMatch())
        return match.captured(1);
    for (const QRegularExpressionMatch& each : expression.globalMatch(finding.title)) {
        for (const QRegularExpressionMatch& match :
             variable.globalMatch(withoutStrings(each.captured(each.lastCapturedIndex())))) {
            QString name = match.captured();
            if (!keywords.contains(name) && !defined.contains(name) && !isBuiltInName(name, true))
                return name;
        }
    }
    return {};
}

void sharpenUndefined(Finding& finding, const LintSubject& subject)
{
    const QStringList defined = definedNames(subject);
    const QString name = undefinedNameOf(finding, defined);
    if (name.isEmpty())
        return;
    pointAtName(finding, subject, name, defined);
    finding.explanation = "Neither `context` nor a variant file gives it a value, so rattler-build stops here. Check "
                          "the spelling; if it is a new variant key, rerender the feedstock.\n\nrattler-build says: " +
                          finding.title;
    finding.title = QString("`%1` is undefined").arg(name);
}

void sharpenZipKeys(Finding& finding, const LintSubject& subject, const QString& key)
{
    finding.subjects = {key};
    finding.explanation = "The keys of a `zip_keys` group are read side by side: their first values make one "
                          "variant, their second values the next. So each needs as many values as the others, on "
                          "every platform; a selector that drops a value from one key must drop one from all.";
    QStringList paths = ownVariantFiles(subject);
    for (const CiConfig& config : subject.feedstock().configs)
        paths.append(config.path);
    if (finding.location.file != subject.feedstock().recipeFile)
        paths.prepend(finding.location.file);
    for (const QString& path : std::as_const(paths)) {
        const OutlineNode root = OutlineNode::parse(subject.text(path));
        const auto own = std::ranges::find(root.children, finding.location.line, &OutlineNode::line);
        const OutlineNode* node = own != root.children.end() && own->key == key ? &*own : root.child(key);
        if (node) {
            finding.location = subject.locate(path, keyRange(*node));
            return;
        }
    }
}

} // namespace

void sharpenRenderFindings(QList<Finding>& findings, const LintSubject& subject)
{
    static const QRegularExpression firstName("`([^`]+)`");
    static const QRegularExpression zipped(R"(^`(\w+)` (?:and `\w+` are|is) zipped|^Zip key .* same length: (\w+))");
    for (Finding& finding : findings) {
        const QString name = firstName.match(finding.title).captured(1);
        if (const QRegularExpressionMatch match = zipped.match(finding.title); match.hasMatch()) {
            sharpenZipKeys(finding, subject, match.captured(match.lastCapturedIndex()));
        } else if (finding.rule == u"render.undefined") {
            pointAtName(finding, subject, name, definedNames(subject));
        } else if (finding.rule == u"render.environment" || finding.rule == u"render.unresolved") {
            pointAtName(finding, subject, name, {});
        } else if (finding.rule == u"render.rattler-build" && finding.title.contains(u"undefined va")) {
            sharpenUndefined(finding, subject);
        } else if (finding.rule == u"render.unknown-subpackage") {
            QStringList outputs;
            for (const RenderedVariant& variant : subject.variants()) {
                for (const RenderedOutput& output : variant.outputs)
                    outputs.append(output.name);
            }
            pointAtName(finding, subject, name, outputs);
            offerPinCompatible(finding, subject);
        }
    }
}

} // namespace feedbench
