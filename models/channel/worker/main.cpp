// feedbench-solver: answers a ChannelClient on its standard streams, until that closes them or kills it.

#include "models/channel/protocol.h"
#include "models/channel/worker/solver.h"
#include "models/core/cache_folder.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#include <unistd.h>

namespace {

using namespace feedbench;

/// All that lasts from one question to the next.
class Worker {
public:
    Worker(Reach reach, const std::function<void(const ChannelProgress&)>& onProgress)
        : m_http(m_settings.http()),
          m_access{m_http, m_settings.isOffline() ? std::min(reach, Reach::Cache) : reach, onProgress}
    {
    }

    QList<ChannelState> channels() const { return m_subdirs.states(); }

    QByteArray answer(const SolverQuestion& question)
    {
        using enum SolverQuestion::Kind;
        const QStringList& names = question.request.specs;
        if (question.kind == Solve)
            return packed(m_solver.solve(question.request));
        Catalogue catalogue(m_subdirs, question.request.from);
        if (question.kind == Names || (question.kind == Versions && names.isEmpty()))
            return packed(catalogue.listing(question.kind == Versions));
        if (question.kind == Versions) {
            ChannelListing listing;
            for (const QString& name : names) {
                if (const QStringList versions = catalogue.versionsOf(name); !versions.isEmpty())
                    listing.versions.insert(name, versions);
            }
            listing.gap = catalogue.gap();
            return packed(listing);
        }
        const ChannelPackage package = catalogue.newest(names.value(0));
        if (question.kind == Files)
            return packed(PackageFiles{package, catalogue.subdirOf(package).infoOf(package).paths});
        catalogue.subdirOf(package).download(package, question.target);
        return packed(package);
    }

    /// Only once a channel has answered: offline, an old cache is all that there is.
    void pruneOnce()
    {
        const auto answers = [](const ChannelState& state) { return state.problem.isEmpty(); };
        if (m_access.isOnline() && !m_hasPruned && std::ranges::all_of(channels(), answers)) {
            pruneCache(channelCache);
            pruneCache(answerCache);
        }
        m_hasPruned = true;
    }

private:
    CondaSettings m_settings;
    HttpClient m_http;
    Access m_access;
    Subdirs m_subdirs{m_settings, m_access};
    Solver m_solver{m_subdirs};
    bool m_hasPruned = false;
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(FEEDBENCH_VERSION);
    QFile input;
    QFile output;
    // What libmamba prints must not mix with the answers.
    if (!input.open(stdin, QIODevice::ReadOnly | QIODevice::Unbuffered) ||
        !output.open(::dup(STDOUT_FILENO), QIODevice::WriteOnly) || ::dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
        return 2;
    const auto send = [&](const SolverMessage& message) {
        output.write(packed(packed(message)));
        output.flush();
    };
    QDeadlineTimer pause(0);
    const auto report = [&](const ChannelProgress& progress) {
        if (pause.hasExpired()) {
            send({SolverMessage::Kind::Progress, packed(progress)});
            pause.setRemainingTime(100);
        }
    };
    std::optional<Worker> worker;
    QDataStream questions(&input);
    for (QByteArray bytes; (questions >> bytes).status() == QDataStream::Ok;) {
        const auto question = unpacked<SolverQuestion>(bytes);
        SolverMessage message{SolverMessage::Kind::Answer};
        try {
            Worker& ready = worker ? *worker : worker.emplace(question.reach, report);
            message.content = ready.answer(question);
            ready.pruneOnce();
        } catch (const std::exception& error) {
            message = {SolverMessage::Kind::Failure, packed(QString::fromUtf8(error.what()))};
        }
        message.channels = worker ? worker->channels() : QList<ChannelState>();
        send(message);
    }
    return 0;
}
