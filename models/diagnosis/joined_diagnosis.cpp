#include "models/diagnosis/joined_diagnosis.h"

#include "models/diagnosis/facts.h"

namespace feedbench {
namespace {

constexpr qsizetype mostJoinedFindings = 60;
constexpr qsizetype mostJoinedConsequences = 20;

bool isUnexplained(const Finding& finding)
{
    return finding.rule == rule::unrecognised;
}

void sortBySeverity(QList<Finding>& findings)
{
    std::ranges::stable_sort(findings, {},
                             [](const Finding& one) { return std::pair(one.severity, isUnexplained(one)); });
}

/// The jobs of a bundle often fail alike.
bool isSameFinding(const Finding& earlier, const Finding& later)
{
    return earlier.rule == later.rule && earlier.severity == later.severity && earlier.title == later.title &&
           earlier.subjects == later.subjects && !isUnexplained(later) &&
           earlier.facts.value(fact::output) == later.facts.value(fact::output);
}

} // namespace

void JoinedDiagnosis::add(const Diagnosis& build, bool isUnfinished)
{
    m_hasSuccess = m_hasSuccess || build.outcome == Diagnosis::Outcome::Succeeded;
    m_hasUnfinished = m_hasUnfinished || isUnfinished;
    // Lines that only look like errors matter where the log ends with them.
    m_findings.removeIf([](const Finding& one) { return isUnexplained(one) && one.severity != Severity::Error; });
    QList<Finding> added;
    for (const Finding& finding : build.findings) {
        const auto earlier =
            std::ranges::find_if(m_findings, [&](const Finding& one) { return isSameFinding(one, finding); });
        if (earlier == m_findings.end())
            added.append(finding);
        else if (earlier->consequences.size() < mostJoinedConsequences)
            earlier->consequences += finding.evidence.mid(0, 1);
    }
    if (!added.isEmpty() && ++m_buildsWithFindings > 1) {
        for (Finding& finding : added)
            finding.facts.insert(fact::laterBuild, QString::number(m_buildsWithFindings));
    }
    const bool isFirst = m_findings.isEmpty();
    m_findings += added;
    if (!isFirst)
        sortBySeverity(m_findings);
    m_findings = m_findings.mid(0, mostJoinedFindings);
}

Diagnosis JoinedDiagnosis::result() const
{
    using enum Diagnosis::Outcome;
    return {hasError(m_findings) ? Failed : m_hasSuccess && !m_hasUnfinished ? Succeeded : Unknown, m_findings};
}

Diagnosis withFeedstockFindings(Diagnosis trusted, const Diagnosis& second, const RuleSet& rules)
{
    const bool hasFailed = hasError(trusted.findings);
    QList<Finding> added = second.findings;
    added.removeIf([&](const Finding& finding) {
        // The feedstock's signals may make an error of what the other rules passed over.
        const bool isNewFailure = !hasFailed && finding.severity == Severity::Error;
        const bool isOwn = rules.isFeedstockRule(finding.rule) || finding.rule == rule::unusableRules;
        return !(isOwn || isNewFailure) || trusted.findings.contains(finding);
    });
    if (added.isEmpty())
        return trusted;
    const bool explainsLess = hasFailed && trusted.findings.first().facts.value(fact::certainty) == fact::unknown;
    trusted.findings = explainsLess ? added + trusted.findings : trusted.findings + added;
    std::ranges::stable_sort(trusted.findings, {}, &Finding::severity);
    if (hasError(trusted.findings))
        trusted.outcome = Diagnosis::Outcome::Failed;
    return trusted;
}

} // namespace feedbench
