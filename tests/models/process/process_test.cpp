#include "models/core/input_error.h"
#include "models/core/latest_job.h"
#include "models/process/run_process.h"
#include "models/process/tools.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;
using namespace std::chrono_literals;

class ProcessTest : public QObject {
    Q_OBJECT

private slots:
    void reportsEachOutcome()
    {
        using Outcome = ProcessResult::Outcome;
        const ProcessResult exited = runProcess({.program = "sh", .arguments = {"-c", "cat; exit 3"}, .input = "in"});
        QCOMPARE(exited.exitCode, 3);
        QCOMPARE(exited.output, "in");
        QCOMPARE(runProcess({"no-such-program"}).outcome, Outcome::NotStarted);
        QCOMPARE(runProcess({"sh", {"-c", "kill -9 $$"}}).outcome, Outcome::Crashed);
        QCOMPARE(runProcess({.program = "sleep", .arguments = {"100"}, .timeout = 30ms}).outcome, Outcome::TimedOut);

        const Cancellation cancellation;
        cancellation.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, runProcess({"sleep", {"100"}}, cancellation));
    }

    void toolsSeeNoSecrets()
    {
        qputenv("EXAMPLE_TOKEN", "secret");
        const QByteArray environment = runProcess({"env"}).output;
        QVERIFY(environment.contains("PATH="));
        QVERIFY(!environment.contains("secret"));
    }

    void aSettingOverridesThePath()
    {
        QVERIFY(inputErrorOf([] { requireTool("absent-tool"); }).contains("conda install"));
        QSettings().setValue(toolSettingKey("absent-tool"), findTool("sh"));
        QCOMPARE(requireTool("absent-tool"), findTool("sh"));
        QSettings().setValue(toolSettingKey("absent-tool"), "/no/where");
        QVERIFY(inputErrorOf([] { requireTool("absent-tool"); }).startsWith("/no/where: is set as absent-tool"));
    }

    void aNewJobSupersedesTheOld()
    {
        QSemaphore started;
        QSemaphore ended;
        QList<int> results;
        const auto keep = [&](int result) { results.append(result); };
        LatestJob job;
        job.start(
            [&](const Cancellation& cancellation) {
                started.release();
                while (!cancellation.isCancelled())
                    QThread::yieldCurrentThread();
                ended.release();
                return 1;
            },
            keep);
        started.acquire();
        job.start([](const Cancellation&) { return 2; }, keep);
        ended.acquire();
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(results, QList<int>{2});
    }

    void aFailedJobGivesItsMessage()
    {
        LatestJob job;
        const QSignalSpy failures(&job, &LatestJob::failed);
        job.start([](const Cancellation&) -> int { throw InputError("file", "cause"); },
                  [](int) { QFAIL("no result"); });
        QTRY_COMPARE(failures.size(), 1);
        QCOMPARE(failures[0][0].toString(), "file: cause");
    }
};

FEEDBENCH_SUITE(ProcessTest)
#include "process_test.moc"
