#include "models/packages/package_record.h"

#include <QJsonObject>

namespace feedbench {

std::optional<Package> packageFromRecord(const QJsonObject& record)
{
    const QString name = record["name"].toString();
    const QString version = record["version"].toString();
    if (name.isEmpty() || version.isEmpty())
        return std::nullopt;
    QString channel = record["channel"].toString();
    if (channel.isEmpty())
        channel = Package::fromUrl(record["url"].toString()).value_or(Package()).channel;
    return Package::fromFields(name, version, record["build"].toString(record["build_string"].toString()), channel);
}

} // namespace feedbench
