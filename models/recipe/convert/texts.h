#pragma once

#include "models/recipe/convert/draft.h"
#include "models/recipe/model/render_result.h"

namespace feedbench::convert {

/// Where in a recipe a text stands, which decides how some names are spelt.
enum class Place { Elsewhere, BuildString, BuildScript, TestScript, FilePath };

/// Rewrites single texts for recipe.yaml.
class TextConverter {
public:
    /// `top` is the whole of meta.yaml, and `variants` are what it renders to.
    TextConverter(const Draft& top, const QList<RenderedVariant>& variants, const UnrolledRecipe& recipe);

    /// With `PKG_NAME`, `PYTHON` and their kin spelt as that place needs.
    QString placed(const QString& text, Place place) const;
    /// In the strict spelling of rattler-build.
    QString requirement(const Draft& item) const;
    /// What a text gives in the first variant that has it, else as far as the context tells.
    QString sampleOf(const Draft& item) const;

private:
    std::optional<Code> nameAt(const QString& name, Place place) const;

    const QList<RenderedVariant>& m_variants;
    QHash<QString, Code> m_package;
    QHash<QString, QString> m_literals;
};

} // namespace feedbench::convert
