#pragma once

#include <QHash>
#include <QString>

namespace feedbench {

/// The index of sharded repodata (CEP 16), which has one file of records for each package name.
struct ShardIndex {
    QHash<QString, QByteArray> checksums; ///< By package name.
    QString baseUrl;
    QString shardsUrl;
};

/// Both throw an InputError that names `name`.
ShardIndex readShardIndex(const QString& path, const QString& name);
/// A downloaded shard as the text of a repodata.json.
QByteArray shardAsJson(const QString& path, const QString& name);

} // namespace feedbench
