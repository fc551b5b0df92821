#pragma once

#include <QString>

#include <compare>
#include <optional>

namespace feedbench {

/// Whether a version meets a PEP 440 specifier such as ">=1.2,!=1.3.*". A pre-release counts like any version, as it
/// does once it is installed. Nothing where either is malformed.
std::optional<bool> pythonVersionMatches(const QString& specifier, const QString& version);

/// Nothing where either is no PEP 440 version.
std::optional<std::weak_ordering> comparePythonVersions(const QString& left, const QString& right);

} // namespace feedbench
