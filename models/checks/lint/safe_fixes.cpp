#include "models/checks/lint/safe_fixes.h"

#include "models/checks/lint/variants/recipe_facts.h"
#include "models/packages/known_platforms.h"

#include <map>
#include <span>

namespace feedbench {
namespace {

/// Each trial renders the whole recipe, so their number must not grow with it.
constexpr int mostTrials = 32;

void flatten(const RecipeNode& node, const QString& path, QStringList& facts)
{
    // No build number means 0.
    if (node.kind == RecipeNode::Kind::Text && (path != u"/build/number" || node.text != u"0"))
        facts.append(path + '=' + node.text);
    for (qsizetype index = 0; index < node.children.size(); ++index) {
        const RecipeNode& child = node.children[index];
        flatten(child, path + '/' + (node.kind == RecipeNode::Kind::List ? QString::number(index) : child.key), facts);
    }
}

/// Without its places in the recipe, and with its text reduced to its values: what a safe fix must keep.
RenderedVariant meaningOf(const RenderedVariant& rendered, QHash<QString, QString>& flattened)
{
    RenderedVariant variant = rendered;
    if (!flattened.contains(rendered.rendered.text)) {
        QStringList facts;
        flatten(*rendered.tree, {}, facts);
        facts.sort();
        flattened.insert(rendered.rendered.text, facts.join(QChar()));
    }
    variant.rendered = {flattened.value(rendered.rendered.text)};
    variant.tree = {};
    variant.skipLine = 0;
    for (int& line : variant.skippedOutputs)
        line = 0;
    for (QList<RenderedOutput>* builds : {&variant.stages, &variant.outputs}) {
        for (RenderedOutput& output : *builds) {
            output.line = 0;
            output.contents = {};
            Requirements& all = output.requirements;
            for (QList<Requirement>* section : {&all.build, &all.host, &all.run, &all.runConstrained}) {
                for (Requirement& requirement : *section)
                    requirement.line = 0;
            }
        }
    }
    return variant;
}

QHash<QString, int> warningsByRule(const QList<Finding>& findings)
{
    QHash<QString, int> counts;
    for (const Finding& finding : findings)
        counts[finding.rule] += finding.severity != Severity::Hint ? 1 : 0;
    return counts;
}

/// Without .ci_support only this machine's platform is rendered, but a fix may stand on a line for another.
QList<CiConfig> otherPlatforms(const LintSubject& subject)
{
    static const QStringList usual{"linux-64", "linux-aarch64", "osx-64", "osx-arm64", "win-64"};
    QList<CiConfig> configs;
    for (const QString& platform : knownPlatforms()) {
        const QString processor = platform.section(u'-', 1);
        const bool isNamed = processor.size() > 2 && subject.recipe().text().contains(processor);
        if ((isNamed || usual.contains(platform)) && platform != subject.variants().first().targetPlatform)
            configs.append(CiConfig{.targetPlatform = platform, .buildPlatform = platform});
    }
    return hasUnrenderedPlatforms(subject) ? configs : QList<CiConfig>();
}

class Prover {
public:
    Prover(const LintSubject& subject, const Renderer& renderer, const Recheck& recheck, const QList<Finding>& findings)
        : m_subject(subject), m_renderer(renderer), m_recheck(recheck), m_others(otherPlatforms(subject)),
          m_meanings(meaningsOf(subject)), m_warnings(warningsByRule(findings))
    {
    }

    /// Adds the fixes that hold together with those in `proven`, halving the group until each part holds or is one.
    void prove(std::span<Finding* const> group, ProvenFixes& proven)
    {
        const bool mayTry = m_trials++ < mostTrials;
        QList<TextEdit> edits = mayTry ? proven.edits : QList<TextEdit>();
        for (const Finding* finding : group)
            edits += safeFixOf(*finding)->edits.first().edits;
        const QString harm = mayTry ? harmOf(edits) : "Rendering has not proven that this keeps the packages.";
        if (harm.isEmpty()) {
            proven.edits = edits;
            for (const Finding* finding : group)
                proven.findings.append(*finding);
        } else if (mayTry && group.size() > 1) {
            prove(group.first(middleOf(group)), proven);
            prove(group.subspan(middleOf(group)), proven);
        } else {
            for (Finding* finding : group)
                withdraw(*finding, harm);
        }
    }

    static void withdraw(Finding& finding, const QString& why)
    {
        for (Fix& fix : finding.fixes) {
            if (fix.safety == Fix::Safety::Safe) {
                fix.safety = Fix::Safety::Review;
                fix.detail = (fix.detail + ' ' + why).trimmed();
            }
        }
    }

private:
    /// Between two checks where it can, so that many harmful fixes of one do not use up the trials of the others.
    static size_t middleOf(std::span<Finding* const> group)
    {
        const auto next =
            std::ranges::find_if(group, [&](const Finding* each) { return each->rule != group.front()->rule; });
        return next != group.end() ? next - group.begin() : group.size() / 2;
    }

    QList<RenderedVariant> meaningsOf(const LintSubject& subject) const
    {
        QList<RenderedVariant> variants = subject.variants();
        if (!m_others.isEmpty())
            variants +=
                joinConfigs(m_renderer.renderEach(subject.request(), m_others, subject.cancellation())).variants;
        QHash<QString, QString> flattened;
        for (RenderedVariant& variant : variants)
            variant = meaningOf(variant, flattened);
        return variants;
    }

