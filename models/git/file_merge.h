#pragma once

#include <QByteArray>
#include <QString>

namespace feedbench {

/// The hunks of a unified diff with three lines of context, without the lines that name the file.
QByteArray diffHunks(const QByteArray& before, const QByteArray& after);

struct MergedFile {
    QByteArray bytes; ///< With git's markers around each conflict.
    bool isClean = true;
};

/// Brings the changes from `base` to `theirs` into `ours`. The labels follow the markers.
MergedFile mergeFile(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs,
                     const QString& ourLabel = {}, const QString& theirLabel = {});

bool hasMergeMarkers(const QByteArray& bytes);

/// "Name <address>" as git would sign a commit in this folder; empty where it is not set up.
QString gitAuthor(const QString& folder);

} // namespace feedbench
