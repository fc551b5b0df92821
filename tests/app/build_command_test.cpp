#include "models/text/text_file.h"
#include "tests/support/stand_in_builder.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QProcess>
#include <QTest>

#include <csignal>

using namespace feedbench;
using namespace feedbench::test;

namespace {

/// Starts `feedbench build` and waits for the first output of the build.
bool startBuild(QProcess& command, const StandInBuilder& builder)
{
    command.start(QCoreApplication::applicationDirPath() + "/feedbench", {"build", builder.request().feedstock.root});
    return command.waitForReadyRead(60'000);
}

} // namespace

class BuildCommandTest : public QObject {
    Q_OBJECT

private slots:
    void buildsEachNativeConfigAndDiagnoses()
    {
        const StandInBuilder builder(R"(
            if [[ $* == *_bad.yaml* ]]; then echo "a.c:1:10: fatal error: zlib.h: No such file or directory"; exit 1; fi
            echo "last argument: ${*: -1}"
            while [ $# -gt 0 ] && [ "$1" != --output-folder ]; do shift; done
            mkdir "$2/noarch"; touch "$2"/noarch/{repodata.json,tiny-1.0-0.conda})");
        const QString platform = nativePlatform().replace('-', '_');
        for (const QString& config : {platform + "_bad", platform + "_good", QString("win_64_")})
            builder.box.write("my feedstock/.ci_support/" + config + ".yaml", "");
        const QString root = builder.request().feedstock.root;

        const CommandResult result = runFeedbench({"build", root, "--json"});
        QCOMPARE(result.status, 1);
        QVERIFY(result.errors.contains("zlib.h: No such file"));
        const QJsonArray runs = result.json().value("runs").toArray();
        QCOMPARE(runs.size(), 2);
        QCOMPARE(runs[0]["outcome"].toString(), "failed");
        QVERIFY(runs[0]["findings"][0]["title"].toString().contains("zlib.h"));
        QCOMPARE(runs[1]["outcome"].toString(), "succeeded");
        QVERIFY(QFile::exists(runs[1]["packages"][0].toString()) && QFile::exists(runs[1]["log"].toString()));

        const CommandResult good = runFeedbench(
            {"build", builder.request().feedstock.recipeFolder, "--config", platform + "_good", "--", "--no-test"});
        QCOMPARE(good.status, 0);
        QVERIFY(good.output.contains("last argument: --no-test\n"));
    }

    void refusesBeforeBuildingAnything()
    {
        const StandInBuilder builder("");
        const QString native = nativePlatform().replace('-', '_') + '_';
        for (const QString& config : {native, QString("win_64_")})
            builder.box.write("my feedstock/.ci_support/" + config + ".yaml", "");
        for (const char* other : {"misspelt", "win_64_"}) {
            const CommandResult result =
                runFeedbench({"build", builder.request().feedstock.root, "--config", native, "--config", other});
            QCOMPARE(result.status, 2);
            QVERIFY2(result.errors.contains(other), qPrintable(result.errors));
        }
        QVERIFY(builder.store.ids().isEmpty());
    }

    void anInterruptStopsTheBuild()
    {
        const StandInBuilder builder("echo working; await never");
        QProcess command;
        QVERIFY(startBuild(command, builder));
        ::kill(static_cast<pid_t>(command.processId()), SIGINT);
        QVERIFY(command.waitForFinished(60'000));
        QCOMPARE(command.exitCode(), 1);
        QCOMPARE(builder.store.read(builder.store.ids().value(0)).state, BuildRun::State::Stopped);
    }

    void theBuildOutlivesACrash()
    {
        const StandInBuilder builder("echo before; await go; echo after");
        QProcess command;
        QVERIFY(startBuild(command, builder));
        command.kill();
        QVERIFY(command.waitForFinished(60'000));
        builder.box.write("go", "");
        const BuildRun run = builder.waitForEnd(builder.store.ids().value(0));
        QCOMPARE(run.state, BuildRun::State::Succeeded);
        QCOMPARE(readBytes(run.logPath(), 100), "before\nafter\n");
    }
};

FEEDBENCH_SUITE(BuildCommandTest)
#include "build_command_test.moc"
