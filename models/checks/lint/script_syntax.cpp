#include "models/checks/lint/script_syntax.h"

#include "models/checks/lint/variants/recipe_facts.h"
#include "models/recipe/written/jinja_tags.h"
#include "models/shell/syntax.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

using shell::SyntaxFault;

/// A script that stands in the recipe, as one variant renders it.
struct InlineScript {
    QString text;
    QList<int> lines; ///< For each line of `text`, its line in the recipe.
};

/// The commands of a variant's builds and tests that bash will run.
QList<InlineScript> inlineScripts(const LintSubject& subject, const RenderedVariant& variant)
{
    QList<RenderedScript> all;
    for (const RenderedOutput& build : variant.stagesAndOutputs()) {
        all.append(build.contents->script);
        for (const RenderedTest& test : build.contents->tests)
            all.append(test.script);
    }
    const QString name = subject.nameOf(subject.feedstock().recipeFile);
    QList<InlineScript> scripts;
    for (const RenderedScript& script : std::as_const(all)) {
        if (script.commands.isEmpty())
            continue;
        if (script.interpreter.isEmpty() && variant.buildPlatform.startsWith(u"win")) {
            subject.passOver({"windows-scripts", "the Windows commands in %1", {name}});
        } else if (!QStringList{"", "bash", "sh"}.contains(script.interpreter)) {
            subject.passOver({"other-languages", "the code other than bash in %1", {name}});
        } else {
            // A tag is left where the preview could not fill it in.
            InlineScript joined{(subject.isMetaYaml() ? script.text() : replaceJinjaTags(script.text(), "x")) + '\n'};
            for (const PlacedText& command : script.commands)
                joined.lines.append(std::max(command.line, 1));
            scripts.append(joined);
        }
    }
    return scripts;
}

/// A script may turn the option on for those that it sources.
bool hasExtglob(const LintSubject& subject, const QStringList& scripts)
{
    const auto names = [&](const QString& path) { return subject.text(path).contains(u"extglob"); };
    return names(subject.feedstock().recipeFile) || std::ranges::any_of(scripts, names);
}

/// Whether the build tool runs a script by its name, or the recipe or another script names it.
bool isUsed(const LintSubject& subject, const QString& path, const QStringList& scripts)
{
    static const QRegularExpression byName(R"(^(build|run_test|(.+-)?(pre-link|post-link|pre-unlink))\.sh$)");
    const auto names = [&, name = path.section('/', -1)](const QString& other) {
        return other != path && subject.text(other).contains(name);
    };
    const auto runs = [&](const BuildProgram& build) {
        return std::ranges::any_of(build.program.steps,
                                   [&](const shell::Step& step) { return step.script->path == path; });
    };
    return subject.nameOf(path).contains(byName) || names(subject.feedstock().recipeFile) ||
           std::ranges::any_of(scripts, names) || std::ranges::any_of(subject.programs(), runs);
}

std::optional<SyntaxFault> faultIn(const LintSubject& subject, const QString& path, const QString& text, bool extglob)
{
    std::optional<SyntaxFault> fault = shell::findSyntaxFault(text, extglob);
    if (!fault || fault->kind != SyntaxFault::Kind::TooDeep)
        return fault;
    subject.passOver({"too-deep", "the syntax of %1, which is nested too deeply", {subject.nameOf(path)}});
    return {};
}

Fault faultAt(const Location& location, const SyntaxFault& syntax)
{
    Fault fault{location, syntax.cause};
    if (syntax.kind == SyntaxFault::Kind::OpenHeredoc) {
        fault.severity = Severity::Warning;
        fault.detail = "Here bash only warns. It takes the rest of the script for the document, and runs none of it.";
    }
    return fault;
}

