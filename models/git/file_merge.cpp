#include "models/git/file_merge.h"

#include "models/git/libgit2_handles.h"

#include <QScopeGuard>

namespace feedbench {

QByteArray diffHunks(const QByteArray& before, const QByteArray& after)
{
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
    const auto patch = libgit2::acquire<libgit2::Patch>(git_patch_from_buffers, before.constData(), before.size(), "a",
                                                        after.constData(), after.size(), "a", &options);
    libgit2::Buffer buffer;
    libgit2::require(patch && git_patch_to_buf(buffer.get(), patch.get()) == 0, "compare two files");
    const QByteArray text(buffer.get()->ptr, static_cast<qsizetype>(buffer.get()->size));
    const qsizetype start = text.indexOf("\n@@ ");
    return start < 0 ? QByteArray() : text.sliced(start + 1);
}

MergedFile mergeFile(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs, const QString& ourLabel,
                     const QString& theirLabel)
{
    const auto inputOf = [](const QByteArray& bytes) {
        git_merge_file_input input;
        git_merge_file_input_init(&input, GIT_MERGE_FILE_INPUT_VERSION);
        input.ptr = bytes.constData();
        input.size = bytes.size();
        return input;
    };
    libgit2::start();
    const std::array inputs{inputOf(base), inputOf(ours), inputOf(theirs)};
    const QByteArrayList labels{ourLabel.toUtf8(), theirLabel.toUtf8()};
    git_merge_file_options options;
    git_merge_file_options_init(&options, GIT_MERGE_FILE_OPTIONS_VERSION);
    options.our_label = labels[0].constData();
    options.their_label = labels[1].constData();
    git_merge_file_result result{};
    const auto release = qScopeGuard([&] { git_merge_file_result_free(&result); });
    libgit2::require(git_merge_file(&result, inputs.data(), &inputs[1], &inputs[2], &options) == 0, "merge a file");
    return {QByteArray(result.ptr, static_cast<qsizetype>(result.len)), result.automergeable != 0};
}

bool hasMergeMarkers(const QByteArray& bytes)
{
    return bytes.startsWith("<<<<<<< ") || bytes.contains("\n<<<<<<< ") || bytes.contains("\n>>>>>>> ");
}

QString gitAuthor(const QString& folder)
{
    const libgit2::Repository repository = libgit2::tryOpen(folder);
    const auto signature = repository ? libgit2::acquire<libgit2::Signature>(git_signature_default, repository.get())
                                      : libgit2::Signature();
    return signature ? QString("%1 <%2>").arg(signature->name, signature->email) : QString();
}

} // namespace feedbench
