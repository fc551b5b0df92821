#include "models/jinja/lexer.h"
#include "models/recipe/explain/trace.h"
#include "models/recipe/explain/variant_cases.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/meta/pending_pins.h"
#include "models/recipe/render/meta/recipe_pass.h"
#include "models/recipe/render/meta/template_context.h"
#include "models/recipe/render/render_cache.h"

#include <QCoreApplication>

#include <algorithm>
#include <span>

namespace feedbench {
namespace {

struct TraceWords {
    Q_DECLARE_TR_FUNCTIONS(MetaTrace)
};

using jinja::Token;
using jinja::Value;

/// A copy of a template that reports each expression's value and each branch that it enters. The interpreter thus
/// pays nothing for explanations while it only renders.
class ProbedTemplate {
public:
    struct Probe {
        Trace::Place start;
        ExpressionValue expression;
    };
    struct Branch {
        int openedOn = 0;
        int closedOn = 0;
    };

    /// Throws jinja::Error.
    explicit ProbedTemplate(const RenderedText& selected) : m_selected(selected)
    {
        const std::vector<Token> tokens = jinja::tokenizeTemplate(selected.text);
        for (auto open = tokens.begin(); open != tokens.end(); ++open) {
            if (open->kind != Token::Kind::PrintStart && open->kind != Token::Kind::TagStart)
                continue;
            const auto close = std::ranges::find(open, tokens.end(), Token::Kind::Close, &Token::kind);
            if (close != tokens.end() && close - open > 1)
                addTag(*open, {open + 1, close}, *close);
        }
        text += QStringView(selected.text).sliced(m_copied);
    }

    QString text;
    QList<Probe> probes;
    QList<Branch> branches;

private:
    using Tokens = std::span<const Token>;

    int lineOf(const Token& token) const { return m_selected.sourceLine(token.position.line); }

    void insert(const QChar* at, const QString& addition)
    {
        const qsizetype offset = at - m_selected.text.constData();
        text += QStringView(m_selected.text).sliced(m_copied, offset - m_copied);
        text += addition;
        m_copied = offset;
    }

    /// The part of a statement whose value is worth showing.
    static Tokens valuePart(Tokens words)
    {
        const QStringView name = words.front().text;
        const auto find = [&](QStringView spelling) { return std::ranges::find(words, spelling, &Token::text); };
        if (name == u"if" || name == u"elif")
            return words.subspan(1);
        if (name == u"set" && find(u"=") < find(u"|"))
            return {find(u"=") + 1, words.end()};
        if (name == u"for" && find(u"in") != words.end() && find(u"if") == words.end())
            return {find(u"in") + 1, words.end()};
        return {};
    }

    void addTag(const Token& open, Tokens words, const Token& close)
    {
        const bool prints = open.kind == Token::Kind::PrintStart;
        Tokens value = prints ? words : valuePart(words);
        if (!value.empty() && value.back().text == u":")
            value = value.first(value.size() - 1);
        if (!value.empty()) {
            const QStringView source(value.front().text.begin(), value.back().text.end());
            insert(source.begin(), QString(" _saw_value(%1, (").arg(probes.size()));
            insert(source.end(), "))");
            probes.append(
                {{lineOf(open), open.position.column}, {lineOf(close), close.position.column + 2, source.toString()}});
        }
        if (prints)
            return;
        const QStringView name = words.front().text;
        const bool continues = name == u"elif" || name == u"else";
        if ((continues || name == u"endif" || name == u"endfor") && !m_open.isEmpty())
            branches[m_open.takeLast()].closedOn = lineOf(open);
        if (continues || name == u"if" || name == u"for") {
            insert(words.back().text.end(), " %}{% set _seen = _saw_branch(" + QString::number(branches.size()) + ")");
            m_open.append(branches.size());
            branches.append(Branch{lineOf(close)});
        }
    }

    const RenderedText& m_selected;
    qsizetype m_copied = 0;
    QList<qsizetype> m_open;
};

VariantValues packageNames(const VariantCases& origin, const VariantValues& values, const RecipeSource& source)
{
    const PackageSpec top = PassRunner(origin.job, origin.space, source).run(values).top;
    return {{"PKG_NAME", top.name}, {"PKG_VERSION", top.version}, {"PKG_BUILDNUM", top.buildNumber()}};
}

QString shown(const Value& value, const RenderedVariant& variant)
{
    constexpr qsizetype longest = 400;
    if (const jinja::Undefined* missing = value.undefined(); missing && value.toString().isEmpty())
        return missing->cause == jinja::Undefined::Cause::NoSuchName ? TraceWords::tr("undefined") : QString();
    const QString text = value.toString();
    if (text == hashPlaceholder)
        return TraceWords::tr("the package's hash");
    const QString filled = fillInPins(text, variant.outputs).left(longest);
    return hasSolvedPin(text) ? TraceWords::tr("%1 (pinned by the solve)").arg(filled) : filled;
}

/// Runs the template, and notes its values and the branches that it passes by.
void follow(const ProbedTemplate& probed, jinja::Environment environment, jinja::Runtime& runtime,
            const VariantCases& origin, Trace& trace)
{
    QSet<qint64> entered;
    const Value sawBranch = runtime.function([&](const jinja::Arguments& given) {
        entered.insert(given.required(0).integer());
        return Value();
    });
    const Value sawValue = runtime.function([&](const jinja::Arguments& given) {
        ProbedTemplate::Probe probe = probed.probes.value(given.required(0).integer());
        probe.expression.values = {shown(given.required(1), origin.variant)};
        trace.addValues(probe.start, probe.expression);
        return given.required(1);
    });
    environment.globals = [&, others = environment.globals](const QString& name) -> std::optional<Value> {
        if (name == u"_saw_value" || name == u"_saw_branch")
            return name == u"_saw_value" ? sawValue : sawBranch;
        return others(name);
    };
    jinja::render(jinja::parseTemplate(probed.text), runtime, environment);
    for (qsizetype index = 0; index < probed.branches.size(); ++index) {
        if (!entered.contains(index))
            trace.leaveOut(probed.branches[index].openedOn + 1, probed.branches[index].closedOn - 1);
    }
}

} // namespace

Trace traceMetaYaml(const VariantCases& origin, const VariantValues& values, const QString& text)
{
    const RenderJob& job = origin.job;
    const auto source = job.cache.recipes.get(text, [&] { return RecipeSource(text); });
    const ConditionContext selectors{job.config.buildPlatform, values};
    const Selection selection = source->text().select(selectors, job.recipeFile());
    Trace trace;
    for (int line = 1; line <= std::ssize(selection.kept); ++line) {
        if (!selection.kept[line - 1])
            trace.leftOut.insert(line);
    }
    jinja::Runtime runtime(job.cancellation);
    TemplateContext context(job, origin.space, selectors,
                            text.contains(u"PKG_") ? packageNames(origin, values, *source) : VariantValues(), runtime);
    try {
        follow(ProbedTemplate(selection.text), context.environment(), runtime, origin, trace);
    } catch (const jinja::Error& error) {
        throw RecipeFault("jinja", error.message(), {job.recipeFile()});
    }
    return trace;
}

} // namespace feedbench
