#pragma once

#include "models/channel/solving.h"

#include <QCoreApplication>

namespace feedbench {

/// The state of channels in words, the same in the window and on the command line.
class ChannelWording {
    Q_DECLARE_TR_FUNCTIONS(ChannelWording)

public:
    static QString progress(const ChannelProgress& progress);
    /// How old the oldest is, and which could not be reached. Empty for none.
    static QString age(const QList<ChannelState>& channels);
};

} // namespace feedbench
