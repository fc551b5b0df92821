#include "models/compare/variables.h"
#include "models/logs/clean_line.h"
#include "models/logs/log_reader.h"
#include "models/logs/logged_command.h"

#include <QRegularExpression>
#include <QSet>

#include <array>

namespace feedbench {
namespace {

using Values = QMap<QString, QString>;

constexpr qsizetype longestValue = 1'000'000;
constexpr qsizetype mostLinesOfValue = 200;
constexpr QStringView actionOpening = u"exec env -";

/// Collects the continued lines of Bazel's "exec env - NAME=VALUE ... PROGRAM".
class ActionBlock {
public:
    bool isOpen() const { return m_isOpen; }

    void read(const QString& line)
    {
        const QString text = line.trimmed();
        if (text.isEmpty())
            return;
        m_isOpen = text.endsWith(u'\\') && m_command.size() < longestValue;
        m_command += text.chopped(m_isOpen ? 1 : 0) + ' ';
    }

    Values values() const
    {
        Values values;
        for (const auto& variable : parseCommand(m_command.mid(m_command.indexOf(actionOpening))).variables)
            values[variable.name] = variable.value;
        return values;
    }

private:
    QString m_command;
    bool m_isOpen = false;
};

/// Takes the quotes off one word of a shell, which may span lines. Nothing is expanded.
class QuotedWord {
public:
    /// Gives what follows the word on its last line, or nothing while a quote is open.
    std::optional<QStringView> read(QStringView line)
    {
        for (qsizetype at = 0; at < line.size(); ++at) {
            const QChar character = line[at];
            if (character == '\\' && m_quote != '\'' && at + 1 < line.size()) {
                m_text += escaped(line[++at]);
            } else if (!m_quote.isNull()) {
                readQuoted(character);
            } else if (character.isSpace() || character == ';') {
                return line.sliced(at).trimmed();
            } else if (line.sliced(at).startsWith(u"$'")) {
                m_quote = line[at++];
            } else if (character == '"' || character == '\'') {
                m_quote = character;
            } else {
                m_text += character;
            }
        }
        if (m_quote.isNull())
            return QStringView();
        m_text += '\n';
        return std::nullopt;
    }

    const QString& text() const { return m_text; }

private:
    void readQuoted(QChar character)
    {
        if (character == (m_quote == '$' ? u'\'' : m_quote))
            m_quote = QChar();
        else
            m_text += character;
    }

    QString escaped(QChar character) const
    {
        if (m_quote == '$' && (character == 'n' || character == 't'))
            return character == 'n' ? "\n" : "\t";
        const bool isSpecial = m_quote.isNull() || QStringView(m_quote == '$' ? u"\\'" : u"\\\"$`").contains(character);
        return isSpecial ? QString(character) : QString(u'\\') + character;
    }

    QString m_text;
    QChar m_quote; ///< '$' within $'...'.
};

class TextReader {
public:
    explicit TextReader(const QString& text)
    {
        for (const QByteArray& line : text.toUtf8().replace("\r\n", "\n").replace('\r', '\n').split('\n'))
            m_lines.append(cleanLine(std::string_view(line.constData(), line.size())).replace(QChar::Nbsp, u' '));
        for (; m_at < m_lines.size(); ++m_at) {
            const qsizetype first = m_at;
            if (readAction() || skipFunction() || readAssignment())
                m_linesRead += m_at - first + 1;
            else
                readOtherLine();
        }
        for (const qsizetype line : std::as_const(m_unread))
            m_variables.unreadLines.append(QString::number(line + 1));
    }

    /// Names in lower case alone are more likely packages or code.
    std::optional<Variables> variables() const
    {
        const auto isUpper = [](const QString& name) { return name != name.toLower(); };
        if (m_variables.action.isEmpty() && std::ranges::none_of(m_variables.shell.keys(), isUpper))
            return std::nullopt;
        return m_variables;
    }

    bool isMainlyVariables() const { return variables() && m_linesRead >= m_otherLines && !m_hasLogLine; }

private:
    bool readAction()
    {
        if (!m_lines[m_at].contains(actionOpening))
            return false;
        ActionBlock block;
        block.read(m_lines[m_at]);
        while (block.isOpen() && m_at + 1 < m_lines.size())
            block.read(m_lines[++m_at]);
        if (m_variables.action.isEmpty())
            m_variables.action = block.values();
        else
            m_unread.append(m_at);
        m_continued.clear();
        return true;
    }

