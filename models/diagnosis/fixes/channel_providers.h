#pragma once

#include "models/channel/solving.h"
#include "models/core/cancellation.h"
#include "models/core/finding.h"
#include "models/packages/providers.h"
#include "models/recipe/model/feedstock.h"

namespace feedbench {

/// What kind of thing a finding's subjects are, if a package can provide them.
std::optional<Need> needOf(const Finding& finding);

/// Whether a finding misses something that neither the built-in tables nor the channel have named a package for.
bool lacksProvider(const Finding& finding);

/// Looks those up in the channels of the recipe, or else in conda-forge. A confirmed package goes into the finding's
/// facts and its advice. With Reach::Cache, it does nothing where no channel is cached. Throws Cancelled.
QList<Finding> withChannelProviders(QList<Finding> findings, const std::optional<Feedstock>& feedstock,
                                    const FileSet& files, Reach reach, const Cancellation& cancellation = {});

} // namespace feedbench
