#include "models/builds/record/descriptor.h"
#include "models/builds/record/history_size.h"
#include "models/builds/record/installed_packages.h"
#include "models/builds/runners/build_shell.h"
#include "models/builds/runners/launch.h"
#include "models/builds/runners/rerun.h"
#include "models/core/text_file.h"
#include "models/process/run_process.h"
#include "models/process/tools.h"
#include "tests/support/stand_in_builder.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/builds/build_variants_dialog.h"
#include "widgets/builds/clean_up_dialog.h"
#include "widgets/logs/log_pane.h"

#include <QAction>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QScopeGuard>
#include <QSettings>
#include <QSpinBox>
#include <QTest>

#include <csignal>
#include <poll.h>
#include <sys/inotify.h>

using namespace feedbench;
using namespace feedbench::test;
using State = BuildRun::State;

namespace {

/// Fails, and leaves a work folder as conda-build does.
const QByteArray leavesWork = R"(
    mkdir -p tiny_1/work; head -c 3000000 /dev/urandom > tiny_1/work/cache
    echo 'export PYTHON=snake PKG_NAME=tiny' > tiny_1/work/build_env_setup.sh
    printf 'environment location: /_h_env\nThe following NEW packages:\n  zlib: 1.3-h1_0 conda-forge\n'
    cat "$BOX/last words" 2> /dev/null; exit 1)";

QString addConfig(const StandInBuilder& builder, const QString& suffix)
{
    const QString name = nativePlatform().replace('-', '_') + '_' + suffix;
    builder.box.write("my feedstock/.ci_support/" + name + ".yaml", "flavour:\n- " + suffix.toUtf8() + '\n');
    return name;
}

BuildRun buildToEnd(const StandInBuilder& builder)
{
    return builder.waitForEnd(launchBuild(builder.request(), builder.store).id);
}

/// Whether anyone has read the watched file. The viewer closes it between reads, so its descriptors would not tell.
bool wasRead(const Descriptor& watch)
{
    pollfd events{watch.number(), POLLIN, 0};
    return ::poll(&events, 1, 0) > 0;
}

QString program()
{
    return QCoreApplication::applicationDirPath() + "/feedbench";
}

} // namespace

