#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/proposal.h"
#include "models/packages/providers.h"
#include "models/shell/bazel_calls.h"
#include "models/shell/script_edits.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

using shell::BazelFlag;

/// The flags called `name` that give the linker a folder to search.
QList<BazelFlag> searchFlags(const FailedBuild& build, const QString& name)
{
    QList<BazelFlag> flags = shell::bazelFlags(build.program());
    flags.removeIf([&](const BazelFlag& flag) {
        const QString value = build.program().expand(flag.value);
        return flag.name != name || !(value.contains("-L") || value.contains("${LDFLAGS}"));
    });
    return flags;
}

bool searches(const FailedBuild& build, const QString& name, const QString& folder)
{
    const QRegularExpression pattern("-L" + QRegularExpression::escape(folder) + R"(/?($|[\s,]))");
    return std::ranges::any_of(searchFlags(build, name), [&](const BazelFlag& flag) {
        return flag.token.quoting != shell::Quoting::LiteralHeredoc &&
               pattern.match(build.program().expand(flag.value)).hasMatch();
    });
}

/// Puts the flags beside those of `--linkopt` that name a folder, which is where the recipe keeps such things.
void addLinkFlags(const FailedBuild& build, const QStringList& flags, Proposal& proposal)
{
    QList<BazelFlag> anchors = searchFlags(build, "--linkopt") + searchFlags(build, "--host_linkopt");
    anchors.removeIf([](const BazelFlag& flag) {
        return flag.token.quoting == shell::Quoting::LiteralHeredoc || !flag.step.certain || !flag.value.contains("-L");
    });
    // One place serves one call. Several calls, or a `build:name` line, may each see other flags.
    if (anchors.isEmpty() || shell::bazelCalls(build.program()).size() > 1 || build.program().mentions("build:")) {
        proposal.addBazelFlags(build, flags);
        return;
    }
    const BazelFlag& anchor = anchors.last();
    proposal.edit(anchor.step, shell::insertAfter(*anchor.step.script, anchor.token, flags));
}

QStringList providersOf(const Finding& finding)
{
    QStringList packages;
    for (const QString& library : finding.subjects)
        packages.append(providerOf(Need::Library, library));
    packages.removeAll(QString());
    packages.removeDuplicates();
    return packages;
}

/// A tool is run during the build, so it must also find the library then. The compilers point it at the build
/// environment, where Bazel itself has brought zlib.
bool needsRunPath(const FailedBuild& build, const QStringList& packages)
{
    return packages != QStringList{"zlib"} && !build.program().mentions("--host_linkopt=-Wl,-rpath");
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
    const bool hasToolchain = !forTool && build.program().mentions("gen-bazel-toolchain");
    const bool lacksPackage = std::ranges::any_of(packages, [&](const QString& package) {
        return !build.lists(fromBuild ? Section::Build : Section::Host, package);
    });
    if (searches(build, name, folder) || (hasToolchain && lacksPackage))
        return;

    QStringList flags = {name + "=-L" + folder};
    Proposal proposal{.title = "Add " + codeList(flags) + " to Bazel's flags"};
    proposal.detail = forTool ? "Bazel links the tools that it runs during the build with flags of their own, which "
                                "`--linkopt` does not reach."
                              : "Bazel ignores `LDFLAGS`, so its linker is not told where the host packages are.";
    if (forTool && !fromBuild && needsRunPath(build, packages))
        flags.append("--host_linkopt=-Wl,-rpath," + folder);
    if (forTool && !fromBuild && searchFlags(build, "--linkopt").isEmpty() &&
        !build.program().mentions("gen-bazel-toolchain"))
        flags.prepend("--linkopt=-L" + folder);
    if (hasToolchain)
        proposal.safety = Fix::Safety::ExplicitChoice;
    addLinkFlags(build, flags, proposal);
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
}

/// The last `--crosstool_top` wins, and a `--config` may hold one.
void proposeToolchainOrder(const FailedBuild& build, Remedies& remedies)
{
    const QList<BazelFlag> flags = shell::bazelFlags(build.program());
    const auto toolchain = std::ranges::find(flags.crbegin(), flags.crend(), "--crosstool_top", &BazelFlag::name);
    const auto config = std::ranges::find(flags.crbegin(), flags.crend(), "--config", &BazelFlag::name);
    static const QRegularExpression label(R"(\A[\w@/:.${}-]+\z)");
    if (toolchain == flags.crend() || config == flags.crend() || !label.match(toolchain->value).hasMatch())
        return;
    const QString flag = "--crosstool_top=" + toolchain->value;
    const auto endsWithIt = [&](const shell::BazelCall& call) { return call.lastFlag.text == flag; };
    if (std::ranges::all_of(shell::bazelCalls(build.program()), endsWithIt))
        return;
    Proposal proposal{.title = QString("Repeat `%1` after `--config`").arg(flag),
                      .detail = "The config selects a toolchain of its own, and the last one named wins."};
    proposal.addBazelFlags(build, {flag});
    remedies.proposals.append(proposal);
}

} // namespace

void fixBazelLinking(const FailedBuild& build, Remedies& remedies)
{
    const Finding& finding = build.finding();
    if (finding.kind != "link.library-not-found" || !finding.facts.contains(fact::underBazel) ||
        finding.rule == rule::cudaDriverLibraryNotFound)
        return;
    if (finding.rule == rule::libraryNotFoundAfterToolchainOverride)
        proposeToolchainOrder(build, remedies);
    const qsizetype count = remedies.proposals.size();
    proposeSearchPath(build, remedies);
    // With the recipe's own toolchain back, the search path is only a second thing to try.
    if (remedies.proposals.size() > count && finding.rule == rule::libraryNotFoundAfterToolchainOverride &&
        build.program().mentions("--config") && build.program().mentions("--crosstool_top"))
        remedies.proposals.last().safety = Fix::Safety::ExplicitChoice;
}

} // namespace feedbench
