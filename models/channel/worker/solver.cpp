#include "models/channel/worker/solver.h"

#include "models/channel/protocol.h"
#include "models/core/cache_folder.h"
#include "models/core/input_error.h"
#include "models/packages/match_spec.h"
#include "models/packages/zstd_file.h"

namespace feedbench {

/// An earlier answer for the same specs, with all else that it depends on.
struct KeptAnswer {
    QMap<qint32, QByteArray> channels;
    QSet<QString> reached;
    QByteArray siblings; ///< Those that were reached.
    SolveAnswer answer;

    FEEDBENCH_FIELDS(channels, reached, siblings, answer)
};

namespace {

constexpr qsizetype keptAnswers = 12;

QByteArray reachedSiblings(const SolveRequest& request, const QSet<QString>& reached)
{
    QList<ChannelPackage> siblings = request.siblings;
    siblings.removeIf([&](const ChannelPackage& sibling) { return !reached.contains(sibling.name); });
    return packed(siblings);
}

/// The one fault that shows without a solve.
SolveAnswer missingNames(Catalogue& catalogue, const SolveRequest& request)
{
    SolveAnswer answer{.cause = "it has not been solved yet"};
    for (const QString& spec : request.specs) {
        const QString name = packageNameOf(spec).toLower();
        if (!name.startsWith(u"__") && std::ranges::count(request.siblings, name, &ChannelPackage::name) == 0 &&
            catalogue.offersOf(name).isEmpty())
            answer.obstacles.append({Obstacle::Kind::NoSuchPackage, {spec}, name, {{spec}}});
    }
    answer.state = answer.obstacles.isEmpty() ? SolveState::Unknown : SolveState::Conflict;
    return answer;
}

void addRunExports(SolveAnswer& answer, Catalogue& catalogue, const QStringList& specs)
{
    QSet<QString> named;
    for (const QString& spec : specs)
        named.insert(packageNameOf(spec).toLower());
    try {
        for (ChannelPackage& package : answer.packages) {
            if (!package.channel.isEmpty() && named.contains(package.name))
                package.runExports = catalogue.subdirOf(package).runExportsOf(package);
        }
    } catch (const InputError& error) {
        answer.cause = error.message();
    }
}

} // namespace

SolveAnswer Solver::solve(const SolveRequest& request)
{
    const QMap<QString, QString> ownChannels = ownChannelsOf(request.specs);
    const QByteArray key = packed(request.from, ownChannels);
    Loaded& loaded = m_loaded.try_emplace(key, m_subdirs, request.from, ownChannels).first->second;
    SolveAnswer answer;
    try {
        answer = answerOf(loaded, request);
    } catch (...) {
        m_loaded.erase(key); // It may hold half of what it was loading.
        throw;
    }
    if (const QString& gap = loaded.catalogue.gap(); answer.state != SolveState::Solved && !gap.isEmpty())
        return {.cause = gap};
    if (answer.state == SolveState::Solved && request.wantsRunExports)
        addRunExports(answer, loaded.catalogue, request.specs);
    return answer;
}

SolveAnswer Solver::answerOf(Loaded& loaded, const SolveRequest& request)
{
    QStringList specs = request.specs;
    specs.sort();
    const QString path = cacheEntryPath(answerCache, packed(request.from, specs, request.virtualPackages).toBase64());
    auto kept = unpacked<QList<KeptAnswer>>(unpackedFile(path));
    for (const KeptAnswer& earlier : std::as_const(kept)) {
        if (earlier.siblings == reachedSiblings(request, earlier.reached) &&
            loaded.catalogue.stillHas(earlier.channels))
            return earlier.answer;
    }
    if (m_subdirs.reach() == Reach::Remembered)
        return missingNames(loaded.catalogue, request);
    const QSet<QString> reached = loaded.pool.reach(request);
    const SolveAnswer answer = loaded.pool.solve(request);
    if (loaded.catalogue.gap().isEmpty()) {
        kept.prepend({loaded.catalogue.identities(), reached, reachedSiblings(request, reached), answer});
        writeCacheEntry(path, packed(kept.mid(0, keptAnswers)));
    }
    return answer;
}

} // namespace feedbench
