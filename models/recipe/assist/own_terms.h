#pragma once

#include "models/recipe/assist/term.h"

/// The names that a feedstock defines itself. One that is defined several times comes several times, with the
/// definition most likely to be in force at the question's position first.
namespace feedbench::assist {

/// From `{% set %}`, `{% for %}`, `{% macro %}` and `context`.
QList<Term> templateVariables(const Question& question);
/// From the chosen config, the recipe's own variant files and conda-forge-pinning.
QList<Term> variantKeys(const Question& question);
QStringList variantValues(const Question& question, const QString& key);
QList<Term> outputs(const Question& question);
/// What the scripts assign, and what the recipe sets for them.
QList<Term> scriptVariables(const Question& question);
QList<Term> scriptFunctions(const Question& question);
/// The files below the recipe folder.
QList<Term> recipeFiles(const Question& question);

} // namespace feedbench::assist
