#include "models/core/recovery_store.h"

#include "models/core/set_aside.h"
#include "models/core/text_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace feedbench {
namespace {

constexpr int formatVersion = 1;
constexpr qint64 largestRecord = 1'000'000'000;

/// A lock goes stale only when its process is gone, never with age.
bool acquire(QLockFile& lock)
{
    lock.setStaleLockTime(0);
    return lock.tryLock();
}

} // namespace

RecoveryStore::RecoveryStore(const QString& folder)
    : m_record(folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".json"), m_lock(m_record + ".lock")
{
    QDir().mkpath(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    acquire(m_lock);
}

void RecoveryStore::keep(const QHash<QString, UnsavedText>& texts) const
{
    if (texts.isEmpty()) {
        QFile::remove(m_record);
        return;
    }
    QJsonObject files;
    QJsonObject bases;
    for (const auto& [path, unsaved] : texts.asKeyValueRange()) {
        files.insert(path, unsaved.text);
        bases.insert(path, unsaved.baseChecksum);
    }
    const QJsonObject record{{"format", formatVersion}, {"files", files}, {"bases", bases}};
    writeAtomically(m_record, QJsonDocument(record).toJson());
}

RecoveryStore::Leftovers RecoveryStore::adoptLeftovers() const
{
    Leftovers leftovers;
    for (const QFileInfo& entry : QFileInfo(m_record).dir().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const QString path = entry.filePath();
        QLockFile lock(path + ".lock");
        if (!acquire(lock))
            continue;
        const QJsonObject record = QJsonDocument::fromJson(readBytes(path, largestRecord)).object();
        const QJsonObject files = record["files"].toObject();
        // A later release's record, and an older text of a file that is being recovered, wait for their turn.
        const auto isTaken = [&leftovers](const QString& file) { return leftovers.texts.contains(file); };
        if (record["format"].toInt() > formatVersion || std::ranges::any_of(files.keys(), isTaken))
            continue;
        if (files.isEmpty()) {
            if (const QString aside = setAside(path); !aside.isEmpty())
                leftovers.setAside.append(aside);
            continue;
        }
        for (auto file = files.begin(); file != files.end(); ++file)
            leftovers.texts.insert(file.key(), {file.value().toString(), record["bases"][file.key()].toString()});
        keep(leftovers.texts);
        QFile::remove(path);
    }
    return leftovers;
}

} // namespace feedbench
