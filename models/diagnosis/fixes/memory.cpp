#include "models/diagnosis/fixes/families.h"
#include "models/shell/bazel_calls.h"
#include "models/shell/script_edits.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

const QString halfTheCores = QStringLiteral("$(( (CPU_COUNT + 1) / 2 ))");

/// Nothing where `jobs` is as low as this fix would make it, or may be.
std::optional<QString> fewer(const QString& jobs)
{
    static const QRegularExpression allCores(
        R"(^(|auto|HOST_CPUS|\$\{CPU_COUNT(:?-\d+)?\}|\$\(nproc[^)]*\)|`nproc`|\$\((getconf|sysctl) [^)]*\))$)");
    bool isNumber = false;
    const int count = jobs.toInt(&isNumber);
    if (isNumber)
        return count > 2 ? std::optional<QString>("2") : std::nullopt;
    return jobs.contains(allCores) ? std::optional(halfTheCores) : std::nullopt;
}

void limitBazel(const FailedBuild& build, Proposal& proposal)
{
    bool hasLimit = false;
    for (const shell::BazelFlag& flag : shell::bazelFlags(build.program())) {
        if ((flag.name != "--jobs" && flag.name != "-j") || flag.token.quoting == shell::Quoting::LiteralHeredoc)
            continue;
        hasLimit = true;
        if (const std::optional<QString> jobs = fewer(build.program().expand(flag.value)))
            proposal.edit(flag.step, shell::replaceToken(*flag.step.script, flag.token, {"--jobs=" + *jobs}));
    }
    if (!hasLimit)
        proposal.addBazelFlags(build, {"--jobs=" + halfTheCores});
}

void limitCommand(const shell::Program& program, const shell::Step& step, Proposal& proposal)
{
    static const QRegularExpression option(R"(^(?<name>-j|--jobs=?|--parallel=?)(?<jobs>.*)$)");
    static const QRegularExpression count(R"(^(\d+|\$.*)$)");
    const shell::Command& command = step.command();
    const QList<shell::Word> words = command.arguments();
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QRegularExpressionMatch match = option.match(words[index].text);
        if (!match.hasMatch())
            continue;
        const bool isSplit = match.captured("jobs").isEmpty() && count.match(words.value(index + 1).text).hasMatch();
        const shell::Word& last = words[index + (isSplit ? 1 : 0)];
        if (const std::optional<QString> jobs = fewer(program.expand(isSplit ? last.text : match.captured("jobs"))))
            proposal.edit(step, {{words[index].range.start, last.range.end}, "-j" + *jobs});
        return;
    }
    const bool usesAllCores = command.program() == "ninja"
                                  ? !command.hasArgument("--version") && !command.hasArgument("-t")
                                  : command.hasArgument("--build") && program.mentions("Ninja") &&
                                        !program.variables.contains("CMAKE_BUILD_PARALLEL_LEVEL");
    if (usesAllCores)
        proposal.edit(step, shell::insertAfter(*step.script, command.words.last(), {"-j" + halfTheCores}));
}

} // namespace

void fixMemory(const FailedBuild& build, Remedies& remedies)
{
    if (build.finding().kind != "resource.out-of-memory")
        return;
    Proposal proposal{.title = "Run fewer jobs at once",
                      .detail =
                          "Each compiler needs memory of its own. The build takes longer, but its peak is lower."};
    if (!shell::bazelCalls(build.program()).isEmpty() || !shell::bazelFlags(build.program()).isEmpty())
        limitBazel(build, proposal);
    for (const shell::Step& step : build.program().steps) {
        if (QStringList{"make", "ninja", "cmake", "meson", "cargo"}.contains(step.command().program()))
            limitCommand(build.program(), step, proposal);
    }
    remedies.proposals.append(proposal);
}

} // namespace feedbench
