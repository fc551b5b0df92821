#pragma once

#include "models/source/patches/patched_source.h"

namespace feedbench {

/// The copies of source files that the user edits, until they become a patch. They are ordinary files in the data
/// folder, so they are saved and recovered like any other. A copy counts only while its original is the same.
class SourceEdits {
public:
    SourceEdits(const QString& recipeFile, const PatchedSource& source);

    /// Makes the copy if there is none. Throws InputError.
    QString copyOf(const QString& path) const;
    /// By the paths of their originals.
    QMap<QString, QString> copies() const;
    /// Those that differ from their originals, as they are saved. Throws InputError.
    SourceFiles edited() const;

private:
    QString pathFor(const QString& path) const;

    QString m_folder;
    SourceTree m_tree;
};

} // namespace feedbench
