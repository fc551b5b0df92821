#include "models/checks/lint/fixes.h"
#include "models/checks/lint/variants/conditions.h"
#include "models/checks/lint/variants/recipe_facts.h"
#include "models/checks/lint/variants/variant_checks.h"
#include "models/core/spelling.h"
#include "models/core/word_search.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

using Kind = RecipeCondition::Kind;

/// Such a condition is reported for the name, which is the cause.
bool namesUnknownPlatform(const RecipeCondition& condition)
{
    static const QRegularExpression literal(R"(["']([^"']*)["'])");
    for (const QRegularExpressionMatch& match : literal.globalMatch(condition.source)) {
        if (condition.source.contains(u"_platform") && !isKnownPlatform(match.captured(1)))
            return true;
    }
    return false;
}

/// What was probably meant by a condition that cannot hold; empty where there is no telling.
QString likelyMeant(const RecipeCondition& condition)
{
    static const QRegularExpression dottedPython(R"((\bpy\s*[<>=!]+\s*)["']?(\d)\.(\d+)["']?)");
    static const QRegularExpression quotedPython(R"((\bpy\s*[<>=!]+\s*)["'](\d+)["'])");
    QString text = condition.source;
    text.replace(dottedPython, R"(\1\2\3)").replace(quotedPython, R"(\1\2)");
    if (text != condition.source)
        return text;
    static const QHash<QString, QString> otherArm{{"osx and aarch64", "osx and arm64"},
                                                  {"win and aarch64", "win and arm64"},
                                                  {"linux and arm64", "linux and aarch64"}};
    for (const auto& [wrong, right] : otherArm.asKeyValueRange()) {
        if (text.contains(wrong))
            return text.replace(wrong, right);
    }
    return text.count(" and ") == 1 ? text.replace(" and ", " or ") : QString();
}

QList<Fault> findNeverTrue(const LintSubject& subject)
{
    const QList<RecipeCondition> all = conditionsOf(subject);
    const QSet<QString> variables = templateVariables(subject);
    QHash<QString, bool> verdicts; // Most selectors come many times.
    QSet<qsizetype> dead;
    QList<Fault> faults;
    for (qsizetype index = 0; index < all.size(); ++index) {
        const RecipeCondition& condition = all[index];
        const bool isSelector = condition.kind == Kind::Selector || condition.kind == Kind::Brackets;
        const auto holds = [&] { return canHold(all, index, isSelector ? QSet<QString>() : variables); };
        if (isSelector && !verdicts.contains(condition.source))
            verdicts.insert(condition.source, holds());
        if (isSelector ? verdicts.value(condition.source) : holds())
            continue;
        dead.insert(index);
        const auto isDead = [&](const auto& guard) { return guard.second && dead.contains(guard.first); };
        if (namesUnknownPlatform(condition) || std::ranges::any_of(condition.guards, isDead))
            continue;
        Fault fault{subject.locate(condition.path, condition.range),
                    QString("`%1` is true on no platform").arg(condition.source.simplified()),
                    {},
                    {condition.source}};
        RecipeCondition alone = condition;
        alone.guards.clear();
        if (canHold({alone}, 0, variables) && !condition.guards.isEmpty()) {
            fault.title = QString("`%1` cannot be true here").arg(condition.source.simplified());
            fault.detail = "The `if:` around it has already ruled it out.";
        } else if (const QString meant = likelyMeant(condition); !meant.isEmpty()) {
            fault.fixes = {writing(subject, condition.path, condition.range, meant)};
        }
        if (condition.names().contains("py"))
            fault.detail = "`py` is a whole number without the dot: Python 3.12 is `312`.";
        faults.append(fault);
    }
    return faults;
}

/// Keys that conda-forge supplies, for machines without its pinning.
bool looksLikeGlobalKey(const QString& name)
{
    static const QRegularExpression usual(
        "^(\\w+_(compiler|stdlib)(_version(_min)?)?|python(_min|_impl)?|is_(python_min|freethreading|abi3)|numpy|perl|"
        "r_base|vc|blas_impl|cdt_name|channel_(sources|targets)|docker_image|github_actions_labels)$");
    return name.contains(usual);
}

