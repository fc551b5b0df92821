#pragma once

#include "models/checks/lint/lint_subject.h"

#include <functional>

namespace feedbench {

/// "Write `text`", in place of a range of any file.
Fix writing(const LintSubject& subject, const QString& path, TextRange range, const QString& text,
            Fix::Safety safety = Fix::Safety::Review);
/// The same in the recipe.
Fix writing(const LintSubject& subject, TextRange range, const QString& text, Fix::Safety safety = Fix::Safety::Review);
/// A fix that replaces a range of the recipe.
Fix replacing(const LintSubject& subject, const QString& title, TextRange range, const QString& text,
              Fix::Safety safety = Fix::Safety::Review);
/// The fix that `edit` makes on a copy of the recipe, or none where it returns false.
QList<Fix> editing(const LintSubject& subject, const QString& title, const std::function<bool(RecipeEditor&)>& edit,
                   Fix::Safety safety = Fix::Safety::Review);
/// The fix that takes a node out of the recipe; by default its title names the node.
QList<Fix> removing(const LintSubject& subject, const OutlineNode& node, const QString& title = {});
/// The node of `copy` that stands where `node` does in the original: an editor changes only its own nodes.
const OutlineNode& twinOf(const RecipeEditor& copy, const OutlineNode& node);

} // namespace feedbench
