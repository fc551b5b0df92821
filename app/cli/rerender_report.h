#pragma once

#include "models/recipe/rerender/rerender_preview.h"

#include <QJsonObject>

namespace feedbench::cli {

/// What `feedbench rerender` prints, of a preview or of conda-smithy's own result.
struct RerenderReport {
    PreviewRequest request;
    QList<PlannedConfig> configs;
    ConfigChanges changes;
    QList<Finding> findings;
    QMap<QString, QString> verdicts; ///< Of the solver, by config.

    QJsonObject json() const;
    QString text(bool withValues) const;
};

} // namespace feedbench::cli