/// `py<310` and `py38` in the spelling that works.
std::optional<TextEdit> pythonTest(const RecipeCondition& condition, TextRange word)
{
    static const QRegularExpression test(R"(\Gpy(?:\s*(?<operator>[<>=!]=|[<>])\s*)?(?<major>[23])\.?(?<minor>\d+)\b)");
    const QRegularExpressionMatch match = test.match(condition.source, word.start - condition.range.start);
    if (!match.hasMatch())
        return std::nullopt;
    const TextRange range{word.start, word.start + match.capturedLength()};
    QString operation = match.captured("operator").isEmpty() ? "==" : match.captured("operator");
    int minor = match.captured("minor").toInt();
    if (!condition.isRattlers())
        return TextEdit{range, "py" + operation + match.captured("major") + QString::number(minor)};
    if (operation == u"<=" || operation == u">") { // 3.10.4 is later than 3.10.
        operation = operation == u">" ? ">=" : "<";
        ++minor;
    }
    const QString version = match.captured("major") + '.' + QString::number(minor);
    const QString constraint =
        operation == u"==" ? QString(version + ".*") : QString(operation + version + (operation == u"!=" ? ".*" : ""));
    return TextEdit{range, QString(R"(match(python, "%1"))").arg(constraint)};
}

QString intendedName(const QString& name, const QStringList& known)
{
    static const QHash<QString, QString> aliases{{"windows", "win"},
                                                 {"macos", "osx"},
                                                 {"mac", "osx"},
                                                 {"darwin", "osx"},
                                                 {"macosx", "osx"},
                                                 {"amd64", "x86_64"},
                                                 {"x64", "x86_64"},
                                                 {"ppc", "ppc64le"},
                                                 {"posix", "unix"},
                                                 {"true", "True"},
                                                 {"false", "False"},
                                                 {"osx64", "(osx and x86_64)"},
                                                 {"linux_64", "linux64"},
                                                 {"win_64", "win64"},
                                                 {"osx_64", "(osx and x86_64)"},
                                                 {"osx_arm64", "(osx and arm64)"},
                                                 {"linux_aarch64", "(linux and aarch64)"},
                                                 {"host_platform", "target_platform"}};
    return aliases.contains(name.toLower()) ? aliases.value(name.toLower()) : closestWord(name, known);
}

Fault unknownName(const LintSubject& subject, const RecipeCondition& condition, const QString& name,
                  const QSet<QString>& known, const QSet<QString>& ofTemplate)
{
    const QString text = subject.text(condition.path);
    const TextRange word = findWord(text, name, condition.range).value_or(condition.range);
    Fault fault{subject.locate(condition.path, word), QString("`%1` is not a name that conditions know").arg(name)};
    fault.subjects = {name};
    if (condition.kind == Kind::Brackets) {
        fault.title = QString("conda-build reads `[%1]` as a selector, not as a list").arg(condition.source);
        fault.location = subject.locate(condition.path, {condition.range.start - 1, condition.range.end + 1});
        fault.detail = "Brackets at the end of a line are a selector even without a `#`, so this line is dropped. "
                       "Write a list with one `- item` a line.";
    } else if (!condition.isRattlers() && ofTemplate.contains(name)) {
        fault.title = QString("Selectors cannot see the Jinja variable `%1`").arg(name);
        fault.detail = "Selectors are applied before any `{% set %}` runs. Put the line inside `{% if %}` instead.";
    } else if (const std::optional<TextEdit> edit = pythonTest(condition, word)) {
        fault.fixes = {writing(subject, condition.path, edit->range, edit->replacement)};
        fault.detail = condition.isRattlers() ? "recipe.yaml has no `py`; it compares versions with `match`."
                                              : "Names such as `py36` end with that version; compare `py` instead.";
    } else if (const QString meant = intendedName(name, commonFlags() + known.values()); !meant.isEmpty()) {
        fault.fixes = {writing(subject, condition.path, word, meant)};
    }
    return fault;
}

