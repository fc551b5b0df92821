#include "models/source/patches/patch_trial.h"

#include "models/source/patches/rattler_placer.h"

#include <QDir>

#include <algorithm>
#include <optional>
#include <ranges>

namespace feedbench {
namespace {

using Verdict = PatchOutcome::Verdict;

constexpr qsizetype mostFuzz = 2;

QString pathOf(const QString& name, qsizetype level, const QString& folder)
{
    return QDir::cleanPath("./" + folder + '/' + name.split('/', Qt::SkipEmptyParts).mid(level).join('/'));
}

qsizetype depthOf(const QString& name)
{
    return name.split('/', Qt::SkipEmptyParts).size() - 1;
}

/// Lays the hunks of one file over its lines, from top to bottom.
class HunkPlacer {
public:
    struct Place {
        qsizetype index = 0; ///< Of the hunk's first line, from 0.
        qsizetype offset = 0;
        qsizetype fuzz = 0;
    };

    HunkPlacer(const QByteArray& content, const Cancellation& cancellation)
        : m_lines(splitLines(content)), m_cancellation(cancellation)
    {
    }

    std::optional<Place> find(const Hunk& hunk, qsizetype allowedFuzz = mostFuzz) const
    {
        const qsizetype context = std::max(hunk.contextBefore, hunk.contextAfter);
        const qsizetype written = hunk.oldLines.isEmpty() ? hunk.oldStart : hunk.oldStart - 1;
        for (qsizetype fuzz = 0; fuzz <= std::min(allowedFuzz, context); ++fuzz) {
            if (const auto index = findWith(hunk, written + m_drift, fuzz + hunk.contextBefore - context,
                                            fuzz + hunk.contextAfter - context))
                return Place{*index, *index - written, fuzz};
        }
        return std::nullopt;
    }

    void apply(const Hunk& hunk, const Place& place)
    {
        const qsizetype context = hunk.contextBefore + hunk.contextAfter;
        const qsizetype start = place.index + hunk.contextBefore;
        append(m_lines.mid(m_copied, start - m_copied));
        append(hunk.newLines.mid(hunk.contextBefore, hunk.newLines.size() - context));
        m_copied = start + hunk.oldLines.size() - context;
        m_drift = place.offset;
    }

    QByteArray result() const { return m_result + m_lines.mid(m_copied).join(); }

private:
    void append(const QByteArrayList& lines)
    {
        if (!lines.isEmpty() && !m_result.isEmpty() && !m_result.endsWith('\n'))
            m_result += '\n';
        m_result += lines.join();
    }

    /// A negative number of lines to ignore means less context on that side, which ties a hunk to that end of the file.
    std::optional<qsizetype> findWith(const Hunk& hunk, qsizetype guess, qsizetype ignoredBefore,
                                      qsizetype ignoredAfter) const
    {
        const qsizetype size = hunk.oldLines.size();
        if (size == 0)
            return std::clamp(guess, m_copied, std::max(m_copied, m_lines.size()));
        const qsizetype from = std::max<qsizetype>(ignoredBefore, 0);
        const qsizetype to = size - std::max<qsizetype>(ignoredAfter, 0);
        const auto fits = [&](qsizetype index) {
            return index >= 0 && index + hunk.contextBefore >= m_copied && index + to <= m_lines.size() &&
                   (from >= to || std::equal(hunk.oldLines.begin() + from, hunk.oldLines.begin() + to,
                                             m_lines.begin() + index + from));
        };
        const bool atStart = ignoredBefore < 0 && hunk.oldStart <= 1;
        if (atStart || ignoredAfter < 0) {
            const qsizetype index = atStart ? 0 : m_lines.size() - size;
            return fits(index) ? std::optional(index) : std::nullopt;
        }
        guess = std::clamp<qsizetype>(guess, 0, m_lines.size());
        for (qsizetype distance = 0; distance <= m_lines.size(); ++distance) {
            m_cancellation.throwIfCancelled();
            for (const qsizetype index : {guess + distance, guess - distance}) {
                if (fits(index))
                    return index;
            }
        }
        return std::nullopt;
    }

