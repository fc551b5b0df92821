#pragma once

#include <QString>

#include <git2.h>

#include <memory>

/// RAII around libgit2, for this folder alone.
namespace feedbench::libgit2 {

template <typename Type, void (*Free)(Type*)>
struct Deleter {
    void operator()(Type* object) const { Free(object); }
};

template <typename Type, void (*Free)(Type*)>
using Handle = std::unique_ptr<Type, Deleter<Type, Free>>;

using Diff = Handle<git_diff, git_diff_free>;
using Object = Handle<git_object, git_object_free>;
using Patch = Handle<git_patch, git_patch_free>;
using Reference = Handle<git_reference, git_reference_free>;
using Repository = Handle<git_repository, git_repository_free>;
using StatusList = Handle<git_status_list, git_status_list_free>;
using TreeEntry = Handle<git_tree_entry, git_tree_entry_free>;

/// Calls a libgit2 function that returns its result through the first argument. Null where it fails.
template <typename HandleType, typename Function, typename... Arguments>
HandleType acquire(Function function, Arguments... arguments)
{
    // Started on first use: it loads certificates, which commands that never touch git should not wait for.
    [[maybe_unused]] static const int started = git_libgit2_init();
    typename HandleType::pointer object = nullptr;
    return HandleType(function(&object, arguments...) == 0 ? object : nullptr);
}

inline QString lastError()
{
    const git_error* error = git_error_last();
    return QString::fromUtf8(error ? error->message : "unknown error");
}

} // namespace feedbench::libgit2
