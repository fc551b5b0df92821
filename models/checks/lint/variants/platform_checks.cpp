#include "models/checks/lint/fixes.h"
#include "models/checks/lint/variants/recipe_facts.h"
#include "models/checks/lint/variants/variant_checks.h"
#include "models/core/spelling.h"
#include "models/core/wildcard.h"
#include "models/core/word_search.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

using shell::Scope;

/// With those that only rattler-build or a variant file knows.
QStringList acceptedPlatforms(const LintSubject& subject)
{
    QStringList names = platformNames() + QStringList{"noarch", "linux-loongarch64", "linux-riscv32", "freebsd-arm64"};
    for (const RenderedVariant& variant : subject.variants())
        names << variant.targetPlatform << variant.buildPlatform;
    names.removeDuplicates();
    return names;
}

bool matchesAny(const QString& pattern, const QStringList& platforms)
{
    constexpr qsizetype mostWildcards = 4;
    return pattern.count('*') > mostWildcards ||
           std::ranges::any_of(platforms, [&](const QString& name) { return shellPatternMatches(pattern, name); });
}

/// Conda's spelling of a platform, or of a pattern for some; empty where there is no telling.
QString intendedPlatform(const QString& written)
{
    static const QRegularExpression intel("x86[-_]64|amd64|x64");
    static const QRegularExpression mac("^(macosx?|darwin|mac)");
    static const QRegularExpression joint(R"(^(linux|osx|win)_?(?=\w))");
    QString name = written.toLower();
    name.replace(intel, "64").replace(mac, "osx").replace("windows", "win").replace(joint, R"(\1-)");
    name.replace("linux-arm64", "linux-aarch64").replace("osx-aarch64", "osx-arm64");
    name.replace("win-aarch64", "win-arm64");
    if (matchesAny(name, platformNames()))
        return name;
    return name.contains('*') ? QString() : closestWord(name, platformNames());
}

Fault unknownPlatform(const LintSubject& subject, const QString& path, TextRange range, const QString& name)
{
    Fault fault{subject.locate(path, range), QString("No platform is called `%1`").arg(name), {}, {name}};
    if (const QString meant = intendedPlatform(name); !meant.isEmpty() && meant != name) {
        fault.detail = QString("conda's name for it is `%1`.").arg(meant);
        if (QStringView(subject.text(path)).sliced(range.start, range.length()) == name) {
            fault.fixes = {writing(subject, path, range, meant)};
        }
    } else if (matchesAny(name + "-*", platformNames())) {
        fault.detail = "A platform's name also has the processor in it, as in `" + name + "-64`.";
    }
    return fault;
}

/// Comparisons in selectors, Jinja, `if:`, batch files and the scripts that stand in a recipe.
QList<Fault> unknownInText(const LintSubject& subject, const QString& path, const QStringList& accepted)
{
    static const QRegularExpression comparison(
        R"(\b(?:(?:target|build|host)_platform|SUBDIR)\b[}%!"' ]*?(?:)"
        R"((?:[=!]=|\s(?:equ|neq|EQU|NEQ|=)\s)\s*(?<one>"[^"\n]*"|'[^'\n]*'|\w+-\w+)(?![\w*"'-])(?!\s*[~+]))"
        R"(|\sin\s*[(\[](?<several>[^)\]\n]*))"
        R"(|(?:\.startswith|\sis\s+startingwith)\(+(?<starts>[^)\n]*)))");
    static const QRegularExpression literal(R"re("([^"]*)"|'([^']*)'|^(\w+-\w+)$)re");
    static const QRegularExpression computed("^$|[$%{!]");
    const QString text = subject.text(path);
    QList<Fault> faults;
    for (const QRegularExpressionMatch& match : comparison.globalMatch(text)) {
        if (isOnCommentLine(text, match.capturedStart()))
            continue;
        const int group = match.lastCapturedIndex();
        const QString ending = match.capturedStart("starts") >= 0 ? "*" : "";
        for (const QRegularExpressionMatch& each : literal.globalMatch(match.captured(group))) {
            const QString name = each.captured(each.lastCapturedIndex());
            const QString compared = path.endsWith(u".bat") ? name.toLower() : name;
            if (name.contains(computed) || (!name.contains('*') && matchesAny(compared + ending, accepted)))
                continue;
            const qsizetype start = match.capturedStart(group) + each.capturedStart(each.lastCapturedIndex());
            faults.append(unknownPlatform(subject, path, {start, start + name.size()}, name));
        }
    }
    return faults;
}

