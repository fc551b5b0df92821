#pragma once

#include "models/shell/script.h"

/// Edits that keep a script's layout. New text is written as it would stand outside quotes, with `${NAME}` for
/// variables.
namespace feedbench::shell {

/// Adds words after a token: each on a line of its own where the token has one. Not for a literal here-document.
TextEdit insertAfter(const Script& script, const Token& token, const QStringList& words);

/// Not for a literal here-document.
TextEdit replaceToken(const Script& script, const Token& token, const QStringList& words);

/// Takes the token's line with it where it has one to itself.
TextEdit removeToken(const Script& script, const Token& token);

/// Adds a statement that runs before the one that `command` is part of.
TextEdit insertBefore(const Script& script, const Command& command, const QString& statement);

/// Removes commands by their index. Where the syntax needs a command to stay, `true` takes its place.
QList<TextEdit> removeCommands(const Script& script, const QList<qsizetype>& indexes);

} // namespace feedbench::shell