QList<Fault> inlineFaults(const LintSubject& subject, bool extglob)
{
    const QString& path = subject.feedstock().recipeFile;
    QList<Fault> faults;
    QSet<QString> seen;
    for (const RenderedVariant* variant : subject.builtVariants()) {
        for (const InlineScript& script : inlineScripts(subject, *variant)) {
            if (seen.contains(script.text))
                continue;
            seen.insert(script.text);
            if (const std::optional<SyntaxFault> fault = faultIn(subject, path, script.text, extglob)) {
                const int line = script.lines.value(LineMap(script.text).lineAt(fault->range.start) - 1, 1);
                const QString word = script.text.mid(fault->range.start, fault->range.length());
                faults.append(faultAt(subject.locateLine(line, word), *fault));
            }
        }
    }
    if (!seen.isEmpty())
        subject.passOver(
            {"inline-scripts", "the commands in %1 by shellcheck, which reads only files", {subject.nameOf(path)}});
    return faults;
}

void nameScriptsThatAreNotBash(const LintSubject& subject, const QStringList& bash)
{
    const bool mayBuildOnWindows =
        subject.feedstock().configs.isEmpty() || std::ranges::any_of(subject.variants(), [](const auto& variant) {
            return !variant.skipped && variant.buildPlatform.startsWith(u"win");
        });
    for (const char* ending : {".bat", ".cmd", ".ps1"}) {
        for (const QString& path : mayBuildOnWindows ? scriptFiles(subject, ending) : QStringList())
            subject.passOver({"windows-scripts", "the Windows commands in %1", {subject.nameOf(path)}});
    }
    for (const char* ending : {".sh", ".py", ".pl", ".nu", ".lua", ".R", ".r"}) {
        for (const QString& path : scriptFiles(subject, ending)) {
            if (!bash.contains(path))
                subject.passOver({"other-languages", "the code other than bash in %1", {subject.nameOf(path)}});
        }
    }
}

QList<Fault> findSyntaxFaults(const LintSubject& subject)
{
    const QStringList scripts = bashScripts(subject);
    nameScriptsThatAreNotBash(subject, scripts);
    const bool extglob = hasExtglob(subject, scripts);
    QList<Fault> faults = inlineFaults(subject, extglob);
    for (const QString& path : scripts) {
        const std::optional<SyntaxFault> fault = faultIn(subject, path, subject.text(path), extglob);
        if (!fault)
            continue;
        faults.append(faultAt(subject.locate(path, fault->range), *fault));
        if (!isUsed(subject, path, scripts)) {
            faults.last().severity = Severity::Warning;
            faults.last().detail = "Neither the recipe nor a script names this file, so the build may not run it.";
        }
    }
    return faults;
}

} // namespace

QStringList bashScripts(const LintSubject& subject)
{
    static const QRegularExpression otherProgram(R"(\A#!.*\b(zsh|t?csh|fish|xonsh|python[\d.]*|perl|ruby|Rscript)\b)");
    const Feedstock& feedstock = subject.feedstock();
    QStringList paths = scriptFiles(subject, ".sh") + scriptFiles(subject, ".bash");
    // A bare recipe may stand at the top of a source tree, whose scripts are not its own.
    for (const QString& path : feedstock.root != feedstock.recipeFolder ? subject.recipeFiles() : QStringList()) {
        if (path.endsWith(u".sh"))
            paths.append(path);
    }
    for (const BuildProgram& build : subject.programs()) {
        const shell::Script* last = nullptr;
        for (const shell::Step& step : build.program.steps) {
            if (std::exchange(last, step.script.get()) != step.script.get() && last->path != feedstock.recipeFile)
                paths.append(last->path);
        }
    }
    paths.removeDuplicates();
    // The build tools give build.sh to bash, whatever its first line says.
    paths.removeIf([&](const QString& path) {
        return subject.nameOf(path) != u"build.sh" && subject.text(path).contains(otherProgram);
    });
    return paths;
}

bool bashRefuses(const LintSubject& subject, const QString& path)
{
    const std::optional<SyntaxFault> fault = shell::findSyntaxFault(subject.text(path), true);
    return fault && fault->kind != SyntaxFault::Kind::TooDeep;
}

Check scriptSyntaxCheck()
{
    return {.id = "script-syntax",
            .kind = "lint.script",
            .severity = Severity::Error,
            .summary = "A shell script, in a file or in the recipe, that bash cannot parse",
            .explanation = "bash runs a script up to the command that it cannot parse, and stops the build there. "
                           "Only the first such place in a script is marked.",
            .find = findSyntaxFaults,
            .hasBindingErrors = true};
}

} // namespace feedbench