    /// `set` and `env` print functions too, whose bodies are full of assignments.
    bool skipFunction()
    {
        static const QRegularExpression opening(R"(\A(?:BASH_FUNC_\S+=\(\) \{|[\w:.-]+ \(\) *\z))");
        if (!opening.match(m_lines[m_at]).hasMatch())
            return false;
        endContinuedValue();
        m_unread.append(m_at);
        while (m_at + 1 < m_lines.size() && m_lines[m_at] != "}")
            ++m_at;
        m_continued.clear();
        return true;
    }

    bool readAssignment()
    {
        static const QRegularExpression assignment(
            R"(\A\s*+(?:(?<shell>(?:[$+]++ )?(?:export|(?:declare|typeset) -[-a-zA-Z]+) ++)|(?:SET|set) )?)"
            R"((?<name>[A-Za-z_]\w*+(?:\(x86\))?)=(?<value>.*))");
        static const QRegularExpression packageSpec(R"(\A\s*+(?:\w++==\d|[a-z0-9_]++=\d[\w.!+]*+=\w))");
        const auto match = assignment.match(m_lines[m_at]);
        if (!match.hasMatch() || packageSpec.match(m_lines[m_at]).hasMatch())
            return false;
        endContinuedValue();
        const QString name = match.captured("name");
        const QString value = match.captured("value");
        const bool isShell = match.capturedLength("shell") > 0;
        const bool isDumped = !isShell || match.captured("shell").startsWith("declare");
        if (m_isInSecondDump || (isDumped && startsSecondDump(name))) {
            m_unread.append(m_at);
            return true;
        }
        const auto word = readWord(value, isShell);
        store(name, word.value_or(value));
        m_continued = word ? QString() : name;
        return true;
    }

    /// A dump holds each name once. Where one comes again after a gap, all since that gap is another dump.
    bool startsSecondDump(const QString& name)
    {
        if (!m_variables.shell.contains(name) || m_sinceGap.contains(name)) {
            m_sinceGap.insert(name, m_at);
            return false;
        }
        for (const auto& [other, line] : m_sinceGap.asKeyValueRange()) {
            m_variables.shell.remove(other);
            m_unread.append(line);
        }
        std::ranges::sort(m_unread);
        m_continued.clear();
        m_isInSecondDump = true;
        return true;
    }

    /// Nothing for a value that stands as it is, as all of `env` do.
    std::optional<QString> readWord(const QString& value, bool isShell)
    {
        if (!isShell && !value.startsWith(u'\'') && !value.startsWith(u'"') && !value.startsWith("$'"))
            return std::nullopt;
        QuotedWord word;
        qsizetype last = m_at;
        auto rest = word.read(value);
        while (!rest && last + 1 < m_lines.size() && last - m_at < mostLinesOfValue)
            rest = word.read(m_lines[++last]);
        if (!rest || !(rest->isEmpty() || (isShell && (rest->startsWith(u'#') || rest->startsWith(u';')))))
            return std::nullopt;
        m_at = last;
        return word.text();
    }

    /// Scripts extend a variable by naming it in its new value.
    void store(const QString& name, QString value)
    {
        const QString old = m_variables.shell.value(name);
        const QString reference = "${" + name + '}';
        if (const qsizetype at = value.indexOf(reference); at >= 0 && !old.isEmpty() && old.size() < longestValue)
            value.replace(at, reference.size(), old);
        m_variables.shell[name] = value;
    }

    /// `env` does not quote, so other lines belong to a value if the dump goes on right after them.
    void readOtherLine()
    {
        static const QRegularExpression boundary(R"(\A\s*+(?:\z|```|~~~|#|(?:\(\S+\) )?(?:\S*|\[.*\])[$#%] ))");
        static const QRegularExpression scriptLine(
            R"(\A\s*+(?:\z|```|#|\(cd |(?:if|fi|else|eval|source|\.|set|unset|conda|export|declare)(?: |\z)))");
        static const QRegularExpression logLine(R"(\A(?:ERROR: |INFO: |BUILD START)|: (?:fatal )?error: )");
        const QString& line = m_lines[m_at];
        m_hasLogLine = m_hasLogLine || logLine.match(line).hasMatch();
        if (boundary.match(line).hasMatch() || scriptLine.match(line).hasMatch() ||
            m_pending.size() >= mostLinesOfValue)
            m_continued.clear();
        if (m_continued.isEmpty()) {
            m_pending.clear();
            m_sinceGap.clear();
        } else {
            m_pending.append(line);
        }
        if (!boundary.match(line).hasMatch())
            m_unread.append(m_at);
        m_otherLines += scriptLine.match(line).hasMatch() ? 0 : 1;
    }

    void endContinuedValue()
    {
        if (!m_continued.isEmpty() && !m_pending.isEmpty()) {
            m_variables.shell[m_continued] += '\n' + m_pending.join(u'\n');
            m_unread.resize(m_unread.size() - m_pending.size());
        }
        m_pending.clear();
    }

