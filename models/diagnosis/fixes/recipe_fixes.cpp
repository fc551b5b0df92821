#include "models/diagnosis/fixes/recipe_fixes.h"

#include "models/core/fix_state.h"
#include "models/core/input_error.h"
#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/edit_check.h"
#include "models/diagnosis/fixes/families.h"
#include "models/diagnosis/fixes/log_origin.h"

#include <QRegularExpression>

#include <ranges>

namespace feedbench {

namespace {

/// Each proposal costs a render and a lint, and later findings are seldom causes.
constexpr qsizetype maxFindings = 20;

struct Family {
    void (*propose)(const FailedBuild&, Remedies&);
    QStringList carriesOut; ///< The ids of advice that its proposals replace, unless they name their own.
};

const std::vector<Family>& families()
{
    static const std::vector<Family> all{{fixBazelLinking, {"linkopt", "host-linkopt", "crosstool"}},
                                         {fixCuda, {"cicc-path"}},
                                         {fixBazelIncludes, {"bazel-includes"}},
                                         {fixMissingCompiler, {"compiler"}},
                                         {fixMissingPackage, {"provide"}},
                                         {fixSearchPaths, {"search-path"}},
                                         {fixOverlinking, {"run-export", "provide"}},
                                         {fixBySolving, {"loosen"}},
                                         {fixPins, {"loosen"}},
                                         {fixMemory, {"fewer-jobs"}},
                                         {fixLicenseFile, {"license-file"}},
                                         {fixChecksum, {"checksum"}},
                                         {fixByUpstream, {}},
                                         {fixCythonSource, {}},
                                         {fixFileOfRequirement, {}},
                                         {fixMakeFlags, {}},
                                         {fixMissingFolder, {}},
                                         {fixPatches, {}},
                                         {fixTestInputs, {}},
                                         {fixAsAdvised, {}}};
    return all;
}

struct Candidate {
    Proposal proposal;
    std::optional<Proposal> fallback;
    QStringList carriesOut;
};

/// What the source bears out comes first, then what the rule advises in its order, and last what only might help.
QList<Candidate> candidatesFor(const FailedBuild& build, Remedies& remedies)
{
    QList<Candidate> candidates;
    const auto idsOf = [](const Proposal& proposal, const QStringList& usual) {
        return proposal.carriesOut.isEmpty() ? usual : QStringList{proposal.carriesOut};
    };
    QList<QStringList> usualIds;
    for (const Family& family : families()) {
        family.propose(build, remedies);
        usualIds.resize(remedies.proposals.size(), family.carriesOut);
    }
    for (qsizetype index = 0; index < remedies.proposals.size(); ++index) {
        const Proposal& proposal = remedies.proposals[index];
        const auto fallback =
            remedies.fallbacks.contains(index) ? std::optional(remedies.fallbacks[index]) : std::nullopt;
        candidates.append({proposal, fallback, idsOf(proposal, usualIds[index])});
    }
    const QList<Fix>& advice = build.finding().fixes;
    std::ranges::stable_sort(candidates, {}, [&](const Candidate& each) {
        const auto named =
            std::ranges::find_if(advice, [&](const Fix& fix) { return each.carriesOut.contains(fix.edit); });
        return std::pair(each.proposal.safety == Fix::Safety::ExplicitChoice,
                         named == advice.end() ? 0 : named - advice.begin());
    });
    for (const Proposal& proposal : std::views::reverse(remedies.leading))
        candidates.prepend({proposal, {}, idsOf(proposal, {})});
    for (const Proposal& proposal : std::as_const(remedies.trailing))
        candidates.append({proposal, {}, {}});
    return candidates;
}

/// Drops advice to add a package that the recipe has, and says so.
void dropDisproved(Finding& finding, const QMap<QString, Section>& present)
{
    const auto adds = [&](const Fix& advice) {
        const QStringList words = QString(advice.edit).remove(u';').split(u' ');
        const auto isPresent = [&](const QString& package) { return present.contains(package); };
        return advice.edit == u"provide" ||
               (words.first() == u"require" && std::ranges::all_of(words.mid(2), isPresent));
    };
    if (present.isEmpty() || finding.fixes.removeIf(adds) == 0)
        return;
    for (const auto& [package, section] : present.asKeyValueRange())
        finding.explanation += QString("\nThe recipe already has `%1` in `%2`.").arg(package, sectionName(section));
}

/// Of the packages that a configure step went without, only those that the recipe asks for are a loss.
void keepLostFeatures(Finding& finding, const RenderedVariant& variant)
{
    QStringList hosted;
    for (const RenderedOutput& output : variant.stagesAndOutputs()) {
        for (const Requirement& each : output.requirements.host)
            hosted.append(each.name());
    }
    for (qsizetype index = finding.subjects.size() - 1; index >= 0; --index) {
        if (!hosted.contains(finding.subjects[index])) {
            finding.subjects.removeAt(index);
            finding.evidence.removeAt(index);
        }
    }
    finding.severity = Severity::Warning;
    finding.title =
        QString("The configure step did not find %1, although `host` lists it").arg(codeList(finding.subjects));
    finding.explanation =
        "The build went on, so the package probably lacks the feature that needs it, and still depends on it.";
    finding.location.line = finding.evidence.value(0).line;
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

/// Whether edits lower or drop a least version that no build can prove needless: one that the package's users get, one
/// that a comment explains, or one that ties Bioconductor's packages to a release.
bool givesUpLeastVersion(const QList<FileEdit>& edits, const RenderedVariant& variant)
{
    static const QRegularExpression least(
        R"(- +["']?(?<name>[\w.+-]+) *(?<bound>>=? *[\w.]+)[^#]*(?<comment>#(?! *\[))?)");
    QList<int> runLines;
    for (const RenderedOutput& output : variant.outputs)
        std::ranges::transform(output.requirements.run, std::back_inserter(runLines), &Requirement::line);
    for (const FileEdit& edit : edits) {
        const QStringList before = edit.original.split(u'\n');
        const QStringList after = edit.edited().split(u'\n');
        for (int index = 0; index < before.size() && before.size() == after.size(); ++index) {
            const QRegularExpressionMatch match = least.match(before[index]);
            if (match.hasMatch() && !after[index].contains(match.captured("bound")) &&
                (runLines.contains(index + 1) || match.hasCaptured("comment") ||
                 match.captured("name").startsWith(u"bioconductor-")))
                return true;
        }
    }
    return false;
}

class Fixer {
public:
    Fixer(const RenderRequest& request, QString config, Reach reach, const Cancellation& cancellation)
        : m_feedstock(request.feedstock), m_files(request.files), m_config(std::move(config)),
          m_inquiry(request, reach, cancellation), m_check(request, cancellation),
          m_recipe(m_files.read(m_feedstock.recipeFile), m_feedstock.format), m_variants(m_check.rendered().variants),
          m_names(packageNamesOf(m_variants))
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
            if (variant->targetPlatform.startsWith(finding.facts.value(fact::system)))
                finding.facts.insert(fact::variant, variant->label);
            if (finding.rule == rule::featureMissing)
                keepLostFeatures(finding, *variant);
            else
                addEdits(finding, *variant, isUnnamed && !finding.facts.contains(fact::isCurrent));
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
        const FailedBuild build(finding, m_inquiry, m_recipe, m_variants, variant);
        Remedies remedies;
        QList<Fix> fixes;
        for (auto [proposal, fallback, carriesOut] : candidatesFor(build, remedies)) {
            QList<FileEdit> edits = proposal.fileEdits(m_feedstock, m_files);
            if (edits.isEmpty()) {
                if (!build.owner() && !proposal.recipeEdits.isEmpty())
                    withhold(finding, "No edit is offered: the log does not say which output failed.");
                continue;
            }
            QString harm = m_check.harmOf(proposal, edits, variant);
            if (!harm.isEmpty() && fallback) {
                fallback->safety = proposal.safety;
                proposal = *fallback;
                edits = proposal.fileEdits(m_feedstock, m_files);
                harm = m_check.harmOf(proposal, edits, variant);
            }
            if (finding.kind.startsWith(u"solve.") && givesUpLeastVersion(edits, variant))
                proposal.safety = Fix::Safety::ExplicitChoice;
            if (!proposal.narrowedTo.isEmpty())
                proposal.detail +=
                    QString(" Other jobs pass without it, so it is only for `%1`.").arg(proposal.narrowedTo);
            if (!harm.isEmpty()) {
                withhold(finding, QString("The edit “%1” is not offered: it %2.").arg(proposal.title, harm));
            } else {
                if (std::ranges::none_of(fixes,
                                         [&](const Fix& earlier) { return haveSameResult(earlier.edits, edits); }))
                    fixes.append({proposal.title,
                                  QString(proposal.detail + assumptions(finding, variant, isUnnamed)).trimmed(), edits,
                                  proposal.safety, carriesOut.value(0)});
                finding.fixes.removeIf([&, &ids = carriesOut](const Fix& advice) { return ids.contains(advice.edit); });
            }
        }
        dropDisproved(finding, remedies.present);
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
    Inquiry m_inquiry;
    EditCheck m_check;
    RecipeEditor m_recipe;
    QList<RenderedVariant> m_variants;
    QStringList m_names;
};

} // namespace

QList<Finding> withRecipeFixes(QList<Finding> findings, const Feedstock& feedstock, const FileSet& files,
                               const QString& config, const Cancellation& cancellation, Reach reach)
{
    cancellation.throwIfCancelled();
    if (findings.isEmpty())
        return findings;
    RenderRequest request{.feedstock = feedstock, .files = files};
    // A bare recipe is rendered for one platform, which should be the log's.
    const QString system = findings.first().facts.value(fact::system);
    const QString usual = system.isEmpty() || nativePlatform().startsWith(system) ? QString() : system + "-64";
    if (const QString platform = findings.first().facts.value(fact::targetPlatform, usual);
        feedstock.configs.isEmpty() && isKnownPlatform(platform))
        request.platform = platform;
    Fixer fixer(request, config.isEmpty() ? config : feedstock.config(config).name, reach, cancellation);
    for (qsizetype index = 0; index < std::min(findings.size(), maxFindings); ++index) {
        cancellation.throwIfCancelled();
        fixer.addFixes(findings[index], findings);
    }
    findings.removeIf(
        [](const Finding& finding) { return finding.rule == rule::featureMissing && finding.subjects.isEmpty(); });
    return findings;
}

} // namespace feedbench
