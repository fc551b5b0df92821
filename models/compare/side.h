#pragma once

#include "models/packages/environment.h"

namespace feedbench {

inline constexpr qint64 maxPackageListBytes = 50'000'000;

/// Where one side of a comparison comes from: a path, or text that was pasted or piped.
struct SideSource {
    QString name;                ///< The path, or what to call the text.
    std::optional<QString> text; ///< Where given, nothing is read from disk.

    bool isEmpty() const { return name.isEmpty(); }
    bool operator==(const SideSource&) const = default;
};

/// What a source holds, facet by facet. Each kind of source fills the facets that it has, and a comparison covers
/// those that both sides have, which is how different kinds can be mixed.
struct Side {
    QString name;
    std::optional<Environment> environment;
};

/// Tells the kind of source by its content. Throws InputError and Cancelled.
Side readSide(const SideSource& source, const Cancellation& cancellation = {});

/// Whether a path is a prefix, or a file that is mainly a package list. Reads at most 32 kB and never throws.
bool looksLikeEnvironment(const QString& path);

} // namespace feedbench
