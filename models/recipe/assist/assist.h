#pragma once

#include "models/recipe/assist/term.h"

/// What the editor offers at a position. All of it reads files, and so belongs in a background job.
namespace feedbench::assist {

enum class Trigger {
    Typing, ///< Offers little: only what goes on from the letters typed so far.
    Asked,
};

struct Completion {
    TextRange word;    ///< What a term replaces.
    QList<Term> terms; ///< Best first, each name once.
};

Completion complete(const Question& question, Trigger trigger);
/// Whether a name is still offered once `typed` stands before the cursor.
bool fits(const QString& name, const QString& typed, Trigger trigger);

/// A few lines on the word at the position, with code in backticks; empty if nothing is known of it.
QString describe(const Question& question);

/// Where the word at the position is defined, the likeliest place first. A file as a whole has the line 0.
QList<Location> findDefinitions(const Question& question);

} // namespace feedbench::assist
