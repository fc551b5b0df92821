#include "models/git/commit.h"

#include "models/core/input_error.h"
#include "models/git/git_program.h"
#include "models/git/libgit2_handles.h"

#include <QDir>

namespace feedbench::git {
namespace {

using namespace libgit2;

/// `role` is "author" or "committer". The order is git's.
Person personFor(const Repository& repository, const QString& role)
{
    const auto lookUp = [&](const QString& field) {
        QString value = qEnvironmentVariable(qPrintable(("git_" + role + '_' + field).toUpper()));
        for (const QString& section : {role, QString("user")}) {
            if (value.isEmpty())
                value = setting(repository, section + '.' + field);
        }
        return value.trimmed();
    };
    const QString email = lookUp("email");
    return {lookUp("name"), email.isEmpty() ? qEnvironmentVariable("EMAIL") : email};
}

Signature signatureOf(const Person& person)
{
    if (!person.isComplete())
        throw InputError({}, "A commit needs its author's name and email address, and git knows none here");
    auto signature =
        acquire<Signature>(git_signature_now, person.name.toUtf8().constData(), person.email.toUtf8().constData());
    require(signature != nullptr, "use this author");
    return signature;
}

QString unfinishedCommand(int state)
{
    switch (state) {
    case GIT_REPOSITORY_STATE_NONE:
    case GIT_REPOSITORY_STATE_MERGE:
    case GIT_REPOSITORY_STATE_BISECT:
        return {};
    case GIT_REPOSITORY_STATE_REVERT:
    case GIT_REPOSITORY_STATE_REVERT_SEQUENCE:
        return "revert";
    case GIT_REPOSITORY_STATE_CHERRYPICK:
    case GIT_REPOSITORY_STATE_CHERRYPICK_SEQUENCE:
        return "cherry-pick";
    case GIT_REPOSITORY_STATE_APPLY_MAILBOX:
        return "am";
    default:
        return "rebase";
    }
}

QStringList commitHooks(const Repository& repository)
{
    QString folder = setting(repository, "core.hooksPath");
    if (folder.isEmpty())
        folder = QFile::decodeName(git_repository_commondir(repository.get())) + "hooks";
    else if (folder.startsWith("~/"))
        folder.replace(0, 1, QDir::homePath());
    return QDir(QDir(workTree(repository)).filePath(folder))
        .entryList({"pre-commit", "prepare-commit-msg", "commit-msg", "post-commit"}, QDir::Files | QDir::Executable);
}

QString mergeMessage(const Repository& repository)
{
    Buffer prepared;
    Buffer clean;
    if (git_repository_message(prepared.get(), repository.get()) == 0)
        git_message_prettify(clean.get(), prepared.text().toUtf8().constData(), 1, '#');
    return clean.text().trimmed();
}

std::vector<Object> parentsFor(const Repository& repository, const CommitState& state)
{
    QStringList ids = state.head.isEmpty() ? QStringList() : QStringList(state.head);
    const auto collect = [](const git_oid* id, void* list) {
        static_cast<QStringList*>(list)->append(idText(id));
        return 0;
    };
    if (state.isMerging)
        require(git_repository_mergehead_foreach(repository.get(), collect, &ids) == 0, "tell what is being merged");
    std::vector<Object> parents;
    for (const QString& id : ids)
        require(parents.emplace_back(resolve(repository, id, GIT_OBJECT_COMMIT)) != nullptr, "read commit " + id);
    return parents;
}

Object stagedTree(const Repository& repository)
{
    const Index index = unlockedIndex(repository);
    if (git_index_has_conflicts(index.get()))
        throw InputError({}, "Resolve the conflicts and stage those files first");
    // Only in memory: git leaves these out of a commit, and in the index.
    for (size_t number = git_index_entrycount(index.get()); number-- > 0;) {
        if (const git_index_entry* entry = git_index_get_byindex(index.get(), number); isPlaceholder(entry))
            git_index_remove(index.get(), QByteArray(entry->path).constData(), 0);
    }
    git_oid id;
    require(git_index_write_tree(&id, index.get()) == 0, "store the staged files");
    auto tree = acquire<Object>(git_object_lookup, repository.get(), &id, GIT_OBJECT_TREE);
    require(tree != nullptr, "read the staged files");
    return tree;
}

void commitWithGitProgram(const Repository& repository, const QString& message, const Person& committer)
{
    ProcessRequest request =
        programRequest(workTree(repository), {"commit", "--quiet", "--cleanup=whitespace", "--file=-"});
    request.input = message.toUtf8();
    request.environment.insert("GIT_COMMITTER_NAME", committer.name);
    request.environment.insert("GIT_COMMITTER_EMAIL", committer.email);
    runProgram(request);
}

} // namespace

CommitState commitState(const QString& folder)
{
    const Repository repository = libgit2::open(folder);
    CommitState state{.author = personFor(repository, "author"), .hooks = commitHooks(repository)};
    const auto head = acquire<Reference>(git_reference_lookup, repository.get(), "HEAD");
    if (const char* target = head ? git_reference_symbolic_target(head.get()) : nullptr)
        state.branch = QString::fromUtf8(target).section('/', 2);
    if (const Object tip = resolve(repository, "HEAD", GIT_OBJECT_COMMIT))
        state.head = idText(git_object_id(tip.get()));

    const int operation = git_repository_state(repository.get());
    state.isMerging = operation == GIT_REPOSITORY_STATE_MERGE;
    if (state.isMerging)
        state.mergeMessage = mergeMessage(repository);
    state.unfinished = unfinishedCommand(operation);

    const auto config = acquire<Config>(git_repository_config_snapshot, repository.get());
    int signs = 0;
    state.wantsSignature = config && git_config_get_bool(&signs, config.get(), "commit.gpgsign") == 0 && signs != 0;
    return state;
}

QString commit(const QString& folder, const QString& message)
{
    if (message.trimmed().isEmpty())
        throw InputError({}, "A commit needs a message");
    const CommitState state = commitState(folder);
    if (!state.unfinished.isEmpty())
        throw InputError({},
                         QString("A git %1 is in progress. Finish it with git %1 --continue").arg(state.unfinished));

    const Repository repository = libgit2::open(folder);
    const Object tree = stagedTree(repository);
    const Object headTree = resolve(repository, "HEAD", GIT_OBJECT_TREE);
    const bool isUnchanged = headTree ? git_oid_equal(git_object_id(headTree.get()), git_object_id(tree.get())) != 0
                                      : git_tree_entrycount(asTree(tree)) == 0;
    if (isUnchanged && !state.isMerging)
        throw InputError({}, "Nothing is staged");

    const Signature author = signatureOf(state.author);
    const Person other = personFor(repository, "committer");
    const Person& committing = other.isComplete() ? other : state.author;
    if (state.needsGitProgram()) {
        commitWithGitProgram(repository, message, committing);
        return commitState(folder).head;
    }
    const Signature committer = signatureOf(committing);
    const std::vector<Object> parents = parentsFor(repository, state);
    std::vector<const git_commit*> pointers(parents.size());
    std::ranges::transform(parents, pointers.begin(), asCommit);
    Buffer clean;
    git_message_prettify(clean.get(), message.toUtf8().constData(), 0, '#');

    git_oid id;
    require(git_commit_create(&id, repository.get(), "HEAD", author.get(), committer.get(), nullptr,
                              clean.text().toUtf8().constData(), asTree(tree), pointers.size(), pointers.data()) == 0,
            "commit");
    if (state.isMerging)
        git_repository_state_cleanup(repository.get());
    return idText(&id);
}

void setAuthor(const QString& folder, const Person& author)
{
    signatureOf(author); // Throws for what git would not take.
    const Repository repository = libgit2::open(folder);
    const auto config = acquire<Config>(git_repository_config, repository.get());
    require(config && git_config_set_string(config.get(), "user.name", author.name.toUtf8().constData()) == 0 &&
                git_config_set_string(config.get(), "user.email", author.email.toUtf8().constData()) == 0,
            "remember the author");
}

void createBranch(const QString& folder, const QString& name)
{
    const Repository repository = libgit2::open(folder);
    const QByteArray reference = "refs/heads/" + name.toUtf8();
    int isValid = 0;
    if (git_branch_name_is_valid(&isValid, name.toUtf8().constData()) != 0 || isValid == 0)
        throw InputError({}, QString("'%1' cannot name a branch. Use letters, digits, dots and dashes").arg(name));
    if (acquire<Reference>(git_reference_lookup, repository.get(), reference.constData()))
        throw InputError({}, QString("A branch '%1' exists already").arg(name));
    if (const QString command = unfinishedCommand(git_repository_state(repository.get())); !command.isEmpty())
        throw InputError({}, QString("A git %1 is in progress. Finish it first").arg(command));
    // Before the first commit, a branch is only the name that HEAD points to.
    if (const Object head = resolve(repository, "HEAD", GIT_OBJECT_COMMIT)) {
        const auto branch =
            acquire<Reference>(git_branch_create, repository.get(), name.toUtf8().constData(), asCommit(head), 0);
        require(branch != nullptr, "create the branch");
    }
    require(git_repository_set_head(repository.get(), reference.constData()) == 0, "switch to the branch");
}

void createRepository(const QString& folder)
{
    require(acquire<Repository>(git_repository_init, QFile::encodeName(folder).constData(), 0U) != nullptr,
            "create a repository in " + folder);
}

} // namespace feedbench::git
