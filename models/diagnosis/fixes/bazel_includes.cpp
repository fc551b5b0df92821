#include "models/checks/remedies/bazel_remedies.h"
#include "models/checks/remedies/bazel_version.h"
#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/families.h"
#include "models/packages/providers.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

/// The compilation that failed.
IncludeReach failedReach(const FailedBuild& build)
{
    static const QRegularExpression cSource(R"(\w\.c\b(?![+.]))");
    return {.c = std::ranges::any_of(build.finding().evidence,
                                     [](const Evidence& evidence) { return evidence.text.contains(cSource); }),
            .tools = build.fact(fact::bazelConfiguration) == fact::toolConfiguration};
}

/// For a header whose package is there, but which Bazel's compiler is not told of.
void proposeIncludeFolder(const FailedBuild& build, Remedies& remedies)
{
    const QString package = providerOf(Need::Header, build.finding().subjects.value(0));
    const shell::Program& program = build.program();
    if (package.isEmpty() || program.mentions("_INCLUDE_PATH=${PREFIX}/include") || program.mentions("CPATH") ||
        generatesToolchain(build) ||
        (program.mentions("crosstool_top") && heedsCrosstoolTop(build) && !declareIncludeFolder(build, "PREFIX")))
        return;
    Proposal proposal = addPrefixIncludes(build, failedReach(build));
    if (!build.lists(Section::Host, package))
        proposal.title += QString(", and add `%1` to `host`").arg(package);
    proposal.require(build, Section::Host, package);
    remedies.proposals.append(proposal);
}

} // namespace

void fixBazelIncludes(const FailedBuild& build, Remedies& remedies)
{
    const Finding& finding = build.finding();
    if (finding.kind == "bazel.include-outside-execroot") {
        remedies.proposals.append(replaceIncludes(build, absoluteIncludes(build.program()), failedReach(build)));
    } else if (finding.kind == "compile.header-not-found" && finding.facts.contains(fact::underBazel)) {
        proposeIncludeFolder(build, remedies);
    } else if (finding.rule == rule::undeclaredPrefixHeaders || finding.rule == rule::undeclaredToolchainHeaders) {
        const QString variable = finding.rule == rule::undeclaredPrefixHeaders ? "PREFIX" : "BUILD_PREFIX";
        remedies.proposals.append(declareIncludeFolder(build, variable).value_or(Proposal()));
    }
}

} // namespace feedbench
