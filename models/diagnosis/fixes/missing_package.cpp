#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/families.h"
#include "models/packages/providers.h"
#include "models/recipe/written/build_scripts.h"
#include "models/recipe/written/outline_queries.h"

#include "models/diagnosis/fixes/channel_providers.h"
#include <QRegularExpression>

namespace feedbench {

namespace {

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

/// Whether the import stands in a file of the tests, which users of the package never load.
bool isImportedByTests(const FailedBuild& build)
{
    static const QRegularExpression testFile(R"((^|["/\\])(tests?[/\\]\S*|conftest|test_\w+|run_test)\.py\b)");
    const auto isTestFrame = [](const Evidence& line) { return line.text.contains(testFile); };
    return std::ranges::any_of(build.finding().evidence, isTestFrame);
}

Section sectionFor(const FailedBuild& build, const Missing& missing)
{
    if (build.fact(fact::phase) == fact::testPhase) {
        const bool isOfPackage = !isTestTool(missing.package) && !isImportedByTests(build);
        return missing.need == Need::PythonModule && isOfPackage ? Section::Run : Section::Test;
    }
    // In `host`, Python would make a Python package of one that only runs a script while it is built.
    static const QStringList pythonTools = {"python", "pip", "cython", "numpy"};
    const bool isForPython = build.lists(Section::Host, "python") || build.lists(Section::Run, "python");
    if (missing.need == Need::Tool && !(isForPython && pythonTools.contains(missing.package)))
        return Section::Build;
    if (missing.need == Need::PythonModule && !isForPython && build.lists(Section::Build, "python"))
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

/// The package of a section that serves in place of `package`, or that is it. Empty where there is none.
QString presentAs(const FailedBuild& build, Section section, const QString& package)
{
    static const QHash<QString, QStringList> others = {{"mpich", {"openmpi", "impi-devel", "mvapich", "msmpi"}},
                                                       {"libjpeg-turbo", {"jpeg"}},
                                                       {"libboost-devel", {"boost", "boost-cpp"}},
                                                       {"libblas", {"blas-devel"}},
                                                       {"libcblas", {"blas-devel"}},
                                                       {"liblapack", {"blas-devel"}},
                                                       {"zlib", {"zlib-ng-compat"}},
                                                       {"matplotlib-base", {"matplotlib"}},
                                                       {"py-opencv", {"opencv"}},
                                                       {"poetry-core", {"poetry"}},
                                                       {"flit-core", {"flit"}},
                                                       {"setuptools_scm", {"setuptools-scm"}},
                                                       {"pytorch", {"pytorch-cpu", "pytorch-gpu"}},
                                                       {"dask", {"dask-core"}},
                                                       {"pkg-config", {"pkgconf"}}};
    const QStringList spellings{package, QString(package).replace('_', '-'), QString(package).replace('-', '_')};
    for (const QString& name : spellings + others.value(package)) {
        if (build.lists(section, name))
            return name;
    }
    return {};
}

/// Whether adding the package would go against what the recipe makes or the variant is.
bool isOutOfPlace(const FailedBuild& build, const Missing& missing, const QString& subject)
{
    if (build.makes(missing.package) || (missing.package == "mpich" && build.variant().values.contains("mpi")))
        return true;
    if (missing.need != Need::PythonModule)
        return false;
    // Python names the first part of an import that it cannot find, so the parts before that are installed.
    const bool isPart = subject.contains('.') && build.logMentions("No module named '" + subject) &&
                        providerOf(Need::PythonModule, subject.section('.', 0, -2)) == missing.package;
    return isPart || build.testsImportOf(subject);
}

/// `pkg_resources` has left setuptools, so that must be there and old enough.
void proposeOldSetuptools(const FailedBuild& build, Remedies& remedies)
{
    static const QRegularExpression unbounded(
        R"(^(?<name>(\S+::)?setuptools)(?<lower> *>=? *([1-7]?\d|80)(\.\d+)*)?$)");
    const Section section = sectionFor(build, {Need::PythonModule, "setuptools"});
    Proposal proposal{.title = QString("Add `setuptools <81` to the `%1` requirements").arg(sectionName(section)),
                      .detail = "Later versions of `setuptools` drop `pkg_resources`."};
    if (!build.lists(section, "setuptools"))
        proposal.addRequirement(build, section, "setuptools <81", {});
    for (const OutlineNode* item : build.items(section)) {
        const QRegularExpressionMatch match = unbounded.match(item->text());
        if (match.hasMatch() && appliesTo(*item, build.variant())) {
            const qsizetype end = textRange(*item).end;
            proposal.textEdits[build.feedstock().recipeFile].append(
                {{end, end}, match.captured("lower").isEmpty() ? " <81" : ",<81"});
        }
    }
    remedies.proposals.append(proposal);
}

/// Whether `pip check` complains of a dependency's metadata, which is for that package's recipe to mend.
bool isOfDependency(const FailedBuild& build, const QString& distribution)
{
    const QString known = providerOfDistribution(distribution);
    const QString package = known.isEmpty() ? distribution.toLower() : known;
    return !build.makes(package) && !build.makes(distribution) &&
           (!known.isEmpty() || !presentAs(build, Section::Run, package).isEmpty());
}

void proposeUninstalled(const FailedBuild& build, Remedies& remedies)
{
    static const QRegularExpression complaint(
        R"((?<of>[\w.-]+) \S+ requires (?<name>[\w.-]+), which is not installed)");
    Proposal proposal{.detail = "The package's own metadata asks for it. Copy any bounds from there."};
    QStringList added;
    for (const Evidence& line : build.finding().evidence) {
        const QRegularExpressionMatch match = complaint.match(line.text);
        const QString package = providerOfDistribution(match.captured("name"));
        const std::optional<RecipePath> asking = build.outputHolding(match.captured("of"));
        if (package.isEmpty() || added.contains(package) || build.makes(package) ||
            (asking && asking != build.owner()) || isOfDependency(build, match.captured("of")) ||
            !presentAs(build, Section::Run, package).isEmpty())
            continue;
        added.append(package);
        proposal.require(build, Section::Run, package);
    }
    proposal.title = QString("Add %1 to the `run` requirements").arg(codeList(added));
    remedies.proposals.append(proposal);
}

/// Whether the import that failed in a test stands in another package's files.
bool isImportedByDependency(const FailedBuild& build)
{
    const QString module = build.importingModule().section('.', 0, 0);
    return !module.isEmpty() && !build.testsImportOf(module) && isOfDependency(build, module);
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
    if (need == Need::PythonModule && build.finding().subjects.value(0) == "pkg_resources") {
        proposeOldSetuptools(build, remedies);
        return;
    }
    Proposal proposal;
    QStringList added;
    Section section = Section::Host;
    for (const QString& subject : build.finding().subjects) {
        Missing missing = identify(*need, subject);
        if (missing.package.isEmpty())
            missing = {*need, build.fact(fact::confirmedProvider + subject)};
        if (missing.package.isEmpty() || added.contains(missing.package) || isOutOfPlace(build, missing, subject))
            continue;
        const Section wanted = sectionFor(build, missing);
        if (const QString present = presentAs(build, wanted, missing.package); !present.isEmpty()) {
            remedies.present.insert(present, wanted);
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
        if (section == Section::Run && isImportedByDependency(build)) {
            proposal.safety = Fix::Safety::ExplicitChoice;
            proposal.detail =
                "The import stands in a dependency's files, so the lasting cure is in that package's recipe.";
        }
        if (need == Need::PkgConfigPackage && presentAs(build, Section::Build, "pkg-config").isEmpty())
            proposal.require(build, Section::Build, "pkg-config");
        remedies.proposals.append(proposal);
    } else if (need == Need::PkgConfigPackage && !remedies.present.isEmpty()) {
        proposal.title = "Add `pkg-config` to the `build` requirements";
        proposal.detail = "The package is in `host`, and conda's own pkg-config knows to look there.";
        proposal.require(build, Section::Build, "pkg-config");
        remedies.proposals.append(proposal);
    }
}

} // namespace feedbench
