#pragma once

#include "models/packages/package.h"

#include <compare>

namespace feedbench {

/// A requirement, such as "numpy >=1.23,<3", "python 3.11.* *_cpython" or "conda-forge::zlib=1.3=h4ab18f5_1".
struct MatchSpec {
    QString name;
    QString version; ///< Without spaces, and "1.3.*" for conda's "name=1.3". Empty for any.
    QString build;   ///< May hold `*`. Empty for any.
    QString channel;
    QMap<QString, QString> otherKeys; ///< The rest of those in brackets, which matches() ignores.

    /// Nothing where the text is no match spec.
    static std::optional<MatchSpec> parse(const QString& text);

    /// What the package does not record is taken to match.
    bool matches(const Package& package) const;
    bool operator==(const MatchSpec&) const = default;
};

/// The package that a requirement names, as it is spelt and without its channel. The rest need not be valid.
QString packageNameOf(QStringView requirement);

/// Whether a version meets a constraint such as ">=1.2,<2|3.*". Nothing where either is malformed.
std::optional<bool> versionMatches(const QString& constraint, const QString& version);

/// The versions that a constraint names, or the version itself.
QStringList boundsOf(const QString& constraint);

/// Orders constraints, or versions, by the first of their bounds that differs.
std::weak_ordering compareBounds(const QString& left, const QString& right);

} // namespace feedbench
