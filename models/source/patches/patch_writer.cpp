#include "models/source/patches/patch_writer.h"

#include "models/core/input_error.h"
#include "models/git/file_merge.h"

#include <QDateTime>
#include <QRegularExpression>

namespace feedbench {
namespace {

using Verdict = PatchOutcome::Verdict;

std::optional<QByteArray> fileIn(const SourceFiles& files, const QString& path)
{
    return files.contains(path) ? std::optional(files[path]) : std::nullopt;
}

QStringList changedPaths(const SourceFiles& before, const SourceFiles& after)
{
    QStringList paths = before.keys() + after.keys();
    paths.removeDuplicates();
    paths.removeIf([&](const QString& path) { return fileIn(before, path) == fileIn(after, path); });
    paths.sort();
    return paths;
}

/// What the names of a patch have in front of a file's path.
struct Prefixes {
    QString before;
    QString after;
};

QByteArray diffsOf(const SourceFiles& before, const SourceFiles& after, const QString& folder, const Prefixes& prefixes)
{
    QByteArray diffs;
    for (const QString& path : changedPaths(before, after)) {
        if (before.value(path).contains('\0') || after.value(path).contains('\0'))
            throw InputError({}, path + " is binary, so no patch can change it");
        if (folder != u"." && !path.startsWith(folder + '/'))
            throw InputError({}, QString("%1 lies outside %2, where the patch is applied").arg(path, folder));
        const QString name = folder == u"." ? path : path.sliced(folder.size() + 1);
        const QString end = name.contains(u' ') ? "\t" : "";
        diffs += QString("diff --git %1%3 %2%3\n").arg(prefixes.before, prefixes.after, name).toUtf8();
        diffs += !before.contains(path) ? "new file mode 100644\n"
                 : after.contains(path) ? ""
                                        : "deleted file mode 100644\n";
        if (const QByteArray hunks = diffHunks(before.value(path), after.value(path)); !hunks.isEmpty()) {
            diffs += QString("--- %1\n+++ %2\n")
                         .arg(before.contains(path) ? prefixes.before + name + end : "/dev/null",
                              after.contains(path) ? prefixes.after + name + end : "/dev/null")
                         .toUtf8() +
                     hunks;
        }
    }
    return diffs;
}

bool turnsInto(const QByteArray& bytes, SourceFiles files, const SourceFiles& after, const QString& folder,
               RecipeFormat format)
{
    const PatchOutcome outcome = tryPatches({PatchFile::parse(bytes, {})}, files, folder, format).first();
    return outcome.verdict <= Verdict::Fuzzy && !outcome.needsLeeway && files == after;
}

/// The lines of a file's diff, from 0, with the `diff` or `Index` lines above a plain one.
qsizetype startOf(const FilePatch& file, const QByteArrayList& lines)
{
    const auto isHeading = [](const QByteArray& line) {
        return line.startsWith("diff ") || line.startsWith("Index: ") || line.startsWith("==========");
    };
    qsizetype start = file.line - 1;
    while (start > 0 && !lines[start].startsWith("diff ") && isHeading(lines[start - 1]))
        --start;
    return start;
}

/// Without git's table of changed lines, which would be out of date.
QByteArray withoutTable(const QByteArray& head)
{
    static const QRegularExpression table(R"((?<=\n---\n)( .*\n)+\n?$)");
    return QString::fromLatin1(head).remove(table).toLatin1();
}

Prefixes prefixesOf(const PatchFile& patch, qsizetype level)
{
    const auto front = [&](const QString& name) {
        return name.split(u'/', Qt::SkipEmptyParts).mid(0, level).join(u'/') + '/';
    };
    for (const FilePatch& file : patch.files) {
        if (!file.oldName.isEmpty() && !file.newName.isEmpty() && level > 0)
            return {front(file.oldName), front(file.newName)};
    }
    return level == 0 ? Prefixes() : Prefixes{"a/", "b/"};
}

} // namespace

QByteArray writePatch(const QByteArray& head, const SourceFiles& before, const SourceFiles& after,
                      const QString& folder, RecipeFormat format)
{
    if (changedPaths(before, after).isEmpty())
        throw InputError({}, "the patch would change nothing");
    // conda-build strips nothing from a patch that only adds files.
    for (const Prefixes& prefixes : {Prefixes{"a/", "b/"}, Prefixes()}) {
        if (const QByteArray bytes = head + diffsOf(before, after, folder, prefixes);
            turnsInto(bytes, before, after, folder, format))
            return bytes;
    }
    throw InputError({}, "no patch can be written that the build tool would apply to these files");
}

QByteArray patchHead(const QString& title, const QString& author)
{
    return ("From " + QString(40, u'0') + " Mon Sep 17 00:00:00 2001\n" +
            (author.isEmpty() ? QString() : "From: " + author + '\n') +
            "Date: " + QDateTime::currentDateTime().toString(Qt::RFC2822Date) + "\nSubject: [PATCH] " +
            title.simplified() + "\n\n---\n")
        .toUtf8();
}

QByteArray rewritePatch(const SeriesPatch& patch, const SourceFiles& before, const SourceFiles& after,
                        RecipeFormat format)
{
    const QByteArrayList lines = splitLines(patch.bytes);
    const QList<FilePatch>& files = patch.file.files;
    if (files.isEmpty() || !patch.file.unsupported.isEmpty())
        throw InputError(patch.path, "holds " +
                                         (files.isEmpty() ? "no diff that can be read" : patch.file.unsupported) +
                                         ", so it cannot be rewritten");
    // As rattler-build guesses it, which knows git's prefixes even where the files have moved.
    const qsizetype level = stripLevel(patch.file, before, patch.folder, RecipeFormat::RecipeYaml);
    const Prefixes prefixes = prefixesOf(patch.file, level);
    const QByteArray head = withoutTable(lines.mid(0, startOf(files.first(), lines)).join());
    const qsizetype end = files.last().hunks.isEmpty() ? lines.size() : files.last().hunks.last().lastLine;

    QByteArray body;
    SourceFiles state = before;
    for (qsizetype index = 0; index < files.size(); ++index) {
        const qsizetype start = startOf(files[index], lines);
        const qsizetype next = index + 1 < files.size() ? startOf(files[index + 1], lines) : end;
        const QByteArrayList section = lines.mid(start, next - start);
        SourceFiles tried = state;
        const FileTrial trial = tryFile(files[index], level, tried, patch.folder, format);
        const auto isRight = [&](const QString& path) { return fileIn(tried, path) == fileIn(after, path); };
        if (trial.outcome.verdict <= Verdict::Fuzzy && !trial.outcome.needsLeeway &&
            std::ranges::all_of(changedPaths(state, tried), isRight)) {
            body += section.join() + (section.last().endsWith('\n') ? "" : "\n");
            state = tried;
            continue;
        }
        tried = state;
        tried.remove(trial.path);
        if (after.contains(trial.path))
            tried.insert(trial.path, after[trial.path]);
        QByteArrayList diff = splitLines(diffsOf(state, tried, patch.folder, prefixes));
        for (const QByteArray& line : section.mid(0, 3)) {
            if (line.startsWith("new file mode") && diff.value(1).startsWith("new file mode"))
                diff[1] = line;
            else if ((line.startsWith("old mode") || line.startsWith("new mode")) && !diff.isEmpty())
                diff.insert(line.startsWith("old") ? 1 : 2, line);
        }
        body += diff.join();
        state = tried;
    }
    body += diffsOf(state, after, patch.folder, prefixes);
    if (const QByteArray bytes = head + body + lines.mid(end).join();
        !body.isEmpty() && turnsInto(bytes, before, after, patch.folder, format))
        return bytes;
    return writePatch(head, before, after, patch.folder, format);
}

} // namespace feedbench