class BuildRunnersTest : public QObject {
    Q_OBJECT

private slots:
    void dockerGetsANamedContainerAndNoTokens()
    {
        const StandInBuilder builder("");
        const QString config = addConfig(builder, "a");
        const QString root = builder.request().feedstock.root;
        QVERIFY(runFeedbench({"build", root, "--docker"}).errors.contains("conda smithy rerender"));

        builder.box.write("my feedstock/build-locally.py",
                          "import os, sys\nwords = os.environ['CONDA_FORGE_DOCKER_RUN_ARGS'].split()\n"
                          "os.execvp('docker', ['docker', 'run', '-it', *words, sys.argv[1]])\n");
        builder.box.write("my feedstock/.scripts/run_docker_build.sh", "docker run\n");
        builder.box.writeProgram("bin/docker", R"(
            echo "$* token=$BINSTAR_TOKEN cpus=$CPU_COUNT" >> "$BOX/calls"
            [ "$1" != run ] || exec sleep 600)");
        const auto path = setVariable("PATH", builder.box.path("bin") + ':' + qEnvironmentVariable("PATH"));
        const auto engine = setVariable("DOCKER_EXECUTABLE", "not-read-by-the-script");
        const auto token = setVariable("BINSTAR_TOKEN", "secret");
        const auto own = setVariable(dockerArgumentsVariable, "--memory=1g");
        const BuildRun run = launchBuild(
            {.feedstock = builder.request().feedstock, .config = config, .docker = true, .cpuCount = 3}, builder.store);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(builder.box.path("calls")).size() > 0, patience);
        builder.store.requestStop(run.id);
        QCOMPARE(builder.waitForEnd(run.id).state, State::Stopped);
        const QStringList calls = QString(builder.box.read("calls")).split('\n');
        QCOMPARE(calls[0], "run -it --memory=1g --interactive=false --tty=false --rm --name feedbench-" + run.id + ' ' +
                               config + " token= cpus=3");
        QVERIFY2(calls[1].startsWith("rm --force feedbench-" + run.id), qPrintable(calls[1]));
    }

    void theCommandLineRunsConfigsSideBySide()
    {
        const StandInBuilder builder(R"(
            if [[ $* == *_a.yaml* ]]; then touch "$BOX/a"; await b; else touch "$BOX/b"; await a; fi
            echo "cpus=$CPU_COUNT")");
        addConfig(builder, "a");
        addConfig(builder, "b");
        const QString root = builder.request().feedstock.root;
        QCOMPARE(runFeedbench({"build", root, "--parallel", "0"}).status, 2);
        const CommandResult result = runFeedbench({"build", root, "--parallel", "2", "--cpu-count", "5"});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output.count("cpus=5"), 2);
    }

    void theDialogQueuesAndRemembers()
    {
        const StandInBuilder builder("echo cpus=$CPU_COUNT");
        const auto forget = qScopeGuard([] { QSettings().remove("builds"); });
        for (const char* suffix : {"hot_a", "hot_b", "mild"})
            addConfig(builder, suffix);
        Window window;
        window.open({builder.request().feedstock.root});
        QTRY_VERIFY_WITH_TIMEOUT(window.action("buildVariants")->isEnabled(), patience);
        window.action("buildVariants")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(window.part<BuildVariantsDialog>(), patience);
        auto* dialog = window.part<BuildVariantsDialog>();
        dialog->findChild<QPushButton*>("uncheckShown")->click();
        QVERIFY(!dialog->findChild<QPushButton*>("queueVariants")->isEnabled());
        QTest::keyClicks(dialog->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly), "hot");
        dialog->findChild<QPushButton*>("checkShown")->click();
        dialog->findChildren<QSpinBox*>().last()->setValue(7);
        dialog->findChild<QPushButton*>("queueVariants")->click();
        QTRY_VERIFY_WITH_TIMEOUT(window.builds().runs().size() == 2 && !window.builds().hasActiveRuns(), patience);
        for (const BuildRun& run : window.builds().runs())
            QVERIFY(run.config.contains("hot") && logOf(run) == "cpus=7\n");

        window.action("buildVariants")->trigger();
        QCOMPARE(window.part<BuildVariantsDialog>()->choices().variants.size(), 2);
        QCOMPARE(window.part<BuildVariantsDialog>()->choices().limits.cpuCount, 7);
    }

    void rerunsTheCurrentScript_data()
    {
        QTest::addColumn<QByteArray>("recipe");
        QTest::addColumn<QByteArray>("lastWords");
        QTest::addColumn<QString>("expected");
        QTest::newRow("build.sh") << QByteArray() << QByteArray() << "file tiny cache";
        QTest::newRow("inline") << QByteArray("build:\n  script: echo inline {{ PYTHON }}\n") << QByteArray()
                                << "inline snake";
        QTest::newRow("an output's") << QByteArray("outputs:\n- name: part\n  script: part.sh\n")
                                     << QByteArray("Packaging part\n") << "output part";
    }

    void rerunsTheCurrentScript()
    {
        QFETCH(const QByteArray, recipe);
        QFETCH(const QByteArray, lastWords);
        QFETCH(const QString, expected);
        const StandInBuilder builder(leavesWork);
        builder.box.write("last words", lastWords);
        const BuildRun failed = buildToEnd(builder);
        builder.box.write("my feedstock/recipe/meta.yaml", "package:\n  name: tiny\n  version: 1.0\n" + recipe);
        builder.box.write("my feedstock/recipe/build.sh", "echo file $PKG_NAME cach*");
        builder.box.write("my feedstock/recipe/part.sh", "echo output $PKG_NAME");
        const CommandResult result = runFeedbench({"build", failed.feedstockFolder, "--rerun", "script", "--json"});
        QVERIFY2(result.status == 0 && result.errors.contains(expected + '\n'), qPrintable(result.errors));
        const BuildRun rerun = builder.store.read(builder.store.ids().last());
        QVERIFY(rerun.provisional && rerun.rerunOf == failed.id);
        QCOMPARE(installedPackages(rerun).value(0).environment.packages.value(0).name, "zlib");
    }

    void theWindowRerunsAndGuardsTheWorkFolder()
    {
        const StandInBuilder builder(leavesWork);
        const BuildRun failed = buildToEnd(builder);
        builder.box.write("my feedstock/recipe/build.sh", "sleep 600");
        Window window;
        QTRY_VERIFY_WITH_TIMEOUT(window.action("rerunScript")->isEnabled(), patience);
        QVERIFY(!window.action("rerunTests")->isEnabled());
        window.action("rerunScript")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(window.builds().hasActiveRuns(), patience);
        QVERIFY(inputErrorOf([&] { builder.store.remove(failed.id); }).contains("in use"));
        QVERIFY(inputErrorOf([&] { launchRerun(failed, Rerun::Script, builder.store); }).contains("already"));
        QVERIFY(planCleanUp(measureHistory(builder.store), 0).isEmpty());
    }

    void opensAShellInTheBuildEnvironment()
    {
        const StandInBuilder builder(leavesWork);
        const BuildRun failed = buildToEnd(builder);
        QCOMPARE(runFeedbench({"build", failed.feedstockFolder, "--shell"}, "echo $PKG_NAME cach*\n").output,
                 "tiny cache\n");

        const BuildCommand shell = buildShell(failed, builder.store);
        const auto path = setVariable("PATH", builder.box.path("bin"));
        const auto terminal = setVariable("TERMINAL", "");
        QVERIFY(inputErrorOf([&] { openInTerminal(shell); }).endsWith(shell.text()));
        builder.box.writeProgram("bin/gnome-terminal", "echo $1 ${@: -3:1} > \"$BOX/bin/arguments\"");
        openInTerminal(shell);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(builder.box.path("bin/arguments")).size() > 0, patience);
        QCOMPARE(builder.box.read("bin/arguments"), "-- --rcfile\n");
    }

    void cleaningUpKeepsTheFolderOfAnOpenShell()
    {
        const StandInBuilder builder(leavesWork);
        const BuildRun failed = buildToEnd(builder);
        QProcess shell;
        shell.start(program(), {"build", failed.feedstockFolder, "--shell"});
        shell.write("cd /; echo ready\n");
        QVERIFY(shell.waitForReadyRead(patience));
        QVERIFY(planCleanUp(measureHistory(builder.store), 0).isEmpty());
        QVERIFY(inputErrorOf([&] { builder.store.remove(failed.id); }).contains("close any shell"));
        shell.closeWriteChannel();
        QVERIFY(shell.waitForFinished(patience));
        builder.store.remove(failed.id);
        QVERIFY(!QFile::exists(failed.workFolder) && QFile::exists(failed.recipeFile));
    }

    void theWindowStopsABuildWhoseSupervisorWasKilled()
    {
        const StandInBuilder builder("echo $PPID $$; exec sleep 600");
        const BuildRun run = launchBuild(builder.request(), builder.store);
        QTRY_VERIFY_WITH_TIMEOUT(logOf(run).endsWith('\n'), patience);
        const QStringList pids = logOf(run).trimmed().split(' ');
        QVERIFY(pids[0].toInt() > 1);
        ::kill(pids[0].toInt(), SIGKILL);
        QCOMPARE(builder.waitForEnd(run.id).state, State::Lost);
        const Window window;
        QTRY_VERIFY_WITH_TIMEOUT(window.findChild<QAction*>("stopRun")->isEnabled(), patience);
        window.findChild<QAction*>("stopRun")->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(window.builds().runs().first().state, State::Stopped, patience);
        QVERIFY(QFile::symLinkTarget("/proc/" + pids[1] + "/cwd").isEmpty());
    }

    void theWindowSaysWhatASuccessDoesNotCover()
    {
        const StandInBuilder builder("mkdir noarch; touch noarch/{repodata.json,tiny-1.0-0.conda}");
        builder.box.write("my feedstock/recipe/build.sh", "cat $RECIPE_DIR/../VERSION\n");
        Window window;
        window.open({builder.request().feedstock.root});
        QTRY_VERIFY_WITH_TIMEOUT(window.action("build")->isEnabled(), patience);
        window.action("build")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(window.message().startsWith("Built in"), patience);
        QVERIFY(window.message().contains("Not tested"));
        QVERIFY(window.message().contains("Not frozen: " + builder.box.path("my feedstock/VERSION")));
    }

    void aWarningOfFailureGoesOnlyWithItsOwnBuild()
    {
        const StandInBuilder builder("if [[ $1 == *example* ]]; then await go; exit 1; fi; await other");
        launchBuild(builder.request(), builder.store);
        Window window;
        window.open({builder.box.copy(sourcePath("resources/examples/missing-lz"), "example")});
        QTRY_VERIFY_WITH_TIMEOUT(window.action("build")->isEnabled() && window.builds().hasActiveRuns(), patience);
        window.action("build")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(window.message().startsWith("This build may fail"), patience);
        builder.box.write("other", "");
        QTRY_COMPARE_WITH_TIMEOUT(window.builds().runs().last().state, State::Succeeded, patience);
        QVERIFY(window.message().startsWith("This build may fail"));
        builder.box.write("go", "");
        QTRY_VERIFY_WITH_TIMEOUT(!window.message().startsWith("This build may fail"), patience);
    }

    void cleansUpWorkFoldersBeforeLogs()
    {
        const StandInBuilder builder(leavesWork);
        const QList runs{buildToEnd(builder), buildToEnd(builder)};
        const QList<RunSize> history = measureHistory(builder.store);
        QCOMPARE(planCleanUp(history, 4'000'000).workFolders, {runs[0].id});
        QVERIFY(planCleanUp(history, 1'000'000).runs.isEmpty());
        QCOMPARE(planCleanUp(history, history[1].recordBytes).runs, {runs[0].id});
        cleanUp(builder.store, planCleanUp(history, 4'000'000));
        QVERIFY(!QFile::exists(runs[0].workFolder) && QFile::exists(runs[0].logPath()));
        QVERIFY(QFile::exists(runs[1].workFolder));
        QVERIFY(inputErrorOf([&] { launchRerun(runs[0], Rerun::Script, builder.store); }).contains("no work folder"));

        const Window window;
        QTRY_VERIFY_WITH_TIMEOUT(window.findChild<QAction*>("cleanUp")->isEnabled(), patience);
        window.findChild<QAction*>("cleanUp")->trigger();
        auto* limit = window.part<CleanUpDialog>()->findChild<QDoubleSpinBox*>();
        QTRY_VERIFY_WITH_TIMEOUT(limit->isEnabled(), patience);
        limit->setValue(0);
        QCOMPARE(builder.store.ids().size(), 2);
        window.findChild<QPushButton*>("confirmCleanUp")->click();
        QTRY_VERIFY_WITH_TIMEOUT(window.builds().runs().isEmpty(), patience);
    }

    void aFullDiskIsAClearFailure()
    {
        const StandInBuilder builder("yes");
        builder.box.write("data/placeholder", "");
        const auto onSmallDisk = [&](const QStringList& command) {
            const QStringList mount{
                "--map-root-user",       "--mount", "sh", "-c", R"(mount -t tmpfs -o size=1m none "$0" && exec "$@")",
                builder.box.path("data")};
            return runProcess({"unshare", mount + command, {}, QProcessEnvironment::systemEnvironment()});
        };
        if (!onSmallDisk({"true"}).succeeded())
            QSKIP("No tmpfs can be mounted here. The supervisor's suite meets a limit on file sizes instead.");
        const ProcessResult result = onSmallDisk({program(), "build", builder.request().feedstock.root, "--json"});
        QCOMPARE(result.exitCode, 1);
        const QJsonObject run = QJsonDocument::fromJson(result.output).object().value("runs")[0].toObject();
        QCOMPARE(run["outcome"].toString(), "failed");
        QVERIFY2(run["error"].toString().contains("No space left on device"), result.output.constData());
    }

    void aKilledWindowLosesNothing()
    {
        const StandInBuilder builder("seq 1 50000; await go; seq 50001 100000");
        const BuildRun run = launchBuild(builder.request(), builder.store);
        const auto platform = setVariable("QT_QPA_PLATFORM", "offscreen");
        const Descriptor watch(::inotify_init1(IN_CLOEXEC));
        QVERIFY(::inotify_add_watch(watch.number(), qPrintable(run.logPath()), IN_ACCESS) >= 0);
        QProcess doomed;
        doomed.start(program(), {run.feedstockFolder});
        QTRY_VERIFY_WITH_TIMEOUT(wasRead(watch), patience);
        doomed.kill();
        QVERIFY(doomed.waitForFinished(patience));

        const Window window;
        QTRY_VERIFY_WITH_TIMEOUT(window.builds().hasActiveRuns(), patience);
        QTRY_VERIFY_WITH_TIMEOUT(window.part<LogPane>()->isVisible(), patience);
        builder.box.write("go", "");
        QTRY_COMPARE_WITH_TIMEOUT(window.builds().runs().first().state, State::Succeeded, patience);
        QCOMPARE(logOf(run).toUtf8(), runProcess({"seq", {"1", "100000"}}).output);
    }
};

FEEDBENCH_SUITE(BuildRunnersTest)
#include "build_runners_test.moc"
