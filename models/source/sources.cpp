#include "models/source/sources.h"

#include "models/core/input_error.h"
#include "models/recipe/written/outline.h"
#include "models/recipe/written/outline_queries.h"
#include "models/source/source_tree.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace feedbench {
namespace {

struct SourceWords {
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
            if (std::ranges::none_of(m_edits,
                                     [range](const TextEdit& edit) { return edit.range.contains(range.start); }))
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

Source sourceOf(const RenderedSource& rendered, const MarkedRecipe& marked, RecipeFormat format)
{
    Source source{.kind = rendered.kind,
                  .locations = rendered.locations,
                  .revision = rendered.revision,
                  .branch = rendered.branch};
    source.fileName = rendered.fileName.isEmpty() ? QUrl(source.location()).fileName() : rendered.fileName;
    source.isUnpacked =
        isArchiveName(source.fileName) && (format == RecipeFormat::MetaYaml || rendered.fileName.isEmpty());
    source.hoists = rendered.hoists;
    source.folder = QDir::cleanPath("./" + rendered.folder);
    for (const PlacedText& patch : rendered.patches)
        source.patches.append(patch.text);
    for (const auto& [kind, digest] : rendered.checksums.asKeyValueRange()) {
        if (digitsByKind().contains(kind))
            source.checksums.append(marked.checksum(kind, digest));
        source.hasContentHash = source.hasContentHash || kind.startsWith("content_");
    }
    return source;
}

/// One `source` of one variant.
struct Section {
    qsizetype variant = 0;
    QString version; ///< Of the package that it belongs to.
    QList<Source> sources;
};

/// Each source section of each case of each variant.
QList<Section> renderSections(RenderRequest request, const MarkedRecipe& marked, const Renderer& renderer,
                              RenderResult& result, const Cancellation& cancellation)
{
    const Feedstock& feedstock = request.feedstock;
    request.files = request.files.withText(feedstock.recipeFile, marked.text());
    result = renderer.render(request, cancellation);

    QList<Section> found;
    for (qsizetype index = 0; index < result.variants.size(); ++index) {
        const RenderedVariant& variant = result.variants[index];
        for (const RenderedOutput& build : variant.failed ? QList<RenderedOutput>() : variant.stagesAndOutputs()) {
            Section section{index, build.version};
            for (const RenderedSource& source : build.contents->sources)
                section.sources.append(sourceOf(source, marked, feedstock.format));
            if (!section.sources.isEmpty())
                found.append(section);
        }
    }
    return found;
}

} // namespace

Source sourceOf(const RenderedSource& rendered, RecipeFormat format)
{
    return sourceOf(rendered, MarkedRecipe({}), format);
}

qsizetype SourceLayout::patchCount() const
{
    qsizetype count = 0;
    for (const Source& source : sources)
        count += source.patches.size();
    return count;
}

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
        all.notes.append(SourceWords::tr("Variants that do not render are left out: %1").arg(error->title));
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
