#pragma once

#include "models/compare/diff_table.h"
#include "models/compare/variables.h"

namespace feedbench {

/// A command that a log shows, with its build's folders named as in a recipe.
struct RanCommand {
    QString name; ///< The program and its subcommand, or for a compiler the source file.
    QString arguments;
    bool isCompiler = false;

    bool operator==(const RanCommand&) const = default;
};

struct RanCommands {
    QList<RanCommand> all;
    bool endsEarly = false; ///< The build did not succeed, so what would have come after is not known.
};

/// The first 2,000 that the build script traced, and as many calls of a compiler. Throws InputError and Cancelled.
QList<RanCommand> commandsInLog(const QString& path, const Cancellation& cancellation = {});

/// As changes of variables that are named after the commands. Compilers' calls that change alike are listed once.
QList<VariableChange> diffCommands(const RanCommands& before, const RanCommands& after);
DiffTable commandsTable(const QList<VariableChange>& changes);

} // namespace feedbench
