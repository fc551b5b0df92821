#pragma once

#include "models/core/finding.h"
#include "models/recipe/model/feedstock.h"

namespace feedbench {

/// A file of `.ci_support` as conda-smithy would write it.
struct PlannedConfig {
    QString name;
    QString targetPlatform;
    QString buildPlatform;
    QMap<QString, QStringList> keys;
    QList<QStringList> zipKeys;
    QMap<QString, QMap<QString, QString>> runAsBuild;
    /// For each value of each key, the line that gave it. One without a file is a default of the tools.
    QMap<QString, QList<Location>> origins;

    /// From a file's text, without platforms and origins. Throws InputError.
    static PlannedConfig read(const QString& name, const QString& text);
    /// The file's text.
    QString yaml() const;
    bool operator==(const PlannedConfig&) const = default;
};

} // namespace feedbench
