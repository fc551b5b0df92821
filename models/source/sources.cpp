#include "models/source/sources.h"

#include "models/core/input_error.h"
#include "models/core/yaml.h"
#include "models/recipe/written/outline.h"
#include "models/recipe/written/outline_queries.h"
#include "models/source/source_archive.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace feedbench {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Sources)
};

const QMap<QString, int>& digitsByKind()
{
    static const QMap<QString, int> digits{{"md5", 32},    {"sha1", 40},   {"sha224", 56},
                                           {"sha256", 64}, {"sha384", 96}, {"sha512", 128}};
    return digits;
}

/// A recipe with a mark of its own in the place of each checksum. Whatever selectors and Jinja then do, the rendered
/// mark tells which place a variant's checksum comes from.
class MarkedRecipe {
public:
    explicit MarkedRecipe(const QString& text) : m_text(text)
    {
        forEachNode(OutlineNode::parse(text), [this](const OutlineNode& node) { markValue(node); });
    }

    /// Also marks what only looks like a checksum. That may be a commit in a URL, so URLs are then not to be trusted.
    bool markLookalikes()
    {
        static const QRegularExpression digest(R"((?<=["' ])[0-9a-fA-F]{32,128}(?=["'\s]))");
        const qsizetype before = m_edits.size();
        for (const QRegularExpressionMatch& match : digest.globalMatch(m_text)) {
            const TextRange range{match.capturedStart(), match.capturedEnd()};
            if (std::ranges::find(m_edits, range, &TextEdit::range) == m_edits.end())
                mark(range, range.length());
        }
        return m_edits.size() > before;
    }

    QString text() const { return applyEdits(m_text, m_edits); }

    Checksum checksum(const QString& kind, const QString& rendered) const
    {
        const auto edit = std::ranges::find(m_edits, rendered, &TextEdit::replacement);
        if (edit == m_edits.end())
            return {kind, rendered};
        return {kind, m_text.sliced(edit->range.start, edit->range.length()), edit->range};
    }

private:
    void mark(TextRange range, qsizetype digits)
    {
        m_edits.append(TextEdit{range, "feedbe" + QString::number(m_edits.size()).rightJustified(digits - 6, '0')});
    }

    void markValue(const OutlineNode& node)
    {
        if (digitsByKind().contains(node.key) && !node.value.isEmpty() && !node.value.contains('{') &&
            node.children.empty()) {
            mark(textRange(node), digitsByKind().value(node.key));
        }
    }

    QString m_text;
    QList<TextEdit> m_edits;
};

std::optional<Source> readSource(const Yaml& node, const MarkedRecipe& marked, RecipeFormat format)
{
    Source source;
    for (const char* key : {"url", "path", "git_url", "git", "hg_url", "svn_url"}) {
        if (source.locations.isEmpty())
            source.locations = node[key].texts();
    }
    if (source.locations.isEmpty())
        return std::nullopt;
    if (!node.contains("url"))
        source.kind = node.contains("path") ? Source::Kind::Path : Source::Kind::Repository;
    for (const char* key : {"git_rev", "git_tag", "hg_tag", "svn_rev", "rev", "tag"}) {
        if (source.revision.isEmpty())
            source.revision = node[key].texts().value(0);
    }
    const bool isMeta = format == RecipeFormat::MetaYaml;
    const QString givenName = node[isMeta ? "fn" : "file_name"].texts().value(0);
    source.fileName = givenName.isEmpty() ? QUrl(source.location()).fileName() : givenName;
    source.isUnpacked = isArchiveName(source.fileName) && (isMeta || givenName.isEmpty());
    source.hoists = !node.contains("no_hoist");
    source.folder = QDir::cleanPath("./" + node[isMeta ? "folder" : "target_directory"].texts().value(0));
    source.patches = node["patches"].texts();
    for (const YamlEntry& entry : node.entries()) {
        if (digitsByKind().contains(entry.key))
            source.checksums.append(marked.checksum(entry.key, entry.value.text()));
        source.hasContentHash = source.hasContentHash || entry.key.startsWith("content_");
    }
    return source;
}

/// One `source` of one variant.
struct Section {
    qsizetype variant = 0;
    QString version; ///< Of the package that it belongs to.
    QList<Source> sources;
};

/// Finds the `source` of the top level, of outputs and of caches, each with its package's version.
void collectSections(const Yaml& node, QString version, QList<std::pair<QString, Yaml>>& sections)
{
    for (const Yaml& own : {node["package"]["version"], node["version"]})
        version = own.isScalar() ? own.text() : version;
    for (const Yaml& item : node.items())
        collectSections(item, version, sections);
    for (const YamlEntry& entry : node.entries()) {
        if (entry.key == u"source")
            sections.append({version, entry.value});
        else if (entry.key == u"outputs" || entry.key.contains("cache"))
            collectSections(entry.value, version, sections);
    }
}

