#pragma once

#include <QString>

namespace feedbench {

/// As conda matches build strings: `*` stands for any text, and all else for itself.
bool globMatches(const QString& pattern, const QString& text);

/// As the shell's `case` does, with `*`, `?` and `[a-z]`. A `*` also takes slashes, and an open `[` is a bracket.
bool shellPatternMatches(const QString& pattern, const QString& text);

} // namespace feedbench
