#pragma once

#include "models/diagnosis/fixes/failed_build.h"

#include <functional>

namespace feedbench {

/// A fix in the making, not yet checked against the renderer.
struct Proposal {
    QString title;
    QString detail;
    Fix::Safety safety = Fix::Safety::Review;
    /// Advice whose title or detail holds this says what the edit does, and is left out.
    QString carriesOut;
    /// By path, against the text as it is.
    QMap<QString, QList<TextEdit>> textEdits;
    /// Run in order, after the text edits. If one fails, the proposal is dropped.
    QList<std::function<bool(RecipeEditor&)>> recipeEdits;

    void edit(const shell::Step& step, const TextEdit& edit);
    /// Adds a package to the failing output, for only the variants that need it.
    void require(const FailedBuild& build, Section section, const QString& package);
    /// The same, with a condition of the caller's. `item` is YAML.
    void addRequirement(const FailedBuild& build, Section section, const QString& item, const QString& condition);
    /// Gives flags to every Bazel build of the scripts, or through a .bazelrc where another program calls Bazel.
    void addBazelFlags(const FailedBuild& build, const QStringList& flags);
    /// Adds a statement before the first step that builds.
    void prepare(const FailedBuild& build, const QString& statement);
};

/// What a look at the recipe gave for one finding.
struct Remedies {
    QList<Proposal> proposals; ///< Best first.
    /// Packages that advice may tell the user to add, with the section that has them already.
    QMap<QString, Section> present;
};

/// Each name in backticks, joined with "and".
QString codeList(const QStringList& names);

/// Adds the prefix to a Bazel toolchain's include folders. Nothing unless the script writes such a list.
std::optional<Proposal> declareIncludeFolder(const FailedBuild& build);

// The families of fixes. Each passes over the findings that are not its own.
void fixBazelLinking(const FailedBuild& build, Remedies& remedies);
void fixBazelIncludes(const FailedBuild& build, Remedies& remedies);
void fixCuda(const FailedBuild& build, Remedies& remedies);
void fixMissingPackage(const FailedBuild& build, Remedies& remedies);
void fixMissingCompiler(const FailedBuild& build, Remedies& remedies);
void fixSearchPaths(const FailedBuild& build, Remedies& remedies);
void fixOverlinking(const FailedBuild& build, Remedies& remedies);
void fixPins(const FailedBuild& build, Remedies& remedies);
void fixCMakePolicy(const FailedBuild& build, Remedies& remedies);
void fixMemory(const FailedBuild& build, Remedies& remedies);
void fixLicenseFile(const FailedBuild& build, Remedies& remedies);
void fixChecksum(const FailedBuild& build, Remedies& remedies);

} // namespace feedbench
