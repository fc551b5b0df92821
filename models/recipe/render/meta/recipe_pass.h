#pragma once

#include "models/recipe/render/meta/package_spec.h"
#include "models/recipe/render/meta/recipe_source.h"
#include "models/recipe/render/render_job.h"

namespace feedbench {

/// A meta.yaml taken through selectors, Jinja, selectors again and YAML, for one variant.
struct RecipePass {
    VariantValues variant;
    std::vector<bool> kept; ///< By source line, from 0.
    RenderedText text;      ///< Pins are still marks.
    PackageSpec top;
    QList<PackageSpec> packages;
    QList<Finding> findings; ///< Names without a value.
    std::shared_ptr<const RenderedDocument> document;
    QMap<QString, int> keysRead; ///< By the template, each with its first line.
};

/// What one run of a recipe's template gives.
struct Expansion {
    RenderedText text;
    QList<Finding> findings;
    QSet<QString> packageNamesRead;
    bool readFiles = false;
    QMap<QString, int> keysRead;
};

/// Runs the passes of one config.
class PassRunner {
public:
    PassRunner(const RenderJob& job, const VariantSpace& space, const RecipeSource& source);

    /// Throws RecipeFault.
    RecipePass run(const VariantValues& variant);

private:
    Expansion expand(const RenderedText& selected, const ConditionContext& selectors) const;
    Expansion recallOrExpand(const Selection& selection, const ConditionContext& selectors) const;
    Expansion expandUntilSettled(const Selection& selection, const ConditionContext& selectors);
    RenderedText selectAgain(const RenderedText& expanded, const ConditionContext& selectors) const;
    PackageSpec topLevelOf(const RenderedDocument& document, const ConditionContext& selectors) const;

    const RenderJob& m_job;
    const VariantSpace& m_space;
    const RecipeSource& m_source;
    QList<std::pair<QString, bool>> m_overlays; ///< Files to lay over the recipe, and whether each appends.
    VariantValues m_package; ///< The last variant's PKG_ names, which mostly hold for the next one too.
};

} // namespace feedbench
