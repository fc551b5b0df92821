#pragma once

#include "models/core/file_set.h"
#include "models/packages/platform.h"

namespace feedbench {

enum class RecipeFormat { MetaYaml, RecipeYaml };

/// The variant file that has selectors, beside either format.
inline constexpr QStringView condaBuildConfig = u"conda_build_config.yaml";

/// A file of `.ci_support`: one CI job of the feedstock.
struct CiConfig {
    QString name; ///< The file's stem.
    QString path;
    QString targetPlatform; ///< A subdir, such as "linux-aarch64".
    QString buildPlatform;  ///< Differs from the target where conda-forge.yml cross-compiles.

    bool operator==(const CiConfig&) const = default;
};

/// Where the parts of a feedstock, or of a bare recipe, lie. Paths are absolute and normal.
struct Feedstock {
    QString root; ///< The recipe folder itself for a bare recipe.
    QString recipeFolder;
    QString recipeFile;
    RecipeFormat format = RecipeFormat::MetaYaml;
    QList<CiConfig> configs; ///< By name; empty without `.ci_support`.
    /// ".conda" or ".tar.bz2", as `pkg_format` in conda-forge.yml asks; empty where it does not say.
    QString packageExtension;

    /// `path` is a feedstock, a recipe folder or a recipe file. Throws InputError where it is none of them, or where
    /// its `.ci_support` cannot be listed.
    static Feedstock open(const QString& path, const FileSet& files = {});
    /// Whether open() would find a recipe. Reads only conda-forge.yml.
    static bool isAt(const QString& path, const FileSet& files = {});

    /// The root folder's name.
    QString name() const;
    /// The variant files in the recipe folder that the format knows. The build tool reads only the first.
    QStringList variantFiles(const FileSet& files) const;
    /// That first one, or where to make it.
    QString variantFile(const FileSet& files) const;
    /// Throws an InputError that lists the configs there are.
    const CiConfig& config(const QString& name) const;

    bool operator==(const Feedstock&) const = default;
};

/// Whether conda knows a subdir of this name.
bool isKnownPlatform(const QString& subdir);

} // namespace feedbench
