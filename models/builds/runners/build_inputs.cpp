#include "models/builds/runners/build_inputs.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/core/yaml.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/model/workspace.h"
#include "models/recipe/render/render_cache.h"
#include "models/recipe/render/render_job.h"
#include "models/recipe/solve/solve_setup.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonObject>

namespace feedbench {
namespace {

Yaml readYaml(const QString& path)
{
    return Yaml::parse(TextFile::read(path).text(), path);
}

Yaml configOf(const BuildRequest& request)
{
    return request.config.isEmpty() ? Yaml() : readYaml(request.feedstock.config(request.config).path);
}

/// Those besides the config, the strongest first.
QList<Yaml> variantFilesOf(const Feedstock& feedstock)
{
    const RenderRequest request{feedstock};
    RenderCache cache;
    const Cancellation never;
    const RenderJob job{request, {{}, {}, nativePlatform(), nativePlatform()}, cache, never};
    QList<Yaml> files;
    for (const QString& path : job.variantFilePaths()) {
        try {
            if (path != homeVariantFile())
                files.prepend(path.endsWith("/variants.yaml") ? readYaml(path) : job.readVariantFile(path).root);
        } catch (const InputError&) {
            continue; // The build tool has the last word.
        } catch (const RecipeFault&) {
            continue;
        }
    }
    return files;
}

/// rattler-build tells `false` and `3` from their quoted forms, so the value keeps the type that it has in `values`.
QJsonValue typedValue(const QString& text, const Yaml& values)
{
    const auto quotesIt = [&](const Yaml& item) { return item.text() == text && item.style() != Yaml::Style::Plain; };
    if (quotesIt(values) || std::ranges::any_of(values.items(), quotesIt))
        return text;
    if (text == "true" || text == "false")
        return text == "true";
    if (QString::number(text.toInt()) == text)
        return text.toInt();
    return text;
}

} // namespace

const CiConfig& nativeConfig(const Feedstock& feedstock, const QString& name)
{
    const CiConfig& config = feedstock.config(name);
    if (config.buildPlatform != nativePlatform()) {
        throw InputError(config.path,
                         QString("is built on %1, and this machine is %2").arg(config.buildPlatform, nativePlatform()));
    }
    return config;
}

void checkConfig(const BuildRequest& request)
{
    if (request.config.isEmpty())
        return;
    const CiConfig& config = request.feedstock.config(request.config);
    if (!request.machine.isFar())
        nativeConfig(request.feedstock, request.config);
    else if (!config.buildPlatform.startsWith(u"linux-"))
        throw InputError(config.path,
                         QString("is built on %1, and other machines must run Linux").arg(config.buildPlatform));
}

QStringList nativeConfigs(const Feedstock& feedstock)
{
    QStringList names;
    for (const CiConfig& config : feedstock.configs) {
        if (config.buildPlatform == nativePlatform())
            names.append(config.name);
    }
    if (names.isEmpty())
        throw InputError(feedstock.root, "has no config that is built on " + nativePlatform());
    // A cross-compiled package may go untested, so the machine's own platform comes first.
    std::ranges::stable_partition(
        names, [&](const QString& name) { return feedstock.config(name).targetPlatform == nativePlatform(); });
    return names;
}

QStringList valuesOfKey(const BuildRequest& request, const QString& key)
{
    QStringList values = configOf(request)[key].texts();
    for (const QString& path : sharedVariantFiles(request.feedstock, nativePlatform(), {}).added) {
        if (const QStringList added = readYaml(path)[key].texts(); !added.isEmpty() && !request.config.isEmpty())
            values = added;
    }
    if (values.isEmpty() && request.config.isEmpty() && request.variant.contains(key))
        return {request.variant[key]};
    for (const Yaml& file : values.isEmpty() ? variantFilesOf(request.feedstock) : QList<Yaml>()) {
        if (values.isEmpty())
            values = file[key].texts();
    }
    return values;
}

QStringList buildChannels(const BuildRequest& request)
{
    return channelsOf(request.channels, valuesOfKey(request, "channel_sources").value(0));
}

bool isCrossBuild(const BuildRequest& request)
{
    if (request.config.isEmpty())
        return false;
    const CiConfig& config = request.feedstock.config(request.config);
    return config.targetPlatform != config.buildPlatform && config.targetPlatform != "noarch";
}

QJsonObject variantPins(const BuildRequest& request)
{
    QJsonObject pins;
    if (!request.config.isEmpty() || request.variant.isEmpty())
        return pins;
    // A rendered variant also holds keys that the tool makes up, and which it must not be given back.
    for (const Yaml& file : variantFilesOf(request.feedstock)) {
        for (const YamlEntry& entry : file.entries()) {
            const QString key = request.variant.contains(entry.key) ? entry.key : QString(entry.key).replace('-', '_');
            if (request.variant.contains(key) && !pins.contains(entry.key))
                pins[entry.key] = QJsonArray{typedValue(request.variant[key], entry.value)};
        }
    }
    return pins;
}

QMap<QString, QString> recordedVariant(const BuildRequest& request)
{
    if (!request.variant.isEmpty())
        return request.variant;
    QMap<QString, QString> variant;
    const Yaml config = configOf(request);
    for (const YamlEntry& entry : config.entries()) {
        if (const QStringList values = entry.value.texts(); values.size() == 1)
            variant[entry.key] = values.first();
    }
    return variant;
}

} // namespace feedbench
