#pragma once

#include "models/source/source_tree.h"
#include "models/source/sources.h"

namespace feedbench {

// Getting a recipe's sources onto this machine. All throw InputError and Cancelled.

struct FetchProgress {
    QString name;
    bool isReading = false; ///< The download is over, and the file is being hashed and read.
    qint64 received = 0;
    qint64 total = -1;
};
using FetchListener = std::function<void(const FetchProgress&)>;

QMap<QString, QString> digestsOf(const QString& path, const QSet<QString>& kinds,
                                 const Cancellation& cancellation = {});

bool isLocalLocation(const QString& location);
/// Where a `path` or a `file:` URL leads, or where a download is kept. Nothing need be there.
QString copyPathOf(const QString& location, const Feedstock& feedstock);
/// The archive, file or folder that holds a source; empty where it would have to be fetched.
QString copyOnDisk(const Source& source, const Feedstock& feedstock);

/// The files of that copy, as the build tool would unpack them.
SourceTree treeOf(const Source& source, const QString& copy, SourceTree::Reading reading = {},
                  const Cancellation& cancellation = {});

struct FetchedSources {
    SourceTree tree;   ///< Laid out as in the work folder, before any patch.
    QStringList notes; ///< On checksums that differ from the recipe's.
};

/// Fetches what is not on disk. Of a repository, only the one revision is fetched, by the user's git.
FetchedSources fetchSources(const QList<Source>& sources, const Feedstock& feedstock,
                            const FetchListener& onProgress = {}, const Cancellation& cancellation = {});

} // namespace feedbench
