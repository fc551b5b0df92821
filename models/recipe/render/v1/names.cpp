#include "models/recipe/render/v1/names.h"

#include <span>

namespace feedbench::v1 {

using jinja::Expression;

void Names::add(const Expression& expression, bool counts)
{
    QSet<QString>& names = counts ? counted : uncounted;
    std::span<const Expression> operands = expression.operands;
    if (expression.kind == Expression::Kind::Name)
        names.insert(expression.name);
    const QString function = expression.kind == Expression::Kind::Call ? operands.front().name : QString();
    if (function == u"compiler" || function == u"stdlib") {
        if (operands.size() > 1 && operands[1].value.isString()) {
            const QString key = normalKey(operands[1].value.string() + '_' + function);
            names << key << key + "_version" << "CONDA_BUILD_SYSROOT";
        }
    } else if (function == u"cdt") {
        names.insert("cdt_name");
        counts = false;
    }
    for (const Expression& operand : operands)
        add(operand,
            counts && (operand.kind != Expression::Kind::Keyword || expression.kind == Expression::Kind::Compare));
}

void Names::add(const jinja::Block& statements)
{
    for (const jinja::Statement& statement : statements) {
        for (const Expression& expression : statement.expressions)
            add(expression);
        for (const jinja::Block& block : statement.blocks)
            add(block);
    }
}

void Names::add(const Names& other)
{
    counted += other.counted;
    uncounted += other.uncounted;
}

QString normalKey(QString key)
{
    return key.replace(u'-', u'_').replace(u'.', u'_');
}

} // namespace feedbench::v1
