#include "models/diagnosis/ranking.h"

#include "models/diagnosis/explain.h"
#include "models/diagnosis/facts.h"

namespace feedbench {
namespace {

constexpr qsizetype mostFindings = 20;
constexpr qsizetype mostTolerated = 5;
constexpr qsizetype mostConsequences = 20;

enum class Likelihood { Doubtful, Vague, VagueBesideFailure, Cause, CauseBesideFailure, Root };

Likelihood likelihoodOf(const Observation& observation)
{
    switch (observation.rank) {
    case Rank::Root:
        return Likelihood::Root;
    case Rank::Cause:
        return observation.isConfirmed ? Likelihood::CauseBesideFailure : Likelihood::Cause;
    case Rank::Vague:
        return observation.isConfirmed ? Likelihood::VagueBesideFailure : Likelihood::Vague;
    default:
        return observation.isConfirmed ? Likelihood::CauseBesideFailure : Likelihood::Doubtful;
    }
}

/// A weak message is not the cause where a firm one follows before anything fails, nor a warning where any does.
bool isOvershadowed(const Observation& weak, const Observation& other, const ErrorLedger& ledger)
{
    const auto isBetween = [&](const Evidence& failure) {
        return failure.line > weak.line && failure.line < other.line;
    };
    if (weak.rank != Rank::Weak || other.line <= weak.line || other.line - weak.lastLine > ErrorLedger::causeReach)
        return false;
    if (weak.isWarning)
        return other.rank != Rank::Weak;
    const bool saysLess = other.rule->kind == weak.rule->kind &&
                          (other.subjects.isEmpty() || other.subjects.contains(weak.facts.value(fact::neededBy)));
    return other.rank >= Rank::Cause && !saysLess && std::ranges::none_of(ledger.failures(), isBetween);
}

/// Nor is an error beside which nothing failed, where something unrelated fails much later.
bool isLeftBehind(const Observation& cause, const Observation& other)
{
    constexpr qint64 farAway = 300;
    const auto familyOf = [](const Observation& entry) { return entry.rule->kind.section(u'.', 0, 0); };
    return cause.rank == Rank::Cause && !cause.isConfirmed && other.rank == Rank::Vague && other.isConfirmed &&
           other.line - cause.lastLine > farAway && familyOf(cause) != familyOf(other);
}

/// An excerpt may lack the start of its phase, but the test's folders, or a report of failed tests just after an error,
/// tell it.
void inferTestPhase(std::vector<Observation>& entries)
{
    for (Observation& entry : entries) {
        const auto reportsTests = [&](const Observation& other) {
            return other.rule->kind == "test.failed" && other.lastLine > entry.line &&
                   other.line - entry.lastLine <= ErrorLedger::causeReach;
        };
        const auto isInTestFolder = [](const Evidence& line) {
            static const Pattern folder(R"([/\\](_test_env|test_run_env|test_tmp[/\\]))");
            return folder.isIn(line.text.toStdString());
        };
        if (!entry.facts.contains(fact::phase) &&
            (std::ranges::any_of(entries, reportsTests) || std::ranges::any_of(entry.evidence, isInTestFolder)))
            entry.facts.insert(fact::phase, fact::testPhase);
    }
}

/// The errors that the build did not get past, likeliest first and otherwise earliest first.
std::vector<Observation> candidates(const ErrorLedger& ledger, std::optional<qint64> lineCount)
{
    std::vector<Observation> result;
    for (const auto& entry : ledger.observations()) {
        if (!entry->isTolerated && entry->rank != Rank::Note)
            result.push_back(*entry);
    }
    inferTestPhase(result);
    // An excerpt ends where its author saw the failure.
    const auto isAtEnd = [&](const Observation& entry) {
        return lineCount && *lineCount - entry.lastLine <= ErrorLedger::causeReach && !ledger.hasSucceeded() &&
               !entry.isWarning;
    };
    for (Observation& entry : result)
        entry.isConfirmed = entry.isConfirmed || (entry.rank != Rank::Weak && isAtEnd(entry));
    for (Observation& entry : result) {
        if (std::ranges::any_of(result, [&](const Observation& other) {
                return isOvershadowed(entry, other, ledger) || isLeftBehind(entry, other);
            })) {
            entry.rank = Rank::Weak;
            entry.isConfirmed = false;
        }
    }
    std::ranges::stable_sort(result, std::greater(), likelihoodOf);
    if (!result.empty() && likelihoodOf(result.front()) == Likelihood::Doubtful) {
        if (const auto last = std::ranges::find_if(result, isAtEnd); last != result.end()) {
            last->isConfirmed = true;
            std::rotate(result.begin(), last, last + 1);
        }
    }
    return result;
}

Finding unrecognised(const ErrorLedger& ledger)
{
    const QList<Evidence> lines = ledger.suspects().isEmpty() ? ledger.failures() : ledger.suspects();
    const bool hasFailed = !ledger.failures().isEmpty();
    return {.kind = "build.unrecognised",
            .rule = rule::unrecognised,
            .severity = hasFailed ? Severity::Error : Severity::Warning,
            .title = hasFailed ? "The build failed for a reason that no rule recognises"
                               : "No rule recognises these lines, which look like errors",
            .explanation = "These are the likeliest lines, not a diagnosis. The cause usually stands just above the "
                           "first report of a failed step; later errors tend to follow from it.",
            .location = {.line = lines.first().line},
            .evidence = lines,
            .fixes = {{.title = "Read upward from the first line shown",
                       .detail = "If the tool hid its output, build again with more of it: `--verbose_failures` for "
                                 "Bazel, `VERBOSE=1` for make, `-vv` for pip."}}};
}

/// A guess stands in where no rule explains a failure, or where one only names the exception that the guess reads.
std::optional<Finding> guessed(const ErrorLedger& ledger, const RuleSet& rules, const Observation* explanation,
                               std::optional<qint64> lineCount)
{
    constexpr qint64 lastLines = 20;
    const std::optional<Observation>& guess = ledger.guess();
    if (!guess || ledger.hasSucceeded())
        return std::nullopt;
    const bool endsLog = guess->isMarked && lineCount && *lineCount - guess->lastLine <= lastLines;
    if (explanation
            ? explanation->line != guess->line || explain(*explanation, rules, Severity::Error).kind != "python.error"
            : !guess->isConfirmed && !endsLog)
        return std::nullopt;
    Finding finding = explain(*guess, rules, Severity::Error);
    finding.explanation.prepend("No rule knows this message, so this is a guess from its wording.\n");
    return finding;
}

/// Where nothing explains a failure, a message close to it that is usually harmless says more than no message.
const Observation* doubtfulBesideFailure(const std::vector<Observation>& ranked, const ErrorLedger& ledger)
{
    constexpr qint64 near = 15;
    const auto found = std::ranges::find_if(ranked, [&](const Observation& entry) {
        const auto isNear = [&](const Evidence& failure) { return std::abs(failure.line - entry.line) <= near; };
        return !entry.isProbe && std::ranges::any_of(ledger.failures(), isNear);
    });
    return found != ranked.end() ? &*found : nullptr;
}

void fold(Finding& root, const QList<Evidence>& lines)
{
    for (const Evidence& line : lines) {
        if (root.consequences.size() < mostConsequences && !root.evidence.contains(line) &&
            !root.consequences.contains(line))
            root.consequences.append(line);
    }
    std::ranges::sort(root.consequences, {}, &Evidence::line);
}

void addAsides(const ErrorLedger& ledger, const RuleSet& rules, QList<Finding>& findings)
{
    for (const auto& entry : ledger.observations()) {
        if (entry->rank == Rank::Note && findings.size() < mostFindings)
            findings.append(explain(*entry, rules, Severity::Warning));
    }
    const qsizetype limit = findings.size() + mostTolerated;
    for (const auto& entry : ledger.observations()) {
        if (entry->isTolerated && entry->rank >= Rank::Cause && findings.size() < limit) {
            findings.append(explain(*entry, rules, Severity::Hint));
            findings.last().explanation.prepend("The build went on after this error, so it is probably harmless.\n");
        }
    }
}

} // namespace

Diagnosis rankObservations(const ErrorLedger& ledger, const RuleSet& rules, std::optional<qint64> lineCount)
{
    const std::vector<Observation> ranked = candidates(ledger, lineCount);
    QList<Finding> findings;
    const bool isExplained = !ranked.empty() && likelihoodOf(ranked.front()) != Likelihood::Doubtful;
    const Observation* standIn = nullptr;
    if (auto guess = guessed(ledger, rules, isExplained ? &ranked.front() : nullptr, lineCount)) {
        findings.append(*std::move(guess));
    } else if (!isExplained) {
        standIn = doubtfulBesideFailure(ranked, ledger);
        if (standIn) {
            findings.append(explain(*standIn, rules, Severity::Error));
            findings.last().explanation.prepend(
                "This is often harmless, but nothing else explains the failure beside it.\n");
        } else if (!ledger.failures().isEmpty() || (!ledger.suspects().isEmpty() && !ledger.hasSucceeded())) {
            findings.append(unrecognised(ledger));
        }
    }
    for (const Observation& entry : ranked) {
        if (&entry == standIn)
            continue;
        if (!findings.isEmpty() && (entry.rank == Rank::Vague || findings.size() >= mostFindings)) {
            fold(findings.first(), entry.evidence + entry.repeats);
        } else {
            const bool isDoubtful = likelihoodOf(entry) == Likelihood::Doubtful;
            findings.append(explain(entry, rules, isDoubtful ? Severity::Warning : Severity::Error));
        }
    }
    Diagnosis diagnosis;
    if (hasError(findings)) {
        fold(findings.first(), ledger.failures());
        diagnosis.outcome = Diagnosis::Outcome::Failed;
    } else if (ledger.hasSucceeded()) {
        diagnosis.outcome = Diagnosis::Outcome::Succeeded;
    }
    addAsides(ledger, rules, findings);
    diagnosis.findings = findings;
    return diagnosis;
}

} // namespace feedbench
