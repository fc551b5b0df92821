#include "models/source/upstream/toml.h"

#include "models/core/input_error.h"

#include <QJsonArray>

// Some of toml++'s assertions fail on bad input, such as `[.a`, which it then goes on to report. With NDEBUG it would
// hand them to the optimiser as facts.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

namespace feedbench {
namespace {

QJsonValue jsonOf(const toml::node& node)
{
    if (const toml::table* table = node.as_table()) {
        QJsonObject object;
        for (const auto& [key, value] : *table)
            object.insert(QString::fromStdString(std::string(key.str())), jsonOf(value));
        return object;
    }
    if (const toml::array* items = node.as_array()) {
        QJsonArray array;
        for (const toml::node& item : *items)
            array.append(jsonOf(item));
        return array;
    }
    if (node.is_boolean())
        return node.value_or(false);
    return node.is_string() ? QJsonValue(QString::fromStdString(node.value_or(std::string()))) : node.value_or(0.0);
}

} // namespace

QJsonObject parseToml(const QByteArray& bytes, const QString& name)
{
    try {
        return jsonOf(toml::parse(std::string_view(bytes.constData(), bytes.size()))).toObject();
    } catch (const toml::parse_error& error) {
        throw InputError(name, QString("is no valid TOML: ") + error.what(), error.source().begin.line);
    }
}

QStringList textsOf(const QJsonValue& value)
{
    QStringList texts;
    for (const QJsonValue item : value.isArray() ? value.toArray() : QJsonArray{value}) {
        if (item.isString())
            texts.append(item.toString());
    }
    return texts;
}

} // namespace feedbench
