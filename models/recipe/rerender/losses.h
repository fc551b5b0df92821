#pragma once

#include "models/core/finding.h"
#include "models/recipe/model/render_result.h"

namespace feedbench {

/// Builds that a feedstock had, and would no longer have.
struct Loss {
    enum class Kind { Everything, Platform, Cpu, Cuda, Value };

    Kind kind = Kind::Value;
    QString subject;       ///< The platform, or the key and its value.
    QStringList platforms; ///< Empty where it is lost on all.
    QStringList configs;   ///< Those that built it.

    /// A sentence, such as "No CPU builds are left."
    QString text() const;
};

/// Between configs as readConfigs() gives them, the gravest first. A pin that only moves on loses nothing.
QList<Loss> lossesOf(const QList<RenderedVariant>& before, const QList<RenderedVariant>& after);

/// A warning for each, at `file`.
QList<Finding> lossFindings(const QList<Loss>& losses, const QString& file);

} // namespace feedbench
