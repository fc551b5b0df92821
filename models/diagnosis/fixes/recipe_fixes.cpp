#include "models/diagnosis/fixes/recipe_fixes.h"

#include "models/diagnosis/fixes/families.h"
#include "models/recipe/render.h"
#include "models/text/input_error.h"

#include <QRegularExpression>

#include <array>

namespace feedbench {

namespace {

/// Each proposal costs a render, and later findings are seldom causes.
constexpr qsizetype maxFindings = 20;

constexpr std::array families = {fixBazelLinking,   fixCuda,        fixBazelIncludes, fixMissingCompiler,
                                 fixMissingPackage, fixSearchPaths, fixOverlinking,   fixPins,
                                 fixCMakePolicy,    fixMemory,      fixLicenseFile,   fixChecksum};

qsizetype errorCount(const RenderResult& result)
{
    return std::ranges::count(result.findings, Severity::Error, &Finding::severity) +
           std::ranges::count(result.variants, true, &RenderedVariant::failed);
}

/// Whether a piece of advice is to do what an edit does.
bool isCarriedOut(const Fix& advice, const Proposal& proposal)
{
    if (!proposal.carriesOut.isEmpty() && (advice.title + advice.detail).contains(proposal.carriesOut))
        return true;
    static const QRegularExpression punctuation("[${}]"); // `$A` is `${A}`, and `{{ a }}` is `${{ a }}`.
    const auto added = [](const QString& title) {
        return title.startsWith("Add `") ? title.section('`', 1, 1).remove(punctuation) : title;
    };
    return added(advice.title) == added(proposal.title);
}

/// Moves advice to add a package that the recipe has to the end, and says so.
void demote(QList<Fix>& advice, const QMap<QString, Section>& present)
{
    static const QRegularExpression adding(R"(^(Add|Install|List|Require)\b(?!.*(`-|flag|path)))");
    QList<Fix> kept;
    QList<Fix> disproved;
    for (Fix& fix : advice) {
        const auto known = std::ranges::find_if(present.keyBegin(), present.keyEnd(), [&](const QString& package) {
            return fix.title.contains('`' + package + '`') || fix.title.contains("package");
        });
        if (known == present.keyEnd() || !adding.match(fix.title).hasMatch()) {
            kept.append(fix);
            continue;
        }
        const QString note = QString("The recipe already has `%1` in `%2`.").arg(*known, sectionName(present[*known]));
        if (!fix.detail.startsWith(note))
            fix.detail = (note + ' ' + fix.detail).trimmed();
        disproved.append(fix);
    }
    advice = kept + disproved;
}

class Fixer {
public:
    Fixer(const Feedstock& feedstock, const FileSet& files, QString config, Cancellation cancellation)
        : m_request{.feedstock = feedstock, .files = files}, m_config(std::move(config)),
          m_cancellation(std::move(cancellation))
    {
        const RenderResult result = m_renderer.render(m_request, m_cancellation);
        m_errors = errorCount(result);
        m_variants = result.variants;
        m_variants.removeIf([](const RenderedVariant& variant) { return variant.failed || variant.skipped; });
        const auto error = std::ranges::find(result.findings, Severity::Error, &Finding::severity);
        if (m_variants.isEmpty() && error != result.findings.end())
            throw InputError(error->location.file, "does not render: " + error->title, error->location.line);
    }

    void addFixes(Finding& finding) const
    {
        m_cancellation.throwIfCancelled();
        if (m_variants.isEmpty())
            return;
        const RecipeEditor recipe(m_request.files.read(m_request.feedstock.recipeFile), m_request.feedstock.format);
        const FailedBuild build(finding, m_request.feedstock, m_request.files, recipe, m_variants, m_config);
        Remedies remedies;
        for (const auto family : families)
            family(build, remedies);
        finding.fixes.removeIf([](const Fix& fix) { return !fix.edits.isEmpty(); }); // From an earlier look.
        QList<Fix> fixes;
        for (const Proposal& proposal : remedies.proposals) {
            const QList<FileEdit> edits = proposal.fileEdits(m_request.feedstock, m_request.files);
            if (edits.isEmpty() || !stillRenders(edits))
                continue;
            fixes.append({proposal.title, proposal.detail, edits, proposal.safety});
            finding.fixes.removeIf([&](const Fix& advice) { return isCarriedOut(advice, proposal); });
        }
        demote(finding.fixes, remedies.present);
        finding.fixes = fixes + finding.fixes;
    }

private:
    bool stillRenders(const QList<FileEdit>& edits) const
    {
        const auto recipe = std::ranges::find(edits, m_request.feedstock.recipeFile, &FileEdit::path);
        if (recipe == edits.end())
            return true;
        RenderRequest request = m_request;
        request.files = request.files.withText(recipe->path, recipe->edited());
        return errorCount(m_renderer.render(request, m_cancellation)) <= m_errors;
    }

    Renderer m_renderer;
    RenderRequest m_request;
    QString m_config;
    Cancellation m_cancellation;
    QList<RenderedVariant> m_variants;
    qsizetype m_errors = 0;
};

} // namespace

QList<Finding> withRecipeFixes(QList<Finding> findings, const Feedstock& feedstock, const FileSet& files,
                               const QString& config, const Cancellation& cancellation)
{
    cancellation.throwIfCancelled();
    if (findings.isEmpty())
        return findings;
    const Fixer fixer(feedstock, files, config.isEmpty() ? config : feedstock.config(config).name, cancellation);
    for (qsizetype index = 0; index < std::min(findings.size(), maxFindings); ++index)
        fixer.addFixes(findings[index]);
    return findings;
}

} // namespace feedbench
