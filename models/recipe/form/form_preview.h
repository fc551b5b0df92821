#pragma once

#include "models/recipe/form/recipe_form.h"
#include "models/recipe/render/render.h"

/// What the form's values and conditions come to in the variants.
namespace feedbench {

struct Trace;

struct FieldPreview {
    QString rendered; ///< Empty where the value has no Jinja, or its result is not known.
    bool isLeftOut = false;
};

/// By the fields' ids. `trace` is one variant's, of the text that the groups were read from.
QHash<QString, FieldPreview> previewFields(const QList<FormGroup>& groups, const Trace& trace);

/// The outputs' names and requirements, read from the text. A cycle among them keeps the renderers from giving any.
QList<RenderedOutput> writtenOutputs(const RecipeForm& form, const Trace& trace);

/// A config may hold several cases, such as one for each python, and a condition may hold in only some.
enum class Verdict { No, Partly, Yes, Unknown };

/// One verdict for each of `variants`, which are a result of `request`. May throw Cancelled and InputError.
QList<Verdict> judgeCondition(const QString& condition, const RenderRequest& request,
                              const QList<RenderedVariant>& variants, const Cancellation& cancellation = {});

/// Conditions to offer: the recipe's own, the common ones, and tests of the keys that tell its variants apart.
QStringList conditionChoices(const RecipeForm& form, const QList<RenderedVariant>& variants);

} // namespace feedbench
