#include "models/channel/worker/pool.h"

#include "models/channel/worker/obstacle.h"
#include "models/core/input_error.h"
#include "models/packages/match_spec.h"

#include <QDeadlineTimer>
#include <QTemporaryFile>

#include <mamba/fs/filesystem.hpp>
#include <mamba/solver/libsolv/database.hpp>
#include <mamba/solver/libsolv/solver.hpp>

namespace feedbench {
namespace {

namespace libsolv = mamba::solver::libsolv;
using Record = mamba::specs::PackageInfo;

constexpr int mostObstacles = 5;

template <typename Value>
Value orThrow(tl::expected<Value, mamba::mamba_error> outcome)
{
    if (!outcome)
        throw InputError({}, QString("libmamba says: ") + outcome.error().what());
    return std::move(*outcome);
}

QStringList textsOf(const std::vector<std::string>& texts)
{
    QStringList list;
    for (const std::string& text : texts)
        list.append(QString::fromStdString(text));
    return list;
}

std::vector<Record> recordsOf(const QList<ChannelPackage>& packages)
{
    std::vector<Record> records;
    for (const ChannelPackage& package : packages) {
        Record& record = records.emplace_back(package.name.toStdString(), package.version.toStdString(),
                                              package.build.toStdString(), 0);
        for (const QString& spec : package.depends)
            record.dependencies.push_back(mambaSpec(spec).conda_build_form());
        for (const QString& spec : package.constrains)
            record.constrains.push_back(mambaSpec(spec).conda_build_form());
    }
    return records;
}

/// The database with one request's virtual packages and siblings in it.
class Trial {
public:
    Trial(libsolv::Database& database, const SolveRequest& request)
        : m_database(database), m_isStrict(request.from.priority == u"strict"),
          m_siblings(database.add_repo_from_packages(recordsOf(request.siblings))),
          m_system(database.add_repo_from_packages(std::vector<Record>()))
    {
        database.set_repo_priority(m_siblings, {request.from.priority == u"disabled" ? 0 : 1, 2});
        database.add_virtual_packages(m_system, recordsOf(request.virtualPackages));
        database.internalize_repo(m_system);
        database.set_installed_repo(m_system);
    }

    ~Trial()
    {
        m_database.clear_virtual_package_lock_jobs();
        m_database.remove_repo(m_system);
        m_database.remove_repo(m_siblings);
    }

    Q_DISABLE_COPY_MOVE(Trial)

    libsolv::Solver::Outcome solve(const QStringList& specs)
    {
        mamba::solver::Request request;
        request.flags.strict_repo_priority = m_isStrict;
        for (const QString& spec : specs)
            request.jobs.emplace_back(mamba::solver::Request::Install{mambaSpec(spec)});
        return orThrow(libsolv::Solver().solve(m_database, std::move(request)));
    }

    /// Nothing where they solve.
    std::optional<mamba::solver::ProblemsGraph> problemsOf(const QStringList& specs)
    {
        const libsolv::Solver::Outcome outcome = solve(specs);
        const auto* unsolvable = std::get_if<libsolv::UnSolvable>(&outcome);
        return unsolvable ? std::optional(unsolvable->problems_graph(m_database)) : std::nullopt;
    }

    bool solves(const QStringList& specs) { return std::holds_alternative<mamba::solver::Solution>(solve(specs)); }

    /// A hard conflict takes seconds for each solve, and the verdict matters more than the best explanation.
    bool hasTime() const { return !m_deadline.hasExpired(); }

