#include "models/core/spelling.h"

#include <numeric>
#include <vector>

namespace feedbench {

qsizetype editDistance(const QString& left, const QString& right, Swaps swaps)
{
    std::vector<qsizetype> row(right.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<qsizetype> above = row;
    for (qsizetype i = 1; i <= left.size(); ++i) {
        const std::vector<qsizetype> twoAbove = std::exchange(above, row);
        row[0] = i;
        for (qsizetype j = 1; j <= right.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (left[i - 1] == right[j - 1] ? 0 : 1)});
            if (swaps == Swaps::CountOnce && i > 1 && j > 1 && left[i - 1] == right[j - 2] &&
                left[i - 2] == right[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

QString closestWord(const QString& word, const QStringList& known)
{
    QString closest;
    qsizetype limit = word.size() < 5 ? 1 : 2;
    for (const QString& candidate : known) {
        if (std::abs(candidate.size() - word.size()) > limit)
            continue;
        if (const qsizetype distance = editDistance(word.toLower(), candidate.toLower(), Swaps::CountOnce);
            distance <= limit) {
            closest = candidate;
            limit = distance - 1;
        }
    }
    return closest;
}

QStringList words(const char* list)
{
    return QString::fromLatin1(list).split(' ');
}

} // namespace feedbench
