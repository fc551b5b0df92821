#pragma once

#include "models/channel/solving.h"
#include "models/packages/package_index.h"

namespace feedbench {

/// The names and newest versions that the cache has of the channels. Empty where nothing is cached.
/// Uses no network. Throws Cancelled.
PackageIndex cachedChannelIndex(const ChannelSet& from, const Cancellation& cancellation = {});

} // namespace feedbench
