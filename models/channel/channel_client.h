#pragma once

#include "models/channel/protocol.h"
#include "models/core/cancellation.h"

#include <functional>

class QProcess;

namespace feedbench {

/// Asks `feedbench-solver`, which holds libmamba and the channels. It starts with the first question, and is killed on
/// cancellation and with this object. For one thread. Every question blocks, and may throw Cancelled.
class ChannelClient {
public:
    explicit ChannelClient(Reach reach, Cancellation cancellation = {},
                           std::function<void(const ChannelProgress&)> onProgress = {});
    ~ChannelClient();
    Q_DISABLE_COPY_MOVE(ChannelClient)

    Reach reach() const { return m_reach; }
    const Cancellation& cancellation() const { return m_cancellation; }
    const std::function<void(const ChannelProgress&)>& progressListener() const { return m_onProgress; }

    /// Whatever goes wrong gives an unknown state with its cause.
    SolveAnswer solve(const SolveRequest& request);

    /// Every name, without versions. This and the next ones throw InputError.
    ChannelListing names(const ChannelSet& from);
    /// Of `names`; or, for none, of all names, as far as that takes no download for each.
    ChannelListing versions(const ChannelSet& from, const QStringList& names);
    PackageFiles filesOf(const ChannelSet& from, const QString& name);
    /// Writes the newest build of a package to `target`, and checks its checksum.
    ChannelPackage download(const ChannelSet& from, const QString& name, const QString& target);

    /// Those that the answers so far rest on.
    QList<ChannelState> channels() const { return m_channels.values(); }
    void addChannels(const QList<ChannelState>& channels);

private:
    QByteArray ask(SolverQuestion question);
    SolverMessage nextMessage();
    void stop();

    Reach m_reach;
    Cancellation m_cancellation;
    std::function<void(const ChannelProgress&)> m_onProgress;
    std::unique_ptr<QProcess> m_worker;
    QMap<QString, ChannelState> m_channels;
    QHash<QByteArray, SolveAnswer> m_answers;
};

/// Throws an InputError that says what to install, where Feedbench was built without libmamba.
QString requireSolver();

/// Whether there is a solver, and it has ever read a channel. Quick.
bool hasChannelCache();

} // namespace feedbench