/// Leaves out the platform variables that the script sets itself.
QStringList platformVariables(const shell::Script& script)
{
    QStringList names{"target_platform", "build_platform", "host_platform", "SUBDIR"};
    for (const shell::Command& command : script.commands) {
        for (const shell::Assignment& assignment : command.assignments)
            names.removeAll(assignment.name);
    }
    return names;
}

/// A test of a variable against fixed text.
struct Comparison {
    QString variable;
    QString literal;
    TextRange range;            ///< Of the literal, or of the whole test where quotes cut it up.
    bool allowsPattern = false; ///< In `[[ ]]` or `case`.
    bool isQuoted = false;
};

QList<Comparison> comparisonsOf(const shell::Script& script, const Scope& scope)
{
    static const QRegularExpression variable(R"(^\$\{(\w+)(?::?-[^}]*)?\}$|^(?:\$\(|`)(uname)(?: -s)?[)`]$)");
    QList<Comparison> found;
    qsizetype from = scope.range.start;
    for (qsizetype at = 1; at + 1 < scope.test.size(); ++at) {
        if (scope.test[at] != u"==" && scope.test[at] != u"=" && scope.test[at] != u"!=")
            continue;
        const bool isTurned = !scope.test[at - 1].contains(variable);
        const QRegularExpressionMatch match = variable.match(scope.test[isTurned ? at + 1 : at - 1]);
        const QString& literal = scope.test[isTurned ? at - 1 : at + 1];
        if (!match.hasMatch() || literal.isEmpty() || literal.contains('$') || literal.contains('`') ||
            literal.contains('@') || literal.contains('(') || literal.contains('{'))
            continue;
        Comparison each{match.captured(match.lastCapturedIndex()), literal, scope.range};
        each.allowsPattern = !isTurned && scope.test.lastIndexOf("[[", at) > scope.test.lastIndexOf("[", at);
        if (const auto range = findWord(script.text, literal, {from, scope.range.end})) {
            const QStringView before = QStringView(script.text).left(range->start).right(1);
            each.range = *range;
            each.isQuoted =
                (before == u"\"" || before == u"'") && QStringView(script.text).mid(range->end, 1) == before;
            from = range->end;
        }
        found.append(each);
    }
    return found;
}

std::optional<Fault> faultOf(const LintSubject& subject, const QString& path, const Comparison& test,
                             const QStringList& accepted)
{
    if (!matchesAny(test.literal, accepted))
        return unknownPlatform(subject, path, test.range, test.literal);
    if (!test.literal.contains('*') || (test.allowsPattern && !test.isQuoted))
        return std::nullopt;
    Fault fault = unknownPlatform(subject, path, test.range, test.literal);
    fault.detail = "A `*` stands for any text only outside quotes, and only in `[[ ]]` or `case`. Here it is a star.";
    if (test.allowsPattern) {
        const TextEdit edit{{test.range.start - 1, test.range.end + 1}, test.literal};
        fault.fixes = {subject.fix("Remove the quotes", path, {edit}, Fix::Safety::Review)};
    }
    return fault;
}

std::optional<Fault> unameFault(const LintSubject& subject, const QString& path, const Comparison& test)
{
    static const QHash<QString, QString> systems{
        {"linux", "Linux"}, {"darwin", "Darwin"}, {"osx", "Darwin"}, {"macos", "Darwin"}};
    const QString meant = systems.value(test.literal.toLower(), test.literal);
    if (meant == test.literal || test.range.length() != test.literal.size())
        return std::nullopt;
    return Fault{subject.locate(path, test.range),
                 QString("`uname` prints `%1`, never `%2`").arg(meant, test.literal),
                 {writing(subject, path, test.range, meant)},
                 {test.literal}};
}

QList<Fault> unknownInScope(const LintSubject& subject, const shell::Script& script, const Scope& scope,
                            const QStringList& variables, const QStringList& accepted)
{
    QList<Fault> faults;
    for (const Comparison& test : comparisonsOf(script, scope)) {
        const std::optional<Fault> fault = test.variable == u"uname" ? unameFault(subject, script.path, test)
                                           : variables.contains(test.variable)
                                               ? faultOf(subject, script.path, test, accepted)
                                               : std::nullopt;
        if (fault)
            faults.append(*fault);
    }
    return faults;
}

