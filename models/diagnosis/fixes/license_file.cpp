#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/families.h"
#include "models/packages/providers.h"

#include <QDir>
#include <QRegularExpression>

namespace feedbench {

namespace {

constexpr qsizetype maxLicenseChoices = 3;

/// A folder on disk, and what `license_file` puts before the names of its files.
struct Place {
    QString folder;
    QString prefix;
};

/// Where the build tools look, as far as that is on disk: local sources, then the recipe folder.
QList<Place> searchedPlaces(const FailedBuild& build)
{
    const QDir recipeFolder(build.feedstock().recipeFolder);
    const OutlineNode* source = build.recipe().find(build.owner().value_or(RecipePath()) + RecipePath{"source"});
    source = source ? source : build.recipe().root().child("source");
    QList<const OutlineNode*> sources;
    if (source) {
        sources.append(source);
        for (const OutlineNode& item : source->children)
            sources.append(&item);
    }
    QList<Place> places;
    for (const OutlineNode* each : sources) {
        const OutlineNode* target = each->child("folder") ? each->child("folder") : each->child("target_directory");
        if (const OutlineNode* path = each->child("path"))
            places.append({normalPath(recipeFolder.filePath(path->text())), target ? target->text() + '/' : QString()});
    }
    return places << Place{recipeFolder.path(), {}};
}

QString stemOf(const QString& path)
{
    return path.section('/', -1).section('.', 0, 0).toLower();
}

/// The files that may be meant by `wrong`, those of its name first.
QStringList licenseFilesFor(const FailedBuild& build, const QString& wrong)
{
    static const QRegularExpression license("^(licen[cs]e|copying|copyright|unlicense)|[-_]licen[cs]e$");
    static const QRegularExpression usualFolder("^(licen[cs]es?|LICEN[CS]ES?|docs?)/[^/]+$");
    QStringList paths;
    for (const Place& place : searchedPlaces(build)) {
        for (const QString inside : {"", "licenses/", "LICENSES/", "doc/", "docs/"}) {
            for (const QString& name : build.files().fileNames(normalPath(place.folder + '/' + inside))) {
                if (isPlainName(name) && (stemOf(name).contains(license) || stemOf(name) == stemOf(wrong)))
                    paths.append(place.prefix + inside + name);
            }
        }
    }
    const PatchedSource* source = build.source();
    for (const QString& path : source ? source->tree.paths() : QStringList()) {
        const bool isNear = !path.contains(u'/') || path.count(u'/') == wrong.count(u'/') || path.contains(usualFolder);
        if (isNear && isPlainName(path) && (stemOf(path).contains(license) || stemOf(path) == stemOf(wrong)))
            paths.append(path);
    }
    paths.removeDuplicates();
    std::ranges::stable_sort(paths, {}, [&](const QString& path) {
        return std::pair(path.count(u'/') != wrong.count(u'/'), stemOf(path) != stemOf(wrong));
    });
    return paths;
}

QList<const OutlineNode*> entriesOf(const RecipeEditor& recipe, const RecipePath& owner)
{
    const OutlineNode* list = recipe.find(owner + RecipePath{"about", "license_file"});
    return list ? list->scalars() : QList<const OutlineNode*>();
}

/// The first entry of `license_file` in the top level or any output that `isWanted`.
const OutlineNode* findEntry(const RecipeEditor& recipe, const std::function<bool(const QString&)>& isWanted)
{
    for (const RecipePath& owner : QList<RecipePath>{RecipePath()} + recipe.outputs()) {
        for (const OutlineNode* entry : entriesOf(recipe, owner)) {
            if (isWanted(entry->text()))
                return entry;
        }
    }
    return nullptr;
}

/// The entries that the failing output has, of its own or from the top level.
QStringList failingEntries(const FailedBuild& build)
{
    const QList<const OutlineNode*> own = entriesOf(build.recipe(), build.owner().value_or(RecipePath()));
    QStringList texts;
    for (const OutlineNode* entry : own.isEmpty() ? entriesOf(build.recipe(), {}) : own)
        texts.append(entry->text());
    return texts;
}

/// rattler-build names no file where it has found none, and then the first entry is as wrong as any.
QString wrongEntry(const FailedBuild& build)
{
    const QStringList& paths = build.finding().subjects;
    if (paths.isEmpty()) {
        QStringList entries = failingEntries(build);
        entries.removeIf([&](const QString& entry) { return build.source() && build.source()->tree.contains(entry); });
        return entries.value(0);
    }
    const OutlineNode* entry = findEntry(build.recipe(), [&](const QString& text) {
        return std::ranges::any_of(paths, [&](const QString& path) { return ('/' + path).endsWith('/' + text); });
    });
    return entry ? entry->text() : QString();
}

} // namespace

void fixLicenseFile(const FailedBuild& build, Remedies& remedies)
{
    if (build.finding().rule != rule::licenseFileMissing && !build.advises("license-file"))
        return;
    const QString wrong = wrongEntry(build);
    QStringList candidates = licenseFilesFor(build, wrong);
    if (wrong.isEmpty() || candidates.contains(wrong))
        return;
    const QStringList listed = failingEntries(build);
    candidates.removeIf([&](const QString& path) { return listed.contains(path); });
    for (const QString& path : candidates.mid(0, maxLicenseChoices)) {
        Proposal proposal{.title = QString("Name the licence file `%1`").arg(path),
                          .detail =
                              "That file is in the source or the recipe folder, and the one in `license_file` is not."};
        proposal.recipeEdits.append([wrong, path](RecipeEditor& recipe) {
            while (const OutlineNode* entry = findEntry(recipe, [&](const QString& text) { return text == wrong; })) {
                const QString before = recipe.text();
                if (!recipe.replaceValue(*entry, path) || recipe.text() == before)
                    return false;
            }
            return true;
        });
        remedies.proposals.append(proposal);
    }
}

} // namespace feedbench
