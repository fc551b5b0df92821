#include "models/channel/worker/catalogue.h"

#include "models/core/input_error.h"
#include "models/packages/version.h"

#include <QJsonArray>
#include <QJsonObject>

#include <numeric>

namespace feedbench {
namespace {

QStringList oldestFirst(QStringList versions)
{
    versions.removeDuplicates();
    std::multimap<Version, QString> sorted;
    for (const QString& text : std::as_const(versions)) {
        if (const std::optional<Version> version = Version::parse(text))
            sorted.emplace(*version, text);
    }
    versions.clear();
    for (const auto& [version, text] : sorted)
        versions.append(text);
    return versions;
}

} // namespace

Subdir& Subdirs::open(const ChannelAddress& channel, const QString& subdir)
{
    const QString key = channel.name + '\n' + channel.mirrors.first().url.toString() + '\n' + subdir;
    return m_open.try_emplace(key, m_access, channel, subdir).first->second;
}

QList<ChannelState> Subdirs::states() const
{
    QList<ChannelState> all;
    for (const auto& [key, subdir] : m_open)
        all.append(subdir.state());
    return all;
}

Catalogue::Catalogue(Subdirs& subdirs, const ChannelSet& set, const QMap<QString, QString>& ownChannels)
    : m_subdirs(subdirs), m_set(set)
{
    for (const QString& channel : set.channels)
        m_channels += subdirs.resolve(channel);
    m_listedCount = static_cast<qint32>(m_channels.size());
    for (const auto& [name, channel] : ownChannels.asKeyValueRange()) {
        for (const ChannelAddress& address : subdirs.resolve(channel)) {
            m_ownChannels[name].append(static_cast<qint32>(m_channels.size()));
            m_channels.append(address);
        }
    }
}

QList<Subdir*> Catalogue::open(qint32 channel)
{
    if (m_opened.contains(channel))
        return m_opened.value(channel);
    const ChannelAddress& address = m_channels[channel];
    QList<Subdir*>& opened = m_opened[channel];
    for (const QString& name : {QString("noarch"), m_set.subdir}) {
        Subdir& subdir = m_subdirs.open(address, name);
        const IndexFile& index = subdir.index();
        if (!index.problem().isEmpty())
            m_gap = QString("%1/%2 cannot be read: %3").arg(address.name, name, index.problem());
        else if (!index.isKnown())
            m_gap = QString("%1/%2 is not in the cache").arg(address.name, name);
        if (!index.isKnown())
            return opened = {};
        m_identities[channel] += index.identity();
        if (!opened.contains(&subdir))
            opened.prepend(&subdir);
    }
    if (std::ranges::none_of(opened, [](const Subdir* subdir) { return subdir->index().exists(); })) {
        m_gap = QString("there is no channel at %1, or it needs a login").arg(address.name);
        opened.clear();
    }
    return opened;
}

QList<Catalogue::Offer> Catalogue::offersOf(const QString& name)
{
    QList<qint32> channels(m_listedCount);
    std::iota(channels.begin(), channels.end(), 0);
    QList<Offer> offers;
    for (const qint32 channel : name.startsWith(u"__") ? QList<qint32>() : m_ownChannels.value(name, channels)) {
        const QList<Subdir*> subdirs = open(channel);
        for (Subdir* subdir : subdirs) {
            if (subdir->has(name))
                offers.append({subdir, channel});
        }
        if (m_set.priority == u"strict" && (subdirs.isEmpty() || !offers.isEmpty()))
            break;
    }
    return offers;
}

QStringList Catalogue::versionsOf(const QString& name)
{
    QStringList versions;
    for (const Offer& offer : offersOf(name))
        versions += offer.subdir->recordsOf(name).versions;
    return oldestFirst(versions);
}

ChannelListing Catalogue::listing(bool withHeldVersions)
{
    ChannelListing all;
    for (qint32 channel = 0; channel < m_listedCount; ++channel) {
        for (Subdir* subdir : open(channel)) {
            for (const QString& name : subdir->names())
                all.versions[name];
        }
    }
    for (const QString& name : withHeldVersions ? all.versions.keys() : QStringList()) {
        if (std::ranges::all_of(offersOf(name), [&](const Offer& offer) { return offer.subdir->holds(name); }))
            all.versions[name] = versionsOf(name);
    }
    all.gap = m_gap;
    return all;
}

ChannelPackage Catalogue::newest(const QString& name)
{
    const QStringList versions = versionsOf(name);
    const QString version = versions.value(versions.size() - 1);
    ChannelPackage best;
    std::tuple<bool, bool, qint64, qint64> bestRank{false, false, -1, 0};
    for (const Offer& offer : offersOf(name)) {
        const QJsonObject records = offer.subdir->recordsOf(name).byFileName();
        for (auto each = records.begin(); each != records.end(); ++each) {
            const QJsonObject record = each.value().toObject();
            const std::tuple rank(record["track_features"].toString().isEmpty(), each.key().endsWith(".conda"),
                                  record["build_number"].toInteger(), record["timestamp"].toInteger());
            if (record["version"] != version || rank <= bestRank)
                continue;
            const ChannelState state = offer.subdir->state();
            bestRank = rank;
            best = {
                name,         version,    record["build"].toString(),  state.channel,
                state.subdir, each.key(), record["sha256"].toString(), record["depends"].toVariant().toStringList()};
        }
    }
    if (best.name.isEmpty())
        throw InputError({}, m_gap.isEmpty() ? QString("the channels have no package `%1`").arg(name) : m_gap);
    return best;
}

Subdir& Catalogue::subdirOf(const ChannelPackage& package)
{
    for (const Offer& offer : offersOf(package.name)) {
        if (const ChannelState state = offer.subdir->state();
            state.channel == package.channel && state.subdir == package.subdir)
            return *offer.subdir;
    }
    throw InputError(package.fileName, "is no longer on its channel");
}

bool Catalogue::stillHas(const QMap<qint32, QByteArray>& identities)
{
    return std::ranges::all_of(identities.keys(), [&](qint32 channel) {
        return channel < m_channels.size() && !open(channel).isEmpty() &&
               m_identities.value(channel) == identities[channel];
    });
}

} // namespace feedbench
