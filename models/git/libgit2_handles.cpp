#include "models/git/libgit2_handles.h"

#include "models/core/input_error.h"

#include <QDir>

namespace feedbench::libgit2 {
namespace {

/// libgit2 passes over a `.git` that it cannot make sense of, as if there were none.
void refuseDamagedRepository(const QString& folder)
{
    for (QDir above(QFileInfo(folder).canonicalFilePath()); QFileInfo::exists(folder);) {
        const QFileInfo dotGit(above.filePath(".git"));
        if (dotGit.exists() && !dotGit.isReadable())
            throw InputError(dotGit.filePath(), "cannot be read: permission denied");
        if (dotGit.isFile())
            throw InputError(dotGit.filePath(), "points to a git repository that is missing or cannot be read");
        if (dotGit.isDir() && !QDir(dotGit.filePath()).isEmpty())
            throw InputError(dotGit.filePath(), "is a damaged git repository: it needs HEAD, objects and refs");
        if (!above.cdUp())
            return;
    }
}

} // namespace

PathSpec::PathSpec(const QStringList& names)
{
    for (const QString& name : names) {
        if (!name.isEmpty())
            m_names.append(name.toUtf8());
    }
    for (QByteArray& name : m_names)
        m_pointers.push_back(name.data());
}

QString lastError()
{
    const git_error* error = git_error_last();
    return QString::fromUtf8(error ? error->message : "unknown error");
}

void require(bool succeeded, const QString& task)
{
    if (!succeeded)
        throw InputError({}, QString("git cannot %1: %2").arg(task, lastError()));
}

Repository tryOpen(const QString& folder)
{
    start();
    git_repository* opened = nullptr;
    const int status = git_repository_open_ext(&opened, QFile::encodeName(folder).constData(), 0U, nullptr);
    if (status == 0)
        return Repository(opened);
    if (status == GIT_ENOTFOUND) {
        refuseDamagedRepository(folder);
        return nullptr;
    }
    if (status == GIT_EOWNER) {
        throw InputError(folder, "its git repository belongs to another user. If you trust it, add it to git's "
                                 "safe.directory setting");
    }
    throw InputError(folder, "its git repository cannot be read by libgit2: " + lastError());
}

Repository open(const QString& folder)
{
    Repository repository = tryOpen(folder);
    if (!repository)
        throw InputError(folder, "is in no git repository");
    return repository;
}

QString workTree(const Repository& repository)
{
    return QFileInfo(QFile::decodeName(git_repository_workdir(repository.get()))).canonicalFilePath();
}

QString nameOf(const Repository& repository, const QString& path)
{
    const QString name = QDir(workTree(repository)).relativeFilePath(QFileInfo(path).canonicalFilePath());
    return name == "." ? QString() : name;
}

QString setting(const Repository& repository, const QString& key)
{
    const auto config = acquire<Config>(git_repository_config_snapshot, repository.get());
    const char* value = nullptr;
    const bool found = config && git_config_get_string(&value, config.get(), key.toUtf8().constData()) == 0;
    return found ? QString::fromUtf8(value) : QString();
}

Object resolve(const Repository& repository, const QString& revision, git_object_t type)
{
    const auto named = acquire<Object>(git_revparse_single, repository.get(), revision.toUtf8().constData());
    return named ? acquire<Object>(git_object_peel, named.get(), type) : nullptr;
}

QString idText(const git_oid* id)
{
    return QString::fromLatin1(git_oid_tostr_s(id));
}

QByteArrayView content(const Object& blob)
{
    const auto* raw = reinterpret_cast<const git_blob*>(blob.get());
    return {static_cast<const char*>(git_blob_rawcontent(raw)), static_cast<qsizetype>(git_blob_rawsize(raw))};
}

Index readIndex(const Repository& repository)
{
    if (auto index = acquire<Index>(git_repository_index, repository.get()))
        return index;
    // libgit2 names only the signature of the extension that it lacks.
    QString cause = lastError();
    if (cause.contains("'link'"))
        cause = "it is a split index, which libgit2 does not support. git update-index --no-split-index joins it";
    else if (cause.contains("'sdir'"))
        cause = "it is a sparse index, which libgit2 does not support. git sparse-checkout reapply "
                "--no-sparse-index expands it";
    throw InputError(workTree(repository), "git's index cannot be read: " + cause);
}

Index unlockedIndex(const Repository& repository)
{
    Index index = readIndex(repository);
    const QString lock = QFile::decodeName(git_index_path(index.get())) + ".lock";
    if (QFileInfo::exists(lock))
        throw InputError(lock, "another git program is at work here. Wait for it, or delete this file if none runs");
    return index;
}

} // namespace feedbench::libgit2
