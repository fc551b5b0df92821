#include "models/jinja/lexer.h"

#include <QRegularExpression>

namespace feedbench::jinja {
namespace {

using TokenKind = Token::Kind;

class Lexer {
public:
    explicit Lexer(QStringView source, Engine engine = Engine::Jinja)
        : m_source(source), m_needsDollar(engine == Engine::MiniJinja)
    {
    }

    std::vector<Token> readTemplate()
    {
        while (m_at < m_source.size()) {
            const qsizetype open = findOpening();
            addText(m_needsDollar && charAt(open + 1) == u'{' ? open - 1 : open, charAt(open + 2) == u'-');
            advanceTo(open);
            if (open < m_source.size())
                readTag();
        }
        return finish();
    }

    std::vector<Token> readExpression()
    {
        while (skipSpace(), m_at < m_source.size())
            readToken();
        return finish();
    }

private:
    QChar charAt(qsizetype at) const { return at < m_source.size() ? m_source[at] : QChar(); }
    QStringView rest() const { return m_source.sliced(m_at); }
    Position position() const { return {m_line, static_cast<int>(m_at - m_lineStart) + 1}; }

    void advanceTo(qsizetype end)
    {
        for (; m_at < end; ++m_at) {
            if (m_source[m_at] == u'\n') {
                ++m_line;
                m_lineStart = m_at + 1;
            }
        }
    }

    void add(TokenKind kind, qsizetype end)
    {
        m_tokens.push_back({kind, m_source.sliced(m_at, end - m_at), position()});
        advanceTo(end);
    }

    std::vector<Token> finish()
    {
        add(TokenKind::End, m_at);
        return std::move(m_tokens);
    }

    void skipSpace()
    {
        while (charAt(m_at).isSpace())
            advanceTo(m_at + 1);
    }

    qsizetype findOpening() const
    {
        for (qsizetype at = m_source.indexOf(u'{', m_at); at >= 0; at = m_source.indexOf(u'{', at + 1)) {
            const bool lacksDollar = m_needsDollar && (at == m_at || m_source[at - 1] != u'$');
            if (QStringView(lacksDollar ? u"%#" : u"{%#").contains(charAt(at + 1)))
                return at;
        }
        return m_source.size();
    }

    void addText(qsizetype end, bool trimEnd)
    {
        qsizetype last = end;
        while (trimEnd && last > m_at && m_source[last - 1].isSpace())
            --last;
        if (last > m_at)
            add(TokenKind::Text, last);
        advanceTo(end);
    }

    void readTag()
    {
        const Position start = position();
        const QChar kind = m_source[m_at + 1];
        if (kind == u'#') {
            const qsizetype close = m_source.indexOf(u"#}", m_at + 2);
            if (close < 0)
                throw Error("`{#` starts a Jinja comment that is never closed by `#}`", start);
            skipPast(close + 2);
            return;
        }
        const bool hasSign = charAt(m_at + 2) == u'-' || charAt(m_at + 2) == u'+';
        const size_t first = m_tokens.size();
        add(kind == u'{' ? TokenKind::PrintStart : TokenKind::TagStart, m_at + (hasSign ? 3 : 2));
        readUntil(kind == u'{' ? u"}}" : u"%}", start);
        if (kind == u'%' && m_tokens.size() == first + 3 && m_tokens[first + 1].text == u"raw") {
            m_tokens.resize(first);
            readRaw(start);
        }
    }

    /// Moves to the end of a closing delimiter, and past the white space that it trims.
    void skipPast(qsizetype end)
    {
        advanceTo(end);
        if (m_source[end - 3] == u'-')
            skipSpace();
    }

    void readUntil(QStringView close, Position start)
    {
        m_openBraces = 0;
        while (skipSpace(), m_at < m_source.size()) {
            const int sign = charAt(m_at) == u'-' || (charAt(m_at) == u'+' && close == u"%}") ? 1 : 0;
            if (m_openBraces <= 0 && rest().sliced(sign).startsWith(close)) {
                m_tokens.push_back({TokenKind::Close, close, position()});
                skipPast(m_at + sign + 2);
                return;
            }
            // What follows an unclosed tag is no Jinja, and an error there would point at the wrong line.
            const bool runsOn = m_line > start.line;
            if (runsOn && (rest().startsWith(u"{{") || rest().startsWith(u"{%")))
                break;
            try {
                readToken();
            } catch (const Error&) {
                if (!runsOn)
                    throw;
                break;
            }
        }
        throw Error(QString("this tag is never closed by `%1`").arg(close), start);
    }

    void readRaw(Position start)
    {
        static const QRegularExpression endRaw(R"(\{%([-+]?)\s*endraw\s*[-+]?%\})");
        for (qsizetype at = m_source.indexOf(u"{%", m_at); at >= 0; at = m_source.indexOf(u"{%", at + 2)) {
            const QRegularExpressionMatch match =
                endRaw.match(m_source.mid(at, 80).toString(), 0, QRegularExpression::NormalMatch,
                             QRegularExpression::AnchorAtOffsetMatchOption);
            if (match.hasMatch()) {
                addText(at, match.capturedView(1) == u"-");
                skipPast(at + match.capturedLength());
                return;
            }
        }
        throw Error("`{% raw %}` is never closed by `{% endraw %}`", start);
    }

