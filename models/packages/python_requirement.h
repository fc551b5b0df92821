#pragma once

#include "models/packages/python_version.h"

#include <QHash>
#include <QString>

#include <optional>

namespace feedbench {

struct Package;

/// A line of Requires-Dist, such as `gast (==0.3.3) ; python_version < "3.9"`.
struct PythonRequirement {
    QString name;      ///< Normalised.
    QString specifier; ///< Without spaces, such as ">=1.2,!=1.3.*". Empty for any version.
    QString marker;

    static std::optional<PythonRequirement> parse(const QString& text);

    /// Whether the marker holds with these values of its variables. Nothing where it is malformed or needs another.
    std::optional<bool> appliesTo(const QHash<QString, QString>& variables) const;
};

/// The variables of markers on a subdir such as "linux-64"; those of Python only where its package is given.
QHash<QString, QString> markerVariables(const QString& platform, const Package* python);

} // namespace feedbench
