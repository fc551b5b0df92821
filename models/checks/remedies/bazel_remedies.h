#pragma once

#include "models/checks/remedies/proposal.h"
#include "models/shell/bazel_calls.h"

// What cures Bazel's failures in a conda build, and whether a script has it. A proposal without edits is none.
namespace feedbench {

/// Whether the scripts run bazel-toolchain's generator, whose toolchain carries conda's flags and folders, and do
/// not name that toolchain only in a way that the recipe's Bazel ignores.
bool generatesToolchain(const BuildPart& build);

/// The flags called `name` that give the linker a folder to search.
QList<shell::BazelFlag> linkFolderFlags(const shell::Program& program, const QString& name);
/// Whether linker flags hold `-L` with this folder.
bool namesLinkFolder(const QString& flags, const QString& folder);
bool linkerSearches(const shell::Program& program, const QString& name, const QString& folder);
/// `name` is "--linkopt" or "--host_linkopt", and `packages` hold the libraries that are to be found.
Proposal addLinkFolder(const BuildPart& build, const QString& name, const QString& folder, const QStringList& packages);

/// The last `--crosstool_top` wins, and a `--config` may hold one. None for a Bazel that ignores the option.
Proposal repeatToolchain(const BuildPart& build);

/// The compilations that must see an include folder.
struct IncludeReach {
    bool c = false;
    bool cxx = false;
    bool tools = false;
};

struct AbsoluteInclude {
    QList<shell::BazelFlag> flags; ///< Two where the folder has a flag of its own.
    QString folder;                ///< As the script spells it.
    QString path;                  ///< With the variables filled in.
};

QList<AbsoluteInclude> absoluteIncludes(const shell::Program& program);
/// Gives the folders through the environment, to the compilations that the flags served and to `also`.
Proposal replaceIncludes(const BuildPart& build, const QList<AbsoluteInclude>& includes, IncludeReach also = {});
/// Gives `${PREFIX}/include` to the compilations of C++ and to `also`.
Proposal addPrefixIncludes(const BuildPart& build, IncludeReach also);

/// The folders in the `cxx_builtin_include_directories` of a toolchain's text.
QStringList declaredIncludeFolders(const QString& toolchain);
/// Adds a prefix to a toolchain's include folders. Nothing unless the script writes such a list.
std::optional<Proposal> declareIncludeFolder(const BuildPart& build, const QString& variable);

} // namespace feedbench
