#include "models/checks/lint/foresight/looks.h"
#include "models/checks/remedies/compiler_remedies.h"
#include "models/packages/providers.h"

#include <QRegularExpression>

namespace feedbench::foresight {

namespace {

/// A tool that a script runs, or gives to a build as its compiler or linker.
struct Use {
    QString tool; ///< "gcc" or "/usr/bin/ld".
    shell::Step step;
    TextRange range; ///< Of the word that ends in it.
    QString setting; ///< Such as "CC"; empty where the script runs it.
};

bool isTool(const QString& text)
{
    static const QRegularExpression tool(
        R"(^((/usr(/local)?)?/bin/(clang(\+\+)?|g?cc|[gc]\+\+|gfortran|ld)|g?cc|[gc]\+\+|gfortran|ld)$)");
    return text.contains(tool);
}

bool namesCompiler(const QString& setting)
{
    static const QRegularExpression name(
        R"(^((HOST_?|BUILD_)?(CC|CXX|FC|F77|F90|LD)(_FOR_BUILD)?|CUDAHOSTCXX|GCC_HOST_COMPILER_PATH|)"
        R"(CMAKE_(\w+_COMPILER|LINKER)|HOST_(C|CXX)_COMPILER|-ccbin|--compiler-bindir|--ld-path|-fuse-ld|--cc|--cxx)$)");
    return setting.contains(name);
}

/// `NAME=tool` at the end of a word, as in `-DCMAKE_C_COMPILER=gcc` or `--action_env=CC=/usr/bin/gcc`.
void addSetting(const QString& text, const shell::Step& step, TextRange range, QList<Use>& uses)
{
    static const QRegularExpression setting(R"((^|=)(-D)?(?<name>[\w-]+)(:[A-Z]+)?=(?<tool>[\w/+]+)$)");
    const QRegularExpressionMatch match = text.contains('=') ? setting.match(text) : QRegularExpressionMatch();
    if (match.hasMatch() && isTool(match.captured("tool")) && namesCompiler(match.captured("name")))
        uses.append(Use{match.captured("tool"), step, range, match.captured("name")});
}

QList<Use> usesIn(const PlannedBuild& build)
{
    static const QRegularExpression probe(R"(^(--?version|-v|-dump\w+|--help)$)");
    static const QStringList readers = {"echo", "printf", "sed", "grep", "test", "[", "[["};
    QList<Use> uses;
    for (const shell::Step& step : build.program().steps) {
        const shell::Command& command = step.command();
        for (const shell::Assignment& assignment : command.assignments) {
            const bool lasts = !command.program().isEmpty() && command.program() != "export"
                                   ? true
                                   : build.program().variables.value(assignment.name) == assignment.value();
            if (lasts)
                addSetting(assignment.name + '=' + assignment.value(), step, assignment.range, uses);
        }
        for (const shell::Word& word : readers.contains(command.program()) ? QList<shell::Word>() : command.words)
            addSetting(word.text, step, word.range, uses);
        const shell::Word program = command.words.value(command.programIndex());
        const auto isProbe = [](const shell::Word& word) { return word.text.contains(probe); };
        if (isTool(program.text) && (command.arguments().size() != 1 || !isProbe(command.arguments().first())))
            uses.append(Use{program.text, step, program.range, {}});
    }
    for (const shell::BazelFlag& flag : build.flags()) {
        if (flag.inBazelrc || flag.step.command().program().isEmpty() || flag.step.command().program() == "export")
            addSetting(flag.value, flag.step, flag.token.range, uses);
    }
    return uses;
}

/// Whether a package installs the tool under its plain name.
bool isInstalled(const PlannedBuild& build, const QString& tool)
{
    static const QRegularExpression compilers(R"(^(gcc|gxx|gfortran|compilers|(c|cxx|fortran|cuda)-compiler)$)");
    const auto installs = [&](const Requirement& requirement) {
        const QString name = requirement.name();
        // On macOS the Fortran compiler and the linker have no other name.
        return name.contains(compilers) || (tool == "ld" && (name == "binutils" || !build.isLinux())) ||
               (tool == "gfortran" && name.startsWith("gfortran_osx"));
    };
    return std::ranges::any_of(build.requirements(Section::Build) + build.requirements(Section::Host), installs);
}

/// Whether the script makes the name its own: as a link, a wrapper or a function.
bool isSupplied(const PlannedBuild& build, const QString& tool)
{
    static const QStringList makers = {"ln", "cp", "install", "chmod", "alias"};
    const auto isIt = [&](const shell::Word& word) {
        const QString name = build.program().expand(word.text.section('/', -1));
        return name.section('=', 0, 0).split(' ').contains(tool); // A loop's variable holds all its values.
    };
    return std::ranges::any_of(build.program().steps, [&](const shell::Step& step) {
        const shell::Command& command = step.command();
        return (makers.contains(command.program()) && std::ranges::any_of(command.words, isIt)) ||
               std::ranges::any_of(command.redirections, isIt, &shell::Redirection::target) ||
               step.script->scopes.value(command.scope).name == tool;
    });
}

Proposal useCondaTool(const PlannedBuild& build, const Use& use, TextRange range)
{
    const QString tool = use.tool.section('/', -1);
    // A compiler for the build machine is not the one for the target.
    const bool isForBuild = use.setting.contains("BUILD") || use.setting.startsWith("HOST");
    const QString variable = compilerVariableOf(tool) + (isForBuild && tool != "ld" ? "_FOR_BUILD" : "");
    const bool needsPath = use.tool.startsWith('/') && !use.setting.isEmpty();
    const QString reference = needsPath ? "$(command -v \"${" + variable + "}\")" : "${" + variable + '}';
    Proposal proposal = compilerProposal();
    proposal.edit(use.step, {range, reference});
    if (const QString language = compilerLanguageOf(tool); !language.isEmpty())
        requireCompiler(build, Section::Build, language, proposal);
    proposal.title = QString("Use `${%1}`").arg(variable) + (proposal.title.isEmpty() ? "" : ", and add the compiler");
    return proposal;
}

/// Whether a variable written at this place would be filled in.
bool expandsVariables(const Use& use, TextRange range)
{
    const QStringView before = QStringView(use.step.script->text).first(range.start);
    const auto isInLiteral = [&](const shell::Redirection& each) {
        return each.body.quoting == shell::Quoting::LiteralHeredoc && each.body.range.contains(range.start);
    };
    return before.sliced(before.lastIndexOf('\n') + 1).count('\'') % 2 == 0 &&
           std::ranges::none_of(use.step.command().redirections, isInLiteral);
}

} // namespace

QList<Fault> systemCompilers(const PlannedBuild& build)
{
    QList<Fault> faults;
    QHash<QString, bool> provided;
    for (const Use& use : usesIn(build)) {
        if (!provided.contains(use.tool))
            provided.insert(use.tool, isInstalled(build, use.tool) || isSupplied(build, use.tool));
        const bool isBare = !use.tool.startsWith('/');
        const qsizetype offset =
            use.step.script->text.sliced(use.range.start, use.range.length()).lastIndexOf(use.tool);
        if (offset < 0 || build.isDoubtful(use.step) || (isBare && provided.value(use.tool)))
            continue;
        const TextRange range{use.range.start + offset, use.range.start + offset + use.tool.size()};
        faults.append(Fault{
            .location = build.locate(use.step, range),
            .title = QString("`%1` is the machine's tool, not conda's").arg(use.tool),
            .fixes = expandsVariables(use, range) ? build.fixes({useCondaTool(build, use, range)}) : QList<Fix>(),
            .subjects = {use.tool.section('/', -1)},
            .detail = QString("Where the machine has none, the build will fail with `%1: %2`. Where it has one, expect "
                              "`cannot find -l...`, or a package that does not run on older systems.")
                          .arg(use.tool, isBare ? "command not found" : "No such file or directory")});
    }
    return faults;
}

} // namespace feedbench::foresight
