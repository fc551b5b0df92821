#include "models/git/blob_ids.h"

#include "models/core/text_file.h"
#include "models/git/libgit2_handles.h"

#include <QCryptographicHash>
#include <QDir>

namespace feedbench {
namespace {

QString blobIdOf(const QFileInfo& entry)
{
    QFile file(entry.filePath());
    if (entry.isSymLink() || !entry.isFile() || entry.size() > maxRecipeBytes || !file.open(QIODevice::ReadOnly))
        return {};
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(QByteArray("blob " + QByteArray::number(file.size()) + '\0'));
    return hash.addData(&file) ? QString::fromLatin1(hash.result().toHex()) : QString();
}

} // namespace

BlobIds blobIdsBelow(const QString& folder)
{
    BlobIds ids;
    for (QStringList pending{QString()}; !pending.isEmpty();) {
        const QString below = pending.takeLast();
        const QDir current(folder + '/' + below);
        for (const QFileInfo& entry :
             current.entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)) {
            if (entry.fileName() == ".git")
                continue;
            if (entry.isDir() && !entry.isSymLink())
                pending.append(below + entry.fileName() + '/');
            else
                ids.insert(below + entry.fileName(), blobIdOf(entry));
        }
    }
    return ids;
}

BlobIds blobIdsBelow(const QString& folder, const QString& checkedOut, const QString& revision)
{
    const libgit2::Repository repository = libgit2::open(checkedOut);
    const QString name = QDir::cleanPath("./" + libgit2::nameOf(repository, checkedOut) + '/' +
                                         QDir(checkedOut).relativeFilePath(folder));
    libgit2::Object tree = libgit2::resolve(repository, revision, GIT_OBJECT_TREE);
    if (tree && name != ".") {
        tree = libgit2::acquire<libgit2::Object>(git_object_lookup_bypath, tree.get(), name.toUtf8().constData(),
                                                 GIT_OBJECT_TREE);
    }
    const auto add = [](const char* below, const git_tree_entry* entry, void* ids) {
        const bool isFile =
            git_tree_entry_type(entry) == GIT_OBJECT_BLOB && git_tree_entry_filemode(entry) != GIT_FILEMODE_LINK;
        if (git_tree_entry_type(entry) != GIT_OBJECT_TREE) {
            static_cast<BlobIds*>(ids)->insert(QString::fromUtf8(below) + QString::fromUtf8(git_tree_entry_name(entry)),
                                               isFile ? libgit2::idText(git_tree_entry_id(entry)) : QString());
        }
        return 0;
    };
    BlobIds ids;
    libgit2::require(!tree || git_tree_walk(libgit2::asTree(tree), GIT_TREEWALK_PRE, add, &ids) == 0,
                     "list the recipe's files in " + revision);
    return ids;
}

} // namespace feedbench
