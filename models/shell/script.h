#pragma once

#include "models/core/text_edit.h"

#include <QStringList>

#include <optional>

namespace feedbench::shell {

/// What surrounds a place in a script, and so how text put there must be written.
enum class Quoting {
    Word,           ///< Between the words of a command or an array.
    Bare,           ///< Inside a word, outside any quotes.
    Double,         ///< Inside "...".
    Single,         ///< Inside '...'.
    Heredoc,        ///< In a here-document that expands variables.
    LiteralHeredoc, ///< In one that does not.
};

/// Text without its quotes. Expansions are kept, with `$NAME` spelt `${NAME}`.
struct Token {
    QString text;
    TextRange range;
    Quoting quoting = Quoting::Word; ///< At `range.end`.
};

struct Word : Token {
    /// The parts between white space: the flags in `"-O2 -g"`.
    QList<Token> fields;
};

struct Assignment {
    QString name;
    bool appends = false;
    bool isArray = false;
    QList<Word> values; ///< One, unless it is an array.
    TextRange range;

    QString value() const;
};

struct Redirection {
    QString operation; ///< Such as ">>" or "<<".
    Word target;
    Word body; ///< Of a here-document.
};

/// A simple command. The assignments of `export`, `local` and the like are among its assignments, not its words.
struct Command {
    QList<Assignment> assignments;
    QList<Word> words;
    QList<Redirection> redirections;
    TextRange range;              ///< Without the body of a here-document.
    qsizetype statementStart = 0; ///< Of the pipeline, the `&&` list or the `if` whose test it is part of.
    int scope = -1;               ///< Index into Script::scopes; -1 at the top level.

    /// The index of the word that names the program, past `time`, `env A=b` and the like.
    qsizetype programIndex() const;
    /// The program without its folder; empty for a bare assignment.
    QString program() const;
    QList<Word> arguments() const;
    bool hasArgument(const QString& text) const;
    /// Whether a word, an assigned value or a here-document holds `text`.
    bool mentions(const QString& text) const;
};

/// Commands that run together, or only sometimes.
struct Scope {
    enum class Kind { Group, Branch, Loop, Function, Substitution };

    Kind kind = Kind::Group;
    int parent = -1;
    QString name; ///< Of a function.
    /// For a branch of `if`, `case`, `&&` or `||`: the words and operators of its test. Empty where it is too long.
    QStringList test;
    bool negated = false;
    TextRange range; ///< Of the test, or of the word that opens the scope.
};

/// A shell script, read but never run. Any text gives a Script: what cannot be understood is read as plain words.
struct Script {
    QString path;
    QString text; ///< The whole file, which all ranges refer to.
    QList<Command> commands;
    QList<Scope> scopes;
    /// False for a script in a YAML value that would not survive a line break.
    bool allowsNewLines = true;

    /// `part` is where the script stands in a larger file, as one inside a recipe does.
    static Script parse(const QString& path, const QString& text, std::optional<TextRange> part = {});
};

} // namespace feedbench::shell
