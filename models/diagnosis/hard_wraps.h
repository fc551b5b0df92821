#pragma once

#include <string_view>

namespace feedbench {

/// The width at which a terminal or rattler-build broke the lines of a block, or 0: the width that
/// several lines have and hardly any exceeds.
std::size_t wrapWidthOf(std::string_view block);

/// Whether `next` looks like the rest of `line`. Both are raw but for their colours.
bool wrapsInto(std::string_view line, std::string_view next, std::size_t width);

/// rattler-build breaks its closing report between words. Gives the words of `next` that carry on the sentence of
/// `line`, or nothing. Both are raw but for their colours.
std::string_view restOfSentence(std::string_view line, std::string_view next);

/// Whether `line` seems to stop within a word or a path that `next` finishes.
bool splitsWord(std::string_view line, std::string_view next);

/// Whether wrapsInto() or restOfSentence() could join some next line to `line`.
bool mayGoOn(std::string_view line, std::size_t width);

} // namespace feedbench
