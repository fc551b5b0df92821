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

/// Walks the lines of one side of a diff, and counts those of the hunk that is being written.
struct SideCursor {
    const QList<int>& numbers;
    int next = 1;  ///< In the pruned text.
    int start = 0; ///< In the file.
    int count = 0;

    int numberOf(int line) const { return numbers.value(line - 1, line); }
    bool meetsGap() const { return count > 0 && numberOf(next) != start + count; }
    QString range() const { return QString("%1,%2").arg(count > 0 ? start : numberOf(next - 1)).arg(count); }

    void take()
    {
        if (count++ == 0)
            start = numberOf(next);
        ++next;
    }
};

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

QString renumberedDiff(const QString& diff, const QList<int>& before, const QList<int>& after)
{
    static const QRegularExpression header(R"(^@@ -(\d+),(\d+) \+(\d+),(\d+) @@)");
    const QStringList lines = diff.split(u'\n', Qt::SkipEmptyParts);
    if (lines.size() < 2 || (before.isEmpty() && after.isEmpty()))
        return diff;
    QString result = lines[0] + '\n' + lines[1] + '\n';
    SideCursor old{before};
    SideCursor now{after};
    QString body;
    bool hasChange = false;
    const auto endHunk = [&] {
        if (std::exchange(hasChange, false))
            result += QString("@@ -%1 +%2 @@\n").arg(old.range(), now.range()) + body;
        body.clear();
        old.count = now.count = 0;
    };
    for (const QString& line : lines.sliced(2)) {
        if (const QRegularExpressionMatch match = header.match(line); match.hasMatch()) {
            endHunk();
            old.next = match.captured(1).toInt() + (match.captured(2) == u"0" ? 1 : 0);
            now.next = match.captured(3).toInt() + (match.captured(4) == u"0" ? 1 : 0);
            continue;
        }
        const bool isOld = line[0] == u' ' || line[0] == u'-';
        const bool isNew = line[0] == u' ' || line[0] == u'+';
        if ((isOld && old.meetsGap()) || (isNew && now.meetsGap()))
            endHunk();
        if (isOld)
            old.take();
        if (isNew)
            now.take();
        hasChange = hasChange || isOld != isNew;
        body += line + '\n';
    }
    endHunk();
    return result;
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
