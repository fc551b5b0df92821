#include "models/builds/record/installed_packages.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace feedbench {
namespace {

constexpr int installedFormat = 1;
constexpr qint64 maxRecordBytes = 200'000'000;

QString recordPath(const BuildRun& run)
{
    return run.folder + "/installed.json";
}

QJsonObject toJson(const LoggedEnvironment& logged)
{
    QJsonArray packages;
    for (const Package& package : logged.environment.packages) {
        packages.append(QJsonObject{{"name", package.name},
                                    {"version", package.version},
                                    {"build", package.build},
                                    {"channel", package.channel}});
    }
    return {{"role", logged.role}, {"line", logged.line}, {"packages", packages}};
}

LoggedEnvironment fromJson(const QJsonObject& object)
{
    LoggedEnvironment logged{object["role"].toString(), object["line"].toInteger(), {.recordsPipPackages = false}};
    for (const QJsonValue package : object["packages"].toArray()) {
        logged.environment.packages.append({package["name"].toString(), package["version"].toString(),
                                            package["build"].toString(), package["channel"].toString()});
    }
    return logged;
}

} // namespace

void recordInstalledPackages(const BuildRun& run)
{
    // A script that is run again installs nothing, and has inherited its record.
    if (run.provisional)
        return;
    try {
        QJsonArray environments;
        for (const LoggedEnvironment& logged : environmentsInLog(run.logPath()))
            environments.append(toJson(logged));
        const QJsonObject record{{"format", installedFormat}, {"environments", environments}};
        writeAtomically(recordPath(run), QJsonDocument(record).toJson(QJsonDocument::Compact));
    } catch (const InputError&) {
        return; // installedPackages() reads the log instead.
    }
}

QList<LoggedEnvironment> installedPackages(const BuildRun& run, const Cancellation& cancellation)
{
    const QString path = recordPath(run);
    const QJsonObject record =
        QFile::exists(path) ? QJsonDocument::fromJson(readBytes(path, maxRecordBytes)).object() : QJsonObject();
    if (record["format"].toInt() != installedFormat)
        return environmentsInLog(run.logPath(), cancellation);
    QList<LoggedEnvironment> environments;
    for (const QJsonValue environment : record["environments"].toArray())
        environments.append(fromJson(environment.toObject()));
    return environments;
}

void inheritInstalledPackages(const BuildRun& run, const BuildRun& original)
{
    QFile::copy(recordPath(original), recordPath(run));
}

} // namespace feedbench
