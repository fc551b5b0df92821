#include "models/checks/lint/lint.h"

#include "models/checks/lint/cached_solve.h"
#include "models/checks/lint/conventions/conventions.h"
#include "models/checks/lint/duplicates.h"
#include "models/checks/lint/foresight/foresight.h"
#include "models/checks/lint/rerender_need.h"
#include "models/checks/lint/script_syntax.h"
#include "models/checks/lint/shellcheck.h"
#include "models/checks/lint/suppression.h"
#include "models/checks/lint/upstream/upstream_checks.h"
#include "models/checks/lint/variants/recipe_facts.h"
#include "models/checks/lint/variants/render_faults.h"
#include "models/checks/lint/variants/variant_checks.h"
#include "models/core/in_parallel.h"

namespace feedbench {
namespace {

Finding findingOf(const Check& check, const Fault& fault, const LintSubject& subject)
{
    Finding finding{.kind = check.kind,
                    .rule = check.id,
                    .severity = fault.severity.value_or(check.severity),
                    .title = fault.title,
                    .explanation = (fault.detail + "\n\n" + check.explanation).trimmed(),
                    .subjects = fault.subjects,
                    .location = fault.location,
                    .fixes = fault.fixes};
    if (finding.location.file.isEmpty())
        finding.location.file = subject.feedstock().recipeFile;
    const Location& place = finding.location;
    if (place.line > 0) {
        const TextRange line = subject.linesOf(place.file).lineRange(static_cast<int>(place.line));
        if (line.length() > 0)
            finding.evidence = {Evidence{place.line, subject.text(place.file).sliced(line.start, line.length())}};
    }
    return finding;
}

void nameAsSuppressed(const LintSubject& subject, const QString& id)
{
    subject.passOver({"suppressed", "%1, where a comment turns it off", {id}});
}

bool isSuppressed(const Finding& finding, const LintSubject& subject, Suppressions& suppressions)
{
    const bool isCovered = canBeSuppressed(finding) && suppressions.covers(finding.rule, finding.location);
    if (isCovered)
        nameAsSuppressed(subject, finding.rule);
    return isCovered;
}

QList<Finding> findingsOf(const Check& check, const LintSubject& subject, Suppressions& suppressions)
{
    subject.cancellation().throwIfCancelled();
    if (!check.hasBindingErrors && suppressions.coversEverywhere(check.id)) {
        nameAsSuppressed(subject, check.id);
        return {};
    }
    subject.renewFixBudget();
    QList<Finding> findings;
    QSet<QString> seen;
    for (const Fault& fault : check.find(subject)) {
        const Location& place = fault.location;
        const QString key = QString("%1:%2:").arg(place.line).arg(place.column) + place.file + fault.title;
        if (seen.contains(key))
            continue;
        seen.insert(key);
        if (Finding finding = findingOf(check, fault, subject); !isSuppressed(finding, subject, suppressions))
            findings.append(std::move(finding));
    }
    return findings;
}

QList<Finding> runChecks(const QList<Check>& checks, const LintSubject& subject, const LintOptions& options)
{
    std::vector<QList<Finding>> byCheck(checks.size());
    // A subject is for one thread, so the second gets a copy.
    const LintSubject copy = subject; // NOLINT(performance-unnecessary-copy-initialization)
    std::atomic<qsizetype> taken = 0;
    inParallel(2, [&](qsizetype worker) {
        const LintSubject& own = worker == 0 ? subject : copy;
        Suppressions suppressions(own);
        for (qsizetype index = taken++; index < checks.size(); index = taken++) {
            const Check& check = checks[index];
            if (options.ignored.contains(check.id))
                own.passOver({"ignored", "%1, which --ignore turns off", {check.id}});
            else if (options.withSlowChecks || !check.isSlow)
                byCheck[index] = findingsOf(check, own, suppressions);
        }
    });
    QList<Finding> findings;
    for (const QList<Finding>& some : byCheck)
        findings += some;
    return findings;
}

void nameWhatDidNotRender(const LintSubject& subject)
{
    QStringList failed;
    for (const RenderedVariant& variant : subject.variants()) {
        if (variant.failed)
            failed.append(variant.label);
    }
    if (!failed.isEmpty())
        subject.passOver({"failed-variants", "the variants that do not render: %1", failed});
    else if (subject.builtVariants().isEmpty())
        subject.passOver({"all-skipped", "the packages, since every variant is skipped"});
    if (hasUnrenderedPlatforms(subject)) {
        subject.passOver({"other-platforms",
                          "how the recipe renders for other platforms than %1, since it has no .ci_support",
                          {chosenConfigs(subject.request()).first().targetPlatform}});
    }
}

} // namespace

const QList<Check>& allChecks()
{
    static const QList<Check> all = [] {
        QList<Check> checks;
        checks += conventionChecks();
        checks += variantChecks();
        checks += scriptSyntaxCheck();
        checks += shellcheckCheck();
        checks += foresightChecks();
        checks += upstreamRequirementChecks();
        checks += upstreamPackageChecks();
        checks += rerenderNeedCheck();
        checks += cachedSolveCheck();
        return checks;
    }();
    return all;
}

const Check* findCheck(const QString& id)
{
    const auto check = std::ranges::find(allChecks(), id, &Check::id);
    return check != allChecks().end() ? &*check : nullptr;
}

bool foreseesFailure(const Finding& finding)
{
    const bool isLikely = finding.severity == Severity::Warning && !finding.kind.startsWith("lint.");
    return findCheck(finding.rule) && (finding.severity == Severity::Error || isLikely);
}

bool canBeSuppressed(const Finding& finding)
{
    if (finding.severity != Severity::Error)
        return true;
    const Check* check = findCheck(finding.rule);
    return check && !check->hasBindingErrors;
}

void sortFindings(QList<Finding>& findings, const QString& recipeFile)
{
    std::ranges::stable_sort(findings, {}, [&](const Finding& finding) {
        const Location& place = finding.location;
        return std::tuple(finding.severity, !foreseesFailure(finding), place.file != recipeFile, place.file, place.line,
                          place.column);
    });
}

QList<Finding> lint(const LintSubject& subject, const LintOptions& options)
{
    subject.programs(); // Read once, for both threads.
    QList<Finding> findings = runChecks(allChecks(), subject, options);
    sortFindings(findings, subject.feedstock().recipeFile);
    return findings;
}

LintReport lintReport(const RenderRequest& request, const LintOptions& options, const Renderer& renderer,
                      const Cancellation& cancellation)
{
    LintReport report;
    const RenderResult result = renderer.render(request, cancellation);
    const LintSubject subject(request, result.variants, cancellation, options.sources);
    nameWhatDidNotRender(subject);

    QList<Finding>& findings = report.findings = result.findings;
    sharpenRenderFindings(findings, subject);
    Suppressions suppressions(subject);
    findings.removeIf([&](const Finding& finding) { return isSuppressed(finding, subject, suppressions); });
    const QList<Finding> ofChecks = lint(subject, options);
    findings += ofChecks;
    dropDuplicates(findings);
    sortFindings(findings, request.feedstock.recipeFile);
    report.notChecked = subject.notChecked();

    if (options.withSlowChecks && options.provesFixes) {
        // The other checks read only scripts and rendered values, which a safe fix leaves as they are.
        static const QList<Check> ofTheText = conventionChecks() + variantChecks();
        report.safeFixes =
            proveSafeFixes(findings, subject, renderer, result.findings + ofChecks,
                           [&](const LintSubject& edited) { return runChecks(ofTheText, edited, options); });
    } else {
        withdrawSafety(findings);
    }
    return report;
}

QList<Finding> lintRecipe(const RenderRequest& request, const LintOptions& options, const Renderer& renderer,
                          const Cancellation& cancellation)
{
    return lintReport(request, options, renderer, cancellation).findings;
}

FixedRecipe fixSafely(const RenderRequest& request, const LintOptions& options, const Cancellation& cancellation)
{
    constexpr int mostRounds = 20;
    const Renderer renderer;
    const QString& path = request.feedstock.recipeFile;
    const QString original = request.files.read(path);
    RenderRequest edited = request;
    QString text = original;
    FixedRecipe result;
    for (int round = 0;; ++round) {
        edited.files = request.files.withText(path, text);
        result.remaining = lintReport(edited, options, renderer, cancellation);
        const ProvenFixes& proven = result.remaining.safeFixes;
        if (proven.edits.isEmpty() || round == mostRounds)
            break;
        text = applyEdits(text, proven.edits);
        result.fixed += proven.findings;
    }
    if (text != original)
        result.edits = {FileEdit{path, original, {smallestEdit(original, text)}}};
    return result;
}

} // namespace feedbench
