#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/proposal.h"
#include "models/packages/providers.h"
#include "models/shell/bazel_calls.h"
#include "models/shell/script_edits.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

using shell::BazelFlag;

/// The compilations that must see an include folder.
struct Reach {
    bool c = false;
    bool cxx = false;
    bool tools = false;
};

/// The compilation that failed, and those that `replaced` flags have served.
Reach reachOf(const FailedBuild& build, const QList<BazelFlag>& replaced)
{
    static const QRegularExpression cSource(R"(\w\.c\b(?![+.]))");
    Reach reach;
    reach.c = std::ranges::any_of(build.finding().evidence,
                                  [](const Evidence& evidence) { return evidence.text.contains(cSource); });
    reach.cxx = replaced.isEmpty();
    reach.tools = build.fact(fact::bazelConfiguration) == fact::toolConfiguration;
    for (const BazelFlag& flag : replaced) {
        reach.c = reach.c || flag.name.endsWith("copt") || flag.name.endsWith("conlyopt") ||
                  flag.value.startsWith("C_INCLUDE_PATH=");
        reach.cxx = reach.cxx || !flag.name.endsWith("conlyopt");
        reach.tools = reach.tools || flag.name.startsWith("--host_");
    }
    return reach;
}

/// The variables that make the compiler search a folder, which a detected toolchain then counts among its own.
QStringList includeFlags(Reach reach, const QStringList& folders)
{
    QStringList flags;
    if (reach.cxx)
        flags.append("--action_env=CPLUS_INCLUDE_PATH=" + folders.join(':'));
    if (reach.c)
        flags.append("--action_env=C_INCLUDE_PATH=" + folders.join(':'));
    if (reach.tools) {
        for (const QString& flag : QStringList(flags))
            flags.append("--host_" + flag.sliced(2));
    }
    return flags;
}

/// A toolchain that the script writes must declare the prefix, or the headers found there are refused next.
void declareAlso(const FailedBuild& build, Proposal& proposal)
{
    const auto edits = declareIncludeFolder(build).value_or(Proposal()).textEdits;
    for (auto each = edits.cbegin(); each != edits.cend(); ++each)
        proposal.textEdits[each.key()] += each.value();
    if (!edits.isEmpty())
        proposal.detail += " The toolchain must also declare the prefix.";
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
    return found;
}

void proposeIncludeVariable(const FailedBuild& build, Remedies& remedies)
{
    AbsoluteIncludes includes = absoluteIncludes(build);
    if (includes.flags.isEmpty())
        return;
    // A second value would replace the one that the script gives.
    static const QRegularExpression variable("^C(PLUS)?_INCLUDE_PATH=");
    for (const BazelFlag& flag : shell::bazelFlags(build.program())) {
        if (flag.name == "--action_env" && flag.value.contains(variable) && !flag.value.contains(' ') &&
            flag.token.quoting != shell::Quoting::LiteralHeredoc) {
            includes.folders.prepend(flag.value.section('=', 1));
            includes.flags.append(flag);
        }
    }
    includes.folders.removeDuplicates();
    Proposal proposal{.title = "Pass the include folder as `--action_env=CPLUS_INCLUDE_PATH`",
                      .detail = "Bazel refuses an absolute folder in `-I` or `-isystem`, but accepts one that the "
                                "compiler searches by itself.",
                      .carriesOut = "--action_env=CPLUS_INCLUDE_PATH"};
    const QStringList replacements = includeFlags(reachOf(build, includes.flags), includes.folders);
    const shell::Command* replacedIn = nullptr;
    for (const BazelFlag& flag : includes.flags) {
        const shell::Script& script = *flag.step.script;
        const bool isRepeat = std::exchange(replacedIn, &flag.step.command()) == &flag.step.command();
        proposal.edit(flag.step, isRepeat ? shell::removeToken(script, flag.token)
                                          : shell::replaceToken(script, flag.token, replacements));
    }
    if (build.program().expand(includes.folders.join(':')).contains("${PREFIX}"))
        declareAlso(build, proposal);
    remedies.proposals.append(proposal);
}

/// For a header whose package is there, but which Bazel's compiler is not told of.
void proposeIncludeFolder(const FailedBuild& build, Remedies& remedies)
{
    const QString package = providerOf(Need::Header, build.finding().subjects.value(0));
    const shell::Program& program = build.program();
    if (package.isEmpty() || program.mentions("_INCLUDE_PATH=${PREFIX}/include") || program.mentions("CPATH") ||
        program.mentions("gen-bazel-toolchain") || (program.mentions("crosstool_top") && !declareIncludeFolder(build)))
        return;
    Proposal proposal{.title = "Tell Bazel's compiler of `${PREFIX}/include`",
                      .detail =
                          "Bazel ignores `CFLAGS` and `CXXFLAGS`, so it does not see the host packages' headers."};
    proposal.addBazelFlags(build, includeFlags(reachOf(build, {}), {"${PREFIX}/include"}));
    declareAlso(build, proposal);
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