    void readToken()
    {
        const QChar c = m_source[m_at];
        if (c.isDigit())
            add(TokenKind::Number, numberEnd());
        else if (c.isLetter() || c == u'_')
            add(TokenKind::Name, endOfRun(m_at, [](QChar next) { return next.isLetterOrNumber(); }));
        else if (c == u'"' || c == u'\'')
            add(TokenKind::String, stringEnd());
        else
            readSymbol();
    }

    qsizetype endOfRun(qsizetype at, bool (*belongs)(QChar)) const
    {
        while (belongs(charAt(at)) || charAt(at) == u'_')
            ++at;
        return at;
    }

    qsizetype numberEnd() const
    {
        const auto isDigit = [](QChar c) { return c.isDigit(); };
        qsizetype end = endOfRun(m_at, isDigit);
        if (m_at > 0 && m_source[m_at - 1] == u'.') // As in `pairs.0.1`.
            return end;
        if (charAt(end) == u'.' && charAt(end + 1).isDigit())
            end = endOfRun(end + 1, isDigit);
        const int sign = charAt(end + 1) == u'-' || charAt(end + 1) == u'+' ? 1 : 0;
        if (charAt(end).toLower() == u'e' && charAt(end + 1 + sign).isDigit())
            end = endOfRun(end + 1 + sign, isDigit);
        return end;
    }

    qsizetype stringEnd() const
    {
        for (qsizetype at = m_at + 1; at < m_source.size(); ++at) {
            if (m_source[at] == u'\\')
                ++at;
            else if (m_source[at] == m_source[m_at])
                return at + 1;
        }
        throw Error("this string is never closed", position());
    }

    void readSymbol()
    {
        for (const QStringView pair : {u"==", u"!=", u"<=", u">=", u"//", u"**"}) {
            if (rest().startsWith(pair)) {
                add(TokenKind::Symbol, m_at + 2);
                return;
            }
        }
        const QChar c = m_source[m_at];
        if (!QStringView(u"+-*/%~[](){}<>=.:|,").contains(c))
            throw Error(QString("unexpected character `%1`").arg(c), position());
        m_openBraces += static_cast<int>(c == u'{') - static_cast<int>(c == u'}');
        add(TokenKind::Symbol, m_at + 1);
    }

    QStringView m_source;
    bool m_needsDollar;
    qsizetype m_at = 0;
    qsizetype m_lineStart = 0;
    int m_line = 1;
    int m_openBraces = 0;
    std::vector<Token> m_tokens;
};

} // namespace

std::vector<Token> tokenizeTemplate(QStringView source, Engine engine)
{
    return Lexer(source.endsWith(u'\n') ? source.chopped(1) : source, engine).readTemplate();
}

std::vector<Token> tokenizeExpression(QStringView source)
{
    return Lexer(source).readExpression();
}

QString unquote(QStringView literal)
{
    const QStringView body = literal.sliced(1, literal.size() - 2);
    QString text;
    for (qsizetype i = 0; i < body.size(); ++i) {
        if (body[i] != u'\\') {
            text += body[i];
            continue;
        }
        const QChar code = body[++i];
        const int digits = code == u'x' ? 2 : code == u'u' ? 4 : 0;
        bool isHex = false;
        const char16_t unit = body.mid(i + 1, digits).toUShort(&isHex, 16);
        if (const qsizetype simple = QStringView(u"nrtabfv\\'\"").indexOf(code); simple >= 0) {
            text += "\n\r\t\a\b\f\v\\'\""[simple];
        } else if (isHex) {
            text += QChar(unit);
            i += digits;
        } else if (code != u'\n') {
            text += QString('\\') + code;
        }
    }
    return text;
}

const Token& TokenStream::take()
{
    const Token& token = peek();
    ++m_next;
    return token;
}

bool TokenStream::isAt(QStringView spelling, size_t ahead) const
{
    const Token& token = peek(ahead);
    return (token.kind == TokenKind::Name || token.kind == TokenKind::Symbol) && token.text == spelling;
}

bool TokenStream::accept(QStringView spelling)
{
    if (!isAt(spelling))
        return false;
    take();
    return true;
}

void TokenStream::expect(QStringView spelling)
{
    if (!accept(spelling))
        fail(QString("`%1`").arg(spelling));
}

QString TokenStream::expectName()
{
    if (peek().kind != TokenKind::Name)
        fail("a name");
    return take().text.toString();
}

void TokenStream::fail(const QString& wanted) const
{
    const QString found = peek().kind == TokenKind::End ? "the end" : QString("`%1`").arg(peek().text.left(40));
    throw Error(QString("expected %1, but found %2").arg(wanted, found), peek().position);
}

} // namespace feedbench::jinja
