#include "models/builds/monitor/fatal_watch.h"
#include "models/builds/monitor/fix_verdict.h"
#include "models/builds/monitor/phase_follower.h"
#include "models/builds/monitor/resources.h"
#include "models/builds/monitor/run_status.h"
#include "models/builds/record/descriptor.h"
#include "models/builds/record/process_tree.h"
#include "models/builds/runners/launch.h"
#include "tests/support/stand_in_builder.h"
#include "tests/support/suite.h"

#include <QTest>

#include <sys/wait.h>

using namespace feedbench;
using namespace feedbench::test;
using State = BuildRun::State;

namespace {

const QByteArray missingHeader = "a.c:1:10: fatal error: zlib.h: No such file or directory\n";
const QByteArray makeFailed = missingHeader + "make[1]: *** [Makefile:2: a.o] Error 1\n";

BuildRun succeeded(const QString& config, int seconds)
{
    const QDateTime start = QDateTime::currentDateTimeUtc().addDays(-1);
    return {.config = config,
            .state = State::Succeeded,
            .started = start,
            .finished = start.addSecs(seconds),
            .packages = {"a.conda"}};
}

} // namespace

class BuildMonitorTest : public QObject {
    Q_OBJECT

private slots:
    void readsCounters()
    {
        QVERIFY(counterIn("[1,200 / 29,765] Compiling a.cc; 3s local") == (Counter{"bazel", 1200, 29765}));
        QVERIFY(counterIn("(10:02:03) [4 / 9] Linking") == (Counter{"bazel", 4, 9}));
        QVERIFY(counterIn("  [3/40] Building C object") == (Counter{"ninja", 3, 40}));
        QVERIFY(counterIn("[ 42%] Built target a") == (Counter{"make", 42, 100}));
        for (const char* other : {"", "[", "[2024/01/02] x", "[5/0]", "[9/3]", "[420%]", "a [1/2]", "[1, 2]",
                                  "[1/99999999999999999999999]"})
            QVERIFY2(!counterIn(other), other);
    }

    void aCounterEndsWithItsPhase()
    {
        PhaseFollower follower;
        follower.read("source tree in: /w\n\x1b[32m[1 / 8]\x1b[0m a\n[3 ");
        follower.read("/ 9] b\n");
        QVERIFY(follower.progress().counter == (Counter{"bazel", 3, 9}));
        QCOMPARE(follower.progress().doneAtFirst, 1);
        follower.read("TEST START: a\n");
        QVERIFY(!follower.progress().isUnderWay());
    }

    void estimatesFromLikeRunsAndElseFromProgress()
    {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const BuildRun run{.config = "a", .state = State::Running, .started = now.addSecs(-600)};
        const Progress progress{{"ninja", 30, 90}, now.addSecs(-100), 10};
        BuildRun failed = succeeded("a", 700);
        failed.state = State::Failed;
        const QList<BuildRun> history{failed, succeeded("b", 900), succeeded("a", 9000), succeeded("a", 6000),
                                      succeeded("a", 5000)};

        const RunStatus known = RunStatus::of(run, progress, history, now);
        QCOMPARE(known.progressText(), "ninja 30 of 90, about 1 h 30 min left");
        QCOMPARE(known.percent.value_or(0), 10);
        for (const QList<BuildRun>& noGuide : {QList<BuildRun>(), {succeeded("a", 500)}})
            QCOMPARE(RunStatus::of(run, progress, noGuide, now).progressText(),
                     "ninja 30 of 90, about 5 min left in this step");
        QCOMPARE(RunStatus::of(run, {}, {}, now).progressText(), "");
    }

    void aContainerLimitsMemory()
    {
        const Sandbox box;
        QVERIFY(!availableMemory(box.path()));
        box.write("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable:    8000 kB\n");
        box.write("sys/fs/cgroup/memory.max", "max\n");
        QCOMPARE(availableMemory(box.path()).value_or(0), 8000 * 1024);
        box.write("sys/fs/cgroup/memory.max", "5000\n");
        box.write("sys/fs/cgroup/memory.current", "4900\n");
        box.write("sys/fs/cgroup/memory.stat", "anon 3900\nfile 1000\nfile_mapped 5\n");
        QCOMPARE(availableMemory(box.path()).value_or(0), 1100);
    }

