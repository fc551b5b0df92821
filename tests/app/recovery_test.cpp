#include "models/builds/record/work_folder.h"
#include "models/core/recovery_store.h"
#include "models/core/text_file.h"
#include "tests/support/dialogs.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/editor/code_editor.h"

#include <QAction>
#include <QTest>
#include <QTextBrowser>

using namespace feedbench;
using namespace feedbench::test;

namespace {

QStringList records()
{
    return QDir(dataFolder() + "/recovery").entryList({"*.json"});
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void textComesBackAfterTheWindowDies()
    {
        const Sandbox box;
        const QString script = box.write("build.sh", "make\n");
        {
            Window window;
            window.open({script});
            QTest::keyClicks(window.editor(), "c");
            QTRY_COMPARE(records().size(), 1);
            window.dieUnclosed();
        }

        Window window;
        QTRY_VERIFY(window.editor());
        QCOMPARE(window.editor()->toPlainText(), "cmake\n");
        QVERIFY(window.message().contains("build.sh is back"));
        QCOMPARE(box.read("build.sh"), "make\n");
        QVERIFY(!window.button("Save Mine"));
        answerNextQuestion(QMessageBox::Discard);
        QVERIFY(window.close());
        QVERIFY(records().isEmpty());
    }

    void aChangeMadeMeanwhileIsNotOverwritten()
    {
        const Sandbox box;
        const QString script = box.write("build.sh", "make\n");
        {
            Window window;
            window.open({script});
            QTest::keyClicks(window.editor(), "c");
            QTRY_COMPARE(records().size(), 1);
            window.dieUnclosed();
        }
        box.write("build.sh", "make\nmake install\n");
        { // The conflict outlives a second crash.
            Window window;
            QTRY_VERIFY(window.editor());
            QTest::keyClicks(window.editor(), "x");
            QTRY_VERIFY(records().size() == 1 &&
                        readBytes(dataFolder() + "/recovery/" + records()[0], 1000).contains("x"));
            window.dieUnclosed();
        }

        Window window;
        QTRY_VERIFY(window.editor());
        window.action("save")->trigger();
        QCOMPARE(box.read("build.sh"), "make\nmake install\n");
        const auto* differences = window.findChild<QTextBrowser*>("diskDifferences");
        QTRY_VERIFY(differences->isVisible());
        QVERIFY(differences->toPlainText().simplified().contains("make install"));
        window.click("Save Mine");
        QCOMPARE(QString(box.read("build.sh")), window.editor()->toPlainText());
        QVERIFY(!differences->isVisible());
    }

    void aRunningWindowKeepsItsOwn()
    {
        const Sandbox box;
        const RecoveryStore running(box.path());
        running.keep({{"/a", {"text"}}});
        QVERIFY(RecoveryStore(box.path()).adoptLeftovers().texts.isEmpty());
    }

    void readsFormat1AndLosesNothingElse()
    {
        const Sandbox box;
        box.write("old.json", R"({"format": 1, "files": {"/recipe/meta.yaml": "é\n"}})");
        box.write("later.json", R"({"format": 2})");
        box.write("cut.json", QByteArray(R"({"format": 1})").chopped(1));
        const RecoveryStore::Leftovers leftovers = RecoveryStore(box.path()).adoptLeftovers();
        QCOMPARE(leftovers.texts, (QHash<QString, UnsavedText>{{"/recipe/meta.yaml", {"é\n"}}}));
        QCOMPARE(leftovers.setAside, QStringList{box.path("cut.json.damaged")});
        QVERIFY(QFile::exists(box.path("later.json")));
    }
};

FEEDBENCH_SUITE(RecoveryTest)
#include "recovery_test.moc"
