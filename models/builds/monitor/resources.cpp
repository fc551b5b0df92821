#include "models/builds/monitor/resources.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>
#include <QSettings>
#include <QStorageInfo>

namespace feedbench {
namespace {

/// The number after `label` at the start of a line.
std::optional<qint64> numberIn(const QString& path, const QByteArray& label = {})
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    for (const QByteArray& line : file.readAll().split('\n')) {
        bool isNumber = false;
        if (line.startsWith(label)) {
            const qint64 number = line.mid(label.size()).trimmed().split(' ').first().toLongLong(&isNumber);
            return isNumber ? std::optional(number) : std::nullopt;
        }
    }
    return std::nullopt;
}

qint64 threshold(const char* setting, qint64 megabytes)
{
    return QSettings().value(setting, megabytes).toLongLong() * 1'000'000;
}

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace

std::optional<qint64> availableMemory(const QString& root)
{
    const std::optional<qint64> kibibytes = numberIn(root + "/proc/meminfo", "MemAvailable:");
    if (!kibibytes)
        return std::nullopt;
    const QString group = root + "/sys/fs/cgroup/memory.";
    const std::optional<qint64> limit = numberIn(group + "max");
    if (!limit)
        return *kibibytes * 1024;
    // Cached files count as used, but give way.
    const qint64 used = numberIn(group + "current").value_or(0) - numberIn(group + "stat", "file ").value_or(0);
    return std::min(*kibibytes * 1024, std::max<qint64>(0, *limit - used));
}

QList<ResourceWatch::Warning> ResourceWatch::shortages(const BuildRun& run)
{
    QList<Warning> warnings;
    if (run.machine.isFar())
        return warnings;
    if (const auto memory = availableMemory(); memory && *memory < threshold("builds/lowMemoryMegabytes", 500)) {
        warnings.append(
            {"memory", QCoreApplication::translate("ResourceWatch", "Only %1 of memory is left, so a compiler may be "
                                                                    "killed. Close programs, or lower CPU_COUNT.")
                           .arg(sizeText(*memory))});
    }
    for (const QString& folder : {run.workFolder, run.folder}) {
        const QStorageInfo disk(folder);
        const bool isLow = disk.isValid() && disk.bytesTotal() > 0 &&
                           disk.bytesAvailable() < threshold("builds/lowDiskMegabytes", 2000);
        if (isLow && std::ranges::count(warnings, disk.rootPath(), &Warning::resource) == 0) {
            warnings.append({disk.rootPath(), QCoreApplication::translate(
                                                  "ResourceWatch", "Only %1 is free on the disk at %2. Deleting old "
                                                                   "builds makes room.")
                                                  .arg(sizeText(disk.bytesAvailable()), disk.rootPath())});
        }
    }
    return warnings;
}

QStringList ResourceWatch::news(const QList<Warning>& shortages)
{
    QStringList texts;
    for (const Warning& warning : shortages) {
        if (!m_reported.contains(warning.resource)) {
            m_reported.append(warning.resource);
            texts.append(warning.text);
        }
    }
    return texts;
}

} // namespace feedbench
