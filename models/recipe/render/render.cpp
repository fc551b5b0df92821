#include "models/recipe/render/render.h"

#include "models/core/in_parallel.h"
#include "models/core/input_error.h"
#include "models/core/yaml_slip.h"
#include "models/recipe/model/conda_build_version.h"
#include "models/recipe/model/invalid_bytes.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/model/workspace.h"
#include "models/recipe/render/environment_reads.h"
#include "models/recipe/render/meta/meta_renderer.h"
#include "models/recipe/render/name_doubts.h"
#include "models/recipe/render/render_cache.h"
#include "models/recipe/render/v1/v1_renderer.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace feedbench {
namespace {

/// Lets the configs of one render share what they read.
class RememberedFiles : public FileSource {
public:
    explicit RememberedFiles(FileSet files) : m_files(std::move(files)) {}

    bool isFile(const QString& path) const override
    {
        return *m_existence.get(path, [&] { return m_files.isFile(path); });
    }

    QString read(const QString& path) const override
    {
        return *m_texts.get(path, [&] { return m_files.read(path); });
    }

    QStringList fileNames(const QString& folder) const override { return m_files.fileNames(folder); }
    QStringList folderNames(const QString& folder) const override { return m_files.folderNames(folder); }

private:
    FileSet m_files;
    mutable Memo<bool> m_existence;
    mutable Memo<QString> m_texts;
};

QString describe(const QString& key, const QString& value)
{
    const QString shortKey = key.endsWith("_compiler_version") ? key.section('_', 0, -3)
                             : key.endsWith("_stdlib_version") ? key.section('_', 0, -2)
                                                               : key;
    return shortKey + ' ' + QString(value).remove(".* *_cpython").replace(".* *_", " ");
}

/// A config's name is its platform, then the keys and values that set it apart, with nothing between them.
QString configLabel(const RenderedVariant& variant)
{
    static const QRegularExpression unspelled(R"([^\w.+-])");
    QString rest = variant.config.section('_', 2);
    QStringList parts{variant.targetPlatform};
    for (const auto& [key, value] : variant.values.asKeyValueRange()) {
        if (!rest.startsWith(key))
            continue;
        const QString plain = key == u"channel_sources" ? QString(value).remove(u',').remove(u'/') : value;
        if (const QString spelled = key + QString(plain).replace(unspelled, "_"); rest.startsWith(spelled)) {
            rest = rest.sliced(spelled.size());
            // Where packages come from and usually go; they are in a name only because they are zipped with another
            // key.
            if (key != u"channel_sources" && !value.isEmpty() &&
                (key != u"channel_targets" || value != u"conda-forge main"))
                parts.append(describe(key, value));
        }
    }
    return rest.isEmpty() ? parts.join(", ") : variant.config;
}

void addLabels(QList<RenderedVariant>& variants)
{
    QSet<QString> usedKeys;
    for (const RenderedVariant& variant : std::as_const(variants)) {
        if (!variant.config.isEmpty())
            continue; // Its name gives the label.
        for (const RenderedOutput& output : variant.outputs) {
            for (auto key = output.variant.keyBegin(); key != output.variant.keyEnd(); ++key)
                usedKeys.insert(*key);
        }
    }
    QSet<QString> taken;
    for (RenderedVariant& variant : variants) {
        QStringList used{variant.targetPlatform};
        QStringList all = used;
        for (const auto& [key, value] : variant.selection.asKeyValueRange()) {
            if (key == u"target_platform")
                continue;
            all.append(key + ' ' + value);
            if (usedKeys.contains(key))
                used.append(describe(key, value));
        }
        variant.label = variant.config.isEmpty() ? used.join(", ") : configLabel(variant);
        if (taken.contains(variant.label))
            variant.label = variant.config.isEmpty() ? all.join(", ") : variant.config;
        taken.insert(variant.label);
    }
}

RenderResult renderOrFail(const RenderJob& job)
{
    try {
        return job.request.feedstock.format == RecipeFormat::MetaYaml ? renderMetaYaml(job) : renderRecipeYaml(job);
    } catch (const RecipeFault& fault) {
        RenderedVariant variant = job.emptyVariant();
        variant.failed = true;
        return {{variant}, {fault.finding()}};
    }
}

/// A slip that leaves valid YAML of another shape is reported as a missing field or the
/// like. It can be the cause from the finding's own line, or from the next, where the value of a key starts.
void blameSlip(Finding& error, const FileSet& files)
{
    static const QStringList ofShape{"render.invalid-field", "render.variant-config", "render.unknown-key"};
    const Location place = error.location;
    if (error.severity != Severity::Error || !ofShape.contains(error.rule) || !files.isFile(place.file))
        return;
    const auto slip = findYamlSlip(files.read(place.file));
    if (slip && (place.line == 0 || slip->line <= place.line + 1)) {
        error.title = "Invalid YAML: " + slip->cause;
        error.explanation.clear();
        error.location = {place.file, slip->line};
    }
}

/// A feedstock opens in spite of a broken conda-forge.yml, but then no config is known to cross-compile.
QList<Finding> unreadSettings(const RenderJob& job)
{
    const QString path = job.request.feedstock.root + "/conda-forge.yml";
    if (!job.request.files.isFile(path))
        return {};
    try {
        const QString text = job.request.files.read(path);
        const Yaml settings = *job.cache.yaml.get(text, [&] { return Yaml::parse(text, path); });
        for (const Yaml& part : {settings, settings["build_platform"]}) {
            if (!part.isMap() && !part.isNull()) {
                const YamlSlip slip = findYamlSlip(text).value_or(YamlSlip{part.line(), "a mapping is needed here"});
                throw InputError(path, slip.cause, slip.line);
            }
        }
        return {};
    } catch (const InputError& error) {
        return {renderFinding("settings", Severity::Warning, "`conda-forge.yml` is not used: " + error.cause(),
                              {path, error.line()}, "Every config is shown as if its own platform built it.")};
    }
}

/// conda-build also reads variant files that are no part of the feedstock.
QList<Finding> outsideVariantFiles(const RenderJob& job)
{
    if (job.request.feedstock.format != RecipeFormat::MetaYaml || !job.request.baseFiles.isEmpty())
        return {};
    const QString name = condaBuildConfig.toString();
    QList<Finding> hints;
    for (const QString& path : {homeVariantFile(), normalPath(name)}) {
        if (!QFileInfo(path).isFile() || path == job.inRecipeFolder(name))
            continue;
        const bool isRead = job.variantFilePaths().contains(path);
        if (isRead && path != homeVariantFile())
            continue;
        addFindings(
            hints,
            {renderFinding(
                "outside-variants", Severity::Hint,
                isRead ? "This variant file in the home folder shapes the preview"
                       : "This variant file is not part of the preview",
                {path},
                isRead
                    ? "conda-build reads it too. On another machine, the packages may differ."
                    : "CI does not read it, but a conda-build that you start here does. Pass it with `-m` to see its effect.")});
    }
    return hints;
}

QList<Finding> borrowedPinning(const RenderJob& job)
{
    if (!job.config.path.isEmpty() || !job.request.baseFiles.isEmpty())
        return {};
    const SharedVariantFiles shared =
        sharedVariantFiles(job.request.feedstock, job.config.targetPlatform, job.request.files);
    if (shared.pinningNeededFor.isEmpty())
        return {};
    const QString reason = shared.pinningNeededFor.startsWith(u'`') ? "The recipe needs " + shared.pinningNeededFor +
                                                                          ", which none of its variant files sets."
                                                                    : "staged-recipes builds every recipe on it.";
    if (shared.pinning.isEmpty()) {
        return {renderFinding("pinning", Severity::Warning, "conda-forge's pinning is needed, but not installed",
                              {job.recipeFile()},
                              reason + " Install it with `conda install -c conda-forge conda-forge-pinning`.")};
    }
    return {renderFinding("pinning", Severity::Hint, "The recipe gets conda-forge's pinning", {job.recipeFile()},
                          reason + " The preview and the builds take the installed conda-forge-pinning.")};
}

/// CI has the latest conda-build. A recipe without configs is built by the installed one.
void finishNames(RenderResult& result, const RenderJob& job)
{
    const Feedstock& feedstock = job.request.feedstock;
    QString extension = feedstock.packageExtension;
    QStringList doubts;
    if (feedstock.format == RecipeFormat::MetaYaml && job.config.path.isEmpty() && !condaBuildIsAtLeast("25.11")) {
        doubts = {
            QString("The installed conda-build %1 has older rules for which keys count.").arg(condaBuildVersion())};
        if (extension.isEmpty() && !condaBuildIsAtLeast("25.1"))
            extension = ".tar.bz2";
    }
    if (doubts.isEmpty() && extension != u".tar.bz2")
        return;
    for (RenderedVariant& variant : result.variants) {
        for (RenderedOutput& output : variant.outputs) {
            output.extension = extension.isEmpty() ? output.extension : extension;
            output.nameDoubts += doubts;
        }
    }
}

RenderResult renderConfig(const RenderJob& job)
{
    if (const QString& path = job.config.path;
        !path.isEmpty() && !job.request.files.isFile(path) && QFileInfo(path).isSymLink())
        throw InputError(path, "is a link to " + QFileInfo(path).symLinkTarget() + ", which is no file");
    RenderResult result = renderOrFail(job);
    for (Finding& finding : result.findings)
        blameSlip(finding, job.request.files);
    result.findings += unreadSettings(job) + outsideVariantFiles(job) + borrowedPinning(job) +
                       environmentHints(job, result.variants.value(0).values);
    doubtNamesWithUnknownParts(result, job);
    finishNames(result, job);
    return result;
}

} // namespace

