#include "models/checks/lint/variants/recipe_facts.h"

#include "models/core/input_error.h"
#include "models/packages/known_platforms.h"
#include "models/recipe/explain/variant_cases.h"
#include "models/recipe/model/pinning.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/model/workspace.h"
#include "models/recipe/render/render_cache.h"
#include "models/recipe/written/jinja_tags.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

QSet<QString> topLevelKeys(const QString& text)
{
    static const QRegularExpression key(R"(^["']?([\w-]+)["']?[ \t]*:)", QRegularExpression::MultilineOption);
    QSet<QString> keys;
    for (const QRegularExpressionMatch& match : key.globalMatch(text))
        keys.insert(match.captured(1).replace('-', '_'));
    return keys;
}

} // namespace

const QStringList& platformNames()
{
    static const QStringList names = [] {
        QStringList found{"linux-64", "osx-arm64", "win-64", "osx-64", "linux-aarch64", "linux-ppc64le"};
        found += knownPlatforms();
        found.removeDuplicates();
        return found;
    }();
    return names;
}

QStringList ownVariantFiles(const LintSubject& subject)
{
    QStringList paths = subject.feedstock().variantFiles(subject.files());
    SharedVariantFiles shared =
        sharedVariantFiles(subject.feedstock(), subject.variants().value(0).targetPlatform, subject.files());
    shared.below.removeAll(shared.pinning);
    for (const QString& path : shared.below + shared.added + subject.request().variantFiles)
        paths.append(normalPath(path));
    paths.removeIf([&](const QString& path) { return subject.text(path).isEmpty(); });
    return paths;
}

QSet<QString> ownVariantKeys(const LintSubject& subject)
{
    QSet<QString> keys;
    for (const QString& path : ownVariantFiles(subject))
        keys += topLevelKeys(subject.text(path));
    return keys;
}

QSet<QString> variantKeys(const LintSubject& subject)
{
    QSet<QString> keys = ownVariantKeys(subject);
    for (const RenderedVariant& variant : subject.variants()) {
        for (auto key = variant.values.keyBegin(); key != variant.values.keyEnd(); ++key)
            keys.insert(*key);
    }
    for (const CiConfig& config : subject.feedstock().configs)
        keys += topLevelKeys(subject.text(config.path));
    return keys;
}

QSet<QString> globalPinKeys()
{
    try {
        const QString path = findPinningFile();
        return path.isEmpty() ? QSet<QString>() : topLevelKeys(FileSet().read(path));
    } catch (const InputError&) {
        return {};
    }
}

std::optional<VariantSpace> spaceOf(const LintSubject& subject, const RenderedVariant& variant)
{
    static RenderCache cache;
    try {
        return VariantCases(subject.request(), variant, cache, subject.cancellation()).space;
    } catch (const RecipeFault&) {
        return std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

QStringList distinctValues(const VariantSpace& space, const QString& key)
{
    QStringList values = space.valuesOf(key);
    values.removeDuplicates();
    return values;
}

QSet<QString> templateVariables(const LintSubject& subject)
{
    const QString& text = subject.recipe().text();
    QSet<QString> names;
    for (const JinjaTag& tag : jinjaTags(text)) {
        for (const TextRange& name : tag.boundNames())
            names.insert(text.sliced(name.start, name.length()));
    }
    if (const OutlineNode* context = subject.recipe().root().child("context")) {
        for (const OutlineNode& node : context->children)
            names.insert(node.key);
    }
    return names;
}

QStringList scriptFiles(const LintSubject& subject, const QString& ending)
{
    const qsizetype folderLength = subject.feedstock().recipeFolder.size();
    QStringList scripts;
    QString naming = subject.recipe().text();
    for (const QString& path : subject.recipeFiles()) { // Those of the folder itself come first.
        const qsizetype slash = path.lastIndexOf('/');
        if (path.endsWith(ending) && (slash == folderLength || naming.contains(path.sliced(slash + 1)))) {
            scripts.append(path);
            naming += subject.text(path);
        }
    }
    return scripts;
}

bool hasUnrenderedPlatforms(const LintSubject& subject)
{
    static const QRegularExpression test(
        R"((\[|\bif\b|\bskip:)[^\n]*\b(unix|linux\d*|osx|win\d*|aarch64|arm64|ppc64le|x86(_64)?|\w+_platform)\b|\bskip:\s*\n)");
    const auto tests = [&](const QString& path) { return subject.text(path).contains(test); };
    return subject.feedstock().configs.isEmpty() &&
           (tests(subject.feedstock().recipeFile) || std::ranges::any_of(ownVariantFiles(subject), tests));
}

RecipePath ownerOfLine(const LintSubject& subject, int line)
{
    const qsizetype position = subject.linesOf(subject.feedstock().recipeFile).lineRange(line).start;
    for (const RecipePath& path : subject.recipe().outputs()) {
        if (const OutlineNode* node = subject.recipe().find(path); node && node->line <= line && position < node->end)
            return path;
    }
    return {};
}

} // namespace feedbench
