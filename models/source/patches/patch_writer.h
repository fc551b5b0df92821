#pragma once

#include "models/source/patches/patched_source.h"

namespace feedbench {

/// A patch in git's format that turns `before` into `after`, of which it takes the files below `folder`. `head` is its
/// text above the diffs. Throws InputError for a binary file, and where the build tool would apply it otherwise.
QByteArray writePatch(const QByteArray& head, const SourceFiles& before, const SourceFiles& after,
                      const QString& folder, RecipeFormat format);

/// The lines that `git format-patch` puts above the diffs. Without an author, there is no `From:`.
QByteArray patchHead(const QString& title, const QString& author);

/// `patch`, made to turn `before` into `after`. It keeps its description, and the bytes of each file's diff that is
/// still right and needs no fuzz. Throws as writePatch() does.
QByteArray rewritePatch(const SeriesPatch& patch, const SourceFiles& before, const SourceFiles& after,
                        RecipeFormat format);

} // namespace feedbench
