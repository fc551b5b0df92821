#pragma once

#include "models/checks/lint/check.h"

/// Conventions are about the recipe as it is written, with the lines of all platforms at once. So they hold while a
/// variant fails to render.
namespace feedbench::conventions {

using Nodes = QList<const OutlineNode*>;

/// The top level of a recipe, or one output.
struct Part {
    RecipePath path;
    const OutlineNode* node = nullptr;

    bool isTop() const { return path.isEmpty(); }
};

/// The top level first.
QList<Part> partsOf(const LintSubject& subject);
/// Every node at `path`, since selectors may repeat a key. Steps through list items, `then` and `else`.
Nodes nodesAt(const OutlineNode& from, const QStringList& path);
/// The scalars at or below those nodes.
Nodes scalarsAt(const OutlineNode& from, const QStringList& path);
/// The maps that a node stands for: itself, or its items, with those under `then` and `else`.
Nodes mapsOf(const OutlineNode& node);
/// Calls `visit` for each node below `from`.
void forEachNode(const OutlineNode& from, const std::function<void(const OutlineNode&)>& visit);
/// The node at `path`, or the last one on the way there: where to point at something that is missing.
const OutlineNode& nearestTo(const OutlineNode& from, const QStringList& path);

/// Whether an alias, a merge or Jinja supplies the content, so that the outline does not show all of it.
bool isSupplied(const OutlineNode& node);
/// Whether `path` certainly has no value.
bool lacks(const OutlineNode& from, const QStringList& path);
/// As lacks(), from the top, and mindful of what `{% include %}` and macros add.
bool recipeLacks(const LintSubject& subject, const QStringList& path);
/// Whether no selector and no `{% if %}` stands on the node.
bool isUnconditional(const OutlineNode& node);

/// The package that a requirement names; empty where Jinja gives it.
QString packageOf(const OutlineNode& requirement);
/// The first of `requirements` that names `package`, or null.
const OutlineNode* requirementOn(const Nodes& requirements, const QString& package);
/// The `name` of a package or an output, or null.
const OutlineNode* nameOf(const Part& part);

/// The variables that the recipe itself sets, with `{% set %}` or in `context`.
class OwnVariables {
public:
    explicit OwnVariables(const LintSubject& subject);

    /// `text` after Jinja; nothing where it needs more than these variables.
    std::optional<QString> expand(const QString& text) const;
    /// Nothing for null.
    std::optional<QString> valueOf(const OutlineNode* node) const;

private:
    struct Definition {
        QString name;
        QString statement;
    };

    bool m_isMetaYaml;
    QList<Definition> m_definitions;
};

/// Whether this is a conda-forge feedstock, where rules apply that a recipe by itself is spared.
bool isOnCondaForge(const LintSubject& subject);
/// Whether `linter: skip:` in conda-forge.yml lists this name.
bool isSkipped(const LintSubject& subject, const QString& name);

/// `{{ expression }}`, as the recipe's format spells it.
QString jinjaFor(const LintSubject& subject, const QString& expression);
/// A fix that replaces a range of the recipe.
Fix replacing(const LintSubject& subject, const QString& title, TextRange range, const QString& text,
              Fix::Safety safety = Fix::Safety::Review);
/// The fix that `edit` makes on a copy of the recipe, or none where it returns false.
QList<Fix> editing(const LintSubject& subject, const QString& title, const std::function<bool(RecipeEditor&)>& edit,
                   Fix::Safety safety = Fix::Safety::Review);
/// Fixes through RecipeEditor::replaceValue() and remove().
QList<Fix> settingValue(const LintSubject& subject, const OutlineNode& node, const QString& value);
QList<Fix> removing(const LintSubject& subject, const OutlineNode& node);
/// Reports the first key of `parent` that breaks `order`, with a fix that sorts them all. Other keys stay in place.
QList<Fault> misorderedKeys(const LintSubject& subject, const OutlineNode& parent, const QStringList& order);

/// The words of a list that is written with spaces.
QStringList words(const char* list);

} // namespace feedbench::conventions