    QByteArrayList m_lines;
    const Cancellation& m_cancellation;
    QByteArray m_result;
    qsizetype m_copied = 0;
    qsizetype m_drift = 0;
};

/// The patch with the line ends that `content` mostly has.
FilePatch withLineEndsOf(const QByteArray& content, FilePatch file)
{
    const QByteArray end = content.count("\r\n") * 2 > content.count('\n') ? "\r\n" : "\n";
    for (Hunk& hunk : file.hunks) {
        for (QByteArrayList* lines : {&hunk.oldLines, &hunk.newLines}) {
            for (QByteArray& line : *lines) {
                if (line.endsWith('\n'))
                    line = line.chopped(line.endsWith("\r\n") ? 2 : 1) + end;
            }
        }
    }
    return file;
}

/// One patch on one state of the files.
struct Attempt {
    SourceFiles files;
    QString folder;
    RecipeFormat format;
    const Cancellation& cancellation;
    PatchOutcome outcome;
    bool repeatsChange = false; ///< rattler-build would apply a hunk that is in the source already.
    bool isUndoing = false;

    bool mayBeUpstream() const { return outcome.verdict == Verdict::Fails || repeatsChange; }

    void run(const PatchFile& patch)
    {
        const qsizetype level = stripLevel(patch, files, folder, format);
        for (const FilePatch& file : patch.files)
            applyFile(file, level);
    }

    /// Whether the files hold all that the patch would bring.
    bool undo(const PatchFile& patch)
    {
        isUndoing = true;
        const qsizetype level = stripLevel(patch, files, folder, format);
        for (const FilePatch& file : std::views::reverse(patch.files))
            applyFile(withLineEndsOf(files.value(pathOf(file.newName, level, folder)), file.reversed()), level);
        return outcome.verdict != Verdict::Fails;
    }

    void remark(Verdict verdict, const QString& text, int line)
    {
        outcome.verdict = std::max(outcome.verdict, verdict);
        outcome.remarks.append(PatchOutcome::Remark{text, line, verdict == Verdict::Fuzzy});
    }

    QString targetOf(const FilePatch& file, qsizetype level) const
    {
        const QString oldPath = pathOf(file.oldName, level, folder);
        const QString newPath = pathOf(file.newName, level, folder);
        const bool prefersNew =
            !files.contains(oldPath) || (files.contains(newPath) && newPath.size() < oldPath.size());
        return !file.newName.isEmpty() && !file.renames && !file.copies && prefersNew ? newPath : oldPath;
    }

    void applyFile(const FilePatch& file, qsizetype level)
    {
        const QString path = targetOf(file, level);
        const bool creates = file.oldName.isEmpty() || (file.hunks.size() == 1 && file.hunks[0].oldStart == 0 &&
                                                        file.hunks[0].oldLines.isEmpty());
        if (file.oldName.isEmpty() && !files.value(path).isEmpty())
            return remark(Verdict::Fails, path + ": is to be created, but exists", file.line);
        if (!creates && !files.contains(path))
            return remark(Verdict::Fails, path + ": is not in the source", file.line);

        // A likeness of lines must not pass for proof that upstream has a change.
        const bool isLoose = format == RecipeFormat::RecipeYaml && !isUndoing;
        const QByteArray result = isLoose ? applyAsRattlerBuild(file, path) : applyAsGnuPatch(file, path);
        if (file.newName.isEmpty() && !result.isEmpty())
            return remark(Verdict::Fails, path + ": is to be deleted, but its content differs", file.line);
        if (file.renames || file.newName.isEmpty())
            files.remove(path);
        if (!file.newName.isEmpty())
            files.insert(file.renames || file.copies ? pathOf(file.newName, level, folder) : path, result);
    }

