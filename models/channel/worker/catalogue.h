#pragma once

#include "models/channel/worker/subdir.h"

#include <map>

namespace feedbench {

/// Every subdir that the worker has opened. Each is opened, and asked of its server, once.
class Subdirs {
public:
    Subdirs(CondaSettings& settings, const Access& access) : m_settings(settings), m_access(access) {}

    QList<ChannelAddress> resolve(const QString& channel) { return m_settings.resolve(channel); }
    Subdir& open(const ChannelAddress& channel, const QString& subdir);
    QList<ChannelState> states() const;
    Reach reach() const { return m_access.reach; }

private:
    CondaSettings& m_settings;
    const Access& m_access;
    std::map<QString, Subdir> m_open;
};

/// The packages that a list of channels offers for one platform. Under strict priority, a channel is opened only for a
/// name that those before it lack.
class Catalogue {
public:
    struct Offer {
        Subdir* subdir = nullptr;
        int rank = 0; ///< Of its channel; 0 is the first.
    };

    /// `ownChannels` are those that specs such as `bioconda::samtools` name, by package. Throws InputError.
    Catalogue(Subdirs& subdirs, const ChannelSet& set, const QMap<QString, QString>& ownChannels = {});

    const ChannelSet& set() const { return m_set; }
    /// None where a channel that comes first is unknown, since it may hide the others.
    QList<Offer> offersOf(const QString& name);
    /// Oldest first. Throws InputError.
    QStringList versionsOf(const QString& name);
    ChannelListing listing(bool withHeldVersions);
    /// Throws InputError.
    ChannelPackage newest(const QString& name);
    Subdir& subdirOf(const ChannelPackage& package);

    /// Why the channels may have more than was found so far. Empty where all that was needed is known.
    const QString& gap() const { return m_gap; }
    /// The channels that were opened so far, each with a text that changes with its packages.
    QMap<qint32, QByteArray> identities() const { return m_identities; }
    bool stillHas(const QMap<qint32, QByteArray>& identities);

private:
    /// Its platform's subdir and noarch, or none where they are unknown.
    QList<Subdir*> open(qint32 channel);

    Subdirs& m_subdirs;
    ChannelSet m_set;
    QList<ChannelAddress> m_channels; ///< Those of the set, then those of single packages.
    qint32 m_listedCount = 0;
    QMap<QString, QList<qint32>> m_ownChannels;
    QMap<qint32, QList<Subdir*>> m_opened;
    QMap<qint32, QByteArray> m_identities;
    QString m_gap;
};

} // namespace feedbench
