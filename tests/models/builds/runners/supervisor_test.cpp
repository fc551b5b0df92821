#include "models/builds/record/history_size.h"
#include "models/builds/record/work_folder.h"
#include "models/builds/runners/launch.h"
#include "models/builds/snapshot/stage.h"
#include "models/core/text_file.h"
#include "models/process/tools.h"
#include "tests/support/stand_in_builder.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QScopeGuard>
#include <QSettings>
#include <QTest>

#include <csignal>
#include <sys/resource.h>

using namespace feedbench;
using namespace feedbench::test;
using State = BuildRun::State;

namespace {

QByteArray logBytes(const BuildRun& run)
{
    return readBytes(run.logPath(), 100'000'000);
}

bool isAlive(const QByteArray& pid)
{
    return QFile::exists("/proc/" + pid.trimmed());
}

} // namespace

class SupervisorTest : public QObject {
    Q_OBJECT

private slots:
    void recordsTheRun()
    {
        const StandInBuilder builder(R"(echo out; echo err >/dev/stderr; echo "[$BINSTAR_TOKEN]$PYTHONUNBUFFERED"
            echo "TEST START: tiny"
            mkdir noarch broken; touch noarch/{repodata.json,tiny-1.0-0.conda} broken/other-1.0-0.conda)");
        builder.box.commit();
        builder.box.write("my feedstock/recipe/build.sh", "make\n");
        qputenv("BINSTAR_TOKEN", "made-up");
        const BuildRun run = builder.waitForEnd(launchBuild(builder.request(), builder.store).id);
        qunsetenv("BINSTAR_TOKEN");

        QCOMPARE(run.state, State::Succeeded);
        QCOMPARE(logBytes(run), "out\nerr\n[]1\nTEST START: tiny\n");
        QCOMPARE(run.phase, "test");
        QCOMPARE(run.packages, {run.folder + "/packages/noarch/tiny-1.0-0.conda"});
        QVERIFY(QFile::exists(run.packages[0]));
        QCOMPARE(run.gitCommit.size(), 40);
        QVERIFY(run.gitModified && run.tested);
        QVERIFY(run.created <= run.started && run.started <= run.finished);
        QCOMPARE(runFromJson(runToJson(run), run.folder), run);
    }

    void recordsFailures()
    {
        const StandInBuilder builder("[ -e $BOX/crash ] && kill -KILL $$; exit 3");
        BuildRun run = builder.waitForEnd(launchBuild(builder.request(), builder.store).id);
        QCOMPARE(run.state, State::Failed);
        QCOMPARE(run.exitCode, 3);
        builder.box.write("crash", "");
        QCOMPARE(builder.waitForEnd(launchBuild(builder.request(), builder.store).id).exitCode, 137);
        builder.box.write("builder", "#!/no/such/interpreter\n");
        run = builder.waitForEnd(launchBuild(builder.request(), builder.store).id);
        QCOMPARE(run.state, State::Failed);
        QVERIFY2(run.error.contains("builder: cannot be started"), qPrintable(run.error));
    }

    void losesNoLineOfAFlood()
    {
        const StandInBuilder builder("seq 1000000");
        const QByteArray log = logBytes(builder.waitForEnd(launchBuild(builder.request(), builder.store).id));
        QCOMPARE(log.count('\n'), 1'000'000);
        QVERIFY(log.endsWith("\n999999\n1000000\n"));
    }

    void stopEndsDaemonsAndNothingElse()
    {
        const StandInBuilder builder(R"((setsid bash -c 'trap "" TERM; echo $$; exec sleep 600' &); sleep 600)");
        QProcess bystander;
        bystander.start("sleep", {"600"});
        const BuildRun run = launchBuild(builder.request(), builder.store);
        QTRY_VERIFY_WITH_TIMEOUT(logBytes(run).endsWith('\n'), patience);
        const QByteArray daemon = logBytes(run);
        QVERIFY(isAlive(daemon));
        QCOMPARE(builder.store.read(run.id).state, State::Running);
        QVERIFY(inputErrorOf([&] { builder.store.remove(run.id); }).contains("stop the build first"));

        builder.store.requestStop(run.id);
        QCOMPARE(builder.waitForEnd(run.id).state, State::Stopped);
        QVERIFY(!isAlive(daemon));
        QCOMPARE(bystander.state(), QProcess::Running);
        bystander.kill();
        bystander.waitForFinished();
    }

    void aDaemonDoesNotOutliveTheBuild()
    {
        const StandInBuilder builder("setsid sleep 600 & echo $!");
        const BuildRun run = builder.waitForEnd(launchBuild(builder.request(), builder.store).id);
        QCOMPARE(run.state, State::Succeeded);
        QVERIFY(!isAlive(logBytes(run)));
    }

    void aDeadSupervisorIsToldFromALiveOne()
    {
        const StandInBuilder builder("echo $PPID; while sleep 0.1; do echo -n ' '; done");
        const BuildRun run = launchBuild(builder.request(), builder.store);
        QTRY_VERIFY_WITH_TIMEOUT(logBytes(run).contains('\n'), patience);
        const int supervisor = logBytes(run).trimmed().toInt();
        QVERIFY(supervisor > 1);
        ::kill(supervisor, SIGKILL);
        QCOMPARE(builder.waitForEnd(run.id).state, State::Lost);
    }

