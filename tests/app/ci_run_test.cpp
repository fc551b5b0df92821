#include "tests/support/archives.h"
#include "tests/support/loopback_forge.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/findings/answer_view.h"
#include "widgets/forge/jobs_view.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray passes = "BUILD START: ['app-1.0-0.conda']\nTEST END: /b/app-1.0-0.conda\nResource usage summary:\n";

QStringList jobsIn(const CommandResult& result)
{
    QStringList jobs;
    for (const QJsonValue job : result.json()["jobs"].toArray())
        jobs.append(job["config"].toString() + ' ' + job["outcome"].toString());
    return jobs;
}

} // namespace

class CiRunTest : public QObject {
    Q_OBJECT

private slots:
    void aPullRequestGivesItsJobsByCauses()
    {
        Services services;
        const RunCauses run = Services::causesAt(services.link());
        QCOMPARE(run.headline(), "3 of 5 jobs failed, for 2 causes. Still running, and without a log so far: 1.");
        QCOMPARE(run.causes[0].finding.subjects, {"zlib.h"});
        QCOMPARE(run.reach(run.causes[0]), "On every Linux job, and no other.");
        QVERIFY(!run.causes[0].mayBeFlaky && run.causes[1].mayBeFlaky);
        QCOMPARE(run.namesOf(run.causes[1]), {"osx osx_64_"});
        QCOMPARE(run.gaps(), QStringList());

        const auto countTokens = [](LoopbackServer& server) {
            return std::ranges::count_if(server.takeExchanges(),
                                         [](const auto& each) { return each.request.contains("made-up-token"); });
        };
        QCOMPARE(countTokens(services.github), 5);
        QCOMPARE(countTokens(services.storage) + countTokens(services.azure), 0);
    }

    void takesTheLinkOfARunOrABuild()
    {
        const Services services;
        QCOMPARE(Services::causesAt(services.link("/actions/runs/5/job/1")).headline(),
                 "2 of 2 jobs failed, for one cause.");
        QCOMPARE(Services::causesAt(services.azure.url("/o/builds/_build/results?buildId=9")).headline(),
                 "1 of 2 jobs failed, for one cause.");
        QVERIFY(inputErrorOf([&] {
                    Services::causesAt(services.storage.url("/o/app/pull/7"));
                }).startsWith("That is no link"));
        QCOMPARE(services.storage.requests().count("/signed"), services.storage.requests().size());
    }

    void aLostMachineIsNoFaultOfTheRecipe()
    {
        Services services;
        const QJsonObject issue{
            {"type", "error"},
            {"message", "We stopped hearing from agent Pool 4. Verify the agent machine is running."}};
        const QJsonObject job{{"type", "Job"},
                              {"id", "a"},
                              {"name", "osx osx_64_"},
                              {"result", "abandoned"},
                              {"log", QJsonObject{{"id", 3}}},
                              {"issues", QJsonArray{issue}}};
        services.azure.serve("/o/builds/_apis/build/builds/8/timeline?api-version=7.1",
                             QJsonDocument(QJsonObject{{"records", QJsonArray{job}}}).toJson());
        services.azure.serve("/o/builds/_apis/build/builds/8/logs/3", "[1/9] Compiling a.cc");
        const RunCause cause =
            Services::causesAt(services.azure.url("/o/builds/_build/results?buildId=8")).causes.value(0);
        QCOMPARE(cause.finding.rule, "runner-lost");
        QVERIFY(cause.mayBeFlaky);
    }

