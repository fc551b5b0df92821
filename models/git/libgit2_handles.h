#pragma once

#include <QStringList>

#include <git2.h>
#include <memory>
#include <vector>

/// RAII around libgit2, for this folder alone.
namespace feedbench::libgit2 {

template <typename Type, void (*Free)(Type*)>
struct Deleter {
    void operator()(Type* object) const { Free(object); }
};

template <typename Type, void (*Free)(Type*)>
using Handle = std::unique_ptr<Type, Deleter<Type, Free>>;

using Blame = Handle<git_blame, git_blame_free>;
using Config = Handle<git_config, git_config_free>;
using Diff = Handle<git_diff, git_diff_free>;
using Index = Handle<git_index, git_index_free>;
using Object = Handle<git_object, git_object_free>;
using Patch = Handle<git_patch, git_patch_free>;
using Reference = Handle<git_reference, git_reference_free>;
using Repository = Handle<git_repository, git_repository_free>;
using RevisionWalk = Handle<git_revwalk, git_revwalk_free>;
using Signature = Handle<git_signature, git_signature_free>;
using StatusList = Handle<git_status_list, git_status_list_free>;
using TreeEntry = Handle<git_tree_entry, git_tree_entry_free>;

/// Left until first use: libgit2 loads certificates, which commands that never touch git should not wait for.
inline void start()
{
    [[maybe_unused]] static const int started = git_libgit2_init();
}

/// Calls a libgit2 function that returns its result through the first argument. Null where it fails.
template <typename HandleType, typename Function, typename... Arguments>
HandleType acquire(Function function, Arguments... arguments)
{
    start();
    typename HandleType::pointer object = nullptr;
    return HandleType(function(&object, arguments...) == 0 ? object : nullptr);
}

/// Text that libgit2 writes into.
class Buffer {
public:
    Buffer() = default;
    ~Buffer() { git_buf_dispose(&m_buffer); }
    Q_DISABLE_COPY_MOVE(Buffer)

    git_buf* get() { return &m_buffer; }
    QString text() const { return QString::fromUtf8(m_buffer.ptr, static_cast<qsizetype>(m_buffer.size)); }

private:
    git_buf m_buffer{};
};

/// Limits a status or a diff to some files or folders of the work tree. An empty name is left out.
class PathSpec {
public:
    explicit PathSpec(const QStringList& names);
    Q_DISABLE_COPY_MOVE(PathSpec)

    git_strarray array() { return {m_pointers.data(), m_pointers.size()}; }

private:
    QByteArrayList m_names;
    std::vector<char*> m_pointers;
};

QString lastError();
/// Unless `succeeded`, throws an InputError: "git cannot `task`", with libgit2's reason.
void require(bool succeeded, const QString& task);

/// The repository around a folder; null where there is none. Throws InputError where one is there and cannot be read.
Repository tryOpen(const QString& folder);
/// Throws InputError.
Repository open(const QString& folder);
/// The work tree's root, with symbolic links resolved.
QString workTree(const Repository& repository);
/// How git names an existing file or folder; empty for the work tree's root.
QString nameOf(const Repository& repository, const QString& path);
/// A setting as the repository sees it; empty where it has none.
QString setting(const Repository& repository, const QString& key);

/// Null where there is no such revision.
Object resolve(const Repository& repository, const QString& revision, git_object_t type);
QString idText(const git_oid* id);
QByteArrayView content(const Object& blob);

inline git_tree* asTree(const Object& object)
{
    return reinterpret_cast<git_tree*>(object.get());
}

inline git_commit* asCommit(const Object& object)
{
    return reinterpret_cast<git_commit*>(object.get());
}

/// Whether the entry only holds a place for a file, as after `git add --intent-to-add`.
inline bool isPlaceholder(const git_index_entry* entry)
{
    return entry && (entry->flags_extended & GIT_INDEX_ENTRY_INTENT_TO_ADD) != 0;
}

/// Whether a sparse checkout leaves the entry's file out on purpose. libgit2 takes it for deleted.
inline bool isLeftOut(const git_index_entry* entry)
{
    return entry && (entry->flags_extended & GIT_INDEX_ENTRY_SKIP_WORKTREE) != 0;
}

/// Throws InputError, with the way out where libgit2 does not know the index's form.
Index readIndex(const Repository& repository);
/// The index, to change or commit it. Throws InputError while another program holds its lock.
Index unlockedIndex(const Repository& repository);

} // namespace feedbench::libgit2
