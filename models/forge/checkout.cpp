#include "models/forge/checkout.h"

#include "models/core/input_error.h"
#include "models/forge/ci_run.h"
#include "models/git/foreign_code.h"
#include "models/git/git_program.h"
#include "models/git/repository.h"

#include <QDir>
#include <QRegularExpression>

namespace feedbench {
namespace {

/// "OWNER/REPOSITORY" from the end of an address.
QString projectAt(const QString& address)
{
    static const QRegularExpression end(R"(([^/:]+/[^/]+?)(\.git)?/?$)");
    return end.match(address).captured(1).toLower();
}

class Checkout {
public:
    Checkout(PullRequest request, QString folder, Cancellation cancellation)
        : m_request(std::move(request)), m_folder(std::move(folder)), m_cancellation(std::move(cancellation))
    {
        if (m_request.base.address.isEmpty())
            throw InputError({}, "GitHub does not say where this pull request can be fetched.");
    }

    void clone(const QStringList& options = {}) const
    {
        if (!QDir().mkpath(m_folder))
            throw InputError(m_folder, "cannot be created");
        git(QStringList{"clone", "--quiet", "--origin=upstream"} + options +
            QStringList{"--", m_request.base.address, "."});
    }

    QString run() const
    {
        const QString mark = git::fetchedHeads + m_request.number;
        const QString earlier = ask({"rev-parse", "--verify", mark});
        const QString remote = remoteFor(m_request.base);
        git({"fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--", remote,
             "+refs/heads/" + m_request.base.name + ':' + git::fetchedBases + m_request.number});
        git({"fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--", remote,
             "refs/pull/" + m_request.number + "/head"});
        const QString head = git({"rev-parse", "FETCH_HEAD"});
        // Commits that a branch held before Feedbench fetched any are the user's own.
        if (!earlier.isEmpty() || git({"branch", "--contains", head}).isEmpty())
            git({"update-ref", mark, head});
        try {
            return switchTo(head, earlier);
        } catch (const InputError&) {
            if (!earlier.isEmpty()) // The branch still holds those commits.
                git({"update-ref", mark, earlier});
            throw;
        }
    }

private:
    QString git(const QStringList& arguments) const
    {
        // A hook may lie in the work tree, which the pull request writes.
        return git::runProgram(git::programRequest(m_folder, QStringList{"-c", "core.hooksPath=/dev/null"} + arguments),
                               m_cancellation);
    }

    /// Empty where git says no.
    QString ask(const QStringList& arguments) const
    {
        return QString::fromUtf8(runProcess(git::programRequest(m_folder, arguments), m_cancellation).output).trimmed();
    }

    /// The user's remote for that repository, else its address in the protocol that they use.
    QString remoteFor(const PullRequest::Branch& branch) const
    {
        const QMap<QString, QString> remotes = GitRepository::containing(m_folder).value().remotes();
        bool usesSsh = false;
        for (const auto& [name, address] : remotes.asKeyValueRange()) {
            if (address == branch.address || projectAt(address) == branch.project.toLower())
                return name;
            usesSsh = usesSsh || address.startsWith(u"git@") || address.startsWith(u"ssh://");
        }
        return usesSsh && !branch.sshAddress.isEmpty() ? branch.sshAddress : branch.address;
    }

    QString branchName(const QString& remote) const
    {
        const QString& name = m_request.head.name;
        const bool isFree = ask({"branch", "--list", "--", name}).isEmpty();
        const bool isOwn = ask({"config", "branch." + name + ".remote"}) == remote &&
                           ask({"config", "branch." + name + ".merge"}) == QString("refs/heads/" + name);
        const bool isFit = !remote.isEmpty() && !name.startsWith(u'-') && !name.startsWith(u"origin/") &&
                           !name.startsWith(u"upstream/") && !name.startsWith(u"refs/") &&
                           !QStringList{"main", "master", m_request.base.name}.contains(name);
        return isFit && (isFree || isOwn) ? name : QString("pr-" + m_request.number);
    }

    QString switchTo(const QString& head, const QString& earlier) const
    {
        const QString remote = m_request.head.address.isEmpty() ? QString() : remoteFor(m_request.head);
        const QString branch = branchName(remote);
        const QString tip = ask({"rev-parse", "--verify", "--quiet", "refs/heads/" + branch});
        const QString shared = tip.isEmpty() ? QString() : ask({"merge-base", tip, head});
        if (shared == head)
            git({"switch", "--quiet", branch});
        else if (shared == tip || tip == earlier)
            git({"switch", "--quiet", "--force-create", branch, head});
        else
            throw InputError(m_folder,
                             QString("has commits on %1 that the pull request lacks, and the pull request has "
                                     "new ones. Nothing was changed: run `git pull --rebase` there")
                                 .arg(branch));
        // Without a fork to push to, a push must not fall back on the feedstock itself.
        const QString key = "branch." + branch + '.';
        git({"config", key + "pushRemote", remote.isEmpty() ? "deleted-fork" : remote});
        if (!remote.isEmpty()) {
            git({"config", key + "remote", remote});
            git({"config", key + "merge", "refs/heads/" + m_request.head.name});
            git({"config", "--", key + "feedbenchPush", m_request.head.name});
        }
        return branch;
    }

    PullRequest m_request;
    QString m_folder;
    Cancellation m_cancellation;
};

} // namespace

bool isCloneOf(const QString& folder, const QString& project)
{
    const QString name = project.section(u'/', -1).toLower();
    const std::optional<GitRepository> repository = GitRepository::containing(folder);
    const auto namesIt = [&](const QString& address) { return projectAt(address).section(u'/', -1) == name; };
    return repository &&
           (QDir(folder).dirName().toLower() == name || std::ranges::any_of(repository->remotes(), namesIt));
}

QString checkOut(const PullRequest& request, const QString& folder, const Cancellation& cancellation)
{
    const Checkout checkout(request, folder, cancellation);
    if (QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        checkout.clone();
    else if (!isCloneOf(folder, request.base.project) && !isCloneOf(folder, projectAt(request.base.address)))
        throw InputError(folder, QString("is no clone of %1. Name one, or a new folder").arg(request.base.project));
    return checkout.run();
}

QString baseOf(const PullRequest& request)
{
    // The branch of a merged one holds its commits by now.
    return request.isMerged ? request.base.commit : QString(git::fetchedBases + request.number);
}

QString temporaryCheckout(const PullRequest& request, const Cancellation& cancellation)
{
    const QString folder = newForgeFolder() + '/' + request.repositoryName();
    const Checkout checkout(request, folder, cancellation);
    checkout.clone({"--single-branch", "--config=core.symlinks=false"}); // A link could lead to the user's files.
    checkout.run();
    return folder;
}

} // namespace feedbench
