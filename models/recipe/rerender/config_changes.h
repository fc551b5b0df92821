#pragma once

#include "models/core/file_set.h"
#include "models/recipe/impact/impact.h"
#include "models/recipe/rerender/losses.h"

namespace feedbench {

/// A variant key that changes in the same way in several configs. A side that lacks it is null.
struct PinChange {
    Difference difference;
    QStringList configs;
};

/// How the files of `.ci_support`, which are a feedstock's CI jobs, differ.
struct ConfigChanges {
    QStringList added;
    QStringList removed;
    QList<Difference> renamed;
    QList<PinChange> pins; ///< By key.
    QList<Loss> losses;    ///< The gravest first.
    int comparedCount = 0; ///< Of the configs on both sides.
};

/// The configs below a feedstock's root, each with all its keys' values as text. Never fails on a broken one.
QList<RenderedVariant> readConfigs(const QString& root, const FileSet& files = {});
/// One of them, from its text.
RenderedVariant readConfig(const QString& name, const QString& text);

ConfigChanges configChanges(const QList<RenderedVariant>& before, const QList<RenderedVariant>& after);

} // namespace feedbench
