#pragma once

#include <QString>

namespace feedbench {

/// The text with `[REDACTED]` for tokens and passwords, and `~` for home folders.
QString redacted(const QString& text);

} // namespace feedbench
