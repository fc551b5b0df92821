#pragma once

#include "models/shell/syntax.h"

#include <functional>

namespace feedbench::shell {

/// Steps over a script's words, blanks and here-documents for findSyntaxFault(). Throws Stop at a fault.
class SyntaxScanner {
public:
    struct Stop : std::exception {
        SyntaxFault fault;
    };

    /// Where a word stands, which decides what it may hold.
    enum class WordKind { Plain, Pattern, Regex };

    /// Counts one level of nesting while it lives.
    class Level {
    public:
        explicit Level(SyntaxScanner& scanner);
        ~Level() { --m_scanner.m_depth; }
        Q_DISABLE_COPY_MOVE(Level)

    private:
        SyntaxScanner& m_scanner;
    };

    /// `readCommands` is called after a `$(`, and stops before the `)`.
    SyntaxScanner(QStringView text, bool hasExtglob, std::function<void()> readCommands);

    qsizetype position() const { return m_position; }
    bool atEnd() const { return m_position >= m_text.size(); }
    QStringView rest() const { return m_text.sliced(m_position); }
    bool sees(QStringView text) const { return rest().startsWith(text); }
    bool take(QStringView text);
    /// The text up to the next blank or operator, if it is as short as a reserved word.
    QStringView shortWord() const;
    bool takeWord(QStringView word) { return shortWord() == word && take(word); }

    /// Skips spaces, escaped line ends and a comment.
    void skipBlanks();
    /// Skips line ends too, with the here-documents that they start.
    void skipLines();
    /// Empty where an operator or a line end stands.
    QStringView readWord(WordKind kind = WordKind::Plain);
    bool readRedirection();
    /// Reads `NAME=word` or `NAME=(words)`, or a word that starts like them.
    bool readAssignment();
    /// Reads `((...))`. Does not move where the brackets turn out to be two subshells.
    bool readArithmetic();

    [[noreturn]] void fail(TextRange range, const QString& cause) const;
    /// Fails on what comes next; at the end of the script, on `opener` for lacking what is `needed`.
    [[noreturn]] void failFor(TextRange opener, const QString& needed) const;
    [[noreturn]] void failAsStray() const;
    /// The first here-document that never ends.
    const std::optional<SyntaxFault>& openHeredoc() const { return m_openHeredoc; }

private:
    struct Heredoc {
        QString delimiter;
        bool stripsTabs = false;
        TextRange range;
    };

    QChar peek(qsizetype ahead = 0) const;
    TextRange nextToken() const;
    QString quoted(TextRange range) const;
    bool readQuoteOrExpansion();
    bool readExpansion();
    void readUntil(qsizetype openerLength, QChar closer, bool hasEscapes);
    void readBrackets(qsizetype openerLength, QChar nested, QChar closer);
    void readSubstitution();
    void readArray();
    void readHeredoc(const Heredoc& heredoc);

    QStringView m_text;
    bool m_hasExtglob;
    std::function<void()> m_readCommands;
    qsizetype m_position = 0;
    int m_depth = 0;
    int m_substitutions = 0;
    int m_secondReadings = 0;
    QList<Heredoc> m_heredocs;
    std::optional<SyntaxFault> m_openHeredoc;
    /// A quote that runs over lines and ends where another seems to begin: the likely cause of any later fault.
    std::optional<TextRange> m_runawayQuote;
};

} // namespace feedbench::shell
