#include "models/core/memo.h"
#include "models/shell/script.h"
#include "models/shell/word_reader.h"

namespace feedbench::shell {

namespace {

constexpr int maxSubstitutionDepth = 50;
constexpr qsizetype maxTestWords = 64;

/// Reads commands in one pass. Open constructs are kept on a stack, so only `$(` recurses.
class Parser {
public:
    Parser(Script& script, QStringView text, qsizetype start, int scope, int depth, bool indented)
        : m_script(script), m_text(text), m_reader(readerOf(text, start)), m_depth(depth), m_indented(indented),
          m_scope(scope), m_listScope(scope)
    {
    }
    Q_DISABLE_COPY_MOVE(Parser)
    ~Parser() = default;

    /// Returns where it stopped: at the end, or after the `)` of a substitution.
    qsizetype run()
    {
        for (m_reader.skipBlanks(); !m_reader.atEnd(); m_reader.skipBlanks()) {
            if (m_reader.peek() == ')' && m_depth > 0 && !isIn(u"(")) {
                m_reader.take(u")");
                break;
            }
            const qsizetype before = m_reader.position();
            if (!readSeparator() && !readKeyword())
                readCommand();
            if (m_reader.position() == before)
                m_reader.moveTo(before + 1);
        }
        return m_reader.position();
    }

private:
    struct Frame {
        QStringView opener;
        int outer = -1;     ///< The scope to return to.
        int otherwise = -1; ///< Where the next branch of an `if` or `case` goes.
        qsizetype start = 0;
        bool inTest = false; ///< Before `then` or `do`, or before a pattern of `case`.
        QString subject;
    };

    struct PendingHeredoc {
        qsizetype command;
        qsizetype redirection;
    };

    WordReader readerOf(QStringView text, qsizetype start)
    {
        return {text, start, [this, text](qsizetype position) {
                    if (m_depth >= maxSubstitutionDepth)
                        return position;
                    const int scope = addScope(
                        {.kind = Scope::Kind::Substitution, .parent = m_scope, .range = {position - 2, position}});
                    return Parser(m_script, text, position, scope, m_depth + 1, m_indented).run();
                }};
    }

    int addScope(Scope scope)
    {
        m_script.scopes.append(std::move(scope));
        return static_cast<int>(m_script.scopes.size() - 1);
    }

    int addBranch(int parent, bool negated)
    {
        return addScope({.kind = Scope::Kind::Branch,
                         .parent = parent,
                         .test = m_test.size() > maxTestWords ? QStringList() : m_test,
                         .negated = negated,
                         .range = m_testRange});
    }

    bool isIn(QStringView opener) const { return !m_frames.isEmpty() && m_frames.last().opener == opener; }

    void enter(int scope)
    {
        m_scope = m_listScope = scope;
        m_continues = false;
    }

    void open(QStringView opener, qsizetype start, bool inTest)
    {
        m_frames.append(
            {.opener = opener, .outer = m_listScope, .otherwise = m_scope, .start = start, .inTest = inTest});
        enter(m_scope);
    }

    void openGroup(QStringView opener, qsizetype start)
    {
        open(opener, start, false);
        const Scope::Kind kind = m_function.isEmpty() ? Scope::Kind::Group : Scope::Kind::Function;
        enter(addScope(
            {.kind = kind, .parent = m_scope, .name = std::exchange(m_function, {}), .range = {start, start + 1}}));
    }

    void close(QStringView opener)
    {
        if (isIn(opener))
            enter(m_frames.takeLast().outer);
        m_test.clear();
    }

    bool readSeparator()
    {
        const qsizetype start = m_reader.position();
        if (m_reader.take(u"\n")) {
            readHeredocs();
            if (!m_continues)
                enter(m_listScope);
        } else if (m_reader.take(u";;&") || m_reader.take(u";;") || m_reader.take(u";&")) {
            if (isIn(u"case"))
                m_frames.last().inTest = true;
            enter(m_listScope);
        } else if (m_reader.take(u"&&") || m_reader.take(u"||")) {
            const bool negated = m_text[start] == '|';
            m_scope = addBranch(m_listScope, negated);
            m_test.append(negated ? "||" : "&&");
            m_continues = true;
        } else if (m_reader.take(u"|&") || m_reader.take(u"|")) {
            m_test.append("|");
            m_continues = true;
        } else if (m_reader.take(u";") || (m_reader.peek(1) != '>' && m_reader.take(u"&"))) {
            enter(m_listScope);
        } else if (m_reader.take(u")")) {
            close(u"(");
        }
        return m_reader.position() > start;
    }

    bool takeKeyword(QStringView keyword)
    {
        const QChar after = m_reader.peek(keyword.size());
        return (after.isNull() || after.isSpace() || QStringView(u";&|()<>").contains(after)) && m_reader.take(keyword);
    }

