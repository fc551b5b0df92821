#include "models/checks/lint/script_syntax.h"

#include "models/checks/lint/variants/recipe_facts.h"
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

/// Gathers the values of `script` and `commands` from a variant's rendered text.
class InlineScriptReader {
public:
    InlineScriptReader(const LintSubject& subject, const RenderedVariant& variant)
        : m_subject(subject), m_variant(variant)
    {
        for (const YamlDocument& document : subject.documentsOf(variant)) {
            m_lineOffset = document.firstLine - 1;
            if (document.root.isNull())
                subject.passOver({"unreadable", "the rendered text of %1", {variant.label}});
            readPart(document.root);
        }
    }

    const QList<InlineScript>& scripts() const { return m_scripts; }

private:
    void readPart(const Yaml& part)
    {
        readScript(part["build"]["script"]);
        readScript(part["test"]["commands"]);
        for (const Yaml& test : part["tests"].items())
            readScript(test["script"]);
        for (const Yaml& output : part["outputs"].items())
            readPart(output);
    }

    void readScript(const Yaml& script)
    {
        static const QRegularExpression fileName(R"(\A[\w./+-]+\.(sh|bash|bat|ps1|nu|py|pl)\z)");
        const Yaml& content = script.isMap() ? script["content"] : script;
        const QStringList commands = content.texts();
        if (commands.isEmpty() || (commands.size() == 1 && commands.first().contains(fileName)))
            return;
        const QString& interpreter = script["interpreter"].text();
        const QString name = m_subject.nameOf(m_subject.feedstock().recipeFile);
        if (interpreter.isEmpty() && m_variant.buildPlatform.startsWith(u"win")) {
            m_subject.passOver({"windows-scripts", "the Windows commands in %1", {name}});
        } else if (!interpreter.isEmpty() && interpreter != u"bash" && interpreter != u"sh") {
            m_subject.passOver({"other-languages", "the code other than bash in %1", {name}});
        } else {
            InlineScript joined;
            for (const Yaml& command : content.isList() ? content.items() : std::vector{content})
                append(command, joined);
            m_scripts.append(joined);
        }
    }

    void append(const Yaml& command, InlineScript& script) const
    {
        // rattler-build fills these in only when it runs the script.
        static const QRegularExpression jinja(R"(\$\{\{.*?\}\}|\{%.*?%\})",
                                              QRegularExpression::DotMatchesEverythingOption);
        const QString text = m_subject.isMetaYaml() ? command.text() : QString(command.text()).replace(jinja, "x");
        const bool isBlock = command.style() == Yaml::Style::Block;
        const int first = m_lineOffset + command.line() + (isBlock ? 1 : 0);
        const qsizetype count = text.count('\n') + 1;
        for (int index = 0; index < count; ++index)
            script.lines.append(std::max(m_variant.rendered.sourceLine(first + (isBlock ? index : 0)), 1));
        script.text += text + '\n';
    }

    const LintSubject& m_subject;
    const RenderedVariant& m_variant;
    int m_lineOffset = 0;
    QList<InlineScript> m_scripts;
};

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
        const InlineScriptReader reader(subject, *variant);
        for (const InlineScript& script : reader.scripts()) {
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
