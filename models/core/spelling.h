#pragma once

#include <QStringList>

namespace feedbench {

/// What it costs to swap two neighbouring letters.
enum class Swaps { CountOnce, CountTwice };

/// How many letters must be added, dropped or changed.
qsizetype editDistance(const QString& left, const QString& right, Swaps swaps);

/// The one of `known` that `word` is most likely a misspelling of; empty where none is close.
QString closestWord(const QString& word, const QStringList& known);

/// The words of a list that is written with spaces.
QStringList words(const char* list);

} // namespace feedbench