    QByteArray applyAsRattlerBuild(const FilePatch& file, const QString& path)
    {
        const FilePatch converted = withLineEndsOf(files.value(path), file);
        const FilePatch back = converted.reversed();
        RattlerPlacer placer(files.value(path), cancellation);
        for (qsizetype index = 0; index < file.hunks.size(); ++index) {
            const Hunk hunk = RattlerPlacer::asRead(converted.hunks[index]);
            const auto say = [&](Verdict verdict, const QString& what) {
                remark(verdict, path + QString(": hunk %1 ").arg(index + 1) + what, hunk.line);
            };
            const std::optional<RattlerPlacer::Place> place = placer.find(hunk);
            const bool isExact = place && place->isExact;
            const bool isThere = !isExact && !hunk.newLines.isEmpty() && placer.findExactly(back.hunks[index]);
            if (!place) {
                say(Verdict::Fails,
                    isThere ? "is in the source already" : QString("fails at line %1").arg(hunk.oldStart));
                continue;
            }
            const bool hasOtherEnds = converted.hunks[index].oldLines != file.hunks[index].oldLines;
            if (isThere)
                say(Verdict::Fuzzy, "is in the source already, and rattler-build applies it again");
            else if (!isExact)
                say(Verdict::Fuzzy, "fits only because rattler-build accepts lines that differ");
            else if (hasOtherEnds)
                say(Verdict::Fuzzy, "has other line ends than the file");
            else if (place->offset != 0)
                say(Verdict::Fuzzy, QString("fits with offset %1 and fuzz 0").arg(place->offset));
            repeatsChange = repeatsChange || isThere;
            outcome.needsLeeway = outcome.needsLeeway || !isExact || hasOtherEnds;
            placer.apply(hunk, *place);
        }
        return placer.result();
    }

