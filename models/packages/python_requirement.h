#pragma once

#include <QHash>
#include <QString>

#include <optional>

namespace feedbench {

/// A line of Requires-Dist, such as `gast (==0.3.3) ; python_version < "3.9"`.
struct PythonRequirement {
    QString name;      ///< Normalised.
    QString specifier; ///< Without spaces, such as ">=1.2,!=1.3.*". Empty for any version.
    QString marker;

    static std::optional<PythonRequirement> parse(const QString& text);

    /// Whether the marker holds with these values of its variables. Nothing where it is malformed or needs another.
    std::optional<bool> appliesTo(const QHash<QString, QString>& variables) const;
};

/// Whether a version meets a PEP 440 specifier. Nothing where either is malformed.
std::optional<bool> pythonVersionMatches(const QString& specifier, const QString& version);

} // namespace feedbench
