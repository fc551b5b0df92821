#pragma once

#include "models/core/yaml.h"
#include "models/jinja/runtime.h"

namespace feedbench {

enum class Scalars {
    Text,  ///< As variant files are read.
    Typed, ///< Unquoted numbers, booleans and nulls are those.
};

jinja::Value yamlAsValue(jinja::Runtime& runtime, const Yaml& node, Scalars scalars);

/// As Python's json.dumps with sorted keys, every scalar being text.
QString yamlAsJson(const Yaml& node);

} // namespace feedbench
