#pragma once

#include <QJsonObject>

namespace feedbench {

/// A TOML file as JSON, without its dates. Throws an InputError at `name`.
QJsonObject parseToml(const QByteArray& bytes, const QString& name);

/// A string, or those of an array.
QStringList textsOf(const QJsonValue& value);

} // namespace feedbench
