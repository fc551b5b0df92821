#pragma once

#include "models/channel/channel_client.h"
#include "models/packages/providers.h"

namespace feedbench {

/// A package whose newest build holds the file.
struct Provider {
    ChannelPackage package;
    QString path;
};

struct ProviderSearch {
    QList<Provider> providers; ///< The likeliest first.
    /// What the built-in tables name, unless the channel is known to lack it. It may only depend on a provider.
    QString fromTables;
    QStringList tried; ///< The candidates whose files were read.
    QString gap;       ///< Why some candidates could not be read.

    /// The one to write into a recipe; empty where there is none.
    QString best() const;
    /// What to require, or how far the search got.
    QString summary() const;
};

/// Takes candidates from the tables, the packages that are unpacked on this machine and the channel's names, and
/// confirms each against its own list of files. Throws Cancelled.
ProviderSearch searchProviders(ChannelClient& client, const ChannelSet& from, Need need, const QString& name);

/// Tells by its spelling what a word stands for: `zlib.h`, `-lz`, `libz.so.1`, `zlib.pc`. A bare word is tried as a
/// program, a Python module, a library, and a package of CMake or pkg-config.
ProviderSearch searchProviders(ChannelClient& client, const ChannelSet& from, const QString& word);

} // namespace feedbench
