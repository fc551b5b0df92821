#include "models/builds/machine/build_machine.h"

#include "models/core/input_error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSettings>

namespace feedbench {
namespace {

constexpr auto settingKey = "builds/machines";

} // namespace

QString BuildMachine::title() const
{
    if (!name.isEmpty() || !usesSlurm)
        return name.isEmpty() ? host : name;
    return host.isEmpty() ? QString("Slurm") : QString("Slurm on " + host);
}

void BuildMachine::check() const
{
    static const QRegularExpression plainHost(R"(\A(\w[\w.@-]*)?\z)");
    static const QRegularExpression plainFolder(R"(\A((/|~/)[\w./-]*)?\z)");
    // Each would make no job, or several, or one that Feedbench cannot find again.
    static const QRegularExpression unfit(
        R"(\A([^-]|--?\z|-[aMWhV]|--(ar|wr|test|wait\z|clusters?(=|\z)|help|usage|version)))");
    if (!host.contains(plainHost))
        throw InputError(
            {},
            QString("'%1' cannot name a host. Give a name or USER@NAME, and set a port in ~/.ssh/config.").arg(host));
    if (!folder.contains(plainFolder))
        throw InputError(
            {},
            QString(
                "'%1' cannot be the folder for builds. It must start with / or ~/, and have only letters, digits and _./-")
                .arg(folder));
    for (const QString& option : sbatchOptions) {
        if (option.isEmpty() || option.contains(unfit))
            throw InputError(
                {},
                QString(
                    "'%1' cannot be given to sbatch. Feedbench needs options such as --mem=8G, which leave it one job for each config.")
                    .arg(option));
    }
}

QVariantMap BuildMachine::toMap() const
{
    return {{"name", name}, {"host", host}, {"slurm", usesSlurm}, {"sbatch", sbatchOptions}, {"folder", folder}};
}

BuildMachine BuildMachine::fromMap(const QVariantMap& map)
{
    return {map["name"].toString(), map["host"].toString(), map["slurm"].toBool(), map["sbatch"].toStringList(),
            map["folder"].toString()};
}

QList<BuildMachine> BuildMachine::saved()
{
    QList<BuildMachine> machines;
    for (const QVariant& each :
         QJsonDocument::fromJson(QSettings().value(settingKey).toString().toUtf8()).array().toVariantList())
        machines.append(fromMap(each.toMap()));
    return machines;
}

void BuildMachine::save(const QList<BuildMachine>& machines)
{
    QVariantList all;
    std::ranges::transform(machines, std::back_inserter(all), &BuildMachine::toMap);
    QSettings().setValue(settingKey, QString::fromUtf8(QJsonDocument::fromVariant(all).toJson(QJsonDocument::Compact)));
}

} // namespace feedbench
