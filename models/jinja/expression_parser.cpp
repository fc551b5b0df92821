#include "models/jinja/expression_parser.h"

#include <algorithm>

namespace feedbench::jinja {
namespace {

using Kind = Expression::Kind;

[[noreturn]] void failOnNesting(Position position)
{
    throw Error("the expression nests deeper than the limit of 200", position);
}

void addOperand(Expression& parent, Expression operand)
{
    parent.height = std::max(parent.height, operand.height + 1);
    if (parent.height > maxNesting)
        failOnNesting(operand.position);
    parent.operands.push_back(std::move(operand));
}

Expression wrap(Kind kind, Expression operand, QString name = {})
{
    Expression parent{kind, operand.position, std::move(name)};
    addOperand(parent, std::move(operand));
    return parent;
}

Expression literal(Value value, Position position)
{
    return {.kind = Kind::Literal, .position = position, .value = std::move(value)};
}

bool isAssignable(const Expression& target)
{
    if (target.kind == Kind::Tuple)
        return std::ranges::all_of(target.operands, isAssignable);
    return target.kind == Kind::Name || (target.kind == Kind::Attribute && target.operands[0].kind == Kind::Name);
}

Expression parseWhole(QStringView source, ExpressionParser::Dialect dialect)
{
    TokenStream tokens(tokenizeExpression(source));
    Expression expression = ExpressionParser(tokens, dialect).tuple();
    if (tokens.peek().kind != Token::Kind::End)
        tokens.fail("the end of the expression");
    return expression;
}

} // namespace

Expression parseExpression(QStringView source)
{
    return parseWhole(source, ExpressionParser::Dialect::Jinja);
}

Expression parsePythonExpression(QStringView source)
{
    return parseWhole(source, ExpressionParser::Dialect::Python);
}

Expression ExpressionParser::expression()
{
    return nested(&ExpressionParser::conditional);
}

Expression ExpressionParser::tuple()
{
    return commaSeparated(&ExpressionParser::expression);
}

Expression ExpressionParser::tupleWithoutConditional()
{
    return commaSeparated(&ExpressionParser::disjunction);
}

Expression ExpressionParser::target()
{
    Expression target = commaSeparated(&ExpressionParser::postfixed);
    if (!isAssignable(target))
        throw Error("only a name can be assigned to", target.position);
    return target;
}

Expression ExpressionParser::commaSeparated(Level level)
{
    Expression first = (this->*level)();
    if (!m_tokens.isAt(u","))
        return first;
    Expression tuple = wrap(Kind::Tuple, std::move(first));
    while (m_tokens.accept(u",")) {
        const Token::Kind next = m_tokens.peek().kind;
        if (next == Token::Kind::Close || next == Token::Kind::End || m_tokens.isAt(u")") || m_tokens.isAt(u"in"))
            break;
        addOperand(tuple, (this->*level)());
    }
    return tuple;
}

Expression ExpressionParser::leftAssociative(std::initializer_list<QStringView> operators, Kind kind, Level level)
{
    Expression left = (this->*level)();
    while (std::ranges::any_of(operators, [&](QStringView spelling) { return m_tokens.isAt(spelling); })) {
        left = wrap(kind, std::move(left), m_tokens.take().text.toString());
        addOperand(left, (this->*level)());
    }
    return left;
}

Expression ExpressionParser::nested(Level level)
{
    if (++m_depth > maxNesting)
        failOnNesting(m_tokens.peek().position);
    Expression inner = (this->*level)();
    --m_depth;
    return inner;
}

Expression ExpressionParser::conditional()
{
    Expression value = disjunction();
    while (m_tokens.accept(u"if")) {
        Expression choice = wrap(Kind::Conditional, disjunction());
        addOperand(choice, std::move(value));
        if (m_tokens.accept(u"else"))
            addOperand(choice, expression());
        value = std::move(choice);
    }
    return value;
}

Expression ExpressionParser::disjunction()
{
    return leftAssociative({u"or"}, Kind::Or, &ExpressionParser::conjunction);
}

Expression ExpressionParser::conjunction()
{
    return leftAssociative({u"and"}, Kind::And, &ExpressionParser::negation);
}

Expression ExpressionParser::negation()
{
    return m_tokens.accept(u"not") ? wrap(Kind::Not, nested(&ExpressionParser::negation)) : comparison();
}

QString ExpressionParser::comparisonOperator()
{
    for (const QStringView spelling : {u"==", u"!=", u"<=", u">=", u"in"}) {
        if (m_tokens.accept(spelling))
            return spelling.toString();
    }
    if (m_tokens.isAt(u"<") || m_tokens.isAt(u">"))
        return m_tokens.take().text.toString();
    if (m_tokens.isAt(u"in", 1) && m_tokens.accept(u"not") && m_tokens.accept(u"in"))
        return "not in";
    if (m_dialect == Dialect::Python && m_tokens.accept(u"is"))
        return m_tokens.accept(u"not") ? "is not" : "is";
    return {};
}

Expression ExpressionParser::comparison()
{
    Expression first = sum();
    QString spelling = comparisonOperator();
    if (spelling.isEmpty())
        return first;
    Expression chain = wrap(Kind::Compare, std::move(first));
    for (; !spelling.isEmpty(); spelling = comparisonOperator())
        addOperand(chain, wrap(Kind::Keyword, sum(), spelling));
    return chain;
}

Expression ExpressionParser::sum()
{
    return leftAssociative({u"+", u"-"}, Kind::Binary, &ExpressionParser::concatenation);
}

Expression ExpressionParser::concatenation()
{
    return leftAssociative({u"~"}, Kind::Binary, &ExpressionParser::product);
}

Expression ExpressionParser::product()
{
    return leftAssociative({u"*", u"/", u"//", u"%"}, Kind::Binary, &ExpressionParser::power);
}

Expression ExpressionParser::power()
{
    return leftAssociative({u"**"}, Kind::Binary, &ExpressionParser::filtered);
}

Expression ExpressionParser::filtered()
{
    Expression value = signedOperand();
    while (m_dialect == Dialect::Jinja) {
        if (m_tokens.accept(u"|"))
            value = filter(std::move(value));
        else if (m_tokens.accept(u"is"))
            value = test(std::move(value));
        else
            break;
    }
    return value;
}

Expression ExpressionParser::filter(Expression subject)
{
    Expression call = wrap(Kind::Filter, std::move(subject), m_tokens.expectName());
    if (m_tokens.accept(u"("))
        addArguments(call);
    return call;
}

Expression ExpressionParser::test(Expression subject)
{
    const bool negated = m_tokens.accept(u"not");
    Expression call = wrap(Kind::Test, std::move(subject), m_tokens.expectName());
    const Token::Kind next = m_tokens.peek().kind;
    const bool isWord = next == Token::Kind::Name && !m_tokens.isAt(u"else") && !m_tokens.isAt(u"or") &&
                        !m_tokens.isAt(u"and") && !m_tokens.isAt(u"if");
    if (m_tokens.accept(u"("))
        addArguments(call);
    else if (isWord || next == Token::Kind::String || next == Token::Kind::Number || m_tokens.isAt(u"["))
        addOperand(call, postfixed());
    return negated ? wrap(Kind::Not, std::move(call)) : std::move(call);
}

Expression ExpressionParser::signedOperand()
{
    if (!m_tokens.isAt(u"-") && !m_tokens.isAt(u"+"))
        return postfixed();
    const Token& sign = m_tokens.take();
    Expression fromZero = wrap(Kind::Binary, literal(0, sign.position), sign.text.toString());
    addOperand(fromZero, nested(&ExpressionParser::signedOperand));
    return fromZero;
}

Expression ExpressionParser::postfixed()
{
    Expression value = primary();
    while (true) {
        if (m_tokens.accept(u"(")) {
            value = wrap(Kind::Call, std::move(value));
            addArguments(value);
        } else if (m_tokens.accept(u"[")) {
            value = subscript(std::move(value));
        } else if (!m_tokens.accept(u".")) {
            return value;
        } else if (m_tokens.peek().kind == Token::Kind::Number) {
            value = wrap(Kind::Item, std::move(value));
            addOperand(value, number());
        } else {
            value = wrap(Kind::Attribute, std::move(value), m_tokens.expectName());
        }
    }
}

Expression ExpressionParser::subscript(Expression subject)
{
    const Expression none = literal({}, subject.position);
    Expression access = wrap(Kind::Item, std::move(subject));
    addOperand(access, m_tokens.isAt(u":") ? none : expression());
    if (m_tokens.isAt(u":")) {
        access.kind = Kind::Slice;
        while (access.operands.size() < 4) {
            const bool given = m_tokens.accept(u":") && !m_tokens.isAt(u":") && !m_tokens.isAt(u"]");
            addOperand(access, given ? expression() : none);
        }
    }
    m_tokens.expect(u"]");
    return access;
}

void ExpressionParser::addArguments(Expression& call)
{
    while (!m_tokens.isAt(u")")) {
        if (m_tokens.accept(u"*") || m_tokens.accept(u"**")) {
            addOperand(call, wrap(Kind::Spread, expression()));
        } else if (m_tokens.isAt(u"=", 1)) {
            const QString keyword = m_tokens.expectName();
            m_tokens.take();
            addOperand(call, wrap(Kind::Keyword, expression(), keyword));
        } else {
            addOperand(call, expression());
        }
        if (!m_tokens.accept(u","))
            break;
    }
    m_tokens.expect(u")");
}

Expression ExpressionParser::primary()
{
    const Token& token = m_tokens.peek();
    if (token.kind == Token::Kind::Name)
        return name();
    if (token.kind == Token::Kind::Number)
        return number();
    if (token.kind == Token::Kind::String) {
        QString text;
        while (m_tokens.peek().kind == Token::Kind::String)
            text += unquote(m_tokens.take().text);
        return literal(text, token.position);
    }
    if (m_tokens.isAt(u"["))
        return bracketed(Kind::List, u"]");
    if (m_tokens.isAt(u"{"))
        return bracketed(Kind::Dict, u"}");
    if (!m_tokens.accept(u"("))
        m_tokens.fail("an expression");
    Expression inner = m_tokens.isAt(u")") ? Expression{Kind::Tuple, token.position} : tuple();
    m_tokens.expect(u")");
    return inner;
}

Expression ExpressionParser::name()
{
    const Token& token = m_tokens.take();
    const auto is = [&](QStringView python, QStringView jinja) {
        return token.text == python || (m_dialect == Dialect::Jinja && token.text == jinja);
    };
    if (is(u"True", u"true") || is(u"False", u"false"))
        return literal(is(u"True", u"true"), token.position);
    if (is(u"None", u"none"))
        return literal({}, token.position);
    return {Kind::Name, token.position, token.text.toString()};
}

Expression ExpressionParser::number()
{
    const Token& token = m_tokens.take();
    const QString digits = token.text.toString().remove('_');
    bool isInteger = false;
    const qint64 integer = digits.toLongLong(&isInteger);
    return literal(isInteger ? Value(integer) : Value(digits.toDouble()), token.position);
}

Expression ExpressionParser::bracketed(Kind kind, QStringView close)
{
    Expression container{kind, m_tokens.take().position};
    while (!m_tokens.isAt(close)) {
        addOperand(container, expression());
        if (kind == Kind::Dict) {
            m_tokens.expect(u":");
            addOperand(container, expression());
        }
        if (!m_tokens.accept(u","))
            break;
    }
    m_tokens.expect(close);
    return container;
}

} // namespace feedbench::jinja
