#include "models/checks/remedies/compiler_remedies.h"
#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/families.h"
#include "models/packages/providers.h"
#include "models/shell/script_edits.h"

namespace feedbench {

namespace {

/// Makes the script use the variable, or hand it to a Makefile that may name the tool.
bool useVariable(const FailedBuild& build, const QString& tool, const QString& variable, Proposal& proposal)
{
    const QString reference = "${" + variable + '}';
    for (const shell::Step& step : build.program().steps) {
        const shell::Command& command = step.command();
        if (command.program() == tool)
            proposal.edit(step, {command.words[command.programIndex()].range, reference});
        else if (command.program() == "make" && !command.mentions(variable + '=') && !command.mentions("_FOR_BUILD"))
            proposal.edit(step, shell::insertAfter(*step.script, command.words[command.programIndex()],
                                                   {variable + "=\"" + reference + '"'}));
    }
    return !proposal.textEdits.isEmpty();
}

} // namespace

void fixMissingCompiler(const FailedBuild& build, Remedies& remedies)
{
    const QString tool = build.finding().subjects.value(0);
    const QString language = compilerLanguageOf(tool);
    if (build.finding().kind != "tool.not-found" || language.isEmpty())
        return;
    const Section section = build.fact(fact::phase) == fact::testPhase ? Section::Test : Section::Build;
    // A `noarch` package that needs a compiler is not `noarch`, which is for its maintainer to decide.
    const RenderedOutput* output = build.owner() ? build.renderedOutput(*build.owner()) : nullptr;
    if (section == Section::Build && output && output->subdir == "noarch")
        return;
    if (language == "cuda" && build.variant().values.value("cuda_compiler_version") == "None")
        return;
    Proposal proposal = compilerProposal();
    const QString variable = compilerVariableOf(tool);
    if (section == Section::Build && !variable.isEmpty() && useVariable(build, tool, variable, proposal))
        proposal.title = QString("Call the compiler as `${%1}`").arg(variable);
    requireCompiler(build, section, language, proposal);
    remedies.proposals.append(proposal);
}

} // namespace feedbench
