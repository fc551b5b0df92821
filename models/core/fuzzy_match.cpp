#include "models/core/fuzzy_match.h"

#include <algorithm>

namespace feedbench {
namespace {

QList<int> findLetters(const QString& path, const QString& query, qsizetype from)
{
    QList<int> letters;
    for (const QChar letter : query) {
        from = path.indexOf(letter, from, Qt::CaseInsensitive);
        if (from < 0)
            return {};
        letters.append(static_cast<int>(from++));
    }
    return letters;
}

qsizetype nameStart(const QString& path)
{
    return path.lastIndexOf(u'/') + 1;
}

/// Lower is better.
auto cost(const FuzzyMatch& match)
{
    const int first = match.letters.value(0);
    const int spread = match.letters.isEmpty() ? 0 : match.letters.last() - first;
    const qsizetype name = nameStart(match.text);
    if (first < name)
        return std::tuple(true, spread, qsizetype{0}, qsizetype{0}, match.text.size());
    return std::tuple(false, spread, first - name, match.text.size() - name, match.text.size());
}

} // namespace

QList<FuzzyMatch> matchPaths(const QStringList& paths, const QString& query)
{
    QList<FuzzyMatch> matches;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const QString& path = paths[index];
        QList<int> letters;
        for (const qsizetype from : {path.lastIndexOf(query, -1, Qt::CaseInsensitive), nameStart(path), qsizetype{0}}) {
            if (from >= 0 && letters.isEmpty())
                letters = findLetters(path, query, from);
        }
        if (letters.size() == query.size())
            matches.append(FuzzyMatch{path, letters, index});
    }
    if (!query.isEmpty())
        std::ranges::stable_sort(matches, {}, cost);
    return matches;
}

} // namespace feedbench
