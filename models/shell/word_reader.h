#pragma once

#include "models/shell/script.h"

#include <functional>

namespace feedbench::shell {

/// A position in a script's text, which reads the words that start there.
class WordReader {
public:
    /// Given the position after a `$(`, reads the commands there and returns the position after their `)`.
    using SubstitutionReader = std::function<qsizetype(qsizetype)>;

    WordReader(QStringView text, qsizetype position, SubstitutionReader readSubstitution);

    qsizetype position() const { return m_position; }
    void moveTo(qsizetype position) { m_position = std::min(position, m_text.size()); }
    bool atEnd() const { return m_position >= m_text.size(); }
    QChar peek(qsizetype ahead = 0) const;
    QStringView rest() const { return m_text.sliced(m_position); }
    bool take(QStringView expected);

    /// Skips spaces, escaped line ends and a comment, but no line end.
    void skipBlanks();
    /// Empty, without moving, where an operator or white space stands.
    Word readWord();
    /// Reads all the text that is left as the body of a here-document.
    Word readHeredoc(bool expands);
    /// Skips a bracket and all up to its partner.
    void skipBrackets(QChar open, QChar close);

private:
    void add(const QString& text, qsizetype start);
    void readCharacter();
    void readEscape();
    void readExpansion();
    void readQuoted(QChar quote);
    void skipPast(QStringView end);

    QStringView m_text;
    qsizetype m_position;
    SubstitutionReader m_readSubstitution;
    Word m_word;
    Quoting m_quoting = Quoting::Bare;
    bool m_inField = false;
};

/// The length of the variable name that `text` starts with, or 0.
qsizetype nameLength(QStringView text);

} // namespace feedbench::shell
