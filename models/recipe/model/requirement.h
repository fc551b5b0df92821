#pragma once

#include <QList>
#include <QString>

namespace feedbench {

struct Requirement {
    QString spec; ///< Such as "zlib 1.3.*".
    int line = 0; ///< In the recipe file; 0 where unknown.
    /// The constraint needs a solve, as that of `pin_compatible` does, so `spec` is only the name.
    bool unresolved = false;
    /// What the build tool reports in place of `spec` before it builds, where that differs. conda-build gives a
    /// `pin_subpackage` in build or host the version of a variant key of the same name, and an exact pin holds a hash
    /// that lacks the keys which CI appends.
    QString provisionalSpec;

    QString name() const;
    bool operator==(const Requirement&) const = default;
};

struct Requirements {
    QList<Requirement> build;
    QList<Requirement> host;
    QList<Requirement> run;
    QList<Requirement> runConstrained;

    bool operator==(const Requirements&) const = default;
};

} // namespace feedbench
