#pragma once

#include "models/jinja/lexer.h"
#include "models/jinja/syntax.h"

namespace feedbench::jinja {

/// Recursive descent, with one function for each level of precedence.
class ExpressionParser {
public:
    enum class Dialect { Jinja, Python };

    ExpressionParser(TokenStream& tokens, Dialect dialect) : m_tokens(tokens), m_dialect(dialect) {}

    Expression expression();
    /// One expression, or several with commas between them.
    Expression tuple();
    /// As tuple(), leaving an `if` that follows to the statement.
    Expression tupleWithoutConditional();
    /// What can be assigned to: names, tuples of them and `namespace.name`.
    Expression target();
    /// The filter that comes next, without its `|`.
    Expression filter(Expression subject);

private:
    using Level = Expression (ExpressionParser::*)();

    Expression commaSeparated(Level level);
    Expression leftAssociative(std::initializer_list<QStringView> operators, Expression::Kind kind, Level level);
    Expression nested(Level level);

    Expression conditional();
    Expression disjunction();
    Expression conjunction();
    Expression negation();
    Expression comparison();
    Expression sum();
    Expression concatenation();
    Expression product();
    Expression power();
    Expression filtered();
    Expression signedOperand();
    Expression postfixed();
    Expression primary();

    QString comparisonOperator();
    Expression test(Expression subject);
    Expression subscript(Expression subject);
    Expression name();
    Expression number();
    Expression bracketed(Expression::Kind kind, QStringView close);
    void addArguments(Expression& call);

    TokenStream& m_tokens;
    Dialect m_dialect;
    int m_depth = 0;
};

} // namespace feedbench::jinja
