#pragma once

#include "widgets/common/theme.h"

namespace feedbench {

/// How a variant's last build or CI job ended. Without text, there was none.
struct VariantOutcome {
    theme::Tone tone = theme::Tone::Muted;
    QString text;

    QIcon icon() const
    {
        if (tone == theme::Tone::Error)
            return theme::icon(Severity::Error);
        return theme::icon(tone == theme::Tone::Good ? "success" : "waiting", tone);
    }
};

} // namespace feedbench