    /// Empty where there is none.
    QString harmOf(const QList<TextEdit>& edits) const
    {
        RenderRequest request = m_subject.request();
        request.files =
            request.files.withText(request.feedstock.recipeFile, applyEdits(m_subject.recipe().text(), edits));
        const RenderResult result = m_renderer.render(request, m_subject.cancellation());
        const LintSubject edited(request, result.variants, m_subject.cancellation());
        if (meaningsOf(edited) != m_meanings)
            return "This changes what the recipe renders to, so look at its impact first.";
        const QHash<QString, int> warnings = warningsByRule(result.findings + m_recheck(edited));
        for (const auto& [rule, count] : warnings.asKeyValueRange()) {
            if (count > m_warnings.value(rule))
                return QString("After this, `%1` has a new finding.").arg(rule);
        }
        return {};
    }

    const LintSubject& m_subject;
    const Renderer& m_renderer;
    const Recheck& m_recheck;
    QList<CiConfig> m_others;
    QList<RenderedVariant> m_meanings;
    QHash<QString, int> m_warnings;
    int m_trials = 0;
};

/// Fixes whose edits do not meet, so that they can be made at once.
struct Batch {
    std::vector<Finding*> findings;
    std::map<qsizetype, qsizetype> starts; ///< Of its edits, by their ends.

    bool add(Finding& finding)
    {
        const QList<TextEdit>& edits = safeFixOf(finding)->edits.first().edits;
        const auto meets = [&](const TextEdit& edit) {
            const auto next = starts.lower_bound(edit.range.start);
            return next != starts.end() && next->second <= edit.range.end;
        };
        if (std::ranges::any_of(edits, meets))
            return false;
        for (const TextEdit& edit : edits)
            starts.emplace(edit.range.end, edit.range.start);
        findings.push_back(&finding);
        return true;
    }
};

std::vector<Batch> batchesOf(QList<Finding>& findings, const QString& recipeFile)
{
    std::vector<Batch> batches;
    for (Finding& finding : findings) {
        const Fix* fix = safeFixOf(finding);
        if (!fix)
            continue;
        if (fix->edits.size() > 1 || fix->edits.first().path != recipeFile)
            Prover::withdraw(finding, {}); // A render proves nothing about a script.
        else if (std::ranges::none_of(batches, [&](Batch& batch) { return batch.add(finding); }))
            batches.emplace_back().add(finding);
    }
    for (Batch& batch : batches)
        std::ranges::stable_sort(batch.findings, {}, &Finding::rule);
    return batches;
}

/// A recipe that does not render has no packages to keep. Only the fixes that respell its errors may be made, and only
/// if fewer errors remain.
ProvenFixes proveRespellings(QList<Finding>& findings, const LintSubject& subject, const Renderer& renderer,
                             const QList<Finding>& before)
{
    const auto stopsRender = [](const Finding& finding) {
        return finding.severity == Severity::Error && finding.rule.startsWith(u"render.");
    };
    RenderRequest request = subject.request();
    Batch batch;
    ProvenFixes proven;
    for (Finding& finding : findings) {
        const Fix* fix = safeFixOf(finding);
        if (fix && stopsRender(finding) && fix->edits.first().path == request.feedstock.recipeFile &&
            batch.add(finding)) {
            proven.edits += fix->edits.first().edits;
            proven.findings.append(finding);
        } else {
            Prover::withdraw(finding, "This cannot be proven safe until every variant renders.");
        }
    }
    if (proven.edits.isEmpty())
        return {};
    request.files =
        request.files.withText(request.feedstock.recipeFile, applyEdits(subject.recipe().text(), proven.edits));
    if (std::ranges::count_if(renderer.render(request, subject.cancellation()).findings, stopsRender) <
        std::ranges::count_if(before, stopsRender))
        return proven;
    withdrawSafety(findings, "Other errors show once this is mended.");
    return {};
}

} // namespace

const Fix* safeFixOf(const Finding& finding)
{
    const auto fix = std::ranges::find_if(
        finding.fixes, [](const Fix& one) { return one.safety == Fix::Safety::Safe && !one.edits.isEmpty(); });
    return fix != finding.fixes.end() ? &*fix : nullptr;
}

void withdrawSafety(QList<Finding>& findings, const QString& why)
{
    for (Finding& finding : findings)
        Prover::withdraw(finding, why);
}

ProvenFixes proveSafeFixes(QList<Finding>& findings, const LintSubject& subject, const Renderer& renderer,
                           const QList<Finding>& before, const Recheck& recheck)
{
    if (subject.variants().isEmpty() || std::ranges::any_of(subject.variants(), &RenderedVariant::failed))
        return proveRespellings(findings, subject, renderer, before);
    const std::vector<Batch> batches = batchesOf(findings, subject.feedstock().recipeFile);
    if (batches.empty())
        return {};
    Prover prover(subject, renderer, recheck, before);
    ProvenFixes first;
    for (const Batch& batch : batches) {
        ProvenFixes proven;
        prover.prove(batch.findings, proven);
        if (first.edits.isEmpty())
            first = proven;
    }
    return first;
}

} // namespace feedbench
