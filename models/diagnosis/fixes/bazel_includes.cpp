#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/proposal.h"
#include "models/packages/providers.h"
#include "models/shell/bazel_calls.h"
#include "models/shell/script_edits.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

using shell::BazelFlag;

/// The variables that make the compiler search a folder, which Bazel then counts among the toolchain's own.
QStringList includeFlags(const FailedBuild& build, const QStringList& folders)
{
    static const QRegularExpression cSource(R"(\w\.c\b(?![+.]))");
    const bool compilesC = std::ranges::any_of(
        build.finding().evidence, [](const Evidence& evidence) { return cSource.match(evidence.text).hasMatch(); });
    QStringList flags = {"--action_env=CPLUS_INCLUDE_PATH=" + folders.join(':')};
    if (compilesC)
        flags.append("--action_env=C_INCLUDE_PATH=" + folders.join(':'));
    if (build.fact(fact::bazelConfiguration) == fact::toolConfiguration) {
        for (const QString& flag : QStringList(flags))
            flags.append("--host_" + flag.sliced(2));
    }
    return flags;
}

struct AbsoluteIncludes {
    QList<BazelFlag> flags;
    QStringList folders; ///< As the script spells them.
};

AbsoluteIncludes absoluteIncludes(const FailedBuild& build)
{
    static const QRegularExpression option("^--(host_)?(copt|cxxopt|conlyopt)$");
    static const QRegularExpression include(R"(\A(-I|-isystem[= ]?|-iquote)(?<folder>[\w${}/.+-]+)\z)");
    static const QRegularExpression absolute(R"(^(/|\$\{\w*(PREFIX|HOME|SP_DIR)\}))");
    AbsoluteIncludes found;
    const QList<BazelFlag> flags = shell::bazelFlags(build.program());
    for (qsizetype index = 0; index < flags.size(); ++index) {
        const BazelFlag& flag = flags[index];
        if (!option.match(flag.name).hasMatch() || flag.token.quoting == shell::Quoting::LiteralHeredoc)
            continue;
        const bool isSplit = (flag.value == "-I" || flag.value == "-isystem") && index + 1 < flags.size() &&
                             flags[index + 1].name == flag.name;
        const QString folder = include.match(flag.value + (isSplit ? flags[++index].value : "")).captured("folder");
        if (!absolute.match(build.program().expand(folder)).hasMatch())
            continue;
        found.flags.append(flag);
        if (isSplit)
            found.flags.append(flags[index]);
        found.folders.append(folder);
    }
    found.folders.removeDuplicates();
    return found;
}

void proposeIncludeVariable(const FailedBuild& build, Remedies& remedies)
{
    AbsoluteIncludes includes = absoluteIncludes(build);
    if (includes.flags.isEmpty())
        return;
    // A second value would replace the one that the script gives.
    for (const BazelFlag& flag : shell::bazelFlags(build.program())) {
        if (flag.name == "--action_env" && flag.value.startsWith("CPLUS_INCLUDE_PATH=") && !flag.value.contains(' ') &&
            flag.token.quoting != shell::Quoting::LiteralHeredoc) {
            includes.folders.prepend(flag.value.section('=', 1));
            includes.flags.append(flag);
        }
    }
    Proposal proposal{.title = "Pass the include folder as `--action_env=CPLUS_INCLUDE_PATH`",
                      .detail = "Bazel refuses an absolute folder in `-I` or `-isystem`, but accepts one that the "
                                "compiler searches by itself."};
    const QStringList replacements = includeFlags(build, includes.folders);
    const shell::Command* replacedIn = nullptr;
    for (const BazelFlag& flag : includes.flags) {
        const shell::Script& script = *flag.step.script;
        const bool isRepeat = std::exchange(replacedIn, &flag.step.command()) == &flag.step.command();
        proposal.edit(flag.step, isRepeat ? shell::removeToken(script, flag.token)
                                          : shell::replaceToken(script, flag.token, replacements));
    }
    remedies.proposals.append(proposal);
}

/// For a header whose package is there, but which Bazel's compiler is not told of.
void proposeIncludeFolder(const FailedBuild& build, Remedies& remedies)
{
    const QString package = providerOf(Need::Header, build.finding().subjects.value(0));
    const shell::Program& program = build.program();
    if (package.isEmpty() || program.mentions("_INCLUDE_PATH=${PREFIX}/include") || program.mentions("CPATH") ||
        program.mentions("gen-bazel-toolchain") || program.mentions("crosstool_top"))
        return;
    Proposal proposal{.title = "Tell Bazel's compiler of `${PREFIX}/include`",
                      .detail =
                          "Bazel ignores `CFLAGS` and `CXXFLAGS`, so it does not see the host packages' headers."};
    proposal.addBazelFlags(build, includeFlags(build, {"${PREFIX}/include"}));
    if (!build.lists(Section::Host, package))
        proposal.title += QString(", and add `%1` to `host`").arg(package);
    proposal.require(build, Section::Host, package);
    remedies.proposals.append(proposal);
}

} // namespace

std::optional<Proposal> declareIncludeFolder(const FailedBuild& build)
{
    static const QRegularExpression list(R"(builtin_include\w*\s*=\s*\[(?<items>[^\]]*)\])",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString variable = build.finding().rule == rule::undeclaredToolchainHeaders ? "BUILD_PREFIX" : "PREFIX";
    const QRegularExpression declared(R"(\$\{?)" + variable + R"(\}?/?["'])");
    Proposal proposal{.title = QString("Declare `${%1}` among the toolchain's built-in include folders").arg(variable),
                      .detail = "Bazel accepts headers from outside the workspace only in folders that the toolchain "
                                "lists in `cxx_builtin_include_directories`."};
    bool hasList = false;
    for (const shell::Step& step : build.program().steps) {
        for (const shell::Redirection& redirection : step.command().redirections) {
            const TextRange body = redirection.body.range;
            const QRegularExpressionMatch match = list.match(step.script->text.sliced(body.start, body.length()));
            if (redirection.body.quoting != shell::Quoting::Heredoc || !match.hasMatch())
                continue;
            hasList = true;
            if (match.captured("items").contains(declared))
                continue;
            const qsizetype position = body.start + match.capturedStart("items");
            const QString space = match.captured("items").startsWith('\n') ? "" : " ";
            proposal.edit(step, {{position, position}, "\"${" + variable + "}\"," + space});
        }
    }
    return hasList ? std::optional(proposal) : std::nullopt;
}

void fixBazelIncludes(const FailedBuild& build, Remedies& remedies)
{
    const Finding& finding = build.finding();
    if (finding.kind == "bazel.include-outside-execroot")
        proposeIncludeVariable(build, remedies);
    else if (finding.kind == "compile.header-not-found" && finding.facts.contains(fact::underBazel))
        proposeIncludeFolder(build, remedies);
    else if (finding.rule == rule::undeclaredPrefixHeaders || finding.rule == rule::undeclaredToolchainHeaders)
        remedies.proposals.append(declareIncludeFolder(build).value_or(Proposal()));
}

} // namespace feedbench
