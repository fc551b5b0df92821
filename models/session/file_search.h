#pragma once

#include "models/core/cancellation.h"
#include "models/core/file_set.h"
#include "models/core/finding.h"

#include <QRegularExpression>

namespace feedbench {

/// Relative paths, the recipe's first. It goes level by level and stops at about 20,000, so that a huge source tree
/// cannot crowd out the recipe.
QStringList filesBelow(const QString& root, const Cancellation& cancellation);

struct SearchHit {
    Location location;
    QString line;
};

inline constexpr qsizetype mostSearchHits = 2000;

/// The lines that match in the text files below a folder, as `files` has them.
QList<SearchHit> searchFiles(const QString& root, const FileSet& files, const QRegularExpression& pattern,
                             const Cancellation& cancellation);

} // namespace feedbench