    void eachRefusalHasItsMessage_data()
    {
        QTest::addColumn<QByteArray>("path");
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* path, const QByteArray& answer, const char* message) {
            QTest::newRow(message) << QByteArray(path) << answer << message;
        };
        row("/pulls/7", refusal("403 Forbidden", "x-ratelimit-remaining: 0\r\nx-ratelimit-reset: 1\r\n"),
            "limit on requests");
        row("/pulls/7", refusal("429 Too Many Requests", "retry-after: 300\r\n"), "Try again in 5 min");
        row("/pulls/7", refusal("401 Unauthorized"), "does not accept the token");
        row("/pulls/7", refusal("404 Not Found"), "nothing public");
        row("/pulls/7", "", "cannot be reached");
        row("/actions/jobs/1/logs", refusal("410 Gone"), "`linux_64_`: The log has expired");
    }

    void eachRefusalHasItsMessage()
    {
        QFETCH(const QByteArray, path);
        QFETCH(const QByteArray, answer);
        QFETCH(const QString, message);
        Services services;
        services.github.answer(services.api + path, answer);
        QString said;
        const QString error = inputErrorOf([&] { said = Services::causesAt(services.link()).gaps().join(u'\n'); });
        QVERIFY2(QString(error + said).contains(message), qPrintable(error + said));
    }

    void takesATokenFromGhOrSaysHowToGetOne()
    {
        Services services;
        const Sandbox box;
        const auto path = setVariable("PATH", box.path());
        qunsetenv("GH_TOKEN");
        qunsetenv("GITHUB_TOKEN");
        services.github.answer(services.api + "/actions/jobs/1/logs", refusal("403 Forbidden"));
        const RunCauses run = Services::causesAt(services.link());
        QVERIFY(run.gaps().join(u' ').contains("only for a token. Set `GH_TOKEN`"));
        QCOMPARE(run.run.jobs.size(), 5);
        QVERIFY(!services.github.takeExchanges().first().request.contains("Bearer"));

        box.writeProgram("gh", "echo made-up-by-gh");
        Services::causesAt(services.link());
        QVERIFY(services.github.takeExchanges().first().request.contains("Bearer made-up-by-gh"));
    }

    void tellsLogsOfJobsFromOtherFiles()
    {
        const Sandbox box;
        const CommandResult unreadable = runFeedbench({"diagnose", box.write("a.log", ""), box.write("b.log", "")});
        QCOMPARE(unreadable.status, 2);
        const QString zip =
            box.write("job.zip", archived({{"1_Set up job.txt", "fine\n"}, {"2_Build.txt", lacksZlib}}, "zip"));
        QVERIFY(!runFeedbench({"diagnose", "--json", zip}).json().contains("jobs"));
        const auto lacking = [&](const QByteArray& folder) {
            return box.write(folder + ".log", QByteArray(lacksZlib).replace("zlib.h", folder + "/config.h"));
        };
        QVERIFY(runFeedbench({"diagnose", lacking("one"), lacking("two")}).output.contains("for 2 causes"));
    }

    void aPastedLinkLeadsToTheAnswer()
    {
        const Services services;
        Window window;
        QApplication::clipboard()->setText(services.link() + '\n');
        window.action("triageClipboard")->trigger();
        QTRY_VERIFY(textOf(window.part<JobsView>()).contains("3 of 5 jobs failed"));
        QTRY_VERIFY(window.button("answerOfCause"));
        window.click("answerOfCause");
        QTRY_VERIFY(textOf(window.part<AnswerView>()).contains("The compiler cannot find"));
    }

    void filesAFolderAndAZipGiveTheSameJobs()
    {
        const Sandbox box;
        const QStringList files{box.write("logs/linux_64_.log", lacksZlib),
                                box.write("logs/linux_aarch64_.log", lacksZlib), box.write("logs/osx_64_.log", passes)};
        box.write("logs/CMakeLists.txt", "project(a)\n");
        const QString zip = box.write("run.zip", archived({{"0_linux_64_.txt", lacksZlib},
                                                           {"linux_64_/3_Build.txt", lacksZlib},
                                                           {"linux_aarch64_/2_Set up.txt", "fine\n"},
                                                           {"linux_aarch64_/10_Build.txt", lacksZlib},
                                                           {"1_osx_64_.txt", passes}},
                                                          "zip"));
        for (const QStringList& operands :
             {files, QStringList{QDir().relativeFilePath(box.path("logs"))}, QStringList{zip}}) {
            const CommandResult result = runFeedbench(QStringList{"diagnose", "--json"} + operands);
            QCOMPARE(jobsIn(result), (QStringList{"linux_64_ failed", "linux_aarch64_ failed", "osx_64_ succeeded"}));
            QCOMPARE(result.status, 1);
            QCOMPARE(result.json()["findings"].toArray().size(), 1);
            QCOMPARE(result.json()["findings"][0]["jobs"].toArray(), (QJsonArray{"linux_64_", "linux_aarch64_"}));
        }
        Window window;
        window.open(files);
        QTRY_VERIFY(textOf(window.part<JobsView>()).contains("2 of 3 jobs failed, for one cause."));
    }

    void findsAConfigBehindAShortenedName()
    {
        const QStringList configs{"linux_64_cuda12.9python3.12", "linux_64_cuda13.0python3.12"};
        QCOMPARE(configOfJob("linux linux_64_cuda13.0pyt_h0123abcd", configs), configs[1]);
        QCOMPARE(configOfJob("linux_64_cuda1_h0123abcd", configs), "");
    }
};

FEEDBENCH_SUITE(CiRunTest)
#include "ci_run_test.moc"
