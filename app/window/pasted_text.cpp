#include "app/window/pasted_text.h"

#include "models/builds/record/work_folder.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"

#include <QDir>

namespace feedbench {
namespace {

QString pastedFolder()
{
    return dataFolder() + "/pasted/";
}

QString folderTemplate()
{
    QDir().mkpath(pastedFolder());
    return pastedFolder() + "XXXXXX";
}

} // namespace

PastedText::PastedText(const QString& text, const QString& fileName)
    : m_folder(folderTemplate()), m_lock(m_folder.filePath(".lock")), m_path(m_folder.filePath(fileName))
{
    if (!m_folder.isValid())
        throw InputError(pastedFolder(), "cannot be written: " + m_folder.errorString());
    m_lock.tryLock();
    writeAtomically(m_path, text.toUtf8());
    QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner);
}

bool PastedText::holds(const QString& path)
{
    return path.startsWith(pastedFolder());
}

void PastedText::removeLeftovers()
{
    QFile::setPermissions(pastedFolder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    for (const QFileInfo& folder : QDir(pastedFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QLockFile lock(folder.filePath() + "/.lock");
        lock.setStaleLockTime(0); // Stale only when its process is gone.
        if (lock.tryLock())
            QDir(folder.filePath()).removeRecursively();
    }
}

} // namespace feedbench
