#pragma once

#include "models/compare/archive_diff.h"

#include <QRectF>

namespace feedbench {

/// How much a file or folder grew. A folder's path ends in a slash.
struct SizeChange {
    QString path;
    qint64 growth = 0;

    bool isFolder() const { return path.endsWith(u'/'); }
    bool operator==(const SizeChange&) const = default;
};

/// Every file whose size changed. Where folders were compared, each path starts with its package.
QList<SizeChange> fileGrowth(const ArchiveDiff& diff);

/// The files summed up by what stands directly in `folder`, largest change first. A folder with only one changed
/// entry gives way to that entry.
QList<SizeChange> growthIn(const QList<SizeChange>& files, const QString& folder);

/// Tiles `area` with near-square rectangles in proportion to the weights, which are positive and descending.
QList<QRectF> squarify(const QList<double>& weights, QRectF area);

} // namespace feedbench
