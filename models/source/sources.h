#pragma once

#include "models/recipe/render/render.h"

#include <QSet>

#include <optional>

namespace feedbench {

struct Checksum {
    QString kind; ///< "sha256", "md5" and so on.
    QString value;
    /// Where the recipe spells the value, be that in a `set`, in `context` or under a selector.
    std::optional<TextRange> place;

    bool operator==(const Checksum&) const = default;
};

/// One entry of `source`, as one variant renders it.
struct Source {
    using Kind = RenderedSource::Kind;

    Kind kind = Kind::Url;
    QStringList locations; ///< Mirrors, in order.
    QString revision;      ///< Of a repository: a tag or a commit.
    QString branch;
    QString fileName;
    bool isUnpacked = false;
    bool hoists = true;
    QString folder;
    QStringList patches;
    QList<Checksum> checksums;
    bool hasContentHash = false; ///< A `content_sha256` or the like, which is taken of the unpacked files.

    const QString& location() const { return locations.first(); }
    bool operator==(const Source&) const = default;
};

/// Without the places of its checksums.
Source sourceOf(const RenderedSource& rendered, RecipeFormat format);

/// Sources that are laid out in one work folder, in order.
struct SourceLayout {
    QList<Source> sources;
    QSet<qsizetype> variants; ///< Those that have it, by their place in RecipeSources.
    QSet<QString> versions;   ///< Of the packages that are built from it.

    qsizetype patchCount() const;
};

struct RecipeSources {
    QList<RenderedVariant> variants;
    QList<SourceLayout> layouts; ///< Each once.
    QStringList notes;           ///< On variants that do not render.

    QSet<QString> locations() const;
};

/// The sources of every variant that is built. Throws InputError where none renders, and Cancelled.
RecipeSources sourcesOf(const RenderRequest& request, const Renderer& renderer, const Cancellation& cancellation = {});

} // namespace feedbench