    void tellsFatalFromTolerated_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<bool>("isFatal");
        const auto row = [](const char* name, const QByteArray& script, const QByteArray& log, bool isFatal) {
            QTest::newRow(name) << script << log << isFatal;
        };
        const QByteArray bazelFailed =
            "ERROR: /w/BUILD:1:1: Compiling a.c failed: (Exit 1): gcc failed: error executing command\n" +
            missingHeader + "[5 / 90] Compiling retry.c\n";
        row("make", "rm a || true\nmake -k", makeFailed + "gcc -c retry.c\n", true);
        row("ninja", "ninja", "FAILED: a.o\ncc -c a.c\n" + missingHeader + "[2/9] Building b.o\n", true);
        row("bazel", "bazel build -k //...\nmake check || true", bazelFailed, true);
        row("or exit", "make || { cat log; exit 1; }", makeFailed, true);
        row("in a branch", "if true; then make; fi", makeFailed, true);
        row("no failed step", "make", missingHeader, false);
        row("probe", "make",
            "conftest.c:1:10: fatal error: a.h: No such file or directory\n"
            "collect2: error: ld returned 1 exit status\n",
            false);
        row("try_compile", "make", missingHeader + "gmake: *** [Makefile:1: cmTC_1a/fast] Error 2\n", false);
        row("ignored", "make", missingHeader + "make: [Makefile:2: a.o] Error 1 (ignored)\n", false);
        row("or again", "make -j8 \\\n  all || make -j1 || exit 1", makeFailed, false);
        row("loop", "for i in 1 2; do\n  bazel build //:a && break\ndone", bazelFailed, false);
        row("until", "until make; do sleep 60; done", makeFailed, false);
        row("function", "go() {\n  make\n}\ngo || go", makeFailed, false);
        row("set +e", "set +e\nmake\nset -e", makeFailed, false);
        row("traced", "python build.py", makeFailed + "+ sleep 60\n", false);
        row("said", "python build.py", makeFailed + "Retrying in a minute\n", false);
        row("bazel again", "python build.py", "source tree in: /w\n" + bazelFailed + "INFO: Analyzed 3 targets\n",
            false);
    }

    void tellsFatalFromTolerated()
    {
        QFETCH(QByteArray, script);
        QFETCH(QByteArray, log);
        QFETCH(bool, isFatal);
        const Sandbox box;
        box.write("recipe/build.sh", script + '\n');
        box.write("build.log", log.left(20));
        FatalWatch watch({.folder = box.path(), .recipeFile = box.write("recipe/meta.yaml", "")});
        const auto now = FatalWatch::Clock::now();
        QVERIFY(!watch.check(now));
        box.write("build.log", log);
        QVERIFY(!watch.check(now));
        QCOMPARE(watch.check(now + FatalWatch::grace).has_value(), isFatal);
    }

    void theSupervisorStopsAtAFatalIssue()
    {
        const StandInBuilder builder("cat <<E\n" + makeFailed + "E\nawait never");
        BuildRequest request = builder.request();
        request.stopAtFirstError = true;
        const BuildRun run = builder.waitForEnd(launchBuild(request, builder.store).id);
        QCOMPARE(run.state, State::Failed);
        QVERIFY2(run.error.contains("first fatal issue") && run.error.contains("zlib.h"), qPrintable(run.error));
    }

    void stopRunsTheStopCommand()
    {
        const StandInBuilder builder("");
        BuildRun run = builder.store.create();
        run.command = {.program = "/bin/sleep",
                       .arguments = {"600"},
                       .currentFolder = builder.box.path(),
                       .stopCommand = {"touch", builder.box.path("stopped")}};
        builder.store.write(run);
        const pid_t supervisor =
            spawnInSession(QCoreApplication::applicationDirPath() + "/feedbench", {"supervise", run.folder},
                           QProcessEnvironment::systemEnvironment(), builder.store.lock(run.id).number(), -1);
        QTRY_COMPARE_WITH_TIMEOUT(builder.store.read(run.id).state, State::Running, 60'000);
        builder.store.requestStop(run.id);
        QCOMPARE(builder.waitForEnd(run.id).state, State::Stopped);
        QVERIFY(QFile::exists(builder.box.path("stopped")));
        ::waitpid(supervisor, nullptr, 0);
    }

    void judgesAFix()
    {
        using enum FixVerdict::Kind;
        const Finding issue{.kind = "compile.header-not-found", .subjects = {"zlib.h"}};
        const Finding other{.kind = issue.kind, .subjects = {"png.h"}};
        const BuildRun failed{.state = State::Failed, .phase = "build"};
        QCOMPARE(judgeFix(issue, "build", {.state = State::Succeeded}, {}).kind, Gone);
        QCOMPARE(judgeFix(issue, "build", failed, {other, issue}).kind, Remains);
        QCOMPARE(judgeFix(issue, "build", failed, {other}).kind, GaveWay);
        QCOMPARE(judgeFix(issue, "build", failed, {}).kind, Unproven);
        QCOMPARE(judgeFix(issue, "build", {.state = State::Failed, .phase = "solve"}, {other}).kind, Unproven);
        const BuildRun rerun{.provisional = true, .state = State::Succeeded};
        QVERIFY(judgeFix(issue, "build", rerun, {}).text.startsWith("Provisional"));
        QCOMPARE(judgeFix(issue, "test", rerun, {}).kind, Unproven);
        QCOMPARE(judgeFix(issue, "build", {.provisional = true, .state = State::Failed}, {other}).kind, GaveWay);
    }
};

FEEDBENCH_SUITE(BuildMonitorTest)
#include "monitor_test.moc"