/// A variant's text shows only its first case, though a config may build for several pythons.
QList<VariantValues> furtherCases(const RenderedVariant& variant, const QString& relevantText)
{
    static const QRegularExpression pythonAlias(R"(\b(py(\d+k?)?|PY_VER|PY3K|CONDA_PY)\b)");
    const bool namesPython = relevantText.contains(pythonAlias);
    QList<VariantValues> cases;
    for (const RenderedOutput& output : variant.outputs) {
        const auto first = std::ranges::find(variant.outputs, output.name, &RenderedOutput::name);
        VariantValues differing;
        for (const auto& [key, value] : output.variant.asKeyValueRange()) {
            const bool matters = relevantText.contains(key) || (key == u"python" && namesPython);
            if (matters && first->variant.value(key, value) != value)
                differing.insert(key, value);
        }
        if (!differing.isEmpty() && !cases.contains(differing))
            cases.append(differing);
    }
    return cases;
}

QString textOfSources(const OutlineNode& node, const QString& text)
{
    if (node.key == "source")
        return text.sliced(node.start, node.end - node.start);
    QString all;
    for (const OutlineNode& child : node.children)
        all += textOfSources(child, text);
    return all;
}

/// The lines that can bear on the sources: every `source`, and the variables above the first.
QString sourceText(const QString& text)
{
    const OutlineNode root = OutlineNode::parse(text);
    const OutlineNode* source = root.child("source");
    return source ? text.left(source->start) + textOfSources(root, text) : text;
}

/// Each source section of each case of each variant.
QList<Section> renderSections(RenderRequest request, const MarkedRecipe& marked, const Renderer& renderer,
                              RenderResult& result, const Cancellation& cancellation)
{
    const Feedstock& feedstock = request.feedstock;
    const QString relevantText = sourceText(marked.text());
    request.files = request.files.withText(feedstock.recipeFile, marked.text());
    result = renderer.render(request, cancellation);

    QList<Section> found;
    for (qsizetype index = 0; index < result.variants.size(); ++index) {
        const RenderedVariant& variant = result.variants[index];
        if (variant.skipped || variant.failed)
            continue;
        QStringList documents = variant.rendered.text.split("\n---\n");
        for (const VariantValues& values : furtherCases(variant, relevantText)) {
            RenderRequest one = request;
            one.configs = variant.config.isEmpty() ? QStringList() : QStringList(variant.config);
            one.overrides.insert(values);
            for (const RenderedVariant& other : renderer.render(one, cancellation).variants) {
                if (!other.skipped && !other.failed)
                    documents += other.rendered.text.split("\n---\n");
            }
        }
        QList<std::pair<QString, Yaml>> sections;
        for (const QString& document : std::as_const(documents))
            collectSections(Yaml::parse(document + '\n', feedstock.recipeFile), {}, sections);
        for (const auto& [version, section] : std::as_const(sections)) {
            found.append(Section{index, version});
            for (const Yaml& item : section.isList() ? section.items() : std::vector{section}) {
                if (const std::optional<Source> source = readSource(item, marked, feedstock.format))
                    found.last().sources.append(*source);
            }
        }
    }
    return found;
}

} // namespace

QSet<QString> RecipeSources::locations() const
{
    QSet<QString> all;
    for (const SourceLayout& layout : layouts) {
        for (const Source& source : layout.sources)
            all.insert(source.location());
    }
    return all;
}

RecipeSources sourcesOf(const RenderRequest& request, const Renderer& renderer, const Cancellation& cancellation)
{
    MarkedRecipe marked(request.files.read(request.feedstock.recipeFile));
    RenderResult result;
    auto sections = renderSections(request, marked, renderer, result, cancellation);

    RecipeSources all;
    if (const auto error = std::ranges::find(result.findings, Severity::Error, &Finding::severity);
        error != result.findings.end()) {
        if (sections.isEmpty())
            throw InputError(error->location.file, "cannot be rendered: " + error->title, error->location.line);
        all.notes.append(Words::tr("Variants that do not render are left out: %1").arg(error->title));
    }
    all.variants = result.variants;

    if (marked.markLookalikes()) {
        const auto again = renderSections(request, marked, renderer, result, cancellation);
        for (qsizetype index = 0; index < sections.size() && again.size() == sections.size(); ++index) {
            QList<Source>& sources = sections[index].sources;
            for (qsizetype at = 0; at < std::min(sources.size(), again[index].sources.size()); ++at)
                sources[at].checksums = again[index].sources[at].checksums;
        }
    }
    for (const auto& [variant, version, sources] : std::as_const(sections)) {
        if (std::ranges::find(all.layouts, sources, &SourceLayout::sources) == all.layouts.end())
            all.layouts.append(SourceLayout{sources});
        SourceLayout& layout = *std::ranges::find(all.layouts, sources, &SourceLayout::sources);
        layout.variants.insert(variant);
        layout.versions.insert(version);
    }
    return all;
}

} // namespace feedbench
