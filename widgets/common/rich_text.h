#pragma once

#include <QString>

/// Plain text as Qt's rich text, in the current scheme's colours. All input is escaped.
namespace feedbench {

/// Prose, with what stands in backticks set as code.
QString proseHtml(const QString& text);

/// Text in the fixed font, with its spaces kept.
QString codeHtml(const QString& text);

/// A unified diff, with added and removed lines tinted and one heading a hunk.
QString diffHtml(const QString& diff);

} // namespace feedbench
