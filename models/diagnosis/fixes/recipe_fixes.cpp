#include "models/diagnosis/fixes/recipe_fixes.h"

#include "models/core/input_error.h"
#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/edit_check.h"
#include "models/diagnosis/fixes/families.h"
#include "models/diagnosis/fixes/log_origin.h"

#include <QRegularExpression>

#include <array>

namespace feedbench {

namespace {

/// Each proposal costs a render and a lint, and later findings are seldom causes.
constexpr qsizetype maxFindings = 20;

constexpr std::array families = {fixBazelLinking,   fixCuda,        fixBazelIncludes, fixMissingCompiler,
                                 fixMissingPackage, fixSearchPaths, fixOverlinking,   fixPins,
                                 fixCMakePolicy,    fixMemory,      fixLicenseFile,   fixChecksum};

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

/// Says why there is no edit, where the finding is read. The first reason stays.
void withhold(Finding& finding, const QString& reason)
{
    if (finding.facts.contains(fact::withheldEdit))
        return;
    finding.facts.insert(fact::withheldEdit, reason);
    finding.explanation = (finding.explanation + "\n\n" + reason).trimmed();
}

void forgetEarlierLook(Finding& finding)
{
    finding.fixes.removeIf([](const Fix& fix) { return !fix.edits.isEmpty(); });
    if (const QString reason = finding.facts.take(fact::withheldEdit); !reason.isEmpty())
        finding.explanation = finding.explanation.remove(reason).trimmed();
}

class Fixer {
public:
    Fixer(const RenderRequest& request, QString config, const Cancellation& cancellation)
        : m_feedstock(request.feedstock), m_files(request.files), m_config(std::move(config)),
          m_check(request, cancellation), m_recipe(m_files.read(m_feedstock.recipeFile), m_feedstock.format),
          m_variants(m_check.rendered().variants), m_names(packageNamesOf(m_variants))
    {
        m_variants.removeIf([](const RenderedVariant& variant) { return variant.failed || variant.skipped; });
        const QList<Finding>& faults = m_check.rendered().findings;
        const auto error = std::ranges::find(faults, Severity::Error, &Finding::severity);
        if (m_variants.isEmpty() && error != faults.end())
            throw InputError(error->location.file, "does not render: " + error->title, error->location.line);
    }

    /// `all` are the findings of the same log.
    void addFixes(Finding& finding, const QList<Finding>& all)
    {
        forgetEarlierLook(finding);
        QStringList named = namedBy(finding);
        const bool isUnnamed = named.isEmpty();
        if (isUnnamed) { // A thread seldom changes its subject.
            for (const Finding& other : all)
                named += namedBy(other);
        }
        const bool isForeign = !named.isEmpty() && !m_variants.isEmpty() && !buildsAny(named);
        const RenderedVariant* variant = failingVariant(finding, m_variants, m_config);
        if (!isForeign && variant) {
            addEdits(finding, *variant, isUnnamed);
        } else if (finding.severity == Severity::Error) {
            const QString wanted =
                m_config.isEmpty() ? finding.facts.value(fact::targetPlatform, nativePlatform()) : m_config;
            withhold(finding, isForeign
                                  ? QString("No edit is offered: the log is of `%1`, but the recipe builds `%2`.")
                                        .arg(named.first(), m_names.first())
                                  : QString("No edit is offered: the recipe builds nothing for `%1`.").arg(wanted));
        }
    }

private:
    bool buildsAny(const QStringList& packages) const
    {
        return std::ranges::find_first_of(packages, m_names, isSamePackage) != packages.end();
    }

    QStringList namedBy(const Finding& finding) const
    {
        // An output is a requirement of its siblings, but its folder is the recipe's own.
        const QStringList folders = finding.facts.value(fact::buildFolders).split('\n', Qt::SkipEmptyParts);
        return buildsAny(folders) && !finding.facts.contains(fact::output) ? folders
                                                                           : packagesNamedBy(finding, m_variants);
    }

    void addEdits(Finding& finding, const RenderedVariant& variant, bool isUnnamed)
    {
        const FailedBuild build(finding, m_feedstock, m_files, m_recipe, m_variants, variant);
        Remedies remedies;
        for (const auto family : families)
            family(build, remedies);
        QList<Fix> fixes;
        for (qsizetype index = 0; index < remedies.proposals.size(); ++index) {
            Proposal proposal = remedies.proposals[index];
            QList<FileEdit> edits = proposal.fileEdits(m_feedstock, m_files);
            if (edits.isEmpty()) {
                if (!build.owner() && !proposal.recipeEdits.isEmpty())
                    withhold(finding, "No edit is offered: the log does not say which output failed.");
                continue;
            }
            QString harm = m_check.harmOf(proposal, edits, variant);
            if (!harm.isEmpty() && remedies.fallbacks.contains(index)) {
                proposal = remedies.fallbacks[index];
                proposal.safety = remedies.proposals[index].safety;
                edits = proposal.fileEdits(m_feedstock, m_files);
                harm = m_check.harmOf(proposal, edits, variant);
            }
            if (!harm.isEmpty()) {
                withhold(finding, QString("The edit “%1” is not offered: it %2.").arg(proposal.title, harm));
            } else {
                fixes.append({proposal.title, proposal.detail + assumptions(finding, variant, isUnnamed), edits,
                              proposal.safety});
                finding.fixes.removeIf([&](const Fix& advice) { return isCarriedOut(advice, proposal); });
            }
        }
        demote(finding.fixes, remedies.present);
        finding.fixes = fixes + finding.fixes;
    }

    /// What an edit takes for granted that the log does not say.
    QString assumptions(const Finding& finding, const RenderedVariant& variant, bool isUnnamed) const
    {
        QString text;
        const QString folder = finding.facts.value(fact::buildFolders).section('\n', 0, 0);
        if (isUnnamed && folder.isEmpty())
            text = " The log names no package, so check that it is of this recipe.";
        else if (isUnnamed)
            text = QString(" The log names only a folder that `%1` may have kept from its own build, so check that it "
                           "is of this recipe.")
                       .arg(folder);
        const bool isKnown = !variant.config.isEmpty() &&
                             (variant.config == m_config || variant.config == finding.facts.value(fact::config));
        if (!isKnown && m_variants.size() > 1)
            text += QString(" The edit is for the variant that fits the log best: %1.").arg(variant.label);
        return text;
    }

    Feedstock m_feedstock;
    FileSet m_files;
    QString m_config;
    EditCheck m_check;
    RecipeEditor m_recipe;
    QList<RenderedVariant> m_variants;
    QStringList m_names;
};

} // namespace

QList<Finding> withRecipeFixes(QList<Finding> findings, const Feedstock& feedstock, const FileSet& files,
                               const QString& config, const Cancellation& cancellation)
{
    cancellation.throwIfCancelled();
    if (findings.isEmpty())
        return findings;
    RenderRequest request{.feedstock = feedstock, .files = files};
    // A bare recipe is rendered for one platform, which should be the log's.
    if (const QString platform = findings.first().facts.value(fact::targetPlatform);
        feedstock.configs.isEmpty() && isKnownPlatform(platform))
        request.platform = platform;
    Fixer fixer(request, config.isEmpty() ? config : feedstock.config(config).name, cancellation);
    for (qsizetype index = 0; index < std::min(findings.size(), maxFindings); ++index) {
        cancellation.throwIfCancelled();
        fixer.addFixes(findings[index], findings);
    }
    return findings;
}

} // namespace feedbench
