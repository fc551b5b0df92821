#include "models/source/patches/patch_change.h"

#include "models/core/input_error.h"
#include "models/git/file_merge.h"
#include "models/source/patches/patch_list.h"
#include "models/source/patches/patch_writer.h"

#include <QDir>

namespace feedbench {
namespace {

using Verdict = PatchOutcome::Verdict;

qsizetype indexOf(const PatchedSource& source, const QString& patch)
{
    for (qsizetype index = 0; index < source.patches.size(); ++index) {
        if (const QString& name = source.patches[index].name; name == patch || name.endsWith('/' + patch))
            return index;
    }
    throw InputError({}, QString("this variant has no patch %1").arg(patch));
}

/// Throws where a patch that applied before fails in `series`.
PatchedSource requireSeries(const PatchedSource& source, const QList<SeriesPatch>& series)
{
    PatchedSource changed = PatchedSource::of(source.pristine, series, source.format);
    for (const PatchOutcome& outcome : std::as_const(changed.outcomes)) {
        if (outcome.verdict > Verdict::Fuzzy &&
            source.outcomes[indexOf(source, outcome.patch)].verdict <= Verdict::Fuzzy)
            throw InputError({}, outcome.patch + " would no longer apply, so nothing was changed");
    }
    return changed;
}

void requireWholeSeries(const PatchedSource& source, const SourceFiles& edited)
{
    if (edited.isEmpty())
        throw InputError({}, "no file of the source is edited");
    for (qsizetype index = 0; index < source.patches.size(); ++index) {
        const QStringList paths = candidatePaths(source.patches[index].file, source.patches[index].folder);
        const auto isEdited = [&](const QString& path) { return edited.contains(path); };
        if (source.outcomes[index].verdict == Verdict::Fails && std::ranges::any_of(paths, isEdited))
            throw InputError({}, source.patches[index].name +
                                     " fails, and changes the same file. Rebase the patches first");
    }
}

/// Of the sources whose folder holds all of `paths`, the innermost and last.
Source sourceHolding(const QStringList& paths, const QList<Source>& sources)
{
    std::optional<Source> found;
    for (const Source& source : sources) {
        const auto holds = [&](const QString& path) {
            return source.folder == u"." || path.startsWith(source.folder + '/');
        };
        const bool isBetter =
            !found ||
            (source.folder != u"." && (found->folder == u"." || source.folder.size() >= found->folder.size())) ||
            (source.folder == found->folder && !source.patches.isEmpty());
        if (isBetter && std::ranges::all_of(paths, holds))
            found = source;
    }
    if (!found)
        throw InputError({}, "the edited files belong to several sources. Save one source's at a time");
    return *found;
}

int lineOf(const Source& source, const RenderResult& rendered)
{
    for (const RenderedVariant& variant : rendered.variants) {
        for (const RenderedOutput& build : variant.failed ? QList<RenderedOutput>() : variant.stagesAndOutputs()) {
            for (const RenderedSource& each : build.contents->sources) {
                if (each.locations == source.locations)
                    return each.line;
            }
        }
    }
    return 0;
}

RenderRequest edited(RenderRequest request, const Fix& fix)
{
    request.files = request.files.withText(fix.edits.first().path, fix.edits.first().edited());
    return request;
}

} // namespace

void PatchChange::addFile(const Feedstock& feedstock, const QString& path, const std::optional<QByteArray>& bytes)
{
    if (!path.startsWith(feedstock.root + '/'))
        throw InputError(path, "lies outside the feedstock, so it is not changed");
    constexpr QFile::Permissions usual = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther;
    files.append({QDir(feedstock.root).relativeFilePath(path), fingerprintOf(path), bytes,
                  QFile::exists(path) ? QFile::permissions(path) : usual});
}

void PatchChange::drop(const RenderRequest& request, const QStringList& patches)
{
    const Feedstock& feedstock = request.feedstock;
    recipe = patchRemoval(feedstock, request.files, patches);
    QString others = recipe.edits.first().edited();
    for (const QString& name : request.files.fileNames(feedstock.recipeFolder)) {
        if (name.endsWith(".sh") || name.endsWith(".bat"))
            others += request.files.read(feedstock.recipeFolder + '/' + name);
    }
    for (const QString& patch : patches) {
        const QString path = normalPath(QDir(feedstock.recipeFolder).filePath(patch));
        if (!others.contains(patch.section(u'/', -1)) && path.startsWith(feedstock.root + '/'))
            addFile(feedstock, path, std::nullopt);
    }
}

UpdatedFiles PatchChange::writeFiles(const Feedstock& feedstock, const QStringList& unsaved) const
{
    const UpdatedFiles updated = updateFiles(feedstock.root, files, unsaved);
    if (updated.kept.isEmpty())
        return updated;
    updateFiles(feedstock.root, updated.undo, {});
    throw InputError({}, updated.kept.first() + " has changed meanwhile, so nothing was written");
}

PatchChange planNewPatch(const RenderRequest& request, const PatchedSource& source, const SourceFiles& changes,
                         const QString& title, const QString& condition)
{
    requireWholeSeries(source, changes);
    if (title.trimmed().isEmpty() || condition.contains(u'\n'))
        throw InputError({}, "a patch needs a title, and a condition must be one line");
    const Feedstock& feedstock = request.feedstock;
    const Source owner = sourceHolding(changes.keys(), source.sources);
    QStringList others;
    for (const SourceLayout& layout : sourcesOf(request, {}).layouts) {
        for (const Source& each : layout.sources)
            others += each.location() == owner.location() ? each.patches : QStringList();
    }
    const QString name = patchNameFor(title, others + owner.patches);
    const QString path = normalPath(QDir(feedstock.recipeFolder).filePath(name));
    if (QFileInfo::exists(path))
        throw InputError(path, "exists already. Choose another title");

    const RenderResult before = Renderer().render(request);
    PatchChange change{patchAddition(feedstock, request.files, lineOf(owner, before), name, condition.trimmed())};
    const RenderRequest after = edited(request, change.recipe);
    if (const RenderResult result = Renderer().render(after); hasError(result.findings) && !hasError(before.findings))
        throw InputError({}, "with this condition the recipe does not render: " + result.findings.first().title);
    if (std::ranges::none_of(sourcesOf(after, {}).layouts,
                             [&](const SourceLayout& layout) {
                                 return std::ranges::any_of(
                                     layout.sources, [&](const Source& each) { return each.patches.contains(name); });
                             }) &&
        condition.trimmed().isEmpty())
        throw InputError(feedstock.recipeFile, "has a list of patches that the new one cannot be added to");
    change.addFile(feedstock, path,
                   writePatch(patchHead(title, gitAuthor(feedstock.root)), source.tree.pick(changes.keys()), changes,
                              owner.folder, source.format));
    return change;
}

PatchChange planAmendment(const RenderRequest& request, const PatchedSource& source, const SourceFiles& changes,
                          const QString& patch)
{
    requireWholeSeries(source, changes);
    const qsizetype index = indexOf(source, patch);
    QList<SeriesPatch> series = source.patches;
    SeriesPatch& amended = series[index];
    if (source.outcomes[index].verdict > Verdict::Fuzzy)
        throw InputError(amended.path, "does not apply, so it cannot be amended. Rebase the patches first");
    const QStringList paths = changes.keys() + candidatePaths(amended.file, amended.folder);
    SourceTree tree = PatchedSource::of(source.pristine, series.first(index), source.format).tree;
    const SourceFiles before = tree.pick(paths);
    amended.applyTo(tree, source.format);
    SourceFiles after = tree.pick(paths);
    for (const auto& [path, bytes] : changes.asKeyValueRange()) {
        const MergedFile merged = mergeFile(source.tree.bytes(path), after.value(path), bytes);
        if (!merged.isClean)
            throw InputError({}, QString("a later patch changes the same lines of %1. Amend that one").arg(path));
        after.insert(path, merged.bytes);
    }
    amended.bytes = rewritePatch(amended, before, after, source.format);
    amended.file = PatchFile::parse(amended.bytes, amended.path);
    requireSeries(source, series);
    PatchChange change;
    change.addFile(request.feedstock, amended.path, amended.bytes);
    return change;
}

PatchChange planPatchMove(const RenderRequest& request, const PatchedSource& source, const QString& patch, int step)
{
    const qsizetype index = indexOf(source, patch);
    PatchChange change{patchMove(request.feedstock, request.files, source.patches[index].name, step)};
    QList<SeriesPatch> series = source.patches;
    series.move(index, std::clamp<qsizetype>(index + step, 0, series.size() - 1));
    if (requireSeries(source, series).states.last() != source.states.last())
        throw InputError({}, "in that order the patches give another source, so nothing was changed");
    return change;
}

PatchChange planPatchDrop(const RenderRequest& request, const PatchedSource& source, const QString& patch)
{
    QList<SeriesPatch> series = source.patches;
    const QString name = series.takeAt(indexOf(source, patch)).name;
    requireSeries(source, series);
    PatchChange change;
    change.drop(request, {name});
    return change;
}

SourceFiles editedFilesIn(const QString& folder, const PatchedSource& source)
{
    const SourceTree tree = SourceTree::ofFolder(folder);
    SourceFiles files;
    for (const QString& path : tree.paths()) {
        if (const QByteArray bytes = tree.bytes(path); !source.tree.contains(path) || source.tree.bytes(path) != bytes)
            files.insert(path, bytes);
    }
    return files;
}

} // namespace feedbench
