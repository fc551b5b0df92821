#pragma once

#include <QStringList>

namespace feedbench {

struct FuzzyMatch {
    QString text;
    QList<int> letters;  ///< Where the query's letters stand in the text.
    qsizetype index = 0; ///< Among the paths.
};

/// The paths that hold the query's letters in order, best first: runs of letters, and in the file's own name.
QList<FuzzyMatch> matchPaths(const QStringList& paths, const QString& query);

} // namespace feedbench
