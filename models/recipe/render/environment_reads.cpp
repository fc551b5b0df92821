#include "models/recipe/render/environment_reads.h"

#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/meta/template_context.h"
#include "models/recipe/render/render_cache.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

constexpr qsizetype maxHints = 100;

/// Each names the variable in its first group, unless the name is computed.
const QRegularExpression& readPattern(RecipeFormat format)
{
    static const QRegularExpression meta(
        R"re((?|\b(?:environ\.get|getenv)\(\s*(?:["'](\w+)["'])?)re"
        R"re(|["'](\w+)["']\s+(?:not\s+)?in\s+(?:os\.)?environ\b)re"
        R"re(|\benviron(?:\[["']|\.)(\w+)(?:["']\])?\s*(?:\|\s*d(?:efault)?|is)\b)re"
        R"re(|(?<![\w.])([A-Z][A-Z0-9_]+)\s*(?:\|\s*d(?:efault)?|is\s+(?:not\s+|un)?defined)\b))re");
    static const QRegularExpression v1(R"re((?<![\w.])env\.(?:get|get_default|exists)\(\s*(?:["'](\w+)["'])?)re");
    return format == RecipeFormat::MetaYaml ? meta : v1;
}

/// Whether a line that starts like this is inside a selector or a condition at that point, and not in a script.
bool startsCondition(QStringView start, RecipeFormat format)
{
    static const QRegularExpression selector(R"(#\s*\[)");
    static const QRegularExpression condition(R"(#\s*\[|\b(?:if|skip):|^\s*-\s+(?:not\s+)?$)");
    return start.contains(format == RecipeFormat::MetaYaml ? selector : condition);
}

QList<Finding> findReads(const QString& text, const QString& file, RecipeFormat format)
{
    const auto opensJinja = [](QStringView start, bool wasOpen) {
        const qsizetype open = std::max(start.lastIndexOf(u"{{"), start.lastIndexOf(u"{%"));
        const qsizetype close = std::max(start.lastIndexOf(u"}}"), start.lastIndexOf(u"%}"));
        return open == close ? wasOpen : open > close;
    };
    QList<Finding> hints;
    bool inJinja = false;
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (line.trimmed().startsWith(u'#'))
            continue;
        const bool wasInJinja = inJinja;
        if (line.contains(u'{') || line.contains(u'}'))
            inJinja = opensJinja(line, inJinja);
        // This runs on every edit, and few lines need the pattern.
        if (!line.contains(u"env") && !line.contains(u"defined") && !line.contains(u'|'))
            continue;
        for (const QRegularExpressionMatch& match : readPattern(format).globalMatch(line.toString())) {
            const QStringView start = line.first(match.capturedStart());
            const QString name = match.captured(1);
            const bool inTemplate = opensJinja(start, wasInJinja);
            // A template's `environ` is the build's, whose own variables the preview knows.
            const bool isKnown = format == RecipeFormat::MetaYaml && inTemplate && !start.endsWith(u"os.") &&
                                 (isVariableOfTheBuild(name) || text.contains("set " + name + ' '));
            if (isKnown || (!inTemplate && !startsCondition(start, format)) || hints.size() >= maxHints)
                continue;
            Finding hint = renderFinding(
                "environment-default", Severity::Hint,
                name.isEmpty() ? QString("The build may differ, since this line reads the environment")
                               : QString("The build may differ where `%1` is set in the environment").arg(name),
                {file, number}, "The preview reads no environment variables, so it shows the recipe as without it.");
            hint.subjects = {name};
            if (hints.isEmpty() || hints.last() != hint)
                hints.append(hint);
        }
    }
    return hints;
}

} // namespace

QList<Finding> environmentHints(const RenderJob& job, const VariantValues& values)
{
    const FileSet& files = job.request.files;
    const auto readsOf = [&](const QString& path, RecipeFormat format) {
        const QString text = files.isFile(path) ? files.read(path) : QString();
        return *job.cache.environmentReads.get(path + u'\0' + text, [&] { return findReads(text, path, format); });
    };
    const RecipeFormat format = job.request.feedstock.format;
    QList<Finding> hints = readsOf(job.recipeFile(), format);
    if (format == RecipeFormat::MetaYaml)
        hints.removeIf([&](const Finding& hint) { return values.contains(hint.subjects.first()); });
    const QString own = job.request.feedstock.variantFile(files);
    return hints + readsOf(own, own.endsWith(condaBuildConfig) ? RecipeFormat::MetaYaml : format);
}

} // namespace feedbench
