#pragma once

#include "models/jinja/evaluator.h"
#include "models/recipe/model/feedstock.h"
#include "models/recipe/model/render_result.h"

namespace feedbench {

/// Decides conditions: the selectors of meta.yaml, which are Python, and the `if` and `skip` of recipe.yaml.
struct ConditionContext {
    QString buildPlatform;
    VariantValues variant; ///< Its `target_platform` sets the platform flags; without one, the build platform does.
    RecipeFormat dialect = RecipeFormat::MetaYaml;
    QMap<QString, QString> environment; ///< What `os.environ` holds; never that of this process.

    QString targetPlatform() const { return variant.value(QStringLiteral("target_platform"), buildPlatform); }
    jinja::Engine engine() const;
    /// For meta.yaml, a platform flag, `py`, `np`, `os`, `environ` or a variant key. For recipe.yaml, a platform, its
    /// flags, `match` or `is_linux` and its kin. Its variant keys have types, which only their files tell.
    std::optional<jinja::Value> value(jinja::Runtime& runtime, const QString& name) const;
    /// A selector takes an unknown name as false. Throws jinja::Error.
    bool holds(const jinja::Expression& condition, jinja::Runtime& runtime) const;
    /// Nothing where the text cannot be parsed or evaluated.
    std::optional<bool> decide(const QString& condition) const;
};

/// Throws jinja::Error.
jinja::Expression parseCondition(QStringView source, RecipeFormat dialect);

/// "3.12.* *_cpython" gives "3.12".
QString majorMinor(const QString& version);

} // namespace feedbench
