#include "models/jinja/expression_parser.h"

#include <algorithm>

namespace feedbench::jinja {
namespace {

using StatementKind = Statement::Kind;

class TemplateParser {
public:
    explicit TemplateParser(std::vector<Token> tokens) : m_tokens(std::move(tokens)) {}

    /// Reads up to the end, or up to the name of a tag among `endTags`.
    Block block(std::initializer_list<QStringView> endTags = {})
    {
        Block statements;
        while (m_tokens.peek().kind != Token::Kind::End) {
            const Token& token = m_tokens.take();
            if (token.kind == Token::Kind::Text) {
                statements.push_back({StatementKind::Text, token.position, token.text.toString()});
            } else if (token.kind == Token::Kind::PrintStart) {
                statements.push_back({StatementKind::Print, token.position});
                statements.back().expressions.push_back(m_expressions.tuple());
                close();
            } else if (std::ranges::any_of(endTags, [&](QStringView tag) { return m_tokens.isAt(tag); })) {
                break;
            } else {
                statements.push_back(tag(token.position));
            }
        }
        return statements;
    }

private:
    void close()
    {
        if (m_tokens.peek().kind != Token::Kind::Close)
            m_tokens.fail("the end of the tag");
        m_tokens.take();
    }

    /// Closes the open tag and reads its body. Returns the tag that ended it, which is left open.
    QString addBlock(Statement& statement, std::initializer_list<QStringView> endTags)
    {
        close();
        if (++m_depth > maxNesting)
            throw Error("blocks nest deeper than the limit of 200", statement.position);
        statement.blocks.push_back(block(endTags));
        --m_depth;
        if (m_tokens.peek().kind == Token::Kind::End)
            throw Error(QString("this block is never closed by `{% %1 %}`").arg(*endTags.begin()), statement.position);
        return m_tokens.expectName();
    }

    Statement tag(Position position)
    {
        using Reader = void (TemplateParser::*)(Statement&);
        static const std::tuple<QStringView, StatementKind, Reader> tags[] = {
            {u"if", StatementKind::If, &TemplateParser::readIf},
            {u"for", StatementKind::For, &TemplateParser::readFor},
            {u"set", StatementKind::Set, &TemplateParser::readSet},
            {u"filter", StatementKind::Filter, &TemplateParser::readFilter},
            {u"with", StatementKind::With, &TemplateParser::readWith},
            {u"block", StatementKind::With, &TemplateParser::readNamedBlock},
            {u"macro", StatementKind::Macro, &TemplateParser::readMacro},
            {u"call", StatementKind::CallBlock, &TemplateParser::readCall},
            {u"include", StatementKind::Include, &TemplateParser::readInclude},
            {u"import", StatementKind::Import, &TemplateParser::readImport},
            {u"from", StatementKind::FromImport, &TemplateParser::readFromImport},
        };
        const QString name = m_tokens.expectName();
        for (const auto& [spelling, kind, read] : tags) {
            if (name == spelling) {
                Statement statement{kind, position};
                (this->*read)(statement);
                close();
                return statement;
            }
        }
        if (name == u"extends" || name == u"autoescape")
            throw Error(QString("the preview cannot render `%1`, though the build can").arg(name), position);
        const bool isStray = name.startsWith("end") || name == u"else" || name == u"elif";
        throw Error(QString(isStray ? "`%1` does not belong to the open block" : "unknown tag `%1`").arg(name),
                    position);
    }

    void readIf(Statement& statement)
    {
        QString next;
        do {
            statement.expressions.push_back(m_expressions.tupleWithoutConditional());
            m_tokens.accept(u":");
            next = addBlock(statement, {u"endif", u"elif", u"else"});
        } while (next == u"elif");
        if (next == u"else") {
            m_tokens.accept(u":");
            addBlock(statement, {u"endif"});
        }
    }

    void readFor(Statement& statement)
    {
        statement.expressions.push_back(m_expressions.target());
        m_tokens.expect(u"in");
        statement.expressions.push_back(m_expressions.tupleWithoutConditional());
        if (m_tokens.accept(u"if"))
            statement.expressions.push_back(m_expressions.expression());
        if (m_tokens.accept(u"recursive"))
            throw Error("the preview cannot render a recursive loop, though the build can", statement.position);
        m_tokens.accept(u":");
        if (addBlock(statement, {u"endfor", u"else"}) == u"else")
            addBlock(statement, {u"endfor"});
    }

