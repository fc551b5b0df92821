#include "models/builds/runners/launch.h"
#include "models/core/text_file.h"
#include "models/process/tools.h"
#include "tests/support/stand_in_builder.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QScopeGuard>
#include <QSettings>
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

    void closingTheTerminalDropsNoConfig()
    {
        const StandInBuilder builder("echo working; await go");
        for (const char* suffix : {"_a", "_b", "_c"})
            builder.box.write("my feedstock/.ci_support/" + nativePlatform().replace('-', '_') + suffix + ".yaml", "");
        QProcess command;
        QVERIFY(startBuild(command, builder));
        ::kill(static_cast<pid_t>(command.processId()), SIGHUP);
        QVERIFY(command.waitForFinished(60'000));
        builder.box.write("go", "");
        QCOMPARE(builder.store.ids().size(), 3);
        QDateTime previousEnd;
        for (const QString& id : builder.store.ids()) {
            const BuildRun run = builder.waitForEnd(id);
            QCOMPARE(run.state, BuildRun::State::Succeeded);
            QVERIFY(!previousEnd.isValid() || previousEnd <= run.started);
            previousEnd = run.finished;
        }
    }

    void theBuildOutlivesItsReader()
    {
        const StandInBuilder builder("echo first; await closed; seq 100000; sleep 1");
        const QString pipeline = R"("$0" build "$1" | { head -1 > /dev/null; exec <&-; touch "$2"; })";
        QProcess::execute("bash", {"-c", pipeline, QCoreApplication::applicationDirPath() + "/feedbench",
                                   builder.request().feedstock.root, builder.box.path("closed")});
        QCOMPARE(builder.waitForEnd(builder.store.ids().value(0)).state, BuildRun::State::Succeeded);
    }

    void buildsThatShareAFolderListOnlyTheirOwnPackages()
    {
        const StandInBuilder builder(R"(
            if [[ $* == *_bad.yaml* ]]; then touch "$BOX/started"; await built; echo "BUILD START: ['tiny-1-0.conda']"; exit 1; fi
            await started; sleep 0.1; mkdir -p "$BOX/out/noarch"; touch "$BOX"/out/noarch/{repodata.json,tiny-1-0.conda}
            echo "TEST START: $BOX/out/noarch/tiny-1-0.conda"; touch "$BOX/built")");
        for (const char* suffix : {"_bad", "_good"})
            builder.box.write("my feedstock/.ci_support/" + nativePlatform().replace('-', '_') + suffix + ".yaml", "");
        const QJsonObject result = runFeedbench({"build", builder.request().feedstock.root, "--parallel", "2", "--json",
                                                 "--", "--output-folder", builder.box.path("out")})
                                       .json();
        QCOMPARE(result["runs"][0]["packages"], QJsonValue(QJsonArray()));
        QCOMPARE(result["runs"][1]["packages"][0].toString(), builder.box.path("out/noarch/tiny-1-0.conda"));
    }

    void secretsReachTheToolAndAreStoredNowhere()
    {
        const StandInBuilder builder(R"(
            echo "$*" > "$BOX/given"; env | grep FEEDBENCH_SECRETS >> "$BOX/given"; echo "$*"
            while [ "$1" != --croot ]; do echo "$1"; shift; done > "$BOX/history"
            mkdir -p "$2/tiny_1/_h_env/conda-meta"; cp "$BOX/history" "$2/tiny_1/_h_env/conda-meta"; exit 1)");
        const QString withPassword = "https://me:madeup1@conda.example.org/one";
        const CommandResult result = runFeedbench({"build", builder.request().feedstock.root, "--json", "--channel",
                                                   withPassword, "--", "-c", "https://conda.example.org/t/madeup2/two",
                                                   "--extra-meta", "api_token=madeup3", "password=ab"});
        const QByteArray given = builder.box.read("given");
        QVERIFY2(given.contains(withPassword.toUtf8()) && given.count("madeup") == 3, given);
        QVERIFY2(!(result.output + result.errors).contains("madeup"), qPrintable(result.errors));
        QCOMPARE(QProcess::execute("grep", {"-rE", "madeup|password=ab", builder.box.path("data")}), 1);
        QCOMPARE(builder.store.read(builder.store.ids().value(0)).channels.value(0), "https://conda.example.org/one");
    }

    void rattlerBuildGetsItsLoginsApart()
    {
        const StandInBuilder builder(R"(echo "$*" > "$BOX/given"; cp "$RATTLER_AUTH_FILE" "$BOX/logins")");
        QSettings().setValue(toolSettingKey("rattler-build"), builder.box.path("builder"));
        const auto restore = qScopeGuard([] { QSettings().remove(toolSettingKey("rattler-build")); });
        BuildRequest request{Feedstock::open(builder.box.write("other/recipe.yaml", ""))};
        request.channels = {"https://me:madeup1@one.example.org/a"};
        request.builderArguments = {"-c", "https://two.example.org/t/madeup2/b"};
        builder.waitForEnd(launchBuild(request, builder.store).id);
        QVERIFY(builder.box.read("given").endsWith("-c https://two.example.org/b\n"));
        QVERIFY(!builder.box.read("given").contains("madeup"));
        const QJsonDocument logins = QJsonDocument::fromJson(builder.box.read("logins"));
        QCOMPARE(logins["one.example.org"]["BasicHTTP"]["password"].toString(), "madeup1");
        QCOMPARE(logins["two.example.org"]["CondaToken"].toString(), "madeup2");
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
