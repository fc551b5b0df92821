#include "models/recipe/assist/own_terms.h"

#include "models/core/input_error.h"
#include "models/core/line_map.h"
#include "models/recipe/assist/structure.h"
#include "models/recipe/written/jinja_tags.h"
#include "models/recipe/written/outline.h"
#include "models/recipe/written/outline_queries.h"
#include "models/shell/program.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QRegularExpression>

namespace feedbench::assist {
namespace {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Assist)
};

/// A file's text, for terms that are defined in it.
struct Source {
    Source(QString file, QString content) : path(std::move(file)), text(std::move(content)), lines(text) {}

    Location at(qsizetype position) const
    {
        return {.file = path, .line = lines.lineAt(position), .column = lines.columnAt(position)};
    }

    /// A term whose help quotes its definition.
    Term define(Term::Kind kind, const QString& name, qsizetype position) const
    {
        constexpr qsizetype longestQuote = 100;
        const Location location = at(position);
        const TextRange line = lines.lineRange(lines.lineAt(position));
        QString quote = text.sliced(line.start, std::min(line.length(), 4 * longestQuote)).simplified().remove(u'`');
        if (quote.size() > longestQuote)
            quote = quote.first(longestQuote) + u'…';
        const QString help = QString("`%1` (%2:%3)").arg(quote, path.section(u'/', -1), QString::number(location.line));
        return {.kind = kind, .name = name, .help = help, .definition = location};
    }

    QString path;
    QString text;
    LineMap lines;
};

/// Empty where it cannot be read: help goes on without it, and the preview reports the fault.
QString textOf(const Question& question, const QString& path)
{
    try {
        if (path == question.path)
            return question.text;
        return question.files.isFile(path) ? question.files.read(path) : QString();
    } catch (const InputError&) {
        return {};
    }
}

Source recipeOf(const Question& question)
{
    const bool isOwn = isRecipe(languageOf(question.path)) || !question.feedstock;
    const QString path = isOwn ? question.path : question.feedstock->recipeFile;
    return {path, isRecipe(languageOf(path)) ? textOf(question, path) : QString()};
}

/// Puts the definitions above the question's line first, the nearest of them foremost.
QList<Term> nearestFirst(QList<Term> terms, const Question& question)
{
    const qint64 line = LineMap(question.text).lineAt(question.position);
    std::ranges::stable_sort(terms, {}, [&](const Term& term) {
        const bool isAbove = term.definition.file == question.path && term.definition.line < line;
        return isAbove ? line - term.definition.line : std::numeric_limits<qint64>::max();
    });
    return terms;
}

QStringList variantFiles(const Question& question)
{
    QStringList paths;
    for (const CiConfig& config : question.feedstock ? question.feedstock->configs : QList<CiConfig>()) {
        if (config.name == question.variant.config)
            paths.append(config.path);
    }
    const Feedstock bare{.recipeFolder = question.recipeFolder(), .format = RecipeFormat::RecipeYaml};
    paths << question.feedstock.value_or(bare).variantFiles(question.files) << question.pinningFile;
    paths.removeAll(QString());
    return paths;
}

QStringList valuesUnder(const OutlineNode& key)
{
    QStringList values;
    for (const OutlineNode* scalar : key.scalars())
        values.append(scalar->text());
    values.removeDuplicates();
    return values;
}

/// The question's own script, then those that it calls, then the rest of the recipe folder, which may call it.
QList<shell::Script> scriptsAround(const Question& question)
{
    QList<shell::Script> scripts;
    const Language language = languageOf(question.path);
    if (language == Language::Shell) {
        scripts.append(shell::Script::parse(question.path, question.text));
    } else if (isRecipe(language)) {
        forEachNode(OutlineNode::parse(question.text), [&](const OutlineNode& node) {
            const bool isScript = node.key == "script" || node.key == "content" || node.key == "commands";
            if (!isScript || question.position < node.start || question.position > node.end)
                return;
            for (const OutlineNode* part : node.scalars())
                scripts.append(shell::Script::parse(question.path, question.text, part->valueRange));
        });
    }
    QSet<QString> seen{question.path};
    const auto add = [&](const QString& path) {
        if (!seen.contains(path) && languageOf(path) == Language::Shell)
            scripts.append(shell::Script::parse(path, textOf(question, path)));
        seen.insert(path);
    };
    for (const shell::Step& step : shell::Program::read(scripts, question.recipeFolder(), question.files).steps)
        add(step.script->path);
    if (language == Language::Shell) {
        for (const QString& name : question.files.fileNames(question.recipeFolder()))
            add(question.recipeFolder() + '/' + name);
    }
    return scripts;
}

QList<Term> environmentOfRecipe(const Question& question)
{
    const Source recipe = recipeOf(question);
    QList<Term> terms;
    forEachNode(OutlineNode::parse(recipe.text), [&](const OutlineNode& node) {
        if (node.key != "script_env" && node.key != "env" && node.key != "secrets")
            return;
        for (const OutlineNode& child : node.children) {
            const QString name = child.key.isEmpty() ? child.text().section(u'=', 0, 0) : child.key;
            terms.append(recipe.define(Term::Kind::Variable, name, child.start));
        }
    });
    return terms;
}

} // namespace

