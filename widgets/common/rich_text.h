#pragma once

#include <QString>

/// Plain text as Qt's rich text, in the current scheme's colours. All input is escaped.
namespace feedbench {

inline constexpr QChar wordJoiner(0x2060);

/// Prose, with what stands in backticks set as code.
QString proseHtml(const QString& text);

/// The same, but no line breaks inside a flag or a path that fits on one. For a ProseView only, which takes the marks
/// that do this out of copied text.
QString unbrokenProseHtml(const QString& text);

/// Text in the fixed font, with its spaces kept.
QString codeHtml(const QString& text);

} // namespace feedbench
