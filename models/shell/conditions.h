#pragma once

#include "models/shell/script.h"

#include <QHash>

namespace feedbench::shell {

/// The variables whose values are known. A key may also be a whole substitution, such as "$(uname)".
using Variables = QHash<QString, QString>;

/// A token's text with the known variables filled in. The others stay as they are written.
QString expand(const QString& text, const Variables& variables);

/// Whether the commands of a scope run once its parent's do. Nothing where that depends on more than comparisons of
/// known variables, as it does for every loop and function.
std::optional<bool> isEntered(const Scope& scope, const Variables& variables);

} // namespace feedbench::shell
