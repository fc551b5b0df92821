#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace feedbench {

/// A line as its tool wrote it: valid UTF-8 without colours, overwritten progress, "\r", CI timestamps,
/// rattler-build's " │ " or a quoted paste's "> ". Its own indentation stays. The result points into `raw` or, where
/// bytes had to change, into `scratch`.
std::string_view cleanLine(std::string_view raw, std::string& scratch);
QString cleanLine(std::string_view raw);

/// The line's CI timestamp, in milliseconds since 1970.
std::optional<qint64> lineTime(std::string_view raw);

/// The length of the terminal escape sequence at the start of `text`, which starts with ESC. At least 1.
size_t escapeLength(std::string_view text);

/// Drops control characters but tabs, and terminal escape sequences. Each sequence is passed to `onEscape`, while
/// `scratch` holds the text before it.
std::string_view withoutControls(std::string_view raw, std::string& scratch,
                                 const std::function<void(std::string_view)>& onEscape = {});

/// What a terminal leaves of a line that carriage returns overwrite: its last part that is not blank.
std::string_view lastFrame(std::string_view raw);

/// The length of the timestamps, quote marks and box edges that a line without colours starts with.
size_t prefixLength(std::string_view line);

} // namespace feedbench
