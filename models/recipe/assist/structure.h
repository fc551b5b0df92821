#pragma once

#include "models/recipe/assist/language.h"
#include "models/recipe/model/render_result.h"
#include "models/shell/script.h"

/// The parts of a file, for its outline and for folding. Lines count from 1.
namespace feedbench::assist {

/// A section or an output of a recipe, or a function or a label of a script.
struct Symbol {
    QStringList path; ///< The names that lead to it, then its own.
    int line = 0;
    int lastLine = 0;
};

/// In the order of the text. `outputs` give the names that Jinja spells.
QList<Symbol> findSymbols(const QString& text, Language language, const QList<RenderedOutput>& outputs = {});

/// Where the name of a function's scope stands.
qsizetype functionStart(const shell::Script& script, const shell::Scope& function);

/// For each line that opens a block, the last line to hide. A closing word such as `fi` stays in view.
using Folds = QMap<int, int>;

Folds findFolds(const QString& text, Language language);

} // namespace feedbench::assist
