#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/proposal.h"
#include "models/packages/providers.h"
#include "models/shell/script_edits.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

bool callsFunction(const FailedBuild& build, Section section, const QString& function, const QString& language)
{
    const QRegularExpression call(function + R"(\(\s*["'])" + language + R"(["'])");
    return std::ranges::any_of(build.items(section),
                               [&](const OutlineNode* item) { return item->value.contains(call); });
}

void requireCompiler(const FailedBuild& build, Section section, const QString& language, Proposal& proposal)
{
    const QString opening = build.feedstock().format == RecipeFormat::MetaYaml ? "{{ " : "${{ ";
    const QString call = opening + "compiler('" + language + "') }}";
    proposal.title = QString("Add `%1` to the `%2` requirements").arg(call, sectionName(section));
    proposal.addRequirement(build, section, call, {});
    if (build.variant().values.contains("c_stdlib") && !callsFunction(build, section, "stdlib", "c"))
        proposal.addRequirement(build, section, opening + "stdlib('c') }}", {});
}

/// The variable that holds conda's spelling of a compiler that a script calls by its plain name.
QString variableFor(const QString& tool)
{
    static const QHash<QString, QString> variables = {
        {"cc", "CC"},       {"gcc", "CC"},      {"clang", "CC"}, {"c++", "CXX"},       {"g++", "CXX"},
        {"clang++", "CXX"}, {"gfortran", "FC"}, {"ar", "AR"},    {"ranlib", "RANLIB"}, {"ld", "LD"}};
    return variables.value(tool);
}

/// Makes the script use the variable, or hand it to a Makefile that may name the tool.
bool useVariable(const FailedBuild& build, const QString& tool, const QString& variable, Proposal& proposal)
{
    const QString reference = "${" + variable + '}';
    for (const shell::Step& step : build.program().steps) {
        const shell::Command& command = step.command();
        if (command.program() == tool)
            proposal.edit(step, {command.words[command.programIndex()].range, reference});
        else if (command.program() == "make" && !command.mentions(variable + '='))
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
    Proposal proposal{.detail = "conda's compilers come from `compiler()`, and are called through variables such as "
                                "`${CC}`, since their names hold the platform."};
    const QString variable = variableFor(tool);
    if (section == Section::Build && !variable.isEmpty() && useVariable(build, tool, variable, proposal))
        proposal.title = QString("Call the compiler as `${%1}`").arg(variable);
    if (!callsFunction(build, section, "compiler", language))
        requireCompiler(build, section, language, proposal);
    remedies.proposals.append(proposal);
}

} // namespace feedbench
