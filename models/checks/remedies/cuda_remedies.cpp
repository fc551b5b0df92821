#include "models/checks/remedies/cuda_remedies.h"

#include "models/checks/remedies/bazel_version.h"
#include "models/shell/bazel_calls.h"
#include "models/shell/script_edits.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

struct Copy {
    QStringList from;
    QString to;
};

/// Empty for a step that copies nothing.
Copy copyOf(const shell::Step& step, const shell::Program& program)
{
    static const QStringList copiers = {"cp", "rsync", "ln", "install", "mv"};
    if (!copiers.contains(step.command().program()))
        return {};
    Copy copy;
    for (const shell::Word& word : step.command().arguments()) {
        if (!word.text.startsWith('-'))
            copy.from.append(program.expand(word.text).replace("${CONDA_PREFIX}", "${BUILD_PREFIX}"));
    }
    if (copy.from.size() > 1)
        copy.to = copy.from.takeLast();
    return copy;
}

bool copiesHeaders(const Copy& copy, const QString& from, const QString& to)
{
    static const QRegularExpression headers(R"(/targets(/[^/]+(/include\b.*|/\*?|/\.)?)?/?$)");
    return copy.to.startsWith(to) && std::ranges::any_of(copy.from, [&](const QString& path) {
               return path.startsWith(from) && path.contains(headers);
           });
}

bool hasCiccOnPath(const shell::Program& program)
{
    return program.variables.value("PATH").contains("/nvvm/bin");
}

/// The flags that give Bazel's actions a `PATH` other than the script's.
QList<shell::BazelFlag> ownPathFlags(const shell::Program& program)
{
    QList<shell::BazelFlag> flags = shell::bazelFlags(program);
    flags.removeIf(
        [](const shell::BazelFlag& flag) { return flag.name != "--action_env" || !flag.value.startsWith("PATH="); });
    return flags;
}

/// Whether Bazel gives its actions a fixed `PATH`, as it does by default from version 9 on.
bool withholdsPath(const BuildPart& build)
{
    constexpr int firstStrictMajor = 9;
    const QList<shell::BazelFlag> flags = shell::bazelFlags(build.program());
    bool isStrict = bazelMajorOf(build) >= firstStrictMajor;
    for (const shell::BazelFlag& flag : flags) {
        if (flag.name.endsWith("strict_action_env"))
            isStrict = !flag.name.startsWith("--no") && !QStringList{"false", "no", "0"}.contains(flag.value);
    }
    const auto passesPath = [](const shell::BazelFlag& flag) {
        return flag.name == "--action_env" && flag.value.section('=', 0, 0) == "PATH";
    };
    return isStrict && std::ranges::none_of(flags, passesPath);
}

} // namespace

bool reachesCicc(const BuildPart& build)
{
    const shell::Program& program = build.program();
    // A link to all of `nvvm` is no cure: the package has one under `targets/`, but no nvcc.profile there to name it.
    static const QRegularExpression cicc(R"(/nvvm/bin(/|$)|\bcicc\b|nvcc\.profile)");
    const auto copiesCicc = [&](const shell::Step& step) { return !copyOf(step, program).from.filter(cicc).isEmpty(); };
    if (program.variables.contains("CICC_PATH") || std::ranges::any_of(program.steps, copiesCicc))
        return true;
    if (const QList<shell::BazelFlag> own = ownPathFlags(program); !own.isEmpty())
        return shell::expandedValue(own.last(), program).contains("/nvvm/bin");
    return hasCiccOnPath(program) && !withholdsPath(build);
}

Proposal putCiccOnPath(const BuildPart& build)
{
    const shell::Program& program = build.program();
    const QString folder = "${BUILD_PREFIX}/nvvm/bin";
    Proposal proposal{.title = "Add `" + folder + "` to `PATH`",
                      .detail = "nvcc looks for `cicc` beside the path that it was called by, and then on `PATH`."};
    for (const shell::BazelFlag& flag : ownPathFlags(program)) {
        if (!flag.value.contains("${PATH}") && flag.token.quoting != shell::Quoting::LiteralHeredoc) {
            const QString longer = flag.wrapper + "--action_env=" + flag.value + ':' + folder;
            proposal.edit(flag.step, shell::replaceToken(*flag.step.script, flag.token, {longer}));
        }
    }
    if (!proposal.textEdits.isEmpty())
        return proposal;
    if (!hasCiccOnPath(program))
        proposal.prepare(build, "export PATH=\"${PATH}:" + folder + '"');
    if (withholdsPath(build))
        proposal.addBazelFlags(build, {"--action_env=PATH"});
    return proposal;
}

bool bringsCudaHeaders(const QString& package)
{
    static const QRegularExpression name(R"(^((cuda-|libcu|libn[pv]).*-dev|cuda-(cccl|toolkit|profiler-api))$)");
    return name.match(package).hasMatch();
}

QList<shell::Step> copiesOfCudaHeaders(const shell::Program& program)
{
    QList<shell::Step> steps = program.steps;
    steps.removeIf(
        [&](const shell::Step& step) { return !copiesHeaders(copyOf(step, program), "${BUILD_PREFIX}", "${PREFIX}"); });
    return steps;
}

Proposal stopCopyingCudaHeaders(const BuildPart& build)
{
    Proposal proposal{.title = "Stop copying the CUDA headers into `${PREFIX}`",
                      .detail = "The copies shadow the headers in `${BUILD_PREFIX}`, which are the ones that the "
                                "toolchain declares."};
    QMap<const shell::Script*, QList<qsizetype>> copies;
    for (const shell::Step& step : copiesOfCudaHeaders(build.program()))
        copies[step.script.get()].append(step.index);
    for (auto each = copies.cbegin(); each != copies.cend(); ++each)
        proposal.textEdits[each.key()->path] += shell::removeCommands(*each.key(), each.value());
    return proposal;
}

bool mergesCudaHeaders(const shell::Program& program)
{
    static const QRegularExpression tree(R"(^\$\{BUILD_PREFIX\}(/targets(/[^/]+(/include)?)?)?(/\.?)?$)");
    return std::ranges::any_of(program.steps, [&](const shell::Step& step) {
        const Copy copy = copyOf(step, program);
        return copiesHeaders(copy, "${PREFIX}", "${BUILD_PREFIX}") && copy.to.contains(tree);
    });
}

Proposal mergeCudaHeaders(const QString& folder, const std::optional<shell::Step>& before)
{
    Proposal proposal{.title = "Merge the CUDA headers of `${PREFIX}` into `${BUILD_PREFIX}`",
                      .detail = "The host packages and the compiler each bring a tree of CUDA headers, and the "
                                "toolchain declares only the compiler's. That one must come first in the search."};
    const QString statement =
        QString(R"(if [ -d "${PREFIX}/%1" ]; then cp -Rf "${PREFIX}/%1/." "${BUILD_PREFIX}/%1/"; fi)").arg(folder);
    if (before)
        proposal.edit(*before, shell::insertBefore(*before->script, before->command(), statement));
    return proposal;
}

} // namespace feedbench