    bool readKeyword()
    {
        const qsizetype start = m_reader.position();
        if (takeKeyword(u"esac"))
            close(u"case");
        else if (isIn(u"case") && m_frames.last().inTest)
            readPatterns();
        else if (takeKeyword(u"case"))
            readCaseHead(start);
        else if (takeKeyword(u"function"))
            readFunctionHead();
        else if (takeKeyword(u"{"))
            openGroup(u"{", start);
        else if (takeKeyword(u"}"))
            close(u"{");
        else if (m_reader.peek(1) != '(' && m_reader.take(u"("))
            openGroup(u"(", start);
        else if (!readIfKeyword())
            readLoopKeyword();
        return m_reader.position() > start;
    }

    bool readIfKeyword()
    {
        const qsizetype start = m_reader.position();
        if (takeKeyword(u"if")) {
            open(u"if", start, true);
        } else if (!isIn(u"if")) {
            return false;
        } else if (takeKeyword(u"fi")) {
            close(u"if");
        } else if (Frame& frame = m_frames.last(); takeKeyword(u"then")) {
            enter(addBranch(frame.otherwise, false));
            frame.otherwise = addBranch(frame.otherwise, true);
            frame.inTest = false;
        } else if (takeKeyword(u"elif") || takeKeyword(u"else")) {
            frame.inTest = m_text.sliced(start).startsWith(u"elif");
            enter(frame.otherwise);
        }
        return m_reader.position() > start;
    }

    void readLoopKeyword()
    {
        const qsizetype start = m_reader.position();
        if (takeKeyword(u"while") || takeKeyword(u"until")) {
            open(u"loop", start, true);
        } else if (takeKeyword(u"for") || takeKeyword(u"select")) {
            open(u"loop", start, true);
            readLoopHead(start);
        } else if (isIn(u"loop") && takeKeyword(u"do")) {
            m_frames.last().inTest = false;
            enter(addScope({.kind = Scope::Kind::Loop, .parent = m_listScope, .range = {start, start + 2}}));
        } else if (takeKeyword(u"done")) {
            close(u"loop");
        }
    }

    Word nextWord()
    {
        m_reader.skipBlanks();
        return m_reader.readWord();
    }

    /// The head of `for` counts as giving its variable all the values at once.
    void readLoopHead(qsizetype start)
    {
        Assignment variable{.name = nextWord().text, .isArray = true};
        if (m_reader.peek() == '(') {
            m_reader.skipBrackets('(', ')');
            return;
        }
        m_reader.skipBlanks();
        if (!takeKeyword(u"in"))
            return;
        for (Word word = nextWord(); word.range.length() > 0; word = nextWord())
            variable.values.append(word);
        variable.range = {start, m_reader.position()};
        m_script.commands.append(
            {.assignments = {variable}, .range = variable.range, .statementStart = start, .scope = m_scope});
    }

    void readFunctionHead()
    {
        m_function = nextWord().text;
        takeEmptyParentheses();
    }

    bool takeEmptyParentheses()
    {
        m_reader.skipBlanks();
        return m_reader.take(u"()") || m_reader.take(u"( )");
    }

    void readCaseHead(qsizetype start)
    {
        open(u"case", start, true);
        m_frames.last().subject = nextWord().text;
        nextWord(); // "in"
    }

    void readPatterns()
    {
        m_testRange.start = m_reader.position();
        m_reader.take(u"(");
        m_test.clear();
        do {
            m_test << "||" << "[[" << m_frames.last().subject << "==" << nextWord().text << "]]";
            m_reader.skipBlanks();
        } while (m_reader.take(u"|"));
        m_test.removeFirst();
        m_testRange.end = m_reader.position();
        m_reader.take(u")");
        Frame& frame = m_frames.last();
        enter(addBranch(frame.otherwise, false));
        frame.otherwise = addBranch(frame.otherwise, true);
        frame.inTest = false;
    }

    void readCommand()
    {
        Command command{.range = {m_reader.position(), m_reader.position()}, .scope = m_scope};
        if (!m_continues) {
            m_test.clear();
            m_testRange.start = command.range.start;
        }
        const bool inTest = !m_frames.isEmpty() && m_frames.last().inTest;
        command.statementStart = inTest ? m_frames.last().start : m_testRange.start;
        m_continues = false;
        if (takeKeyword(u"!"))
            m_test.append("!");
        if (m_reader.rest().startsWith(u"((")) {
            m_reader.skipBrackets('(', ')');
            m_test.append("((");
            return;
        }
        for (m_reader.skipBlanks(); readPart(command); m_reader.skipBlanks())
            command.range.end = m_reader.position();
        if (command.words.size() == 1 && takeEmptyParentheses())
            m_function = command.words.first().text;
        else if (command.range.length() > 0)
            addCommand(std::move(command));
    }

    void addCommand(Command command)
    {
        for (qsizetype index = 0; index < command.redirections.size(); ++index) {
            const QString& operation = command.redirections[index].operation;
            if (operation == "<<" || operation == "<<-")
                m_heredocs.append({m_script.commands.size(), index});
        }
        for (const Word& word : command.words.first(std::min(command.words.size(), maxTestWords + 1)))
            m_test.append(word.text);
        m_testRange.end = command.range.end;
        m_script.commands.append(std::move(command));
    }

