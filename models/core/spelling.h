#pragma once

#include <QStringList>

namespace feedbench {

/// The one of `known` that `word` is most likely a misspelling of; empty where none is close.
QString closestWord(const QString& word, const QStringList& known);

} // namespace feedbench
