#pragma once

#include "models/channel/package_info.h"
#include "models/channel/worker/index_file.h"

namespace feedbench {

/// The records of one package name.
struct NameRecords {
    QByteArrayList tarBz2; ///< Members of a JSON object, one or more in each.
    QByteArrayList conda;
    QStringList needs;
    QStringList versions;

    QJsonObject byFileName() const;
};

/// One subdir of one channel, with sharded or whole repodata. All that fetches or reads throws InputError.
class Subdir {
public:
    Subdir(const Access& access, const ChannelAddress& channel, const QString& name);

    ChannelState state() const;
    const IndexFile& index() const { return m_index; }
    QStringList names() { return m_index.entries().keys(); }
    bool has(const QString& name) { return m_index.entries().contains(name); }

    /// Fetches their shards all at once.
    void prefetch(const QStringList& names);
    /// Whether recordsOf() needs no download.
    bool holds(const QString& name);
    NameRecords recordsOf(const QString& name);

    /// From the shard or run_exports.json, else from the package.
    RunExports runExportsOf(const ChannelPackage& package);
    PackageInfo infoOf(const ChannelPackage& package);
    void download(const ChannelPackage& package, const QString& target);

private:
    QString shardPath(const QString& name);

    const Access& m_access;
    ChannelAddress m_channel;
    QString m_name;
    IndexFile m_index;
    std::optional<IndexFile> m_runExports;
    QHash<QString, RunExports> m_knownExports; ///< By file name.
};

} // namespace feedbench
