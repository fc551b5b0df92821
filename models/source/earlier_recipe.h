#pragma once

#include "models/source/sources.h"

namespace feedbench {

/// Keeps the text that a recipe had before a bump, for earlierSources().
void rememberBeforeBump(const QString& recipeFile, const QString& text);

/// The sources that the recipe had before they last changed: before a bump by Feedbench, else in the last 30 commits.
/// With a `revision`, those of that one. Nothing where none are known. Throws InputError for a bad revision.
std::optional<RecipeSources> earlierSources(const RenderRequest& request, const RecipeSources& current,
                                            const QString& revision = {}, const Cancellation& cancellation = {});

/// The layout of `earlier` that is most like this one of `current`.
const SourceLayout& counterpartOf(const SourceLayout& layout, const RecipeSources& current,
                                  const RecipeSources& earlier);

} // namespace feedbench
