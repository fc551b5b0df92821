#pragma once

#include "models/jinja/value.h"

#include <QStringList>

#include <optional>

namespace feedbench::jinja {

struct Expression {
    enum class Kind {
        Literal,     ///< `value`
        Name,        ///< `name`
        List,        ///< The operands are the items.
        Tuple,       ///< As List.
        Dict,        ///< Keys and values in turn.
        Attribute,   ///< operand.`name`
        Item,        ///< operand[operand]
        Slice,       ///< operand[start:stop:step], with None for what is left out.
        Call,        ///< The function, then its arguments.
        Filter,      ///< Filter `name`: the subject, then the arguments.
        Test,        ///< As Filter.
        Keyword,     ///< The argument `name`=operand.
        Spread,      ///< The arguments *operand or **operand.
        Not,         ///< One operand.
        Binary,      ///< The operator is `name`.
        And,         ///< Two operands.
        Or,          ///< Two operands.
        Compare,     ///< A chain: the first operand, then a Keyword for each operator and its right side.
        Conditional, ///< The condition, the value if true and, optionally, the value if false.
        Captured,    ///< The text of the block that a filter applies to.
    };

    Kind kind = Kind::Literal;
    Position position;
    QString name;
    Value value;
    std::vector<Expression> operands;
    int height = 1;
};

struct Statement;
using Block = std::vector<Statement>;

struct Parameter {
    QString name;
    std::optional<Expression> fallback;
};

struct Statement {
    enum class Kind {
        Text,       ///< `text`
        Print,      ///< expressions: the value
        If,         ///< One expression and one block a branch, and a last block for `else`.
        For,        ///< expressions: target, sequence, optional filter; blocks: body, optional `else`
        Set,        ///< expressions: target, value; a block where the value is Captured
        Filter,     ///< expressions: the filters over Captured; one block
        With,       ///< expressions: targets and values in turn; one block
        Macro,      ///< `text` is the name; `parameters`; one block
        CallBlock,  ///< expressions: the call; `parameters` and one block make its `caller`
        Include,    ///< expressions: the file
        Import,     ///< expressions: the file; `text` is the module's name
        FromImport, ///< expressions: the file; each parameter is a new name, with the old one as its Name fallback
    };

    Kind kind = Kind::Text;
    Position position;
    QString text;
    std::vector<Expression> expressions;
    std::vector<Block> blocks;
    std::vector<Parameter> parameters;
};

/// Throws Error. With `includedAt`, every part takes that position, so that faults are reported in the outer file.
Block parseTemplate(QStringView source, std::optional<Position> includedAt = {});
/// Throws Error.
Block parseMiniJinjaTemplate(QStringView source);

/// What may stand inside `{{ }}`. Throws Error.
Expression parseExpression(QStringView source);

/// A Python expression, as far as Jinja has the same: it has no filters or tests, and `true` is just a name.
/// Throws Error.
Expression parsePythonExpression(QStringView source);

} // namespace feedbench::jinja
