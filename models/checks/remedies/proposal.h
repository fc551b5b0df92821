#pragma once

#include "models/checks/remedies/build_part.h"

#include <functional>

namespace feedbench {

/// A fix in the making, not yet checked against the renderer.
struct Proposal {
    QString title;
    QString detail;
    Fix::Safety safety = Fix::Safety::Review;
    /// The id of the edit, as rules name it. Advice that names the same is left out, since this carries it out.
    QString carriesOut;
    /// By path, against the text as it is.
    QMap<QString, QList<TextEdit>> textEdits;
    /// Run in order, after the text edits. If one fails, the proposal is dropped.
    QList<std::function<bool(RecipeEditor&)>> recipeEdits;
    /// Whether a text edit is in a script that stands in the recipe file.
    bool editsInlineScript = false;
    /// The part's faultCondition(), where a requirement was put under it.
    QString narrowedTo;

    void edit(const shell::Step& step, const TextEdit& edit);
    /// Takes over the edits of a fix that was worked out against the same text.
    void adopt(const QList<FileEdit>& edits);
    /// Adds a package to the part, for only the variants that need it. Where the package is listed, a bound in `spec`
    /// takes the place of the bounds that it contradicts or tightens.
    void require(const BuildPart& build, Section section, const QString& spec);
    /// Takes a package out of a section, where this variant has it.
    void dropRequirement(const BuildPart& build, Section section, const QString& package);
    /// The same, with a condition of the caller's. `item` is YAML.
    void addRequirement(const BuildPart& build, Section section, const QString& item, const QString& condition);
    /// Gives flags to every Bazel build of the scripts, or through a .bazelrc where another program calls Bazel.
    void addBazelFlags(const BuildPart& build, const QStringList& flags);
    /// Adds a statement before the first step that builds.
    void prepare(const BuildPart& build, const QString& statement);

    /// Empty where the proposal cannot be carried out or changes nothing.
    QList<FileEdit> fileEdits(const Feedstock& feedstock, const FileSet& files) const;
};

/// Each name in backticks, joined with "and".
QString codeList(const QStringList& names);

} // namespace feedbench
