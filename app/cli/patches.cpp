#include "app/cli/patches.h"

#include "app/cli/arguments.h"
#include "app/cli/channel_use.h"
#include "app/cli/output.h"
#include "app/cli/source_report.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/git/file_merge.h"
#include "models/git/line_diff.h"
#include "models/source/patches/rebase.h"

#include <QDir>

namespace feedbench::cli {
namespace {

Syntax patchesSyntax()
{
    return {
        "patches",
        "Fetches the patched sources and tries each variant's patches. Exits with 1 where one fails, is upstream or has a conflict.",
        {"PATH"},
        {{"refresh",
          "Rebase the patches: rewrite those that need fuzz or a merge, and drop those that are upstream. Writes nothing if one conflicts."},
         {"from", "With --refresh: the old source, as an archive, a folder or a git revision of the recipe.", "OLD"},
         {"conflicts",
          "With --refresh: write the files that conflict into this folder, and take those that you have settled there.",
          "FOLDER"},
         {"save", "Write the changes in --edited as a new patch, and list it.", "TITLE"},
         {"if", "With --save: list it under this condition, such as osx.", "CONDITION"},
         {"amend", "Make the changes in --edited a part of this patch.", "PATCH"},
         {"edited", "A folder with changed files of the patched source, as `feedbench source --unpack` writes it.",
          "FOLDER"},
         {"drop", "Take a patch out, with its comment and its file.", "PATCH"},
         {"up", "Move a patch one place up.", "PATCH"},
         {"down", "Move a patch one place down.", "PATCH"},
         {"config", "Take only the patches of this file of .ci_support. Not with --refresh.", "NAME"},
         {"dry-run", "Show what would change without writing it."}}};
}

void writePatches(const PatchChange& change, const Feedstock& feedstock)
{
    const UpdatedFiles updated = change.writeFiles(feedstock);
    try {
        writeEdits(change.recipe.edits);
    } catch (const InputError&) {
        updateFiles(feedstock.root, updated.undo, {});
        throw;
    }
}

void reportPatches(const PatchChange& change, const RenderRequest& request, const Arguments& given, bool mayWrite,
                   QJsonObject json, QString text, const QStringList& notes)
{
    const bool writes =
        mayWrite && !given.isSet("dry-run") && !(change.files.isEmpty() && change.recipe.edits.isEmpty());
    if (writes)
        writePatches(change, request.feedstock);
    const QString diff = unifiedDiff(change.recipe, request.feedstock.root);
    QJsonArray files;
    text += (text.isEmpty() || diff.isEmpty() ? "" : "\n") + diff;
    for (const FileUpdate& file : change.files) {
        files.append(QJsonObject{{"file", file.name},
                                 {"change", !file.bytes               ? "deleted"
                                            : file.expected.isEmpty() ? "new"
                                                                      : "rewritten"}});
        text += QString("%1 %2\n").arg(
            file.bytes ? (writes ? "Wrote" : "Would write") : (writes ? "Deleted" : "Would delete"), file.name);
    }
    json.insert("diff", diff);
    json.insert("files", files);
    json.insert("written", writes);
    json.insert("notes", QJsonArray::fromStringList(notes));
    given.wantsJson() ? printJson(json) : print(text + (notes.isEmpty() ? QString() : '\n' + notes.join(u'\n') + '\n'));
}

/// Settles, from the top, each conflict whose file in `folder` has been mended, and writes the next one's there.
Rebase settledIn(const QString& folder, const RebaseInput& input, QStringList& notes)
{
    QList<Settlement> settlements;
    for (;;) {
        Rebase rebase = Rebase::of(input, settlements);
        const auto first =
            std::ranges::find_if(rebase.patches, [](const RebasedPatch& each) { return !each.conflicts.isEmpty(); });
        if (folder.isEmpty() || first == rebase.patches.end())
            return rebase;
        const qsizetype before = settlements.size();
        for (const PatchConflict& conflict : std::as_const(first->conflicts)) {
            const QString path = QDir::cleanPath(folder + '/' + conflict.patch.section(u'/', -1) + '/' +
                                                 QDir::cleanPath('/' + conflict.path).remove("../"));
            // The note keeps a file that the user has not touched from counting as settled.
            const QByteArray offered = hasMergeMarkers(conflict.proposal)
                                           ? conflict.proposal
                                           : "<<<<<<< " + conflict.reason.toUtf8() +
                                                 ". Edit this file, and delete this line.\n" + conflict.proposal;
            if (!QFileInfo::exists(path)) {
                QDir().mkpath(QFileInfo(path).path());
                writeAtomically(path, offered);
            }
            if (const QByteArray bytes = readBytes(path, 500'000'000); hasMergeMarkers(bytes))
                notes.append("Settle " + path + ", and run this again.");
            else
                settlements.append(
                    {conflict, conflict.before || !bytes.isEmpty() ? std::optional(bytes) : std::nullopt});
        }
        if (settlements.size() - before < first->conflicts.size())
            return rebase;
    }
}

ExitStatus refresh(const RenderRequest& request, const Arguments& given)
{
    const RebaseInput input = RebaseInput::fetch(request, given.value("from"), showFetchProgress);
    showProgress({});
    QStringList notes = input.notes;
    const Rebase rebase = settledIn(given.value("conflicts"), input, notes);
    QJsonArray patches;
    QString text = rebase.patches.isEmpty() ? "The recipe has no patches.\n" : "";
    for (const RebasedPatch& each : rebase.patches) {
        QJsonArray conflicts;
        text += rebaseStateName(each.state).leftJustified(13) + each.patch.name + '\n';
        for (const PatchConflict& conflict : each.conflicts) {
            conflicts.append(QJsonObject{{"file", conflict.path}, {"reason", conflict.reason}});
            text += QString(15, u' ') + conflict.path + ": " + conflict.reason + '\n';
        }
        text += each.remark.isEmpty() ? QString() : QString(15, u' ') + each.remark + '\n';
        patches.append(QJsonObject{{"patch", each.patch.name},
                                   {"state", rebaseStateName(each.state)},
                                   {"remark", each.remark},
                                   {"conflicts", conflicts}});
    }
    if (rebase.hasConflict())
        notes.append(given.isSet("conflicts")
                         ? "The recipe and its patches are unchanged."
                         : "Nothing was written. Settle the conflicts in the window, or with --conflicts FOLDER.");
    reportPatches(rebase.hasConflict() ? PatchChange() : rebase.change(request), request, given, !rebase.hasConflict(),
                  {{"patches", patches}, {"old_source", input.oldSource.isEmpty() ? QJsonValue() : input.oldSource}},
                  text, notes);
    return rebase.hasConflict() ? ProblemFound : NothingWrong;
}

PatchChange planned(const QString& task, const RenderRequest& request, const PatchedSource& source,
                    const Arguments& given)
{
    if (task == u"drop")
        return planPatchDrop(request, source, given.value(task));
    if (task == u"up" || task == u"down")
        return planPatchMove(request, source, given.value(task), task == u"up" ? -1 : 1);
    const SourceFiles edited = editedFilesIn(given.value("edited"), source);
    return task == u"save" ? planNewPatch(request, source, edited, given.value(task), given.value("if"))
                           : planAmendment(request, source, edited, given.value(task));
}

} // namespace

ExitStatus patches(const QStringList& arguments)
{
    const Arguments given(patchesSyntax(), arguments);
    QStringList tasks{"refresh", "save", "amend", "drop", "up", "down"};
    tasks.removeIf([&](const QString& each) { return !given.isSet(each); });
    const QString task = tasks.value(0);
    if (tasks.size() > 1)
        throw InputError({}, QString("--%1 and --%2 exclude each other").arg(task, tasks[1]));
    for (const auto& [option, needed] : {std::pair("from", "refresh"),
                                         {"conflicts", "refresh"},
                                         {"if", "save"},
                                         {"save", "edited"},
                                         {"amend", "edited"}}) {
        if (given.isSet(option) && !given.isSet(needed))
            throw InputError({}, QString("--%1 needs --%2").arg(option, needed));
    }
    if (given.isSet("conflicts") && given.isSet("dry-run"))
        throw InputError({}, "--conflicts writes files, so it takes no --dry-run");
    RenderRequest request{Feedstock::open(given.operand(0))};
    if (task == u"refresh" && given.isSet("config"))
        throw InputError({}, "--refresh takes no --config, since a patch must suit every variant that lists it");
    if (task == u"refresh")
        return refresh(request, given);
    if (!task.isEmpty()) {
        const PatchedSource source = chosenSource(request, given);
        QStringList notes = source.notes;
        const SourceTree edited = given.isSet("edited") ? SourceTree::ofFolder(given.value("edited")) : SourceTree();
        for (const QString& path : edited.paths()) {
            if (edited.isExecutable(path) && !source.tree.isExecutable(path))
                notes.append(QString("The patch does not make %1 executable. Do that in the build script.").arg(path));
        }
        reportPatches(planned(task, request, source, given), request, given, true, {}, {}, notes);
        return NothingWrong;
    }
    request.configs = given.values("config");
    SourceReport checked = checkSources({.recipe = request, .onlyPatched = true, .onProgress = showFetchProgress}, {});
    showProgress({});
    if (!checked.checksums.edits.isEmpty())
        checked.notes.append("A source differs from its checksum in the recipe.");
    if (given.wantsJson())
        printJson({{"sources", sourcesJson(checked)},
                   {"series", seriesJson(checked)},
                   {"notes", QJsonArray::fromStringList(checked.notes)}});
    else
        print((checked.series.isEmpty() ? "The recipe has no patches.\n" : reportText(checked).mid(1)) +
              (checked.notes.isEmpty() ? QString() : '\n' + checked.notes.join(u'\n') + '\n'));
    return checked.hasFailure() ? ProblemFound : NothingWrong;
}

} // namespace feedbench::cli
