#include "models/checks/lint/variants/conditions.h"

#include "models/checks/lint/variants/recipe_facts.h"
#include "models/jinja/library.h"
#include "models/recipe/written/jinja_tags.h"
#include "models/recipe/written/outline_queries.h"
#include "models/recipe/written/selectors.h"

namespace feedbench {
namespace {

using jinja::Expression;
using Kind = RecipeCondition::Kind;

RecipeCondition readCondition(Kind kind, const QString& path, const QString& text, TextRange range)
{
    while (range.length() > 0 && text[range.start].isSpace())
        ++range.start;
    while (range.length() > 0 && text[range.end - 1].isSpace())
        --range.end;
    RecipeCondition condition{kind, path, range, text.sliced(range.start, range.length())};
    try {
        const bool isPython = kind == Kind::Selector || kind == Kind::Brackets;
        condition.expression =
            parseCondition(condition.source, isPython ? RecipeFormat::MetaYaml : RecipeFormat::RecipeYaml);
    } catch (const jinja::Error& error) {
        condition.error = error.message();
    }
    return condition;
}

void addSelectors(QList<RecipeCondition>& all, const QString& path, const QString& text)
{
    const SelectableText selectable(text);
    qsizetype start = 0;
    for (const SelectableText::Line& line : selectable.lines()) {
        const qsizetype open = line.selector < 0 ? -1 : line.raw.lastIndexOf('[');
        if (const qsizetype close = open < 0 ? -1 : line.raw.indexOf(']', open); close > open + 1) {
            const Kind kind = line.raw.first(open).contains('#') ? Kind::Selector : Kind::Brackets;
            all.append(readCondition(kind, path, text, {start + open + 1, start + close}));
        }
        start += line.raw.size() + 1;
    }
}

void addJinjaIfs(QList<RecipeCondition>& all, const QString& path, const QString& text)
{
    for (const JinjaTag& tag : liveJinjaTags(text)) {
        if (const QString word = tag.keyword(); tag.isClosed && (word == u"if" || word == u"elif"))
            all.append(readCondition(Kind::JinjaIf, path, text, {tag.inside.start + word.size(), tag.inside.end}));
    }
}

class RattlerConditions {
public:
    RattlerConditions(const LintSubject& subject, QList<RecipeCondition>& all) : m_subject(subject), m_all(all) {}

    void addBelow(const OutlineNode& parent)
    {
        const OutlineNode* test = parent.child("then") ? parent.child("if") : nullptr;
        const bool hasTest = test && add(Kind::If, *test);
        const qsizetype index = m_all.size() - 1;
        for (const OutlineNode& node : parent.children) {
            const bool isBranch = hasTest && (node.key == u"then" || node.key == u"else");
            if (isBranch)
                m_guards.emplaceBack(index, node.key == u"then");
            if (parent.key == u"build" && node.key == u"skip") {
                for (const OutlineNode* item : node.scalars())
                    add(Kind::Skip, *item);
            }
            addBelow(node);
            if (isBranch)
                m_guards.removeLast();
        }
    }

private:
    bool add(Kind kind, const OutlineNode& node)
    {
        TextRange range = textRange(node);
        const QString text = node.text();
        if (text.startsWith(u"${{") && text.endsWith(u"}}") && text.count("${{") == 1)
            range = {range.start + 3, range.end - 2};
        else if (text.isEmpty() || text.contains(u"${{") || text.startsWith('*') || text.contains('#'))
            return false;
        if (node.isQuoted() && (text.contains('\\') || text.contains(node.value.front())))
            return false; // With YAML's escapes, the text is not the condition.
        m_all.append(readCondition(kind, m_subject.feedstock().recipeFile, m_subject.recipe().text(), range));
        m_all.last().guards = m_guards;
        return true;
    }

    const LintSubject& m_subject;
    QList<RecipeCondition>& m_all;
    QList<std::pair<qsizetype, bool>> m_guards;
};

void addNames(const Expression& expression, QStringList& names)
{
    using enum Expression::Kind;
    if (expression.kind == Name)
        names.append(expression.name);
    if (expression.kind == Test || (expression.kind == Filter && expression.name == u"default"))
        return;
    for (const Expression& operand : expression.operands) {
        if (expression.kind != Call || &operand != expression.operands.data() || operand.kind != Name)
            addNames(operand, names);
    }
}

RecipeFormat dialectOf(bool isRattlers)
{
    return isRattlers ? RecipeFormat::RecipeYaml : RecipeFormat::MetaYaml;
}

/// One platform and Python to try a condition on.
struct Trial {
    ConditionContext context;
    const QSet<QString>* shadowed = nullptr;

