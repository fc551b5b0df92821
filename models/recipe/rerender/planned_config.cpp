#include "models/recipe/rerender/planned_config.h"

#include "models/jinja/value.h"
#include "models/recipe/model/variant_space.h"

namespace feedbench {

PlannedConfig PlannedConfig::read(const QString& name, const QString& text)
{
    const Yaml root = Yaml::parse(text, name);
    PlannedConfig config{.name = name, .runAsBuild = runAsBuildPins({{name, root}})};
    for (const YamlEntry& entry : root.entries()) {
        if (entry.key != u"zip_keys" && entry.key != u"pin_run_as_build")
            config.keys.insert(entry.key, entry.value.texts());
    }
    for (const Yaml& group : root["zip_keys"].items())
        config.zipKeys.append(group.texts());
    return config;
}

QString PlannedConfig::yaml() const
{
    const auto scalar = [](const QString& text) {
        return text == u"true" || text == u"false" ? text : jinja::toJson(text);
    };
    QString text;
    for (const auto& [key, values] : keys.asKeyValueRange()) {
        text += key + ":\n";
        for (const QString& value : values)
            text += "- " + scalar(value) + '\n';
    }
    text += runAsBuild.isEmpty() ? "" : "pin_run_as_build:\n";
    for (const auto& [package, pin] : runAsBuild.asKeyValueRange()) {
        text += "  " + scalar(package) + ":\n";
        for (const char* bound : {"min_pin", "max_pin"})
            text += pin.contains(bound) ? QString("    %1: %2\n").arg(bound, scalar(pin[bound])) : QString();
    }
    text += zipKeys.isEmpty() ? "" : "zip_keys:\n";
    for (const QStringList& group : zipKeys)
        text += "- - " + group.join("\n  - ") + '\n';
    return text;
}

} // namespace feedbench
