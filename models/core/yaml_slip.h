#pragma once

#include <QString>

#include <optional>

namespace feedbench {

/// What an editor or a paste leaves in YAML, and parsers report as something else.
struct YamlSlip {
    int line = 0;  ///< From 1.
    QString cause; ///< Such as "a tab indents this line, where YAML allows only spaces".
};

/// The first tab or no-break space in an indentation, no-break space after a key or a dash, code fence, conflict
/// marker or item without its dash. Block scalars, which may hold any of them, are passed over.
std::optional<YamlSlip> findYamlSlip(QStringView text);

} // namespace feedbench
