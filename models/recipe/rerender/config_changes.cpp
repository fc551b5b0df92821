#include "models/recipe/rerender/config_changes.h"

#include "models/core/input_error.h"
#include "models/core/yaml.h"
#include "models/recipe/impact/pairing.h"

#include <map>

namespace feedbench {
namespace {

QString flattened(const Yaml& node)
{
    QStringList parts;
    for (const Yaml& item : node.items())
        parts.append(item.isScalar() ? item.text() : '[' + flattened(item) + ']');
    for (const YamlEntry& entry : node.entries())
        parts.append(entry.key + ": " +
                     (entry.value.isScalar() ? entry.value.text() : '{' + flattened(entry.value) + '}'));
    const QString text = node.isScalar() ? node.text() : parts.join(", ");
    return text.isEmpty() ? "''" : text;
}

} // namespace

RenderedVariant readConfig(const QString& name, const QString& text)
{
    RenderedVariant config{.config = name};
    try {
        const Yaml values = Yaml::parse(text, name);
        for (const YamlEntry& entry : values.entries())
            config.values.insert(entry.key, flattened(entry.value));
    } catch (const InputError&) {
        config.values.clear(); // A rerender is the usual cure for a config with merge conflicts.
    }
    config.targetPlatform = config.values.value("target_platform", name.section('_', 0, 1).replace('_', '-'));
    return config;
}

QList<RenderedVariant> readConfigs(const QString& root, const FileSet& files)
{
    const QString folder = root + "/.ci_support/";
    QList<RenderedVariant> configs;
    for (const QString& name : files.fileNames(folder.chopped(1))) {
        try {
            if (name.endsWith(".yaml"))
                configs.append(readConfig(name.chopped(5), files.read(folder + name)));
        } catch (const InputError&) {
            configs.append(readConfig(name.chopped(5), {}));
        }
    }
    return configs;
}

ConfigChanges configChanges(const QList<RenderedVariant>& before, const QList<RenderedVariant>& after)
{
    ConfigChanges changes;
    std::map<std::tuple<QString, QString, QString>, QStringList> pins;
    for (const auto& [old, now] : pairUp(before, after)) {
        // Even under the same name, a job for another CUDA generation, or for none, builds other packages.
        if (!old || !now || (!old->values.isEmpty() && cudaGeneration(old->values) != cudaGeneration(now->values))) {
            if (old)
                changes.removed.append(old->config);
            if (now)
                changes.added.append(now->config);
            continue;
        }
        ++changes.comparedCount;
        if (old->config != now->config)
            changes.renamed.append(Difference{.before = old->config, .after = now->config});
        VariantValues both = old->values;
        both.insert(now->values);
        for (const QString& key : both.keys()) {
            if (old->values.value(key) != now->values.value(key))
                pins[{key, old->values.value(key), now->values.value(key)}].append(now->config);
        }
    }
    for (const auto& [change, configs] : pins)
        changes.pins.append(PinChange{{std::get<0>(change), std::get<1>(change), std::get<2>(change)}, configs});
    changes.losses = lossesOf(before, after);
    return changes;
}

} // namespace feedbench