    QStringList m_lines;
    qsizetype m_at = 0;
    Variables m_variables;
    QString m_continued; ///< The variable that m_pending may belong to.
    QStringList m_pending;
    QHash<QString, qsizetype> m_sinceGap; ///< The line of each name since the last one that was no assignment.
    bool m_isInSecondDump = false;
    QList<qsizetype> m_unread;
    qsizetype m_linesRead = 0;
    qsizetype m_otherLines = 0;
    bool m_hasLogLine = false;
};

class LogScanner {
public:
    /// Whether read() could make anything of these lines.
    bool needs(std::string_view text) const
    {
        static constexpr std::array<std::string_view, 3> ofShell{"environmental changes", "export ", "TEST START"};
        static constexpr std::array<std::string_view, 3> ofAction{"exec env -", "ERROR: ", "SUBCOMMAND: "};
        const auto holds = [&](std::string_view word) { return text.find(word) != text.npos; };
        return m_inActivation || m_linesToWatch > 0 || m_block.isOpen() ||
               (!m_testsBegan && std::ranges::any_of(ofShell, holds)) ||
               (m_variables.action.isEmpty() && std::ranges::any_of(ofAction, holds));
    }

    void read(const QString& line, bool isOfRattlerBuild)
    {
        m_linesToWatch = isOfRattlerBuild ? m_linesToWatch : 0;
        if (!m_testsBegan)
            readShell(line);
        if (m_variables.action.isEmpty())
            readAction(line);
    }

    const Variables& variables() const { return m_variables; }

private:
    /// Later outputs activate again. A failed build never gets that far, so only the first time counts.
    void readShell(const QString& line)
    {
        static const QRegularExpression heading(R"(\AINFO: (?<script>activate\S*) made the following environmental)");
        // Some services strip the "+" that marks a new value.
        static const QRegularExpression change(R"(\A(?<sign>[+-]?)(?<name>[A-Za-z_]\w*)=(?<value>.*))");
        if (const auto match = m_inActivation ? change.match(line) : QRegularExpressionMatch(); match.hasMatch()) {
            if (match.captured("sign") != "-")
                m_variables.shell[match.captured("name")] = match.captured("value");
            return;
        }
        // rattler-build mixes lines of the other stream into the list.
        if (const auto match = change.match(line); m_linesToWatch > 0 && match.captured("sign") == u"+") {
            m_variables.shell[match.captured("name")] = match.captured("value");
            return;
        }
        const QString script = heading.match(line).captured("script");
        m_inActivation = !script.isEmpty() && !m_scripts.contains(script);
        constexpr int mostMixedLines = 300;
        m_linesToWatch = m_inActivation ? mostMixedLines : script.isEmpty() ? std::max(0, m_linesToWatch - 1) : 0;
        m_scripts.insert(script);
        m_testsBegan = line.startsWith("TEST START");
        if (line.startsWith("export ")) {
            Values values = parseVariables(line).value_or(Variables()).shell;
            if (!values.isEmpty() && !m_variables.shell.contains(values.firstKey()))
                m_variables.shell.insert(std::move(values));
        }
    }

    /// With --subcommands Bazel prints the actions that succeed as well.
    void readAction(const QString& line)
    {
        if (m_block.isOpen() || (!m_inSubcommand && line.contains(actionOpening))) {
            m_block.read(line);
            if (!m_block.isOpen())
                m_variables.action = std::exchange(m_block, {}).values();
        } else if (line.startsWith("SUBCOMMAND: ") || line.startsWith("ERROR: ")) {
            m_inSubcommand = line.startsWith(u'S');
        }
    }

    Variables m_variables{.isComplete = false};
    QSet<QString> m_scripts;
    ActionBlock m_block;
    int m_linesToWatch = 0; ///< After an activation's list has broken off.
    bool m_inActivation = false;
    bool m_inSubcommand = false;
    bool m_testsBegan = false;
};

} // namespace

std::optional<Variables> parseVariables(const QString& text)
{
    return TextReader(text).variables();
}

bool isMainlyVariables(const QString& text)
{
    return TextReader(text).isMainlyVariables();
}

Variables variablesInLog(const QString& path, const Cancellation& cancellation)
{
    LogReader reader(path);
    LogScanner scanner;
    for (std::string_view block = reader.next(); !block.empty(); block = reader.next()) {
        cancellation.throwIfCancelled();
        if (!scanner.needs(block))
            continue;
        while (!block.empty()) {
            if (const std::string_view line = takeLine(block); scanner.needs(line))
                scanner.read(cleanLine(line).trimmed(), line.find("│") != line.npos);
        }
    }
    return scanner.variables();
}

} // namespace feedbench