    /// Drops every spec without which the rest still conflict, the early ones first, and many at once where it can.
    QStringList smallestConflict(QStringList specs)
    {
        for (qsizetype step = std::max<qsizetype>(specs.size() / 2, 1); step > 0; step /= 2) {
            for (qsizetype start = 0; start < specs.size() && specs.size() > 1 && hasTime();) {
                const QStringList rest = specs.first(start) + specs.mid(start + step);
                if (rest.isEmpty() || solves(rest))
                    start += step;
                else
                    specs = rest;
            }
        }
        return specs;
    }

private:
    libsolv::Database& m_database;
    QDeadlineTimer m_deadline{std::chrono::seconds(30)};
    bool m_isStrict;
    libsolv::RepoInfo m_siblings;
    libsolv::RepoInfo m_system;
};

QStringList versionsAmong(const QList<ChannelPackage>& packages, const QString& name)
{
    QStringList versions;
    for (const ChannelPackage& package : packages) {
        if (package.name == name && !versions.contains(package.version))
            versions.append(package.version);
    }
    return versions;
}

} // namespace

struct Pool::Mamba {
    libsolv::Database database{{}};
};

Pool::Pool(Catalogue& catalogue) : m_catalogue(catalogue), m_mamba(std::make_unique<Mamba>()) {}

Pool::~Pool() = default;

QSet<QString> Pool::reach(const SolveRequest& request)
{
    QHash<QString, QStringList> ofSiblings;
    for (const ChannelPackage& sibling : request.siblings)
        ofSiblings[sibling.name] += sibling.depends;
    const bool siblingsHide = request.from.priority == u"strict";
    QHash<QString, QStringList> needs = m_needs; // The pool's own follow once the records are in it.
    QMap<std::pair<int, Subdir*>, NameRecords> fresh;
    QSet<QString> reached;
    for (QStringList specs = request.specs; !specs.isEmpty();) {
        QStringList names;
        QMap<std::pair<int, Subdir*>, QStringList> wanted;
        for (const QString& spec : std::exchange(specs, {})) {
            const QString name = packageNameOf(spec).toLower();
            if (reached.contains(name))
                continue;
            reached.insert(name);
            specs += ofSiblings.value(name);
            if (siblingsHide && ofSiblings.contains(name))
                continue;
            names.append(name);
            for (const auto& [subdir, rank] :
                 needs.contains(name) ? QList<Catalogue::Offer>() : m_catalogue.offersOf(name))
                wanted[{rank, subdir}].append(name);
        }
        for (const auto& [offer, offered] : wanted.asKeyValueRange()) {
            offer.second->prefetch(offered);
            for (const QString& name : std::as_const(offered)) {
                const NameRecords records = offer.second->recordsOf(name);
                fresh[offer].tarBz2 += records.tarBz2;
                fresh[offer].conda += records.conda;
                needs[name] += records.needs;
            }
        }
        for (const QString& name : std::as_const(names))
            specs += needs[name];
    }
    for (const auto& [offer, records] : fresh.asKeyValueRange()) {
        QTemporaryFile file;
        const QByteArray json =
            R"({"packages":{)" + records.tarBz2.join(',') + R"(},"packages.conda":{)" + records.conda.join(',') + "}}";
        if (!file.open() || file.write(json) != json.size() || !file.flush())
            throw InputError(file.fileName(), "cannot be written: " + file.errorString());
        const ChannelState state = offer.second->state();
        const libsolv::RepoInfo repo = orThrow(m_mamba->database.add_repo_from_repodata_json(
            file.fileName().toStdString(), "file:///" + state.subdir.toStdString(), std::to_string(m_origins.size())));
        m_origins.append(offer.second);
        m_mamba->database.set_repo_priority(
            repo, {request.from.priority == u"flexible" ? -offer.first : 0, state.subdir == u"noarch" ? 0 : 1});
    }
    m_needs = needs;
    return reached;
}

SolveAnswer Pool::solve(const SolveRequest& request)
{
    Trial trial(m_mamba->database, request);
    SolveAnswer answer{SolveState::Solved};
    if (const libsolv::Solver::Outcome outcome = trial.solve(request.specs);
        const auto* solution = std::get_if<mamba::solver::Solution>(&outcome)) {
        for (const Record& record : solution->packages_to_install()) {
            bool isOfChannel = false;
            const int origin = QString::fromStdString(record.channel).toInt(&isOfChannel);
            const ChannelState state = isOfChannel ? m_origins.at(origin)->state() : ChannelState();
            const QStringList texts =
                textsOf({record.name, record.version, record.build_string, record.filename, record.sha256});
            answer.packages.append({texts[0], texts[1], texts[2], state.channel, state.subdir, texts[3], texts[4]});
        }
        std::ranges::sort(answer.packages, {}, &ChannelPackage::name);
        return answer;
    }
    answer.state = SolveState::Conflict;
    QStringList specs = request.specs;
    do {
        const QStringList culprits = trial.smallestConflict(specs);
        const auto problems = trial.problemsOf(culprits);
        Obstacle obstacle = problems ? obstacleIn(*problems, culprits) : Obstacle{.specs = culprits};
        if (obstacle.package.isEmpty() && culprits.size() == 1) // Nothing matches the spec itself.
            obstacle = {Obstacle::Kind::NoSuchVersion,
                        culprits,
                        packageNameOf(culprits.first()).toLower(),
                        {{culprits.first()}}};
        obstacle.versions = versionsAmong(request.virtualPackages + request.siblings, obstacle.package);
        if (obstacle.versions.isEmpty())
            obstacle.versions = m_catalogue.versionsOf(obstacle.package);
        if (obstacle.kind == Obstacle::Kind::NoSuchVersion && obstacle.versions.isEmpty())
            obstacle.kind = Obstacle::Kind::NoSuchPackage;
        answer.obstacles.append(obstacle);
        // A sibling would only repeat the conflict of its dependencies.
        specs.removeIf([&](const QString& spec) {
            return culprits.contains(spec) || !versionsAmong(request.siblings, packageNameOf(spec)).isEmpty();
        });
    } while (answer.obstacles.size() < mostObstacles && !specs.isEmpty() && trial.hasTime() && !trial.solves(specs));
    return answer;
}

QMap<QString, QString> ownChannelsOf(const QStringList& specs)
{
    QMap<QString, QString> channels;
    for (const QString& spec : specs) {
        const std::string name = mambaSpec(spec).name().to_string();
        if (const auto channel = mamba::specs::MatchSpec::parse(spec.toStdString())->channel())
            channels.insert(QString::fromStdString(name), QString::fromStdString(channel->location()));
    }
    return channels;
}

} // namespace feedbench