Renderer::Renderer() : m_cache(std::make_shared<RenderCache>()) {}

RenderResult Renderer::render(const RenderRequest& request, const Cancellation& cancellation) const
{
    return joinConfigs(renderEach(request, chosenConfigs(request), cancellation));
}

QList<RenderResult> Renderer::renderEach(const RenderRequest& request, const QList<CiConfig>& configs,
                                         const Cancellation& cancellation) const
{
    // Every config then sees one and the same text, read once.
    RenderRequest snapshot = request;
    const QString& recipeFile = request.feedstock.recipeFile;
    snapshot.files =
        FileSet(std::make_shared<RememberedFiles>(request.files)).withText(recipeFile, request.files.read(recipeFile));

    const QList<Finding> undecoded =
        invalidByteFindings(recipeTextFiles(request.feedstock, snapshot.files), snapshot.files);
    std::vector<RenderResult> parts(configs.size());
    inParallel(configs.size(), [&](qsizetype i) {
        cancellation.throwIfCancelled();
        CiConfig config = configs[i];
        if (request.feedstock.format == RecipeFormat::RecipeYaml) // rattler-build takes it from its command line.
            config.targetPlatform = request.overrides.value("target_platform", config.targetPlatform);
        parts[i] = renderConfig({snapshot, config, *m_cache, cancellation});
        parts[i].findings += undecoded;
        if (!configs[i].path.isEmpty())
            parts[i].findings += invalidByteFindings({configs[i].path}, snapshot.files);
    });
    return {parts.begin(), parts.end()};
}

