#include "models/git/line_diff.h"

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
    if (before == after)
        return {};
    const TextPatch patch(before, after, context);
    QString diff = QString("--- a/%1\n+++ b/%1\n").arg(name);
    for (size_t index = 0; index < patch.hunkCount(); ++index) {
        const LineChange hunk = patch.hunk(index);
        diff += QString::asprintf("@@ -%d,%d +%d,%d @@\n", hunk.oldLine, hunk.oldCount, hunk.newLine, hunk.newCount);
        diff += patch.hunkBody(index);
    }
    return diff;
}

QString unifiedDiff(const Fix& fix, const QString& folder)
{
    QString diff;
    for (const FileEdit& edit : fix.edits) {
        const QString name =
            folder.isEmpty() ? QFileInfo(edit.path).fileName() : QDir(folder).relativeFilePath(edit.path);
        diff += unifiedDiff(edit.original, edit.edited(), name);
    }
    return diff;
}

} // namespace feedbench
