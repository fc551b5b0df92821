#pragma once

#include "models/recipe/render/v1/schema.h"

namespace feedbench::v1 {

/// A text as rattler-build takes it.
struct CheckedText {
    QString text;        ///< In its normal spelling. Where there is a fault, what was likely meant, or empty.
    QString fault;       ///< The title of a finding; empty where the text is taken.
    bool isMild = false; ///< rattler-build may take it all the same.
};

CheckedText checkText(Content content, const QString& text);

} // namespace feedbench::v1