QList<CiConfig> chosenConfigs(const RenderRequest& request)
{
    const Feedstock& feedstock = request.feedstock;
    if (!request.platform.isEmpty() && !isKnownPlatform(request.platform))
        throw InputError({},
                         QString("unknown platform '%1'; write it like linux-64 or osx-arm64").arg(request.platform));
    if (feedstock.configs.isEmpty() && request.configs.isEmpty()) {
        const QString platform = request.platform.isEmpty() ? nativePlatform() : request.platform;
        return {{.targetPlatform = platform, .buildPlatform = platform}};
    }
    QList<CiConfig> configs = request.configs.isEmpty() ? feedstock.configs : QList<CiConfig>();
    for (const QString& name : request.configs) {
        if (!configs.contains(feedstock.config(name)))
            configs.append(feedstock.config(name));
    }
    if (!request.platform.isEmpty())
        configs.removeIf([&](const CiConfig& config) { return config.targetPlatform != request.platform; });
    if (configs.isEmpty())
        throw InputError(feedstock.root, "no config builds for " + request.platform);
    return configs;
}

RenderResult joinConfigs(const QList<RenderResult>& parts)
{
    RenderResult result;
    for (const RenderResult& part : parts) {
        result.variants += part.variants;
        addFindings(result.findings, part.findings);
    }
    addLabels(result.variants);
    std::ranges::stable_sort(result.findings, {}, &Finding::severity);
    return result;
}

} // namespace feedbench
