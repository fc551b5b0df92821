#include "models/diagnosis/bug_report.h"
#include "models/logs/log_rows.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/findings/findings_pane.h"
#include "widgets/findings/reading_strip.h"

#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

constexpr qint64 linesBefore = 600'000;

/// About 35 MB.
QString writeLargeLog(const Sandbox& box)
{
    const QByteArray filler = "[ 42%] Building CXX object src/a/b.cpp.o here\n";
    return box.write("large.log", filler.repeated(linesBefore) +
                                      "/home/one/app.c:1:10: fatal error: zlib.h: No such file or directory\n" +
                                      filler.repeated(150'000));
}

} // namespace

class LargeLogTest : public QObject {
    Q_OBJECT

private slots:
    void isSearchedDiagnosedAndReported()
    {
        const Sandbox box;
        Window window;
        window.open({writeLargeLog(box)});
        const QWidget* log = window.part<EditorTabs>()->currentWidget();
        log->findChild<QLineEdit*>("logQuery")->setFocus();
        QTest::keyClicks(log->findChild<QLineEdit*>("logQuery"), "zlib.h");
        QTRY_VERIFY_WITH_TIMEOUT(log->findChild<QLabel*>("matchCount")->text().startsWith("1 of 1"), patience);
        QTRY_COMPARE_WITH_TIMEOUT(window.issues().size(), 1, patience);
        QCOMPARE(window.issues().first().location.line, linesBefore + 1);
        QVERIFY(window.part<ReadingStrip>()->isHidden());

        window.click("Copy as Markdown");
        QVERIFY(QGuiApplication::clipboard()->text().contains("600001 | ~/app.c"));
        QGuiApplication::clipboard()->clear();
        auto* list = window.part<FindingsPane>()->findChild<QListView*>();
        list->setFocus();
        QTest::keyClick(list, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), bugReport(window.issues()));
    }

    void aVeryLongLineIsPreviewedAsFarAsItIsInView()
    {
        const Sandbox box;
        const QByteArray text = QByteArray("word ").repeated(100'000);
        Window window;
        window.open({box.write("wide.log", text + '\n')});
        const auto* rows = window.part<EditorTabs>()->currentWidget()->findChild<LogRows*>();
        QTRY_VERIFY_WITH_TIMEOUT(rows->preview(1, 200).unshownBytes > 400'000, patience);
        QVERIFY(QString(text).startsWith(rows->preview(1, 200).shown.text));
        QVERIFY(rows->preview(1, 300'000).shown.text.size() >= 300'000);
        QVERIFY(rows->line(1).shown.text == text);
    }

    void diagnosisStopsAndStartsAgain()
    {
        const Sandbox box;
        Window window;
        window.open({writeLargeLog(box)});
        emit window.part<ReadingStrip>()->stopRequested();
        QVERIFY(window.issues().isEmpty());
        window.click("Diagnose Again");
        QTRY_COMPARE_WITH_TIMEOUT(window.issues().size(), 1, patience);
    }
};

FEEDBENCH_SUITE(LargeLogTest)
#include "large_log_test.moc"
