#include "app/cli/each_recipe.h"

#include "app/cli/output.h"
#include "models/core/input_error.h"
#include "models/recipe/model/pinning.h"
#include "models/recipe/model/workspace.h"

#include <QDir>

namespace feedbench::cli {
namespace {

void join(QJsonObject& all, const QJsonObject& one, const QString& recipe)
{
    for (auto field = one.begin(); field != one.end(); ++field) {
        QJsonArray list = all.take(field.key()).toArray();
        for (const auto& item : field->isArray() ? field->toArray() : QJsonArray{field.value()}) {
            QJsonObject entry = item.toObject();
            entry.insert(entry.contains("recipe") ? "recipe_name" : "recipe", recipe);
            list.append(entry);
        }
        all.insert(field.key(), list);
    }
}

} // namespace

ExitStatus reportOnEachRecipe(const Arguments& given, const std::function<RecipeReport(const Feedstock&)>& report)
{
    QList<std::pair<QString, QString>> recipes; // Each name, with its path.
    bool isOne = given.operands().size() == 1;
    for (const QString& path : given.operands()) {
        const bool isFolder = Workspace::isAt(path);
        const Workspace workspace = isFolder ? Workspace::open(path) : Workspace{{}, {normalPath(path)}};
        isOne = isOne && !isFolder;
        for (const QString& recipe : workspace.recipes)
            recipes.append({given.operands().size() == 1 ? workspace.nameOf(recipe)
                            : isFolder ? QDir(path).filePath(QDir(workspace.folder).relativeFilePath(recipe))
                                       : path,
                            recipe});
    }
    if (isOne) {
        const RecipeReport only = report(Feedstock::open(given.operand(0)));
        given.wantsJson() ? printJson(only.json) : print(only.text);
        return only.status;
    }
    ExitStatus status = NothingWrong;
    QJsonObject json;
    QJsonArray listed;
    for (const auto& [name, path] : std::as_const(recipes)) {
        QJsonObject entry{{"recipe", name}, {"path", path}};
        try {
            const RecipeReport one = report(Feedstock::open(path));
            status = std::max(status, one.status);
            given.wantsJson() ? join(json, one.json, name) : print("== " + name + " ==\n" + one.text + '\n');
        } catch (const InputError& error) {
            status = UnusableInput;
            entry.insert("error", error.message());
            printError(name + ": " + error.message());
        }
        listed.append(entry);
    }
    json.insert("recipes", listed);
    if (given.wantsJson())
        printJson(json);
    return status;
}

QList<QCommandLineOption> renderOptions(const QString& verb)
{
    return {{"config", verb + " this file of .ci_support, named without .yaml. May be repeated.", "NAME"},
            {{"m", "variant-config-files"}, "Lay this variant file over the others. May be repeated.", "FILE"},
            {"platform", verb + " for this platform, such as osx-arm64.", "SUBDIR"},
            {"set", "Give a variant key this value. May be repeated.", "KEY=VALUE"},
            {"pinning", "Lay a recipe that has no .ci_support over the installed conda-forge-pinning."}};
}

RenderRequest renderRequestOf(const Feedstock& feedstock, const Arguments& given)
{
    RenderRequest request{.feedstock = feedstock,
                          .configs = given.values("config"),
                          .variantFiles = given.values("m"),
                          .platform = given.value("platform"),
                          .overrides = given.keyValues("set")};
    if (given.isSet("pinning")) {
        if (!request.feedstock.configs.isEmpty())
            throw InputError(request.feedstock.root, "has its pins in .ci_support; --pinning is for a recipe without");
        request.baseFiles = {requirePinningFile()};
    }
    return request;
}

} // namespace feedbench::cli
