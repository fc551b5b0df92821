#include "models/builds/runners/build_cache.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/logs/clean_line.h"
#include "models/logs/log_reader.h"
#include "models/process/tools.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QUrl>

namespace feedbench {
namespace {

double cacheGigabytes()
{
    bool isNumber = false;
    const double chosen = QSettings().value(cacheSizeSettingKey).toDouble(&isNumber);
    return isNumber ? chosen : usualCacheGigabytes;
}

QUrl remoteCache()
{
    return {QSettings().value(remoteCacheSettingKey).toString().trimmed()};
}

RunCache::Use bazelUseIn(const QString& log)
{
    static const QRegularExpression summary(R"(INFO: \d+ process(?:es)?: (.*))");
    static const QRegularExpression part(R"((?<count>\d+) (?<way>[a-z -]+))");
    RunCache::Use use{"bazel"};
    LogReader reader(log);
    for (std::string_view block = reader.next(); !block.empty(); block = reader.next()) {
        for (size_t at = block.find(" process"); at != block.npos; at = block.find(" process", block.find('\n', at))) {
            const QString parts = summary.match(cleanLine(lineAround(block, at))).captured(1);
            for (const QRegularExpressionMatch& match : part.globalMatch(parts)) {
                const QString way = match.captured("way");
                use.total +=
                    way == u"internal" || way.startsWith(u"action cache") ? 0 : match.captured("count").toInt();
                use.hits +=
                    way == u"disk cache hit" || way == u"remote cache hit" ? match.captured("count").toInt() : 0;
            }
        }
    }
    return use;
}

} // namespace

void planCache(const BuildRequest& request, BuildRun& run)
{
    static const QRegularExpression movesTheBuild(
        R"(^--(croot|output-dir|dirty|no-build-id|build-id-pat|keep-old-work|sandbox)(=|$))");
    static const QRegularExpression plainAddress(R"(\A(https?|grpcs?)://[\w.:/-]+\z)");
    if (!request.usesCache || request.docker || !run.pullRequest.isEmpty() || cacheGigabytes() <= 0)
        return;
    if (const QStringList moving = request.builderArguments.filter(movesTheBuild); !moving.isEmpty()) {
        run.notes << QString("With %1, this build has no cache.").arg(moving.first().section(u'=', 0, 0));
        return;
    }
    run.cache.remote = remoteCache().toString(QUrl::RemoveUserInfo);
    if (!QSettings().value(remoteCacheSettingKey).toString().trimmed().isEmpty() &&
        !run.cache.remote.contains(plainAddress))
        throw InputError(
            {}, "The remote cache in the settings must read SCHEME://HOST/PATH, with http, https, grpc or grpcs.");
    // By name and not by path, so that a team's builds can work at the same path. As long as a run's id.
    const QStringList build =
        QStringList{run.name, run.config} + (run.config.isEmpty() ? run.variant.values() : QStringList());
    run.cache.stableName =
        QCryptographicHash::hash(build.join(u'\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
}

QString stableFolder(const BuildRun& run, const QString& workRoot)
{
    static const QRegularExpression hash(R"(\A[0-9a-f]{12}\z)"); // A damaged record must not name another folder.
    return run.cache.stableName.contains(hash) ? QString(workRoot + "/stable/" + run.cache.stableName) : QString();
}

void writeJob(const BuildRun& run, const QString& folder, const QString& workRoot, const QStringList& more)
{
    QDir().mkpath(folder);
    for (const QFileInfo& script : QDir(":/runner").entryInfoList())
        writeAtomically(folder + '/' + script.fileName(), readBytes(script.filePath(), maxRecipeBytes));
    const QMap<QString, QString> settings{
        {"work", workRoot + '/' + (run.rerunOf.isEmpty() ? run.id : run.rerunOf)},
        {"stable", stableFolder(run, workRoot)},
        {"fills_cache", run.rerunOf.isEmpty() ? "1" : ""},
        {"cache", workRoot + "/cache"},
        {"cache_kilobytes", QString::number(std::max<qint64>(1, qRound64(cacheGigabytes() * 1e9 / 1024)))},
        {"remote_cache", run.cache.remote},
        {"ccache", findTool("ccache")}};
    QStringList lines = more;
    for (const auto& [name, value] : settings.asKeyValueRange())
        lines.append(name + '=' + shellWord(value));
    writeAtomically(folder + "/job.conf", lines.join(u'\n').toUtf8() + '\n');
}

BuildCommand inStableFolder(const BuildRun& run, BuildCommand command, const QStringList& options)
{
    writeJob(run, run.jobFolder(), QFileInfo(run.workFolder).path());
    command.arguments =
        QStringList{run.jobFolder() + "/enter.sh"} + options + QStringList{command.program} + command.arguments;
    command.program = requireTool("bash");
    return command;
}

QString remoteCacheLogin(const BuildRun& run)
{
    const QUrl url = remoteCache();
    return url.userInfo().isEmpty() || url.toString(QUrl::RemoveUserInfo) != run.cache.remote
               ? QString()
               : QString("machine %1 login %2 password %3").arg(url.host(), url.userName(), url.password());
}

void recordCacheUse(BuildRun& run, const QString& report)
{
    if (run.cache.stableName.isEmpty())
        return;
    QList<RunCache::Use> uses{bazelUseIn(run.logPath())};
    for (const QString& line : report.split(u'\n')) {
        if (line.startsWith(u"note "))
            run.notes.append(line.section(u' ', 1));
        else if (line.startsWith(u"error "))
            run.error = line.section(u' ', 1);
        else if (line.startsWith(u"ccache "))
            uses.append({"ccache", line.section(u' ', 1, 1).toInt(), line.section(u' ', 2, 2).toInt()});
    }
    uses.removeIf([](const RunCache::Use& use) { return use.total == 0; });
    run.cache.uses = uses;
    run.notes.removeDuplicates();
}

} // namespace feedbench
