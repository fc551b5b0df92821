#pragma once

#include "models/core/deferred.h"
#include "models/core/finding.h"
#include "models/recipe/model/part_contents.h"

namespace feedbench {

/// One value for each variant key.
using VariantValues = QMap<QString, QString>;

/// One package that a build would make, or a stage: a build that makes none, and so has no file name.
struct RenderedOutput {
    QString name;
    QString version;
    QString subdir;
    QString buildString;          ///< What the build tool gives without a solve.
    QString predictedBuildString; ///< What will be published; the one to show.
    VariantValues variant;        ///< The keys that this output uses.
    QStringList hashedKeys;       ///< Those that enter the hash.
    Requirements requirements;
    QString script; ///< The build script's path, where it is a file of the recipe.
    int line = 0;   ///< Where the output starts in the recipe file; 0 where unknown.
    QString extension = QStringLiteral(".conda");
    /// Why the published name may differ from fileName(), in sentences like a finding's. Empty where it is known.
    QStringList nameDoubts;
    QString stage; ///< The name of the stage whose files it starts from, if any.
    Deferred<PartContents> contents;

    QString fileName() const { return name + '-' + version + '-' + predictedBuildString + extension; }
    bool operator==(const RenderedOutput&) const = default;
};

/// A recipe after selectors and Jinja.
struct RenderedText {
    QString text;
    QList<int> sourceLines; ///< For each line of `text`, its line in the recipe file, or 0.

    /// Lines count from 1; 0 means unknown.
    int sourceLine(int renderedLine) const { return sourceLines.value(renderedLine - 1); }
    /// The first rendered line that comes from `sourceLine`, else from the nearest source line before it.
    int renderedLine(int sourceLine) const;
    bool operator==(const RenderedText&) const = default;
};

/// One thing to build: a config of `.ci_support` or, without any, one variant of the recipe's own expansion.
struct RenderedVariant {
    QString config; ///< The config's name; empty without `.ci_support`.
    QString label;  ///< Short and unique in its result, such as "linux-64, python 3.12".
    QString targetPlatform;
    QString buildPlatform;
    /// Without a config: what to pass as `--variants` to build only this one. Empty where there is no other.
    VariantValues selection;
    /// Every key, used or not. Where a config gives a key several values, those that `rendered` shows.
    VariantValues values;
    QList<RenderedOutput> outputs; ///< In build order. One name comes several times if a config has several pythons.
    bool skipped = false;
    int skipLine = 0;    ///< The line of the `skip` that applies; 0 where unknown.
    bool failed = false; ///< An error among the result's findings kept it from rendering.
    RenderedText rendered;
    Deferred<RecipeNode> tree; ///< The values of `rendered`.
    QString recipeName;        ///< That of the top level, which need not be a package's.
    /// The top level of a meta.yaml with outputs, and the staging outputs of a recipe.yaml.
    QList<RenderedOutput> stages;
    QMap<QString, int> skippedOutputs; ///< Those that are skipped in some case, each with the line of its `skip`.

    /// The config's name, else the label.
    const QString& name() const { return config.isEmpty() ? label : config; }
    QList<RenderedOutput> stagesAndOutputs() const { return stages + outputs; }
    bool operator==(const RenderedVariant&) const = default;
};

/// A variant's label for the window, where "cuda None" reads "CPU".
inline QString shownLabel(QString label)
{
    return label.replace(QLatin1String(", cuda None"), QLatin1String(", CPU"));
}

struct RenderResult {
    QList<RenderedVariant> variants;
    QList<Finding> findings; ///< Each once, however many variants share it.

    bool operator==(const RenderResult&) const = default;
};

} // namespace feedbench
