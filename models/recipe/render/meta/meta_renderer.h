#pragma once

#include "models/recipe/render/render_job.h"

namespace feedbench {

/// Renders a meta.yaml as conda-build does. Throws RecipeFault.
RenderResult renderMetaYaml(const RenderJob& job);

/// The variant file that conda-build lays below all others. With `needsPython`, that is the one that it runs on.
QString condaBuildDefaults(const RenderJob& job, bool needsPython);

/// How one package in one variant depends on the variant's keys, which is what conda-smithy makes CI jobs of.
struct KeysOfBuild {
    QString name;
    bool isNoarch = false;
    VariantValues variant;
    VariantValues fixed; ///< The values that were settled before the outputs were looped over.
    QStringList used;
    QStringList usedWithTopLevel; ///< With the text outside the outputs.
    bool hasOnePython = false;    ///< The top level is noarch, so only the newest python is tried.
};

/// Throws RecipeFault.
QList<KeysOfBuild> keysOfMetaYaml(const RenderJob& job);

} // namespace feedbench
