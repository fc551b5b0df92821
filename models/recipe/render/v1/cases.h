#pragma once

#include "models/recipe/render/v1/evaluation.h"

namespace feedbench::v1 {

/// A package or a staging output in one combination of variant values.
struct Part {
    struct UsedValue {
        QString text;
        QString json; ///< As it enters the hash.
    };
    /// What gives the build string.
    struct Naming {
        qint64 number = 0;
        const TemplateNode* string = nullptr; ///< Null for the usual one.
    };

    size_t index = 0; ///< Among the recipe's outputs.
    bool isStaging = false;
    QString name;
    QString version;
    QString noarch;
    QString stage;
    int line = 0;
    int skipLine = 0; ///< 0 where it is built.
    Naming naming;
    /// An output that starts from a stage takes its number from the top level only since rattler-build 0.64, and its
    /// string since 0.71.
    Naming namingInLaterReleases;
    RecipeNode own;   ///< As it stands in `outputs`.
    RecipeNode whole; ///< With what it inherits.
    QMap<QString, UsedValue> used;
    QMap<QString, UsedValue> usedByStage; ///< These count for it too since rattler-build 0.64.
};

/// One combination of the variant values that the recipe may use.
struct Case {
    VariantValues values;
    VariantSpace::Point point;
    std::function<Evaluation&()> evaluation; ///< Made at first use, which most cases never come to.
    RecipeNode top;                          ///< The sections outside `outputs` that were needed.
    /// In the order of the recipe. Cases share a part that cannot tell them apart.
    QList<std::shared_ptr<const Part>> parts;
    QList<Finding> findings;
};

/// The values of a variant that a recipe can see: those whose keys it names, and those that always count.
VariantValues visibleValues(const RecipeTemplate& recipe, const VariantValues& all);

/// Every combination, in rattler-build's order. The arguments must outlive them. Throws RecipeFault past a limit, and
/// Cancelled.
QList<Case> evaluateCases(const RecipeTemplate& recipe, const VariantConfig& config, jinja::Runtime& runtime);

} // namespace feedbench::v1