    bool readPart(Command& command)
    {
        static const QStringList declarations = {"export", "local", "declare", "readonly", "typeset"};
        const qsizetype start = m_reader.position();
        const bool bare = command.words.isEmpty();
        if (!bare && command.words.first().text == "[[" && command.words.last().text != "]]" &&
            readTestOperator(command))
            return true;
        if ((bare || declarations.contains(command.words.first().text)) && readAssignment(command))
            return true;
        if (readRedirection(command))
            return true;
        if (Word word = m_reader.readWord(); word.range.length() > 0)
            command.words.append(std::move(word));
        return m_reader.position() > start;
    }

    /// Inside `[[ ]]` operators are words, and a line may end after one.
    bool readTestOperator(Command& command)
    {
        const qsizetype start = m_reader.position();
        for (const QStringView symbol : {u"&&", u"||"}) {
            if (m_reader.peek() == '\n' && command.words.last().text == symbol)
                return m_reader.take(u"\n");
        }
        if (!m_reader.take(u"&&") && !m_reader.take(u"||") && QStringView(u"()<>|").contains(m_reader.peek()))
            m_reader.moveTo(start + 1);
        const TextRange range{start, m_reader.position()};
        if (range.length() > 0)
            command.words.append(Word{{m_text.sliced(start, range.length()).toString(), range}, {}});
        return range.length() > 0;
    }

    bool readAssignment(Command& command)
    {
        const qsizetype start = m_reader.position();
        const qsizetype length = nameLength(m_reader.rest());
        const bool appends = m_reader.peek(length) == '+';
        if (length == 0 || m_reader.peek(length + (appends ? 1 : 0)) != '=')
            return false;
        Assignment assignment{.name = m_text.sliced(start, length).toString(), .appends = appends};
        m_reader.moveTo(start + length + (appends ? 2 : 1));
        assignment.isArray = m_reader.take(u"(");
        if (!assignment.isArray)
            assignment.values.append(m_reader.readWord());
        while (assignment.isArray && !m_reader.atEnd() && !m_reader.take(u")")) {
            if (Word word = nextWord(); word.range.length() > 0)
                assignment.values.append(std::move(word));
            else if (m_reader.peek() != ')')
                m_reader.moveTo(m_reader.position() + 1);
        }
        assignment.range = {start, m_reader.position()};
        command.assignments.append(std::move(assignment));
        return true;
    }

    bool readRedirection(Command& command)
    {
        static const QStringList operations = {"<<<", "<<-", "<<", "&>>", "&>", ">>", ">&", "<&", ">|", "<>", ">", "<"};
        const qsizetype digits = m_reader.peek().isDigit() ? 1 : 0;
        const QStringView rest = m_reader.rest().sliced(digits);
        if (rest.startsWith(u"<(") || rest.startsWith(u">("))
            return false;
        for (const QString& operation : operations) {
            if (rest.startsWith(operation)) {
                m_reader.moveTo(m_reader.position() + digits + operation.size());
                command.redirections.append({.operation = operation, .target = nextWord()});
                return true;
            }
        }
        return false;
    }

    void readHeredocs()
    {
        for (const auto [command, index] : std::exchange(m_heredocs, {})) {
            const Redirection redirection = m_script.commands[command].redirections[index];
            const qsizetype start = m_reader.position();
            const qsizetype end = skipHeredoc(redirection.target.text, m_indented || redirection.operation == "<<-");
            const bool expands = redirection.target.range.length() == redirection.target.text.size();
            Word body = readerOf(m_text.first(end), start).readHeredoc(expands);
            m_script.commands[command].redirections[index].body = std::move(body);
        }
    }

    /// Moves past the closing line, and returns where that line starts.
    qsizetype skipHeredoc(const QString& delimiter, bool indented)
    {
        while (!m_reader.atEnd()) {
            const qsizetype start = m_reader.position();
            const QStringView line = m_reader.rest().left(m_reader.rest().indexOf('\n'));
            m_reader.moveTo(start + line.size() + 1);
            if ((indented ? line.trimmed() : line) == delimiter)
                return start;
        }
        return m_reader.position();
    }

    Script& m_script;
    QStringView m_text;
    WordReader m_reader;
    int m_depth;
    bool m_indented; ///< The script stands in a YAML block, whose indentation the shell never sees.
    int m_scope;
    int m_listScope;          ///< The scope without the branches that `&&` and `||` have opened.
    bool m_continues = false; ///< After `&&`, `||` or `|`.
    QStringList m_test;       ///< The words of the latest statement.
    TextRange m_testRange;
    QString m_function; ///< Named, with its body still to come.
    QList<Frame> m_frames;
    QList<PendingHeredoc> m_heredocs;
};

} // namespace

Script Script::parse(const QString& path, const QString& text, std::optional<TextRange> part)
{
    // The checks read each script once for every variant and output.
    static Memo<Script> remembered;
    const TextRange range = part.value_or(TextRange{0, text.size()});
    const QString place = part ? QString("%1-%2").arg(range.start).arg(range.end) : QString();
    return *remembered.get(path + '\n' + place + '\n' + text, [&] {
        Script script{.path = path, .text = text};
        Parser(script, QStringView(text).left(range.end), range.start, -1, 0, part.has_value()).run();
        return script;
    });
}

} // namespace feedbench::shell