QList<Term> templateVariables(const Question& question)
{
    const Source recipe = recipeOf(question);
    QList<Term> terms;
    for (const JinjaTag& tag : jinjaTags(recipe.text)) {
        for (const TextRange& name : tag.boundNames())
            terms.append(
                recipe.define(Term::Kind::Variable, recipe.text.sliced(name.start, name.length()), name.start));
    }
    const OutlineNode root = OutlineNode::parse(recipe.text);
    if (const OutlineNode* context = root.child("context")) {
        for (const OutlineNode& entry : context->children)
            terms.append(recipe.define(Term::Kind::Variable, entry.key, entry.start));
    }
    return nearestFirst(terms, question);
}

QList<Term> variantKeys(const Question& question)
{
    static const QStringList settings{"zip_keys", "pin_run_as_build", "extend_keys", "ignore_version", "__migrator"};
    QList<Term> terms;
    for (const QString& path : variantFiles(question)) {
        const Source file(path, textOf(question, path));
        const QString origin = path == question.pinningFile ? "conda-forge-pinning" : path.section(u'/', -1);
        const OutlineNode root = OutlineNode::parse(file.text);
        for (const OutlineNode& key : root.children) {
            const bool isBeingTyped =
                path == question.path && key.start <= question.position && question.position < key.headEnd;
            if (key.key.isEmpty() || settings.contains(key.key) || isBeingTyped)
                continue;
            terms.append(Term{.kind = Term::Kind::VariantKey,
                              .name = key.key,
                              .help = Wording::tr("Variant key: `%1` (%2)").arg(valuesUnder(key).join(", "), origin),
                              .definition = file.at(key.start)});
        }
    }
    return terms;
}

QStringList variantValues(const Question& question, const QString& key)
{
    QStringList paths = variantFiles(question);
    for (const CiConfig& config : question.feedstock ? question.feedstock->configs : QList<CiConfig>())
        paths.append(config.path);
    paths.removeAll(question.path);
    QStringList values;
    for (const QString& path : std::as_const(paths)) {
        const OutlineNode root = OutlineNode::parse(textOf(question, path));
        if (const OutlineNode* node = root.child(key))
            values += valuesUnder(*node);
    }
    values.removeDuplicates();
    return values;
}

QList<Term> outputs(const Question& question)
{
    const Source recipe = recipeOf(question);
    QList<Term> terms;
    const auto add = [&](const QString& name, int line) {
        terms.append(Term{.kind = Term::Kind::Output,
                          .name = name,
                          .help = Wording::tr("An output of this recipe."),
                          .definition = {.file = recipe.path, .line = line}});
    };
    // The text is newer than the variant, and also has the outputs that the variant leaves out.
    for (const Symbol& symbol : findSymbols(recipe.text, languageOf(recipe.path), question.variant.outputs)) {
        if (symbol.path.size() == 2 && symbol.path.first() == "outputs" && !symbol.path.last().contains("{{"))
            add(symbol.path.last(), symbol.line);
    }
    for (const RenderedOutput& output : question.variant.outputs)
        add(output.name, std::max(output.line, 1));
    return terms;
}

QList<Term> scriptVariables(const Question& question)
{
    static const QRegularExpression batchAssignment(R"(\bset\s+(/[ap]\s+)?"?(?<name>\w+)=)",
                                                    QRegularExpression::CaseInsensitiveOption);
    QList<Term> terms;
    if (languageOf(question.path) == Language::Batch) {
        const Source source(question.path, question.text);
        for (const QRegularExpressionMatch& match : batchAssignment.globalMatch(source.text))
            terms.append(source.define(Term::Kind::Variable, match.captured("name"), match.capturedStart("name")));
    }
    for (const shell::Script& script : scriptsAround(question)) {
        const Source source(script.path, script.text);
        for (const shell::Command& command : script.commands) {
            for (const shell::Assignment& assignment : command.assignments)
                terms.append(source.define(Term::Kind::Variable, assignment.name, assignment.range.start));
        }
    }
    return nearestFirst(terms, question) + environmentOfRecipe(question);
}

QList<Term> scriptFunctions(const Question& question)
{
    QList<Term> terms;
    for (const shell::Script& script : scriptsAround(question)) {
        const Source source(script.path, script.text);
        for (const shell::Scope& scope : script.scopes) {
            if (scope.kind == shell::Scope::Kind::Function)
                terms.append(source.define(Term::Kind::Function, scope.name, functionStart(script, scope)));
        }
    }
    return nearestFirst(terms, question);
}

QList<Term> recipeFiles(const Question& question)
{
    constexpr qsizetype mostFiles = 2000;
    const QDir folder(question.recipeFolder());
    QList<Term> terms;
    QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext() && terms.size() < mostFiles)
        terms.append(Term{.kind = Term::Kind::File, .name = folder.relativeFilePath(files.next())});
    std::ranges::sort(terms, {}, &Term::name);
    return terms;
}

} // namespace feedbench::assist
