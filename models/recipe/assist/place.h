#pragma once

#include "models/core/text_edit.h"
#include "models/recipe/assist/language.h"

#include <QStringList>

namespace feedbench::assist {

/// What may stand at a position of a text, which may be half typed.
struct Place {
    enum class Kind {
        None,
        Key,        ///< At the start of a line, or before a colon.
        Item,       ///< After a dash: a value, or the first key of a mapping.
        Value,      ///< The first word after a key's colon, or of an item in brackets.
        Selector,   ///< In `# [...]`.
        Expression, ///< In Jinja, or in a condition of recipe.yaml.
        Statement,  ///< The first word in `{% %}`.
        Filter,     ///< After `|`.
        Member,     ///< After `.`.
        Argument,   ///< In the string that is a call's first argument.
        Comparand,  ///< In a string that a name is compared with.
        Variable,   ///< After a script's `$` or `%`.
        Command,    ///< The first word of a script's command.
        Operand,    ///< Any other word of a script.
    };

    Kind kind = Kind::None;
    TextRange word;       ///< Around the position; empty between words.
    QStringList path;     ///< The keys that lead here. Lists, `then` and `else` leave no trace.
    QStringList siblings; ///< The keys that stand beside a Key.
    QString subject;      ///< The function being called, or the name being compared.
};

Place placeAt(const QString& text, qsizetype position, Language language);

/// The run of letters, digits, underscores and `also` around a position.
TextRange wordAt(const QString& text, qsizetype position, QStringView also = {});

} // namespace feedbench::assist
