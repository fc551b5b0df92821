#pragma once

#include "models/channel/solving.h"
#include "models/recipe/render/render.h"

namespace feedbench {

/// What the build tool would solve a variant's environments with, on CI or, without a config, on this machine.
struct SolveSetup {
    RecipeFormat format = RecipeFormat::MetaYaml;
    ChannelSet host;
    ChannelSet build;
    QList<ChannelPackage> hostSystem; ///< The virtual packages.
    QList<ChannelPackage> buildSystem;
    QMap<QString, QMap<QString, QString>> runAsBuild; ///< conda-build's `pin_run_as_build`.
};

/// `channels` come before the variant's own. Throws InputError.
SolveSetup solveSetupOf(const RenderRequest& request, const RenderedVariant& variant, const QStringList& channels,
                        RenderCache& cache);

/// `first`, then those of a `channel_sources`, which are by default conda-forge. Throws InputError.
QStringList channelsOf(const QStringList& first, const QString& channelSources);
ChannelSet channelSetOf(const RenderedVariant& variant, const QStringList& first = {});

} // namespace feedbench
