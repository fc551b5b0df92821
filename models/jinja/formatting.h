#pragma once

#include "models/jinja/runtime.h"

namespace feedbench::jinja {

/// Python's `pattern % values`. Throws Error.
QString formatWithPercent(Runtime& runtime, const QString& pattern, const Value& values);

/// Python's `pattern.format(arguments)`. Throws Error.
QString formatWithBraces(Runtime& runtime, const QString& pattern, const Arguments& arguments);

/// Fills `text` up to `width`. `align` is one of < > ^, or = to fill after a sign.
QString pad(const QString& text, qint64 width, QChar align, QChar fill);

} // namespace feedbench::jinja
