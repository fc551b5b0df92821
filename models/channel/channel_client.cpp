#include "models/channel/channel_client.h"

#include "models/core/cache_folder.h"
#include "models/core/input_error.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>

namespace feedbench {
namespace {

using Kind = SolverQuestion::Kind;

/// A solve cannot be interrupted, and a hard one may never end.
constexpr std::chrono::minutes longestSilence(3);

QString solverPath()
{
    return QCoreApplication::applicationDirPath() + "/feedbench-solver";
}

} // namespace

ChannelClient::ChannelClient(Reach reach, Cancellation cancellation,
                             std::function<void(const ChannelProgress&)> onProgress)
    : m_reach(reach), m_cancellation(std::move(cancellation)), m_onProgress(std::move(onProgress))
{
}

ChannelClient::~ChannelClient()
{
    stop();
}

SolveAnswer ChannelClient::solve(const SolveRequest& request)
{
    const QByteArray key = packed(request);
    if (!m_answers.contains(key)) {
        try {
            m_answers.insert(key, unpacked<SolveAnswer>(ask({.kind = Kind::Solve, .request = request})));
        } catch (const InputError& error) {
            m_answers.insert(key, {.cause = error.message()});
        }
    }
    return m_answers.value(key);
}

ChannelListing ChannelClient::names(const ChannelSet& from)
{
    return unpacked<ChannelListing>(ask({.kind = Kind::Names, .request = {from}}));
}

ChannelListing ChannelClient::versions(const ChannelSet& from, const QStringList& names)
{
    return unpacked<ChannelListing>(ask({.kind = Kind::Versions, .request = {from, names}}));
}

PackageFiles ChannelClient::filesOf(const ChannelSet& from, const QString& name)
{
    return unpacked<PackageFiles>(ask({.kind = Kind::Files, .request = {from, {name}}}));
}

ChannelPackage ChannelClient::download(const ChannelSet& from, const QString& name, const QString& target)
{
    return unpacked<ChannelPackage>(ask({.kind = Kind::Download, .request = {from, {name}}, .target = target}));
}

void ChannelClient::addChannels(const QList<ChannelState>& channels)
{
    for (const ChannelState& state : channels)
        m_channels.insert(state.channel + '/' + state.subdir, state);
}

QByteArray ChannelClient::ask(SolverQuestion question)
{
    m_cancellation.throwIfCancelled();
    if (!m_worker) {
        const QString program = requireSolver();
        m_worker = std::make_unique<QProcess>();
        m_worker->setChildProcessModifier([] {
            ::prctl(PR_SET_PDEATHSIG, SIGKILL);
            ::setpriority(PRIO_PROCESS, 0, 5); // Typing comes first.
        });
        m_worker->start(program, {});
    }
    question.reach = m_reach;
    m_worker->write(packed(packed(question)));
    for (;;) {
        const SolverMessage message = nextMessage();
        addChannels(message.channels);
        if (message.kind == SolverMessage::Kind::Answer)
            return message.content;
        if (message.kind == SolverMessage::Kind::Failure)
            throw InputError({}, unpacked<QString>(message.content));
        if (m_onProgress)
            m_onProgress(unpacked<ChannelProgress>(message.content));
    }
}

SolverMessage ChannelClient::nextMessage()
{
    const QDeadlineTimer deadline(longestSilence);
    QDataStream stream(m_worker.get());
    for (;;) {
        QByteArray bytes;
        stream.startTransaction();
        stream >> bytes;
        if (stream.commitTransaction())
            return unpacked<SolverMessage>(bytes);
        const bool hasEnded = m_worker->state() == QProcess::NotRunning;
        if (hasEnded || deadline.hasExpired() || m_cancellation.isCancelled()) {
            const QString lastWords = QString::fromUtf8(m_worker->readAllStandardError()).trimmed().section(u'\n', -1);
            const QString ending = lastWords.isEmpty() ? m_worker->errorString() : lastWords;
            stop();
            m_cancellation.throwIfCancelled();
            throw InputError({}, hasEnded
                                     ? "the solver ended: " + ending
                                     : QString("the solver found no answer in %1 minutes").arg(longestSilence.count()));
        }
        m_worker->waitForReadyRead(20);
    }
}

void ChannelClient::stop()
{
    if (const std::unique_ptr<QProcess> worker = std::move(m_worker)) {
        worker->kill();
        worker->waitForFinished();
    }
}

QString requireSolver()
{
    if (!QFileInfo(solverPath()).isExecutable())
        throw InputError({},
                         "this Feedbench was built without libmamba, so it cannot read channels. Install libmamba 2.9 "
                         "and nlohmann_json and build it again, or use `./dev` or the conda package");
    return solverPath();
}

bool hasChannelCache()
{
    return QFileInfo(cacheEntryPath(channelCache, {})).dir().exists() && QFileInfo(solverPath()).isExecutable();
}

} // namespace feedbench
