#pragma once

#include "models/recipe/form/recipe_form.h"

/// What each command of the form makes of the text. Fields and groups must be those of `form`.
namespace feedbench {

struct FormEdit {
    QString text;    ///< The whole recipe; as it was, where the edit is refused.
    QString refusal; ///< Why, in a sentence for the user.

    bool isRefused() const { return !refusal.isEmpty(); }
};

/// Creates a key that is not there. To empty one that is, remove it.
FormEdit withValue(const RecipeForm& form, const FormField& field, const QString& typed);
FormEdit withCondition(const RecipeForm& form, const FormField& field, const QString& typed);
/// Adds what `group.adds` names at the end of its list.
FormEdit withAddition(const RecipeForm& form, const FormGroup& group, const QString& typed,
                      const QString& condition = {});
FormEdit withoutField(const RecipeForm& form, const FormField& field);
/// `step` is -1 for up and 1 for down.
FormEdit withFieldMoved(const RecipeForm& form, const FormField& field, int step);

} // namespace feedbench
