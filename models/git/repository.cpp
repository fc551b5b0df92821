#include "models/git/repository.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/git/libgit2_handles.h"

#include <QDir>
#include <QMutex>

namespace feedbench {
namespace {

using libgit2::acquire;
using libgit2::asTree;
using libgit2::content;
using libgit2::resolve;

FileChange changeOfStatus(unsigned status)
{
    if (status & GIT_STATUS_CONFLICTED)
        return FileChange::Conflicted;
    if (status & (GIT_STATUS_WT_DELETED | GIT_STATUS_INDEX_DELETED))
        return FileChange::Deleted;
    return status & (GIT_STATUS_WT_NEW | GIT_STATUS_INDEX_NEW) ? FileChange::Added : FileChange::Modified;
}

class Revision : public FileSource {
public:
    Revision(QString folder, QString prefix, QString revision)
        : m_folder(std::move(folder)), m_prefix(std::move(prefix)), m_revision(std::move(revision)),
          m_repository(libgit2::open(m_folder)), m_tree(resolve(m_repository, m_revision, GIT_OBJECT_TREE))
    {
        if (!m_tree)
            throw InputError(m_folder, QString("git knows no revision '%1' here").arg(m_revision));
    }

    bool isFile(const QString& path) const override
    {
        const QMutexLocker lock(&m_mutex);
        return objectAt(path, GIT_OBJECT_BLOB) != nullptr;
    }

    QString read(const QString& path) const override { return TextFile::decode(bytes(path), path).text(); }

    QByteArray bytes(const QString& path) const override
    {
        const QMutexLocker lock(&m_mutex);
        const libgit2::Object blob = objectAt(path, GIT_OBJECT_BLOB);
        if (!blob)
            throw InputError(path, QString("does not exist in revision '%1'").arg(m_revision));
        const QByteArrayView stored = content(blob);
        if (stored.size() > maxRecipeBytes)
            throw InputError(path, QString("is larger than the limit of 5 MB in revision '%1'").arg(m_revision));
        return stored.toByteArray();
    }

    QStringList fileNames(const QString& folder) const override { return namesIn(folder, GIT_OBJECT_BLOB); }

    QStringList folderNames(const QString& folder) const override
    {
        QStringList names = namesIn(folder, GIT_OBJECT_TREE);
        names.removeIf([](const QString& name) { return name.startsWith(u'.'); });
        return names;
    }

private:
    QStringList namesIn(const QString& folder, git_object_t type) const
    {
        const QMutexLocker lock(&m_mutex);
        const libgit2::Object tree = objectAt(folder, GIT_OBJECT_TREE);
        QStringList names;
        for (size_t index = 0; tree && index < git_tree_entrycount(asTree(tree)); ++index) {
            const git_tree_entry* entry = git_tree_entry_byindex(asTree(tree), index);
            if (git_tree_entry_type(entry) == type)
                names.append(QString::fromUtf8(git_tree_entry_name(entry)));
        }
        names.sort();
        return names;
    }

    libgit2::Object objectAt(const QString& path, git_object_t type, int linksLeft = 8) const
    {
        const QString inTree = QDir::cleanPath("./" + m_prefix + '/' + QDir(m_folder).relativeFilePath(path));
        if (inTree == ".")
            return acquire<libgit2::Object>(git_object_peel, m_tree.get(), type);
        const auto entry =
            acquire<libgit2::TreeEntry>(git_tree_entry_bypath, asTree(m_tree), inTree.toUtf8().constData());
        if (!entry)
            return nullptr;
        auto object = acquire<libgit2::Object>(git_tree_entry_to_object, m_repository.get(), entry.get());
        if (!object && git_tree_entry_type(entry.get()) != GIT_OBJECT_COMMIT) {
            throw InputError(path, QString("is part of revision '%1', but this clone lacks its content. A partial "
                                           "clone fetches it on git show")
                                       .arg(m_revision));
        }
        if (object && git_tree_entry_filemode(entry.get()) == GIT_FILEMODE_LINK) {
            const QString target = QFileInfo(path).dir().filePath(QString::fromUtf8(content(object)));
            return linksLeft > 0 ? objectAt(QDir::cleanPath(target), type, linksLeft - 1) : nullptr;
        }
        return object && git_object_type(object.get()) == type ? std::move(object) : nullptr;
    }

