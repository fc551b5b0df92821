#include "models/builds/record/process_tree.h"
#include "models/builds/runners/build_shell.h"
#include "models/builds/runners/launch.h"
#include "models/core/text_file.h"
#include "models/process/run_process.h"
#include "models/process/tools.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/builds/machines_dialog.h"
#include "widgets/common/banner.h"
#include "widgets/variants/matrix_view.h"

#include <QAction>
#include <QComboBox>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QPushButton>
#include <QSettings>
#include <QTableView>
#include <QTest>
#include <QTimer>

#include <csignal>

using namespace feedbench;
using namespace feedbench::test;

namespace {

using State = BuildRun::State;

constexpr int farPatience = 120'000;

/// A feedstock with a config for each flavour, and an `ssh` that knows the test server as "box".
class Lab : public Sandbox {
public:
    explicit Lab(const QByteArray& script, const QStringList& flavours = {"a"})
    {
        write(
            "f/recipe/recipe.yaml",
            "package:\n  name: app\n  version: '1'\nsource:\n  path: ../../src\nbuild:\n  noarch: generic\n  string: ${{ flavour }}\n");
        setScript(script);
        write("src/data.txt", "from outside\n");
        for (const QString& flavour : flavours)
            write("f/.ci_support/linux_64_" + flavour + ".yaml",
                  "target_platform:\n- linux-64\nflavour:\n- " + flavour.toUtf8() + '\n');
        useSshConfig(qEnvironmentVariable("FEEDBENCH_TEST_SSH_CONFIG"));
    }

    ~Lab()
    {
        const RunStore store;
        for (const QString& id : store.ids())
            store.requestStop(id);
        std::ignore = QTest::qWaitFor([&] { return store.idsBeingBuilt().isEmpty(); }, farPatience);
        runFeedbench({"clean", "--keep", "0"});
    }
    Q_DISABLE_COPY_MOVE(Lab)

    void setScript(const QByteArray& script) const
    {
        write("f/recipe/build.sh", "BOX=" + path().toUtf8() + "\ncp data.txt $PREFIX\n" + script + '\n');
    }

    void useSshConfig(const QString& config) const
    {
        const QByteArray script = "[ -e $BOX/offline ] && exit 255\necho $$ $PPID > $BOX/last-ssh\nexec ssh -F " +
                                  config.toUtf8() + R"( "$@")";
        QSettings().setValue(toolSettingKey("ssh"), writeProgram("ssh", script));
        QSettings().sync();
    }

    BuildMachine machine(const QString& host, bool usesSlurm) const
    {
        return {"Lab", host, usesSlurm, {}, path("far")};
    }

    CommandResult run(const QString& command, const QStringList& options) const
    {
        return runFeedbench(QStringList{command, path("f"), "--json", "--far-folder", path("far")} + options);
    }

    BuildRun launch(const BuildMachine& machine) const
    {
        return launchBuild({.feedstock = Feedstock::open(path("f")), .config = "linux_64_a", .machine = machine}, {});
    }

    pid_t pidIn(const QString& file, int place = 0) const
    {
        return read(file).simplified().split(' ').value(place).toInt();
    }
};

BuildRun now(const BuildRun& run)
{
    return RunStore().read(run.id);
}

bool isAlive(pid_t pid)
{
    QFile status(QString("/proc/%1/cmdline").arg(pid));
    return status.open(QIODevice::ReadOnly) && !status.readAll().isEmpty();
}

bool slurm(const QString& program, const QStringList& arguments)
{
    return runProcess(
               {.program = program, .arguments = arguments, .environment = QProcessEnvironment::systemEnvironment()})
        .succeeded();
}

void addPlaces()
{
    QTest::addColumn<QString>("host");
    QTest::addColumn<bool>("usesSlurm");
    QTest::newRow("ssh") << "box" << false;
    QTest::newRow("Slurm") << "" << true;
    QTest::newRow("Slurm through ssh") << "box" << true;
}

} // namespace

class FarBuildsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("FEEDBENCH_TEST_SSH_CONFIG") ||
            qEnvironmentVariableIsEmpty("FEEDBENCH_TEST_SLURM_CONF"))
            QSKIP("Needs the sshd and the Slurm that tests/rigs/with-services starts.");
        qputenv("SLURM_CONF", qgetenv("FEEDBENCH_TEST_SLURM_CONF"));
    }

    void buildsAMatrixAndMendsTheFailure_data() { addPlaces(); }

    void buildsAMatrixAndMendsTheFailure()
    {
        QFETCH(const QString, host);
        QFETCH(const bool, usesSlurm);
        const Lab lab("[ $flavour != c ] || absent-tool", {"a", "b", "c", "d"});
        QStringList place = host.isEmpty() ? QStringList() : QStringList{"--on", host};
        if (usesSlurm)
            place << "--slurm" << "--sbatch=--comment=a b; $(touch " + lab.path("harm") + ')' << "--sbatch"
                  << "-p main";
        const CommandResult result = lab.run("build", place);
        const QJsonArray runs = result.json()["runs"].toArray();
        QVERIFY2(runs.size() == 4 && result.status == 1, qPrintable(result.errors));
        for (const int index : {0, 1, 3})
            QVERIFY2(
                runFeedbench({"inspect", runs[index]["packages"][0].toString(), "--json"}).output.contains("data.txt"),
                qPrintable(result.output + result.errors));
        QCOMPARE(runs[2]["findings"][0]["subjects"][0], "absent-tool");
        QCOMPARE(runs[2]["job"].toString().isEmpty(), !usesSlurm);
        QVERIFY(!QFile::exists(lab.path("harm")) && !result.errors.contains("/stable/"));

        const BuildRun failed = RunStore().read(runs[2]["id"].toString());
        const BuildCommand shell = buildShell(failed, {});
        const ProcessResult typed =
            runProcess({.program = shell.program, .arguments = shell.arguments, .input = "cat $PREFIX/data.txt\n"});
        QVERIFY2(typed.output.contains("from outside"), typed.errors);
        lab.setScript("cat $PREFIX/data.txt");
        const CommandResult rerun = runFeedbench({"build", lab.path("f"), "--rerun", "script", "--run", failed.id});
        QVERIFY2(rerun.status == 0 && rerun.output.contains("from outside"), qPrintable(rerun.output + rerun.errors));

        const QString farWork = failed.farWorkRoot() + '/' + failed.id;
        QVERIFY(QFileInfo(farWork).isDir());
        lab.write("offline", "");
        QVERIFY(host.isEmpty() ||
                (runFeedbench({"clean", "--keep", "0"}).status == 2 && RunStore().contains(failed.id)));
        QFile::remove(lab.path("offline"));
        QCOMPARE(runFeedbench({"clean", "--keep", "0", "--cache"}).status, 0);
        QVERIFY(!QFile::exists(farWork) && !QFile::exists(failed.farRunFolder()));
    }

    void outlivesItsConnectionItsSupervisorAndTheWindow_data() { addPlaces(); }

    void outlivesItsConnectionItsSupervisorAndTheWindow()
    {
        QFETCH(const QString, host);
        QFETCH(const bool, usesSlurm);
        if (host.isEmpty())
            QSKIP("There is no connection.");
        const Lab lab(
            "set +x; echo >> $BOX/starts\nfor step in 1 2 3 4; do echo step $step; until [ -e $BOX/go$step ]; do sleep 0.1; done; done");
        BuildMachine::save({lab.machine(host, usesSlurm)});
        BuildRun run;
        {
            Window window;
            window.open({lab.path("f")});
            QTRY_VERIFY(window.action("buildVariants")->isEnabled());
            window.action("matrix")->trigger();
            auto* table = window.part<MatrixView>()->findChild<QTableView*>();
            QTRY_COMPARE(table->model()->rowCount(), 1);
            table->selectAll();
            window.click("buildCells");
            QTRY_VERIFY(window.button("queueVariants"));
            auto* runner = window.button("queueVariants")->window()->findChild<QComboBox*>();
            runner->setCurrentIndex(runner->count() - 1);
            window.click("queueVariants");
            QTRY_VERIFY(!window.builds().runs().isEmpty());
            run = window.builds().runs().first();
            QTRY_VERIFY_WITH_TIMEOUT(logOf(run).contains("step 1"), farPatience);
        }
        lab.write("offline", "");
        const pid_t supervisor = lab.pidIn("last-ssh", 1);
        for (const pid_t child : descendantsOf({supervisor}))
            ::kill(child, SIGKILL);
        lab.write("go1", "");
        QTRY_COMPARE_WITH_TIMEOUT(now(run).job.state, "UNREACHABLE", farPatience);
        QFile::remove(lab.path("offline"));
        QTRY_VERIFY_WITH_TIMEOUT(logOf(run).contains("step 2"), farPatience);

        ::kill(supervisor, SIGKILL);
        QTRY_VERIFY(now(run).isUnattended);
        for (const char* name : {"go2", "go3", "go4"})
            lab.write(name, "");
        Window window;
        window.open({lab.path("f")});
        QTRY_COMPARE_WITH_TIMEOUT(now(run).state, State::Succeeded, farPatience);
        QCOMPARE(now(run).packages.size(), 1);
        QCOMPARE(lab.read("starts"), "\n");
        QCOMPARE(logOf(run).count(u'\n'), readBytes(now(run).farRunFolder() + "/build.log", 1'000'000).count('\n'));
        for (const char* step : {"step 1", "step 2", "step 3", "step 4"})
            QCOMPARE(logOf(run).count(step), 1);
        window.action("matrix")->trigger();
        const QAbstractItemModel* matrix = window.part<MatrixView>()->findChild<QTableView*>()->model();
        QTRY_COMPARE(matrix->index(0, 0).data(Qt::BackgroundRole), theme::tint(theme::Tone::Good));
    }

    void stopLeavesNoProcess_data() { addPlaces(); }

    void stopLeavesNoProcess()
    {
        QFETCH(const QString, host);
        QFETCH(const bool, usesSlurm);
        const Lab lab(
            "setsid -f bash -c 'trap \"\" TERM; env -i sleep 600 & echo $$ $! > '$BOX'/daemon; wait; sleep 600' >/dev/null 2>&1\nsleep 600");
        const BuildRun run = lab.launch(lab.machine(host, usesSlurm));
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(lab.path("daemon")).size() > 0, farPatience);
        QVERIFY(isAlive(lab.pidIn("daemon")) && isAlive(lab.pidIn("daemon", 1)));
        RunStore().requestStop(run.id);
        QTRY_COMPARE_WITH_TIMEOUT(now(run).state, State::Stopped, farPatience);
        QVERIFY(!isAlive(lab.pidIn("daemon")) && !isAlive(lab.pidIn("daemon", 1)));
        QCOMPARE(now(run).error, "");
    }

    void namesALostNode()
    {
        const Lab lab("touch $BOX/running; sleep 600");
        const BuildRun run = lab.launch(lab.machine({}, true));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(lab.path("running")), farPatience);
        const auto back = qScopeGuard([] { slurm("scontrol", {"update", "nodename=ALL", "state=resume"}); });
        QVERIFY(slurm("scontrol", {"update", "nodename=ALL", "state=down", "reason=test"}));
        QTRY_VERIFY_WITH_TIMEOUT(!now(run).isActive(), farPatience);
        QCOMPARE(now(run).job.ending, "node-lost");
    }

    void manyJobsCostOneQuestionAtATime()
    {
        const int jobs = std::max(20, qEnvironmentVariableIntValue("FEEDBENCH_TEST_JOBS"));
        const Lab lab("");
        lab.writeProgram("bin/squeue", "mkdir $BOX/asking || touch $BOX/overlap\necho >> $BOX/questions\n" +
                                           requireTool("squeue").toUtf8() + " \"$@\"\nrmdir $BOX/asking");
        const auto path = setVariable("PATH", lab.path("bin") + ':' + qEnvironmentVariable("PATH"));
        BuildMachine machine = lab.machine({}, true);
        machine.sbatchOptions = {"--hold"};
        BuildManager builds;
        const Window window;
        QElapsedTimer clock;
        clock.start();
        qint64 longestTurn = 0;
        QTimer turns;
        connect(&turns, &QTimer::timeout, [&, last = qint64{0}]() mutable {
            longestTurn = std::max(longestTurn, clock.elapsed() - std::exchange(last, clock.elapsed()));
        });
        turns.start(10);
        for (int job = 0; job < jobs; ++job)
            builds.start({.feedstock = Feedstock::open(lab.path("f")), .config = "linux_64_a", .machine = machine});
        const auto isHeld = [](const BuildRun& run) { return run.job.reason == u"JobHeldUser"; };
        QTRY_COMPARE_WITH_TIMEOUT(std::ranges::count_if(window.builds().runs(), isHeld), jobs, 10 * farPatience);
        QVERIFY(!QFile::exists(lab.path("overlap")));
        QVERIFY(lab.read("questions").size() <= 1 + (clock.elapsed() / 1000));
        qInfo() << jobs << "jobs:" << lab.read("questions").size() << "questions in" << clock.elapsed() / 1000
                << "s; the window's longest turn took" << longestTurn << "ms";
    }

    void repairsThere()
    {
        const Lab lab("");
        lab.write("f/recipe/recipe.yaml", lab.read("f/recipe/recipe.yaml") + "about:\n  license_file: LICENCE\n");
        lab.write("src/LICENSE", "Do as you like.\n");
        const CommandResult result = lab.run("repair", {"--on", "box"});
        QVERIFY2(result.json()["outcome"] == "repaired", qPrintable(result.output + result.errors));
        QCOMPARE(RunStore().read(RunStore().ids().last()).machine.host, "box");
    }

    void refusesAnUnknownHostKeyAndWhatIsNoName()
    {
        const Lab lab("");
        QVERIFY(lab.run("build", {"--on=-oProxyCommand=x"}).errors.contains("cannot name a host"));
        QVERIFY(lab.run("build", {"--slurm", "--sbatch=--array=1-9"}).errors.contains("cannot be given to sbatch"));
        QVERIFY(lab.run("build", {"--slurm", "--sbatch=--partition=absent"}).output.contains("nvalid partition"));
        QCOMPARE(lab.run("build", {"--on", "box", "--check"}).status, 0);

        const QByteArray config = readBytes(qEnvironmentVariable("FEEDBENCH_TEST_SSH_CONFIG"), 10'000);
        lab.useSshConfig(lab.write("config", "UserKnownHostsFile " + lab.path("none").toUtf8() + '\n' + config));
        const CommandResult refused = lab.run("build", {"--on", "box"});
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.errors.contains("Host key verification failed"), qPrintable(refused.errors));

        BuildMachine::save({lab.machine("box", false)});
        MachinesDialog dialog;
        dialog.findChild<QPushButton*>("testMachine")->click();
        QTRY_VERIFY(dialog.findChild<Banner*>()->text().contains("Host key verification failed"));
    }
};

FEEDBENCH_SUITE(FarBuildsTest)
#include "far_builds_test.moc"
