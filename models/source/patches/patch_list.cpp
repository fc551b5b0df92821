#include "models/source/patches/patch_list.h"

#include "models/core/input_error.h"
#include "models/recipe/form/scalars.h"
#include "models/recipe/written/outline_queries.h"
#include "models/recipe/written/recipe_editor.h"

#include <QRegularExpression>

#include <ranges>

namespace feedbench {
namespace {

/// A folder may come from a variable, so an entry with Jinja counts by its file name.
const OutlineNode* findPatchEntry(const OutlineNode& node, const QString& patch)
{
    for (const OutlineNode* entry : node.key == "patches" ? node.scalars() : QList<const OutlineNode*>()) {
        const QString text = entry->text();
        if (text == patch || (text.contains("{{") && text.section('/', -1) == patch.section('/', -1)))
            return entry;
    }
    for (const OutlineNode& child : node.children) {
        if (const OutlineNode* found = findPatchEntry(child, patch))
            return found;
    }
    return nullptr;
}

const OutlineNode& requirePatchEntry(const RecipeEditor& editor, const QString& patch, const Feedstock& feedstock)
{
    const OutlineNode* entry = findPatchEntry(editor.root(), patch);
    if (!entry)
        throw InputError(feedstock.recipeFile, "has no line that names " + patch);
    return *entry;
}

/// The comment lines just above an entry, unless another entry follows that they may also speak of.
TextRange ownCommentOf(const OutlineNode& entry, const QString& text)
{
    const qsizetype start = entry.start - entry.indent;
    const QString next = text.mid(entry.end, 400).section(u'\n', 0, 0);
    qsizetype top = start;
    while (top > 1 && entry.kind == OutlineNode::Kind::Item && !next.startsWith(QString(entry.indent, u' ') + '-')) {
        const qsizetype above = text.lastIndexOf(u'\n', top - 2) + 1;
        const QString line = text.sliced(above, top - above).trimmed();
        if (!line.startsWith(u'#') || line.startsWith("# - ") || line.startsWith("#- "))
            break;
        top = above;
    }
    return {top, start};
}

Fix fixOf(const QString& title, const Feedstock& feedstock, const QString& text, const RecipeEditor& editor)
{
    return {.title = title, .edits = {FileEdit{feedstock.recipeFile, text, {smallestEdit(text, editor.text())}}}};
}

} // namespace

Fix patchRemoval(const Feedstock& feedstock, const FileSet& files, const QStringList& patches)
{
    const QString text = files.read(feedstock.recipeFile);
    RecipeEditor editor(text, feedstock.format);
    // From the last, so that a comment on several goes with the first of them.
    for (const QString& patch : std::views::reverse(patches)) {
        requirePatchEntry(editor, patch, feedstock);
        while (const OutlineNode* entry = findPatchEntry(editor.root(), patch)) {
            if (const TextRange comment = ownCommentOf(*entry, editor.text()); comment.length() > 0)
                editor.apply({comment, {}});
            else
                editor.remove(*entry);
        }
    }
    return fixOf("Remove the patches", feedstock, text, editor);
}

Fix patchAddition(const Feedstock& feedstock, const FileSet& files, int sourceLine, const QString& patch,
                  const QString& condition)
{
    const QString text = files.read(feedstock.recipeFile);
    RecipeEditor editor(text, feedstock.format);
    static const QStringList locations{"url", "path", "git", "git_url", "hg_url", "svn_url"};
    std::optional<RecipePath> source;
    forEachPath(editor.root(), [&](const OutlineNode& node, const RecipePath& path) {
        if (path.contains("source") && locations.contains(node.key) && spansLine(node, text, sourceLine))
            source = path.first(path.size() - 1);
    });
    if (!source || !editor.addItem(*source + RecipePath{"patches"}, writeScalar(patch, {feedstock.format}), condition))
        throw InputError(feedstock.recipeFile, "does not spell out its source, so no patch can be listed there",
                         sourceLine);
    return fixOf("List the patch", feedstock, text, editor);
}

Fix patchMove(const Feedstock& feedstock, const FileSet& files, const QString& patch, int step)
{
    const QString text = files.read(feedstock.recipeFile);
    RecipeEditor editor(text, feedstock.format);
    const OutlineNode& entry = requirePatchEntry(editor, patch, feedstock);
    const int line = entry.line;
    if (!editor.move(entry, step))
        throw InputError(feedstock.recipeFile, patch + " has no neighbour on that side in its list", line);
    return fixOf("Move the patch", feedstock, text, editor);
}

QString patchNameFor(const QString& title, const QStringList& others)
{
    static const QRegularExpression numbered(R"(^(\d{1,6})([-_]))");
    static const QRegularExpression notWord("[^A-Za-z0-9.]+");
    const QString last = others.isEmpty() ? "0000-a.patch" : others.last();
    const QString file = last.section(u'/', -1);
    QString number;
    int highest = 0;
    for (const QString& other : others + QStringList{last}) {
        const QRegularExpressionMatch match = numbered.match(other.section(u'/', -1));
        if (match.hasMatch() && match.captured(1).toInt() >= highest) {
            highest = match.captured(1).toInt();
            number = QString::number(highest + 1).rightJustified(match.capturedLength(1), u'0') + match.captured(2);
        }
    }
    QString words = QString(title).replace(notWord, " ").simplified().left(52).trimmed();
    words.replace(u' ', file.count(u'_') > file.count(u'-') ? u'_' : u'-');
    while (words.startsWith(u'.'))
        words.remove(0, 1);
    return last.chopped(file.size()) + number +
           (words.isEmpty()          ? "change"
            : file == file.toLower() ? words.toLower()
                                     : words) +
           (file.endsWith(".diff") ? ".diff" : ".patch");
}

} // namespace feedbench
