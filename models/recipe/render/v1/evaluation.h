#pragma once

#include "models/recipe/model/recipe_node.h"
#include "models/recipe/render/v1/recipe_template.h"
#include "models/recipe/render/v1/scope.h"
#include "models/recipe/render/v1/variant_config.h"

namespace feedbench::v1 {

/// Variant keys, each with the first line that makes it count.
using KeyPlaces = QHash<QString, int>;

/// What one part of a recipe gives in one variant. Its pins are still marks, and its build string is as written.
struct Evaluated {
    RecipeNode node;
    KeyPlaces reads;
    KeyPlaces bareNames; ///< Of build and host, whether or not a variant file has them.
    int skipLine = 0;    ///< Of the first `skip` that holds.
    QList<Finding> findings;
};

/// Is told of each value and each condition on the way, for an explanation.
struct Observer {
    /// `tag` counts the tags of the node's text that print.
    std::function<void(const TemplateNode& text, qsizetype tag, const QString& value)> sawValue;
    std::function<void(const TemplateNode& choice, bool holds)> sawCondition;
};

/// Fills in a recipe for one combination of variant values. A fault becomes a finding, and the rest goes on.
/// Throws RecipeFault past a limit, and Cancelled.
class Evaluation {
public:
    /// Evaluates `context`. The arguments must outlive it.
    Evaluation(const RecipeTemplate& recipe, const VariantConfig& config, const VariantValues& values,
               jinja::Runtime& runtime, const Observer* observer = nullptr);

    const Evaluated& context() const { return m_context; }
    Scope& scope() { return m_scope; }
    Evaluated evaluate(const TemplateNode& part);
    /// `scope` is the build string's own.
    QString buildString(const TemplateNode& text, Scope& scope, QList<Finding>& findings) const;

private:
    void defineVariables();
    jinja::Value variable(const TemplateNode& node);
    void add(const TemplateNode& node, RecipeNode& parent);
    void addChoice(const TemplateNode& choice, RecipeNode& list);
    std::optional<QString> textOf(const TemplateNode& node);
    std::optional<QString> fillIn(const TemplateNode& node);
    std::optional<QString> checked(const TemplateNode& node, const QString& text);
    bool skips(const TemplateNode& node);
    void countNamesOf(const TemplateNode& node);
    void observe(const TemplateNode& node, Scope::Time time);
    bool takeNotes(const TemplateNode& node, bool counts);
    Finding findingOf(const TemplateNode& node, const jinja::Error& error, const Scope& scope) const;

    const RecipeTemplate& m_recipe;
    const VariantConfig& m_config;
    const Observer* m_observer;
    Scope m_scope;
    Evaluated m_context;
    Evaluated* m_result = &m_context;
};

} // namespace feedbench::v1
