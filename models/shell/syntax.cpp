#include "models/shell/syntax.h"

#include "models/shell/syntax_scanner.h"

#include <QStringList>

namespace feedbench::shell {
namespace {

using WordKind = SyntaxScanner::WordKind;

/// One function for each rule of bash's grammar.
class Grammar {
public:
    Grammar(QStringView text, bool hasExtglob)
        : m_scan(text, hasExtglob, [this] { readList(); }), m_hasExtglob(hasExtglob)
    {
    }
    Q_DISABLE_COPY_MOVE(Grammar)
    ~Grammar() = default;

    std::optional<SyntaxFault> readScript()
    {
        readList();
        if (!m_scan.atEnd())
            m_scan.failAsStray();
        m_scan.skipLines();
        return m_scan.openHeredoc();
    }

private:
    bool atListEnd() const
    {
        static const QStringList closers{"then", "elif", "else", "fi", "do", "done", "esac", "}", "]]", "in"};
        return m_scan.atEnd() || m_scan.sees(u")") || m_scan.sees(u";;") || m_scan.sees(u";&") ||
               closers.contains(m_scan.shortWord());
    }

    /// What the scanner has just taken.
    TextRange taken(qsizetype length) const { return {m_scan.position() - length, m_scan.position()}; }

    /// Whether there was a command.
    bool readList()
    {
        const SyntaxScanner::Level level(m_scan);
        bool hasCommand = false;
        for (m_scan.skipLines(); !atListEnd(); m_scan.skipLines()) {
            readPipelines();
            hasCommand = true;
            if (atListEnd() || !(m_scan.take(u";") || m_scan.take(u"&") || m_scan.sees(u"\n")))
                break;
        }
        return hasCommand;
    }

    void readBody(TextRange opener)
    {
        if (!readList())
            m_scan.failFor(opener, "a command");
    }

    void expect(TextRange opener, QStringView word)
    {
        if (!(word == u")" ? m_scan.take(word) : m_scan.takeWord(word)))
            m_scan.failFor(opener, '`' + word.toString() + '`');
    }

    QStringView expectWord(TextRange opener, WordKind kind = WordKind::Plain)
    {
        m_scan.skipBlanks();
        const QStringView word = m_scan.readWord(kind);
        if (word.isEmpty())
            m_scan.failFor(opener, "a word");
        m_scan.skipBlanks();
        return word;
    }

    void readPipelines()
    {
        for (;;) {
            readCommand();
            m_scan.skipBlanks();
            const qsizetype start = m_scan.position();
            if (!m_scan.take(u"&&") && !m_scan.take(u"||") && !m_scan.take(u"|&") && !m_scan.take(u"|"))
                return;
            const TextRange joint{start, m_scan.position()};
            m_scan.skipLines();
            if (atListEnd())
                m_scan.failFor(joint, "a command");
        }
    }

    void readCommand()
    {
        const qsizetype start = m_scan.position();
        while ((!(m_hasExtglob && m_scan.sees(u"!(")) && m_scan.takeWord(u"!")) || m_scan.takeWord(u"time") ||
               (m_scan.position() > start && m_scan.takeWord(u"-p")))
            m_scan.skipBlanks();
        if (m_scan.takeWord(u"function")) {
            const TextRange keyword = taken(8);
            expectWord(keyword);
            if (m_scan.sees(u"()") || m_scan.sees(u"( )"))
                readEmptyBrackets();
            readFunctionBody(keyword);
        } else if (m_scan.takeWord(u"coproc")) {
            readCoprocess(taken(6));
        } else if (!readCompound()) {
            readSimpleCommand();
        }
        if (m_scan.position() == start)
            m_scan.failAsStray();
    }

    void readCoprocess(TextRange keyword)
    {
        m_scan.skipBlanks();
        if (readCompound())
            return;
        expectWord(keyword); // Its name, or its program.
        if (!readCompound())
            readSimpleCommand();
    }

    void readSimpleCommand()
    {
        static const QStringList declarations{"declare",  "typeset", "local", "export",
                                              "readonly", "alias",   "eval",  "let"};
        const qsizetype start = m_scan.position();
        bool hasProgram = false;
        bool declares = false;
        for (;; m_scan.skipBlanks()) {
            const qsizetype wordStart = m_scan.position();
            if (m_scan.readRedirection() || ((!hasProgram || declares) && m_scan.readAssignment()))
                continue;
            const QStringView word = m_scan.readWord();
            if (word.isEmpty())
                return;
            declares = hasProgram ? declares : declarations.contains(word);
            hasProgram = true;
            m_scan.skipBlanks();
            if (wordStart == start && m_scan.sees(u"(")) {
                readEmptyBrackets();
                readFunctionBody({start, start + word.size()});
                return;
            }
        }
    }

    void readEmptyBrackets()
    {
        m_scan.take(u"(");
        const TextRange opener = taken(1);
        m_scan.skipBlanks();
        if (!m_scan.take(u")"))
            m_scan.fail(opener, "`(` cannot stand here without quotes");
    }

