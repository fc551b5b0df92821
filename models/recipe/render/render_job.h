#pragma once

#include "models/recipe/model/variant_space.h"
#include "models/recipe/render/render.h"

namespace feedbench {

/// The rendering of one config, or of a recipe that has none.
struct RenderJob {
    const RenderRequest& request;
    CiConfig config; ///< Without a name and a path where the feedstock has no configs.
    RenderCache& cache;
    const Cancellation& cancellation;

    const QString& recipeFile() const { return request.feedstock.recipeFile; }
    QString inRecipeFolder(const QString& name) const;

    /// An entry of the result that says no more than which config it is.
    RenderedVariant emptyVariant() const;

    /// The request's base files, the shared files below the recipe's own, that one, the config, the files that the user
    /// added, then the request's. For a meta.yaml with nothing below and no config, homeVariantFile() comes first.
    QStringList variantFilePaths() const;
    /// Throws RecipeFault, and InputError where the file cannot be read.
    VariantFile readVariantFile(const QString& path, const VariantValues& environment = {}) const;

    /// A file that a template asks for, by a path from the recipe folder. Throws InputError where it is missing or
    /// lies outside the feedstock.
    QString readFeedstockFile(const QString& name) const;
};

/// The user's own variant file, which conda-build lays under every recipe's. It need not exist.
QString homeVariantFile();

} // namespace feedbench
