#include "app/cli/variant_files.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "models/core/input_error.h"
#include "models/core/yaml.h"
#include "models/recipe/model/workspace.h"

namespace feedbench::cli {

ExitStatus variantFiles(const QStringList& arguments)
{
    const Arguments given(
        {"variants",
         "Lists the variant files of a recipe or of a folder's recipes, the weakest first, and remembers others for that folder. Previews, solves and builds all use them.",
         {"PATH"},
         {{"add", "Lay this variant file over the others from now on. May be repeated.", "FILE"},
          {"remove", "Forget a file that was added. May be repeated.", "FILE"}}},
        arguments);
    const Workspace workspace = Workspace::open(given.operand(0));
    QStringList added = addedVariantFiles(workspace.folder);
    for (const QString& path : given.values("remove")) {
        if (added.removeAll(normalPath(path)) == 0)
            throw InputError(path, "was not added for " + workspace.folder);
    }
    for (const QString& path : given.values("add")) {
        // A wrong file is refused now, and not by every later command. Selectors may repeat a key, which is fine here.
        Yaml::parse(FileSet().read(normalPath(path)), path);
        (added << normalPath(path)).removeDuplicates();
    }
    if (given.isSet("add") || given.isSet("remove"))
        setAddedVariantFiles(workspace.folder, added);
    QJsonArray array;
    QList<QStringList> rows;
    for (const QString& recipe : workspace.recipes) {
        const Feedstock feedstock = Feedstock::open(recipe);
        const SharedVariantFiles shared = sharedVariantFiles(feedstock, nativePlatform(), {});
        for (const QString& path : shared.below + feedstock.variantFiles({}).mid(0, 1) + shared.added) {
            const QString role = path == shared.pinning        ? "pinning"
                                 : shared.below.contains(path) ? "shared"
                                 : shared.added.contains(path) ? "added"
                                                               : "own";
            const QString name = workspace.recipes.size() > 1 ? workspace.nameOf(recipe) : feedstock.name();
            rows.append({name, role, path});
            array.append(QJsonObject{{"recipe", name}, {"role", role}, {"file", path}});
        }
    }
    if (given.wantsJson())
        printJson({{"files", array}});
    else
        print(rows.isEmpty() ? "No variant file applies, besides any configs.\n" : tableText(rows));
    return NothingWrong;
}

} // namespace feedbench::cli
