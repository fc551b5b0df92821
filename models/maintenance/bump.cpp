#include "models/maintenance/bump.h"

#include "models/maintenance/sources.h"
#include "models/recipe/edit/outline_queries.h"
#include "models/recipe/edit/recipe_editor.h"
#include "models/recipe/edit/set_statements.h"
#include "models/text/input_error.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace feedbench {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Bump)
};

/// A value that the recipe spells out.
struct Literal {
    QString variable; ///< Empty for a key's own value.
    QString value;
    TextRange range; ///< Inside any quotes.
    bool isQuoted = false;

    bool operator==(const Literal&) const = default;
};

bool isWholeNumber(const Literal& literal)
{
    static const QRegularExpression digits(R"(^\d{1,9}$)");
    return literal.value.contains(digits);
}

Literal literalOf(const OutlineNode& node, const QString& variable = {})
{
    return {variable, node.text(), textRange(node), node.isQuoted()};
}

/// Follows values back through `{% set %}` and `context` to the literals that they are made from.
class Origins {
public:
    Origins(const QString& text, const RecipeEditor& editor, RecipeFormat format)
    {
        static const QRegularExpression literal(R"re(^(?|"([^"]*)"|'([^']*)'|([\d.]+))(?:\s*\|\s*(?:int|string))?$)re");
        for (const SetStatement& set : setStatements(text)) {
            const qsizetype start = set.range.start;
            if (const QRegularExpressionMatch plain = literal.match(set.expression); plain.hasMatch()) {
                m_literals.append(Literal{set.name,
                                          plain.captured(1),
                                          {start + plain.capturedStart(1), start + plain.capturedEnd(1)},
                                          plain.capturedStart(1) > 0});
            } else {
                m_uses[set.name] += namesIn("{{" + set.expression + "}}");
            }
        }
        if (const OutlineNode* context = format == RecipeFormat::RecipeYaml ? editor.find({"context"}) : nullptr) {
            for (const OutlineNode& node : context->children) {
                if (node.value.contains("{{"))
                    m_uses[node.key] += namesIn(node.value);
                else if (node.children.empty())
                    m_literals.append(literalOf(node, node.key));
            }
        }
    }

    /// In the order of use.
    QList<Literal> of(const OutlineNode& node) const
    {
        if (!node.value.contains("{{") && !node.value.contains("{%"))
            return {literalOf(node)};
        QList<Literal> found;
        QStringList names = namesIn(node.value);
        for (qsizetype index = 0; index < names.size(); ++index) {
            std::ranges::copy_if(m_literals, std::back_inserter(found),
                                 [&](const Literal& literal) { return literal.variable == names[index]; });
            names += m_uses.value(names[index]);
            names.removeDuplicates();
        }
        return found;
    }

private:
    static QStringList namesIn(const QString& value)
    {
        static const QRegularExpression expression(R"(\{[{%].*?[%}]\})",
                                                   QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression word(R"("[^"]*"|'[^']*'|(?<![.\w])(?<name>[A-Za-z_]\w*))");
        QStringList names;
        for (const QRegularExpressionMatch& part : expression.globalMatch(value)) {
            for (const QRegularExpressionMatch& match : word.globalMatch(part.captured()))
                names.append(match.captured("name"));
        }
        names.removeAll(QString());
        names.removeDuplicates();
        return names;
    }

    QList<Literal> m_literals;
    QHash<QString, QStringList> m_uses;
};

/// All of them, since selectors let a key come several times.
QList<const OutlineNode*> entriesOf(const OutlineNode& parent, const QString& section, const QString& key)
{
    QList<const OutlineNode*> found;
    for (const OutlineNode& child : parent.children) {
        if (section.isEmpty() && child.key == key && !child.value.isEmpty())
            found.append(&child);
        else if (!section.isEmpty() && child.key == section)
            found += entriesOf(child, {}, key);
    }
    return found;
}

QList<const OutlineNode*> versionsOf(const OutlineNode& package)
{
    return entriesOf(package, "package", "version") + entriesOf(package, "recipe", "version") +
           entriesOf(package, {}, "version");
}

class Bumper {
public:
    Bumper(const QString& text, RecipeFormat format)
        : m_editor(text, format), m_origins(text, m_editor, format), m_packages{&m_editor.root()}
    {
        for (const RecipePath& path : m_editor.outputs()) {
            if (const OutlineNode* output = m_editor.find(path))
                m_packages.append(output);
        }
        for (const OutlineNode* package : std::as_const(m_packages)) {
            if (const auto nodes = versionsOf(*package); m_parts.isEmpty() && !nodes.isEmpty())
                m_parts = versionParts(m_origins.of(*nodes.first()));
        }
    }

    QString version() const
    {
        QStringList values;
        for (const Literal& part : m_parts)
            values.append(part.value);
        return values.join('.');
    }

    /// False where the version has another number of parts than the recipe has variables for.
    bool setVersion(const QString& version)
    {
        const QStringList values = m_parts.size() == 1 ? QStringList(version) : version.split('.');
        if (values.size() != m_parts.size())
            return false;
        for (qsizetype index = 0; index < values.size(); ++index)
            writeVersion(m_parts[index], values[index]);
        for (const OutlineNode* package : std::as_const(m_packages)) {
            const QList<const OutlineNode*> nodes = versionsOf(*package);
            bool follows = nodes.isEmpty();
            for (const OutlineNode* node : nodes) {
                for (const Literal& origin : m_origins.of(*node)) {
                    // A twin is the same value once more: in an output, or under another selector.
                    const bool isTwin = m_parts.size() == 1 && origin.value == m_parts[0].value &&
                                        (origin.variable.isEmpty() || origin.variable == m_parts[0].variable);
                    if (isTwin)
                        writeVersion(origin, version);
                    follows = follows || isTwin || m_parts.contains(origin);
                }
                follows = follows || node->value.contains("PKG_VERSION");
            }
            if (follows)
                resetBuildNumber(*package);
            if (const OutlineNode* source = package->child("source"); source && m_parts[0].variable.isEmpty())
                rewriteUrls(*source, version);
        }
        return true;
    }

    QList<TextEdit> edits() const { return m_edits.values(); }
    const QStringList& notes() const { return m_notes; }

private:
    /// The one literal that holds the version, or several that hold a part each.
    static QList<Literal> versionParts(const QList<Literal>& origins)
    {
        static const QRegularExpression dotted(R"(^v?\d+[._-]\w)");
        const std::function<bool(const Literal&)> tests[] = {
            [](const Literal& literal) { return literal.variable.isEmpty() || literal.variable == "version"; },
            [](const Literal& literal) { return literal.value.contains(dotted); }};
        for (const auto& test : tests) {
            if (const auto found = std::ranges::find_if(origins, test); found != origins.end())
                return {*found};
        }
        return std::ranges::all_of(origins, isWholeNumber) ? origins : origins.mid(0, 1);
    }

    void write(TextRange range, const QString& value)
    {
        if (m_editor.text().sliced(range.start, range.length()) != value)
            m_edits.insert(range.start, {range, value});
    }

    void writeVersion(const Literal& literal, const QString& value)
    {
        // Unquoted, 1.10 would be the number 1.1, and 1.2.3 no Jinja at all.
        static const QRegularExpression safeInYaml(R"(^(?!\d+\.\d+$))");
        const bool isPart = m_parts.size() > 1 && isWholeNumber({.value = value});
        const bool inSet = !literal.variable.isEmpty() && !m_editor.find({"context"});
        const bool staysBare = literal.isQuoted || isPart || (!inSet && value.contains(safeInYaml));
        write(literal.range, staysBare ? value : '"' + value + '"');
    }

    /// A recipe without a variable repeats its version in the URL.
    void rewriteUrls(const OutlineNode& node, const QString& version)
    {
        if (node.key != "url" && node.key != "fn" && node.key != "file_name") {
            for (const OutlineNode& child : node.children)
                rewriteUrls(child, version);
            return;
        }
        const QRegularExpression old(R"((?<!\d|\d\.))" + QRegularExpression::escape(m_parts[0].value) + R"((?!\.?\d))");
        for (const OutlineNode* url : node.scalars()) {
            for (const QRegularExpressionMatch& match : old.globalMatch(url->value))
                write({url->valueRange.start + match.capturedStart(), url->valueRange.start + match.capturedEnd()},
                      version);
        }
    }

    void resetBuildNumber(const OutlineNode& package)
    {
        QList<Literal> counters;
        for (const OutlineNode* node : entriesOf(package, "build", "number")) {
            const QList<Literal> found = countersAmong(m_origins.of(*node));
            counters += found;
            if (found.isEmpty() && !node->value.contains("PKG_BUILDNUM"))
                m_notes.append(
                    Words::tr("The build number on line %1 is computed, so reset it by hand.").arg(node->line));
        }
        // Where selectors choose between 3 and 203, the hundreds rank the variants and have to stay.
        const auto hundreds = [](const Literal& literal) { return literal.value.toInt() / 100 * 100; };
        for (const Literal& counter : std::as_const(counters))
            write(counter.range,
                  QString::number(hundreds(counter) - hundreds(std::ranges::min(counters, {}, hundreds))));
    }

    /// The definitions of the variable that counts builds, apart from offsets and what conditions test.
    static QList<Literal> countersAmong(QList<Literal> origins)
    {
        static const QRegularExpression offset("offset|prio|bonus|bump|incr|level|version",
                                               QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression counter("build|num", QRegularExpression::CaseInsensitiveOption);
        origins.removeIf(
            [](const Literal& literal) { return !isWholeNumber(literal) || literal.variable.contains(offset); });
        if (origins.isEmpty())
            return {};
        const QString name = std::ranges::min(origins, {}, [](const Literal& literal) {
                                 return std::pair(!literal.variable.contains(counter), literal.value.toInt() >= 100);
                             }).variable;
        origins.removeIf([&](const Literal& literal) { return literal.variable != name; });
        return origins;
    }

    RecipeEditor m_editor;
    Origins m_origins;
    QList<const OutlineNode*> m_packages; ///< The top level, then the outputs.
    QList<Literal> m_parts;
    QMap<qsizetype, TextEdit> m_edits;
    QStringList m_notes;
};

QStringList versionsIn(const QList<RenderedVariant>& variants)
{
    QStringList versions;
    for (const RenderedVariant& variant : variants) {
        for (const RenderedOutput& output : variant.outputs)
            versions.append(output.version);
    }
    versions.removeDuplicates();
    return versions;
}

} // namespace

QString writtenVersion(const QString& text, RecipeFormat format)
{
    return Bumper(text, format).version();
}

Bump planBump(const RenderRequest& request, const QString& version, const Renderer& renderer,
              const Cancellation& cancellation)
{
    static const QRegularExpression usable(R"(\A[0-9A-Za-z][0-9A-Za-z._+!-]*\z)");
    if (!version.contains(usable))
        throw InputError({}, "'" + version + "' is no version: use letters, digits and . _ + !");
    const QString& path = request.feedstock.recipeFile;
    const QString text = request.files.read(path);
    const RecipeSources before = sourcesOf(request, renderer, cancellation);

    Bumper bumper(text, request.feedstock.format);
    if (bumper.version().isEmpty())
        throw InputError(path, "does not spell out its version: it is missing, computed, or set in a variant file");
    if (bumper.version() == version)
        throw InputError(path, "is at version " + version + " already");
    if (!bumper.setVersion(version))
        throw InputError(path, "keeps its version in parts, so the new one needs as many as " + bumper.version());
    const FileEdit edit{path, text, bumper.edits()};
    Bump bump{bumper.version(),
              version,
              {.title = "Bump to " + version, .edits = {edit}},
              bumper.notes(),
              before.locations()};

    RenderRequest bumped = request;
    bumped.files = request.files.withText(path, edit.edited());
    RecipeSources after;
    try {
        after = sourcesOf(bumped, renderer, cancellation);
    } catch (const InputError& error) {
        throw InputError(path, "with version " + version + ", it " + error.cause(), error.line());
    }
    bump.notes += after.notes;
    if (const QStringList versions = versionsIn(after.variants); !versions.isEmpty() && !versions.contains(version))
        bump.notes.append(Words::tr("The recipe makes %1 of that.").arg(versions.join(", ")));
    for (const SourceLayout& layout : std::as_const(after.layouts)) {
        for (const Source& source : layout.sources) {
            if (source.kind == Source::Kind::Repository)
                bump.notes.append(Words::tr("Sources from git are left alone: check their revisions."));
        }
    }
    bump.notes.removeDuplicates();
    return bump;
}

} // namespace feedbench
