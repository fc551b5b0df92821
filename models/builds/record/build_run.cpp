#include "models/builds/record/build_run.h"

#include "models/core/input_error.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

namespace feedbench {
namespace {

/// Raised only when a field changes its meaning. Readers ignore fields that they do not know.
constexpr int recordFormat = 1;

const QStringList stateNames{"queued", "running", "succeeded", "failed", "stopped", "lost"};
const QStringList untestedNames{"no-emulator", "native-only", "arguments", "script-only", "no-package", "no-tests"};

QJsonObject mapToJson(const QMap<QString, QString>& map)
{
    QJsonObject object;
    for (const auto& [key, value] : map.asKeyValueRange())
        object[key] = value;
    return object;
}

QMap<QString, QString> mapFromJson(const QJsonObject& object)
{
    QMap<QString, QString> map;
    for (const QString& key : object.keys())
        map[key] = object[key].toString();
    return map;
}

QJsonValue timeToJson(const QDateTime& time)
{
    return time.isValid() ? QJsonValue(time.toUTC().toString(Qt::ISODateWithMs)) : QJsonValue();
}

QDateTime timeFromJson(const QJsonValue& value)
{
    return QDateTime::fromString(value.toString(), Qt::ISODateWithMs);
}

QJsonObject commandToJson(const BuildCommand& command)
{
    return {
        {"program", command.program},
        {"arguments", QJsonArray::fromStringList(command.arguments)},
        {"current_folder", command.currentFolder},
        {"environment", mapToJson(command.environment)},
        {"output_folder", command.outputFolder},
        {"stop_command", QJsonArray::fromStringList(command.stopCommand)},
    };
}

BuildCommand commandFromJson(const QJsonObject& object)
{
    return {
        .program = object["program"].toString(),
        .arguments = object["arguments"].toVariant().toStringList(),
        .currentFolder = object["current_folder"].toString(),
        .environment = mapFromJson(object["environment"].toObject()),
        .outputFolder = object["output_folder"].toString(),
        .stopCommand = object["stop_command"].toVariant().toStringList(),
    };
}

QJsonObject jobToJson(const FarJob& job)
{
    return {{"root", job.root},   {"home", job.home},     {"sent", job.isSent},   {"number", job.number},
            {"state", job.state}, {"reason", job.reason}, {"ending", job.ending}, {"bytes", job.bytes}};
}

FarJob jobFromJson(const QJsonValue& job)
{
    return {job["root"].toString(),  job["home"].toString(),   job["sent"].toBool(),     job["number"].toString(),
            job["state"].toString(), job["reason"].toString(), job["ending"].toString(), job["bytes"].toInteger()};
}

RunCache cacheFromJson(const QJsonValue& object)
{
    RunCache cache{object["stable_name"].toString(), object["remote"].toString()};
    for (const QJsonValue use : object["uses"].toArray())
        cache.uses.append({use["tool"].toString(), use["hits"].toInt(), use["total"].toInt()});
    return cache;
}

} // namespace

QJsonArray cacheUsesToJson(const RunCache& cache)
{
    QJsonArray uses;
    for (const RunCache::Use& use : cache.uses)
        uses.append(QJsonObject{{"tool", use.tool}, {"hits", use.hits}, {"total", use.total}});
    return uses;
}

QString BuildCommand::text() const
{
    QStringList words = QStringList(program) + arguments;
    for (QString& word : words)
        word = shellWord(word);
    return words.join(' ');
}

QString BuildRun::ownWorkFolder() const
{
    return QDir::isAbsolutePath(workFolder) && QDir(workFolder).dirName() == id ? workFolder : QString();
}

qint64 BuildRun::seconds() const
{
    return std::max<qint64>(0, started.secsTo(state == State::Running ? QDateTime::currentDateTimeUtc() : finished));
}

QString stateName(BuildRun::State state)
{
    return stateNames[static_cast<int>(state)];
}

QString untestedName(const BuildRun& run)
{
    return run.untested ? untestedNames[static_cast<int>(*run.untested)] : QString();
}

QString durationText(qint64 seconds)
{
    const auto padded = [](qint64 number) { return QString::number(number).rightJustified(2, u'0'); };
    if (seconds < 3600)
        return QString::number(seconds / 60) + ':' + padded(seconds % 60);
    return QString::number(seconds / 3600) + ':' + padded(seconds / 60 % 60) + ':' + padded(seconds % 60);
}

QJsonObject runToJson(const BuildRun& run)
{
    QJsonArray packages; // Relative where they lie in the run's folder, so that it can be moved.
    for (const QString& path : run.packages)
        packages.append(path.startsWith(run.folder + '/') ? path.mid(run.folder.size() + 1) : path);
    return {
        {"format", recordFormat},
        {"name", run.name},
        {"feedstock", run.feedstockFolder},
        {"recipe", run.recipeFile},
        {"config", run.config},
        {"variant", mapToJson(run.variant)},
        {"channels", QJsonArray::fromStringList(run.channels)},
        {"builder_arguments", QJsonArray::fromStringList(run.builderArguments)},
        {"given_channels", QJsonArray::fromStringList(run.givenChannels)},
        {"cpu_count", run.cpuCount},
        {"git_commit", run.gitCommit},
        {"git_modified", run.gitModified},
        {"pull_request", run.pullRequest},
        {"not_frozen", QJsonArray::fromStringList(run.notFrozen)},
        {"notes", QJsonArray::fromStringList(run.notes)},
        {"runner", run.runner},
        {"stage", QJsonObject{{"folder", run.stage.folder}, {"recipe_folder", run.stage.recipeFolder}}},
        {"command", commandToJson(run.command)},
        {"work_folder", run.workFolder},
        {"cache", QJsonObject{{"stable_name", run.cache.stableName},
                              {"remote", run.cache.remote},
                              {"uses", cacheUsesToJson(run.cache)}}},
        {"machine", QJsonObject::fromVariantMap(run.machine.toMap())},
        {"job", jobToJson(run.job)},
        {"parallel_limit", run.parallelLimit},
        {"batch", run.batch},
        {"stop_at_first_error", run.stopAtFirstError},
        {"provisional", run.provisional},
        {"rerun_of", run.rerunOf},
        {"state", stateName(run.state)},
        {"phase", run.phase},
        {"exit_code", run.exitCode < 0 ? QJsonValue() : QJsonValue(run.exitCode)},
        {"error", run.error},
        {"created", timeToJson(run.created)},
        {"started", timeToJson(run.started)},
        {"finished", timeToJson(run.finished)},
        {"packages", packages},
        {"tested", run.tested},
        {"untested", untestedName(run)},
    };
}

bool isDamagedRecord(const QJsonObject& record)
{
    const int format = record["format"].toInt();
    return format < recordFormat || (format == recordFormat && !stateNames.contains(record["state"].toString()));
}

BuildRun runFromJson(const QJsonObject& record, const QString& folder)
{
    if (record["format"].toInt() > recordFormat)
        throw InputError(folder, "was recorded by a later version of Feedbench");
    if (isDamagedRecord(record))
        throw InputError(folder, "holds no readable record of a build");

    QStringList packages = record["packages"].toVariant().toStringList();
    for (QString& path : packages)
        path = QDir(folder).filePath(path);
    const qsizetype untested = untestedNames.indexOf(record["untested"].toString());
    BuildRun run{
        .id = QDir(folder).dirName(),
        .folder = folder,
        .name = record["name"].toString(),
        .feedstockFolder = record["feedstock"].toString(),
        .recipeFile = record["recipe"].toString(),
        .config = record["config"].toString(),
        .variant = mapFromJson(record["variant"].toObject()),
        .channels = record["channels"].toVariant().toStringList(),
        .givenChannels =
            record[record.contains("given_channels") ? "given_channels" : "channels"].toVariant().toStringList(),
        .builderArguments = record["builder_arguments"].toVariant().toStringList(),
        .cpuCount = record["cpu_count"].toInt(),
        .gitCommit = record["git_commit"].toString(),
        .pullRequest = record["pull_request"].toString(),
        .notFrozen = record["not_frozen"].toVariant().toStringList(),
        .notes = record["notes"].toVariant().toStringList(),
        .runner = record["runner"].toString(),
        .stage = {record["stage"]["folder"].toString(), record["stage"]["recipe_folder"].toString()},
        .command = commandFromJson(record["command"].toObject()),
        .workFolder = record["work_folder"].toString(),
        .cache = cacheFromJson(record["cache"]),
        .machine = BuildMachine::fromMap(record["machine"].toObject().toVariantMap()),
        .job = jobFromJson(record["job"]),
        .parallelLimit = record["parallel_limit"].toInt(),
        .batch = record["batch"].toString(),
        .stopAtFirstError = record["stop_at_first_error"].toBool(),
        .provisional = record["provisional"].toBool(),
        .rerunOf = record["rerun_of"].toString(),
        .state = static_cast<BuildRun::State>(stateNames.indexOf(record["state"].toString())),
        .phase = record["phase"].toString(),
        .exitCode = record["exit_code"].toInt(-1),
        .error = record["error"].toString(),
        .created = timeFromJson(record["created"]),
        .started = timeFromJson(record["started"]),
        .finished = timeFromJson(record["finished"]),
        .packages = packages,
        .tested = record["tested"].toBool(),
        .untested = untested < 0 ? std::nullopt : std::optional(static_cast<BuildRun::Untested>(untested)),
    };
    run.gitModified = record.contains("git_modified") ? record["git_modified"].toBool() : QFile::exists(run.diffPath());
    return run;
}

} // namespace feedbench
