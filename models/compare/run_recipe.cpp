#include "models/compare/run_recipe.h"

#include "models/builds/snapshot/snapshot.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/git/repository.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace feedbench {
namespace {

constexpr qint64 maxPatchBytes = 200'000'000;

/// By absolute path: each file's part of the run's uncommitted changes.
QMap<QString, QString> patchesOf(const BuildRun& run)
{
    if (!QFile::exists(run.diffPath()))
        return {};
    QDir workTree(QFileInfo(run.feedstockFolder).canonicalFilePath());
    const QDir feedstock = workTree;
    while (!workTree.exists(".git") && workTree.cdUp()) {
    }
    static const QRegularExpression start("^diff --git ", QRegularExpression::MultilineOption);
    static const QRegularExpression name(R"(^(?:--- a|\+\+\+ b)/([^\t\n]+))", QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(readBytes(run.diffPath(), maxPatchBytes)).replace("\r\n", "\n");
    QMap<QString, QString> patches;
    for (const QString& patch : text.split(start)) {
        if (const auto match = name.match(patch); match.hasMatch()) {
            const QString below = feedstock.relativeFilePath(workTree.filePath(match.captured(1)));
            patches.insert(normalPath(run.feedstockFolder + '/' + below), patch);
        }
    }
    return patches;
}

/// The patch was made from this very text, so its line numbers hold. Nothing where it deletes the file.
std::optional<QString> patched(const QString& text, const QString& patch)
{
    if (patch.contains("\ndeleted file mode "))
        return std::nullopt;
    static const QRegularExpression hunk(R"(\A@@ -(\d+))");
    const QStringList original = text.split(u'\n');
    QStringList lines;
    qsizetype used = 0;
    for (const QString& line : patch.mid(patch.indexOf("\n@@ ")).split(u'\n')) {
        if (const auto match = hunk.match(line); match.hasMatch()) {
            while (used < std::min<qsizetype>(match.captured(1).toLongLong() - 1, original.size()))
                lines.append(original[used++]);
        }
        if (line.startsWith(u' ') || line.startsWith(u'+'))
            lines.append(line.sliced(1));
        if (line.startsWith(u' ') || line.startsWith(u'-'))
            ++used;
    }
    return (lines + original.mid(used)).join(u'\n');
}

RecipeFiles recipeFilesOf(const BuildRun& run, const FileSet& committed)
{
    const QMap<QString, QString> patches = patchesOf(run);
    const QDir folder = QFileInfo(run.recipeFile).dir();
    const auto read = [&](const QString& name) -> std::optional<QString> {
        const QString path = normalPath(folder.filePath(name));
        try {
            const auto text = committed.isFile(path) ? std::optional(committed.read(path)) : std::nullopt;
            return patches.contains(path) ? patched(text.value_or(QString()), patches[path]) : text;
        } catch (const InputError&) {
            return std::nullopt; // No text.
        }
    };
    QStringList names = committed.fileNames(folder.path());
    for (const QString& path : patches.keys()) {
        if (path.startsWith(folder.path() + '/'))
            names.append(folder.relativeFilePath(path));
    }
    RecipeFiles files = withMentionedFiles({}, names, read);
    // Under one name, since a rerender renames configs.
    if (const auto config = read(run.feedstockFolder + "/.ci_support/" + run.config + ".yaml"))
        files.insert(".ci_support/CONFIG.yaml", *config);
    if (const auto settings = read(run.feedstockFolder + "/conda-forge.yml"))
        files.insert("conda-forge.yml", *settings);
    return files;
}

QString checksumLine(const QString& path)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (QFile file(path); !file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        throw InputError(path, "cannot be read: " + file.errorString());
    return "SHA-256 " + QString::fromLatin1(hash.result().toHex()) + '\n';
}

QString entryContent(const QFileInfo& entry)
{
    if (entry.isSymLink())
        return "A link to " + entry.dir().relativeFilePath(entry.symLinkTarget()) + '\n';
    try {
        // All invalid bytes read alike.
        const TextFile file = TextFile::read(entry.filePath());
        return file.invalidLine() > 0 ? QString(file.text() + checksumLine(entry.filePath())) : file.text();
    } catch (const InputError&) {
        return checksumLine(entry.filePath());
    }
}

RecipeFiles readSnapshot(const BuildRun& run)
{
    const QDir snapshot(run.snapshotFolder());
    RecipeFiles files;
    for (const QFileInfo& entry : entriesBelow(snapshot.path())) {
        QString name = snapshot.relativeFilePath(entry.filePath());
        if (name.startsWith(".ci_support/"))
            name = ".ci_support/CONFIG.yaml";
        else if (name.startsWith("recipe/"))
            name = name.section(u'/', 1);
        if (entry.isSymLink() || entry.isFile())
            files.insert(name, entryContent(entry));
    }
    return files;
}

} // namespace

std::optional<RecipeFiles> recipeOfRun(const BuildRun& run)
{
    try {
        if (QFileInfo::exists(run.snapshotFolder()))
            return readSnapshot(run);
        const auto repository = GitRepository::containing(run.feedstockFolder);
        if (!repository || run.gitCommit.isEmpty())
            return std::nullopt;
        return recipeFilesOf(run, repository->filesAt(run.gitCommit));
    } catch (const InputError&) {
        return std::nullopt; // The rest of the run can still be compared.
    }
}

std::optional<BuildRun> lastGoodRun(const QList<BuildRun>& runs, const BuildRun& run)
{
    const auto found = std::ranges::find_if(runs, [&](const BuildRun& other) {
        // A config's values are among what may have changed; without a config, the values are the variant.
        return other.id < run.id && other.state == BuildRun::State::Succeeded && !other.provisional &&
               other.rerunOf.isEmpty() && other.untested != BuildRun::Untested::NoPackage &&
               other.recipeFile == run.recipeFile && other.config == run.config &&
               (!run.config.isEmpty() || other.variant == run.variant);
    });
    return found == runs.end() ? std::nullopt : std::optional(*found);
}

} // namespace feedbench
