#include "models/checks/lint/variants/render_faults.h"

#include "models/checks/lint/fixes.h"
#include "models/checks/lint/variants/conditions.h"
#include "models/checks/lint/variants/recipe_facts.h"
#include "models/core/spelling.h"
#include "models/core/word_search.h"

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

void sharpenZipKeys(Finding& finding, const LintSubject& subject, const QString& key)
{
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
    for (Finding& finding : findings) {
        const QString name = finding.subjects.value(0);
        if (name.isEmpty() || finding.location.endColumn > 0)
            continue;
        if (finding.rule == u"render.variant-config") {
            sharpenZipKeys(finding, subject, name);
        } else if (finding.rule == u"render.undefined") {
            pointAtName(finding, subject, name, definedNames(subject));
        } else if (finding.rule == u"render.environment" || finding.rule == u"render.unresolved") {
            pointAtName(finding, subject, name, {});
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
