#pragma once

#include <QList>
#include <QString>

namespace feedbench {

struct Requirement {
    QString spec; ///< Such as "zlib 1.3.*".
    int line = 0; ///< In the recipe file; 0 where unknown.
    /// A call of `pin_compatible` as its renderer keeps it, for solvedPin(). Until then `spec` is only the name.
    QString pendingPin;
    /// What the build tool reports in place of `spec` before it builds, where that differs. conda-build gives a
    /// `pin_subpackage` in build or host the version of a variant key of the same name, and an exact pin holds a hash
    /// that lacks the keys which CI appends.
    QString provisionalSpec;
    QString exportedBy; ///< After a solve: the package whose run exports brought it. Empty where the recipe wrote it.

    bool needsSolve() const { return !pendingPin.isEmpty(); }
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
