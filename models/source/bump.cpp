#include "models/source/bump.h"

#include "models/core/input_error.h"
#include "models/recipe/written/outline_queries.h"
#include "models/recipe/written/recipe_editor.h"
#include "models/source/bump_proof.h"
#include "models/source/origins.h"
#include "models/source/version_in_url.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace feedbench {
namespace {

struct BumpWords {
    Q_DECLARE_TR_FUNCTIONS(Bump)
};

QList<const OutlineNode*> versionsOf(const OutlineNode& package)
{
    return entriesOf(package, "package", "version") + entriesOf(package, "recipe", "version") +
           entriesOf(package, {}, "version");
}

/// The URLs and file names in a `source`, or in a part of one.
Nodes addressesIn(const OutlineNode& node)
{
    if (node.key == "url" || node.key == "fn" || node.key == "file_name")
        return node.scalars();
    Nodes found;
    for (const OutlineNode& child : node.children)
        found += addressesIn(child);
    return found;
}

/// The entries of a package's `source`, be that a list or one mapping.
Nodes sourceEntriesOf(const OutlineNode& package)
{
    Nodes entries;
    for (const OutlineNode& source : package.children) {
        if (source.key != "source")
            continue;
        for (const OutlineNode& child : source.children) {
            if (child.kind == OutlineNode::Kind::Item)
                entries.append(&child);
            else if (!entries.contains(&source))
                entries.append(&source);
        }
    }
    return entries;
}

class Bumper {
public:
    Bumper(const QString& text, RecipeFormat format)
        : m_editor(text, format), m_origins(m_editor, format), m_packages{&m_editor.root()}
    {
        for (const RecipePath& path : m_editor.outputs()) {
            if (const OutlineNode* output = m_editor.find(path))
                m_packages.append(output);
        }
        for (const OutlineNode* package : std::as_const(m_packages)) {
            if (!m_parts.isEmpty())
                break;
            if (const auto nodes = versionsOf(*package); !nodes.isEmpty())
                m_parts = versionParts(m_origins.of(*nodes.first()));
            m_main = package;
        }
        m_names = namesOf(m_editor.root()) + namesOf(*m_main);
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
        Nodes sources;
        for (const OutlineNode* package : std::as_const(m_packages)) {
            if (!follows(*package, version))
                continue;
            resetBuildNumber(*package);
            sources += sourceEntriesOf(*package);
        }
        if (m_parts[0].variable.isEmpty())
            rewriteUrls(sources, version);
        else if (m_parts.size() == 1)
            findStaleUrls(sources, version);
        return true;
    }

    QList<TextEdit> edits() const { return m_edits.values(); }
    /// Those of the edits that reset a variable, which the recipe may use for more than the build number.
    const QList<TextEdit>& counterEdits() const { return m_counterEdits; }
    /// The line of a URL that goes on naming the old release, or 0.
    int staleLine() const { return m_staleLine; }
    const QStringList& names() const { return m_names; }
    const QStringList& notes() const { return m_notes; }

private:
    QStringList namesOf(const OutlineNode& package) const
    {
        QStringList names;
        for (const OutlineNode* node : entriesOf(package, "package", "name") + entriesOf(package, "recipe", "name") +
                                           entriesOf(package, {}, "name")) {
            for (const Literal& literal : m_origins.of(*node))
                names.append(literal.value);
        }
        return names;
    }

    /// Whether the package takes the new version. Writes it where the package spells the old one once more.
    bool follows(const OutlineNode& package, const QString& version)
    {
        const Nodes nodes = versionsOf(package);
        bool result = nodes.isEmpty();
        for (const OutlineNode* node : nodes) {
            for (const Literal& origin : m_origins.of(*node)) {
                const bool isTwin =
                    m_parts.size() == 1 && origin.value == m_parts[0].value &&
                    (origin.variable.isEmpty() ? repeatsVersion(package) : origin.variable == m_parts[0].variable);
                if (isTwin)
                    writeVersion(origin, version);
                result = result || isTwin || m_parts.contains(origin);
            }
            result = result || node->value.contains("PKG_VERSION");
        }
        return result;
    }

    /// Whether an equal literal in this package is the recipe's version, and not its own by coincidence. Where there
    /// is a variable, an output that meant the recipe's version would use it.
    bool repeatsVersion(const OutlineNode& package) const
    {
        static const QRegularExpression mutex("^_|mutex|[-_](proc|select|abi)$");
        const QStringList names = namesOf(package);
        if (&package == m_main || m_names.contains(names.value(0)))
            return true;
        const auto isOwn = [&](const OutlineNode* entry) {
            return std::ranges::any_of(addressesIn(*entry),
                                       [&](const OutlineNode* url) { return mention(*url).followsName(); });
        };
        const Nodes sources = sourceEntriesOf(package);
        return m_parts[0].variable.isEmpty() && names.filter(mutex).isEmpty() &&
               (sources.isEmpty() || std::ranges::any_of(sources, isOwn));
    }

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

    VersionInUrl mention(const OutlineNode& url) const { return {url.value, m_parts[0].value, m_names}; }