    void aBuildWithoutItsSupervisorIsKeptAndCanBeStopped()
    {
        // As a build script is started: in a session of its own, with a new environment.
        const StandInBuilder builder(R"(
            (env -i SRC_DIR=$PWD/work setsid bash -c 'cd /; echo $$ > "$0/daemon"; exec sleep 600' "$BOX" &)
            await daemon; echo $PPID; exec sleep 600)");
        const BuildRun run = launchBuild(builder.request(), builder.store);
        QTRY_VERIFY_WITH_TIMEOUT(logBytes(run).endsWith('\n'), patience);
        const int supervisor = logBytes(run).trimmed().toInt();
        QVERIFY(supervisor > 1);
        ::kill(supervisor, SIGKILL);
        QVERIFY(builder.waitForEnd(run.id).canBeStopped());
        cleanUp(builder.store, {.runs = {run.id}});
        QVERIFY(QFile::exists(run.workFolder));

        builder.store.requestStop(run.id);
        QCOMPARE(builder.store.read(run.id).state, State::Stopped);
        QVERIFY(QFile::symLinkTarget("/proc/" + builder.box.read("daemon").trimmed() + "/cwd").isEmpty());
        cleanUp(builder.store, {.runs = {run.id}});
        QVERIFY(!QFile::exists(run.workFolder));
    }

    void aLogThatCannotGrowEndsTheBuild()
    {
        const StandInBuilder builder("yes");
        rlimit usual{};
        ::getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{200'000, usual.rlim_max};
        QString id;
        {
            ::setrlimit(RLIMIT_FSIZE, &small);
            const auto restore = qScopeGuard([&] { ::setrlimit(RLIMIT_FSIZE, &usual); });
            id = launchBuild(builder.request(), builder.store).id;
        }
        const BuildRun run = builder.waitForEnd(id);
        QCOMPARE(run.state, State::Failed);
        QVERIFY2(run.error.contains("build.log: cannot be written"), qPrintable(run.error));
    }

    void aRefusedRequestLeavesNoRun()
    {
        const StandInBuilder builder("");
        const auto refusal = [&](const BuildRequest& request) {
            return inputErrorOf([&] { launchBuild(request, builder.store); });
        };
        BuildRequest request = builder.request();
        request.builderArguments = {"--tok=made-up"};
        QVERIFY(refusal(request).contains("upload"));

        builder.box.write("my feedstock/.ci_support/win_64_.yaml", "target_platform: [win-64]\n");
        request = builder.request();
        request.config = "win_64_";
        QVERIFY(refusal(request).contains("is built on win-64"));

        QSettings().setValue(toolSettingKey("conda-build"), builder.box.path("gone"));
        QVERIFY(refusal(builder.request()).contains("is set as conda-build"));
        QVERIFY(QDir(builder.store.folder()).isEmpty());
    }

    void channelsComeFromTheConfig()
    {
        const StandInBuilder builder("");
        QVERIFY(launchBuild(builder.request(), builder.store).command.text().contains("--channel conda-forge --croot"));
        const QString name = nativePlatform().replace('-', '_') + '_';
        builder.box.write("my feedstock/.ci_support/" + name + ".yaml", "channel_sources:\n- one, two\n");
        BuildRequest request = builder.request();
        request.config = name;
        request.channels = {"mine", "two"};
        const QString command = originalCommand(launchBuild(request, builder.store));
        QVERIFY2(command.contains("my feedstock/recipe' --no-anaconda-upload --override-channels --channel mine "
                                  "--channel two --channel one --croot"),
                 qPrintable(command));
        QVERIFY(command.contains(name + ".yaml' -m "));
    }

    void worksInAShortPathWithoutSpaces()
    {
        const StandInBuilder builder("");
        QVERIFY(workRoot().startsWith(builder.box.path()));
        for (const QString& name : {QString("my data"), QString(150, u'x')}) {
            qputenv("XDG_DATA_HOME", builder.box.path(name).toUtf8());
            QVERIFY(workRoot().startsWith("/var/tmp/"));
        }
    }

    void removalFollowsNoLink()
    {
        const StandInBuilder builder("mkdir -p a/b; touch a/b/c; ln -s $BOX/kept a/link; chmod -R a-w a");
        const QString kept = builder.box.write("kept/file", "");
        const BuildRun run = builder.waitForEnd(launchBuild(builder.request(), builder.store).id);
        QVERIFY(QFile::exists(run.workFolder + "/a/link/file"));
        builder.store.remove(run.id);
        QVERIFY(!QFile::exists(run.workFolder) && !QFile::exists(run.folder));
        QVERIFY(QFile::exists(kept));
    }

    void refusesWhatItCannotRead()
    {
        const StandInBuilder builder("");
        const BuildRun run = builder.waitForEnd(launchBuild(builder.request(), builder.store).id);
        QCOMPARE(runFeedbench({"supervise", run.folder}).status, 2);
        writeAtomically(run.folder + "/run.json", R"({"format": 2})");
        QVERIFY(inputErrorOf([&] { builder.store.read(run.id); }).contains("later version"));
        writeAtomically(run.folder + "/run.json", "{");
        QVERIFY(inputErrorOf([&] { builder.store.read(run.id); }).contains("no readable record"));
        QVERIFY(inputErrorOf([&] { builder.store.read(".."); }).contains("not the id"));
    }
};

FEEDBENCH_SUITE(SupervisorTest)
#include "supervisor_test.moc"
