#pragma once

#include <QMap>
#include <QString>

namespace feedbench {

/// Git's ids of contents, by the path from a folder. Empty for a link, and for a file that was not read.
using BlobIds = QMap<QString, QString>;

/// Of the files on disk below `folder`, which need not be in a repository. Those over 5 MB are not read.
BlobIds blobIdsBelow(const QString& folder);

/// Of the files below `folder` in a revision of the repository around `checkedOut`. Throws InputError.
BlobIds blobIdsBelow(const QString& folder, const QString& checkedOut, const QString& revision);

} // namespace feedbench
