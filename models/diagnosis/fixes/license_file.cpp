#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/proposal.h"
#include "models/packages/providers.h"

#include <QDir>
#include <QRegularExpression>

namespace feedbench {

namespace {

/// Where the build tools look, as far as that is on disk: local sources, then the recipe folder.
QStringList searchedFolders(const FailedBuild& build)
{
    const QDir recipeFolder(build.feedstock().recipeFolder);
    QStringList folders;
    if (const OutlineNode* source = build.recipe().root().child("source")) {
        QList<const OutlineNode*> sources = {source};
        for (const OutlineNode& item : source->children)
            sources.append(&item);
        for (const OutlineNode* each : sources) {
            if (each->child("path") && !each->child("folder") && !each->child("target_directory"))
                folders.append(normalPath(recipeFolder.filePath(each->child("path")->text())));
        }
    }
    return folders << recipeFolder.path();
}

QStringList licenseFiles(const FailedBuild& build)
{
    static const QRegularExpression license("^(licen[cs]e|copying|copyright|unlicense)",
                                            QRegularExpression::CaseInsensitiveOption);
    QStringList names;
    for (const QString& folder : searchedFolders(build))
        names += build.files().fileNames(folder).filter(license);
    names.removeIf([](const QString& name) { return !isPlainName(name); });
    names.removeDuplicates();
    return names;
}

} // namespace

void fixLicenseFile(const FailedBuild& build, Remedies& remedies)
{
    if (build.finding().rule != rule::licenseFileMissing)
        return;
    const QStringList present = licenseFiles(build);
    for (const QString& name : present.mid(0, 3)) {
        Proposal proposal{.title = QString("Name the licence file `%1`").arg(name),
                          .detail =
                              "That file is in the source or the recipe folder, and the one in `license_file` is not."};
        const auto findMissing = [&build, present](const RecipeEditor& recipe) -> const OutlineNode* {
            for (const RecipePath& owner : QList<RecipePath>{RecipePath()} + recipe.outputs()) {
                const OutlineNode* list = recipe.find(owner + RecipePath{"about", "license_file"});
                for (const OutlineNode* item : list ? list->scalars() : QList<const OutlineNode*>()) {
                    const auto namesIt = [&](const QString& path) { return ('/' + path).endsWith('/' + item->text()); };
                    if (!present.contains(item->text()) && std::ranges::any_of(build.finding().subjects, namesIt))
                        return item;
                }
            }
            return nullptr;
        };
        proposal.recipeEdits.append([findMissing, name](RecipeEditor& recipe) {
            while (const OutlineNode* item = findMissing(recipe)) {
                if (!recipe.replaceValue(*item, name))
                    return false;
            }
            return true;
        });
        remedies.proposals.append(proposal);
    }
}

} // namespace feedbench
