#include "models/source/patch_removal.h"

#include "models/core/input_error.h"
#include "models/recipe/written/recipe_editor.h"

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

} // namespace

Fix patchRemoval(const Feedstock& feedstock, const FileSet& files, const QStringList& patches)
{
    const QString text = files.read(feedstock.recipeFile);
    RecipeEditor editor(text, feedstock.format);
    for (const QString& patch : patches) {
        if (!findPatchEntry(editor.root(), patch))
            throw InputError(feedstock.recipeFile, "has no line that names " + patch);
        while (const OutlineNode* entry = findPatchEntry(editor.root(), patch))
            editor.remove(*entry);
    }
    return {.title = "Remove the patches that are upstream",
            .edits = {FileEdit{feedstock.recipeFile, text, {smallestEdit(text, editor.text())}}}};
}

} // namespace feedbench
