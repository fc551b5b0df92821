#include "models/checks/doctor/checks.h"
#include "models/packages/match_spec.h"
#include "models/packages/python_requirement.h"

#include <QRegularExpression>

namespace feedbench::doctor {
namespace {

QHash<QString, QString> markerVariables(const CondaRecord& python)
{
    const QString system = python.subdir.section(u'-', 0, 0);
    const QString machine = python.subdir.section(u'-', 1);
    const bool isWindows = system == "win";
    const auto bySystem = [&](const char* onWindows, const char* onMac, const char* elsewhere) {
        if (isWindows)
            return onWindows;
        return system == "osx" ? onMac : elsewhere;
    };
    const bool isPyPy = python.package.build.contains("pypy");
    return {
        {"python_version", python.package.version.section(u'.', 0, 1)},
        {"python_full_version", python.package.version},
        {"sys_platform", bySystem("win32", "darwin", "linux")},
        {"platform_system", bySystem("Windows", "Darwin", "Linux")},
        {"os_name", isWindows ? "nt" : "posix"},
        {"platform_machine", machine == "64" || machine.isEmpty() ? bySystem("AMD64", "x86_64", "x86_64") : machine},
        {"implementation_name", isPyPy ? "pypy" : "cpython"},
        {"platform_python_implementation", isPyPy ? "PyPy" : "CPython"},
        {"extra", ""}};
}

/// Whether some version meets both. If one does, so does a bound of either, or a version just above a bound.
bool canAgree(const QString& condaConstraint, const QString& specifier)
{
    static const QRegularExpression bound(R"(\d+(?:\.\d+)*)");
    QStringList candidates{"0"};
    for (const QRegularExpressionMatch& match : bound.globalMatch(condaConstraint + ' ' + specifier))
        candidates << match.captured() << match.captured() + ".0.0.0.1";
    return std::ranges::any_of(candidates, [&](const QString& version) {
        return versionMatches(condaConstraint, version).value_or(true) &&
               pythonVersionMatches(specifier, version).value_or(true);
    });
}

/// The pin of the distribution's conda package that no version allowed by the requirement can meet.
QString contradictingPin(const CondaRecord* owner, const PythonRequirement& requirement)
{
    for (const QString& dependency : owner ? owner->depends + owner->constrains : QStringList()) {
        const std::optional<MatchSpec> spec = MatchSpec::parse(dependency);
        if (spec && normalPypiName(spec->name) == requirement.name && !spec->version.isEmpty() &&
            !canAgree(spec->version, requirement.specifier))
            return dependency;
    }
    return {};
}

std::optional<Finding> check(const PrefixContents& prefix, const Distribution& user,
                             const PythonRequirement& requirement)
{
    const QString who = user.package.name + ' ' + user.package.version;
    const QString wanted = requirement.name + requirement.specifier;
    const Distribution* installed = prefix.distribution(requirement.name);
    const QString pin = contradictingPin(prefix.record(user.owner), requirement);
    Finding finding{.kind = "python.incompatible-dependency",
                    .severity = Severity::Warning,
                    .explanation = "The package's own metadata (`Requires-Dist`) says so, and `pip check` fails on it.",
                    .subjects = {requirement.name, user.package.name},
                    .location = {user.metadataPath}};

    if (installed && !pythonVersionMatches(requirement.specifier, installed->package.version).value_or(true)) {
        finding.rule = "doctor.wrong-python-version";
        finding.severity = Severity::Error;
        finding.title = QString("%1 needs `%2`, but %3 is installed").arg(who, wanted, installed->package.version);
    } else if (!pin.isEmpty()) {
        finding.rule = "doctor.pin-contradicts-metadata";
        finding.title = QString("%1 needs `%2`, but its conda package demands `%3`").arg(who, wanted, pin);
        finding.explanation = "The package's own metadata (`Requires-Dist`) says so.";
    } else if (!installed && !prefix.record(requirement.name)) {
        finding.kind = "python.module-not-found";
        finding.rule = "doctor.missing-python-package";
        // Packagers drop requirements on purpose, or provide them under another name.
        finding.severity = user.owner.isEmpty() ? Severity::Warning : Severity::Hint;
        finding.title = QString("%1 needs `%2`, which is not installed").arg(who, wanted);
    } else {
        return std::nullopt;
    }

    if (pin.isEmpty()) {
        finding.fixes = {{QString("Install `%1`").arg(wanted), QString("Run `conda install \"%1\"`.").arg(wanted)}};
    } else {
        finding.explanation +=
            QString(" The conda package pins `%1`, so the solver can never give it what it needs.").arg(pin);
        finding.fixes = {{QString("Install another build of `%1`").arg(user.owner),
                          "The fault is in this build's recipe, whose `run` pin should be corrected."},
                         {QString("Override the pin with `%1`").arg(wanted),
                          QString("Run `pip install \"%1\"`. A later `conda install` may undo it.").arg(wanted)}};
    }
    return finding;
}

} // namespace

QList<Finding> checkPythonRequirements(const PrefixContents& prefix)
{
    const CondaRecord* python = prefix.record("python");
    if (!python)
        return {};
    const QHash<QString, QString> variables = markerVariables(*python);
    QList<Finding> findings;
    for (const Distribution& user : prefix.distributions) {
        for (const QString& line : user.requirements) {
            const std::optional<PythonRequirement> requirement = PythonRequirement::parse(line);
            if (!requirement || !requirement->appliesTo(variables).value_or(false))
                continue;
            if (const std::optional<Finding> finding = check(prefix, user, *requirement))
                findings.append(*finding);
        }
    }
    return findings;
}

} // namespace feedbench::doctor
