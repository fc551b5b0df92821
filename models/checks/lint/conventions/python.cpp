#include "models/checks/lint/conventions/conventions.h"
#include "models/checks/lint/conventions/own_variables.h"
#include "models/checks/lint/conventions/written.h"

#include <QRegularExpression>

namespace feedbench::conventions {
namespace {

const OutlineNode* noarchOf(const Part& part)
{
    const OutlineNode* node = part.node->find({"build", "noarch"});
    return node && !node->value.isEmpty() ? node : nullptr;
}

bool isNoarchPython(const Part& part)
{
    return noarchOf(part) && noarchOf(part)->text() == u"python";
}

Nodes requirementsOn(const Nodes& requirements, const QString& package)
{
    Nodes found = requirements;
    found.removeIf([&](const OutlineNode* node) { return requiredName(*node) != package; });
    return found;
}

bool isBare(const OutlineNode* requirement)
{
    return requirement->text() == requiredName(*requirement);
}

QList<Fault> noarchValue(const LintSubject& subject)
{
    const OutlineNode* node = noarchOf(partsOf(subject).first());
    const QString value = node ? OwnVariables(subject).valueOf(node).value_or(QString()) : QString();
    if (value.isEmpty() || value == u"python" || value == u"generic")
        return {};
    const bool isRefused = subject.isMetaYaml() && isUnconditional(*node) &&
                           !words("true false yes no on off none null ~").contains(value.toLower());
    return {Fault{.location = subject.locate(*node),
                  .title = QString("`%1` is no kind of `noarch`").arg(value),
                  .fixes = settingValue(subject, *node, "python") + settingValue(subject, *node, "generic"),
                  .subjects = {value},
                  .severity = isRefused ? Severity::Error : Severity::Warning}};
}

/// A selector, an `if` or a `skip`, on which it depends what the package needs or whether it is built.
struct Condition {
    Location location;
    QString test;
    bool isSkip = false;
};

QList<Condition> conditionsOf(const LintSubject& subject, const Part& part)
{
    QList<Condition> conditions;
    const auto add = [&](const OutlineNode& node, bool isSkip) {
        if (subject.isMetaYaml() && !node.selector.isEmpty())
            conditions.append(
                Condition{subject.locateLine(node.line, '[' + node.selector + ']'), node.selector, isSkip});
        else if (!subject.isMetaYaml() && (isSkip || node.key == u"if"))
            conditions.append(Condition{subject.locate(node), node.text(), isSkip});
    };
    for (const OutlineNode* skip : nodesAt(*part.node, {"build", "skip"}))
        add(*skip, true);
    for (const QString& name : words(subject.isMetaYaml() ? "host run" : "build host run run_constraints")) {
        for (const OutlineNode* section : nodesAt(*part.node, {"requirements", name}))
            forEachNode(*section, [&](const OutlineNode& node) { add(node, false); });
    }
    return conditions;
}

QList<Fault> noarchSelectors(const LintSubject& subject)
{
    const QList<Part> parts = partsOf(subject);
    if (!noarchOf(parts.first()) || isSkipped(subject, "lint_noarch_selectors"))
        return {};
    QStringList allowed = words("and or not");
    if (subject.forgeConfig()["noarch_platforms"].items().size() > 1)
        allowed += words("linux osx win unix");
    const QString variantFile = subject.text(subject.feedstock().variantFile(subject.files()));
    for (const OutlineNode variants = OutlineNode::parse(variantFile); const OutlineNode& key : variants.children)
        allowed.append(key.key);
    QList<Fault> faults;
    for (const Part& part : subject.isMetaYaml() ? parts : parts.first(1)) {
        for (const Condition& condition : conditionsOf(subject, part)) {
            const QStringList names = QString(condition.test).remove('(').remove(')').simplified().split(' ');
            if (condition.isSkip)
                faults.append(Fault{condition.location, "A `noarch` package is skipped on a condition"});
            else if (!std::ranges::all_of(names, [&](const QString& name) { return allowed.contains(name); }))
                faults.append(Fault{condition.location, "A requirement of a `noarch` package has a condition"});
        }
    }
    return faults;
}

QList<Fault> noarchPossible(const LintSubject& subject)
{
    const Part top = partsOf(subject).first();
    const Nodes build = scalarsAt(*top.node, {"requirements", "build"});
    const OutlineNode* pip = requirementOn(build, "pip");
    const auto isCompiler = [](const OutlineNode* node) { return node->value.contains("compiler("); };
    if (!pip || noarchOf(top) || isOnCondaForge(subject) || std::ranges::any_of(build, isCompiler) ||
        !conditionsOf(subject, top).isEmpty())
        return {};
    Fault fault{subject.locate(*pip), "This package could be `noarch: python`"};
    // Only the author knows the oldest Python, which a `noarch` package must name.
    if (std::ranges::all_of(requirementsOn(scalarsAt(*top.node, {"requirements", "run"}), "python"), isBare)) {
        fault.fixes = {Fix{.title = "Give `python` in `run` a lower bound, then add `noarch: python`"}};
    } else {
        fault.fixes = editing(subject, "Add `noarch: python`",
                              [](RecipeEditor& copy) { return copy.setValue({"build", "noarch"}, "python"); });
    }
    return {fault};
}

/// Gives `python` this constraint in a list of requirements, or adds it there.
QList<Fix> pinningPython(const LintSubject& subject, const OutlineNode* python, const RecipePath& list,
                         const QString& constraint)
{
    const QString spec = "python " + constraint;
    QList<Fix> fixes = python ? settingValue(subject, *python, spec)
                              : editing(subject, QString("Add `%1`").arg(spec),
                                        [&](RecipeEditor& copy) { return copy.addItem(list, spec); });
    for (Fix& fix : fixes)
        fix.detail = "Rerender afterwards, which brings `python_min` into .ci_support. Where the package needs a "
                     "newer Python than conda-forge's oldest, set `python_min` at the top of the recipe.";
    return fixes;
}

bool lacksLowerBound(const Part& top)
{
    const Nodes run = scalarsAt(*top.node, {"requirements", "run"});
    return isNoarchPython(top) && !top.node->child("outputs") &&
           !isSupplied(nearestTo(*top.node, {"requirements", "run"})) &&
           std::ranges::all_of(requirementsOn(run, "python"), isBare);
}

QList<Fault> pythonLowerBound(const LintSubject& subject)
{
    const Part top = partsOf(subject).first();
    if (!lacksLowerBound(top))
        return {};
    const RecipePath run{"requirements", "run"};
    const OutlineNode* python = requirementOn(scalarsAt(*top.node, run), "python");
    Fault fault{subject.locate(python ? *python : *noarchOf(top)), "`run` does not say which Python is the oldest"};
    if (isOnCondaForge(subject))
        fault.fixes = pinningPython(subject, python, run, ">=" + jinjaFor(subject, "python_min"));
    return {fault};
}

QList<Fault> pythonMinInTests(const LintSubject& subject, const Part& part, const QString& oldest)
{
    const QString title = "The tests do not run on `python_min`";
    const RecipePath list =
        subject.isMetaYaml() ? RecipePath{"test", "requires"} : RecipePath{"tests", "requirements", "run"};
    const Nodes pythons = requirementsOn(scalarsAt(*part.node, list), "python");
    const Nodes versions = scalarsAt(*part.node, {"tests", "python", "python_version"});
    const auto isOldest = [](const OutlineNode* node) {
        return node->value.contains("python_min") && !node->value.contains('>');
    };
    if (std::ranges::any_of(pythons + versions, isOldest) || isSupplied(nearestTo(*part.node, list)))
        return {};
    if (!versions.isEmpty())
        return {Fault{subject.locate(*versions.first()), title, settingValue(subject, *versions.first(), oldest)}};
    const OutlineNode* test = part.node->child(list.first());
    Fault fault{pythons.isEmpty() ? subject.locate(test ? *test : *noarchOf(part)) : subject.locate(*pythons.first()),
                title};
    const OutlineNode* imports = nodesAt(*part.node, {"tests", "python", "imports"}).value(0);
    if (subject.isMetaYaml() || !pythons.isEmpty()) {
        fault.fixes = pinningPython(subject, pythons.value(0), part.path + list, oldest);
    } else if (imports) {
        const QString line = "python_version: " + oldest;
        fault.fixes = {replacing(subject, QString("Add `%1`").arg(line), {imports->start, imports->start},
                                 line + '\n' + QString(imports->indent, ' '))};
    }
    return {fault};
}

QList<Fault> pythonMin(const LintSubject& subject)
{
    static const QRegularExpression exactly(R"(python\s+=?=?\$?\{\{\s*python_min\b)");
    static const QRegularExpression atLeast(R"(python\s+>=\$?\{\{\s*python_min\b)");
    if (!isOnCondaForge(subject) || isSkipped(subject, "hint_python_min"))
        return {};
    const QString variable = jinjaFor(subject, "python_min");
    const QString oldest = subject.isMetaYaml() ? variable : variable + ".*";
    const QList<Part> parts = partsOf(subject);
    QList<Fault> faults;
    for (const Part& part : parts.size() > 1 ? parts.sliced(1) : parts) {
        if (!isNoarchPython(part))
            continue;
        const auto check = [&](const QString& section, const QRegularExpression& form, const QString& constraint) {
            const RecipePath list{"requirements", section};
            const Nodes pythons = requirementsOn(scalarsAt(*part.node, list), "python");
            if (isSupplied(nearestTo(*part.node, list)) ||
                std::ranges::any_of(pythons, [&](const OutlineNode* node) { return node->value.contains(form); }))
                return;
            faults.append(Fault{subject.locate(*pythons.value(0, noarchOf(part))),
                                QString("`%1` usually has `python %2`").arg(section, constraint),
                                pinningPython(subject, pythons.value(0), part.path + list, constraint)});
        };
        check("host", exactly, oldest);
        if (!part.isTop() || !lacksLowerBound(part))
            check("run", atLeast, ">=" + variable);
        faults += pythonMinInTests(subject, part, oldest);
    }
    return faults;
}

/// The interpreters to check, in a recipe of one package that is built for each of their versions.
QStringList interpretersOf(const Part& top)
{
    return noarchOf(top) || top.node->child("outputs") ? QStringList() : QStringList{"python", "r-base"};
}

QList<Fault> interpreterNotInRun(const LintSubject& subject)
{
    const Part top = partsOf(subject).first();
    const RecipePath run{"requirements", "run"};
    QList<Fault> faults;
    for (const QString& name : interpretersOf(top)) {
        const OutlineNode* host = requirementOn(scalarsAt(*top.node, {"requirements", "host"}), name);
        if (!host || requirementOn(scalarsAt(*top.node, run), name) || isSupplied(nearestTo(*top.node, run)))
            continue;
        faults.append(Fault{subject.locate(*host),
                            QString("`%1` is in `host` but not in `run`").arg(name),
                            editing(subject, QString("Add `%1` to `run`").arg(name),
                                    [&](RecipeEditor& copy) { return copy.addItem(run, name, host->selector); }),
                            {name}});
    }
    return faults;
}

QList<Fault> interpreterBounds(const LintSubject& subject)
{
    const Part top = partsOf(subject).first();
    const Nodes stableAbi = nodesAt(*top.node, {"build", "python_version_independent"}) +
                            nodesAt(*top.node, {"build", "python", "version_independent"});
    const bool servesAll = !stableAbi.isEmpty() && stableAbi.first()->text().toLower() != u"false";
    QList<Fault> faults;
    for (const QString& name : interpretersOf(top)) {
        for (const char* section : {"host", "run"}) {
            const Nodes specs = requirementsOn(scalarsAt(*top.node, {"requirements", section}), name);
            if ((servesAll && name == u"python") || std::ranges::any_of(specs, isBare))
                continue;
            for (const OutlineNode* node : specs) {
                const QString constraint = node->text().sliced(name.size()).trimmed();
                if (constraint.startsWith('>') || constraint.startsWith('<')) {
                    faults.append(Fault{subject.locate(*node),
                                        QString("`%1` has bounds in a package that is not `noarch`").arg(name),
                                        settingValue(subject, *node, name),
                                        {name}});
                }
            }
        }
    }
    return faults;
}

QList<Fault> buildBackend(const LintSubject& subject)
{
    static const QStringList backends =
        words("setuptools hatchling flit flit-core poetry poetry-core pdm-backend pdm-pep517 meson-python maturin "
              "scikit-build-core uv-build whey pymsbuild jupyter-packaging sphinx-theme-builder");
    static const QStringList buildThemselves = words("setuptools hatchling pdm-backend");
    if (!isOnCondaForge(subject) || isSkipped(subject, "hint_pip_no_build_backend"))
        return {};
    const auto isBackend = [](const OutlineNode* node) {
        return backends.contains(requiredName(*node).replace('_', '-'));
    };
    QList<Fault> faults;
    for (const Part& part : partsOf(subject)) {
        const RecipePath list{"requirements", lacks(*part.node, {"requirements", "host"}) ? "build" : "host"};
        const Nodes requirements = scalarsAt(*part.node, list);
        const OutlineNode* pip = requirementOn(requirements, "pip");
        if (!pip || std::ranges::any_of(requirements, isBackend) ||
            buildThemselves.contains(OwnVariables(subject).valueOf(nameOf(part)).value_or(QString())))
            continue;
        const auto add = [&](RecipeEditor& copy) {
            return copy.addItem(part.path + list, "setuptools", pip->selector);
        };
        faults.append(
            Fault{subject.locate(*pip), "pip has no build backend", editing(subject, "Add `setuptools`", add)});
    }
    return faults;
}

QList<Fault> abi3AsText(const LintSubject& subject)
{
    static const QRegularExpression comparison(R"(\bis_abi3\s*(?<operator>[=!]=)\s*['"](?<value>true|false)['"])");
    QList<Fault> faults;
    for (const QRegularExpressionMatch& match : comparison.globalMatch(subject.recipe().text())) {
        const TextRange range{match.capturedStart(), match.capturedEnd()};
        const bool isPositive = (match.captured("operator") == u"==") == (match.captured("value") == u"true");
        const QString test = isPositive ? "is_abi3" : "not is_abi3";
        faults.append(Fault{subject.locate(subject.feedstock().recipeFile, range),
                            "`is_abi3` is compared with text",
                            {writing(subject, range, test)}});
    }
    return faults;
}

} // namespace

QList<Check> pythonChecks()
{
    const QString kind = "lint.python";
    return {
        {"noarch-value", kind, Severity::Warning, "A `noarch` other than `python` or `generic`",
         "`noarch: python` is for pure Python code, and `noarch: generic` for other files that suit every platform.",
         noarchValue},
        {"noarch-selector", kind, Severity::Warning, "A condition on the requirements or `skip` of a `noarch` package",
         "A `noarch` package is built once and installed everywhere, so a condition is decided on the build machine "
         "and not on the user's. Drop the condition or `noarch`, or build one package for each system with "
         "`noarch_platforms` in conda-forge.yml.",
         noarchSelectors},
        {"noarch-possible", kind, Severity::Hint, "A pip package without compilers that is not `noarch`",
         "Pure Python code needs only one build for all platforms and Python versions.", noarchPossible},
        {"python-lower-bound", kind, Severity::Warning, "`noarch: python` without a bound on `python` in `run`",
         "Without a bound such as `python >=3.10`, the package can be installed on any Python, even one that is too "
         "old to run it. The project's `requires-python` tells which it needs.",
         pythonLowerBound},
        {"python-min", kind, Severity::Hint, "`noarch: python` that does not use `python_min`",
         "`python_min` is the oldest Python that conda-forge supports. Building and testing on it shows that the "
         "package works on every version that `run` allows.",
         pythonMin},
        {"interpreter-not-in-run", kind, Severity::Warning, "`python` or `r-base` in `host` but not in `run`",
         "A package that is built against an interpreter needs it once installed. If it only runs build scripts, it "
         "belongs under `build`.",
         interpreterNotInRun},
        {"interpreter-bounds", kind, Severity::Warning, "Bounds on `python` or `r-base` outside `noarch`",
         "Such a package is built once for each version of the interpreter, and bounds get in the way of that. Name "
         "it without any, and leave versions out with `skip`.",
         interpreterBounds},
        {"build-backend", kind, Severity::Hint, "`pip` without a build backend",
         "pip hands the build to the backend that `[build-system]` in pyproject.toml names, and cannot download it "
         "during a build. List it under `host`; a project that names none uses setuptools.",
         buildBackend},
        {"abi3-as-text", kind, Severity::Warning, "`is_abi3` compared with `'true'` or `'false'`",
         "conda-forge's pinning gives `is_abi3` as a boolean, which equals no text.", abi3AsText},
    };
}

} // namespace feedbench::conventions