QList<Fault> findUnknownNames(const LintSubject& subject)
{
    static const QRegularExpression oldPython(R"(^py\d{2,3}$)");
    const bool hasFailed = std::ranges::any_of(subject.variants(), &RenderedVariant::failed);
    QList<std::pair<RecipeCondition, QString>> suspects;
    for (const RecipeCondition& condition : conditionsOf(subject)) {
        // The renderer reports these where a variant meets them.
        if (condition.kind == Kind::JinjaIf || (condition.kind == Kind::If && hasFailed))
            continue;
        for (const QString& name : condition.names()) {
            // In meta.yaml, `py38` is for python-selector to report.
            if (subject.isMetaYaml() && condition.path == subject.feedstock().recipeFile && name.contains(oldPython))
                continue;
            // Names in capitals come from the environment.
            if (!name.isUpper() && name != u"undefined" && !isBuiltInName(name, condition.isRattlers()) &&
                !looksLikeGlobalKey(name))
                suspects.emplaceBack(condition, name);
        }
    }
    if (suspects.isEmpty())
        return {};
    const QSet<QString> ofTemplate = templateVariables(subject);
    const QSet<QString> known = variantKeys(subject) + (subject.isMetaYaml() ? QSet<QString>() : ofTemplate);
    suspects.removeIf([&](const auto& suspect) { return known.contains(suspect.second); });
    const QSet<QString> pinned = suspects.isEmpty() ? QSet<QString>() : globalPinKeys();
    QList<Fault> faults;
    for (const auto& [condition, name] : std::as_const(suspects)) {
        if (!pinned.contains(name))
            faults.append(unknownName(subject, condition, name, known, ofTemplate));
    }
    return faults;
}

QList<Fault> findMalformedSkips(const LintSubject& subject)
{
    static const QRegularExpression singleEquals(R"((?<![<>=!])=(?!=))");
    static const QRegularExpression bang(R"(!(?!=)\s*)");
    QList<Fault> faults;
    for (const RecipeCondition& condition : subject.isMetaYaml() ? QList<RecipeCondition>() : conditionsOf(subject)) {
        if (condition.kind != Kind::Skip || condition.error.isEmpty())
            continue;
        Fault fault{subject.locate(condition.path, condition.range),
                    QString("This `skip` is no valid condition: %1").arg(condition.error)};
        QString meant = condition.source;
        meant.replace("&&", "and").replace("||", "or").replace(singleEquals, "==").replace(bang, "not ");
        if (meant != condition.source)
            fault.fixes = {writing(subject, condition.path, condition.range, meant)};
        faults.append(fault);
    }
    return faults;
}

} // namespace

QList<Check> conditionChecks()
{
    return {
        Check{.id = "never-true",
              .kind = "lint.variants",
              .summary = "A selector, `if:`, `skip:` or `{% if %}` that no platform can meet",
              .explanation = "What stands under this condition applies to no build, on any platform that conda knows, "
                             "whether the feedstock builds for it or not. A build has one system and one processor, "
                             "and 64-bit ARM is `aarch64` on Linux but `arm64` on macOS and Windows.",
              .find = findNeverTrue},
        Check{.id = "unknown-selector",
              .kind = "lint.variants",
              .summary = "A name in a selector, `if:` or `skip:` that is no platform flag and no variant key",
              .explanation = "A condition can read platform flags such as `linux` or `arm64`, and the keys of the "
                             "variant files. conda-build takes any other name as false without a word. rattler-build "
                             "ignores a `skip` that reads one, and stops on an `if:` that does.",
              .find = findUnknownNames},
        Check{.id = "malformed-skip",
              .kind = "lint.variants",
              .summary = "A `skip:` of recipe.yaml that cannot be parsed",
              .explanation = "rattler-build ignores a `skip` that it cannot evaluate, so the variants that it was to "
                             "leave out are built. Conditions use `and`, `or`, `not` and `==`.",
              .find = findMalformedSkips},
    };
}

} // namespace feedbench
