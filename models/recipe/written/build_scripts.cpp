#include "models/recipe/written/build_scripts.h"

#include "models/recipe/written/outline_queries.h"

namespace feedbench {

namespace {

/// The values of every `script` of an output or the top level, in the spellings of both formats.
QList<const OutlineNode*> scriptValues(const OutlineNode& owner, const RenderedVariant& variant)
{
    QList<const OutlineNode*> values;
    for (const OutlineNode& node : owner.children) {
        if (!node.selector.isEmpty() && !appliesTo(node, variant))
            continue;
        if (node.key == "build" || node.key == "script")
            values += scriptValues(node, variant);
        if (node.key == "script" || (owner.key == "script" && (node.key == "content" || node.key == "file")))
            values += node.scalars();
    }
    values.removeIf([&](const OutlineNode* value) { return !appliesTo(*value, variant); });
    return values;
}

shell::Script embeddedScript(const QString& path, const QString& text, const OutlineNode& node)
{
    shell::Script script = shell::Script::parse(path, text, textRange(node));
    script.allowsNewLines = node.blockStyle == '|';
    return script;
}

} // namespace

QList<shell::Script> buildScripts(const Feedstock& feedstock, const FileSet& files, const RecipeEditor& recipe,
                                  const RecipePath& owner, const RenderedVariant& variant)
{
    const OutlineNode* node = recipe.find(owner);
    if (!node || variant.targetPlatform.startsWith("win"))
        return {};
    QList<shell::Script> scripts;
    const auto addFile = [&](const QString& name) {
        const QString path = normalPath(feedstock.recipeFolder + '/' + name);
        if (!path.endsWith(".sh") || !path.startsWith(feedstock.recipeFolder + '/') || !files.isFile(path))
            return false;
        scripts.append(shell::Script::parse(path, files.read(path)));
        return true;
    };
    const QList<const OutlineNode*> values = scriptValues(*node, variant);
    for (const OutlineNode* value : values) {
        const QString text = value->text();
        if (!text.endsWith(".bat") && !addFile(text) && !addFile(text + ".sh"))
            scripts.append(embeddedScript(feedstock.recipeFile, recipe.text(), *value));
    }
    const bool hasDefault = feedstock.format == RecipeFormat::MetaYaml || recipe.outputs().isEmpty()
                                ? owner.isEmpty()
                                : node->child("staging") != nullptr;
    if (values.isEmpty() && hasDefault)
        addFile("build.sh");
    return scripts;
}

shell::Variables scriptVariables(const RenderedVariant& variant)
{
    shell::Variables variables;
    for (auto each = variant.values.cbegin(); each != variant.values.cend(); ++each) {
        if (each.key() == each.key().toLower()) // Activation scripts may change the others.
            variables.insert(each.key(), each.value());
    }
    variables.insert("target_platform", variant.targetPlatform);
    variables.insert("host_platform", variant.targetPlatform);
    variables.insert("build_platform", variant.buildPlatform);
    for (const char* spelling : {"$(uname)", "$(uname -s)", "`uname`", "`uname -s`"})
        variables.insert(spelling, variant.buildPlatform.startsWith("osx") ? "Darwin" : "Linux");
    return variables;
}

bool appliesTo(const OutlineNode& node, const RenderedVariant& variant)
{
    // Where nothing rendered, only a selector is a reason for doubt.
    const QList<int>& lines = variant.rendered.sourceLines;
    return lines.isEmpty() ? node.selector.isEmpty() : lines.contains(node.line);
}

} // namespace feedbench
