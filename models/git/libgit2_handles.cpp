#include "models/git/libgit2_handles.h"

#include "models/text/input_error.h"

#include <QDir>

namespace feedbench::libgit2 {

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
    return acquire<Repository>(git_repository_open_ext, QFile::encodeName(folder).constData(), 0U, nullptr);
}

Repository open(const QString& folder)
{
    Repository repository = tryOpen(folder);
    if (!repository)
        throw InputError(folder, "its git repository cannot be read: " + lastError());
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

Index unlockedIndex(const Repository& repository)
{
    auto index = acquire<Index>(git_repository_index, repository.get());
    require(index != nullptr, "read its index");
    const QString lock = QFile::decodeName(git_index_path(index.get())) + ".lock";
    if (QFileInfo::exists(lock))
        throw InputError(lock, "another git program is at work here. Wait for it, or delete this file if none runs");
    return index;
}

} // namespace feedbench::libgit2
