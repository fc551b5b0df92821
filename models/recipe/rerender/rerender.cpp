#include "models/recipe/rerender/rerender.h"

#include "models/channel/wire.h"
#include "models/core/cache_folder.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/git/changes.h"
#include "models/git/foreign_code.h"
#include "models/packages/zstd_file.h"
#include "models/process/run_process.h"
#include "models/process/tools.h"
#include "models/recipe/rerender/rerender_preview.h"
#include "models/recipe/written/recipe_editor.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace feedbench {
namespace {

using Fingerprints = QMap<QString, QByteArray>;

/// Of the files in the copy, until conda-smithy writes them.
QDateTime copyTime()
{
    return QDateTime::fromSecsSinceEpoch(1'000'000'000);
}

bool isAtOrBelow(const QString& name, const QStringList& places)
{
    return std::ranges::any_of(places, [&](const QString& place) { return (name + '/').startsWith(place + '/'); });
}

/// Whether conda-smithy renders from this file or folder.
bool isInput(const Feedstock& feedstock, const QString& name)
{
    const QString recipe = QDir(feedstock.root).relativeFilePath(feedstock.recipeFolder);
    return name == u".ci_support" || (recipe == u"." && !name.contains(u'/') && name.endsWith(".yaml")) ||
           isAtOrBelow(name, {recipe, "conda-forge.yml", ".ci_support/migrations", "templates"});
}

Fingerprints fingerprints(const QString& root, const QStringList& names)
{
    Fingerprints all;
    for (const QString& name : names)
        all.insert(name, fingerprintOf(root + '/' + name));
    return all;
}

Fingerprints inputsIn(const QString& root, const Feedstock& feedstock)
{
    QStringList names = feedstockFiles(root).names;
    names.removeIf([&](const QString& name) { return !isInput(feedstock, name); });
    return fingerprints(root, names);
}

QStringList differingNames(const Fingerprints& before, const Fingerprints& after)
{
    Fingerprints both = before;
    both.insert(after);
    QStringList names = both.keys();
    names.removeIf([&](const QString& name) { return before.value(name) == after.value(name); });
    return names;
}

void copyFeedstock(const Feedstock& feedstock, const QString& copy, const Cancellation& cancellation)
{
    const FeedstockFiles files = feedstockFiles(feedstock.root);
    for (const QString& link : files.outwardLinks) {
        // Without it, conda-smithy would render something else.
        if (isInput(feedstock, link))
            throw InputError(feedstock.root + '/' + link,
                             "is a link that leads out of the feedstock. Put a copy in its place");
    }
    for (const QString& name : files.names) {
        cancellation.throwIfCancelled();
        QFile copied(copy + '/' + name);
        QDir().mkpath(QFileInfo(copied).path());
        if (QFile file(feedstock.root + '/' + name); !file.copy(copied.fileName()))
            throw InputError(file.fileName(), "cannot be copied: " + file.errorString());
        if (!copied.open(QIODevice::ReadOnly) || !copied.setFileTime(copyTime(), QFile::FileModificationTime))
            throw InputError(copied.fileName(), "cannot be written: " + copied.errorString());
    }
}

/// conda-smithy asks Azure for the number in the README's badges, unless conda-forge.yml has it.
void keepAzureBuildId(const QString& copy)
{
    static const QRegularExpression badge(R"(definitionId=(?<id>\d+))");
    const FileSet files;
    const QString readme = files.isFile(copy + "/README.md") ? files.read(copy + "/README.md") : QString();
    const QString id = badge.match(readme).captured("id");
    const QString text = files.read(copy + "/conda-forge.yml");
    RecipeEditor settings(text.trimmed() == "{}" ? QString() : text, RecipeFormat::RecipeYaml);
    if (!settings.find({"azure", "build_id"}) && settings.setValue({"azure", "build_id"}, id.isEmpty() ? "0" : id))
        writeAtomically(copy + "/conda-forge.yml", settings.text().toUtf8());
}

void runSmithy(const QString& smithy, const QString& copy, const RerenderRequest& request,
               const Cancellation& cancellation)
{
    // Rendering runs what the recipe's templates say.
    const bool isForeign = git::allowedCodeIn(request.feedstock.root).has_value();
    ProcessRequest run{.program = smithy,
                       .arguments = {"rerender"},
                       .workingFolder = copy,
                       .environment =
                           isForeign ? environmentWithoutSecrets() : QProcessEnvironment::systemEnvironment(),
                       .timeout = std::chrono::hours(2),
                       .onOutput = request.onOutput};
    run.environment.insert("PYTHONUNBUFFERED", "1");
    run.environment.insert("PATH", QFileInfo(smithy).path() + ':' + run.environment.value("PATH"));
    if (!request.pinningFile.isEmpty()) {
        run.arguments << "--no-check-uptodate" << "--exclusive-config-file" << request.pinningFile;
        run.environment.insert("CONDA_OFFLINE", "true");
    }
    const ProcessResult result = runProcess(run, cancellation);
    if (result.succeeded())
        return;
    const QString lastLine = QString::fromUtf8(result.errors).trimmed().section('\n', -1);
    const QString cause = result.outcome == ProcessResult::Outcome::TimedOut ? "it ran for two hours" : lastLine;
    throw InputError({},
                     "conda-smithy failed, and the feedstock is as it was" + (cause.isEmpty() ? "." : ": " + cause));
}

/// Returns the cause where it fails.
QString tellGit(const QString& root, QStringList names)
{
    try {
        for (QString& name : names)
            name.prepend(root + '/');
        if (GitRepository::containing(root))
            git::trackIgnoredFiles(root, names);
        return {};
    } catch (const InputError& error) {
        return error.message();
    }
}

QStringList namesOf(const QList<FileUpdate>& updates)
{
    QStringList names;
    for (const FileUpdate& update : updates)
        names.append(update.name);
    return names;
}

} // namespace

QStringList RerenderResult::names() const
{
    return namesOf(updates);
}

RerenderResult rerender(const RerenderRequest& request, const Cancellation& cancellation)
{
    requireForgeSettings(request.feedstock, {});
    const QString smithy = requireTool("conda-smithy");
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw InputError(QDir::tempPath(), "cannot be written: " + scratch.errorString());
    // conda-smithy takes the feedstock's name from its folder.
    const QString copy = scratch.filePath(request.feedstock.name());
    copyFeedstock(request.feedstock, copy, cancellation);
    RerenderResult result{.feedstock = request.feedstock, .inputs = inputsIn(copy, request.feedstock)};
    const Fingerprints original = fingerprints(copy, feedstockFiles(copy).names);
    if (!request.pinningFile.isEmpty())
        keepAzureBuildId(copy);
    Fingerprints before = original;
    before.insert(fingerprints(copy, {"conda-forge.yml"}));
    const QList<RenderedVariant> oldConfigs = readConfigs(copy);
    updateFiles(copy, request.first, {});

    runSmithy(smithy, copy, request, cancellation);
    cancellation.throwIfCancelled();
    result.configs = configChanges(oldConfigs, readConfigs(copy));
    const QStringList names = feedstockFiles(copy).names;
    for (const QString& name : differingNames(before, fingerprints(copy, names)))
        result.updates.append(FileUpdate::toStateIn(copy, name, original.value(name)));
    for (const QString& name : names) {
        if (QFileInfo(copy + '/' + name).lastModified() != copyTime() && !isInput(request.feedstock, name))
            result.written.append(name);
    }
    return result;
}

QList<PlannedConfig> configsIn(const RerenderResult& result)
{
    QMap<QString, QString> texts;
    for (const CiConfig& config : result.feedstock.configs)
        texts.insert(config.name, QString::fromUtf8(unpackedFile(config.path)));
    for (const FileUpdate& update : result.updates) {
        const QFileInfo file(update.name);
        if (file.path() != u".ci_support" || file.suffix() != u"yaml")
            continue;
        texts.remove(file.completeBaseName());
        if (update.bytes)
            texts.insert(file.completeBaseName(), QString::fromUtf8(*update.bytes));
    }
    QList<PlannedConfig> configs;
    for (const auto& [name, text] : texts.asKeyValueRange())
        configs.append(PlannedConfig::read(name, text));
    return configs;
}

void keepForUndo(const QString& root, const TakenOver& taken)
{
    QList<QVariantList> updates;
    for (const FileUpdate& update : taken.files.undo)
        updates.append({update.name, update.expected, update.bytes ? QVariant(*update.bytes) : QVariant(),
                        update.permissions.toInt()});
    writeCacheEntry(cacheEntryPath("rerender-undo", root), packed(updates));
}

TakenOver takeKeptForUndo(const QString& root)
{
    const QString path = cacheEntryPath("rerender-undo", root);
    TakenOver taken;
    for (const QVariantList& fields : unpacked<QList<QVariantList>>(unpackedFile(path))) {
        taken.files.undo.append({fields.value(0).toString(), fields.value(1).toByteArray(),
                                 fields.value(2).isValid() ? std::optional(fields[2].toByteArray()) : std::nullopt,
                                 QFile::Permissions::fromInt(fields.value(3).toInt())});
    }
    if (taken.files.undo.isEmpty())
        throw InputError(root, "has no rerender of the command line to undo");
    QFile::remove(path);
    return taken;
}

TakenOver takeOver(const RerenderResult& result, const QStringList& unsaved)
{
    const QString& root = result.feedstock.root;
    TakenOver taken{.newerInputs = differingNames(result.inputs, inputsIn(root, result.feedstock))};
    taken.files = updateFiles(root, result.updates, unsaved);
    QStringList names = result.written + namesOf(taken.files.undo);
    names.removeDuplicates();
    taken.gitProblem = tellGit(root, names);
    return taken;
}

TakenOver undoTakeOver(const QString& root, const TakenOver& taken, const QStringList& unsaved)
{
    TakenOver undone{.files = updateFiles(root, taken.files.undo, unsaved)};
    undone.gitProblem = tellGit(root, namesOf(undone.files.undo));
    return undone;
}

QStringList generatedFiles(const QString& root)
{
    static const QStringList places{".azure-pipelines", ".ci_support", ".circleci",  ".drone.yml",
                                    ".gitattributes",   ".github",     ".gitignore", ".scripts",
                                    ".travis.yml",      "LICENSE.txt", "README.md",  "azure-pipelines.yml",
                                    "build-locally.py", "pixi.toml"};
    QStringList paths;
    if (!QFileInfo(root + "/conda-forge.yml").isFile())
        return paths;
    for (const QString& name : feedstockFiles(root).names) {
        if (isAtOrBelow(name, places))
            paths.append(root + '/' + name);
    }
    return paths;
}

} // namespace feedbench
