#pragma once

#include "models/recipe/model/feedstock.h"

namespace feedbench {

/// A file that changes conda-forge's pins for the feedstocks that hold a copy of it.
struct Migration {
    enum class State {
        Applied,
        Finished,  ///< The pinning no longer has it, so a rerender removes the feedstock's copy.
        Unknown,   ///< As Finished, but it is newer than all that the pinning has, which may only be out of date.
        Available, ///< The pinning has it, and the feedstock does not.
    };

    QString name; ///< Without `.yaml`.
    QString path; ///< The file that counts: the pinning's, where the feedstock's copy follows it.
    State state = State::Available;
    QString timestamp;
    QString number;
    QString commitMessage;
    QStringList keys;      ///< That it sets on any platform.
    QStringList languages; ///< Where it is meant only for recipes with one of these compilers.
    int buildNumberStep = 1;
    bool isPaused = false;
    bool isLocal = false; ///< `use_local`: the feedstock's copy counts, whatever the pinning has.

    bool operator==(const Migration&) const = default;
};

/// "applied", "finished", "unknown" or "available".
QString migrationStateName(Migration::State state);

/// The feedstock's, then all others of the pinning whose variant file is `pinningFile`. Without a pinning, all of the
/// feedstock's count as applied. Throws InputError.
QList<Migration> migrationsOf(const Feedstock& feedstock, const FileSet& files, const QString& pinningFile,
                              bool withAvailable = true);

/// The message for a commit that joins these; empty for none.
QString migrationCommitMessage(const QList<Migration>& added);

/// The one of that name, with or without `.yaml`. Throws an InputError that lists the names.
const Migration& migrationNamed(const QList<Migration>& migrations, const QString& name);

} // namespace feedbench
