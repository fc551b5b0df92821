#include "models/packages/environment.h"

#include <QSet>

namespace feedbench {

void Environment::setChannels(const QStringList& channels)
{
    QStringList names;
    for (const QString& channel : channels) {
        names.append(channelName(channel));
        if (const QString address = channelAddress(channel); !address.isEmpty())
            settings[addressSetting(names.last())] = address;
    }
    names.removeDuplicates();
    settings["channels"] = names.join(", ");
}

QString Environment::knownPlatform() const
{
    if (!platform.isEmpty())
        return platform;
    QSet<QString> subdirs;
    for (const Package& package : packages)
        subdirs.insert(package.details.value(detail::subdir));
    subdirs -= {QString(), "noarch"};
    return subdirs.size() == 1 ? *subdirs.begin() : QString();
}

QString addressSetting(const QString& channel)
{
    return detail::address + " of " + channel;
}

} // namespace feedbench
