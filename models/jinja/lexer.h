#pragma once

#include "models/jinja/error.h"

#include <vector>

namespace feedbench::jinja {

struct Token {
    enum class Kind { Text, PrintStart, TagStart, Close, Name, Number, String, Symbol, End };

    Kind kind = Kind::End;
    QStringView text; ///< Into the source; a string has its quotes.
    Position position;
};

/// Comments are dropped, `raw` blocks become text and `-` trims white space. Ends with an End token. Throws Error.
std::vector<Token> tokenizeTemplate(QStringView source, Engine engine = Engine::Jinja);
std::vector<Token> tokenizeExpression(QStringView source);

/// The value of a String token.
QString unquote(QStringView literal);

/// Reads tokens in order, for the parsers.
class TokenStream {
public:
    explicit TokenStream(std::vector<Token> tokens) : m_tokens(std::move(tokens)) {}

    const Token& peek(size_t ahead = 0) const { return m_tokens[std::min(m_next + ahead, m_tokens.size() - 1)]; }
    const Token& take();
    /// Whether a name or a symbol with this spelling comes next.
    bool isAt(QStringView spelling, size_t ahead = 0) const;
    bool accept(QStringView spelling);
    void expect(QStringView spelling);
    QString expectName();
    /// Throws Error, saying what stands in place of `wanted`.
    [[noreturn]] void fail(const QString& wanted) const;

private:
    std::vector<Token> m_tokens;
    size_t m_next = 0;
};

} // namespace feedbench::jinja
