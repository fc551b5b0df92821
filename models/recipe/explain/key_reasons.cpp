#include "models/recipe/explain/key_reasons.h"

#include "models/recipe/explain/variant_cases.h"
#include "models/recipe/render/render_cache.h"

#include <QDir>

#include <algorithm>

namespace feedbench {
namespace {

using Places = QHash<QString, Location>;

void addPlaces(Places& places, const KeyLines& lines, const QString& file)
{
    for (const auto& [key, line] : lines.asKeyValueRange()) {
        const Location known = places.value(key);
        if (known.file.isEmpty() || (known.file == file && line < known.line))
            places.insert(key, {file, line});
    }
}

Places placesInMetaYaml(const VariantCases& origin)
{
    const RenderJob& job = origin.job;
    const QString text = job.request.files.read(job.recipeFile());
    const auto recipe = job.cache.recipes.get(text, [&] { return RecipeSource(text); });
    Places places;
    for (const VariantValues& values : origin.cases) {
        const Selection selection = recipe->text().select({job.config.buildPlatform, values}, job.recipeFile());
        const SelectedSource source(*recipe, selection.kept);
        addPlaces(places, source.keysInText(source.everything(), values), job.recipeFile());
        addPlaces(places, source.keysInSelectors(source.everything(), values), job.recipeFile());
    }
    return places;
}

void addScriptPlaces(Places& places, const VariantCases& origin)
{
    const RenderJob& job = origin.job;
    QStringList scripts{job.inRecipeFolder("build.sh")};
    if (job.config.buildPlatform.startsWith("win"))
        scripts.append(job.inRecipeFolder("bld.bat"));
    for (const RenderedOutput& output : origin.variant.outputs)
        scripts.append(output.script);
    scripts.removeDuplicates();
    for (const QString& path : std::as_const(scripts)) {
        if (path.isEmpty() || !job.request.files.isFile(path))
            continue;
        const QString text = job.request.files.read(path);
        addPlaces(places, path.endsWith(".bat") ? findBatchVariables(text) : findShellVariables(text), path);
    }
}

void addOrigin(KeyReason& reason, const VariantCases& origin)
{
    for (const VariantFile& file : origin.files) {
        const auto at = [&](int line) { return Location{file.path, file.sourceLines.value(line - 1)}; };
        if (const YamlEntry* entry = file.root.find(reason.key); entry && !entry->value.isNull()) {
            reason.origin = KeyReason::Origin::File;
            reason.valueAt = at(entry->line);
        }
        for (const Yaml& group : file.root["zip_keys"].items()) {
            if (group.texts().contains(reason.key))
                reason.zipAt = at(group.line());
        }
    }
    if (origin.job.request.overrides.contains(reason.key)) {
        reason.origin = KeyReason::Origin::Override;
        reason.valueAt = {};
    }
    for (const VariantSpace::Axis& axis : origin.space.axes()) {
        if (axis.keys.contains(reason.key))
            reason.zippedWith = axis.keys;
    }
    reason.zippedWith.removeAll(reason.key);
}

void addUsers(KeyReason& reason, const RenderedVariant& variant)
{
    QStringList built;
    for (const RenderedOutput& output : variant.outputs) {
        if (output.variant.contains(reason.key))
            built.append(output.variant.value(reason.key));
        if (output.variant.contains(reason.key) && !reason.usedBy.contains(output.name))
            reason.usedBy.append(output.name);
        if (output.hashedKeys.contains(reason.key) && !reason.hashedBy.contains(output.name))
            reason.hashedBy.append(output.name);
    }
    built.removeDuplicates();
    if (!built.isEmpty())
        reason.values = built; // Without those that the recipe skips.
}

} // namespace

QList<KeyReason::Statement> KeyReason::statements(const QString& root) const
{
    const auto place = [&](const Location& location) {
        const QString path = QDir(root).relativeFilePath(location.file);
        return (path.startsWith("../") ? location.file : path) + ':' + QString::number(location.line);
    };
    QList<Statement> all;
    if (usedBy.isEmpty())
        all.append({tr("Counts for no package")});
    else if (countsAt.file.isEmpty())
        all.append({tr("Counted by the build tool itself")});
    else
        all.append({tr("Counts through %1").arg(place(countsAt)), countsAt});
    if (origin == Origin::File)
        all.append({tr("Value from %1").arg(place(valueAt)), valueAt});
    else
        all.append({origin == Origin::Override ? tr("Value from a what-if") : tr("Value from the build tool")});
    if (!zippedWith.isEmpty())
        all.append({tr("Zipped with %1").arg(zippedWith.join(", ")), zipAt});
    if (hashedBy.isEmpty())
        all.append({tr("Not in the hash"), countsAt});
    else
        all.append({tr("In the hash of %1").arg(hashedBy.join(", ")), countsAt});
    return all;
}

QList<KeyReason> findKeyReasons(const VariantCases& origin, const QHash<QString, int>& keyLines)
{
    const Feedstock& feedstock = origin.job.request.feedstock;
    Places places;
    if (feedstock.format == RecipeFormat::MetaYaml) { // Only conda-build looks into script files.
        places = placesInMetaYaml(origin);
        addScriptPlaces(places, origin);
    }
    for (const auto& [key, line] : keyLines.asKeyValueRange())
        places.insert(key, {feedstock.recipeFile, line});

    QList<KeyReason> reasons;
    const QMap<QString, QStringList> all = origin.values();
    for (const auto& [key, values] : all.asKeyValueRange()) {
        KeyReason reason{key, values};
        addUsers(reason, origin.variant);
        addOrigin(reason, origin);
        if (!reason.usedBy.isEmpty())
            reason.countsAt = places.value(key);
        if (!reason.usedBy.isEmpty() || reason.origin == KeyReason::Origin::Override ||
            reason.valueAt.file.startsWith(feedstock.root + '/'))
            reasons.append(reason);
    }
    std::ranges::stable_partition(reasons, [](const KeyReason& reason) { return !reason.usedBy.isEmpty(); });
    return reasons;
}

} // namespace feedbench
