#include "models/channel/channel_index.h"

#include "models/channel/channel_client.h"
#include "models/core/input_error.h"

namespace feedbench {

PackageIndex cachedChannelIndex(const ChannelSet& from, const Cancellation& cancellation)
{
    constexpr qsizetype keptVersions = 12;
    try {
        PackageIndex index = hasChannelCache()
                                 ? ChannelClient(Reach::Remembered, cancellation).versions(from, {}).versions
                                 : PackageIndex();
        for (QStringList& versions : index) {
            std::ranges::reverse(versions);
            versions = versions.mid(0, keptVersions);
        }
        return index;
    } catch (const InputError&) {
        return {}; // A solve says what is wrong with the channels.
    }
}

} // namespace feedbench
