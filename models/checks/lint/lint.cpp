#include "models/checks/lint/lint.h"

#include "models/checks/lint/conventions/conventions.h"
#include "models/checks/lint/foresight/foresight.h"
#include "models/checks/lint/shellcheck.h"
#include "models/checks/lint/suppression.h"
#include "models/checks/lint/variants/render_faults.h"
#include "models/checks/lint/variants/variant_checks.h"
#include "models/recipe/in_parallel.h"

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

QList<Finding> findingsOf(const Check& check, const LintSubject& subject, Suppressions& suppressions)
{
    subject.cancellation().throwIfCancelled();
    QList<Finding> findings;
    QSet<QString> seen;
    for (const Fault& fault : check.find(subject)) {
        const Location& place = fault.location;
        const QString key = QString("%1:%2:").arg(place.line).arg(place.column) + place.file + fault.title;
        if (seen.contains(key))
            continue;
        seen.insert(key);
        if (Finding finding = findingOf(check, fault, subject); !suppressions.covers(check.id, finding.location))
            findings.append(std::move(finding));
    }
    return findings;
}

bool touches(const TextEdit& one, const TextEdit& other)
{
    return one.range.start <= other.range.end && other.range.start <= one.range.end;
}

/// Adds the fix's edits, unless one of them meets an edit that is there; such a fix waits for the next round.
bool addEdits(QMap<QString, FileEdit>& all, const Fix& fix)
{
    for (const FileEdit& file : fix.edits) {
        const QList<TextEdit> taken = all.value(file.path).edits;
        if (std::ranges::find_first_of(file.edits, taken, touches) != file.edits.end())
            return false;
    }
    for (const FileEdit& file : fix.edits)
        all[file.path] = {file.path, file.original, all.value(file.path).edits + file.edits};
    return true;
}

qsizetype errorCount(const QList<Finding>& findings)
{
    return std::ranges::count(findings, Severity::Error, &Finding::severity);
}

} // namespace

const QList<Check>& allChecks()
{
    static const QList<Check> all = [] {
        QList<Check> checks;
        checks += conventionChecks();
        checks += variantChecks();
        checks += shellcheckCheck();
        checks += foresightChecks();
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
    const QList<Check>& checks = allChecks();
    std::vector<QList<Finding>> byCheck(checks.size());
    // A subject is for one thread, so the second gets a copy, with the scripts read already.
    subject.programs();
    const LintSubject copy = subject; // NOLINT(performance-unnecessary-copy-initialization)
    std::atomic<qsizetype> taken = 0;
    inParallel(2, [&](qsizetype worker) {
        const LintSubject& own = worker == 0 ? subject : copy;
        Suppressions suppressions(own);
        for (qsizetype index = taken++; index < checks.size(); index = taken++) {
            const Check& check = checks[index];
            if ((options.withSlowChecks || !check.isSlow) && !options.ignored.contains(check.id) &&
                !suppressions.coversEverywhere(check.id))
                byCheck[index] = findingsOf(check, own, suppressions);
        }
    });
    QList<Finding> findings;
    for (const QList<Finding>& some : byCheck)
        findings += some;
    sortFindings(findings, subject.feedstock().recipeFile);
    return findings;
}

QList<Finding> lintRecipe(const RenderRequest& request, const LintOptions& options, const Renderer& renderer,
                          const Cancellation& cancellation)
{
    const RenderResult result = renderer.render(request, cancellation);
    const LintSubject subject(request, result.variants, cancellation, options.sources);
    QList<Finding> findings = result.findings;
    sharpenRenderFindings(findings, subject);
    Suppressions suppressions(subject);
    findings.removeIf([&](const Finding& finding) {
        return finding.severity != Severity::Error &&
               (options.ignored.contains(finding.rule) || suppressions.covers(finding.rule, finding.location));
    });
    findings += lint(subject, options);
    sortFindings(findings, request.feedstock.recipeFile);
    return findings;
}

const Fix* safeFixOf(const Finding& finding)
{
    const auto fix = std::ranges::find_if(
        finding.fixes, [](const Fix& one) { return one.safety == Fix::Safety::Safe && !one.edits.isEmpty(); });
    return fix != finding.fixes.end() ? &*fix : nullptr;
}

FixedRecipe fixSafely(const RenderRequest& request, const LintOptions& options, const Cancellation& cancellation)
{
    constexpr int mostRounds = 20;
    const Renderer renderer;
    RenderRequest edited = request;
    FixedRecipe result{.remaining = lintRecipe(edited, options, renderer, cancellation)};
    QMap<QString, QString> originals;
    for (int round = 0; round < mostRounds; ++round) {
        QMap<QString, FileEdit> edits;
        QList<Finding> fixed;
        for (const Finding& finding : std::as_const(result.remaining)) {
            if (const Fix* fix = safeFixOf(finding); fix && addEdits(edits, *fix))
                fixed.append(finding);
        }
        if (fixed.isEmpty())
            break;
        RenderRequest next = edited;
        for (const FileEdit& edit : std::as_const(edits))
            next.files = next.files.withText(edit.path, edit.edited());
        const QList<Finding> remaining = lintRecipe(next, options, renderer, cancellation);
        // Whatever a check believes of its fix, one that breaks the recipe is not safe.
        if (errorCount(remaining) > errorCount(result.remaining))
            break;
        for (const FileEdit& edit : std::as_const(edits))
            originals.insert(edit.path, originals.value(edit.path, edit.original));
        edited = next;
        result.fixed += fixed;
        result.remaining = remaining;
    }
    for (const auto& [path, original] : originals.asKeyValueRange())
        result.edits.append(FileEdit{path, original, {smallestEdit(original, edited.files.read(path))}});
    return result;
}

} // namespace feedbench
