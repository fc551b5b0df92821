#include "app/cli/solve.h"

#include "app/cli/channel_use.h"
#include "app/cli/each_recipe.h"
#include "app/cli/output.h"
#include "models/channel/channel_wording.h"
#include "models/recipe/solve/recipe_solver.h"

namespace feedbench::cli {
namespace {

Syntax solveSyntax()
{
    return {
        "solve",
        "Solves the build, host, run and test environments of every variant and output, and shows the final dependencies. "
        "Exits with 2 where there is no conflict, but some answer is unknown.",
        {"PATH..."},
        renderOptions("Solve") + channelOptions() +
            QList<QCommandLineOption>{{"packages", "Also print the packages of each environment."}}};
}

const QStringList& roles()
{
    static const QStringList all{"build", "host", "run", "test"};
    return all;
}

QJsonArray specsJson(const QList<Requirement>& specs)
{
    QJsonArray array;
    for (const Requirement& each : specs)
        array.append(QJsonObject{{"spec", each.spec}, {"from", each.exportedBy}, {"line", each.line}});
    return array;
}

QJsonObject environmentJson(const SolvedEnvironment& environment)
{
    QJsonArray packages;
    for (const ChannelPackage& package : environment.packages) {
        packages.append(QJsonObject{{"name", package.name},
                                    {"version", package.version},
                                    {"build", package.build},
                                    {"channel", package.channel.isEmpty() ? "local" : package.channel}});
    }
    QJsonObject json{{"state", solveStateName(environment.state)},
                     {"subdir", environment.request.from.subdir},
                     {"specs", QJsonArray::fromStringList(environment.request.specs)},
                     {"packages", packages}};
    if (!environment.cause.isEmpty())
        json.insert("cause", environment.cause);
    return json;
}

QJsonObject solutionJson(const Solution& solution)
{
    QJsonArray outputs;
    QJsonArray stages;
    QJsonArray variants;
    for (const SolvedVariant& variant : solution.variants) {
        const RenderedVariant& rendered = variant.rendered;
        variants.append(
            QJsonObject{{"config", rendered.config}, {"label", rendered.label}, {"state", solveVerdict(variant)}});
        for (const SolvedOutput& output : variant.outputs) {
            QJsonObject environments;
            for (const QString& role : roles()) {
                if (const SolvedEnvironment* environment = output.environment(role))
                    environments.insert(role, environmentJson(*environment));
            }
            (output.isStage ? stages : outputs)
                .append(QJsonObject{{"config", rendered.config},
                                    {"label", rendered.label},
                                    {"name", output.rendered.name},
                                    {"version", output.rendered.version},
                                    {"build_string", output.rendered.predictedBuildString},
                                    {"final", output.isFinal},
                                    {"depends", specsJson(output.depends)},
                                    {"constrains", specsJson(output.constrains)},
                                    {"environments", environments}});
        }
    }
    return {{"outputs", outputs},
            {"stages", stages},
            {"variants", variants},
            {"channels", channelsJson(solution.channels)}};
}

QString indented(const QString& text)
{
    return text.isEmpty() ? text : "    " + text.chopped(1).replace("\n", "\n    ") + '\n';
}

QString outputText(const SolvedOutput& output, bool withPackages)
{
    QStringList states;
    QString lists;
    for (const QString& role : roles()) {
        const SolvedEnvironment* environment = output.environment(role);
        if (!environment || environment->specs.isEmpty())
            continue;
        states.append(role + ' ' + solveStateName(environment->state));
        QList<QStringList> rows;
        for (const ChannelPackage& package : withPackages ? environment->packages : QList<ChannelPackage>())
            rows.append({role, package.name, package.version, package.build,
                         package.channel.isEmpty() ? "local" : package.channel});
        lists += tableText(rows);
    }
    QList<QStringList> rows;
    for (const auto& [word, specs] : {std::pair("depends", output.depends), {"constrains", output.constrains}}) {
        for (const Requirement& each : output.isStage ? QList<Requirement>() : specs)
            rows.append({word, each.spec, each.exportedBy.isEmpty() ? QString() : "from " + each.exportedBy});
    }
    if (!output.isFinal && !output.isStage)
        rows.append(QStringList{"depends", "(run exports unknown)"});
    if (output.isStage && states.isEmpty())
        return {};
    const QString name = output.isStage ? output.rendered.name + " (shared build)" : output.rendered.fileName();
    return "  " + name + ": " + states.join(", ") + '\n' + indented(tableText(rows) + lists);
}

QString solutionText(const Solution& solution, const QList<Finding>& findings, const QString& root, bool withPackages)
{
    QStringList parts;
    QMap<QString, int> counts;
    for (const SolvedVariant& variant : solution.variants) {
        ++counts[solveVerdict(variant)];
        QString text = variant.rendered.label + ": " + solveVerdict(variant) + '\n';
        for (const SolvedOutput& output : variant.outputs)
            text += outputText(output, withPackages);
        parts.append(text);
    }
    if (!findings.isEmpty())
        parts.append(findingsText(findings, root));
    QStringList tally;
    for (const auto& [verdict, count] : counts.asKeyValueRange())
        tally.append(QString("%1 %2").arg(count).arg(verdict));
    parts.append(QString("Variants: %1. %2").arg(tally.join(", "), ChannelWording::age(solution.channels)).trimmed() +
                 '\n');
    return parts.join(u'\n');
}

} // namespace

QString solveVerdict(const SolvedVariant& variant)
{
    return variant.rendered.failed ? "failed" : variant.rendered.skipped ? "skipped" : solveStateName(variant.state());
}

ExitStatus solve(const QStringList& arguments)
{
    const Arguments given(solveSyntax(), arguments);
    requireSolver();
    ChannelClient client(reachOf(given), {}, progressOnTerminal());
    const RecipeSolver solver(
        client, {.channels = given.values("channel"), .onVariant = [](const SolvedVariant&, qsizetype left) {
                     showProgress(QString("Solving: %1 variants left").arg(left));
                 }});
    return reportOnEachRecipe(given, [&](const Feedstock& feedstock) {
        const RenderRequest request = renderRequestOf(feedstock, given);
        const RenderResult rendered = solver.renderer().render(request);
        const Solution solution = solver.solve(request, rendered.variants);
        showProgress({});
        QList<Finding> findings = rendered.findings;
        findings.removeIf(
            [](const Finding& each) { return each.severity != Severity::Error && each.rule != u"render.pinning"; });
        findings += solution.findings;
        const bool isUnknown = std::ranges::count(solution.variants, SolveState::Unknown, &SolvedVariant::state) > 0;
        RecipeReport report{hasError(findings) ? ProblemFound : isUnknown ? UnusableInput : NothingWrong};
        if (given.wantsJson()) {
            report.json = solutionJson(solution);
            report.json.insert("findings", findingsJson(findings, feedstock.root));
        } else {
            report.text = solutionText(solution, findings, feedstock.root, given.isSet("packages"));
        }
        return report;
    });
}

} // namespace feedbench::cli
