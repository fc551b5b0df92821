#include "models/shell/word_reader.h"

namespace feedbench::shell {

qsizetype nameLength(QStringView text)
{
    qsizetype length = 0;
    while (length < text.size() &&
           (text[length] == '_' || text[length].isLetter() || (length > 0 && text[length].isDigit())))
        ++length;
    return length;
}

WordReader::WordReader(QStringView text, qsizetype position, SubstitutionReader readSubstitution)
    : m_text(text), m_position(position), m_readSubstitution(std::move(readSubstitution))
{
}

QChar WordReader::peek(qsizetype ahead) const
{
    return m_position + ahead < m_text.size() ? m_text[m_position + ahead] : QChar();
}

bool WordReader::take(QStringView expected)
{
    if (!rest().startsWith(expected))
        return false;
    m_position += expected.size();
    return true;
}

void WordReader::skipBlanks()
{
    while (take(u" ") || take(u"\t") || take(u"\r") || take(u"\\\n")) {
    }
    if (peek() == '#') {
        const qsizetype end = m_text.indexOf('\n', m_position);
        moveTo(end < 0 ? m_text.size() : end);
    }
}

void WordReader::skipPast(QStringView end)
{
    const qsizetype found = m_text.indexOf(end, m_position);
    moveTo(found < 0 ? m_text.size() : found + end.size());
}

void WordReader::skipBrackets(QChar open, QChar close)
{
    qsizetype depth = 0;
    while (!atEnd()) {
        const QChar next = m_text[m_position++];
        if (next == '\\')
            moveTo(m_position + 1);
        else if (next == open)
            ++depth;
        else if (next == close && --depth <= 0)
            return;
    }
}

void WordReader::add(const QString& text, qsizetype start)
{
    if (!m_inField)
        m_word.fields.append({.range = {start, start}});
    m_inField = true;
    Token& field = m_word.fields.last();
    field.text += text;
    field.range.end = m_position;
    field.quoting = m_quoting;
    m_word.text += text;
}

void WordReader::readCharacter()
{
    const QChar next = m_text[m_position++];
    if (!next.isSpace()) {
        add(next, m_position - 1);
        return;
    }
    m_word.text += next;
    m_inField = false;
}

void WordReader::readEscape()
{
    const bool literal = m_quoting == Quoting::Single || m_quoting == Quoting::LiteralHeredoc;
    const QChar next = peek(1);
    if (next == 'n' && m_quoting != Quoting::Bare) { // To printf and `echo -e` it is a line end.
        m_word.text += "\\n";
        m_position += 2;
        m_inField = false;
    } else if (!literal && next == '\n') {
        m_position += 2;
    } else if (!literal && !next.isNull() && (m_quoting == Quoting::Bare || QStringView(u"$`\"\\").contains(next))) {
        m_position += 2;
        add(next, m_position - 2);
    } else {
        readCharacter();
    }
}

void WordReader::readExpansion()
{
    const qsizetype start = m_position;
    if (take(u"`")) {
        skipPast(u"`");
    } else if (take(u"${{") || take(u"{{")) { // Jinja, in a script that stands in a recipe.
        skipPast(u"}}");
    } else if (rest().startsWith(u"$((")) {
        skipBrackets('(', ')');
    } else if (take(u"$(") || take(u"<(") || take(u">(")) {
        moveTo(m_readSubstitution(m_position));
    } else if (peek(1) == '{') {
        skipBrackets('{', '}');
    } else if (const qsizetype length = nameLength(rest().sliced(1)); length > 0) {
        m_position += 1 + length;
        add("${" + m_text.sliced(start + 1, length).toString() + '}', start);
        return;
    } else {
        moveTo(m_position + (peek(1) == '#' || peek(1) == '$' ? 2 : 1));
    }
    // Nested substitutions would each hold a copy of their text.
    constexpr qsizetype longestKept = 500;
    const qsizetype length = m_position - start;
    add(length > longestKept ? QString("$(...)") : m_text.sliced(start, length).toString(), start);
}

void WordReader::readQuoted(QChar quote)
{
    const bool escapesQuotes = take(u"$"); // $'...'
    ++m_position;
    m_quoting = quote == '"' ? Quoting::Double : Quoting::Single;
    while (!atEnd() && peek() != quote) {
        if (escapesQuotes && (take(u"\\'") || take(u"\\\\")))
            add(m_text[m_position - 1], m_position - 2);
        else if (peek() == '\\')
            readEscape();
        else if (quote == '"' && (peek() == '$' || peek() == '`'))
            readExpansion();
        else
            readCharacter();
    }
    moveTo(m_position + 1);
    m_quoting = Quoting::Bare;
}

Word WordReader::readWord()
{
    m_word = {};
    m_word.range.start = m_position;
    m_inField = false;
    while (!atEnd()) {
        const QChar next = peek();
        const bool processSubstitution = (next == '<' || next == '>') && peek(1) == '(';
        if (next == '"' || next == '\'')
            readQuoted(next);
        else if (next == '$' && peek(1) == '\'')
            readQuoted('\'');
        else if (next == '\\')
            readEscape();
        else if (next == '$' || next == '`' || processSubstitution || rest().startsWith(u"{{"))
            readExpansion();
        else if (QStringView(u" \t\r\n;&|<>()").contains(next))
            break;
        else
            readCharacter();
    }
    m_word.range.end = m_position;
    return std::move(m_word);
}

Word WordReader::readHeredoc(bool expands)
{
    m_word = {};
    m_word.range = {m_position, m_text.size()};
    m_word.quoting = m_quoting = expands ? Quoting::Heredoc : Quoting::LiteralHeredoc;
    while (!atEnd()) {
        if (peek() == '\\')
            readEscape();
        else if (expands && peek() == '$')
            readExpansion();
        else
            readCharacter();
    }
    return std::move(m_word);
}

} // namespace feedbench::shell
