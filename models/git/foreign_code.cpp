#include "models/git/foreign_code.h"

#include "models/core/input_error.h"
#include "models/git/libgit2_handles.h"

namespace feedbench::git {
namespace {

using namespace libgit2;

constexpr auto allowedKey = "feedbench.allowedCommit";

QStringList fetchedNumbers(const Repository& repository)
{
    QStringList numbers;
    const auto collect = [](const char* name, void* list) {
        static_cast<QStringList*>(list)->append(QString::fromUtf8(name).section(u'/', -1));
        return 0;
    };
    git_reference_foreach_glob(repository.get(), QString(fetchedHeads + u'*').toUtf8().constData(), collect, &numbers);
    return numbers;
}

bool holds(const Repository& repository, const QString& revision, const git_oid* commit)
{
    const Object tip = resolve(repository, revision, GIT_OBJECT_COMMIT);
    return tip && git_graph_reachable_from_any(repository.get(), commit, git_object_id(tip.get()), 1) == 1;
}

/// By the commits and not by the branch's name, so that a branch made from the pull request counts too.
bool isInHead(const Repository& repository, const Object& head, const QString& number)
{
    const Object fetched = resolve(repository, fetchedHeads + number, GIT_OBJECT_COMMIT);
    git_oid shared{};
    if (!fetched ||
        git_merge_base(&shared, repository.get(), git_object_id(head.get()), git_object_id(fetched.get())) != 0)
        return false;
    const QStringList merged{fetchedBases + number, "refs/remotes/upstream/main", "refs/remotes/upstream/master",
                             "refs/remotes/origin/main", "refs/remotes/origin/master"};
    return std::ranges::none_of(merged, [&](const QString& name) { return holds(repository, name, &shared); });
}

} // namespace

std::optional<ForeignCode> foreignCodeIn(const QString& folder)
{
    try {
        const Repository repository = tryOpen(folder);
        const Object head = repository ? resolve(repository, "HEAD", GIT_OBJECT_COMMIT) : nullptr;
        for (const QString& number : head ? fetchedNumbers(repository) : QStringList()) {
            if (const QString id = idText(git_object_id(head.get())); isInHead(repository, head, number))
                return ForeignCode{number, id, setting(repository, allowedKey) == id};
        }
        return {};
    } catch (const InputError&) {
        return {}; // Feedbench cannot have checked anything out there.
    }
}

std::optional<ForeignCode> allowedCodeIn(const QString& folder)
{
    std::optional<ForeignCode> code = foreignCodeIn(folder);
    if (code && !code->isAllowed)
        throw InputError({}, QString("This would run the code of pull request #%1, with access to all your files. Read "
                                     "the change first. To go on, give `--allow-commit %2`.")
                                 .arg(code->number, code->head.left(12)));
    return code;
}

void allowCommit(const QString& folder, const QString& commit)
{
    constexpr qsizetype shortestId = 7;
    const std::optional<ForeignCode> code = foreignCodeIn(folder);
    if (!code)
        return;
    if (commit.size() < shortestId || !code->head.startsWith(commit))
        throw InputError({}, QString("The checkout is at commit %1, not at '%2'").arg(code->head.left(12), commit));
    const Repository repository = libgit2::open(folder);
    const auto config = acquire<Config>(git_repository_config, repository.get());
    require(config && git_config_set_string(config.get(), allowedKey, qUtf8Printable(code->head)) == 0,
            "remember your answer");
}

} // namespace feedbench::git
