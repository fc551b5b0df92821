#include "models/builds/monitor/script_tolerance.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace feedbench {
namespace {

using shell::Command;
using shell::Script;

bool runsAnyOf(const Command& command, const QStringList& programs)
{
    // Any word, so that wrappers and a recipe's `script:` key hide nothing.
    return std::ranges::any_of(command.words,
                               [&](const shell::Word& word) { return programs.contains(word.text.section(u'/', -1)); });
}

/// The names under which a command is run from elsewhere: its functions' and its script's.
QStringList namesAround(const Command& command, const Script& script)
{
    QStringList names{QFileInfo(script.path).fileName()};
    for (int scope = command.scope; scope >= 0; scope = script.scopes[scope].parent) {
        if (script.scopes[scope].kind == shell::Scope::Kind::Function)
            names.append(script.scopes[scope].name);
    }
    return names;
}

bool isGuarded(const Command& command, const Script& script)
{
    static const QRegularExpression tested(R"(^[\s-]*(if|elif|until|while|!)\s(?!.*;\s*(then|do)\s))");
    static const QRegularExpression excused(R"(\|\|(?![^|]*\b(exit|return|false)\b(?! 0))|&&\s*(break|exit|return)\b)");
    const qsizetype start = command.range.start;
    const qsizetype lineStart = start > 0 ? script.text.lastIndexOf(u'\n', start - 1) + 1 : 0;
    const QString before = script.text.mid(lineStart, start - lineStart);
    const QString after = script.text.mid(command.range.end, 1000).replace("\\\n", " ").section(u'\n', 0, 0);
    return before.contains(tested) || after.contains(excused) || command.program().contains("retry");
}

bool toleratesIn(const Script& script, const QStringList& programs)
{
    bool exitsOnError = true;
    for (const Command& command : script.commands) {
        if (command.program() == "set") {
            for (const shell::Word& option : command.arguments()) {
                if (option.text.contains(u'e') && (option.text[0] == u'+' || option.text[0] == u'-'))
                    exitsOnError = option.text[0] == u'-';
            }
        }
        if (runsAnyOf(command, programs) && (!exitsOnError || isGuarded(command, script)))
            return true;
    }
    return false;
}

} // namespace

QList<Script> scriptsOfRecipe(const QString& recipeFile)
{
    constexpr qsizetype mostScripts = 200;
    QStringList paths{recipeFile};
    QDirIterator files(QFileInfo(recipeFile).path(), {"*.sh", "*.bash"}, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext() && paths.size() < mostScripts)
        paths.append(files.next());
    QList<Script> scripts;
    for (const QString& path : std::as_const(paths)) {
        try {
            scripts.append(Script::parse(path, TextFile::read(path).text()));
        } catch (const InputError&) {
            continue;
        }
    }
    return scripts;
}

bool toleratesFailureOf(QStringList programs, const QList<Script>& scripts)
{
    QStringList callers;
    for (const Script& script : scripts) {
        for (const Command& command : script.commands) {
            if (runsAnyOf(command, programs))
                callers += namesAround(command, script);
        }
    }
    programs += callers;
    programs.removeDuplicates();
    return std::ranges::any_of(scripts, [&](const Script& script) { return toleratesIn(script, programs); });
}

} // namespace feedbench
