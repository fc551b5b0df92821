#include "tests/support/rattler_render.h"

#include "models/packages/match_spec.h"
#include "models/process/run_process.h"
#include "models/process/tools.h"
#include "tests/support/sandbox.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace feedbench::test {

QJsonArray rattlerRender(const QString& folder, const QString& platform)
{
    const Sandbox output;
    const ProcessResult result =
        runProcess({.program = requireTool("rattler-build"),
                    .arguments = {"build", "--render-only", "--recipe", folder, "--output-dir", output.path(),
                                  "--target-platform", platform, "--build-platform", platform},
                    .timeout = std::chrono::minutes(2)});
    const QJsonDocument document = QJsonDocument::fromJson(result.output);
    if (!document.isArray())
        throw std::runtime_error(result.errors.toStdString());
    return document.array();
}

QStringList packagesOf(const QJsonArray& ofRattlerBuild)
{
    QStringList lines;
    for (const QJsonValue output : ofRattlerBuild) {
        const QJsonValue recipe = output["recipe"];
        QString line =
            QString("%1/%2-%3-%4")
                .arg(output["build_configuration"]["target_platform"].toString(), recipe["package"]["name"].toString(),
                     recipe["package"]["version"].toString(), recipe["build"]["string"].toString());
        for (const char* section : {"build", "host", "run", "run_constraints"}) {
            line += " |";
            for (const QJsonValue spec : recipe["requirements"][section].toArray()) {
                const QJsonValue pin = spec[spec["pin_compatible"].isObject() ? "pin_compatible" : "pin_subpackage"];
                line += ' ' + (spec.isString() ? packageNameOf(spec.toString()) : pin["name"].toString());
            }
        }
        lines.append(line);
    }
    lines.sort();
    lines.removeDuplicates();
    return lines;
}

QStringList packagesOf(const RenderResult& result)
{
    QStringList lines;
    for (const RenderedVariant& variant : result.variants) {
        for (const RenderedOutput& output : variant.outputs) {
            QString line = QString("%1/%2-%3-%4").arg(output.subdir, output.name, output.version, output.buildString);
            const Requirements& all = output.requirements;
            for (const QList<Requirement>* section : {&all.build, &all.host, &all.run, &all.runConstrained}) {
                line += " |";
                for (const Requirement& each : *section)
                    line += ' ' + packageNameOf(each.spec);
            }
            lines.append(line);
        }
    }
    lines.sort();
    lines.removeDuplicates();
    return lines;
}

} // namespace feedbench::test
