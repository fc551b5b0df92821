#include "app/cli/bump.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/git/line_diff.h"
#include "models/source/bump.h"
#include "models/source/rebuild.h"
#include "models/source/source_check.h"

namespace feedbench::cli {
namespace {

QJsonArray sourcesJson(const SourceReport& report)
{
    QJsonArray sources;
    for (const CheckedSource& source : report.sources) {
        QJsonObject entry{{"url", source.location},
                          {"state", stateName(source.state)},
                          {"detail", source.detail},
                          {"bazel_version", source.bazelVersion}};
        for (const auto& [kind, digest] : source.digests.asKeyValueRange())
            entry.insert(kind, digest);
        sources.append(entry);
    }
    return sources;
}

QJsonArray seriesJson(const SourceReport& report)
{
    QJsonArray all;
    for (const PatchSeries& series : report.series) {
        QJsonArray patches;
        for (const PatchOutcome& outcome : series.outcomes) {
            QJsonArray remarks;
            for (const PatchOutcome::Remark& remark : outcome.remarks)
                remarks.append(QJsonObject{{"text", remark.text}, {"line", remark.line}});
            patches.append(
                QJsonObject{{"patch", outcome.patch}, {"verdict", verdictName(outcome.verdict)}, {"remarks", remarks}});
        }
        all.append(QJsonObject{
            {"url", series.location}, {"variants", QJsonArray::fromStringList(series.labels)}, {"patches", patches}});
    }
    return all;
}

QString reportText(const SourceReport& report)
{
    const auto line = [](const QString& word, const QString& text) {
        return "  " + word.leftJustified(13) + text + '\n';
    };
    QString text = report.sources.isEmpty() ? "" : "\nSources\n";
    for (const CheckedSource& source : report.sources) {
        text += line(stateName(source.state), source.location);
        text += source.detail.isEmpty() ? QString() : line({}, source.detail);
    }
    for (const PatchSeries& series : report.series) {
        text += "\nPatches of " + series.location + ", for " + series.variants + '\n';
        for (const PatchOutcome& outcome : series.outcomes) {
            text += line(verdictName(outcome.verdict), outcome.patch);
            for (const PatchOutcome::Remark& remark : outcome.remarks)
                text += line({}, "  " + remark.text);
        }
    }
    return text;
}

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
    if (given.isSet("fetch")) {
        request.files = request.files.withText(edit.path, edit.edited());
        report = checkSources({.recipe = request, .unchanged = plan.oldLocations}, renderer);
        if (report.fetchedOnlyKnownFiles)
            throw InputError(edit.path, "would build " + plan.newVersion +
                                            " from the old source: the new URLs give files with the old "
                                            "checksums. If you wrote the new checksums yourself, bump without --fetch");
        if (!report.checksums.edits.isEmpty())
            edit.edits = {smallestEdit(edit.original, report.checksums.edits.first().edited())};
    } else {
        report.notes.append("The checksums are still the old ones; --fetch writes them too.");
    }
    // A recipe at the new version with the old checksum could not be bumped again.
    const bool writes = !given.isSet("dry-run") && !report.lacksSource();
    if (writes)
        writeEdits({edit});
    else if (report.lacksSource())
        report.notes.append("Nothing was written, since a source could not be fetched.");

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
                   {"series", seriesJson(report)}});
    } else {
        print(diff + reportText(report) + (notes.isEmpty() ? QString() : '\n' + notes.join('\n') + '\n'));
    }
    return report.hasFailure() ? ProblemFound : NothingWrong;
}

} // namespace feedbench::cli