    Expression moreFilters(Expression subject)
    {
        while (m_tokens.accept(u"|"))
            subject = m_expressions.filter(std::move(subject));
        return subject;
    }

    void readSet(Statement& statement)
    {
        statement.expressions.push_back(m_expressions.target());
        if (m_tokens.accept(u"=")) {
            statement.expressions.push_back(m_expressions.tuple());
            return;
        }
        statement.expressions.push_back(moreFilters({Expression::Kind::Captured, statement.position}));
        if (m_tokens.peek().kind != Token::Kind::Close)
            m_tokens.fail("`=`");
        addBlock(statement, {u"endset"});
    }

    void readFilter(Statement& statement)
    {
        statement.expressions.push_back(
            moreFilters(m_expressions.filter({Expression::Kind::Captured, statement.position})));
        addBlock(statement, {u"endfilter"});
    }

    void readWith(Statement& statement)
    {
        while (m_tokens.peek().kind != Token::Kind::Close) {
            statement.expressions.push_back(m_expressions.target());
            m_tokens.expect(u"=");
            statement.expressions.push_back(m_expressions.expression());
            m_tokens.accept(u",");
        }
        addBlock(statement, {u"endwith"});
    }

    void readNamedBlock(Statement& statement)
    {
        const QString name = m_tokens.expectName();
        addBlock(statement, {u"endblock"});
        m_tokens.accept(name);
    }

    void readParameters(Statement& statement)
    {
        m_tokens.expect(u"(");
        while (!m_tokens.isAt(u")")) {
            statement.parameters.push_back({m_tokens.expectName()});
            if (m_tokens.accept(u"="))
                statement.parameters.back().fallback = m_expressions.expression();
            if (!m_tokens.accept(u","))
                break;
        }
        m_tokens.expect(u")");
    }

    void readMacro(Statement& statement)
    {
        statement.text = m_tokens.expectName();
        readParameters(statement);
        addBlock(statement, {u"endmacro"});
    }

    void readCall(Statement& statement)
    {
        if (m_tokens.isAt(u"("))
            readParameters(statement);
        statement.expressions.push_back(m_expressions.expression());
        if (statement.expressions[0].kind != Expression::Kind::Call)
            throw Error("`call` needs a call of a macro", statement.position);
        addBlock(statement, {u"endcall"});
    }

    void skipContextClause()
    {
        if (m_tokens.accept(u"with") || m_tokens.accept(u"without"))
            m_tokens.expect(u"context");
    }

    void readInclude(Statement& statement)
    {
        statement.expressions.push_back(m_expressions.expression());
        skipContextClause();
    }

    void readImport(Statement& statement)
    {
        statement.expressions.push_back(m_expressions.expression());
        m_tokens.expect(u"as");
        statement.text = m_tokens.expectName();
        skipContextClause();
    }

    void readFromImport(Statement& statement)
    {
        statement.expressions.push_back(m_expressions.expression());
        m_tokens.expect(u"import");
        do {
            const Expression original{Expression::Kind::Name, statement.position, m_tokens.expectName()};
            statement.parameters.push_back({m_tokens.accept(u"as") ? m_tokens.expectName() : original.name, original});
        } while (m_tokens.accept(u","));
        skipContextClause();
    }

    TokenStream m_tokens;
    ExpressionParser m_expressions{m_tokens, ExpressionParser::Dialect::Jinja};
    int m_depth = 0;
};

} // namespace

Block parseTemplate(QStringView source, std::optional<Position> includedAt)
{
    std::vector<Token> tokens = tokenizeTemplate(source);
    for (Token& token : tokens)
        token.position = includedAt.value_or(token.position);
    return TemplateParser(std::move(tokens)).block();
}

Block parseMiniJinjaTemplate(QStringView source)
{
    return TemplateParser(tokenizeTemplate(source, Engine::MiniJinja)).block();
}

} // namespace feedbench::jinja