    QString m_folder;
    QString m_prefix;
    QString m_revision;
    libgit2::Repository m_repository;
    libgit2::Object m_tree;
    mutable QMutex m_mutex;
};

} // namespace

GitRepository::GitRepository(QString folder, QString prefix) : m_folder(std::move(folder)), m_prefix(std::move(prefix))
{
}

std::optional<GitRepository> GitRepository::containing(const QString& folder)
{
    const libgit2::Repository repository = libgit2::tryOpen(folder);
    if (!repository || git_repository_is_bare(repository.get()))
        return std::nullopt;
    return GitRepository(normalPath(folder), libgit2::nameOf(repository, folder));
}

QString GitRepository::branch() const
{
    const libgit2::Repository repository = libgit2::open(m_folder);
    const auto head = acquire<libgit2::Reference>(git_reference_lookup, repository.get(), "HEAD");
    const char* target = head ? git_reference_symbolic_target(head.get()) : nullptr;
    return target ? QString::fromUtf8(target).section('/', 2) : headCommit().left(7);
}

QString GitRepository::headCommit() const
{
    const libgit2::Repository repository = libgit2::open(m_folder);
    const libgit2::Object commit = resolve(repository, "HEAD", GIT_OBJECT_COMMIT);
    return commit ? libgit2::idText(git_object_id(commit.get())) : QString();
}

QHash<QString, FileChange> GitRepository::changedFiles() const
{
    const libgit2::Repository repository = libgit2::open(m_folder);
    const libgit2::Index staged = libgit2::readIndex(repository);
    libgit2::PathSpec spec({m_prefix});
    git_status_options options;
    git_status_options_init(&options, GIT_STATUS_OPTIONS_VERSION);
    options.flags = GIT_STATUS_OPT_INCLUDE_UNTRACKED | GIT_STATUS_OPT_RECURSE_UNTRACKED_DIRS |
                    GIT_STATUS_OPT_DISABLE_PATHSPEC_MATCH;
    options.pathspec = spec.array();
    const auto list = acquire<libgit2::StatusList>(git_status_list_new, repository.get(), &options);
    if (!list)
        throw InputError(m_folder, "git cannot tell what changed: " + libgit2::lastError());

    QHash<QString, FileChange> changes;
    for (size_t index = 0; index < git_status_list_entrycount(list.get()); ++index) {
        const git_status_entry* entry = git_status_byindex(list.get(), index);
        const git_diff_delta* delta = entry->index_to_workdir ? entry->index_to_workdir : entry->head_to_index;
        if (entry->status == GIT_STATUS_WT_DELETED &&
            libgit2::isLeftOut(git_index_get_bypath(staged.get(), delta->new_file.path, 0)))
            continue;
        const QString below = QString::fromUtf8(delta->new_file.path).mid(m_prefix.size());
        changes.insert(QDir::cleanPath(m_folder + '/' + below), changeOfStatus(entry->status));
    }
    return changes;
}

QMap<QString, QString> GitRepository::remotes() const
{
    const libgit2::Repository repository = libgit2::open(m_folder);
    const auto config = libgit2::acquire<libgit2::Config>(git_repository_config_snapshot, repository.get());
    QMap<QString, QString> addresses;
    const auto collect = [](const git_config_entry* entry, void* map) {
        static_cast<QMap<QString, QString>*>(map)->insert(QString::fromUtf8(entry->name).section(u'.', 1, -2),
                                                          QString::fromUtf8(entry->value));
        return 0;
    };
    if (config)
        git_config_foreach_match(config.get(), R"(^remote\..*\.url$)", collect, &addresses);
    return addresses;
}

QString GitRepository::mergeBase(const QString& revision) const
{
    const libgit2::Repository repository = libgit2::open(m_folder);
    const libgit2::Object head = resolve(repository, "HEAD", GIT_OBJECT_COMMIT);
    const libgit2::Object other = resolve(repository, revision, GIT_OBJECT_COMMIT);
    git_oid base{};
    const bool isFound =
        head && other &&
        git_merge_base(&base, repository.get(), git_object_id(head.get()), git_object_id(other.get())) == 0;
    return isFound ? libgit2::idText(&base) : QString();
}

QStringList GitRepository::commitsSince(const QString& commit) const
{
    const libgit2::Repository repository = libgit2::open(m_folder);
    const auto walk = acquire<libgit2::RevisionWalk>(git_revwalk_new, repository.get());
    libgit2::require(walk && git_revwalk_sorting(walk.get(), GIT_SORT_TOPOLOGICAL) == 0 &&
                         git_revwalk_push_range(walk.get(), qPrintable(commit + "..HEAD")) == 0,
                     "list the commits");
    QStringList subjects;
    for (git_oid id{}; git_revwalk_next(&id, walk.get()) == 0;) {
        if (const libgit2::Object each = resolve(repository, libgit2::idText(&id), GIT_OBJECT_COMMIT))
            subjects.prepend(QString::fromUtf8(git_commit_summary(libgit2::asCommit(each))));
    }
    return subjects;
}

QStringList GitRepository::filesChangedSince(const QString& commit) const
{
    const libgit2::Repository repository = libgit2::open(m_folder);
    const libgit2::Object before = resolve(repository, commit, GIT_OBJECT_TREE);
    const libgit2::Object after = resolve(repository, "HEAD", GIT_OBJECT_TREE);
    const auto diff = acquire<libgit2::Diff>(git_diff_tree_to_tree, repository.get(), libgit2::asTree(before),
                                             libgit2::asTree(after), nullptr);
    libgit2::require(diff != nullptr, "compare the commits");
    QStringList names;
    for (size_t index = 0; index < git_diff_num_deltas(diff.get()); ++index) {
        const QString name = QString::fromUtf8(git_diff_get_delta(diff.get(), index)->new_file.path);
        if (m_prefix.isEmpty() || name.startsWith(QDir::cleanPath(m_prefix) + '/'))
            names.append(QDir(m_folder).relativeFilePath(m_folder + '/' + name.mid(m_prefix.size())));
    }
    for (const QString& path : changedFiles().keys())
        names.append(QDir(m_folder).relativeFilePath(path));
    names.sort();
    names.removeDuplicates();
    return names;
}

FileSet GitRepository::filesAt(const QString& revision) const
{
    return FileSet(std::make_shared<Revision>(m_folder, m_prefix, revision));
}

} // namespace feedbench
