#include "models/builds/record/work_folder.h"
#include "tests/support/sandbox.h"
#include "tests/support/stand_in_builder.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/editor/code_editor.h"

#include <QAction>
#include <QClipboard>
#include <QDirIterator>
#include <QGuiApplication>
#include <QTest>

#include <filesystem>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray savedRecipe = "package:\n  name: demo\n  version: '1'\n";

QStringList pastedLogs()
{
    QStringList paths;
    for (QDirIterator file(dataFolder() + "/pasted", {"*.log"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();)
        paths.append(file.next());
    return paths;
}

} // namespace

class SavingWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aFileThatACheckoutRemovedStaysRemoved_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::newRow("unedited") << "";
        QTest::newRow("edited") << "c";
    }

    void aFileThatACheckoutRemovedStaysRemoved()
    {
        QFETCH(QString, typed);
        const StandInBuilder builder("true");
        const Sandbox box;
        box.write("meta.yaml", savedRecipe);
        box.commit();
        box.git({"checkout", "-qb", "script"});
        const QString script = box.write("build.sh", "make\n");
        box.commit();
        Window window;
        window.open({box.path(), script});
        QTest::keyClicks(window.editor(), typed);
        box.git({"checkout", "-q", "main"});
        QTRY_VERIFY(window.button("Save Again"));

        QTRY_VERIFY(window.action("build")->isEnabled());
        window.action("build")->trigger();
        // Unsaved text waits for the user's choice, and so does the build.
        QTRY_COMPARE(builder.store.ids().size(), typed.isEmpty() ? 1 : 0);
        QVERIFY(!QFile::exists(script));
        window.click("Save Again");
        QCOMPARE(QString(box.read("build.sh")), typed + "make\n");
    }

    void invalidBytesWaitForAnEncoding_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QByteArray>("dash");
        QTest::newRow("UTF-8") << "UTF-8" << QByteArray("—");
        QTest::newRow("Windows-1252") << "Windows-1252" << QByteArray("\x97");
    }

    void invalidBytesWaitForAnEncoding()
    {
        QFETCH(QString, choice);
        QFETCH(QByteArray, dash);
        const Sandbox box;
        const QByteArray old = "\n# José\n# M\xFCller\n";
        Window window;
        window.open({box.write("build.sh", old)});
        QVERIFY(window.editor()->toPlainText().contains("José"));
        window.editor()->insertPlainText("—");
        window.action("save")->trigger();
        QCOMPARE(box.read("build.sh"), old);

        QTRY_VERIFY(window.button(choice));
        window.click(choice);
        window.action("save")->trigger();
        QCOMPARE(box.read("build.sh"), dash + old);
    }

    void savingKeepsSeparatorsAndHardLinks()
    {
        const Sandbox box;
        const QByteArray old = "a\u2029b\u2028c\u00A0d\re\u240Df\uFDD0\n";
        const QString script = box.write("build.sh", old);
        std::filesystem::create_hard_link(script.toStdString(), box.path("link").toStdString());
        Window window;
        window.open({script});
        QTest::keyClicks(window.editor(), "#");
        window.action("save")->trigger();
        QCOMPARE(box.read("link"), '#' + old);
    }

    void aPastedLogIsPrivateAndGoesWithItsTab()
    {
        const QString leftover = dataFolder() + "/pasted/crashed";
        QDir().mkpath(leftover);
        {
            Window window;
            QVERIFY(!QFile::exists(leftover));
            QGuiApplication::clipboard()->setText("ld: cannot find -lz\n");
            window.action("triageClipboard")->trigger();
            QTRY_VERIFY(!window.issues().isEmpty());
            QCOMPARE(pastedLogs().size(), 1);
            QVERIFY(!QFile::permissions(pastedLogs()[0]).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
            window.click("showInLog");
            window.action("closeTab")->trigger();
            QCOMPARE(pastedLogs(), QStringList());

            window.action("triageClipboard")->trigger();
            const Window second;
            QCOMPARE(pastedLogs().size(), 1);
        }
        QCOMPARE(pastedLogs(), QStringList());
    }
};

FEEDBENCH_SUITE(SavingWindowTest)
#include "saving_window_test.moc"
