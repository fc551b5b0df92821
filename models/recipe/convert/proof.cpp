#include "models/recipe/convert/proof.h"

#include "models/packages/spdx.h"
#include "models/packages/strict_spec.h"
#include "models/recipe/model/pins.h"

#include <QRegularExpression>

namespace feedbench::convert {
namespace {

QString withoutHash(QString text)
{
    static const QRegularExpression hash("h[0-9a-f]{7}(?![0-9a-f])");
    return text.replace(hash, "hHASH");
}

/// A build string that the recipe does not spell is the tool's own matter, but for the number.
QString namedPart(const RenderedOutput& output)
{
    static const QRegularExpression usual(R"(^(?:(?:np|py|pl|lua|r)\d*)*(?:h[0-9a-f]{7})?_?(\d+)$)");
    const QRegularExpressionMatch match = usual.match(output.predictedBuildString);
    return match.hasMatch() ? match.captured(1) : withoutHash(output.predictedBuildString);
}

void normalize(QList<Requirement>& specs, const QList<RenderedOutput>& siblings)
{
    for (Requirement& requirement : specs) {
        const QString strict = readStrictSpec(withWildcard(requirement.spec.simplified())).text;
        QString spec = strict.isEmpty() ? requirement.spec : strict;
        const auto isPinned = [&](const RenderedOutput& each) {
            return spec.startsWith(each.name + " ==") && spec.endsWith(' ' + each.predictedBuildString);
        };
        if (std::ranges::any_of(siblings, isPinned))
            spec = spec.section(u' ', 0, 1) + " (exact)";
        requirement = {spec};
    }
}

QList<PlacedText> commandsOf(const RenderedScript& script)
{
    static const QRegularExpression variable(R"(\$\{([A-Z_]+)\}|%([A-Z_]+)%)");
    QList<PlacedText> commands;
    for (const PlacedText& command : script.commands) {
        const QString text = command.text.simplified().replace(variable, "$\\1\\2").replace("$PYTHON ", "python ");
        if (!text.startsWith(u'#'))
            commands.append(PlacedText{text});
    }
    return commands;
}

/// All tests as one, since recipe.yaml splits them.
RenderedTest joinedTests(const QList<RenderedTest>& tests, const QList<RenderedOutput>& siblings)
{
    static const QRegularExpression import(R"re(^(?:python -c "import|perl -e "use) ([\w.:]+)"$)re");
    RenderedTest all;
    for (const RenderedTest& test : tests) {
        all.requirements += test.requirements;
        for (const PlacedText& check : test.checks) {
            if (check.text.startsWith(u"imports: "))
                all.checks.append(PlacedText{check.text});
        }
        for (const PlacedText& command : commandsOf(test.script)) {
            const QRegularExpressionMatch match = import.match(command.text);
            (match.hasMatch() ? all.checks : all.script.commands)
                .append(match.hasMatch() ? PlacedText{"imports: " + match.captured(1)} : command);
        }
    }
    normalize(all.requirements, siblings);
    return all;
}

RenderedOutput reduced(const RenderedOutput& build, const RenderedVariant& variant, bool hasStages)
{
    RenderedOutput output{.name = build.subdir.isEmpty() ? variant.recipeName : build.name,
                          .version = build.version,
                          .subdir = build.subdir,
                          .requirements = build.requirements};
    output.buildString = output.predictedBuildString = namedPart(build);
    for (const auto& [key, value] : build.variant.asKeyValueRange()) {
        const auto differs = [&](const RenderedOutput& other) {
            return other.name == build.name && other.variant.value(key) != value;
        };
        if (variant.values.contains(key) &&
            std::ranges::any_of(build.subdir.isEmpty() ? variant.stages : variant.outputs, differs))
            output.variant.insert(key, value);
    }
    Requirements& all = output.requirements;
    for (QList<Requirement>* section : {&all.build, &all.host, &all.run, &all.runConstrained})
        normalize(*section, variant.outputs);

    const PartContents& whole = *build.contents;
    PartContents contents{.script = {.commands = commandsOf(whole.script)},
                          .runExports = whole.runExports,
                          .tests = {joinedTests(whole.tests, variant.outputs)},
                          .license = {breaksSpdx(whole.license.text) && !whole.license.text.isEmpty()
                                          ? asSpdx(whole.license.text)
                                          : whole.license.text}};
    if (!whole.script.file.text.isEmpty())
        contents.script.file = {whole.script.file.text};
    // In meta.yaml the package of the top level's name shows the script that its stage runs.
    if (!build.subdir.isEmpty() && hasStages && std::ranges::any_of(variant.stages, [&](const RenderedOutput& stage) {
            return build.name == stage.name && build.script == stage.script &&
                   whole.script.text() == stage.contents->script.text();
        }))
        contents.script = {};
    for (QList<Requirement>& specs : contents.runExports)
        normalize(specs, variant.outputs);
    const auto stage = std::ranges::find(variant.stages, build.stage, &RenderedOutput::name);
    if (!build.subdir.isEmpty())
        contents.sources =
            (stage == variant.stages.end() ? QList<RenderedSource>() : stage->contents->sources) + whole.sources;
    for (RenderedSource& source : contents.sources) {
        source.fileName.clear();
        source.options.clear();
    }
    output.contents = Deferred<PartContents>([contents] { return contents; });
    return output;
}

void reduce(QList<RenderedVariant>& variants, bool keepsStages)
{
    for (RenderedVariant& variant : variants) {
        const RenderedVariant whole = variant;
        if (!keepsStages)
            variant.stages.clear();
        for (QList<RenderedOutput>* builds : {&variant.stages, &variant.outputs}) {
            for (RenderedOutput& build : *builds)
                build = reduced(build, whole, keepsStages);
        }
    }
}

} // namespace

Impact proveConversion(QList<RenderedVariant> before, QList<RenderedVariant> after)
{
    const bool hasStages =
        std::ranges::any_of(after, [](const RenderedVariant& variant) { return !variant.stages.isEmpty(); });
    reduce(before, hasStages);
    reduce(after, hasStages);
    return impactOf(before, after);
}

} // namespace feedbench::convert
