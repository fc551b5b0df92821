#include "models/checks/doctor/checks.h"
#include "models/packages/match_spec.h"
#include "models/packages/python_requirement.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace feedbench::doctor {
namespace {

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
        finding.fixes = {{QString("Install `%1`").arg(wanted), "Run " + condaInstall(prefix, {wanted}) + '.'}};
    } else {
        finding.explanation +=
            QString(" The conda package pins `%1`, so the solver can never give it what it needs.").arg(pin);
        finding.fixes = {{QString("Install another build of `%1`").arg(user.owner),
                          "The fault is in this build's recipe, whose `run` pin should be corrected."},
                         {QString("Override the pin with `%1`").arg(wanted),
                          "Run " + pipCommand(prefix, {"install", wanted}) +
                              ". conda may undo it when it next changes the environment."}};
    }
    return finding;
}

} // namespace

QList<Finding> checkPythonRequirements(const PrefixContents& prefix, QStringList& unchecked)
{
    const CondaRecord* python = prefix.record("python");
    if (!python)
        return {};
    if (prefix.sitePackages.isEmpty())
        unchecked.append("Python's packages, since no `site-packages` folder was found.");
    const QHash<QString, QString> variables = markerVariables(python->subdir, &python->package);
    QList<Finding> findings;
    QStringList undecided;
    QStringList eggs;
    for (const Distribution& user : prefix.distributions) {
        if (user.requirements.isEmpty() && QFileInfo::exists(QFileInfo(user.metadataPath).path() + "/requires.txt"))
            eggs.append(user.package.name);
        for (const QString& line : user.requirements) {
            const std::optional<PythonRequirement> requirement = PythonRequirement::parse(line);
            const std::optional<bool> applies = requirement ? requirement->appliesTo(variables) : std::nullopt;
            if (applies == false)
                continue;
            const Distribution* installed = applies ? prefix.distribution(requirement->name) : nullptr;
            if (!applies || (installed && !pythonVersionMatches(requirement->specifier, installed->package.version)))
                undecided.append(user.package.name + ": " + line);
            if (const std::optional<Finding> finding = applies ? check(prefix, user, *requirement) : std::nullopt)
                findings.append(*finding);
        }
    }
    noteUnchecked(unchecked, "Python requirements whose marker or version cannot be judged", undecided);
    noteUnchecked(unchecked, "The requirements that eggs keep in `requires.txt`", eggs);
    return findings;
}

} // namespace feedbench::doctor
