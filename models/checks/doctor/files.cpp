#include "models/checks/doctor/checks.h"

#include <QFileInfo>
#include <QMap>

namespace feedbench::doctor {
namespace {

/// Python makes these again as it needs them.
bool isCache(const QString& file)
{
    return file.endsWith(".pyc") || file.endsWith(".pyo");
}

Finding clobbered(const CondaRecord& first, const CondaRecord& second, const QStringList& files)
{
    return {.kind = "environment.clobbered-files",
            .rule = "doctor.clobbered-files",
            .severity = Severity::Warning,
            .title = QString("`%1` and `%2` overwrite each other's files").arg(first.package.name, second.package.name),
            .explanation =
                QString("Both hold %1. The one installed last wins, and removing either takes the file from the other.")
                    .arg(someOf(files)),
            .subjects = QStringList{first.package.name, second.package.name} + files.mid(0, 20),
            .location = {second.path},
            .fixes = {{"Keep only one of the two",
                       "Remove the other, then reinstall the one that stays with `--force-reinstall`."}}};
}

Finding incomplete(const PrefixContents& prefix, const CondaRecord& record, const QStringList& files)
{
    return {.kind = "package.file-missing",
            .rule = "doctor.missing-files",
            .severity = Severity::Warning,
            .title = QString("Files of `%1` are gone").arg(record.package.name),
            .explanation = QString("Its record lists %1, which the environment does not have.").arg(someOf(files)),
            .subjects = QStringList(record.package.name) + files.mid(0, 20),
            .location = {record.path},
            .fixes = {reinstall(prefix, record.package.name)}};
}

} // namespace

QList<Finding> checkFiles(const PrefixContents& prefix)
{
    QList<Finding> findings;
    QHash<QString, qsizetype> firstOwner;
    for (qsizetype index = 0; index < prefix.records.size(); ++index) {
        const CondaRecord& record = prefix.records[index];
        QMap<qsizetype, QStringList> shared;
        QStringList missing;
        for (const QString& file : record.files) {
            if (isCache(file))
                continue;
            const qsizetype owner = firstOwner.value(file, index);
            const QString digest = record.digests.value(file);
            if (owner == index)
                firstOwner.insert(file, index);
            else if (digest.isEmpty() || digest != prefix.records[owner].digests.value(file))
                shared[owner].append(file);
            if (const QFileInfo onDisk(prefix.folder + '/' + file); !onDisk.exists() && !onDisk.isSymLink())
                missing.append(file);
        }
        for (auto files = shared.cbegin(); files != shared.cend(); ++files)
            findings.append(clobbered(prefix.records[files.key()], record, *files));
        const auto isPips = [&](const QString& entry) {
            return prefix.distribution(entry.section(u'-', 0, 0)) != nullptr;
        };
        const bool isReplaced = prefix.isDisplacedByPip(record) && std::ranges::any_of(record.distributions, isPips);
        if (!missing.isEmpty() && !isReplaced)
            findings.append(incomplete(prefix, record, missing));
    }
    return findings;
}

} // namespace feedbench::doctor