    QByteArray applyAsGnuPatch(const FilePatch& file, const QString& path)
    {
        const QByteArray content = files.value(path);
        const FilePatch converted = withLineEndsOf(content, file);
        const FilePatch back = converted.reversed();
        HunkPlacer placer(content, cancellation);
        for (qsizetype index = 0; index < file.hunks.size(); ++index) {
            const Hunk* hunk = &file.hunks[index];
            const auto say = [&](Verdict verdict, const QString& what) {
                remark(verdict, path + QString(": hunk %1 ").arg(index + 1) + what, hunk->line);
            };
            std::optional<HunkPlacer::Place> place = placer.find(*hunk);
            // As patch does, take a first hunk that fits better backwards for one that was applied before.
            const bool mayBeThere = !place || (index == 0 && place->fuzz > 0);
            if (mayBeThere && !back.hunks[index].oldLines.isEmpty() &&
                placer.find(back.hunks[index], place ? place->fuzz - 1 : mostFuzz)) {
                say(Verdict::Fails, "is in the source already");
                continue;
            }
            if (!place) {
                // conda-build runs `patch --binary`.
                hunk = &converted.hunks[index];
                place = placer.find(*hunk);
                say(Verdict::Fails,
                    place ? "has other line ends than the file" : QString("fails at line %1").arg(hunk->oldStart));
                if (!place)
                    continue;
                outcome.needsLeeway = true;
            } else if (place->offset != 0 || place->fuzz != 0) {
                say(Verdict::Fuzzy, QString("fits with offset %1 and fuzz %2").arg(place->offset).arg(place->fuzz));
            }
            outcome.needsLeeway = outcome.needsLeeway || place->fuzz != 0;
            placer.apply(*hunk, *place);
        }
        return placer.result();
    }
};

} // namespace

/// The level at which most of the named files exist. On a tie conda-build takes the lowest, even for git's `a/`.
qsizetype stripLevel(const PatchFile& patch, const SourceFiles& files, const QString& folder, RecipeFormat format)
{
    const QStringList names = patch.names();
    if (names.isEmpty())
        return 0;
    const auto hasGitPrefix = [](const QString& name) { return name.startsWith("a/") || name.startsWith("b/"); };
    qsizetype best = format == RecipeFormat::RecipeYaml && std::ranges::all_of(names, hasGitPrefix) ? 1 : 0;
    qsizetype most = 0;
    for (qsizetype level = 0; level <= depthOf(std::ranges::min(names, {}, depthOf)); ++level) {
        const qsizetype found = std::ranges::count_if(
            names, [&](const QString& name) { return files.contains(pathOf(name, level, folder)); });
        if (found > most) {
            most = found;
            best = level;
        }
    }
    return best;
}

FileTrial tryFile(const FilePatch& file, qsizetype level, SourceFiles& files, const QString& folder,
                  RecipeFormat format)
{
    const Cancellation never;
    Attempt forwards{files, folder, format, never};
    FileTrial trial{forwards.targetOf(file, level)};
    forwards.applyFile(file, level);
    trial.outcome = forwards.outcome;
    if (forwards.mayBeUpstream()) {
        Attempt backwards{.files = files, .folder = folder, .format = format, .cancellation = never, .isUndoing = true};
        backwards.applyFile(withLineEndsOf(files.value(trial.path), file.reversed()), level);
        trial.isUpstream = backwards.outcome.verdict != Verdict::Fails;
    }
    files = forwards.files;
    return trial;
}

QString verdictName(Verdict verdict)
{
    static const QStringList names{"applies", "fuzzy", "fails", "upstream", "not-checked"};
    return names[static_cast<int>(verdict)];
}

QStringList candidatePaths(const PatchFile& patch, const QString& folder)
{
    QStringList paths;
    for (const QString& name : patch.names()) {
        for (qsizetype level = 0; level <= depthOf(name); ++level)
            paths.append(pathOf(name, level, folder));
    }
    return paths;
}

QList<PatchOutcome> tryPatches(const QList<PatchFile>& patches, SourceFiles& files, const QString& folder,
                               RecipeFormat format, const Cancellation& cancellation)
{
    QList<PatchOutcome> outcomes;
    SourceFiles unwound = files;
    QSet<QString> untried; // What these files hold by now is not known.
    const auto isUntried = [&](const QString& name) { return untried.contains(name.section('/', -1)); };
    for (const PatchFile& patch : patches) {
        Attempt forwards{files, folder, format, cancellation};
        forwards.run(patch);
        if (!patch.unsupported.isEmpty()) {
            outcomes.append(
                PatchOutcome{{}, Verdict::NotChecked, {PatchOutcome::Remark{"holds " + patch.unsupported}}});
            untried.unite({patch.untriedFiles.begin(), patch.untriedFiles.end()});
        } else if (std::ranges::any_of(patch.names(), isUntried)) {
            outcomes.append(PatchOutcome{
                {}, Verdict::NotChecked, {PatchOutcome::Remark{"changes a file after a patch that was not checked"}}});
        } else if (forwards.mayBeUpstream() && Attempt{files, folder, format, cancellation}.undo(patch)) {
            outcomes.append(PatchOutcome{.verdict = Verdict::Upstream});
            continue;
        } else {
            outcomes.append(forwards.outcome);
        }
        files = forwards.files;
    }
    // Where upstream has a stack of patches, the lower ones show only once those above them are taken off.
    for (qsizetype index = patches.size() - 1; index >= 0; --index) {
        if (outcomes[index].verdict != Verdict::Fails && outcomes[index].verdict != Verdict::Upstream)
            continue;
        if (Attempt backwards{unwound, folder, format, cancellation}; backwards.undo(patches[index])) {
            unwound = backwards.files;
            outcomes[index] = {.verdict = Verdict::Upstream};
        }
    }
    return outcomes;
}

} // namespace feedbench
