#include "models/compare/archive_sizes.h"

#include "models/compare/archive_report.h"

#include <numeric>

namespace feedbench {
namespace {

QString commonFolder(const QString& one, const QString& other)
{
    const auto end = std::ranges::mismatch(one, other).in1;
    const QString common = one.left(end - one.begin());
    return one == other ? one : common.left(common.lastIndexOf(u'/') + 1);
}

/// The worst aspect ratio in a strip of this total area along a side.
double worstAspect(double largest, double smallest, double total, double side)
{
    const double depthSquared = total * total / (side * side);
    return std::max(largest / depthSquared, depthSquared / smallest);
}

} // namespace

QList<SizeChange> fileGrowth(const ArchiveDiff& diff)
{
    QList<SizeChange> files;
    for (const ArchivePairDiff& pair : diff.pairs) {
        if (!pair.package.before || !pair.package.after)
            files.append(SizeChange{pairName(pair), pair.afterSize - pair.beforeSize});
        const QString owner = diff.ofFolders ? QString(pairName(pair) + '/') : QString();
        for (const ArchiveFileChange& file : pair.files)
            files.append(SizeChange{owner + file.path(), file.growth()});
    }
    files.removeIf([](const SizeChange& file) { return file.growth == 0; });
    return files;
}

QList<SizeChange> growthIn(const QList<SizeChange>& files, const QString& folder)
{
    QMap<QStringView, SizeChange> byName;
    for (const SizeChange& file : files) {
        if (!file.path.startsWith(folder))
            continue;
        const qsizetype slash = file.path.indexOf(u'/', folder.size());
        SizeChange& entry = byName[QStringView(file.path).left(slash < 0 ? file.path.size() : slash + 1)];
        entry.path = entry.path.isEmpty() ? file.path : commonFolder(entry.path, file.path);
        entry.growth += file.growth;
    }
    QList<SizeChange> entries = byName.values();
    std::ranges::stable_sort(entries, std::greater(), [](const SizeChange& entry) { return std::abs(entry.growth); });
    return entries;
}

QList<QRectF> squarify(const QList<double>& weights, QRectF area)
{
    const double scale = area.width() * area.height() / std::accumulate(weights.begin(), weights.end(), 0.0);
    QList<QRectF> tiles;
    while (tiles.size() < weights.size() && !area.isEmpty()) {
        const bool upright = area.width() >= area.height();
        const double side = upright ? area.height() : area.width();
        const double largest = weights[tiles.size()] * scale;
        double total = largest;
        qsizetype end = tiles.size() + 1;
        for (; end < weights.size(); ++end) {
            const double next = weights[end] * scale;
            if (worstAspect(largest, next, total + next, side) >
                worstAspect(largest, weights[end - 1] * scale, total, side))
                break;
            total += next;
        }
        const double depth = total / side;
        for (double along = 0; tiles.size() < end;) {
            const double length = weights[tiles.size()] * scale / depth;
            tiles.append(upright ? QRectF(area.left(), area.top() + along, depth, length)
                                 : QRectF(area.left() + along, area.top(), length, depth));
            along += length;
        }
        area.adjust(upright ? depth : 0, upright ? 0 : depth, 0, 0);
    }
    tiles.resize(weights.size());
    return tiles;
}

} // namespace feedbench
