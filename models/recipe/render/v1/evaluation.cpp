#include "models/recipe/render/v1/evaluation.h"

#include "models/packages/strict_spec.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/v1/contents.h"
#include "models/recipe/render/v1/pin.h"
#include "models/recipe/render/v1/slips.h"

namespace feedbench::v1 {
namespace {

using Kind = TemplateNode::Kind;
using Time = Scope::Time;
using jinja::Value;

Time timeOf(Content content)
{
    return content == Content::Command ? Time::Script : content == Content::Path ? Time::Unpacking : Time::Render;
}

void note(KeyPlaces& places, const QString& key, int line)
{
    if (!places.contains(key))
        places.insert(key, line);
}

Value literalOf(const TemplateNode& node)
{
    return node.written.style() == Yaml::Style::Plain ? plainValue(node.text) : node.text;
}

RecipeNode textNode(const TemplateNode& node, const QString& text)
{
    const Yaml& written = node.written;
    RecipeNode made{RecipeNode::Kind::Text, node.key, node.line, text, written.style() != Yaml::Style::Plain};
    for (int i = 0; written.style() == Yaml::Style::Block && i < std::max<qsizetype>(written.text().count(u'\n'), 1);
         ++i)
        made.textLines.append(written.line() + 1 + i);
    return made;
}

Finding gapFinding(const SourceText& source, const TemplateNode& node, const Scope::Gap& gap)
{
    const bool isEnvironment = gap.cause == Scope::Gap::Cause::Environment;
    const Location place = source.locate(source.findName(node.written, isEnvironment ? QString("env") : gap.name)
                                             .value_or(source.rangeOf(node.written)));
    Finding finding =
        isEnvironment
            ? renderFinding("environment", Severity::Warning,
                            QString("`%1` must come from the environment").arg(gap.name), place,
                            "The preview reads no environment variables. The build fails unless this one is set.")
            : renderFinding(
                  "unresolved", Severity::Warning, QString("`%1` is unresolved").arg(gap.name), place,
                  "The preview shows `unresolved` in its place. rattler-build runs it only with `--experimental`.");
    finding.subjects = {gap.name};
    return finding;
}

} // namespace

Evaluation::Evaluation(const RecipeTemplate& recipe, const VariantConfig& config, const VariantValues& values,
                       jinja::Runtime& runtime, const Observer* observer)
    : m_recipe(recipe), m_config(config), m_observer(observer),
      m_scope(runtime, values.value("build_platform"), values.value("target_platform"))
{
    for (const auto& [key, value] : values.asKeyValueRange()) {
        // The platforms have a value anyway, but count as used only where the recipe names them.
        if (key != u"build_platform" || recipe.names().counted.contains(key))
            m_scope.setVariant(key, config.typed(key, value));
    }
    defineVariables();
}

void Evaluation::defineVariables()
{
    for (const TemplateNode& node : m_recipe.root()[u"context"].children)
        m_scope.define(node.key, variable(node));
}

/// Undefined where it is at fault, which its uses then do not report again.
Value Evaluation::variable(const TemplateNode& node)
{
    jinja::Runtime& runtime = m_scope.runtime();
    if (node.kind == Kind::List) {
        jinja::Values items;
        std::ranges::transform(node.children, std::back_inserter(items), literalOf);
        return runtime.list(std::move(items));
    }
    if (node.isBroken || !node.jinja)
        return node.isBroken ? jinja::Undefined() : literalOf(node);
    observe(node, Time::Render);
    Value value = jinja::Undefined();
    try {
        const std::optional<JinjaTag> tag = wholeJinjaTag(QStringView(node.text).trimmed());
        const auto printed = std::ranges::find(*node.jinja, jinja::Statement::Kind::Print, &jinja::Statement::kind);
        if (tag && printed != node.jinja->end()) {
            value = runtime.use(m_scope.evaluate(printed->expressions.front()));
            if (value.undefined() && value.undefined()->cause == jinja::Undefined::Cause::NoElse)
                throw jinja::Error("a variable needs an `else`, since it must have a value");
        } else {
            const QString text = m_scope.render(*node.jinja);
            const Value typed = plainValue(text.trimmed().toLower());
            value = typed.isString() ? text : typed;
        }
        if (node.written.style() != Yaml::Style::Plain && !value.undefined())
            value = jinja::toMiniJinjaText(value);
    } catch (const jinja::Error& error) {
        addFinding(m_result->findings, findingOf(node, error, m_scope));
        value = jinja::Undefined();
    }
    return takeNotes(node, true) ? value : jinja::Undefined();
}

Evaluated Evaluation::evaluate(const TemplateNode& part)
{
    Evaluated result;
    m_result = &result;
    RecipeNode holder;
    add(part, holder);
    result.node = holder.children.value(0);
    m_result = &m_context;
    return result;
}

void Evaluation::add(const TemplateNode& node, RecipeNode& parent)
{
    if (node.key == u"script")
        countNamesOf(node.kind == Kind::Map ? node[u"content"] : node);
    if (node.kind == Kind::Choice) {
        addChoice(node, parent);
    } else if (node.kind == Kind::Text) {
        // An item that comes to nothing is dropped.
        if (const std::optional<QString> text = textOf(node); text && (!text->isEmpty() || !node.key.isEmpty()))
            parent.children.append(textNode(node, *text));
    } else if (!node.isMissing()) {
        RecipeNode made{node.kind == Kind::List ? RecipeNode::Kind::List : RecipeNode::Kind::Map, node.key, node.line};
        made.children.reserve(std::ssize(node.children));
        for (const TemplateNode& child : node.children)
            add(child, made);
        parent.children.append(std::move(made));
    }
}

void Evaluation::addChoice(const TemplateNode& choice, RecipeNode& list)
{
    std::optional<bool> holds;
    try {
        holds = m_scope.runtime().use(m_scope.evaluate(*choice.condition)).isTrue();
    } catch (const jinja::Error& error) {
        addFinding(m_result->findings, findingOf(choice, error, m_scope));
    }
    const bool isKnown = takeNotes(choice, true);
    if (!holds)
        return;
    if (m_observer && isKnown)
        m_observer->sawCondition(choice, *holds);
    for (const TemplateNode& item : choice[*holds ? u"then" : u"else"].children)
        add(item, list);
}

/// Nothing where the text is at fault.
std::optional<QString> Evaluation::textOf(const TemplateNode& node)
{
    if (node.content == Content::Skip) {
        const bool holds = skips(node);
        if (holds && m_result->skipLine == 0)
            m_result->skipLine = node.line;
        return holds ? "true" : "false";
    }
    if (node.isBroken)
        return std::nullopt;
    if (node.content == Content::BuildString) {
        countNamesOf(node);
        observe(node, Time::Render);
        return node.text;
    }
    const std::optional<QString> text = node.jinja ? fillIn(node) : node.text;
    if (text && node.content == Content::PinnedSpec && isStrictPackageName(*text))
        note(m_result->bareNames, normalKey(*text), node.line);
    if (text && node.content == Content::UsedKey && m_scope.variant().contains(normalKey(*text)) && m_observer)
        note(m_result->reads, normalKey(*text), node.line);
    return text;
}

std::optional<QString> Evaluation::fillIn(const TemplateNode& node)
{
    const Time time = timeOf(node.content);
    observe(node, time);
    std::optional<QString> text;
    try {
        text = m_scope.render(*node.jinja, time);
    } catch (const jinja::Error& error) {
        Finding finding = findingOf(node, error, m_scope);
        if (time == Time::Script) { // rattler-build renders the recipe, and stops only when the script's turn comes.
            finding.severity = Severity::Warning;
            text = node.text;
        }
        addFinding(m_result->findings, finding);
    }
    const bool isKnown = takeNotes(node, time != Time::Script);
    return text && isKnown ? checked(node, *text) : text;
}

std::optional<QString> Evaluation::checked(const TemplateNode& node, const QString& text)
{
    static const QStringList nothing{"", "none", "null", "~"};
    using enum Content;
    const Content content = node.content;
    const bool mayBeEmpty =
        content == Spec || content == PinnedSpec || content == PackageName || content == Flag || content == Integer;
    if (content == Count && text.isEmpty())
        return "0";
    const SourceText& source = m_recipe.source();
    if ((content == Noarch && text.isEmpty()) ||
        (content == Path && text.contains(u"${") && node.written.text().contains(u"${{")))
        addFinding(m_result->findings,
                   renderFinding("newer-key", Severity::Warning,
                                 content == Path
                                     ? "A folder of the build in a path needs rattler-build 0.67 or later"
                                     : "A `noarch` that is empty in some variants needs rattler-build 0.69 or later",
                                 source.locate(source.rangeOf(node.written))));
    if (content == Noarch ? nothing.contains(text.toLower()) : mayBeEmpty && text.isEmpty())
        return std::nullopt;
    const CheckedText result = checkText(
        content, content == Spec || content == PinnedSpec || content == PackageName ? text : Pin::shown(text));
    if (result.fault.isEmpty())
        return result.text;
    const TextRange range = source.rangeOf(node.written);
    Finding finding = source.error("invalid-field", result.fault, range);
    finding.severity = result.isMild ? Severity::Warning : Severity::Error;
    if (result.text == text + ".*" && source.spells(node.written))
        finding.fixes = {respelling(source.fix("Add `.*`", {TextEdit{{range.end, range.end}, ".*"}}))};
    else if (!result.text.isEmpty())
        finding.fixes = {Fix{.title = QString("Make it give `%1`").arg(result.text)}};
    addFinding(m_result->findings, finding);
    return result.isMild ? std::optional(text) : std::nullopt;
}

/// rattler-build takes a `skip` that it cannot evaluate as false.
bool Evaluation::skips(const TemplateNode& node)
{
    const std::optional<QString> text = node.jinja ? fillIn(node) : std::nullopt;
    bool holds = false;
    try {
        if (text || node.condition)
            holds = m_scope.evaluate(text ? jinja::parseExpression(*text) : *node.condition).isTrue();
        if (m_observer && node.condition)
            m_observer->sawCondition(node, holds);
    } catch (const jinja::Error& error) {
        if (error.isPastLimit())
            addFinding(m_result->findings, findingOf(node, error, m_scope));
    }
    takeNotes(node, !node.jinja);
    return holds;
}

/// Scripts and the build string are filled in later, so every name in them counts, in any branch.
void Evaluation::countNamesOf(const TemplateNode& node)
{
    Names names;
    if (node.jinja)
        names.add(*node.jinja);
    if (node.condition)
        names.add(*node.condition);
    for (const QString& name : std::as_const(names.counted)) {
        if (m_scope.variant().contains(name))
            note(m_result->reads, name, node.line);
    }
    for (const TemplateNode& child : node.children)
        countNamesOf(child);
}

void Evaluation::observe(const TemplateNode& node, Time time)
{
    if (!m_observer || !node.jinja)
        return;
    Scope scope = m_scope;
    qsizetype tag = 0;
    for (const jinja::Statement& statement : *node.jinja) {
        if (statement.kind == jinja::Statement::Kind::Text)
            continue;
        if (statement.kind != jinja::Statement::Kind::Print)
            return; // The tags after a block cannot be told apart by counting.
        try {
            const QString value = scope.runtime().print(scope.evaluate(statement.expressions.front(), time));
            m_observer->sawValue(node, tag++, value);
        } catch (const jinja::Error&) {
            ++tag;
        }
    }
}

/// Records what the scope met in a node. Returns whether all of it was known.
bool Evaluation::takeNotes(const TemplateNode& node, bool counts)
{
    for (const QString& key : m_scope.takeReads()) {
        if (counts)
            note(m_result->reads, key, node.line);
    }
    const QList<Scope::Gap> gaps = m_scope.takeGaps();
    for (const Scope::Gap& gap : gaps) {
        if (gap.cause != Scope::Gap::Cause::BrokenVariable)
            addFinding(m_result->findings, gapFinding(m_recipe.source(), node, gap));
    }
    return gaps.isEmpty();
}

QString Evaluation::buildString(const TemplateNode& text, Scope& scope, QList<Finding>& findings) const
{
    try {
        return text.jinja ? Pin::shown(scope.render(*text.jinja)) : text.text;
    } catch (const jinja::Error& error) {
        addFinding(findings, findingOf(text, error, scope));
        return {};
    }
}

Finding Evaluation::findingOf(const TemplateNode& node, const jinja::Error& error, const Scope& scope) const
{
    const SourceText& source = m_recipe.source();
    if (error.isPastLimit())
        throw RecipeFault(source.error("limit", error.message(), source.rangeOf(node.written)));
    if (const QString& name = error.missingName(); !name.isEmpty()) {
        static const QStringList usual =
            QString("linux osx win unix arm64 aarch64 ppc64le x86_64 target_platform build_platform "
                    "host_platform compiler stdlib cdt match pin_subpackage pin_compatible PYTHON PREFIX")
                .split(u' ');
        QStringList variables = scope.context().keys();
        variables.sort();
        return undefinedName(source, node.written, name, variables + m_config.keys() + usual);
    }
    const QList<JinjaTag> tags = source.tagsOf(node.written);
    return source.error("jinja", error.message(), tags.size() == 1 ? tags.first().range : source.rangeOf(node.written));
}

} // namespace feedbench::v1
