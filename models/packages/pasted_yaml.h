#pragma once

#include "models/core/yaml.h"

namespace feedbench {

/// A YAML document that stands among other text.
struct PastedYaml {
    QString text; ///< Without its indentation. The lines before it are blank, so that its own keep their numbers.
    qsizetype first = 0; ///< Its lines, from 0 and half-open.
    qsizetype end = 0;

    /// The document that has a top-level key at `position`.
    static PastedYaml around(const QString& text, qsizetype position);
};

/// Any node on one line, in a spelling that does not depend on the order of its keys.
QString flatText(const Yaml& node);

} // namespace feedbench
