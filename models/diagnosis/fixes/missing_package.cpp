#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/families.h"
#include "models/packages/providers.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

std::optional<Need> needOf(const Finding& finding)
{
    static const QHash<QString, Need> needs = {{"link.library-not-found", Need::Library},
                                               {"compile.header-not-found", Need::Header},
                                               {"tool.not-found", Need::Tool},
                                               {"python.module-not-found", Need::PythonModule},
                                               {"configure.package-not-found", Need::CMakePackage}};
    if (finding.rule == rule::ciccNotFound || !needs.contains(finding.kind))
        return {};
    return finding.rule == rule::pkgConfigPackageNotFound ? Need::PkgConfigPackage : needs.value(finding.kind);
}

struct Missing {
    Need need;
    QString package;
};

/// A configure step asks for tools, headers and libraries alike.
Missing identify(Need need, const QString& subject)
{
    static const QStringList toolPackages = {"bison", "flex", "doxygen", "git", "perl", "swig", "m4", "make", "ninja"};
    const QString lower = subject.toLower();
    if (need == Need::CMakePackage && (toolPackages.contains(lower) || lower == "pkgconfig"))
        return {Need::Tool, providerOf(Need::Tool, subject)};
    const QString package = providerOf(need, subject);
    if (!package.isEmpty() || (need != Need::CMakePackage && need != Need::PkgConfigPackage))
        return {need, package};
    const Need other = subject.endsWith(".h") ? Need::Header : Need::Tool;
    return {other, providerOf(other, subject)};
}

/// Packages that the pkg-config or CMake files of `package` ask for, and that it does not install.
QStringList companionsOf(const QString& package, Need need)
{
    static const QHash<QString, QStringList> ofPkgConfig = {
        {"libpng", {"zlib"}}, {"libcurl", {"zlib"}}, {"libssh2", {"zlib"}}, {"fontconfig", {"freetype", "expat"}}};
    const bool asks = need == Need::PkgConfigPackage || (need == Need::CMakePackage && package == "libpng");
    return asks ? ofPkgConfig.value(package) : QStringList();
}

bool isTestTool(const QString& package)
{
    static const QRegularExpression name("^(pytest.*|hypothesis|mock|nose|coverage|pip)$");
    return name.match(package).hasMatch();
}

Section sectionFor(const FailedBuild& build, const Missing& missing)
{
    if (build.fact(fact::phase) == fact::testPhase)
        return missing.need == Need::PythonModule && !isTestTool(missing.package) ? Section::Run : Section::Test;
    static const QStringList hostTools = {"python", "pip", "cython", "numpy"};
    if (missing.need == Need::Tool && !hostTools.contains(missing.package))
        return Section::Build;
    // Without a `host` section or a compiler, conda-build makes one environment of `build`.
    const bool hasOneEnvironment = build.feedstock().format == RecipeFormat::MetaYaml &&
                                   build.items(Section::Host).isEmpty() && build.lists(Section::Build, "python") &&
                                   !build.recipe().text().contains("compiler(");
    return hasOneEnvironment ? Section::Build : Section::Host;
}

QString reasonFor(Section section)
{
    switch (section) {
    case Section::Build:
        return "Programs that run during the build come from the packages in `build`.";
    case Section::Host:
        return "A build sees only the libraries, headers and Python modules of the packages in `host`.";
    case Section::Run:
        return "The package is tested, and later used, with only the packages in `run`.";
    case Section::Test:
        break;
    }
    return "The test environment holds only the package, its `run` requirements and the test's own.";
}

/// Most modules that the table lacks are named after their package.
void proposeGuess(const FailedBuild& build, Remedies& remedies)
{
    const QString module = build.finding().subjects.value(0);
    const QString package = module.toLower().replace('_', '-');
    const auto isOwn = [&](const RenderedOutput& output) {
        const QString name = QString(output.name).replace('_', '-');
        return name.contains(package) || package.contains(name);
    };
    if (module.contains('.') || module.startsWith('_') || !isPackageName(package) ||
        std::ranges::any_of(build.variant().outputs, isOwn))
        return;
    const Section section = sectionFor(build, {Need::PythonModule, package});
    if (build.lists(section, module.toLower()))
        return;
    Proposal proposal{.title = QString("Add `%1` to the `%2` requirements").arg(package, sectionName(section)),
                      .detail = reasonFor(section) +
                                " The name is a guess from the module's: check that the channel has it."};
    proposal.require(build, section, package);
    remedies.proposals.append(proposal);
}

/// `pip check` names distributions, which conda-forge mostly calls the same.
void proposeUninstalled(const FailedBuild& build, Remedies& remedies)
{
    Proposal proposal{.detail = "The package's own metadata asks for it. Copy any bounds from there, and check that "
                                "the channel uses the same name."};
    QStringList added;
    for (const QString& name : build.finding().subjects) {
        const QString provider = providerOf(Need::PythonModule, QString(name).replace('-', '_'));
        const QString package = provider.isEmpty() ? name.toLower() : provider;
        if (!build.logMentions(name + ", which is not installed") || !isPackageName(package) ||
            build.lists(Section::Run, package))
            continue;
        added.append(package);
        proposal.require(build, Section::Run, package);
    }
    proposal.title = QString("Add %1 to the `run` requirements").arg(codeList(added));
    remedies.proposals.append(proposal);
}

void requireCompanions(const FailedBuild& build, Need need, QStringList& added, Proposal& proposal)
{
    for (qsizetype index = 0; index < added.size(); ++index) {
        for (const QString& companion : companionsOf(added[index], need)) {
            if (added.contains(companion) || build.lists(Section::Host, companion))
                continue;
            added.append(companion);
            proposal.require(build, Section::Host, companion);
        }
    }
}

} // namespace

void fixMissingPackage(const FailedBuild& build, Remedies& remedies)
{
    if (build.finding().rule == rule::pipCheckFailed)
        proposeUninstalled(build, remedies);
    const std::optional<Need> need = needOf(build.finding());
    if (!need)
        return;
    Proposal proposal;
    QStringList added;
    Section section = Section::Host;
    for (const QString& subject : build.finding().subjects) {
        const Missing missing = identify(*need, subject);
        const auto isOwn = [&](const RenderedOutput& output) { return output.name == missing.package; };
        if (missing.package.isEmpty() || added.contains(missing.package) ||
            std::ranges::any_of(build.variant().outputs, isOwn))
            continue;
        if (const Section wanted = sectionFor(build, missing); build.lists(wanted, missing.package)) {
            remedies.present.insert(missing.package, wanted);
        } else if (added.isEmpty() || wanted == section) {
            section = wanted;
            added.append(missing.package);
            proposal.require(build, section, missing.package);
        }
    }
    if (!added.isEmpty()) {
        requireCompanions(build, *need, added, proposal);
        proposal.title = QString("Add %1 to the `%2` requirements").arg(codeList(added), sectionName(section));
        proposal.detail = reasonFor(section);
        if (need == Need::PkgConfigPackage)
            proposal.require(build, Section::Build, "pkg-config");
        remedies.proposals.append(proposal);
    } else if (need == Need::PythonModule && providerOf(*need, build.finding().subjects.value(0)).isEmpty()) {
        proposeGuess(build, remedies);
    } else if (need == Need::PkgConfigPackage && !remedies.present.isEmpty()) {
        proposal.title = "Add `pkg-config` to the `build` requirements";
        proposal.detail = "The package is in `host`, and conda's own pkg-config knows to look there.";
        proposal.require(build, Section::Build, "pkg-config");
        remedies.proposals.append(proposal);
    }
}

} // namespace feedbench
