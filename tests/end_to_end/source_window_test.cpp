#include "models/builds/record/run_store.h"
#include "tests/support/loopback_server.h"
#include "tests/support/patched_recipe.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/editor/code_editor.h"
#include "widgets/maintenance/bump_dialog.h"
#include "widgets/source/rebase_view.h"
#include "widgets/source/source_view.h"

#include <QAbstractButton>
#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

using namespace feedbench;
using namespace feedbench::test;

namespace {

QByteArray release(const QMap<int, QByteArray>& replaced)
{
    return sourceArchive({{"f.txt", numberedLines(replaced)}});
}

bool isOffered(const Window& window, const QString& name)
{
    return window.button(name) && window.button(name)->isEnabled();
}

} // namespace

class SourceWindowTest : public QObject {
    Q_OBJECT

private slots:
    void editsBumpsSettlesAndBuilds()
    {
        LoopbackServer server;
        server.serve("/demo-1.tar.gz", release({}));
        server.serve("/demo-2.tar.gz", release({{20, "theirs"}}));
        const Sandbox box;
        box.write("recipe.yaml",
                  "context:\n  version: '1'\npackage:\n  name: demo\n  version: ${{ version }}\nsource:\n  url: " +
                      server.url("/demo-${{ version }}.tar.gz") + "\n  sha256: " + sha256Of(release({})) +
                      "\nbuild:\n  number: 0\n  script: grep -x both f.txt\n");
        Window window;
        window.open({box.path()});
        QTRY_VERIFY(window.variant());

        window.action("showSource")->trigger();
        QTRY_VERIFY(window.part<SourceView>()->source());
        auto* files = window.part<SourceView>()->findChild<QTreeWidget*>();
        files->setCurrentItem(files->topLevelItem(0));
        window.click("editSourceFile");
        window.editor()->selectAll();
        window.editor()->insertPlainText(numberedLines({{20, "ours"}}));
        window.click("Save as Patch…");
        window.findChild<QLineEdit*>("patchTitle")->setText("Wrong");
        window.click("savePatch");
        QTRY_COMPARE(window.message(), "Wrote 0001-wrong.patch.");
        window.click("Undo");
        QCOMPARE(window.editor()->toPlainText(), numberedLines({{20, "ours"}}));
        QTRY_VERIFY(window.part<SourceView>()->source() && !window.findChild<QLineEdit*>("patchTitle"));
        window.action("saveAsPatch")->trigger();
        window.findChild<QLineEdit*>("patchTitle")->setText("Ours");
        window.click("savePatch");
        QTRY_COMPARE(window.message(), "Wrote 0001-ours.patch.");
        QVERIFY(box.read("recipe.yaml").contains("  patches:\n    - 0001-ours.patch\n"));
        QTRY_COMPARE(window.findChild<QLabel*>("sourcePlace")->text(), "f.txt:1");
        window.part<SourceView>()->showPlace(placesNamedIn("/bld/work/f.txt:20:3: error: no"));
        QTRY_COMPARE(window.findChild<QLabel*>("sourcePlace")->text(), "f.txt:20, changed by 0001-ours.patch");

        window.action("bumpVersion")->trigger();
        window.part<BumpDialog>()->findChild<QLineEdit*>()->setText("2");
        QTRY_VERIFY(isOffered(window, "applyBumpAndFetch"));
        window.click("applyBumpAndFetch");
        QTRY_VERIFY(isOffered(window, "Rebase the Patches"));
        window.click("Rebase the Patches");
        QTRY_VERIFY(isOffered(window, "settleConflict"));
        window.click("settleConflict");
        QVERIFY(!isOffered(window, "acceptRebase"));
        window.findChild<CodeEditor*>("conflictText")->setPlainText(numberedLines({{20, "both"}}));
        window.click("settleConflict");
        QTRY_VERIFY(isOffered(window, "acceptRebase"));
        QVERIFY(box.read("0001-ours.patch").contains("+ours\n"));
        window.click("acceptRebase");
        QVERIFY(box.read("0001-ours.patch").contains("-theirs\n+both\n"));

        QTRY_VERIFY(window.action("build")->isEnabled());
        window.action("build")->trigger();
        QTRY_VERIFY(!RunStore().ids().isEmpty());
        QTRY_COMPARE_WITH_TIMEOUT(RunStore().read(RunStore().ids().last()).state, BuildRun::State::Succeeded, 120'000);
    }
};

FEEDBENCH_SUITE(SourceWindowTest)
#include "source_window_test.moc"
