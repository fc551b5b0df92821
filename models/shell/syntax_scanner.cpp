#include "models/shell/syntax_scanner.h"

#include "models/shell/word_reader.h"

#include <array>
#include <utility>

namespace feedbench::shell {
namespace {

constexpr int deepestNesting = 200;
constexpr int mostSecondReadings = 1000;
constexpr qsizetype longestShownWord = 40;

bool endsWord(QChar character)
{
    return QStringView(u" \t\n;&|<>()").contains(character);
}

[[noreturn]] void stop(SyntaxFault fault)
{
    SyntaxScanner::Stop stopped;
    stopped.fault = std::move(fault);
    throw stopped; // NOLINT(misc-throw-by-value-catch-by-reference)
}

} // namespace

SyntaxScanner::Level::Level(SyntaxScanner& scanner) : m_scanner(scanner)
{
    if (m_scanner.m_depth >= deepestNesting || m_scanner.m_secondReadings > mostSecondReadings)
        stop({.kind = SyntaxFault::Kind::TooDeep});
    ++m_scanner.m_depth;
}

SyntaxScanner::SyntaxScanner(QStringView text, bool hasExtglob, std::function<void()> readCommands)
    : m_text(text), m_hasExtglob(hasExtglob), m_readCommands(std::move(readCommands))
{
}

QChar SyntaxScanner::peek(qsizetype ahead) const
{
    return m_position + ahead < m_text.size() ? m_text[m_position + ahead] : QChar();
}

bool SyntaxScanner::take(QStringView text)
{
    if (!sees(text))
        return false;
    m_position += text.size();
    return true;
}

QStringView SyntaxScanner::shortWord() const
{
    const QStringView start = rest().left(longestShownWord);
    const QStringView word = start.first(std::ranges::find_if(start, endsWord) - start.begin());
    return word.endsWith(u'\\') && peek(word.size()) == '\n' && endsWord(peek(word.size() + 1)) ? word.chopped(1)
                                                                                                : word;
}

void SyntaxScanner::skipBlanks()
{
    while (take(u" ") || take(u"\t") || take(u"\\\n")) {
    }
    if (peek() == '#')
        m_position += rest().left(rest().indexOf(u'\n')).size();
}

void SyntaxScanner::skipLines()
{
    for (skipBlanks(); take(u"\n") || (atEnd() && !m_heredocs.isEmpty()); skipBlanks()) {
        for (const Heredoc& heredoc : std::exchange(m_heredocs, {}))
            readHeredoc(heredoc);
    }
}

void SyntaxScanner::readHeredoc(const Heredoc& heredoc)
{
    while (!atEnd()) {
        while (heredoc.stripsTabs && take(u"\t")) {
        }
        if (m_substitutions > 0 && sees(heredoc.delimiter) && peek(heredoc.delimiter.size()) == ')') {
            take(heredoc.delimiter);
            return;
        }
        const QStringView line = rest().left(rest().indexOf(u'\n'));
        m_position += line.size();
        take(u"\n");
        if (line == heredoc.delimiter)
            return;
    }
    if (!m_openHeredoc) {
        m_openHeredoc = {SyntaxFault::Kind::OpenHeredoc, heredoc.range,
                         QString("No line of just `%1` ends this here-document").arg(heredoc.delimiter)};
    }
}

void SyntaxScanner::readUntil(qsizetype openerLength, QChar closer, bool hasEscapes)
{
    const Level level(*this);
    const TextRange opener{m_position, m_position + openerLength};
    bool spansLines = false;
    for (m_position = opener.end; peek() != closer;) {
        if (atEnd())
            fail(opener, closer == '`' ? "This backquote is never closed" : "This quote is never closed");
        spansLines = spansLines || peek() == '\n';
        if (closer != '"' || !readExpansion())
            m_position = std::min(m_position + (hasEscapes && peek() == '\\' ? 2 : 1), m_text.size());
    }
    const bool followsBlank = QStringView(u" =").contains(m_text[m_position++ - 1]);
    if (spansLines && followsBlank && !atEnd() && !endsWord(peek()) && peek() != '"' && peek() != '\'' &&
        !m_runawayQuote)
        m_runawayQuote = opener;
}

/// `nested` opens a further pair, unless it is null.
void SyntaxScanner::readBrackets(qsizetype openerLength, QChar nested, QChar closer)
{
    const Level level(*this);
    const TextRange opener{m_position, m_position + openerLength};
    m_position = opener.end;
    for (qsizetype open = 1; open > 0;) {
        if (atEnd())
            failFor(opener, QString("`%1`").arg(closer));
        // Between round brackets, bash does not look for the end of a `${`.
        if ((closer == ')' && sees(u"${")) || !readQuoteOrExpansion()) {
            const QChar next = m_text[m_position++];
            open += (next == nested ? 1 : 0) - (next == closer ? 1 : 0);
        }
    }
}

void SyntaxScanner::readSubstitution()
{
    const TextRange opener{m_position, m_position + 2};
    m_position = opener.end;
    const QList<Heredoc> outer = std::exchange(m_heredocs, {});
    ++m_substitutions;
    m_readCommands();
    --m_substitutions;
    if (!take(u")"))
        failFor(opener, "`)`");
    m_heredocs = outer + m_heredocs;
}

bool SyntaxScanner::readExpansion()
{
    if (peek() == '`')
        readUntil(1, '`', true);
    else if (peek() != '$')
        return false;
    else if (sees(u"$(("))
        readBrackets(2, '(', ')');
    else if (sees(u"$("))
        readSubstitution();
    else if (sees(u"${"))
        readBrackets(2, {}, '}');
    else if (sees(u"$["))
        readBrackets(2, '[', ']');
    else
        return take(u"$$");
    return true;
}

bool SyntaxScanner::readQuoteOrExpansion()
{
    if (peek() == '\\')
        m_position = std::min(m_position + 2, m_text.size());
    else if (peek() == '"' || peek() == '\'')
        readUntil(1, peek(), peek() == '"');
    else if (sees(u"$'"))
        readUntil(2, '\'', true);
    else
        return readExpansion();
    return true;
}

QStringView SyntaxScanner::readWord(WordKind kind)
{
    const qsizetype start = m_position;
    const bool takesPatterns = m_hasExtglob || kind == WordKind::Pattern;
    while (!atEnd()) {
        if (readQuoteOrExpansion())
            continue;
        if (peek(1) == '(' && (peek() == '<' || peek() == '>'))
            readSubstitution();
        else if (peek(1) == '(' && takesPatterns && QStringView(u"?*+@!").contains(peek()))
            readBrackets(2, '(', ')');
        else if (kind == WordKind::Regex && peek() == '(')
            readBrackets(1, '(', ')');
        else if (!endsWord(peek()) || (kind == WordKind::Regex && peek() == '|'))
            ++m_position;
        else
            break;
    }
    return m_text.sliced(start, m_position - start);
}

bool SyntaxScanner::readRedirection()
{
    static constexpr std::array<QStringView, 12> operations{u"<<<", u"<<-", u"<<", u"&>>", u"&>", u">>",
                                                            u">&",  u"<&",  u">|", u"<>",  u">",  u"<"};
    qsizetype lead = 0;
    while (peek(lead).isDigit())
        ++lead;
    if (const qsizetype name = peek() == '{' ? nameLength(rest().sliced(1)) : 0; name > 0 && peek(name + 1) == '}')
        lead = name + 2;
    const QStringView after = rest().sliced(lead);
    const auto* operation = std::ranges::find_if(operations, [&](QStringView each) { return after.startsWith(each); });
    if (operation == operations.end() || after.startsWith(u"<(") || after.startsWith(u">("))
        return false;
    const TextRange range{m_position, m_position + lead + operation->size()};
    m_position = range.end;
    skipBlanks();
    const QStringView target = readWord();
    if (target.isEmpty())
        failFor(range, "a word");
    if (*operation == u"<<" || *operation == u"<<-") {
        m_heredocs.append(Heredoc{target.toString().remove("\\\n").remove('"').remove('\'').remove('\\'),
                                  *operation == u"<<-",
                                  {range.start, m_position}});
    }
    return true;
}

bool SyntaxScanner::readAssignment()
{
    const qsizetype name = nameLength(rest());
    if (name == 0 || !(peek(name) == '[' || peek(name) == '=' || rest().sliced(name).startsWith(u"+=")))
        return false;
    m_position += name;
    if (peek() == '[')
        readBrackets(1, '[', ']');
    if (take(u"=") || take(u"+=")) {
        while (take(u"\\\n")) {
        }
        if (peek() == '(')
            readArray();
    }
    readWord();
    return true;
}

void SyntaxScanner::readArray()
{
    const TextRange opener{m_position, m_position + 1};
    take(u"(");
    for (skipLines(); !take(u")"); skipLines()) {
        const qsizetype start = m_position;
        if (peek() == '[')
            readBrackets(1, '[', ']');
        readWord();
        if (m_position == start)
            failFor(opener, "`)`");
    }
}

bool SyntaxScanner::readArithmetic()
{
    if (!sees(u"(("))
        return false;
    const qsizetype start = m_position;
    readBrackets(2, '(', ')');
    if (take(u")"))
        return true;
    ++m_secondReadings;
    m_position = start;
    return false;
}

TextRange SyntaxScanner::nextToken() const
{
    const qsizetype operatorLength = peek(1) == peek() && peek() != '\n' ? 2 : 1;
    return {m_position, m_position + (shortWord().isEmpty() ? operatorLength : shortWord().size())};
}

QString SyntaxScanner::quoted(TextRange range) const
{
    return '`' + m_text.sliced(range.start, range.length()).toString().remove('`') + '`';
}

void SyntaxScanner::fail(TextRange range, const QString& cause) const
{
    if (m_runawayQuote)
        stop({.range = *m_runawayQuote, .cause = "This quote is not closed before the next one opens"});
    if (m_openHeredoc)
        stop({.range = m_openHeredoc->range, .cause = m_openHeredoc->cause});
    stop({.range = range, .cause = cause});
}

void SyntaxScanner::failFor(TextRange opener, const QString& needed) const
{
    if (atEnd() || peek() == '\n')
        fail(opener, QString("%1 is not followed by %2").arg(quoted(opener), needed));
    fail(nextToken(), QString("%1 stands where %2 needs %3").arg(quoted(nextToken()), quoted(opener), needed));
}

void SyntaxScanner::failAsStray() const
{
    fail(nextToken(), quoted(nextToken()) + " cannot stand here");
}

} // namespace feedbench::shell