QList<Fault> findUnknownPlatforms(const LintSubject& subject)
{
    const QStringList accepted = acceptedPlatforms(subject);
    QList<Fault> faults;
    for (const QString& path :
         QStringList{subject.feedstock().recipeFile} + ownVariantFiles(subject) + scriptFiles(subject, ".bat"))
        faults += unknownInText(subject, path, accepted);
    for (const QString& path : scriptFiles(subject, ".sh")) {
        const auto script = shell::Script::parse(path, subject.text(path));
        const QStringList variables = platformVariables(script);
        QSet<qsizetype> seen; // A test has a scope for each verdict.
        for (const Scope& scope : script.scopes) {
            if (!seen.contains(scope.range.end))
                faults += unknownInScope(subject, script, scope, variables, accepted);
            seen.insert(scope.range.end);
        }
    }
    return faults;
}

/// The scope and those around it, as far as they test the platform.
QList<Scope> platformTests(const shell::Script& script, qsizetype index)
{
    QList<Scope> tests;
    for (; index >= 0; index = script.scopes[index].parent) {
        const Scope& scope = script.scopes[index];
        if (scope.kind == Scope::Kind::Branch && scope.test.join(' ').contains(u"_platform"))
            tests.append(scope);
    }
    return tests;
}

bool canBeEntered(const QList<Scope>& tests, const QStringList& variables)
{
    const auto readsBuilder = [](const Scope& scope) { return scope.test.join(' ').contains(u"build_platform"); };
    const QStringList targets = platformNames() + QStringList{"noarch"};
    for (const QString& builder : std::ranges::any_of(tests, readsBuilder) ? targets : targets.first(1)) {
        for (const QString& target : targets) {
            shell::Variables known{{"target_platform", target}, {"build_platform", builder}};
            known.removeIf([&](shell::Variables::iterator each) { return !variables.contains(each.key()); });
            if (std::ranges::none_of(tests, [&](const Scope& scope) { return isEntered(scope, known) == false; }))
                return true;
        }
    }
    return false;
}

QList<Fault> findDeadBranches(const LintSubject& subject)
{
    QList<Fault> faults;
    for (const QString& path : scriptFiles(subject, ".sh")) {
        const auto script = shell::Script::parse(path, subject.text(path));
        const QStringList variables = platformVariables(script);
        // An unknown name is reported as such, and quotes keep a `*` from being the pattern that isEntered() sees.
        const auto hasUnknownName = [&](const Scope& scope) {
            return !unknownInScope(subject, script, scope, variables, platformNames()).isEmpty();
        };
        for (qsizetype index = 0; index < script.scopes.size(); ++index) {
            const Scope& scope = script.scopes[index];
            // An `else` that cannot be reached guards against platforms to come.
            if (scope.negated || !scope.test.join(' ').contains(u"_platform"))
                continue;
            const QList<Scope> tests = platformTests(script, index);
            if (tests.isEmpty() || canBeEntered(tests, variables) || !canBeEntered(tests.sliced(1), variables) ||
                std::ranges::any_of(tests, hasUnknownName))
                continue;
            faults.append(Fault{.location = subject.locate(path, scope.range),
                                .title = "This branch runs on no platform",
                                .detail = canBeEntered(tests.first(1), variables)
                                              ? "A test before it or around it already takes, or rules out, every "
                                                "platform that it asks for."
                                              : "No platform meets all of its test; `||` may be meant for `&&`."});
        }
    }
    return faults;
}

} // namespace

QList<Check> platformChecks()
{
    return {
        Check{.id = "unknown-platform",
              .kind = "lint.variants",
              .summary = "A comparison with a platform name that does not exist, in the recipe or a script",
              .explanation = "The comparison comes out the same in every build, so what it guards runs never or "
                             "always, and nothing says so. conda's platforms have names such as `linux-64`, "
                             "`linux-aarch64`, `osx-64`, `osx-arm64` and `win-64`.",
              .find = findUnknownPlatforms},
        Check{.id = "dead-branch",
              .kind = "lint.variants",
              .summary = "A branch of a shell script that no platform can enter",
              .explanation = "Its commands are in no build, on any platform that conda knows, whether the feedstock "
                             "builds for it or not. Of the branches of an `if` or a `case` only the first that fits "
                             "runs, so a test for one platform must come before the test for its whole system.",
              .find = findDeadBranches},
    };
}

} // namespace feedbench
