#pragma once

#include "models/source/patches/patched_source.h"

namespace feedbench {

/// The copies of source files that the user edits, until they become a patch. They are ordinary files in the data
/// folder, so they are saved and recovered like any other. Each is kept with its original, so it outlasts a change of
/// the source.
class SourceEdits {
public:
    SourceEdits(const QString& recipeFile, const PatchedSource& source);

    /// Makes the copy if there is none. Throws InputError.
    QString copyOf(const QString& path) const;
    /// By the paths of their originals.
    QMap<QString, QString> copies() const;
    /// The files of the source with the saved edits merged in. Throws InputError, also where they do not merge.
    SourceFiles edited() const;

private:
    QString originalOf(const QString& path) const { return m_folder + "/original/" + path; }

    QString m_folder;
    SourceTree m_tree;
};

} // namespace feedbench
