#include "app/cli/rerender.h"

#include "app/cli/channel_use.h"
#include "app/cli/checkout.h"
#include "app/cli/output.h"
#include "app/cli/rerender_report.h"
#include "app/cli/solve.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/recipe/model/pinning.h"
#include "models/recipe/rerender/latest_pinning.h"
#include "models/recipe/rerender/rerender.h"
#include "models/recipe/solve/recipe_solver.h"
#include "models/source/migration_join.h"

#include <QDir>

namespace feedbench::cli {
namespace {

Syntax rerenderSyntax()
{
    return {
        "rerender",
        "Has conda-smithy write the CI files anew, or shows the configs that it would write. Nothing is staged or committed.",
        {"PATH"},
        {{"preview", "Write nothing: work out the configs, and say where each value comes from."},
         {"migration", "Join this migration of the pinning, and raise the build number. May be repeated.", "NAME"},
         {"installed-pinning", "Use the installed conda-forge-pinning, offline, in place of the latest."},
         {"solve", "With --preview: also solve the jobs."},
         {"values", "With --preview: print every value of every config."},
         {"accept-losses", "Write the files even where no CPU builds, no CUDA builds or none at all are left."},
         {"undo", "Take back the last rerender, except in files that have changed since."},
         allowCommitOption()}};
}

ExitStatus preview(const PreviewRequest& request, const Arguments& given)
{
    const RerenderPreview planned = RerenderPlanner().preview(request);
    RerenderReport report{request, planned.configs, planned.changes,
                          planned.findings + lossFindings(planned.changes.losses, request.feedstock.recipeFile)};
    if (given.isSet("solve") && !planned.configs.isEmpty()) {
        requireSolver();
        ChannelClient client(Reach::Network, {}, progressOnTerminal());
        const RecipeSolver solver(client);
        const RenderRequest jobs = planned.asRenderRequest(request);
        const Solution solution = solver.solve(jobs, solver.renderer().render(jobs).variants);
        showProgress({});
        for (const SolvedVariant& variant : solution.variants)
            report.verdicts.insert(variant.rendered.config, solveVerdict(variant));
        report.findings += solution.findings;
    }
    given.wantsJson() ? printJson(report.json()) : print(report.text(given.isSet("values")));
    return hasError(report.findings) ? ProblemFound : NothingWrong;
}

/// Whether the rerender drops a whole kind of builds that the recipe has not given up itself.
bool losesUnasked(const Feedstock& feedstock, const QList<Loss>& losses)
{
    QStringList built;
    try {
        for (const RenderedVariant& variant :
             losses.isEmpty() ? QList<RenderedVariant>() : Renderer().render({feedstock}).variants)
            built.append(variant.skipped ? QString() : variant.config);
    } catch (const InputError&) {
        return true;
    }
    return std::ranges::any_of(losses, [&](const Loss& loss) {
        const bool isOfProcessor = loss.kind == Loss::Kind::Cpu || loss.kind == Loss::Kind::Cuda;
        return loss.kind == Loss::Kind::Everything ||
               (isOfProcessor && std::ranges::find_first_of(loss.configs, built) != loss.configs.end());
    });
}

/// The edits of a join, as updates that the rerender's copy gets first.
QList<FileUpdate> updatesOf(const MigrationJoin& join, const QString& root)
{
    QList<FileUpdate> updates = join.copies;
    for (const FileEdit& edit : join.buildNumber.edits) {
        updates.append({QDir(root).relativeFilePath(edit.path), fingerprintOf(edit.path),
                        TextFile::read(edit.path).encode(edit.edited()), QFile::permissions(edit.path)});
    }
    return updates;
}

ExitStatus writeRerender(const PreviewRequest& request, const Arguments& given)
{
    const Feedstock& feedstock = request.feedstock;
    const MigrationJoin join = request.joining.isEmpty() ? MigrationJoin() : planJoin(request);
    const auto showOutput = [](const QByteArray& bytes) {
        showProgress("conda-smithy: " + QString::fromUtf8(bytes).trimmed().section(u'\n', -1));
    };
    requireAgreement(given, feedstock.root);
    const RerenderResult result =
        feedbench::rerender({feedstock, given.isSet("installed-pinning") ? request.pinningFile : QString(), showOutput,
                             updatesOf(join, feedstock.root)});
    showProgress({});
    RerenderReport report{request, configsIn(result), result.configs,
                          lossFindings(result.configs.losses, feedstock.recipeFile)};
    QStringList notes = join.notes;
    const bool isHeldBack = !given.isSet("accept-losses") && losesUnasked(feedstock, result.configs.losses);
    QStringList written;
    if (isHeldBack) {
        notes.append("Nothing was written, since builds would be lost. Add --accept-losses to write it all the same.");
    } else {
        const TakenOver taken = takeOver(result, {});
        for (const FileUpdate& update : taken.files.undo)
            written.append(update.name);
        if (!written.isEmpty())
            keepForUndo(feedstock.root, taken);
        notes.append(written.isEmpty()
                         ? QString("No file changed.")
                         : QString("Files written or deleted: %1. --undo takes that back.").arg(written.size()));
        if (!taken.files.kept.isEmpty())
            notes.append("Kept, since they changed meanwhile: " + taken.files.kept.join(", "));
        if (!taken.gitProblem.isEmpty())
            notes.append("Add any new files with `git add --force`: " + taken.gitProblem);
    }
    if (given.wantsJson()) {
        QJsonObject json = report.json();
        json.insert("written", QJsonArray::fromStringList(written));
        json.insert("notes", QJsonArray::fromStringList(notes));
        json.insert("commit_message", join.commitMessage.isEmpty() ? QJsonValue() : join.commitMessage);
        printJson(json);
    } else {
        print(report.text(false) + notes.join(u'\n') + '\n');
        if (!isHeldBack && !join.commitMessage.isEmpty())
            print("Commit message: " + join.commitMessage.section(u'\n', 0, 0) + '\n');
    }
    return isHeldBack ? ProblemFound : NothingWrong;
}

ExitStatus undo(const Feedstock& feedstock, const Arguments& given)
{
    const TakenOver undone = undoTakeOver(feedstock.root, takeKeptForUndo(feedstock.root), {});
    if (given.wantsJson())
        printJson({{"restored", undone.files.undo.size()}, {"kept", QJsonArray::fromStringList(undone.files.kept)}});
    else
        print("The rerender is undone." +
              (undone.files.kept.isEmpty() ? QString()
                                           : " Kept, since they have changed: " + undone.files.kept.join(", ")) +
              '\n');
    return undone.files.kept.isEmpty() ? NothingWrong : ProblemFound;
}

} // namespace

QString chosenPinningFile(const Arguments& given)
{
    if (given.isSet("installed-pinning"))
        return requirePinningFile();
    try {
        ChannelClient client(Reach::Network, {}, progressOnTerminal());
        const QString file = fetchLatestPinning(client);
        showProgress({});
        return file;
    } catch (const InputError& error) {
        throw InputError({}, error.message() + ". --installed-pinning works offline");
    }
}

ExitStatus rerender(const QStringList& arguments)
{
    const Arguments given(rerenderSyntax(), arguments);
    const Feedstock feedstock = Feedstock::open(given.operand(0));
    if (!given.isSet("preview") && (given.isSet("solve") || given.isSet("values")))
        throw InputError({}, "--solve and --values need --preview");
    if (given.isSet("undo") && (given.isSet("preview") || given.isSet("migration")))
        throw InputError({}, "--undo takes neither --preview nor --migration");
    if (given.isSet("undo"))
        return undo(feedstock, given);
    requireForgeSettings(feedstock, {});
    // By itself, conda-smithy fetches the latest pinning.
    const bool needsPinning = given.isSet("preview") || given.isSet("migration") || given.isSet("installed-pinning");
    const PreviewRequest request{
        feedstock, {}, needsPinning ? chosenPinningFile(given) : QString(), given.values("migration")};
    return given.isSet("preview") ? preview(request, given) : writeRerender(request, given);
}

} // namespace feedbench::cli
