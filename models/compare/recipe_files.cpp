#include "models/compare/recipe_files.h"

#include "models/git/line_diff.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace feedbench {
namespace {

/// Words that may be paths from the recipe folder. Comments name files that are not used, and keys name none.
QStringList mentionedNames(const QString& text)
{
    static const QRegularExpression word(R"(#\s.*|(?:RECIPE_DIR[}%" ]*+[/\\])?([\w.+-][\w.+/\\-]*+)(:\s)?)");
    QStringList names;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        const QString name = QDir::cleanPath(match.captured(1).replace(u'\\', u'/'));
        if (!name.isEmpty() && !name.startsWith("..") && match.captured(2).isEmpty())
            names.append(name);
    }
    return names;
}

} // namespace

RecipeFiles withMentionedFiles(RecipeFiles files, QStringList names,
                               const std::function<std::optional<QString>(const QString&)>& read)
{
    for (const QString& text : std::as_const(files))
        names += mentionedNames(text);
    QSet<QString> seen(files.keyBegin(), files.keyEnd());
    while (!names.isEmpty()) {
        const QString name = names.takeLast();
        if (seen.contains(name))
            continue;
        seen.insert(name);
        if (const std::optional<QString> text = read(name)) {
            files.insert(name, *text);
            // A patch names the files of the source, not those of the recipe.
            if (!name.endsWith(".patch") && !name.endsWith(".diff"))
                names += mentionedNames(*text);
        }
    }
    return files;
}

QList<RecipeFileChange> diffRecipeFiles(const RecipeFiles& before, const RecipeFiles& after)
{
    RecipeFiles all = before;
    all.insert(after);
    QList<RecipeFileChange> changes;
    for (const QString& path : all.keys()) {
        const bool isOnBoth = before.contains(path) && after.contains(path);
        if (isOnBoth && before[path] == after[path])
            continue;
        const QString change = after.contains(path) ? "added" : "removed";
        changes.append({path, isOnBoth ? "changed" : change, unifiedDiff(before[path], after[path], path)});
    }
    return changes;
}

DiffTable recipeFilesTable(const QList<RecipeFileChange>& changes)
{
    DiffTable table{QT_TRANSLATE_NOOP("DiffTable", "Recipe"),
                    {QT_TRANSLATE_NOOP("DiffTable", "File"), QT_TRANSLATE_NOOP("DiffTable", "Change")}};
    const bool namesVariants = !changes.isEmpty() && !changes.first().variant.isEmpty();
    if (namesVariants)
        table.header.append(QT_TRANSLATE_NOOP("DiffTable", "Variant"));
    for (const RecipeFileChange& change : changes) {
        table.rows.append(QStringList{change.path, change.change, change.variant}.first(table.header.size()));
        table.diffs.append(change.diff);
    }
    return table;
}

} // namespace feedbench
