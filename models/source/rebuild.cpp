#include "models/source/rebuild.h"

#include "models/core/input_error.h"
#include "models/recipe/written/outline_queries.h"
#include "models/source/bump_proof.h"
#include "models/source/origins.h"

#include <QCoreApplication>

namespace feedbench {
namespace {

struct RebuildWords {
    Q_DECLARE_TR_FUNCTIONS(Rebuild)
};

/// The outputs that start on one of `keptLines` keep their numbers.
QString raised(const QString& text, RecipeFormat format, const QSet<int>& keptLines = {})
{
    RecipeEditor editor(text, format);
    const Origins origins(editor, format);
    QMap<qsizetype, TextEdit> edits;
    for (const RecipePath& path : editor.outputs() + QList<RecipePath>(1)) {
        const OutlineNode& package = *editor.find(path);
        if (!path.isEmpty() && std::ranges::any_of(keptLines, [&](int line) { return spansLine(package, text, line); }))
            continue;
        for (const OutlineNode* number : entriesOf(package, "build", "number") + entriesOf(package, {}, "number")) {
            for (const Literal& counter : countersAmong(origins.of(*number)))
                edits.insert(counter.range.start, {counter.range, QString::number(counter.value.toInt() + 1)});
        }
    }
    editor = RecipeEditor(applyEdits(text, edits.values()), format);
    if (entriesOf(editor.root(), "build", "number").isEmpty() && edits.isEmpty())
        editor.setValue({"build", "number"}, "1");
    return editor.text();
}

QSet<QString> filesOf(const QList<RenderedVariant>& variants)
{
    QSet<QString> files;
    for (const RenderedVariant& variant : variants) {
        for (const RenderedOutput& output : variant.outputs)
            files.insert(output.subdir + '/' + output.fileName());
    }
    return files;
}

} // namespace

Rebuild planRebuild(const RenderRequest& request, const Renderer& renderer, const Cancellation& cancellation)
{
    const QString& path = request.feedstock.recipeFile;
    const QString text = request.files.read(path);
    QString edited = raised(text, request.feedstock.format);
    RenderRequest next = request;
    next.files = request.files.withText(path, edited);
    const RecipeSources before = sourcesOf(request, renderer, cancellation);
    const RecipeSources after = sourcesOf(next, renderer, cancellation);
    if (!buildsTheSameReleases(before, after))
        throw InputError(path, "a version, a source or a requirement uses the variable of the build number too, so "
                               "raising it would change those. Raise it by hand");

    const QSet<QString> oldFiles = filesOf(before.variants);
    if (oldFiles.contains(filesOf(after.variants)))
        throw InputError(path, "no package would get a new name: the build number is computed, the build string "
                               "lacks it, or nothing is built. Raise it by hand");
    QStringList kept;
    QSet<int> keptLines;
    for (const RenderedVariant& variant : after.variants) {
        for (const RenderedOutput& output : variant.outputs) {
            if (oldFiles.contains(output.subdir + '/' + output.fileName())) {
                kept.append(output.name);
                keptLines.insert(output.line);
            }
        }
    }
    if (!keptLines.isEmpty()) // Another number under the same name would do harm.
        edited = raised(text, request.feedstock.format, keptLines);
    kept.removeDuplicates();
    Rebuild rebuild{{.title = "Raise the build number", .edits = {FileEdit{path, text, {smallestEdit(text, edited)}}}},
                    after.notes};
    if (!kept.isEmpty())
        rebuild.notes.append(RebuildWords::tr("These keep their file names, so they would not be published again: %1.")
                                 .arg(kept.join(", ")));
    return rebuild;
}

} // namespace feedbench
