#include "models/git/line_history.h"

#include "models/core/input_error.h"
#include "models/core/line_map.h"
#include "models/core/text_file.h"
#include "models/git/libgit2_handles.h"
#include "models/git/repository.h"

#include <QFileInfo>
#include <QTimeZone>

namespace feedbench::git {
namespace {

using libgit2::acquire;
using libgit2::asCommit;
using libgit2::asTree;
using libgit2::require;

QString committedText(const QString& path)
{
    const QFileInfo file(path);
    const auto repository = GitRepository::containing(file.path());
    if (!repository)
        throw InputError(file.fileName(), "is in no git repository");
    if (repository->headCommit().isEmpty() || !repository->filesAt("HEAD").isFile(path))
        throw InputError(file.fileName(), "is not committed yet");
    return repository->filesAt("HEAD").read(path);
}

/// With their line ends. `line` and `count` are one side of a LineChange.
TextRange rangeOfLines(const QString& text, int line, int count)
{
    const LineMap lines(text);
    const auto startOf = [&](int number) {
        return number > lines.lineCount() ? text.size() : lines.lineRange(number).start;
    };
    const int first = count == 0 ? line + 1 : line;
    return {startOf(first), startOf(first + count)};
}

QString prefixed(QChar sign, QString lines)
{
    if (lines.isEmpty())
        return {};
    if (lines.endsWith(u'\n'))
        lines.chop(1);
    return sign + lines.replace(u'\n', QString(u'\n') + sign) + u'\n';
}

/// Where a line of `text` stands in `committed`; 0 where it is new.
int committedLine(const QString& committed, const QString& text, int line)
{
    int shift = 0;
    for (const LineChange& change : diffLines(committed, text)) {
        if (line < change.newLine + (change.newCount == 0 ? 1 : 0))
            break;
        if (line < change.newLine + change.newCount)
            return 0;
        shift += change.oldCount - change.newCount;
    }
    return line + shift;
}

QDateTime dateOf(const git_signature* signature)
{
    return QDateTime::fromSecsSinceEpoch(signature->when.time, QTimeZone(signature->when.offset * 60));
}

} // namespace

std::optional<LocalChange> changeAt(const QString& path, const QString& text, int line)
{
    const QString committed = committedText(path);
    for (const LineChange& change : diffLines(committed, text)) {
        const int first = std::max(change.newLine, 1);
        if (line < first || line >= first + std::max(change.newCount, 1))
            continue;
        const TextRange old = rangeOfLines(committed, change.oldLine, change.oldCount);
        const TextRange now = rangeOfLines(text, change.newLine, change.newCount);
        const QString oldText = committed.mid(old.start, old.length());
        return LocalChange{change,
                           oldText,
                           prefixed(u'-', oldText) + prefixed(u'+', text.mid(now.start, now.length())),
                           {now, oldText}};
    }
    return std::nullopt;
}

std::optional<Blame> blame(const QString& path, const QString& text, int line)
{
    const QString committed = committedText(path);
    // The editor shows an empty line after the last line end, which git does not count.
    const int lastLine = LineMap(text).lineCount() - (text.endsWith(u'\n') ? 1 : 0);
    const int oldLine = committedLine(committed, text, std::min(line, lastLine));
    if (oldLine == 0 || text.isEmpty())
        return std::nullopt;

    const libgit2::Repository repository = libgit2::open(QFileInfo(path).path());
    git_blame_options options;
    git_blame_options_init(&options, GIT_BLAME_OPTIONS_VERSION);
    options.flags = GIT_BLAME_USE_MAILMAP;
    options.min_line = options.max_line = oldLine;
    const auto result = acquire<libgit2::Blame>(git_blame_file, repository.get(),
                                                libgit2::nameOf(repository, path).toUtf8().constData(), &options);
    const git_blame_hunk* hunk = result ? git_blame_get_hunk_byline(result.get(), oldLine) : nullptr;
    const libgit2::Object commit =
        hunk ? acquire<libgit2::Object>(git_object_lookup, repository.get(), &hunk->final_commit_id, GIT_OBJECT_COMMIT)
             : nullptr;
    if (!hunk || !commit)
        throw InputError(QFileInfo(path).fileName(), "git cannot trace this line: " + libgit2::lastError());

    const git_signature* author = hunk->final_signature ? hunk->final_signature : git_commit_author(asCommit(commit));
    return Blame{libgit2::idText(&hunk->final_commit_id),
                 QString::fromUtf8(author->name),
                 QString::fromUtf8(author->email),
                 dateOf(author),
                 QString::fromUtf8(git_commit_summary(asCommit(commit))),
                 QString::fromUtf8(hunk->orig_path),
                 git_commit_parentcount(asCommit(commit)) == 0 && git_repository_is_shallow(repository.get()) == 1};
}

QString showCommit(const QString& folder, const QString& commit)
{
    const libgit2::Repository repository = libgit2::open(folder);
    const libgit2::Object object = libgit2::resolve(repository, commit, GIT_OBJECT_COMMIT);
    require(object != nullptr, "read commit " + commit);
    const libgit2::Object before = libgit2::resolve(repository, commit + '^', GIT_OBJECT_TREE);
    const libgit2::Object after = libgit2::resolve(repository, commit, GIT_OBJECT_TREE);
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_INDENT_HEURISTIC;
    options.max_size = maxRecipeBytes;
    const auto diff =
        acquire<libgit2::Diff>(git_diff_tree_to_tree, repository.get(), asTree(before), asTree(after), &options);
    libgit2::Buffer patch;
    require(diff && git_diff_find_similar(diff.get(), nullptr) == 0 &&
                git_diff_to_buf(patch.get(), diff.get(), GIT_DIFF_FORMAT_PATCH) == 0,
            "compare commit " + commit);

    const git_signature* author = git_commit_author(asCommit(object));
    const QString message = QString::fromUtf8(git_commit_message(asCommit(object))).trimmed().replace("\n", "\n    ");
    return QString("commit %1\nAuthor: %2 <%3>\nDate:   %4\n\n    %5\n\n%6")
        .arg(commit, QString::fromUtf8(author->name), QString::fromUtf8(author->email),
             dateOf(author).toString(Qt::ISODate), message, patch.text())
        .remove(u'\r');
}

} // namespace feedbench::git
