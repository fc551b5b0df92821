#pragma once

#include "models/compare/omission.h"
#include "models/core/cancellation.h"

#include <QMap>
#include <QStringList>

#include <optional>

class QJsonArray;

namespace feedbench {

/// Environment variables as their source spells them, secrets included. Only a diff of them is fit to show.
struct Variables {
    QMap<QString, QString> shell;  ///< Of a shell or a build script.
    QMap<QString, QString> action; ///< Of a Bazel action, which inherits nothing from the shell.
    /// False where `shell` holds only those that a log happens to print.
    bool isComplete = true;
    QStringList unreadLines; ///< The numbers of those that are no assignment, or belong to a second dump.

    bool isEmpty() const { return shell.isEmpty() && action.isEmpty(); }
};

/// Finds the output of `env`, `set` or `export -p`, a script of exports or Bazel's `exec env -` block, among prompts
/// and prose. Nothing where there is none.
std::optional<Variables> parseVariables(const QString& text);

/// Whether text, which may be only the start of a file, is mainly variables, unlike a log or a package list.
bool isMainlyVariables(const QString& text);

/// What a log's first build exports and activates, and the variables of the first Bazel action that failed. Streams
/// the file. Throws InputError and Cancelled.
Variables variablesInLog(const QString& path, const Cancellation& cancellation = {});

/// A text with a build's folders named as in a recipe, also those that are not padded or that only `values` tell.
QString withNamedFolders(const QString& value, const QMap<QString, QString>& values = {});

/// A variable that differs. Build folders are named as in a recipe, and secrets are redacted.
struct VariableChange {
    enum class Kind { Added, Removed, Changed, Reordered };

    QString name;
    Kind kind = Kind::Changed;
    bool isOfAction = false; ///< Both sides are Bazel actions.
    std::optional<QString> before;
    std::optional<QString> after;
    /// For lists of paths and flags that are on both sides.
    QStringList addedItems;
    QStringList removedItems;
    bool isReordered = false; ///< The items that both sides have stand in another order.
    bool isHidden = false;    ///< Its values are left out.
};

/// Only what differs, by name; the shell's first. What one side does not record is no difference.
QList<VariableChange> diffVariables(const Variables& before, const Variables& after);
/// The same, of two complete sets.
QList<VariableChange> diffVariableValues(const QMap<QString, QString>& before, const QMap<QString, QString>& after);
/// What diffVariables() leaves out.
Omissions uncomparedVariables(const Variables& before, const Variables& after);

/// "added", "removed", "changed" or "reordered", as in JSON.
QString changeName(VariableChange::Kind kind);

/// One line of plain English, such as "adds -O3; drops -O2" or "8 → 9". Long values are cut.
QString describeChange(const VariableChange& change);

/// The `variables` of `feedbench diff --json`.
QJsonArray variablesJson(const QList<VariableChange>& changes);

} // namespace feedbench
