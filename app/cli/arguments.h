#pragma once

#include <QCommandLineParser>

namespace feedbench::cli {

/// Ends a command that was asked for its help.
struct HelpRequested : std::exception {
    explicit HelpRequested(QString help) : text(std::move(help)) {}
    QString text;
};

/// What a subcommand accepts. Every one also takes --json, --encoding and --help.
struct Syntax {
    QString command;
    QString description;
    QStringList operands; ///< The names of the operands, such as "PATH". The last may be in brackets, for one that can
                          ///< be left out, or end in "...", for one that can be repeated.
    QList<QCommandLineOption> options;
    QString passedOn; ///< The name of the arguments after "--", for a command that hands them to another tool.
};

class Arguments {
public:
    /// Throws InputError on a misuse, and HelpRequested.
    Arguments(const Syntax& syntax, QStringList arguments);

    QString operand(int index) const { return m_parser.positionalArguments().value(index); }
    QStringList operands() const { return m_parser.positionalArguments(); }
    bool isSet(const QString& option) const { return m_parser.isSet(option); }
    /// As isSet(), for an option that the command need not have.
    bool has(const QString& option) const { return m_parser.optionNames().contains(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    QStringList values(const QString& option) const { return m_parser.values(option); }
    /// Those of an option that takes KEY=VALUE. Throws InputError.
    QMap<QString, QString> keyValues(const QString& option) const;
    const QStringList& passedOn() const { return m_passedOn; }
    bool wantsJson() const { return isSet("json"); }

private:
    QCommandLineParser m_parser;
    QStringList m_passedOn;
};

} // namespace feedbench::cli
