#include "models/maintenance/rerender.h"

#include "models/process/run_process.h"
#include "models/process/tools.h"
#include "models/recipe/edit/recipe_editor.h"
#include "models/text/input_error.h"
#include "models/text/text_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace feedbench {
namespace {

constexpr qint64 maxFileBytes = 200'000'000;

/// Leaves out git's own folder and what local builds leave behind. Does not enter linked folders.
QStringList filesBelow(const QString& root, const QString& folder = {})
{
    static const QStringList leftOut{".git", ".pixi", "build_artifacts", "miniforge3", "output"};
    QStringList files;
    const QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry : QDir(root + '/' + folder).entryInfoList(everything)) {
        if (folder.isEmpty() && leftOut.contains(entry.fileName()))
            continue;
        if (entry.isFile())
            files.append(folder + entry.fileName());
        else if (entry.isDir() && (!entry.isSymLink() || folder.isEmpty()))
            files += filesBelow(root, folder + entry.fileName() + '/');
    }
    return files;
}

/// By path: the content's digest, and whether the file is executable.
QMap<QString, QByteArray> fingerprints(const QString& root)
{
    QMap<QString, QByteArray> all;
    for (const QString& name : filesBelow(root)) {
        QFile file(root + '/' + name);
        QCryptographicHash hash(QCryptographicHash::Sha256);
        if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file))
            throw InputError(file.fileName(), "cannot be read: " + file.errorString());
        all.insert(name, hash.result() + (file.permissions().testFlag(QFile::ExeOwner) ? "x" : ""));
    }
    return all;
}

void copyFeedstock(const QString& root, const QString& copy, const Cancellation& cancellation)
{
    for (const QString& name : filesBelow(root)) {
        cancellation.throwIfCancelled();
        QDir().mkpath(QFileInfo(copy + '/' + name).path());
        if (QFile file(root + '/' + name); !file.copy(copy + '/' + name))
            throw InputError(file.fileName(), "cannot be copied: " + file.errorString());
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
    ProcessRequest run{.program = smithy,
                       .arguments = {"rerender"},
                       .workingFolder = copy,
                       .environment = QProcessEnvironment::systemEnvironment(),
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

QStringList takeOver(const QString& copy, const QMap<QString, QByteArray>& before, const QString& root)
{
    const QMap<QString, QByteArray> after = fingerprints(copy);
    QStringList changed;
    for (const auto& [name, fingerprint] : after.asKeyValueRange()) {
        if (before.value(name) == fingerprint)
            continue;
        const QString target = root + '/' + name;
        QDir().mkpath(QFileInfo(target).path());
        writeAtomically(target, readBytes(copy + '/' + name, maxFileBytes));
        QFile::setPermissions(target, QFile::permissions(copy + '/' + name));
        changed.append(name);
    }
    for (const QString& name : before.keys()) {
        if (!after.contains(name) && QFile::remove(root + '/' + name)) {
            QDir(root).rmdir(QFileInfo(name).path());
            changed.append(name);
        }
    }
    changed.sort();
    return changed;
}

} // namespace

RerenderResult rerender(const RerenderRequest& request, const Cancellation& cancellation)
{
    const QString& root = request.feedstock.root;
    if (!QFileInfo(root + "/conda-forge.yml").isFile())
        throw InputError(root, "has no conda-forge.yml, so it is no feedstock that conda-smithy can rerender");
    const QString smithy = requireTool("conda-smithy");
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw InputError(QDir::tempPath(), "cannot be written: " + scratch.errorString());
    // conda-smithy takes the feedstock's name from its folder.
    const QString copy = scratch.filePath(request.feedstock.name());
    copyFeedstock(root, copy, cancellation);
    if (!request.pinningFile.isEmpty())
        keepAzureBuildId(copy);
    const QMap<QString, QByteArray> before = fingerprints(copy);
    const QList<RenderedVariant> oldConfigs = readConfigs(copy);

    runSmithy(smithy, copy, request, cancellation);
    cancellation.throwIfCancelled();
    return {configChanges(oldConfigs, readConfigs(copy)), takeOver(copy, before, root)};
}

} // namespace feedbench
