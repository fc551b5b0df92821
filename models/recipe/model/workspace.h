#pragma once

#include "models/recipe/model/feedstock.h"

namespace feedbench {

/// A folder of recipes, such as staged-recipes, or one feedstock.
struct Workspace {
    QString folder;
    QStringList recipes; ///< What to give Feedstock::open() for each, by name. Never empty.

    /// Throws InputError as Feedstock::open() does, where there is no recipe at or below `path`.
    static Workspace open(const QString& path, const FileSet& files = {});
    /// Whether `path` is a folder of recipes, and no feedstock.
    static bool isAt(const QString& path, const FileSet& files = {});

    /// From the folder, without a leading `recipes/`.
    QString nameOf(const QString& recipe) const;
    bool operator==(const Workspace&) const = default;
};

/// The variant files outside a recipe's folder that apply to it, each list with the weakest first.
struct SharedVariantFiles {
    /// Below the recipe's own: `pinning`, then those that the layout of its repository implies.
    QStringList below;
    QStringList added; ///< By the user, for a folder that holds the recipe. They lie over all others.
    QString pinning;   ///< conda-forge's, where the recipe needs it.
    /// Why it needs the pinning, such as "`python_min`"; also where none is installed.
    QString pinningNeededFor;
};

SharedVariantFiles sharedVariantFiles(const Feedstock& feedstock, const QString& platform, const FileSet& files);

/// Lays the pinning and the added files, as they are on disk, over a git revision that lacks them. Throws InputError.
FileSet withOutsideVariantFiles(FileSet revision, const Feedstock& feedstock);

/// Where a build's snapshot keeps its copies of them, beside `recipe/`: in `below/N/` and `added/N/`.
inline constexpr QStringView frozenVariantFiles = u".variant-files";
SharedVariantFiles frozenVariantFilesIn(const QString& snapshot, const FileSet& files);

/// Those that the user has added for this very folder. They are kept in the settings.
QStringList addedVariantFiles(const QString& folder);
void setAddedVariantFiles(const QString& folder, const QStringList& paths);

} // namespace feedbench
