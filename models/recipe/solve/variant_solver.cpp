#include "models/recipe/solve/variant_solver.h"

#include "models/recipe/solve/final_dependencies.h"

namespace feedbench {
namespace {

/// The lines of a recipe.yaml's test requirements that run on the platform that builds.
QSet<int> linesOfTestTools(const RenderedVariant& variant)
{
    QSet<int> lines;
    variant.tree->forEachText([&](const QString& path, const RecipeNode& node) {
        if (path.endsWith(u"tests/requirements/build"))
            lines.insert(node.line);
    });
    return lines;
}

/// What a test needs that it does not list. One list for each environment that it runs in.
QList<QList<Requirement>> impliedBy(const RenderedTest& test, RecipeFormat format)
{
    const auto has = [&](const char* key) { return !valuesOfSetting(test.checks, key).isEmpty(); };
    if (format == RecipeFormat::MetaYaml || !has("imports"))
        return {{}};
    QList<QList<Requirement>> environments;
    for (const PlacedText& check : test.checks) {
        if (const QString version = valuesOfSetting({check}, "python/python_version").value(0); !version.isEmpty()) {
            const bool isBare = version[0].isDigit() && !version.contains(u'*');
            environments.append({Requirement{"python " + version + (isBare ? ".*" : ""), check.line}});
        }
    }
    return environments.isEmpty() ? QList<QList<Requirement>>{{}} : environments;
}

class VariantSolver {
public:
    VariantSolver(const RenderedVariant& variant, const SolveSetup& setup, ChannelClient& client)
        : m_setup(setup), m_client(client), m_result{variant, setup.host}
    {
    }

    SolvedVariant solve()
    {
        const RenderedVariant& variant = m_result.rendered;
        if (variant.failed)
            return m_result;
        // conda-build solves the top level before any output is there.
        for (const RenderedOutput& stage : variant.stages)
            build({stage, true});
        for (const RenderedOutput& output : variant.outputs)
            build({output});
        m_testTools = m_setup.format == RecipeFormat::RecipeYaml ? linesOfTestTools(variant) : QSet<int>();
        for (SolvedOutput& output : m_result.outputs) {
            if (!output.isStage)
                test(output);
        }
        return m_result;
    }

private:
    SolvedEnvironment solved(const QString& role, const QList<Requirement>& specs, bool isOnBuildPlatform,
                             bool isComplete)
    {
        SolvedEnvironment environment{.role = role, .specs = specs};
        SolveRequest& request = environment.request;
        request = {.from = isOnBuildPlatform ? m_setup.build : m_setup.host,
                   .virtualPackages = isOnBuildPlatform ? m_setup.buildSystem : m_setup.hostSystem,
                   .wantsRunExports = role == u"build" || role == u"host"};
        for (const Requirement& each : specs)
            request.specs.append(each.spec);
        request.specs.removeDuplicates();
        std::ranges::copy_if(m_built, std::back_inserter(request.siblings), [&](const ChannelPackage& sibling) {
            return sibling.subdir == u"noarch" || sibling.subdir == request.from.subdir;
        });
        const SolveAnswer answer = specs.isEmpty() ? SolveAnswer{SolveState::Solved} : m_client.solve(request);
        environment.state = answer.state;
        environment.packages = answer.packages;
        environment.obstacles = answer.obstacles;
        environment.cause = answer.cause;
        for (ChannelPackage& package : environment.packages) {
            const QString identity = package.name + '-' + package.build;
            if (package.channel.isEmpty()) {
                package.runExports = m_siblingExports.value(identity);
                isComplete = isComplete && !m_unfinished.contains(identity);
            }
        }
        // More specs cannot mend a conflict, but they can cause one.
        if (environment.state == SolveState::Solved && !isComplete) {
            environment.state = SolveState::Unknown;
            environment.isWaiting = true;
            environment.cause =
                "it depends on run exports that are not known, since an earlier environment is not solved";
            environment.packages.clear();
        }
        return environment;
    }

    const SolvedOutput* stageOf(const RenderedOutput& output) const
    {
        for (const SolvedOutput& each : m_result.outputs) {
            const auto agrees = [&](const QString& key) {
                return output.variant.value(key, each.rendered.variant[key]) == each.rendered.variant[key];
            };
            if (each.isStage && each.rendered.name == output.stage &&
                std::ranges::all_of(each.rendered.variant.keys(), agrees))
                return &each;
        }
        return nullptr;
    }

    void build(SolvedOutput output)
    {
        const RenderedOutput& rendered = output.rendered;
        const DependencyRules rules(m_setup, rendered);
        const auto isKnown = [](const SolvedEnvironment& each) {
            return each.state == SolveState::Solved && each.cause.isEmpty();
        };
        const SolvedEnvironment build = solved("build", rules.buildSpecs(), !rules.isMerged(), true);
        const SolvedEnvironment host =
            solved("host", rules.hostSpecs(build), false, rules.isMerged() || isKnown(build));
        output.isFinal = isKnown(build) && isKnown(host);
        rules.finalize(output, build, host, output.isStage ? nullptr : stageOf(rendered));
        output.environments = {build, host};
        m_result.outputs.append(output);
        if (output.isStage)
            return;
        ChannelPackage package{rendered.name, rendered.version, rendered.predictedBuildString, {}, rendered.subdir};
        for (const Requirement& each : std::as_const(output.depends))
            package.depends.append(each.spec);
        for (const Requirement& each : std::as_const(output.constrains))
            package.constrains.append(each.spec);
        m_built.append(package);
        m_siblingExports.insert(package.name + '-' + package.build, rules.runExports());
        if (!output.isFinal)
            m_unfinished.insert(package.name + '-' + package.build);
    }

    void test(SolvedOutput& output)
    {
        const RenderedOutput& rendered = output.rendered;
        const DependencyRules rules(m_setup, rendered);
        const QList<SolvedEnvironment> built = output.environments;
        // Its dependencies are asked for by themselves, and after it, so that a conflict names them.
        const Requirement itself{rendered.name + " ==" + rendered.version + ' ' + rendered.predictedBuildString};
        const QList<Requirement> run = QList{itself} + output.depends;
        output.environments.append(solved("run", run, false, output.isFinal));
        const QList<RenderedTest>& tests = rendered.contents->tests;
        for (const RenderedTest& test : tests.isEmpty() ? QList{RenderedTest()} : tests) {
            QList<Requirement> specs = run;
            QList<Requirement> tools;
            for (const Requirement& each : test.requirements)
                (m_testTools.contains(each.line) ? tools : specs).append(rules.pinned(each, built[0], built[1]));
            for (const QList<Requirement>& implied : impliedBy(test, m_setup.format))
                output.environments.append(solved("test", specs + implied, false, output.isFinal));
            if (!tools.isEmpty())
                output.environments.append(solved("test", tools, true, true));
        }
    }

    const SolveSetup& m_setup;
    ChannelClient& m_client;
    SolvedVariant m_result;
    QList<ChannelPackage> m_built;
    QHash<QString, RunExports> m_siblingExports;
    QSet<QString> m_unfinished; ///< The built packages whose dependencies are not all known.
    QSet<int> m_testTools;
};

} // namespace

SolvedVariant solveVariant(const RenderedVariant& variant, const SolveSetup& setup, ChannelClient& client)
{
    return VariantSolver(variant, setup, client).solve();
}

} // namespace feedbench
