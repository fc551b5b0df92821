#include "models/source/patches/patched_source.h"

#include "models/core/feedstock_boundary.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/git/line_diff.h"
#include "models/packages/platform.h"

#include <QDir>
#include <QRegularExpression>

#include <re2/re2.h>

namespace feedbench {

SeriesPatch SeriesPatch::read(const QString& name, const QString& folder, const RenderRequest& recipe)
{
    SeriesPatch patch{name, folder, normalPath(QDir(recipe.feedstock.recipeFolder).filePath(name))};
    const QHash<QString, QString>& unsaved = recipe.files.overlay();
    try {
        refuseLinkOutOfFeedstock(patch.path);
        // Bytes, since line ends decide whether a patch applies.
        patch.bytes = unsaved.contains(patch.path) ? TextFile::read(patch.path).encode(unsaved[patch.path])
                                                   : readBytes(patch.path, 200'000'000);
        patch.file = PatchFile::parse(patch.bytes, patch.path);
    } catch (const InputError& error) {
        patch.fault = {"the patch " + error.cause(), static_cast<int>(error.line())};
    }
    return patch;
}

PatchOutcome SeriesPatch::applyTo(SourceTree& tree, RecipeFormat format) const
{
    if (fault)
        return {name, PatchOutcome::Verdict::Fails, {*fault}};
    const QStringList paths = candidatePaths(file, folder);
    SourceFiles files = tree.pick(paths);
    PatchOutcome outcome = tryPatches({file}, files, folder, format).first();
    tree.take(paths, files);
    outcome.patch = name;
    return outcome;
}

QList<SeriesPatch> seriesOf(const QList<Source>& sources, const RenderRequest& recipe)
{
    QList<SeriesPatch> series;
    for (const Source& source : sources) {
        for (const QString& name : source.patches)
            series.append(SeriesPatch::read(name, source.folder, recipe));
    }
    return series;
}

PatchedSource PatchedSource::fetch(const RenderRequest& recipe, const QString& variant, const FetchListener& onProgress,
                                   const Cancellation& cancellation)
{
    const RecipeSources all = sourcesOf(recipe, {}, cancellation);
    if (all.layouts.isEmpty())
        throw InputError(recipe.feedstock.recipeFile, "has no source");
    const SourceLayout& layout = *std::ranges::max_element(all.layouts, {}, [&](const SourceLayout& each) {
        const auto isChosen = [&](qsizetype index) { return all.variants[index].label == variant; };
        const auto isNative = [&](qsizetype index) { return all.variants[index].targetPlatform == nativePlatform(); };
        return std::tuple(std::ranges::any_of(each.variants, isChosen), std::ranges::any_of(each.variants, isNative),
                          each.patchCount());
    });
    const FetchedSources fetched = fetchSources(layout.sources, recipe.feedstock, onProgress, cancellation);
    PatchedSource source = of(fetched.tree, seriesOf(layout.sources, recipe), recipe.feedstock.format);
    source.sources = layout.sources;
    for (qsizetype index = 0; index < all.variants.size() && all.layouts.size() > 1; ++index) {
        if (layout.variants.contains(index) && (source.variant.isEmpty() || all.variants[index].label == variant))
            source.variant = all.variants[index].label;
    }
    source.notes = fetched.notes;
    for (const PatchOutcome& outcome : std::as_const(source.outcomes)) {
        QList<PatchOutcome::Remark> faults = outcome.remarks;
        faults.removeIf([](const PatchOutcome::Remark& each) { return each.fits; });
        if (outcome.verdict == PatchOutcome::Verdict::Fails || outcome.verdict == PatchOutcome::Verdict::NotChecked)
            source.notes.append(QString("Only a part of %1 is applied: %2.").arg(outcome.patch, faults.value(0).text));
    }
    return source;
}

PatchedSource PatchedSource::of(const SourceTree& pristine, const QList<SeriesPatch>& patches, RecipeFormat format)
{
    PatchedSource source{.format = format, .pristine = pristine, .tree = pristine, .patches = patches};
    QStringList paths;
    for (const SeriesPatch& patch : patches)
        paths += candidatePaths(patch.file, patch.folder);
    source.states = {pristine.pick(paths)};
    source.tree.take(paths, source.states.first()); // So that all states share their unchanged files.
    for (const SeriesPatch& patch : patches) {
        source.outcomes.append(patch.applyTo(source.tree, format));
        source.states.append(source.tree.pick(paths));
    }
    return source;
}

QList<qsizetype> PatchedSource::patchesOf(const QString& path) const
{
    QList<qsizetype> found;
    for (qsizetype index = 0; index < patches.size(); ++index) {
        if (states[index].value(path) != states[index + 1].value(path))
            found.append(index);
    }
    return found;
}

QMap<int, QString> PatchedSource::blame(const QString& path) const
{
    QStringList authors(splitLines(states.value(0).value(path)).size());
    for (const qsizetype index : patchesOf(path)) {
        const QStringList before = std::exchange(authors, {});
        qsizetype copied = 0;
        for (const LineChange& change : diffLines(QString::fromLatin1(states[index].value(path)),
                                                  QString::fromLatin1(states[index + 1].value(path)))) {
            const qsizetype start = change.oldCount == 0 ? change.oldLine : change.oldLine - 1;
            authors += before.mid(copied, start - copied) + QStringList(change.newCount, patches[index].name);
            copied = start + change.oldCount;
        }
        authors += before.mid(copied);
    }
    QMap<int, QString> lines;
    for (int index = 0; index < authors.size(); ++index) {
        if (!authors[index].isEmpty())
            lines.insert(index + 1, authors[index]);
    }
    return lines;
}

QList<SourceMatch> PatchedSource::find(const QString& text, qsizetype most, const Cancellation& cancellation) const
{
    RE2::Options options(RE2::Quiet);
    options.set_literal(true);
    options.set_case_sensitive(text != text.toLower());
    const RE2 pattern(text.toStdString(), options);
    QList<SourceMatch> matches;
    for (const QString& path : text.isEmpty() ? QStringList() : tree.paths()) {
        cancellation.throwIfCancelled();
        const QByteArray bytes = tree.sizeOf(path) > 50'000'000 ? QByteArray() : tree.bytes(path);
        if (bytes.left(8000).contains('\0') ||
            !RE2::PartialMatch({bytes.constData(), static_cast<size_t>(bytes.size())}, pattern))
            continue;
        int number = 0;
        for (const QByteArray& line : splitLines(bytes)) {
            ++number;
            if (RE2::PartialMatch({line.constData(), static_cast<size_t>(line.size())}, pattern))
                matches.append({path, number, QString::fromUtf8(line.trimmed().left(300))});
            if (matches.size() >= most)
                return matches;
        }
    }
    return matches;
}

QString PatchedSource::fileNamedBy(const QString& path) const
{
    static const QRegularExpression installed(
        R"(^/usr/|PREFIX|/(_h_env|_build_env|host_env|build_env|sysroot)|(^|/)external/)");
    static const QRegularExpression workFolder(R"(^(.*/work/|.*/execroot/[^/]+/|[$%]SRC_DIR%?/|(\.\./)+))");
    const QString clean = QDir::cleanPath(QString(path).replace(u'\\', u'/')).remove(workFolder);
    if (path.contains(installed) || tree.contains(clean))
        return path.contains(installed) ? QString() : clean;
    // A compiler may have run in any folder of the source.
    QStringList found = tree.paths();
    found.removeIf([&](const QString& each) {
        return !each.endsWith('/' + clean) && !(each.contains(u'/') && clean.endsWith('/' + each));
    });
    return found.size() == 1 ? found.first() : QString();
}

QList<SourceMatch> placesNamedIn(const QString& logLine)
{
    static const QRegularExpression place(
        R"re((?<![\w$%./\\+-])((?:[\w$%./\\+-]{1,400}\.[A-Za-z][\w+]*|[\w$./+-]{0,400}\bBUILD))(?::|\(|", line )(\d{1,9})\b)re");
    QList<SourceMatch> places;
    for (const QRegularExpressionMatch& match : place.globalMatch(logLine.left(2000)))
        places.append({match.captured(1), match.captured(2).toInt()});
    return places;
}

} // namespace feedbench
