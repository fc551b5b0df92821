#pragma once

#include "models/core/file_set.h"
#include "models/shell/conditions.h"

#include <memory>

namespace feedbench::shell {

/// A command, and the script that holds it.
struct Step {
    std::shared_ptr<const Script> script;
    qsizetype index = 0;
    bool certain = true; ///< False under a test that cannot be decided, in a loop or in a function.

    const Command& command() const { return script->commands[index]; }
};

/// What a build may run: its scripts, with those that they source or call.
struct Program {
    /// In the order of the text, with a called script's steps after the first call of it. Branches that the known
    /// variables rule out are left out.
    QList<Step> steps;
    /// The known variables, and the last value that the steps give each other one.
    Variables variables;
    /// The bazelrc files of the recipe folder, by the index of the step that names them. Each is read as the
    /// here-document of a `cat`.
    QMultiHash<qsizetype, Step> bazelrcFiles;

    /// Follows only calls of files in `folder`, which is what `$RECIPE_DIR` stands for. Unreadable ones are passed
    /// over.
    static Program read(const QList<Script>& scripts, const QString& folder, const FileSet& files,
                        const Variables& known = {});

    QString expand(const QString& text) const { return shell::expand(text, variables); }
    bool mentions(const QString& text) const;
};

/// The file below `folder`, a normal path, that a script means by `name`; empty if there is none. Scripts reach the
/// folder by many spellings, so the longest end of the name that lies in it is taken.
QString findCalledFile(const QString& name, const QString& folder, const FileSet& files);

} // namespace feedbench::shell