    std::optional<jinja::Value> value(jinja::Runtime& runtime, const QString& name) const
    {
        static const QSet<QString> open{"os",     "environ", "np",    "pl",  "lua",
                                        "luajit", "nomkl",   "debug", "opt", "python"};
        return open.contains(name) || shadowed->contains(name) ? std::nullopt : context.value(runtime, name);
    }

    /// Nothing where that depends on more than the trial fixes.
    std::optional<bool> verdict(const Expression& expression) const
    {
        using enum Expression::Kind;
        if (expression.kind == Not) {
            const std::optional<bool> inner = verdict(expression.operands[0]);
            return inner ? std::optional(!*inner) : std::nullopt;
        }
        if (expression.kind == And || expression.kind == Or) {
            const bool decisive = expression.kind == Or;
            const std::optional<bool> left = verdict(expression.operands[0]);
            const std::optional<bool> right = left == decisive ? left : verdict(expression.operands[1]);
            return right == decisive || left ? right : std::nullopt;
        }
        return leafVerdict(expression);
    }

    /// A constant counts as unknown: it turns lines off on purpose.
    std::optional<bool> leafVerdict(const Expression& expression) const
    {
        jinja::Runtime runtime({}, context.engine());
        int known = 0;
        int unknown = 0;
        jinja::Evaluator evaluator(runtime, [&](const QString& name) {
            std::optional<jinja::Value> found = value(runtime, name);
            ++(found ? known : unknown);
            return found;
        });
        try {
            const bool holds = evaluator.holds(expression, {});
            return known > 0 && unknown == 0 ? std::optional(holds) : std::nullopt;
        } catch (const jinja::Error&) {
            return std::nullopt;
        }
    }
};

const QStringList& pythonVersions()
{
    static const QStringList versions = [] {
        QStringList all{"2.7", "2.6"};
        for (int minor = 0; minor <= 30; ++minor)
            all.append("3." + QString::number(minor));
        return all;
    }();
    return versions;
}

} // namespace

QStringList RecipeCondition::names() const
{
    QStringList found;
    if (expression)
        addNames(*expression, found);
    found.removeDuplicates();
    found.removeIf([&](const QString& name) { return source.contains(QString(name + " is ")); });
    return found;
}

QList<RecipeCondition> conditionsOf(const LintSubject& subject)
{
    QList<RecipeCondition> all;
    if (subject.isMetaYaml()) {
        addSelectors(all, subject.feedstock().recipeFile, subject.recipe().text());
        addJinjaIfs(all, subject.feedstock().recipeFile, subject.recipe().text());
    } else {
        RattlerConditions(subject, all).addBelow(subject.recipe().root());
    }
    if (const QString path = subject.feedstock().variantFile(subject.files()); path.endsWith(condaBuildConfig)) {
        addSelectors(all, path, subject.text(path));
        all.removeIf([&](const RecipeCondition& each) { return each.path == path && each.kind == Kind::Brackets; });
    }
    return all;
}

bool isBuiltInName(const QString& name, bool isRattlers)
{
    jinja::Runtime runtime;
    if (name == u"target_platform" || ConditionContext{"linux-64", {}, dialectOf(isRattlers)}.value(runtime, name))
        return true;
    return isRattlers ? name == u"env" || name == u"hash" : jinja::pythonBuiltin(runtime, name).has_value();
}

const QStringList& commonFlags()
{
    static const QStringList flags{"linux",   "osx",     "win",   "unix",   "linux64",         "win64",         "arm64",
                                   "aarch64", "ppc64le", "s390x", "x86_64", "target_platform", "build_platform"};
    return flags;
}

bool canHold(const QList<RecipeCondition>& all, qsizetype index, const QSet<QString>& shadowed)
{
    const RecipeCondition& condition = all[index];
    auto wanted = condition.guards;
    wanted.emplaceBack(index, true);
    const auto mentions = [&](QStringView word) {
        return std::ranges::any_of(wanted, [&](const auto& part) { return all[part.first].source.contains(word); });
    };
    const QStringList builders = mentions(u"build_platform") ? platformNames() : platformNames().first(1);
    const QStringList pythons = !condition.isRattlers() && mentions(u"py") ? pythonVersions() : QStringList{"3.12"};
    const QStringList targets = condition.isRattlers() ? platformNames() + QStringList{"noarch"} : platformNames();
    for (const QString& builder : builders) {
        for (const QString& target : targets) {
            for (const QString& python : pythons) {
                const Trial trial{
                    {builder, {{"target_platform", target}, {"python", python}}, dialectOf(condition.isRattlers())},
                    &shadowed};
                const auto rulesOut = [&](const std::pair<qsizetype, bool>& part) {
                    const std::optional<Expression>& expression = all[part.first].expression;
                    return expression && trial.verdict(*expression) == !part.second;
                };
                if (std::ranges::none_of(wanted, rulesOut))
                    return true;
            }
        }
    }
    return false;
}

} // namespace feedbench
