#include "models/process/tools.h"
#include "tests/support/git_output.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/common/banner.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/maintenance/rerender_view.h"

#include <QAction>
#include <QSettings>
#include <QTest>
#include <QTreeWidget>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray rerenderedRecipe = "package:\n  name: demo\n  version: '1'\n";

/// A committed feedstock that ignores what conda-forge's do, and a script in the place of conda-smithy.
class RerenderWindow : public Window {
public:
    Sandbox box;
    Sandbox tools;

    explicit RerenderWindow(const QMap<QString, QByteArray>& configs = {{"linux_64_", "zlib: [1]\n"}})
    {
        box.write("recipe/meta.yaml", rerenderedRecipe);
        box.write("conda-forge.yml", "{}\n");
        for (const char* name : {"README.md", "LICENSE.txt", ".scripts/old.sh"})
            box.write(name, "old\n");
        for (const auto& [name, values] : configs.asKeyValueRange())
            box.write(".ci_support/" + name + ".yaml", values);
        box.commit();
        box.write(".gitignore", "*\n!/conda-forge.yml\n!/**/\n!/recipe/**\n!/.ci_support/**\n");
        box.git({"add", "--force", ".gitignore"});
        box.commit();
        setGitAuthor(box);
        open({box.path()});
    }

    void start(const QByteArray& script)
    {
        const QString smithy = tools.write("conda-smithy", "#!/bin/sh\nset -e\n" + script + '\n');
        QFile::setPermissions(smithy, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QSettings().setValue(toolSettingKey("conda-smithy"), smithy);
        action("rerender")->trigger();
        click("startRerender");
    }

    QString news() const { return part<RerenderView>()->findChild<Banner*>()->text(); }
    QByteArray status() const { return gitOutput(box, {"--no-optional-locks", "status", "--porcelain", "--ignored"}); }

    QStringList listed(const QString& heading) const
    {
        QStringList rows;
        const auto* tree = part<RerenderView>()->findChild<QTreeWidget*>();
        const QTreeWidgetItem* group = tree->findItems(heading, Qt::MatchStartsWith).first();
        for (int row = 0; row < group->childCount(); ++row)
            rows.append(group->child(row)->text(0));
        return rows;
    }
};

} // namespace

class RerenderWindowTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void keepsWhatIsSavedEditedOrCreatedMeanwhile()
    {
        RerenderWindow window;
        const Sandbox& box = window.box;
        window.start("echo Waiting; until [ -e " + window.tools.path("go").toUtf8() +
                     " ]; do sleep 0.05; done\n"
                     "echo new | tee README.md LICENSE.txt created.yml fresh.yml; rm .scripts/old.sh");
        QTRY_COMPARE(window.part<RerenderView>()->findChild<QPlainTextEdit*>()->toPlainText(), "Waiting\n");
        for (const char* name : {"README.md", "recipe/meta.yaml", ".scripts/old.sh", "LICENSE.txt"}) {
            window.part<EditorTabs>()->edit(box.path(name));
            window.editor()->insertPlainText("# mine\n");
            if (QString(name) != "LICENSE.txt")
                window.action("save")->trigger();
        }
        box.write("created.yml", "mine\n");
        window.tools.write("go", "");

        QTRY_VERIFY(window.news().startsWith("Rerendered"));
        QVERIFY2(window.news().contains(": .scripts/old.sh, LICENSE.txt, README.md, created.yml."),
                 qPrintable(window.news()));
        QVERIFY(window.news().contains("latest changes to recipe/meta.yaml"));
        QCOMPARE(box.read("README.md"), "# mine\nold\n");
        QCOMPARE(box.read(".scripts/old.sh"), "# mine\nold\n");
        QCOMPARE(box.read("created.yml"), "mine\n");
        QCOMPARE(box.read("LICENSE.txt"), "old\n");
        QCOMPARE(box.read("fresh.yml"), "new\n");
    }

    void commitsTheNewFilesThatGitIgnores()
    {
        RerenderWindow window;
        const Sandbox& box = window.box;
        box.write("notes.txt", "private\n");
        box.write("earlier.yml", "same\n");
        window.start("mkdir .azure; echo a >.azure/win.yml; echo b >.scripts/win.sh; chmod +x .scripts/win.sh\n"
                     "touch empty; echo same >earlier.yml; rm .scripts/old.sh");
        QTRY_VERIFY(window.button("Review and Commit"));
        window.click("Review and Commit");
        window.action("stageAll")->trigger();
        QTRY_VERIFY(window.status().contains("A  .azure/win.yml"));

        // Unstaged, an ignored file must not drop out of sight.
        auto* files = window.findChild<QTreeWidget*>("changedFiles");
        QTRY_VERIFY(files->topLevelItemCount() == 1 && files->topLevelItem(0)->text(0) == "Staged (5)");
        files->setCurrentItem(files->topLevelItem(0)->child(0));
        window.click("unstageFile");
        QTRY_VERIFY(window.status().contains(" A .azure/win.yml"));

        window.action("stageAll")->trigger();
        window.findChild<QPlainTextEdit*>("commitMessage")->setPlainText("Rerender");
        window.click("commit");
        QTRY_COMPARE(window.status(), "!! notes.txt\n");
        QCOMPARE(gitOutput(box, {"show", "--format=", "--summary", "--no-renames"}),
                 " create mode 100644 .azure/win.yml\n delete mode 100644 .scripts/old.sh\n"
                 " create mode 100755 .scripts/win.sh\n create mode 100644 earlier.yml\n create mode 100644 empty\n");
    }

    void aNewRepositoryTakesInTheGeneratedFiles()
    {
        RerenderWindow window;
        QDir(window.box.path(".git")).removeRecursively();
        window.action("showChanges")->trigger();
        QTRY_VERIFY(window.button("Create a Repository"));
        window.click("Create a Repository");
        window.action("stageAll")->trigger();
        QTRY_VERIFY(window.status().contains("A  .scripts/old.sh"));
        QVERIFY(!window.status().contains("!!"));
    }

    void warnsOfLostJobsFirstAndUndoes_data()
    {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<QByteArray>("kept");
        QTest::addColumn<QByteArray>("lost");
        QTest::addColumn<QByteArray>("gained");
        const auto row = [](const char* name, const QByteArray& key, const QByteArray& kept, const QByteArray& lost,
                            const QByteArray& gained) { QTest::newRow(name) << key << kept << lost << gained; };
        row("CPU", "cuda_compiler_version", "12.8", "None", "13.0");
        row("older CUDA", "cuda_compiler_version", "None", "11.8", "13.0");
        row("MPI", "mpi", "mpich", "nompi", "openmpi");
        row("microarchitecture", "microarch_level", "3", "1", "4");
    }

    void warnsOfLostJobsFirstAndUndoes()
    {
        QFETCH(QByteArray, key);
        QFETCH(QByteArray, kept);
        QFETCH(QByteArray, lost);
        QFETCH(QByteArray, gained);
        const auto name = [&](const QByteArray& value) { return QString("linux_64_" + key + value); };
        const auto values = [&](const QByteArray& value) { return QByteArray(key + ": [" + value + "]"); };
        RerenderWindow window({{name(kept), values(kept)}, {name(lost), values(lost)}});
        const QByteArray script = "echo new | tee README.md >ignored.yml; rm -r .scripts; cd .ci_support; rm " +
                                  name(lost).toUtf8() + ".yaml; echo '" + values(gained) + "' >" +
                                  name(gained).toUtf8() + ".yaml";
        window.start(script);
        QTRY_VERIFY(window.button("Discard"));
        QVERIFY(window.news().contains("loses CI jobs (1)"));
        QCOMPARE(window.listed("Jobs removed"), {name(lost)});
        QCOMPARE(window.listed("Jobs added"), {name(gained)});
        QCOMPARE(window.listed("Jobs renamed"), QStringList());
        QCOMPARE(window.status(), "");
        window.click("Discard");
        QCOMPARE(window.status(), "");

        window.start(script);
        QTRY_VERIFY(window.button("Apply Anyway"));
        window.click("Apply Anyway");
        QVERIFY(window.status().contains(" A ignored.yml"));
        QVERIFY(window.news().contains("CI jobs were removed"));
        window.box.write("README.md", "mine\n");
        QTRY_VERIFY(window.button("undoRerender"));
        window.click("undoRerender");
        QCOMPARE(window.status(), " M README.md\n");
        QVERIFY(window.news().contains("since: README.md"));
    }

    void followsNoLinkOutOfTheFeedstock()
    {
        RerenderWindow window;
        const Sandbox outside;
        outside.write("file", "outside\n");
        QVERIFY(QFile::link(outside.path(), window.box.path(".azure")));
        QVERIFY(QFile::link(outside.path("file"), window.box.path("linked")));
        QVERIFY(QFile::link(outside.path("missing"), window.box.path("dangling")));
        for (const char* target : {".azure/file", "linked", "dangling"}) {
            window.start(QByteArray("mkdir .azure; test ! -e linked; echo new | tee README.md >") + target);
            QTRY_VERIFY(window.news().contains("leads out of the feedstock, so no file was changed"));
        }
        QCOMPARE(QDir(outside.path()).entryList(QDir::Files), {"file"});
        QCOMPARE(outside.read("file"), "outside\n");
        QCOMPARE(window.box.read("README.md"), "old\n");

        QVERIFY(QFile::link(outside.path("file"), window.box.path("recipe/yum_requirements.txt")));
        window.start("true");
        QTRY_VERIFY(window.news().contains("yum_requirements.txt: is a link that leads out"));
    }
};

FEEDBENCH_SUITE(RerenderWindowTest)
#include "rerender_window_test.moc"
