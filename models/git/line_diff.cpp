#include "models/git/line_diff.h"

#include "models/core/line_map.h"
#include "models/git/libgit2_handles.h"

#include <QDir>

#include <stdexcept>

namespace feedbench {
namespace {

/// libgit2's patch points into the compared bytes, so they live here with it.
class TextPatch {
public:
    TextPatch(const QString& before, const QString& after, int context)
        : m_before(before.toUtf8()), m_after(after.toUtf8())
    {
        git_diff_options options;
        git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
        options.context_lines = context;
        options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
        m_patch = libgit2::acquire<libgit2::Patch>(git_patch_from_buffers, m_before.constData(), m_before.size(), "a",
                                                   m_after.constData(), m_after.size(), "b", &options);
        if (!m_patch)
            throw std::runtime_error("cannot compare texts: " + libgit2::lastError().toStdString());
    }

    size_t hunkCount() const { return git_patch_num_hunks(m_patch.get()); }

    LineChange hunk(size_t index) const
    {
        const git_diff_hunk* hunk = nullptr;
        git_patch_get_hunk(&hunk, nullptr, m_patch.get(), index);
        return {hunk->old_start, hunk->old_lines, hunk->new_start, hunk->new_lines};
    }

    QString hunkBody(size_t index) const
    {
        QByteArray body;
        for (int number = 0; number < git_patch_num_lines_in_hunk(m_patch.get(), index); ++number) {
            const git_diff_line* line = nullptr;
            git_patch_get_line_in_hunk(&line, m_patch.get(), index, number);
            // The other origins are "no newline at end of file" notes, which are whole lines already.
            if (line->origin == ' ' || line->origin == '+' || line->origin == '-')
                body += line->origin;
            body.append(line->content, static_cast<qsizetype>(line->content_len));
        }
        return QString::fromUtf8(body);
    }

private:
    QByteArray m_before;
    QByteArray m_after;
    libgit2::Patch m_patch;
};

/// `before` and `after` may be parts of files that start after `linesAbove` lines.
QString diffOfParts(const QString& before, const QString& after, const QString& name, int context, int linesAbove)
{
    if (before == after)
        return {};
    const TextPatch patch(before, after, context);
    QString diff = QString("--- a/%1\n+++ b/%1\n").arg(name);
    for (size_t index = 0; index < patch.hunkCount(); ++index) {
        const LineChange hunk = patch.hunk(index);
        diff += QString::asprintf("@@ -%d,%d +%d,%d @@\n", linesAbove + hunk.oldLine, hunk.oldCount,
                                  linesAbove + hunk.newLine, hunk.newCount);
        diff += patch.hunkBody(index);
    }
    return diff;
}

/// The fixes of one file share its text, so its lines are found once for all of them.
const LineMap& linesOf(const QString& text)
{
    thread_local QString last;
    thread_local LineMap lines(last);
    if (last.constData() != text.constData() || last.size() != text.size()) {
        last = text;
        lines = LineMap(text);
    }
    return lines;
}

/// Compares only the lines around the edits, so that the cost does not grow with the file.
QString diffOfEdit(const FileEdit& file, const QString& name)
{
    constexpr int context = 3;
    if (file.edits.isEmpty())
        return {};
    TextRange edited = file.edits.first().range;
    for (const TextEdit& edit : file.edits)
        edited = {std::min(edited.start, edit.range.start), std::max(edited.end, edit.range.end)};
    const LineMap& lines = linesOf(file.original);
    // Among equal lines a hunk may slide, and `patch` takes one that lacks context for the file's start or end.
    for (int margin = 2 * context;; margin *= 4) {
        const int first = std::max(lines.lineAt(edited.start) - margin, 1);
        const int next = lines.lineAt(edited.end) + margin + 1;
        const bool reachesEnd = next > lines.lineCount();
        const qsizetype start = lines.lineRange(first).start;
        const QString before = file.original.mid(start, reachesEnd ? -1 : lines.lineRange(next).start - start);
        QList<TextEdit> edits = file.edits;
        for (TextEdit& edit : edits)
            edit.range = {edit.range.start - start, edit.range.end - start};
        const QString after = applyEdits(before, edits);
        const QList<LineChange> changes = diffLines(before, after);
        if (changes.isEmpty() ||
            ((first == 1 || changes.first().oldLine > context) &&
             (reachesEnd || changes.last().oldLine + changes.last().oldCount + context <= next - first)))
            return diffOfParts(before, after, name, context, first - 1);
    }
}

} // namespace

void prepareDiffs()
{
    libgit2::start();
}

QList<LineChange> diffLines(const QString& before, const QString& after)
{
    const TextPatch patch(before, after, 0);
    QList<LineChange> changes;
    for (size_t index = 0; index < patch.hunkCount(); ++index)
        changes.append(patch.hunk(index));
    return changes;
}

QString unifiedDiff(const QString& before, const QString& after, const QString& name, int context)
{
    return diffOfParts(before, after, name, context, 0);
}

QString unifiedDiff(const Fix& fix, const QString& folder)
{
    QString diff;
    for (const FileEdit& edit : fix.edits) {
        const QString name =
            folder.isEmpty() ? QFileInfo(edit.path).fileName() : QDir(folder).relativeFilePath(edit.path);
        diff += diffOfEdit(edit, name);
    }
    return diff;
}

} // namespace feedbench
