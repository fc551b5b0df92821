#pragma once

#include "models/core/text_edit.h"

#include <QStringList>

#include <functional>
#include <optional>

namespace feedbench {

/// Whether only blanks stand between the start of the position's line and a `#`, `::` or `rem`.
bool isOnCommentLine(const QString& text, qsizetype position);
/// `text` with the inside of its quoted strings turned into blanks.
QString withoutStrings(QString text);
/// Where `word` first stands in `within` as a whole name.
std::optional<TextRange> findWord(const QString& text, const QString& word, TextRange within);

/// `text`, followed by each of the files that it names, or that a file which it names does.
QString withNamedFiles(QString text, QStringList paths, const std::function<QString(const QString& path)>& read);

} // namespace feedbench
