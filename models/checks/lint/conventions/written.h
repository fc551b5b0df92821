#pragma once

#include "models/checks/lint/check.h"
#include "models/checks/lint/fixes.h"
#include "models/core/spelling.h"
#include "models/recipe/written/outline_queries.h"

/// Conventions are about the recipe as it is written, with the lines of all platforms at once. So they hold while a
/// variant fails to render.
namespace feedbench::conventions {

/// The top level of a recipe, or one output.
struct Part {
    RecipePath path;
    const OutlineNode* node = nullptr;

    bool isTop() const { return path.isEmpty(); }
};

/// The top level first.
QList<Part> partsOf(const LintSubject& subject);

/// Whether an alias, a merge or Jinja supplies the content, so that the outline does not show all of it.
bool isSupplied(const OutlineNode& node);
/// Whether `path` certainly has no value.
bool lacks(const OutlineNode& from, const QStringList& path);
/// As lacks(), from the top, and mindful of what `{% include %}` and macros add.
bool recipeLacks(const LintSubject& subject, const QStringList& path);
/// Whether no selector and no `{% if %}` stands on the node.
bool isUnconditional(const OutlineNode& node);

/// The first of `requirements` that names `package`, or null.
const OutlineNode* requirementOn(const Nodes& requirements, const QString& package);
/// The `name` of a package or an output, or null.
const OutlineNode* nameOf(const Part& part);

/// Whether this is a conda-forge feedstock, where rules apply that a recipe by itself is spared.
bool isOnCondaForge(const LintSubject& subject);
/// Whether `linter: skip:` in conda-forge.yml lists this name; the check is then named as not made.
bool isSkipped(const LintSubject& subject, const QString& name);

/// `{{ expression }}`, as the recipe's format spells it.
QString jinjaFor(const LintSubject& subject, const QString& expression);
/// A fix through RecipeEditor::replaceValue().
QList<Fix> settingValue(const LintSubject& subject, const OutlineNode& node, const QString& value);
/// Reports the first key of `parent` that breaks `order`, with a fix that sorts them all. Other keys stay in place.
QList<Fault> misorderedKeys(const LintSubject& subject, const OutlineNode& parent, const QStringList& order);

} // namespace feedbench::conventions
