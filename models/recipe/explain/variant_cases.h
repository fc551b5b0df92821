#pragma once

#include "models/recipe/render/v1/variant_config.h"

namespace feedbench {

/// What a rendered variant was made from. A config may hold several cases, such as one for each python.
struct VariantCases {
    /// Throws RecipeFault and InputError.
    VariantCases(const RenderRequest& request, const RenderedVariant& variant, RenderCache& cache,
                 const Cancellation& cancellation);

    /// Each key with its values in all cases.
    QMap<QString, QStringList> values() const;

    const RenderedVariant& variant;
    RenderJob job;
    std::shared_ptr<const v1::VariantConfig> typedConfig; ///< Only for a recipe.yaml.
    QList<VariantFile> files;                             ///< Later ones win.
    VariantSpace space;
    QList<VariantValues> cases; ///< Never empty.
};

} // namespace feedbench
