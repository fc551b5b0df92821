#include "models/shell/program.h"

#include "models/core/input_error.h"
#include "models/shell/word_reader.h"

#include <QRegularExpression>
#include <QSet>

namespace feedbench::shell {

namespace {

constexpr int maxCallDepth = 50;

/// The word that names the script that a command runs, if it may be one.
QString calledName(const Command& command)
{
    static const QStringList shells = {"source", ".", "bash", "sh", "${SHELL}", "${BASH}"};
    if (!shells.contains(command.program()))
        return command.program().endsWith(".sh") ? command.words[command.programIndex()].text : QString();
    static const QRegularExpression option(R"(^([-+].*|errexit|pipefail|nounset|xtrace)$)");
    for (const Word& word : command.arguments()) {
        if (!option.match(word.text).hasMatch())
            return word.text;
    }
    return {};
}

/// The words of a command that may name a bazelrc file to use; none unless it speaks of one.
QStringList bazelrcCandidates(const Command& command)
{
    const auto targetsRc = [](const Redirection& each) { return each.target.text.contains("bazelrc"); };
    if (!command.mentions("bazelrc") && std::ranges::none_of(command.redirections, targetsRc))
        return {};
    QList<Word> words = command.words;
    for (const Assignment& assignment : command.assignments)
        words += assignment.values;
    for (const Redirection& redirection : command.redirections)
        words.append(redirection.operation == "<" ? redirection.target : redirection.body);
    QStringList names;
    for (const Word& word : std::as_const(words)) {
        for (const Token& field : word.fields)
            names.append(field.text.section('=', -1));
    }
    return names;
}

Script bazelrcScript(const QString& path, const QString& text, bool expands)
{
    const Word body = WordReader(text, 0, [](qsizetype position) { return position; }).readHeredoc(expands);
    const Command command{.words = {Word{{.text = "cat"}, {}}},
                          .redirections = {Redirection{.operation = "<<", .body = body}}};
    return {.path = path, .text = text, .commands = {command}};
}

class ProgramReader {
public:
    ProgramReader(const QString& folder, FileSet files, const Variables& known)
        : m_folder(normalPath(folder)), m_files(std::move(files)), m_certain(known), m_program{.variables = known}
    {
    }

    void add(const Script& parsed, bool certain, int depth)
    {
        const auto script = std::make_shared<const Script>(parsed);
        m_seen.insert(script->path);
        QList<std::optional<bool>> entered;
        for (qsizetype index = 0; index < script->commands.size(); ++index) {
            const Command& command = script->commands[index];
            decideScopes(*script, command.scope, entered);
            const std::optional<bool> runs = entered.value(command.scope, true);
            if (runs == false)
                continue;
            const Step step{script, index, certain && runs.has_value()};
            m_program.steps.append(step);
            assign(step);
            readBazelrcFiles(step);
            if (depth < maxCallDepth)
                follow(step, depth);
        }
    }

    Program take() { return std::move(m_program); }

private:
    /// A parent comes before its children, and a scope is decided once, with the values at its start.
    void decideScopes(const Script& script, int last, QList<std::optional<bool>>& entered) const
    {
        while (entered.size() <= last) {
            const Scope& scope = script.scopes[entered.size()];
            const std::optional<bool> parent = entered.value(scope.parent, true);
            const std::optional<bool> own = parent == false ? parent : isEntered(scope, m_certain);
            entered.append(own == true ? parent : own);
        }
    }

    void assign(const Step& step)
    {
        for (const Assignment& assignment : step.command().assignments) {
            // Scripts set these anew only for a subshell or one command, and all paths are told apart by them.
            if (assignment.name == "PREFIX" || assignment.name == "BUILD_PREFIX")
                continue;
            QString value = assignment.value();
            if (assignment.appends)
                value.prepend("${" + assignment.name + (assignment.isArray ? "} " : "}"));
            m_program.variables.insert(assignment.name, m_program.expand(value));
            if (step.certain && !assignment.isArray)
                m_certain.insert(assignment.name, expand(value, m_certain));
            else
                m_certain.remove(assignment.name);
        }
    }

    void readBazelrcFiles(const Step& step)
    {
        for (const QString& name : bazelrcCandidates(step.command())) {
            // A bare `.bazelrc` is the source's, whatever the recipe folder holds.
            const QString spelt = m_program.expand(name);
            const QString path = spelt.contains('/') ? findCalledFile(spelt, m_folder, m_files) : QString();
            if (path.isEmpty() || path.endsWith(".sh") || m_seen.contains(path))
                continue;
            m_seen.insert(path);
            try {
                const bool expands = step.command().program() == "envsubst";
                const auto script = std::make_shared<const Script>(bazelrcScript(path, m_files.read(path), expands));
                m_program.bazelrcFiles.insert(m_program.steps.size() - 1, Step{script, 0, step.certain});
            } catch (const InputError&) {
                continue; // No text, so no flags.
            }
        }
    }

    void follow(const Step& step, int depth)
    {
        const QString path = findCalledFile(m_program.expand(calledName(step.command())), m_folder, m_files);
        if (path.isEmpty() || m_seen.contains(path))
            return;
        try {
            add(Script::parse(path, m_files.read(path)), step.certain, depth + 1);
        } catch (const InputError&) {
            m_seen.insert(path); // A program rather than a script.
        }
    }

    QString m_folder;
    FileSet m_files;
    Variables m_certain;
    Program m_program;
    QSet<QString> m_seen;
};

} // namespace

QString findCalledFile(const QString& name, const QString& folder, const FileSet& files)
{
    constexpr qsizetype maxFolders = 8;
    const QStringList parts = name.split('/', Qt::SkipEmptyParts);
    for (qsizetype count = std::min(parts.size(), maxFolders); count > 0; --count) {
        const QString path = normalPath(folder + '/' + parts.last(count).join('/'));
        if (path.startsWith(folder + '/') && files.isFile(path))
            return path;
    }
    return {};
}

Program Program::read(const QList<Script>& scripts, const QString& folder, const FileSet& files, const Variables& known)
{
    ProgramReader reader(folder, files, known);
    for (const Script& script : scripts)
        reader.add(script, true, 0);
    return reader.take();
}

bool Program::mentions(const QString& text) const
{
    const auto holds = [&](const Step& step) { return step.command().mentions(text); };
    return std::ranges::any_of(steps, holds) || std::ranges::any_of(bazelrcFiles, holds);
}

} // namespace feedbench::shell
