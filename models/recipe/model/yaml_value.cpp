#include "models/recipe/model/yaml_value.h"

#include "models/jinja/operators.h"

namespace feedbench {
namespace {

jinja::Value typedScalar(const Yaml& node)
{
    if (node.isNull())
        return {};
    if (const auto flag = node.boolean())
        return *flag;
    if (const auto integer = jinja::toInteger(node.text()))
        return *integer;
    const auto number = node.text().contains('.') ? jinja::toFloat(node.text()) : std::nullopt;
    return number ? jinja::Value(*number) : node.text();
}

} // namespace

jinja::Value yamlAsValue(jinja::Runtime& runtime, const Yaml& node, Scalars scalars)
{
    runtime.spend();
    if (node.isList()) {
        jinja::List* list = runtime.list();
        for (const Yaml& item : node.items())
            list->items.push_back(yamlAsValue(runtime, item, scalars));
        return list;
    }
    if (node.isMap()) {
        jinja::Dict* dict = runtime.dict();
        for (const YamlEntry& entry : node.entries())
            dict->entries.emplace_back(entry.key, yamlAsValue(runtime, entry.value, scalars));
        return dict;
    }
    return scalars == Scalars::Typed && node.style() == Yaml::Style::Plain ? typedScalar(node) : node.text();
}

QString yamlAsJson(const Yaml& node)
{
    jinja::Runtime runtime;
    return jinja::toJson(yamlAsValue(runtime, node, Scalars::Text));
}

} // namespace feedbench
