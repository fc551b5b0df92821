#pragma once

#include "models/core/text_edit.h"

#include <optional>

namespace feedbench::shell {

struct SyntaxFault {
    enum class Kind {
        Fatal,       ///< bash refuses the script.
        OpenHeredoc, ///< bash only warns, and takes the rest of the script for the document.
        TooDeep,     ///< Nested too deeply to tell.
    };

    Kind kind = Kind::Fatal;
    TextRange range;
    QString cause; ///< With `code` in backticks.
};

/// The first fault that `bash -n` would report. Script::parse() takes any text; this reads by bash's own grammar.
/// `hasExtglob` says whether patterns such as `!(a|b)` are turned on.
std::optional<SyntaxFault> findSyntaxFault(QStringView text, bool hasExtglob);

} // namespace feedbench::shell
