#include "models/forge/fetch_run.h"

#include "models/core/input_error.h"
#include "models/forge/forge_client.h"

#include <QFile>
#include <QJsonArray>

namespace feedbench {

namespace {

using Outcome = CiJob::Outcome;

Outcome outcomeOf(const QString& result)
{
    static const QHash<QString, Outcome> outcomes{{"success", Outcome::Passed},
                                                  {"succeeded", Outcome::Passed},
                                                  {"succeededWithIssues", Outcome::Passed},
                                                  {"failure", Outcome::Failed},
                                                  {"failed", Outcome::Failed},
                                                  {"timed_out", Outcome::Failed},
                                                  {"abandoned", Outcome::Failed},
                                                  {"startup_failure", Outcome::Failed},
                                                  {"cancelled", Outcome::Cancelled},
                                                  {"canceled", Outcome::Cancelled},
                                                  {"", Outcome::Running}};
    return outcomes.value(result, Outcome::Unknown);
}

class RunFetcher {
public:
    RunFetcher(const ForgeAddresses& addresses, FetchListener onProgress, const Cancellation& cancellation)
        : m_client(addresses, cancellation), m_onProgress(std::move(onProgress))
    {
    }

    CiRun fetch(const CiLink& link)
    {
        m_run.title = QString("%1, build %2").arg(link.project, link.number);
        m_run.project = link.kind == CiLink::Kind::AzureBuild ? QString() : link.project;
        if (link.kind == CiLink::Kind::PullRequest) {
            addPullRequest(link);
        } else if (link.kind == CiLink::Kind::AzureBuild) {
            addAzureBuild(link.project, link.number);
        } else {
            for (const QJsonObject& job : allPages(link.project + "/actions/runs/" + link.number + "/jobs", "jobs"))
                addActionsJob(link.project, job);
        }
        return m_run;
    }

private:
    QList<QJsonObject> allPages(const QString& path, const QString& key)
    {
        constexpr int mostPages = 20;
        QList<QJsonObject> items;
        for (int page = 1; page <= mostPages; ++page) {
            const QJsonObject answer =
                m_client.json(m_client.onGitHub(path + "?page=" + QString::number(page) + "&per_page=100"));
            const QJsonArray more = answer[key].toArray();
            for (const auto& item : more)
                items.append(item.toObject());
            if (more.isEmpty() || items.size() >= answer["total_count"].toInt())
                return items;
        }
        m_run.notes.append(QString("Only the first %1 jobs were read.").arg(items.size()));
        return items;
    }

    void addPullRequest(const CiLink& link)
    {
        const PullRequest& request = m_run.pullRequest.emplace(PullRequest::fetch(link, m_client));
        const QString head = QString::fromLatin1(QUrl::toPercentEncoding(request.head.commit));
        m_run.title = QString("%1#%2: %3").arg(link.project, link.number, request.title);
        QStringList builds;
        for (const QJsonObject& check : allPages(link.project + "/commits/" + head + "/check-runs", "check_runs")) {
            const QString app = check["app"]["slug"].toString();
            if (app == u"github-actions")
                addActionsJob(link.project, check);
            else if (app == u"azure-pipelines")
                builds.append(check["details_url"].toString());
            else if (outcomeOf(check["conclusion"].toString()) == Outcome::Failed)
                m_run.notes.append(QString("The check `%1` failed on a service whose logs Feedbench cannot fetch.")
                                       .arg(check["name"].toString()));
        }
        addAzureBuilds(builds);
    }

    /// Each job of a build has a check, but an abandoned job's has no conclusion, so the build itself is asked.
    void addAzureBuilds(const QStringList& links)
    {
        QStringList seen;
        for (const QString& each : links) {
            try {
                const CiLink build = CiLink::parse(each, m_client.addresses());
                if (seen.contains(build.number))
                    continue;
                seen.append(build.number);
                addAzureBuild(build.project, build.number);
            } catch (const InputError& error) {
                m_run.notes.append("The jobs on Azure are missing. " + error.message());
            }
        }
        m_run.notes.removeDuplicates();
    }

    void addActionsJob(const QString& project, const QJsonObject& job)
    {
        if (job["conclusion"] != "skipped")
            add(job["name"].toString(), outcomeOf(job["conclusion"].toString()),
                m_client.onGitHub(project + "/actions/jobs/" + QString::number(job["id"].toInteger()) + "/logs"));
    }

    void addAzureBuild(const QString& project, const QString& number)
    {
        const QString build = project + "/_apis/build/builds/" + number;
        const QJsonArray records =
            m_client.json(m_client.onAzure(build + "/timeline?api-version=7.1"))["records"].toArray();
        for (const QJsonValue job : records) {
            // conda-smithy's job "Skip" only reads the commit's message.
            if (job["type"] != "Job" || job["result"] == "skipped" || job["name"] == "Skip")
                continue;
            QJsonValue logged = job;
            for (const QJsonValue task : records) {
                const bool isEarlier = logged == job || task["order"].toInt() < logged["order"].toInt();
                if (task["parentId"] == job["id"] && task["result"] == "failed" && task["log"].isObject() && isEarlier)
                    logged = task;
            }
            // By its number, so that no answer can send a request to another server.
            const QUrl log = m_client.onAzure(build + "/logs/" + QString::number(logged["log"]["id"].toInt()));
            add(job["name"].toString(), outcomeOf(job["result"].toString()), logged["log"].isObject() ? log : QUrl());
            if (logged == job)
                addIssuesToLog(job["issues"].toArray());
        }
    }

    /// Only the timeline tells of a lost machine or a time limit.
    void addIssuesToLog(const QJsonArray& issues)
    {
        QFile log(m_run.jobs.last().log);
        if (log.fileName().isEmpty() || !log.open(QIODevice::Append))
            return;
        for (const QJsonValue issue : issues) {
            if (issue["type"] == "error")
                log.write("\n##[error]" + issue["message"].toString().toUtf8() + '\n');
        }
    }

    void add(const QString& name, Outcome outcome, const QUrl& log)
    {
        CiJob job{.name = name, .outcome = outcome};
        if (outcome == Outcome::Failed && log.isEmpty()) {
            job.problem = "The job left no log, as when its machine is lost.";
        } else if (outcome == Outcome::Failed) {
            m_folder = m_folder.isEmpty() ? newForgeFolder() : m_folder;
            const QString path = m_folder + '/' + logFileName(m_run.jobs.size() + 1, name + ".log");
            job.problem = m_client.download(log, path, [&](qint64 received, qint64 total) {
                if (m_onProgress)
                    m_onProgress({name, false, received, total});
            });
            job.log = job.problem.isEmpty() ? path : QString();
        }
        m_run.jobs.append(job);
    }

    ForgeClient m_client;
    FetchListener m_onProgress;
    CiRun m_run;
    QString m_folder;
};

} // namespace

CiRun fetchCiRun(const CiLink& link, const ForgeAddresses& addresses, const FetchListener& onProgress,
                 const Cancellation& cancellation)
{
    return RunFetcher(addresses, onProgress, cancellation).fetch(link);
}

} // namespace feedbench
