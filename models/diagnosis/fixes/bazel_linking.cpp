#include "models/checks/remedies/bazel_remedies.h"
#include "models/checks/remedies/bazel_version.h"
#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/families.h"
#include "models/packages/providers.h"

namespace feedbench {

namespace {

QStringList providersOf(const Finding& finding)
{
    QStringList packages;
    for (const QString& library : finding.subjects)
        packages.append(providerOf(Need::Library, library));
    packages.removeAll(QString());
    packages.removeDuplicates();
    return packages;
}

void proposeSearchPath(const FailedBuild& build, Remedies& remedies)
{
    const bool forTool = build.fact(fact::bazelConfiguration) == fact::toolConfiguration ||
                         build.finding().rule == rule::libraryNotFoundInBazelTool;
    const QStringList packages = providersOf(build.finding());
    const auto onlyInBuild = [&](const QString& package) {
        return build.lists(Section::Build, package) && !build.lists(Section::Host, package);
    };
    const bool fromBuild =
        forTool && (build.isCrossCompiled() || (!packages.isEmpty() && std::ranges::all_of(packages, onlyInBuild)));
    const QString folder = fromBuild ? "${BUILD_PREFIX}/lib" : "${PREFIX}/lib";
    const QString name = forTool ? "--host_linkopt" : "--linkopt";
    // The toolchain of bazel-toolchain searches the prefix by itself.
    const bool hasToolchain = !forTool && generatesToolchain(build);
    const bool lacksPackage = std::ranges::any_of(packages, [&](const QString& package) {
        return !build.lists(fromBuild ? Section::Build : Section::Host, package);
    });
    if (linkerSearches(build.program(), name, folder) || (hasToolchain && lacksPackage))
        return;

    Proposal proposal = addLinkFolder(build, name, folder, packages);
    if (hasToolchain) {
        proposal.safety = Fix::Safety::ExplicitChoice;
        proposal.detail += " The toolchain that the script generates should search that folder already.";
    }
    for (const QString& package : packages) {
        const Section section = fromBuild ? Section::Build : Section::Host;
        if (build.lists(section, package))
            continue;
        proposal.title += QString(", and `%1` to `%2`").arg(package, sectionName(section));
        if (fromBuild)
            proposal.addRequirement(build, section, package, "build_platform != target_platform");
        else
            proposal.require(build, section, package);
    }
    remedies.proposals.append(proposal);
    if (forTool)
        return;
    // A build that has tools would fail on them next, as lint foresees.
    proposal.addBazelFlags(
        build, {build.isCrossCompiled() ? "--host_linkopt=-L${BUILD_PREFIX}/lib" : "--host_linkopt=-L${PREFIX}/lib"});
    proposal.detail += " `--host_linkopt` does the same for the tools that Bazel builds for itself.";
    remedies.fallbacks.insert(remedies.proposals.size() - 1, proposal);
}

} // namespace

void fixBazelLinking(const FailedBuild& build, Remedies& remedies)
{
    const Finding& finding = build.finding();
    if (finding.kind != "link.library-not-found" || !finding.facts.contains(fact::underBazel) ||
        finding.rule == rule::cudaDriverLibraryNotFound)
        return;
    if (finding.rule == rule::libraryNotFoundAfterToolchainOverride)
        remedies.proposals.append(repeatToolchain(build));
    const qsizetype count = remedies.proposals.size();
    proposeSearchPath(build, remedies);
    // With the recipe's own toolchain back, the search path is only a second thing to try.
    if (remedies.proposals.size() > count && finding.rule == rule::libraryNotFoundAfterToolchainOverride &&
        build.program().mentions("--config") && build.program().mentions("--crosstool_top") &&
        heedsCrosstoolTop(build)) {
        remedies.proposals.last().safety = Fix::Safety::ExplicitChoice;
        remedies.proposals.last().detail += " Try the recipe's own toolchain first.";
    }
}

} // namespace feedbench