    void readFunctionBody(TextRange name)
    {
        m_scan.skipLines();
        if (!readCompound())
            m_scan.failFor(name, "a body in `{ }`");
    }

    bool readCompound()
    {
        const qsizetype start = m_scan.position();
        const auto opener = [&] { return TextRange{start, m_scan.position()}; };
        if (m_scan.takeWord(u"if"))
            readIf(opener());
        else if (m_scan.takeWord(u"while") || m_scan.takeWord(u"until"))
            readWhile(opener());
        else if (m_scan.takeWord(u"for") || m_scan.takeWord(u"select"))
            readFor(opener());
        else if (m_scan.takeWord(u"case"))
            readCase(opener());
        else if (m_scan.takeWord(u"[["))
            readTest(opener(), u"]]");
        else if (m_scan.takeWord(u"{"))
            readBlock(opener(), u"}");
        else if (!m_scan.readArithmetic() && m_scan.take(u"("))
            readBlock(opener(), u")");
        if (m_scan.position() == start)
            return false;
        for (m_scan.skipBlanks(); m_scan.readRedirection(); m_scan.skipBlanks()) {
        }
        return true;
    }

    void readBlock(TextRange opener, QStringView closer)
    {
        readBody(opener);
        expect(opener, closer);
    }

    void readIf(TextRange opener)
    {
        do {
            readBlock(opener, u"then");
            readBody(taken(4));
        } while (m_scan.takeWord(u"elif"));
        if (m_scan.takeWord(u"else"))
            readBody(taken(4));
        expect(opener, u"fi");
    }

    void readWhile(TextRange opener)
    {
        readBlock(opener, u"do");
        readBlock(opener, u"done");
    }

    void readFor(TextRange opener)
    {
        m_scan.skipBlanks();
        if (!m_scan.readArithmetic()) {
            expectWord(opener);
            m_scan.skipLines();
            if (m_scan.takeWord(u"in")) {
                for (m_scan.skipBlanks(); !m_scan.readWord().isEmpty(); m_scan.skipBlanks()) {
                }
            }
        }
        m_scan.skipBlanks();
        m_scan.take(u";");
        m_scan.skipLines();
        const bool hasBraces = m_scan.takeWord(u"{");
        if (!hasBraces)
            expect(opener, u"do");
        readBlock(opener, hasBraces ? u"}" : u"done");
    }

    void readCase(TextRange opener)
    {
        expectWord(opener);
        m_scan.skipLines();
        expect(opener, u"in");
        for (m_scan.skipLines(); !m_scan.atEnd() && m_scan.shortWord() != u"esac"; m_scan.skipLines()) {
            const TextRange pattern{m_scan.position(), m_scan.position() + m_scan.shortWord().size()};
            m_scan.take(u"(");
            do {
                expectWord(opener);
            } while (m_scan.take(u"|"));
            if (!m_scan.take(u")"))
                m_scan.fail(pattern, "`case` needs a pattern with `)` here, or its `esac`");
            readList();
            if (!m_scan.take(u";;&") && !m_scan.take(u";;") && !m_scan.take(u";&") && m_scan.shortWord() != u"esac")
                m_scan.failFor(opener, "`;;` or `esac`");
        }
        expect(opener, u"esac");
    }

    /// The inside of `[[ ]]`, or of round brackets there.
    void readTest(TextRange opener, QStringView closer)
    {
        const SyntaxScanner::Level level(m_scan);
        do {
            for (m_scan.skipLines(); m_scan.takeWord(u"!"); m_scan.skipLines()) {
            }
            if (m_scan.take(u"("))
                readTest(taken(1), u")");
            else
                readComparison(opener);
            m_scan.skipLines();
        } while (m_scan.take(u"&&") || m_scan.take(u"||"));
        expect(opener, closer);
    }

    void readComparison(TextRange opener)
    {
        static const QStringList binary{"=",   "==",  "!=",  "=~",  "-nt", "-ot", "-ef",
                                        "-eq", "-ne", "-lt", "-le", "-gt", "-ge"};
        const auto readOperand = [&](WordKind kind) {
            m_scan.skipBlanks();
            if (m_scan.shortWord() == u"]]")
                m_scan.failFor(opener, "a word");
            return expectWord(opener, kind);
        };
        const QStringView first = readOperand(WordKind::Plain);
        const QStringView second = m_scan.shortWord();
        const bool isUnary =
            first.size() == 2 && first[0] == '-' && QStringView(u"abcdefghknoprstuvwxzGLNORS").contains(first[1]);
        if (isUnary || m_scan.take(u"<") || m_scan.take(u">"))
            readOperand(WordKind::Plain);
        else if (binary.contains(second) && m_scan.take(second))
            readOperand(second == u"=~" ? WordKind::Regex : WordKind::Pattern);
    }

    SyntaxScanner m_scan;
    bool m_hasExtglob;
};

} // namespace

std::optional<SyntaxFault> findSyntaxFault(QStringView text, bool hasExtglob)
{
    try {
        return Grammar(text, hasExtglob).readScript();
    } catch (const SyntaxScanner::Stop& stopped) {
        return stopped.fault;
    }
}

} // namespace feedbench::shell
