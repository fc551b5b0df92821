#pragma once

#include "models/core/text_edit.h"

#include <optional>

namespace feedbench {

/// Whether only blanks stand between the start of the position's line and a `#`, `::` or `rem`.
bool isOnCommentLine(const QString& text, qsizetype position);
/// `text` with the inside of its quoted strings turned into blanks.
QString withoutStrings(QString text);
/// Where `word` first stands in `within` as a whole name.
std::optional<TextRange> findWord(const QString& text, const QString& word, TextRange within);

} // namespace feedbench
