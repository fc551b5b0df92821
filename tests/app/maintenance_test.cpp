#include "models/process/tools.h"
#include "tests/support/archives.h"
#include "tests/support/dialogs.h"
#include "tests/support/git_output.h"
#include "tests/support/loopback_server.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/common/banner.h"
#include "widgets/editor/code_editor.h"
#include "widgets/form/form_pane.h"
#include "widgets/maintenance/bump_dialog.h"
#include "widgets/maintenance/rerender_view.h"
#include "widgets/maintenance/sources_view.h"

#include <QLineEdit>
#include <QProgressBar>
#include <QSettings>
#include <QTest>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray stale(64, 'a');

QByteArray recipeAt(const LoopbackServer& server, const QByteArray& version, const QByteArray& checksum,
                    const QByteArray& patches, const QByteArray& build)
{
    return "{% set version = \"" + version + "\" %}\n{% set build = " + build +
           " %}\npackage:\n  name: demo\n  version: {{ version }}\nsource:\n  url: " +
           server.url("/demo-{{ version }}.tar.gz") + "\n  sha256: " + checksum + "\n  patches:\n" + patches +
           "build:\n  number: {{ build + 200 }}\nabout:\n  summary: Old\n";
}

const QByteArray keptPatch = "    - kept.patch\n";
const QByteArray bothPatches = keptPatch + "    - merged.patch\n";

QString writeServedFeedstock(const Sandbox& box, const LoopbackServer& server)
{
    box.write("recipe/meta.yaml", recipeAt(server, "1.0", stale, bothPatches, "3"));
    box.write("recipe/kept.patch", "--- a/f\n+++ b/f\n@@ -1 +1 @@\n-one\n+uno\n");
    box.write("recipe/merged.patch", "--- a/g\n+++ b/g\n@@ -1 +1 @@\n-bug\n+fix\n");
    box.write("conda-forge.yml", "{}\n");
    box.write(".ci_support/linux_64_.yaml", "zlib:\n- '1.2'\n");
    box.write(".ci_support/win_64_.yaml", "zlib:\n- '1.2'\n");
    box.commit();
    return box.path();
}

QByteArray release()
{
    return archived({{"demo/f", "one\n"}, {"demo/g", "fix\n"}}, "ustar", "gzip");
}

void bumpTo(const Window& window, const char* version, const char* button)
{
    window.action("bumpVersion")->trigger();
    QTest::keyClicks(window.part<BumpDialog>()->findChild<QLineEdit*>(), version);
    QTRY_VERIFY(window.part<BumpDialog>()->findChild<QTextBrowser*>()->toPlainText().contains("{% set build = 0 %}"));
    window.click(button);
}

QString maintenanceRows(const QWidget* view)
{
    QStringList rows;
    for (QTreeWidgetItemIterator item(view->findChild<QTreeWidget*>(), QTreeWidgetItemIterator::NotHidden); *item;
         ++item) {
        for (int column = 0; column < (*item)->columnCount(); ++column)
            rows.append((*item)->text(column));
    }
    return rows.join('|');
}

/// Stands in for conda-smithy; tests/end_to_end runs the real one.
void useSmithy(const Sandbox& tools, const QByteArray& script)
{
    const QString path = tools.write("conda-smithy", "#!/bin/sh\n" + script);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    QSettings().setValue(toolSettingKey("conda-smithy"), path);
}

} // namespace

class MaintenanceTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void bumpsAgainstALoopbackServerEditsThroughTheFormAndCommits()
    {
        const Sandbox box;
        LoopbackServer server;
        const QByteArray archive = release();
        server.serve("/demo-1.1.tar.gz", archive);
        Window window;
        QVERIFY(!window.action("bumpVersion")->isEnabled());
        window.open({writeServedFeedstock(box, server)});
        setGitAuthor(box);
        const CodeEditor* editor = window.editor();

        bumpTo(window, "1.1", "applyBump");
        QCOMPARE(editor->toPlainText(), QString(recipeAt(server, "1.1", stale, bothPatches, "0")));
        window.action("undo")->trigger();
        QCOMPARE(editor->toPlainText(), QString(box.read("recipe/meta.yaml")));
        window.action("redo")->trigger();
        QCOMPARE(server.requests(), QStringList());

        window.click("Fetch Sources");
        QTRY_VERIFY(window.button("removeUpstreamPatches"));
        QVERIFY(
            maintenanceRows(window.part<SourcesView>()).endsWith("Applies|kept.patch|Already upstream|merged.patch"));
        window.click("removeUpstreamPatches");
        QTRY_VERIFY(maintenanceRows(window.part<SourcesView>()).endsWith("Applies|kept.patch"));
        QCOMPARE(server.requests(), QStringList{"/demo-1.1.tar.gz"});

        window.action("closeTab")->trigger();
        window.action("form")->trigger();
        window.part<FormPane>()->showPage(0, FormSection::About);
        QTRY_VERIFY(window.findChild<QLineEdit*>("form.about.summary"));
        auto* summary = window.findChild<QLineEdit*>("form.about.summary");
        summary->setFocus();
        summary->selectAll();
        QTest::keyClicks(summary, "New");

        window.action("showChanges")->trigger();
        QTRY_VERIFY(window.button("stageAll") && window.button("stageAll")->isEnabled());
        window.click("stageAll");
        QTRY_COMPARE(window.findChild<QPlainTextEdit*>("commitMessage")->toPlainText(), "Update to 1.1");
        QTRY_COMPARE(gitOutput(box, {"diff", "--cached", "--name-only"}), "recipe/meta.yaml\n");
        QTRY_VERIFY(window.button("commit")->isEnabled());
        window.click("commit");
        QTRY_VERIFY(window.findChild<Banner*>("changesBanner")->text().startsWith("Committed"));
        QCOMPARE(gitOutput(box, {"log", "-1", "--format=%s"}), "Update to 1.1\n");
        QCOMPARE(gitOutput(box, {"status", "--porcelain"}), "");
        QCOMPARE(box.read("recipe/meta.yaml"),
                 recipeAt(server, "1.1", sha256Of(archive), keptPatch, "0").replace("Old", "New"));
    }

    void enterRightAfterTypingWaitsForTheChange()
    {
        const Sandbox box;
        const LoopbackServer server;
        Window window;
        window.open({writeServedFeedstock(box, server)});
        const CodeEditor* editor = window.editor();
        window.action("bumpVersion")->trigger();
        auto* version = window.part<BumpDialog>()->findChild<QLineEdit*>();
        QTest::keyClicks(version, "1.1");
        QTest::keyClick(version, Qt::Key_Return);
        QTRY_COMPARE(editor->toPlainText(), QString(recipeAt(server, "1.1", stale, bothPatches, "0")));
    }

    void theDialogRefusesABumpThatKeepsTheOldSource()
    {
        const Sandbox box;
        box.write("meta.yaml",
                  "package:\n  name: demo\n  version: '1.0'\nsource:\n  url: https://example.org/latest.zip\n");
        Window window;
        window.open({box.path()});
        window.action("bumpVersion")->trigger();
        QTest::keyClicks(window.part<BumpDialog>()->findChild<QLineEdit*>(), "1.1");
        QTRY_VERIFY(
            window.part<BumpDialog>()->findChild<QTextBrowser*>()->toPlainText().contains("from the old source"));
        QVERIFY(!window.button("applyBump")->isEnabled() && !window.button("applyBumpAndFetch")->isEnabled());
    }

    void theKeyForABumpDoesNotWipeATextField()
    {
        const Sandbox box;
        const LoopbackServer server;
        Window window;
        window.open({writeServedFeedstock(box, server)});
        window.action("form")->trigger();
        window.part<FormPane>()->showPage(0, FormSection::About);
        QTRY_VERIFY(window.findChild<QLineEdit*>("form.about.summary"));
        auto* summary = window.findChild<QLineEdit*>("form.about.summary");
        summary->setFocus();
        QTRY_VERIFY(summary->hasFocus());
        QTest::keyClick(summary, Qt::Key_U, Qt::ControlModifier);
        QCOMPARE(summary->text(), "Old");
        QVERIFY(window.findChild<BumpDialog*>());
    }

    void aLongSeriesShowsWhatNeedsWorkFirstAndOnce()
    {
        const Sandbox box;
        LoopbackServer server;
        server.serve("/demo-1.0.tar.gz", release());
        writeServedFeedstock(box, server);
        QByteArray patches;
        for (const QByteArray& name : QByteArray("a b c d e h i j").split(' ')) {
            box.write("recipe/" + name, "--- /dev/null\n+++ b/" + name + "\n@@ -0,0 +1 @@\n+new\n");
            patches += "    - " + name + '\n';
        }
        patches += "    - merged.patch\n    - kept.patch  # [win]\n";
        box.write("recipe/meta.yaml", recipeAt(server, "1.0", stale, patches, "3"));
        Window window;
        window.open({box.path()});
        window.action("checkPatches")->trigger();
        QTRY_VERIFY(window.button("removeUpstreamPatches"));
        const QString rows = maintenanceRows(window.part<SourcesView>());
        QVERIFY2(rows.contains("Already upstream|merged.patch|Applies|8 patches"), qPrintable(rows));
        QVERIFY2(rows.contains("Applies|kept.patch|As above|9 patches"), qPrintable(rows));
    }

    void showsProgressAndCancels()
    {
        const Sandbox box;
        LoopbackServer server;
        server.answer("/demo-1.1.tar.gz", "HTTP/1.1 200 OK\r\nContent-Length: 4\r\n\r\nab", true);
        Window window;
        window.open({writeServedFeedstock(box, server)});
        const CodeEditor* editor = window.editor();
        bumpTo(window, "1.1", "applyBumpAndFetch");
        QTRY_COMPARE(window.part<SourcesView>()->findChild<QProgressBar*>()->value(), 50);
        window.click("Cancel");
        QVERIFY(editor->toPlainText().contains(stale));

        const QByteArray archive = release();
        server.serve("/demo-1.1.tar.gz", archive);
        window.click("Check Again");
        editor->document()->find("Old").insertText("Edited meanwhile");
        QTRY_VERIFY(editor->toPlainText().contains(sha256Of(archive)));
        QVERIFY(editor->toPlainText().contains("Edited meanwhile"));
    }

    void checkingPatchesTrustsNoNewChecksumUnasked()
    {
        const Sandbox box;
        LoopbackServer server;
        server.serve("/demo-1.0.tar.gz", release());
        Window window;
        window.open({writeServedFeedstock(box, server)});
        const CodeEditor* editor = window.editor();
        window.action("checkPatches")->trigger();
        QTRY_VERIFY(window.button("Write the New Checksums"));
        QVERIFY(editor->toPlainText().contains(stale));
        window.click("Write the New Checksums");
        QTRY_VERIFY(!editor->toPlainText().contains(stale));
    }

    void rerendersAfterSavingAndLosesNothingOnAStop()
    {
        const Sandbox box;
        const Sandbox tools;
        const LoopbackServer server;
        Window window;
        window.open({writeServedFeedstock(box, server)});
        QTest::keyClicks(window.editor(), "#");
        QTest::keyClick(window.editor(), Qt::Key_Return);
        window.action("rerender")->trigger();
        const auto* view = window.part<RerenderView>();
        const auto* banner = view->findChild<Banner*>();

        useSmithy(tools, "rm -r .ci_support; echo Working; exec sleep 100\n");
        answerNextQuestion(QMessageBox::SaveAll);
        window.click("startRerender");
        QVERIFY(box.read("recipe/meta.yaml").startsWith('#'));
        QTRY_COMPARE(view->findChild<QPlainTextEdit*>()->toPlainText(), "Working\n");
        window.click("stopRerender");

        useSmithy(tools, "rm -r .ci_support; echo Bad key >&2; exit 1\n");
        window.click("startRerender");
        QTRY_VERIFY(banner->text().endsWith("the feedstock is as it was: Bad key"));
        QVERIFY(QFile::exists(box.path(".ci_support/win_64_.yaml")));

        useSmithy(tools, "cd .ci_support; rm *; echo 'zlib: [1.3]' | tee linux_64_new.yaml >osx_64_.yaml\n");
        window.click("startRerender");
        QTRY_VERIFY(window.button("Apply Anyway"));
        window.click("Apply Anyway");
        QVERIFY(banner->text().startsWith("Rerendered"));
        QCOMPARE(maintenanceRows(view).section("|Files", 0, 0),
                 QString("Jobs removed (1)|win_64_|Jobs added (1)|osx_64_|Jobs renamed (1)|linux_64_ → linux_64_new|"
                         "Pins changed (1)|zlib|1.2|1.3|1 of 1|linux_64_new"));
        QVERIFY(!QFile::exists(box.path(".ci_support/win_64_.yaml")));

        QSettings().setValue(toolSettingKey("conda-smithy"), tools.path("nothing"));
        window.click("startRerender");
        QTRY_VERIFY(banner->text().contains("is not an executable file"));
    }
};

FEEDBENCH_SUITE(MaintenanceTest)
#include "maintenance_test.moc"
