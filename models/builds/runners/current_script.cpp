#include "models/builds/runners/current_script.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/core/yaml.h"
#include "models/logs/clean_line.h"
#include "models/logs/log_reader.h"
#include "models/recipe/render/render.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace feedbench {
namespace {

RenderedVariant renderAgain(const BuildRun& run, const Feedstock& feedstock)
{
    const QStringList configs = run.config.isEmpty() ? QStringList() : QStringList(run.config);
    const RenderResult result = Renderer().render({.feedstock = feedstock, .configs = configs});
    const auto isTheRuns = [&](const RenderedVariant& variant) {
        return std::ranges::all_of(variant.selection.keys(), [&](const QString& key) {
            return run.variant.value(key, variant.selection[key]) == variant.selection[key];
        });
    };
    for (const RenderedVariant& variant : result.variants) {
        if (!variant.failed && !variant.skipped && isTheRuns(variant))
            return variant;
    }
    throw InputError(run.recipeFile, "no longer renders the variant that was built, so its script is not known");
}

/// The output whose script conda-build started last; empty while it was in the recipe's own.
QString lastOutputInLog(const BuildRun& run, const RenderedVariant& variant)
{
    QString name;
    LogReader reader(run.logPath());
    for (std::string_view block = reader.next(); !block.empty(); block = reader.next()) {
        while (!block.empty()) {
            const std::string_view line = takeLine(block);
            if (line.starts_with("source tree in: "))
                name.clear();
            if (!line.starts_with("Packaging "))
                continue;
            const QString named = cleanLine(line).section(' ', 1).trimmed();
            if (std::ranges::find(variant.outputs, named, &RenderedOutput::name) != variant.outputs.end())
                name = named;
        }
    }
    return name;
}

QString scriptFile(const QString& path)
{
    if (!QStringList{"sh", "bash"}.contains(QFileInfo(path).suffix()))
        throw InputError(path, "is not a Bash script, so only a full build can run it");
    return TextFile::read(path).text();
}

QString condaBuildScript(const BuildRun& run, const Feedstock& feedstock, const RenderedVariant& variant)
{
    const Yaml recipe = Yaml::parse(variant.rendered.text, run.recipeFile);
    const QString name = lastOutputInLog(run, variant);
    for (const Yaml& output : recipe["outputs"].items()) {
        if (name.isEmpty() || output["name"].text() != name)
            continue;
        // The kept variables are those of the recipe's own script. On one line, so that line numbers stay true.
        const QString version = std::ranges::find(variant.outputs, name, &RenderedOutput::name)->version;
        const QString prelude = "export PKG_NAME=" + shellWord(name) + " PKG_VERSION=" + shellWord(version) + "; ";
        if (output["script"].isScalar())
            return prelude + scriptFile(feedstock.recipeFolder + '/' + output["script"].text());
        if (const QStringList lines = output["build"]["script"].texts(); !lines.isEmpty())
            return prelude + lines.join('\n');
    }
    const QStringList lines = recipe["build"]["script"].texts();
    return lines.isEmpty() ? scriptFile(feedstock.recipeFolder + "/build.sh") : lines.join('\n');
}

/// rattler-build fills in the templates of a script only when it runs it.
QString withVariables(QString script, const QString& recipeFile)
{
    static const QRegularExpression variable(R"(\$\{\{\s*([A-Z][A-Z0-9_]*)\s*\}\})");
    if (script.replace(variable, R"(${\1})").contains("${{"))
        throw InputError(recipeFile, "has a script with templates that only a full build can fill in");
    return script;
}

QString rattlerBuildScript(const BuildRun& run, const KeptWork& work, const RenderedVariant& variant)
{
    static const QRegularExpression packageName(R"(^export PKG_NAME=["']?([\w.+-]+))",
                                                QRegularExpression::MultilineOption);
    const QString name = packageName.match(TextFile::read(work.setupScript).text()).captured(1);
    const auto output = std::ranges::find(variant.outputs, name, &RenderedOutput::name);
    if (output != variant.outputs.end() && !output->script.isEmpty())
        return scriptFile(output->script);
    for (const QString& document : variant.rendered.text.split("\n---\n")) {
        const Yaml recipe = Yaml::parse(document, run.recipeFile);
        const Yaml& script = recipe["build"]["script"];
        const QStringList lines = (script.isMap() ? script["content"] : script).texts();
        const bool isBash = script["interpreter"].isNull() || script["interpreter"].text() == "bash";
        if (recipe["package"]["name"].text() == name && isBash && !lines.isEmpty())
            return withVariables(lines.join('\n'), run.recipeFile);
    }
    throw InputError(run.recipeFile, QString("has no Bash script for '%1', so only a full build can run it").arg(name));
}

} // namespace

QString currentScript(const BuildRun& run, const KeptWork& work)
{
    const Feedstock feedstock = Feedstock::open(run.recipeFile);
    const RenderedVariant variant = renderAgain(run, feedstock);
    return feedstock.format == RecipeFormat::MetaYaml ? condaBuildScript(run, feedstock, variant)
                                                      : rattlerBuildScript(run, work, variant);
}

} // namespace feedbench
