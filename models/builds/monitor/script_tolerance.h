#pragma once

#include "models/shell/script.h"

namespace feedbench {

/// The recipe file and the shell scripts in its folder. Unreadable ones are passed over.
QList<shell::Script> scriptsOfRecipe(const QString& recipeFile);

/// Whether the scripts may go on after one of these programs fails, as in `make || make -j1`.
bool toleratesFailureOf(QStringList programs, const QList<shell::Script>& scripts);

} // namespace feedbench
