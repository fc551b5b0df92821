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

/// The patches that do not apply, each with a variant, among all variants that have the same sources.
QMap<QString, QString> failingPatches(const RenderRequest& request, const PatchedSource& source,
                                      const QList<FileUpdate>& updates)
{
    const RecipeSources all = sourcesOf(request, {});
    QMap<QString, QString> failing;
    for (const SourceLayout& layout : all.layouts) {
        if (!std::ranges::equal(layout.sources, source.sources, {}, &Source::locations, &Source::locations))
            continue;
        QList<SeriesPatch> series = seriesOf(layout.sources, request);
        for (SeriesPatch& patch : series) {
            for (const FileUpdate& update : updates) {
                if (update.bytes && request.feedstock.root + '/' + update.name == patch.path)
                    patch = {patch.name, patch.folder, patch.path, *update.bytes,
                             PatchFile::parse(*update.bytes, patch.path)};
            }
        }
        for (const PatchOutcome& outcome : PatchedSource::of(source.pristine, series, source.format).outcomes) {
            if (outcome.verdict == Verdict::Fails || outcome.verdict == Verdict::Upstream)
                failing.insert(outcome.patch, all.layouts.size() > 1
                                                  ? " for " + all.variants[std::ranges::min(layout.variants)].label
                                                  : "");
        }
    }
    return failing;
}

PatchChange checked(const PatchChange& change, const RenderRequest& request, const PatchedSource& source)
{
    const QMap<QString, QString> before = failingPatches(request, source, {});
    const QMap<QString, QString> after =
        failingPatches(change.recipe.edits.isEmpty() ? request : edited(request, change.recipe), source, change.files);
    for (const auto& [patch, variant] : after.asKeyValueRange()) {
        if (!before.contains(patch))
            throw InputError({}, QString("%1 would not apply%2, so nothing was changed").arg(patch, variant));
    }
    return change;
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
    // Files that no variant here lists have their numbers too.
    others += owner.patches;
    const QString folder =
        QFileInfo(QDir(feedstock.recipeFolder).filePath(others.value(others.size() - 1, "a"))).path();
    const QStringList beside = QDir(folder).entryList({"*.patch", "*.diff"}, QDir::Files);
    const QString name = patchNameFor(title, beside + others);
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
    return checked(change, request, source);
}

PatchChange planAmendment(const RenderRequest& request, const PatchedSource& source, const SourceFiles& changes,
                          const QString& patch)
{
    requireWholeSeries(source, changes);
    const qsizetype index = indexOf(source, patch);
    const SeriesPatch& amended = source.patches[index];
    if (source.outcomes[index].verdict > Verdict::Fuzzy)
        throw InputError(amended.path, "does not apply, so it cannot be amended. Rebase the patches first");
    const QStringList paths = changes.keys() + candidatePaths(amended.file, amended.folder);
    SourceTree tree = PatchedSource::of(source.pristine, source.patches.first(index), source.format).tree;
    const SourceFiles before = tree.pick(paths);
    amended.applyTo(tree, source.format);
    SourceFiles after = tree.pick(paths);
    for (const auto& [path, bytes] : changes.asKeyValueRange()) {
        const MergedFile merged = mergeFile(source.tree.bytes(path), after.value(path), bytes);
        if (!merged.isClean)
            throw InputError({}, QString("a later patch changes the same lines of %1. Amend that one").arg(path));
        after.insert(path, merged.bytes);
    }
    PatchChange change;
    change.addFile(request.feedstock, amended.path, rewritePatch(amended, before, after, source.format));
    return checked(change, request, source);
}

PatchChange planPatchMove(const RenderRequest& request, const PatchedSource& source, const QString& patch, int step)
{
    const qsizetype index = indexOf(source, patch);
    PatchChange change =
        checked({patchMove(request.feedstock, request.files, source.patches[index].name, step)}, request, source);
    QList<SeriesPatch> series = source.patches;
    series.move(index, std::clamp<qsizetype>(index + step, 0, series.size() - 1));
    if (PatchedSource::of(source.pristine, series, source.format).states.last() != source.states.last())
        throw InputError({}, "in that order the patches give another source, so nothing was changed");
    return change;
}

PatchChange planPatchDrop(const RenderRequest& request, const PatchedSource& source, const QString& patch)
{
    PatchChange change;
    change.drop(request, {source.patches[indexOf(source, patch)].name});
    return checked(change, request, source);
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
