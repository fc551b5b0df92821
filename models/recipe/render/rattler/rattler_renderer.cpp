#include "models/recipe/render/rattler/rattler_renderer.h"

#include "models/core/in_parallel.h"
#include "models/core/input_error.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/ci_keys.h"
#include "models/recipe/render/rattler/rattler_output.h"
#include "models/recipe/render/rattler/rattler_run.h"

#include <QRegularExpression>

#include <algorithm>

namespace feedbench {
namespace {

/// Whether the files are valid is for rattler-build to say.
VariantSpace spaceOf(const RenderJob& job, const QStringList& paths)
{
    QList<VariantFile> files;
    try {
        for (const QString& path : paths)
            files.append(job.readVariantFile(path));
        return VariantSpace(files);
    } catch (const RecipeFault&) {
        return VariantSpace(QList<VariantFile>());
    }
}

/// Likewise, but the limits are ours.
Yaml parseIfValid(const QString& text, const QString& file)
{
    try {
        return Yaml::parse(text, {});
    } catch (const InputError& error) {
        if (error.cause().contains("the limit of"))
            throw RecipeFault("limit", error.cause(), {file, error.line()});
        return {};
    }
}

VariantValues valuesAt(const VariantSpace& space, const VariantSpace::Point& point)
{
    VariantValues values = space.at(point);
    values.removeIf([&](VariantValues::iterator entry) { return space.isStructured(entry.value()); });
    return values;
}

/// Each combination of the keys that the recipe may use. Throws RecipeFault past the limit on variants.
QList<VariantSpace::Point> mentionedPoints(const RenderJob& job, const VariantSpace& space, QString recipe)
{
    recipe.replace('-', '_');
    QSet<QString> mentioned;
    for (const VariantSpace::Axis& axis : space.axes()) {
        for (const QString& key : axis.keys) {
            if (recipe.contains(key) || key.contains("_compiler") || key.contains("_stdlib") ||
                key.startsWith("channel_"))
                mentioned.insert(key);
        }
    }
    return space.expand(space.first(), space.varyingAxes(mentioned), job.recipeFile());
}

/// What to lay over the files in each run. rattler-build's time grows with the product of all values, so a config
/// with many is rendered one combination at a time. So is one with overrides, which keeps its zip groups whole.
QList<VariantValues> plannedRuns(const RenderJob& job, const VariantSpace& space, const QString& recipe)
{
    constexpr double combinationsInOneRun = 12;
    double combinations = 1;
    for (const VariantSpace::Axis& axis : space.axes())
        combinations *= static_cast<double>(axis.rows.size());
    if (combinations <= combinationsInOneRun && (job.request.overrides.isEmpty() || job.config.path.isEmpty()))
        return {job.request.overrides};
    QList<VariantValues> runs;
    for (const auto& point : mentionedPoints(job, space, recipe))
        runs.append(valuesAt(space, point));
    return runs;
}

void addOutput(RenderedVariant& variant, const RattlerOutput& added)
{
    // The text shows each output once, however many pythons it is built for.
    if (std::ranges::find(variant.outputs, added.output.name, &RenderedOutput::name) == variant.outputs.end()) {
        if (!variant.outputs.isEmpty()) {
            variant.rendered.text += "---\n";
            variant.rendered.sourceLines.append(0);
        }
        variant.rendered.text += added.text.text;
        variant.rendered.sourceLines += added.text.sourceLines;
        for (const auto& [key, value] : added.output.variant.asKeyValueRange()) {
            if (value != u"noarch")
                variant.values.insert(key, value);
        }
    }
    variant.outputs.append(added.output);
    variant.skipped = false;
}

/// The keys on which outputs differ. An exact pin on a sibling shows as a key too, but is none to choose.
QSet<QString> varyingKeys(const QList<RattlerOutput>& outputs)
{
    VariantValues seen;
    QSet<QString> keys;
    for (const RattlerOutput& each : outputs) {
        for (const auto& [key, value] : each.output.variant.asKeyValueRange()) {
            if (seen.value(key, value) != value)
                keys.insert(key);
            seen.insert(key, value);
        }
    }
    for (const RattlerOutput& each : outputs) {
        keys.remove(each.output.name);
        keys.remove(QString(each.output.name).replace('-', '_'));
    }
    keys.remove("target_platform");
    return keys;
}

bool isWithin(const VariantValues& part, const VariantValues& whole)
{
    return std::all_of(part.keyValueBegin(), part.keyValueEnd(), [&](const auto& entry) {
        return whole.contains(entry.first) && whole.value(entry.first) == entry.second;
    });
}

bool pinsAnotherBuild(const RenderedOutput& output, const RenderedVariant& variant)
{
    return std::ranges::any_of(variant.outputs, [&](const RenderedOutput& sibling) {
        const QString pin =
            output.variant.value(sibling.name, output.variant.value(QString(sibling.name).replace('-', '_')));
        return pin.startsWith(sibling.version + ' ') && pin.section(' ', 1) != sibling.buildString;
    });
}

/// Without a config, a variant is each fullest choice of values, with the outputs that agree with it.
QList<RenderedVariant> groupIntoVariants(const QList<RattlerOutput>& outputs, const RenderedVariant& empty)
{
    const QSet<QString> keys = varyingKeys(outputs);
    QList<VariantValues> choices;
    for (const RattlerOutput& each : outputs) {
        choices.append(each.output.variant);
        choices.last().removeIf([&](VariantValues::iterator entry) { return !keys.contains(entry.key()); });
    }
    QList<RenderedVariant> variants;
    for (const VariantValues& choice : std::as_const(choices)) {
        const auto isFuller = [&](const VariantValues& other) {
            return other.size() > choice.size() && isWithin(choice, other);
        };
        if (std::ranges::any_of(choices, isFuller) ||
            std::ranges::find(variants, choice, &RenderedVariant::selection) != variants.end())
            continue;
        RenderedVariant variant = empty;
        variant.selection = choice;
        for (qsizetype i = 0; i < outputs.size(); ++i) {
            if (isWithin(choices.at(i), choice) && !pinsAnotherBuild(outputs[i].output, variant))
                addOutput(variant, outputs[i]);
        }
        variants.append(variant);
    }
    return variants;
}

QList<RattlerOutput> distinctOutputs(const RenderJob& job, const std::vector<Yaml>& answers, const Yaml& source)
{
    QList<RattlerOutput> outputs;
    QSet<QString> files;
    for (const Yaml& entries : answers) {
        for (const Yaml& entry : entries.items()) {
            const RattlerOutput read = readRattlerOutput(job, entry, source);
            if (!files.contains(read.output.fileName()))
                outputs.append(read);
            files.insert(read.output.fileName());
        }
    }
    return outputs;
}

/// rattler-build hashes a key that the recipe names, and the macOS SDK along with a compiler. It has
/// `build_platform` from its own option, whatever the config says.
bool mayUse(const QString& recipe, const QString& key)
{
    static const QRegularExpression toolchain(R"(\b(?:compiler|stdlib)\s*\()");
    if (key == u"build_platform")
        return false;
    return recipe.contains(QRegularExpression(R"(^[^#\n]*\b)" + key + R"(\b)", QRegularExpression::MultilineOption)) ||
           (key == u"CONDA_BUILD_SYSROOT" && recipe.contains(toolchain));
}

/// An exact pin on a sibling holds the sibling's published hash.
void takePins(QList<Requirement>& specs, const QList<Requirement>& onCi)
{
    for (qsizetype i = 0; i < specs.size() && specs.size() == onCi.size(); ++i) {
        if (specs[i].spec != onCi[i].spec)
            specs[i].provisionalSpec = std::exchange(specs[i].spec, onCi[i].spec);
    }
}

/// Gives each output the name that it has in a render with the keys that CI appends.
void takePublishedNames(QList<RattlerOutput>& outputs, QList<RattlerOutput> onCi, const VariantValues& appended,
                        const QStringList& doubts)
{
    for (RattlerOutput& each : outputs) {
        RenderedOutput& output = each.output;
        const auto isSibling = [&](const QString& key) {
            return std::ranges::any_of(outputs, [&](const RattlerOutput& other) {
                return QString(other.output.name).replace('-', '_') == QString(key).replace('-', '_');
            });
        };
        VariantValues own = output.variant;
        own.removeIf(
            [&](VariantValues::iterator entry) { return appended.contains(entry.key()) || isSibling(entry.key()); });
        const auto twin = std::ranges::find_if(onCi, [&](const RattlerOutput& other) {
            return other.output.name == output.name && isWithin(own, other.output.variant);
        });
        if (twin == onCi.end()) {
            output.nameDoubts.append("The recipe renders differently with the keys that CI appends.");
            continue;
        }
        const RenderedOutput published = twin->output;
        onCi.erase(twin);
        output.predictedBuildString = published.buildString;
        if (output.predictedBuildString != output.buildString)
            output.nameDoubts += doubts;
        takePins(output.requirements.build, published.requirements.build);
        takePins(output.requirements.host, published.requirements.host);
        takePins(output.requirements.run, published.requirements.run);
        takePins(output.requirements.runConstrained, published.requirements.runConstrained);
    }
}

QList<RattlerOutput> renderOutputs(const RenderJob& job, const VariantSpace& space, const QString& text,
                                   const Yaml& source)
{
    const CiKeys ciKeys(job, space);
    VariantValues appended;
    QStringList doubts;
    for (const QString& name : ciKeys.names()) {
        if (!mayUse(text, name))
            continue;
        const CiKeys::Value value = ciKeys.valueOf(name);
        appended.insert(name, value.text.isEmpty() ? "unknown" : value.text);
        if (!value.doubt.isEmpty())
            doubts.append(value.doubt);
    }
    const QList<VariantValues> runs = plannedRuns(job, space, text);
    std::vector<Yaml> answers(runs.size());
    std::vector<Yaml> answersOnCi(appended.isEmpty() ? 0 : runs.size());
    inParallel(std::ssize(answers) + std::ssize(answersOnCi), [&](qsizetype i) {
        const bool isOnCi = i >= runs.size();
        VariantValues values = runs[i % runs.size()];
        values.insert(isOnCi ? appended : VariantValues());
        (isOnCi ? answersOnCi : answers)[i % runs.size()] = runRattlerBuild(job, values);
    });
    QList<RattlerOutput> outputs = distinctOutputs(job, answers, source);
    if (!appended.isEmpty())
        takePublishedNames(outputs, distinctOutputs(job, answersOnCi, source), appended, doubts);
    return outputs;
}

/// rattler-build renders such a pin, and notices it only in the build.
QList<Finding> unknownSubpackages(const QList<RattlerOutput>& outputs, const QString& file)
{
    QSet<QString> names;
    for (const RattlerOutput& each : outputs)
        names.insert(each.output.name.toLower());
    QList<Finding> findings;
    for (const RattlerOutput& each : outputs) {
        for (const Requirement& pin : each.subpackagePins) {
            if (names.contains(pin.spec.toLower()))
                continue;
            addFindings(
                findings,
                {renderFinding(
                    "unknown-subpackage", Severity::Warning,
                    QString("`%1` is not an output of this recipe").arg(pin.spec), {file, pin.line},
                    "`pin_subpackage` pins an output that is built along with this one. For any other package use `pin_compatible`.")});
        }
    }
    return findings;
}

} // namespace

RenderResult renderRecipeYaml(const RenderJob& job)
{
    const QString text = job.request.files.read(job.recipeFile());
    const Yaml source = parseIfValid(text, job.recipeFile());
    const bool hasConfig = !job.config.path.isEmpty();
    if (!hasConfig) // rattler-build expands these files itself, and knows no limit.
        mentionedPoints(job, spaceOf(job, job.variantFilePaths({"conda_build_config.yaml", "variants.yaml"})), text);
    VariantSpace space = spaceOf(job, hasConfig ? job.variantFilePaths({}) : QStringList());
    for (const auto& [key, value] : job.request.overrides.asKeyValueRange())
        space.set(key, value);
    const QList<RattlerOutput> outputs = renderOutputs(job, space, text, source);
    const QList<Finding> findings = unknownSubpackages(outputs, job.recipeFile());
    RenderedVariant variant = job.emptyVariant();
    variant.values = space.at(space.first());
    variant.values.insert("target_platform", job.config.targetPlatform);
    variant.skipped = true;
    if (outputs.isEmpty()) {
        const YamlEntry* skip = source["build"].find("skip");
        variant.skipLine = skip ? skip->line : 0;
    } else if (job.config.name.isEmpty()) {
        return {groupIntoVariants(outputs, variant), findings};
    }
    for (const RattlerOutput& output : std::as_const(outputs))
        addOutput(variant, output);
    return {{variant}, findings};
}

} // namespace feedbench
