#pragma once

#include "models/recipe/render/v1/schema.h"
#include "models/recipe/render/v1/source_text.h"

namespace feedbench::v1 {

/// Reads YAML past the Jinja of meta.yaml, and reports that. Each `{{` that starts a value is hidden behind
/// `hiddenBrace`. Null where the text is no YAML even so. Throws RecipeFault past a limit.
Yaml parsePastSlips(const SourceText& source, QList<Finding>& findings);

inline constexpr char16_t hiddenBrace = 0xE005;

/// A finding for each `{{ }}` of a text that lacks its `$`. `variables` are those of the context.
QList<Finding> findBareTags(const SourceText& source, const Yaml& value, Content content, const QStringList& variables);

/// For a key that `section` does not have. `path` leads to the mapping from the top of the recipe or its output.
Finding unknownKey(const SourceText& source, const YamlEntry& entry, const Section& section, const QString& path);

/// For a name of `value` that has none. `known` are those that have.
Finding undefinedName(const SourceText& source, const Yaml& value, const QString& name, const QStringList& known);

/// Marks a fix that only spells what is meant in the way of recipe.yaml, so that `lint --fix` may make it.
Fix respelling(Fix fix);

} // namespace feedbench::v1
