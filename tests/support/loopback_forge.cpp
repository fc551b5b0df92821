#include "tests/support/loopback_forge.h"

#include "models/forge/fetch_run.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSettings>

namespace feedbench::test {

const QByteArray lacksZlib = "a.c:1:10: fatal error: zlib.h: No such file or directory\nmake: *** [a.o] Error 1\n";
const QByteArray serverIsDown =
    "CondaHTTPError: HTTP 503 SERVICE UNAVAILABLE for url <https://conda.example.org/a.tar.gz>\n";

QByteArray refusal(const QByteArray& status, const QByteArray& headers)
{
    return "HTTP/1.1 " + status + "\r\n" + headers + "Content-Length: 0\r\nConnection: close\r\n\r\n";
}

Services::Services()
{
    qputenv("GH_TOKEN", "made-up-token");
    QSettings().setValue(githubSettingKey, QString(github.url()));
    QSettings().setValue(azureSettingKey, QString(azure.url()));
    const auto json = [](const QJsonObject& object) { return QJsonDocument(object).toJson(); };
    const auto check = [&](int id, const char* name, const QJsonValue& conclusion, const char* app) {
        return QJsonObject{{"id", id},
                           {"name", name},
                           {"conclusion", conclusion},
                           {"app", QJsonObject{{"slug", app}}},
                           {"details_url", QString(azure.url("/o/builds/_build/results?buildId=9&view=logs"))}};
    };
    github.serve(api + "/pulls/7", json({{"title", "app v2"}, {"head", QJsonObject{{"sha", "abc"}}}}));
    const QJsonArray first{check(1, "linux_64_", "failure", "github-actions"),
                           check(2, "linux_aarch64_", "failure", "github-actions")};
    const QJsonArray second{check(3, "win_64_", {}, "github-actions"),
                            check(4, "app (osx osx_64_)", {}, "azure-pipelines"),
                            check(5, "app", "failure", "azure-pipelines")};
    github.serve(api + "/commits/abc/check-runs?page=1&per_page=100",
                 json({{"total_count", 5}, {"check_runs", first}}));
    github.serve(api + "/commits/abc/check-runs?page=2&per_page=100",
                 json({{"total_count", 5}, {"check_runs", second}}));
    github.serve(api + "/actions/runs/5/jobs?page=1&per_page=100", json({{"total_count", 2}, {"jobs", first}}));
    for (const char* job : {"1", "2"})
        github.answer(api + "/actions/jobs/" + job + "/logs",
                      refusal("302 Found", "Location: " + storage.url("/signed") + "\r\n"));
    storage.serve("/signed", lacksZlib);
    const QJsonArray records{
        QJsonObject{{"type", "Job"}, {"id", "a"}, {"name", "osx osx_64_"}, {"result", "failed"}},
        QJsonObject{{"type", "Task"}, {"parentId", "a"}, {"result", "failed"}, {"log", QJsonObject{{"id", 12}}}},
        QJsonObject{{"type", "Job"}, {"id", "b"}, {"name", "osx osx_arm64_"}, {"result", "succeeded"}},
        QJsonObject{{"type", "Job"}, {"id", "c"}, {"name", "Skip"}, {"result", "succeeded"}}};
    azure.serve("/o/builds/_apis/build/builds/9/timeline?api-version=7.1", json({{"records", records}}));
    azure.serve("/o/builds/_apis/build/builds/9/logs/12", serverIsDown);
}

Services::~Services()
{
    qunsetenv("GH_TOKEN");
    QSettings().remove("forge");
}

RunCauses Services::causesAt(const QString& link)
{
    const ForgeAddresses addresses = ForgeAddresses::load();
    return RunCauses::of(fetchCiRun(CiLink::parse(link, addresses), addresses), {});
}

} // namespace feedbench::test
