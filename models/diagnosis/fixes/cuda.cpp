#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/proposal.h"
#include "models/shell/bazel_calls.h"
#include "models/shell/script_edits.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

void proposeCiccOnPath(const FailedBuild& build, Remedies& remedies)
{
    const shell::Program& program = build.program();
    const QString folder = "${BUILD_PREFIX}/nvvm/bin";
    if (program.mentions(folder))
        return;
    Proposal proposal{.title = "Add `" + folder + "` to `PATH`",
                      .detail = "nvcc looks for `cicc` beside the path that it was called by, and then on `PATH`."};
    bool hasOwnPath = false;
    for (const shell::BazelFlag& flag : shell::bazelFlags(program)) {
        if (flag.name == "--action_env" && flag.value.startsWith("PATH=") && !flag.value.contains("${PATH}") &&
            flag.token.quoting != shell::Quoting::LiteralHeredoc) {
            proposal.edit(flag.step, shell::replaceToken(*flag.step.script, flag.token,
                                                         {"--action_env=" + flag.value + ':' + folder}));
            hasOwnPath = true;
        }
    }
    if (!hasOwnPath)
        proposal.prepare(build, "export PATH=\"${PATH}:" + folder + '"');
    if (!hasOwnPath && program.mentions("strict_action_env") && !program.mentions("--action_env=PATH"))
        proposal.addBazelFlags(build, {"--action_env=PATH"});
    remedies.proposals.append(proposal);
}

struct Copy {
    QString from;
    QString to;
};

std::optional<Copy> copyOf(const shell::Step& step, const shell::Program& program)
{
    static const QStringList copiers = {"cp", "rsync", "ln"};
    QList<shell::Word> paths = step.command().arguments();
    paths.removeIf([](const shell::Word& word) { return word.text.startsWith('-'); });
    if (!copiers.contains(step.command().program()) || paths.size() < 2)
        return {};
    return Copy{program.expand(paths.first().text), program.expand(paths.last().text)};
}

bool copiesHeaders(const std::optional<Copy>& copy, const QString& from, const QString& to)
{
    static const QRegularExpression headers(R"(/targets(/[^/]+(/include\b.*|/\*?|/\.)?)?/?$)");
    return copy && copy->from.startsWith(from) && copy->to.startsWith(to) && copy->from.contains(headers);
}

bool proposeNoCopy(const FailedBuild& build, Remedies& remedies)
{
    Proposal proposal{.title = "Stop copying the CUDA headers into `${PREFIX}`",
                      .detail = "The copies shadow the headers in `${BUILD_PREFIX}`, which are the ones that the "
                                "toolchain declares."};
    QMap<const shell::Script*, QList<qsizetype>> copies;
    for (const shell::Step& step : build.program().steps) {
        if (copiesHeaders(copyOf(step, build.program()), "${BUILD_PREFIX}", "${PREFIX}"))
            copies[step.script.get()].append(step.index);
    }
    for (auto each = copies.cbegin(); each != copies.cend(); ++each)
        proposal.textEdits[each.key()->path] += shell::removeCommands(*each.key(), each.value());
    remedies.proposals.append(proposal);
    return !copies.isEmpty();
}

void proposeMerge(const FailedBuild& build, Remedies& remedies)
{
    static const QRegularExpression target(R"(/(?<folder>targets/(x86_64|sbsa|aarch64|ppc64le)-linux/include)/)");
    const QString folder = target.match(build.finding().subjects.value(0)).captured("folder");
    const auto merges = [&](const shell::Step& step) {
        return copiesHeaders(copyOf(step, build.program()), "${PREFIX}", "${BUILD_PREFIX}");
    };
    if (folder.isEmpty() || std::ranges::any_of(build.program().steps, merges))
        return;
    Proposal proposal{.title = "Merge the CUDA headers of `${PREFIX}` into `${BUILD_PREFIX}`",
                      .detail = "The host packages and the compiler each bring a tree of CUDA headers, and the "
                                "toolchain declares only the compiler's. That one must come first in the search."};
    proposal.prepare(
        build,
        QString(R"(if [ -d "${PREFIX}/%1" ]; then cp -Rf "${PREFIX}/%1/." "${BUILD_PREFIX}/%1/"; fi)").arg(folder));
    remedies.proposals.append(proposal);
}

/// The cure depends on how the headers came into the host prefix.
void proposeOneHeaderTree(const FailedBuild& build, Remedies& remedies)
{
    static const QRegularExpression package(R"(^((cuda-|libcu|libn[pv]).*-dev|cuda-(cccl|toolkit|profiler-api))$)");
    const bool comeFromHost = std::ranges::any_of(build.items(Section::Host), [](const OutlineNode* item) {
        return package.match(requiredName(*item)).hasMatch();
    });
    std::optional<Proposal> declaration = declareIncludeFolder(build);
    if (comeFromHost && !declaration)
        proposeMerge(build, remedies);
    const bool hasKnownOrigin = comeFromHost || proposeNoCopy(build, remedies);
    if (!declaration)
        return;
    if (!hasKnownOrigin) // The log may be older than the recipe.
        declaration->safety = Fix::Safety::ExplicitChoice;
    remedies.proposals.append(*declaration);
}

} // namespace

void fixCuda(const FailedBuild& build, Remedies& remedies)
{
    if (build.finding().rule == rule::ciccNotFound)
        proposeCiccOnPath(build, remedies);
    else if (build.finding().rule == rule::undeclaredCudaHeaders)
        proposeOneHeaderTree(build, remedies);
}

} // namespace feedbench
