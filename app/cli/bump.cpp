#include "app/cli/bump.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "app/cli/source_report.h"
#include "models/checks/lint/lint.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/git/line_diff.h"
#include "models/source/bump.h"
#include "models/source/earlier_recipe.h"
#include "models/source/rebuild.h"
#include "models/source/source_check.h"
#include "models/source/upstream/declared_source.h"

namespace feedbench::cli {
namespace {

ExitStatus raiseBuildNumber(const Arguments& given)
{
    if (!given.operand(1).isNull() || given.isSet("fetch"))
        throw InputError({}, "--build-number keeps the version and the sources, so it takes no VERSION and no --fetch");
    const RenderRequest request{Feedstock::open(given.operand(0))};
    const Rebuild plan = planRebuild(request, {});
    const bool writes = !given.isSet("dry-run");
    if (writes)
        writeEdits(plan.fix.edits);
    const QString diff = unifiedDiff(plan.fix, request.feedstock.root);
    if (given.wantsJson())
        printJson({{"diff", diff}, {"written", writes}, {"notes", QJsonArray::fromStringList(plan.notes)}});
    else
        print(diff + (plan.notes.isEmpty() ? QString() : '\n' + plan.notes.join('\n') + '\n'));
    return NothingWrong;
}

} // namespace

ExitStatus bump(const QStringList& arguments)
{
    const Arguments given(
        {.command = "bump",
         .description = "Sets a recipe's version and resets its build number, or raises only the build number.",
         .operands = {"PATH", "[VERSION]"},
         .options = {QCommandLineOption("fetch",
                                        "Also fetch the new sources, write their checksums and try the patches."),
                     QCommandLineOption("build-number", "In place of VERSION: add one to the build number."),
                     QCommandLineOption("dry-run", "Show the change without writing it.")}},
        arguments);
    if (given.isSet("build-number"))
        return raiseBuildNumber(given);
    if (given.operand(1).isNull())
        throw InputError({}, "VERSION is missing. Give a new version, or --build-number");
    const Renderer renderer;
    RenderRequest request{Feedstock::open(given.operand(0))};
    const Bump plan = planBump(request, given.operand(1), renderer);
    FileEdit edit = plan.fix.edits.first();

    SourceReport report;
    QStringList changes;
    QList<Finding> findings;
    if (given.isSet("fetch")) {
        const RecipeSources earlier = sourcesOf(request, renderer);
        request.files = request.files.withText(edit.path, edit.edited());
        report = checkSources({.recipe = request, .unchanged = plan.oldLocations}, renderer);
        if (report.fetchedOnlyKnownFiles)
            throw InputError(edit.path, "would build " + plan.newVersion +
                                            " from the old source: the new URLs give files with the old "
                                            "checksums. If you wrote the new checksums yourself, bump without --fetch");
        if (!report.checksums.edits.isEmpty())
            edit.edits = {smallestEdit(edit.original, report.checksums.edits.first().edited())};
        request.files = request.files.withText(edit.path, edit.edited());
        if (!report.lacksSource()) {
            changes = upstreamChanges(request, earlier);
            findings = lintRecipe(
                request, {.ignored = {"shellcheck", "rerender-needed", "unsolvable"}, .provesFixes = false}, renderer);
            findings.removeIf([](const Finding& finding) { return finding.kind != u"lint.upstream"; });
        }
        if (report.hasFailure() && !report.series.isEmpty() && !report.lacksSource())
            report.notes.append("`feedbench patches --refresh` rebases the patches on the new source.");
    } else {
        report.notes.append("The checksums are still the old ones; --fetch writes them too.");
    }
    // A recipe at the new version with the old checksum could not be bumped again.
    const bool writes = !given.isSet("dry-run") && !report.lacksSource();
    if (writes) {
        writeEdits({edit});
        rememberBeforeBump(edit.path, edit.original);
    } else if (report.lacksSource()) {
        report.notes.append("Nothing was written, since a source could not be fetched.");
    }

    const QString diff = unifiedDiff(Fix{.edits = {edit}}, request.feedstock.root);
    QStringList notes = plan.notes + report.notes;
    notes.removeDuplicates();
    if (given.wantsJson()) {
        printJson({{"old_version", plan.oldVersion},
                   {"version", plan.newVersion},
                   {"diff", diff},
                   {"written", writes},
                   {"notes", QJsonArray::fromStringList(notes)},
                   {"sources", sourcesJson(report)},
                   {"series", seriesJson(report)},
                   {"upstream_changes", QJsonArray::fromStringList(changes)},
                   {"findings", findingsJson(findings, request.feedstock.root)}});
    } else {
        print(diff + reportText(report) +
              (changes.isEmpty() ? QString() : "\nUpstream's changes\n  " + changes.join("\n  ") + '\n') +
              (findings.isEmpty() ? QString() : '\n' + findingsText(findings, request.feedstock.root)) +
              (notes.isEmpty() ? QString() : '\n' + notes.join('\n') + '\n'));
    }
    return report.hasFailure() ? ProblemFound : NothingWrong;
}

} // namespace feedbench::cli
