#include "models/compare/variant_side.h"

#include "models/git/repository.h"
#include "models/packages/pasted_yaml.h"
#include "models/recipe/explain/explainer.h"
#include "models/recipe/render.h"
#include "models/text/input_error.h"

#include <QDir>
#include <QRegularExpression>

namespace feedbench {
namespace {

FileSet filesAt(const QString& path, const QString& revision)
{
    if (revision.isEmpty())
        return {};
    const QFileInfo info(path);
    if (const auto repository = GitRepository::containing(info.isDir() ? path : info.path()))
        return repository->filesAt(revision);
    throw InputError(path, QString("is in no git repository, so it has no revision '%1'").arg(revision));
}

bool isChosen(const QString& name, const QString& choice)
{
    const QString pattern = QRegularExpression::escape(choice).replace("\\*", ".*");
    return choice.isEmpty() || QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(name).hasMatch();
}

QString withoutLines(const QString& text, const QSet<int>& leftOut)
{
    QString kept;
    int number = 0;
    for (const QStringView line : QStringView(text).split(u'\n')) {
        if (!leftOut.contains(++number) && !line.trimmed().isEmpty())
            kept.append(line).append(u'\n');
    }
    return kept;
}

RecipeFiles filesOf(const RenderRequest& request, const RenderedVariant& variant, const Explainer& explainer,
                    VariantSet& set, const Cancellation& cancellation)
{
    if (variant.failed || variant.skipped)
        return {};
    const QDir folder(request.feedstock.recipeFolder);
    const bool isWindows = variant.buildPlatform.startsWith("win");
    QStringList scripts = isWindows ? QStringList{"bld.bat", "build.bat", "run_test.bat", "run_test.py"}
                                    : QStringList{"build.sh", "run_test.sh", "run_test.py"};
    // conda-build finds these by their names.
    for (const char* hook : {"pre-link", "post-link", "pre-unlink"})
        scripts.append(hook + QString(isWindows ? ".bat" : ".sh"));
    scripts << "run_test.pl" << "run_test.r" << "run_test.lua";
    if (variant.buildPlatform.startsWith("linux"))
        scripts.append("yum_requirements.txt");
    for (const RenderedOutput& output : variant.outputs) {
        if (!output.script.isEmpty())
            scripts.append(folder.relativeFilePath(output.script));
    }
    const auto read = [&](const QString& name) -> std::optional<QString> {
        const QString path = folder.filePath(name);
        if (!request.files.isFile(path) || (!isWindows && name.endsWith(".bat")))
            return std::nullopt;
        try {
            const QString text = request.files.read(path);
            const auto seen = Explainer::explains(request.feedstock, path)
                                  ? explainer.file(request, variant, path, cancellation)
                                  : std::nullopt;
            return seen ? withoutLines(text, seen->trace.leftOut) : text;
        } catch (const InputError&) {
            set.otherFiles.insert(name, std::nullopt); // An icon, or a vendored archive.
            return std::nullopt;
        }
    };
    const QString recipe = folder.relativeFilePath(request.feedstock.recipeFile);
    return withMentionedFiles({{recipe, withoutLines(variant.rendered.text, {})}}, scripts, read);
}

QMap<QString, QString> configOf(const RenderRequest& request, const RenderedVariant& variant)
{
    const auto config = std::ranges::find(request.feedstock.configs, variant.config, &CiConfig::name);
    if (config == request.feedstock.configs.end() || variant.failed)
        return {};
    QMap<QString, QString> keys;
    const Yaml file = Yaml::parse(request.files.read(config->path), config->path);
    for (const YamlEntry& entry : file.entries())
        keys.insert(entry.key, flatText(entry.value));
    return keys;
}

void addUnnamedFiles(const RenderRequest& request, VariantSet& set)
{
    const QDir folder(request.feedstock.recipeFolder);
    const QStringList settings{folder.relativeFilePath(request.feedstock.root + "/conda-forge.yml")};
    for (const QString& name : request.files.fileNames(folder.path()) + settings) {
        const QString path = normalPath(folder.filePath(name));
        if (!request.files.isFile(path) ||
            std::ranges::any_of(set.files, [&](const RecipeFiles& it) { return it.contains(name); }))
            continue;
        try {
            set.otherFiles.insert(name, request.files.read(path));
        } catch (const InputError&) {
            set.otherFiles.insert(name, std::nullopt);
        }
    }
}

QList<RenderedVariant> renderChosen(RenderRequest request, const QString& choice, const Cancellation& cancellation)
{
    for (const CiConfig& config : std::as_const(request.feedstock.configs)) {
        if (isChosen(config.name, choice))
            request.configs.append(config.name);
    }
    const RenderResult result = Renderer().render(request, cancellation);
    QList<RenderedVariant> chosen;
    QStringList names;
    for (const RenderedVariant& variant : result.variants) {
        names.append(variantName(variant));
        if (isChosen(variant.config, choice) || isChosen(variant.label, choice))
            chosen.append(variant);
    }
    const auto error = std::ranges::find(result.findings, Severity::Error, &Finding::severity);
    if (error != result.findings.end() && std::ranges::all_of(chosen, &RenderedVariant::failed))
        throw InputError(error->location.file, "does not render: " + error->title, error->location.line);
    const QString& root = request.feedstock.root;
    if (chosen.isEmpty())
        throw InputError(root, QString("has no variant '%1'; it has: %2").arg(choice, names.mid(0, 50).join("; ")));
    if (chosen.size() > maxComparedVariants)
        throw InputError(root, QString("has more than the limit of %1 variants to compare").arg(maxComparedVariants));
    return chosen;
}

} // namespace

QString variantName(const RenderedVariant& variant)
{
    return variant.config.isEmpty() ? variant.label : variant.config;
}

VariantSet readVariants(const QString& path, const QString& choice, const QString& revision,
                        const Cancellation& cancellation)
{
    const FileSet files = filesAt(path, revision);
    const RenderRequest request{.feedstock = Feedstock::open(path, files), .files = files};
    VariantSet set{request.feedstock.recipeFile, revision, renderChosen(request, choice, cancellation)};
    const Explainer explainer;
    for (const RenderedVariant& variant : std::as_const(set.variants)) {
        set.files.append(filesOf(request, variant, explainer, set, cancellation));
        set.configs.append(configOf(request, variant));
    }
    addUnnamedFiles(request, set);
    return set;
}

} // namespace feedbench
