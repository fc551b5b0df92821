#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/families.h"
#include "models/shell/script_edits.h"

namespace feedbench {

namespace {

bool configures(const shell::Command& command)
{
    static const QStringList otherModes = {"--build", "--install", "--version", "-E", "-P"};
    return command.program() == "cmake" &&
           std::ranges::none_of(otherModes, [&](const QString& mode) { return command.hasArgument(mode); });
}

} // namespace

void fixCMakePolicy(const FailedBuild& build, Remedies& remedies)
{
    const QString variable = "CMAKE_POLICY_VERSION_MINIMUM";
    if (build.finding().rule != rule::cmakePolicyMinimum || build.program().mentions(variable) ||
        build.program().variables.contains(variable))
        return;
    Proposal proposal{.title = QString("Set `%1=3.5`").arg(variable),
                      .detail =
                          "CMake 4 then configures a project that asks for an older CMake as if it asked for 3.5.",
                      .carriesOut = "-D" + variable};
    for (const shell::Step& step : build.program().steps) {
        const shell::Command& command = step.command();
        if (configures(command))
            proposal.edit(step, shell::insertAfter(*step.script, command.words.last(), {"-D" + variable + "=3.5"}));
    }
    if (proposal.textEdits.isEmpty()) // Another program calls CMake.
        proposal.prepare(build, "export " + variable + "=3.5");
    remedies.proposals.append(proposal);
}

} // namespace feedbench
