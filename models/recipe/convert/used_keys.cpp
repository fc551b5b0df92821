#include "models/recipe/convert/used_keys.h"

#include "models/core/input_error.h"
#include "models/core/word_search.h"
#include "models/recipe/written/recipe_editor.h"

#include <QRegularExpression>

namespace feedbench::convert {
namespace {

struct Changes {
    QStringList used;
    QStringList ignored;
    QString packageName; ///< For a stage whose script asks for it, which would get that of its first heir.
};

/// With the scripts of the recipe folder that it names.
QString scriptOf(const RenderedOutput& build, const RenderRequest& request)
{
    const QString& folder = request.feedstock.recipeFolder;
    QStringList scripts = request.files.fileNames(folder).filter(QRegularExpression(R"(\.(sh|bat|py)$)"));
    if (!build.script.isEmpty())
        scripts.append(build.script.mid(folder.size() + 1));
    return withNamedFiles(build.contents->script.text() + '\n' + build.script, scripts, [&](const QString& name) {
        try {
            return request.files.read(folder + '/' + name);
        } catch (const InputError&) {
            return QString(); // No key can be found in it.
        }
    });
}

/// conda-build gives a script every key of the variant, and rattler-build only those that the recipe uses.
QSet<QString> variablesIn(const QString& script)
{
    static const QRegularExpression variable(R"((?:\$\{?|%|environ(?:\[|\.get\()["']|getenv\(["'])(\w+))");
    QSet<QString> names;
    for (const QRegularExpressionMatch& match : variable.globalMatch(script))
        names.insert(match.captured(1));
    return names;
}

/// Those with several values, and those that a build string spells.
QSet<QString> tellingKeys(const QList<RenderedVariant>& variants)
{
    QSet<QString> keys{"python", "numpy"};
    QHash<QString, VariantValues> seenByPlatform;
    for (const RenderedVariant& variant : variants) {
        VariantValues& seen = seenByPlatform[variant.targetPlatform];
        for (const RenderedOutput& output : variant.outputs) {
            for (const auto& [key, value] : output.variant.asKeyValueRange()) {
                if (variant.values.contains(key) && seen.value(key, value) != value)
                    keys.insert(key);
                seen.insert(key, value);
            }
        }
    }
    keys.remove("target_platform");
    return keys;
}

void addChanges(const RenderedOutput& old, const RenderedOutput& now, const VariantValues& offered,
                const QSet<QString>& telling, const RenderRequest& request, Changes& changes)
{
    const bool isStage = now.subdir.isEmpty();
    const QSet<QString> read = variablesIn(scriptOf(old, request));
    if (isStage && read.contains("PKG_NAME"))
        changes.packageName = old.name;
    for (const QString& key : offered.keys()) {
        const bool isOwn =
            key.endsWith(u"_platform") || key.startsWith(u"channel_") || (key == u"python" && now.subdir == u"noarch");
        if (!now.variant.contains(key) && !isOwn &&
            (read.contains(key) || (!isStage && telling.contains(key) && old.variant.contains(key))))
            changes.used.append(key);
    }
    for (const QString& key : isStage ? QStringList() : now.variant.keys()) {
        if (!old.variant.contains(key) && telling.contains(key) && !key.startsWith(u"channel_"))
            changes.ignored.append(key);
    }
}

void addKeys(Draft& part, const QString& list, QStringList keys)
{
    keys.removeDuplicates();
    for (const QString& key : std::as_const(keys)) {
        Draft& items = part.mapAt("build/variant/" + list);
        items.kind = Draft::Kind::List;
        items.children.append(Draft::ofText({}, key));
    }
}

/// A staging output has no `variant`.
void addVariables(Draft& stage, const Changes& changes)
{
    if (changes.used.isEmpty() && changes.packageName.isEmpty())
        return;
    Draft& script = stage.mapAt("build/script");
    if (script.kind != Draft::Kind::Map) {
        const QList<Draft> items = itemsOf({script});
        const bool areFiles = std::ranges::all_of(items, [](const Draft& item) {
            return !item.text.contains(u' ') && (item.text.endsWith(u".sh") || item.text.endsWith(u".bat"));
        });
        Draft content = areFiles && !items.isEmpty() ? chosenAmong(items, true) : script;
        content.key = areFiles ? "file" : "content";
        script = {.kind = Draft::Kind::Map, .key = "script", .children = {content}};
    }
    if (!changes.packageName.isEmpty())
        script.mapAt("env").children.append(Draft::ofText("PKG_NAME", changes.packageName));
    for (const QString& key : changes.used) {
        if (!script.mapAt("env").find(key))
            script.mapAt("env").children.append(Draft::ofText(key, Code{key + R"( | default(""))"}.tag()));
    }
}

} // namespace

bool reconcileKeys(Draft& recipe, const QString& text, const QList<RenderedVariant>& before,
                   const QList<RenderedVariant>& after, const RenderRequest& request)
{
    const RecipeEditor editor(text, RecipeFormat::RecipeYaml);
    QList<int> starts;
    for (const RecipePath& path : editor.outputs())
        starts.append(editor.find(path)->line);
    const QSet<QString> telling = tellingKeys(before) + tellingKeys(after);
    QMap<qsizetype, Changes> byOutput; // -1 for a recipe without outputs.
    for (const RenderedVariant& now : after) {
        const auto old = std::ranges::find_if(before, [&](const RenderedVariant& each) {
            return each.config == now.config && each.targetPlatform == now.targetPlatform && !each.outputs.isEmpty();
        });
        for (const RenderedOutput& build : old == before.end() ? QList<RenderedOutput>() : now.stagesAndOutputs()) {
            const auto twin = std::ranges::find(old->outputs, build.name, &RenderedOutput::name);
            const bool isStage = build.subdir.isEmpty();
            if (isStage ? !old->stages.isEmpty() : twin != old->outputs.end())
                addChanges(isStage ? old->stages.first() : *twin, build, now.values, telling, request,
                           byOutput[std::ranges::upper_bound(starts, build.line) - starts.begin() - 1]);
        }
    }
    bool hasAdded = false;
    for (const auto& [index, changes] : byOutput.asKeyValueRange()) {
        Draft& part = index < 0 ? recipe : recipe.mapAt("outputs").children[index];
        changes.ignored.removeIf([&used = changes.used](const QString& key) { return used.contains(key); });
        hasAdded = hasAdded || !changes.used.isEmpty() || !changes.ignored.isEmpty() || !changes.packageName.isEmpty();
        if (part.find("staging")) {
            addVariables(part, changes);
        } else {
            addKeys(part, "use_keys", changes.used);
            addKeys(part, "ignore_keys", changes.ignored);
        }
    }
    return hasAdded;
}

} // namespace feedbench::convert
