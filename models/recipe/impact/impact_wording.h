#pragma once

#include "models/recipe/impact/impact.h"

#include <QCoreApplication>

namespace feedbench {

/// An impact in words, the same in the window and on the command line.
class ImpactWording {
    Q_DECLARE_TR_FUNCTIONS(ImpactWording)

public:
    /// The counts, any warnings, and what was not compared.
    static QStringList summary(const Impact& impact);
    static QString title(const Change& change);
    /// Such as "in 2 of 5 variants".
    static QString reach(const Change& change, const Impact& impact);
    /// Requirements start with "-", "+" or "~".
    static QString line(const Change& change, const Difference& difference);
    /// The file names; empty where the place is a whole variant.
    static QString files(const Place& place);

    /// Everything, for a terminal or the clipboard.
    static QString text(const Impact& impact);
    static QString text(const Change& change, const Impact& impact);
};

} // namespace feedbench
