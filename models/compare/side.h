#pragma once

#include "models/compare/archive_diff.h"
#include "models/compare/commands.h"
#include "models/compare/value_change.h"
#include "models/compare/variables.h"
#include "models/compare/variant_side.h"

namespace feedbench {

inline constexpr qint64 maxPackageListBytes = 50'000'000;

/// Where one side of a comparison comes from: a path, or text that was pasted or piped.
struct SideSource {
    QString name;                ///< [solved:]PATH[#PART][@GIT_REV], run:ID[#PART], or what to call the text.
    std::optional<QString> text; ///< Where given, nothing is read from disk.

    bool isEmpty() const { return name.isEmpty(); }
    bool operator==(const SideSource&) const = default;
};

/// What a source holds, facet by facet. Each kind of source fills the facets that it has, and a comparison covers
/// those that both sides have, which is how different kinds can be mixed.
struct Side {
    QString name;
    std::optional<Environment> environment; ///< Of a build: its host environment, or the one that was asked for.
    PackageLists lists;                     ///< All that a text holds, of which `environment` is the first.
    bool isPart = false;                    ///< Only some of the lists were asked for.
    qint64 invalidLine = 0;                 ///< The first line of a list or dump with bytes that are no text, or 0.
    /// Those of a build: "build", "host" and "test", then "host2" and so on for further outputs.
    QList<std::pair<QString, Environment>> environments;
    std::optional<Variables> variables;
    std::optional<VariantSet> variants;
    std::optional<ArchiveSet> archives;
    std::optional<QList<Finding>> issues;
    RanCommands commands;
    std::optional<RecipeFiles> recipe; ///< As a run built it.
    bool lacksRecipe = false;          ///< A run that kept none.
    QStringList notFrozen;             ///< What a run built from outside its snapshot.
    NamedValues keys;                  ///< Of a run or a single variant.
    NamedValues facts;                 ///< A build's outcome, commit, config, channels and arguments.
};

/// Tells the kind of source by its content. Throws InputError and Cancelled.
Side readSide(const SideSource& source, const Cancellation& cancellation = {});
/// Reads a pipe, or standard input for "-", to its end, and then as a file that is called `name`. Throws InputError.
Side readStreamSide(const QString& path, const QString& name);

/// Whether a path is a prefix, or a file that is mainly a package list. Reads at most 32 kB and never throws.
bool looksLikeEnvironment(const QString& path);
/// Whether a path is of use only as a side: an environment, variables, built packages, `run:ID` or a variant. Quick,
/// and never throws.
bool looksLikeSide(const QString& path);

} // namespace feedbench