    /// The sources that are the package's own: those that name it, else the first; and those from the same place.
    Nodes ownSources(const Nodes& entries) const
    {
        Nodes own;
        QSet<QString> stems;
        const auto adopt = [&](const auto& isOwn) {
            for (const OutlineNode* entry : entries) {
                const Nodes urls = addressesIn(*entry);
                if (own.contains(entry) || std::ranges::none_of(urls, isOwn))
                    continue;
                own.append(entry);
                for (const OutlineNode* url : urls)
                    stems.insert(mention(*url).stem());
            }
        };
        adopt([&](const OutlineNode* url) { return mention(*url).followsName(); });
        if (own.isEmpty() && !entries.isEmpty())
            adopt([first = addressesIn(*entries.first())](const OutlineNode* url) { return first.contains(url); });
        stems.remove(QString());
        adopt(
            [&](const OutlineNode* url) { return mention(*url).isSpelled() && stems.contains(mention(*url).stem()); });
        return own;
    }

    /// A recipe without a variable repeats its version in the URL.
    void rewriteUrls(const Nodes& entries, const QString& version)
    {
        const Nodes own = ownSources(entries);
        for (const OutlineNode* entry : entries) {
            for (const OutlineNode* url : addressesIn(*entry)) {
                const VersionInUrl found = mention(*url);
                for (const TextRange& place : own.contains(entry) ? found.ownPlaces() : QList<TextRange>())
                    write({url->valueRange.start + place.start, url->valueRange.start + place.end}, version);
                if (own.contains(entry) ? found.hasOtherPlaces() : found.isSpelled())
                    noteDoubtfulUrl(*url);
            }
        }
    }

    /// Rendering cannot tell where a URL follows the variable only in part, or is for a platform without a config.
    void findStaleUrls(const Nodes& entries, const QString& version)
    {
        // The folder of a series, as in `demo/1.2/demo-1.2.1.tar.gz`, stays.
        if (!m_parts[0].value.contains('.') || version.startsWith(m_parts[0].value))
            return;
        for (const OutlineNode* entry : entries) {
            for (const OutlineNode* url : addressesIn(*entry)) {
                if (mention(*url).followsName() && url->key != "fn" && url->key != "file_name")
                    m_staleLine = url->line;
                else if (mention(*url).isSpelled())
                    noteDoubtfulUrl(*url);
            }
        }
    }

    void noteDoubtfulUrl(const OutlineNode& url)
    {
        m_notes.append(BumpWords::tr("Line %1 has a %2 that may not be this package's version, so it stays.")
                           .arg(QString::number(url.line), m_parts[0].value));
    }

    void resetBuildNumber(const OutlineNode& package)
    {
        QList<Literal> counters;
        for (const OutlineNode* node : entriesOf(package, "build", "number")) {
            const QList<Literal> found = countersAmong(m_origins.of(*node));
            counters += found;
            if (found.isEmpty() && !node->value.contains("PKG_BUILDNUM"))
                m_notes.append(
                    BumpWords::tr("The build number on line %1 is computed, so reset it by hand.").arg(node->line));
        }
        // Where selectors choose between 3 and 203, the hundreds rank the variants and have to stay.
        const auto hundreds = [](const Literal& literal) { return literal.value.toInt() / 100 * 100; };
        for (const Literal& counter : std::as_const(counters)) {
            const TextEdit reset{
                counter.range, QString::number(hundreds(counter) - hundreds(std::ranges::min(counters, {}, hundreds)))};
            write(reset.range, reset.replacement);
            if (!counter.variable.isEmpty() && counter.value != reset.replacement && !m_counterEdits.contains(reset))
                m_counterEdits.append(reset);
        }
    }

    RecipeEditor m_editor;
    Origins m_origins;
    QList<const OutlineNode*> m_packages; ///< The top level, then the outputs.
    const OutlineNode* m_main = nullptr;  ///< The first of them with a version.
    QStringList m_names;
    QList<Literal> m_parts;
    QList<TextEdit> m_counterEdits;
    QMap<qsizetype, TextEdit> m_edits;
    QStringList m_notes;
    int m_staleLine = 0;
};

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

    const auto renderWith = [&](const QList<TextEdit>& edits) {
        RenderRequest edited = request;
        edited.files = request.files.withText(path, applyEdits(text, edits));
        try {
            return sourcesOf(edited, renderer, cancellation);
        } catch (const InputError& error) {
            throw InputError(path, "with version " + version + ", it " + error.cause(), error.line());
        }
    };
    if (!bumper.counterEdits().isEmpty() && !buildsTheSameReleases(before, renderWith(bumper.counterEdits())))
        throw InputError(path, "uses the variable of its build number in a version, a source or a requirement too, so "
                               "a reset would change those. Bump it by hand");
    const RecipeSources after = renderWith(edit.edits);
    bump.notes += after.notes + proveBump({before, after, bump.oldVersion, version, bumper.names()}, path);
    if (bumper.staleLine() > 0) {
        throw InputError(path,
                         QString("would build %1 from the old source: this URL spells out %2. Use the version's "
                                 "variable in it")
                             .arg(version, bump.oldVersion),
                         bumper.staleLine());
    }
    bump.notes.removeDuplicates();
    return bump;
}

} // namespace feedbench
