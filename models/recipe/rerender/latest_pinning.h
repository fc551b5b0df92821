#pragma once

#include "models/channel/channel_client.h"

namespace feedbench {

/// Brings the channel's newest conda-forge-pinning into the cache, unless it is there, and returns its variant file.
/// Throws InputError and Cancelled.
QString fetchLatestPinning(ChannelClient& client);

} // namespace feedbench
