#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "widgets/common/banner.h"
#include "widgets/logs/log_pane.h"
#include "widgets/logs/log_view.h"
#include "widgets/logs/marked_scroll_bar.h"

#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

using namespace feedbench;
using namespace feedbench::test;

namespace {

QByteArray steps(int first, int last)
{
    QByteArray text;
    for (int step = first; step <= last; ++step)
        text += (step % 1000 == 0 ? "\033[31mwarn\033[0ming " : "step ") + QByteArray::number(step) + '\n';
    return text;
}

struct Viewer {
    Sandbox box;
    LogPane pane;
    LogView* view = pane.findChild<LogView*>();

    explicit Viewer(const QByteArray& log)
    {
        pane.resize(900, 250);
        pane.show();
        pane.open(box.write("log", log));
        QTRY_VERIFY(log.isEmpty() || view->lastVisibleLine() > 1);
    }

    void append(const QByteArray& bytes) const
    {
        QFile file(pane.path());
        QVERIFY(file.open(QIODevice::Append));
        file.write(bytes);
    }

    void trigger(const QString& text) const
    {
        for (QAction* action : pane.findChildren<QAction*>()) {
            if (action->text() == text)
                return action->trigger();
        }
        QFAIL(qPrintable("No action " + text));
    }

    void search(const QString& text) const { pane.findChild<QLineEdit*>("logQuery")->setText(text); }
    QString matchCount() const { return pane.findChild<QLabel*>("matchCount")->text(); }
    QPoint middleOfRow(int row, int x) const { return {x, (view->fontMetrics().height() + 1) * row + 5}; }

    QString copied()
    {
        QGuiApplication::clipboard()->clear();
        pane.copy();
        return QTest::qWaitFor([] { return !QGuiApplication::clipboard()->text().isEmpty(); })
                   ? QGuiApplication::clipboard()->text()
                   : QString();
    }
};

} // namespace

class LogPaneTest : public QObject {
    Q_OBJECT

private slots:
    void showsALineBeforeItIsIndexed()
    {
        Viewer log(steps(1, 100'000));
        QCOMPARE(log.view->firstVisibleLine(), 1);
        log.pane.open(log.pane.path());
        log.pane.showLine(75'001);
        log.pane.setFindings({{.title = "Cause", .location = {.line = 75'001}}});
        QTRY_VERIFY(std::abs((log.view->firstVisibleLine() + log.view->lastVisibleLine()) / 2 - 75'001) <= 1);
        QCOMPARE(log.copied(), "step 75001");
        const auto& marks = static_cast<MarkedScrollBar*>(log.view->verticalScrollBar())->marks();
        QCOMPARE(marks.size(), 1);
        QCOMPARE(marks.first().place, 0.75);

        log.pane.close();
        QVERIFY(marks.isEmpty());
        QVERIFY(log.view->placeholder().startsWith("No log"));
    }

    void followsPolitely()
    {
        const Viewer log(steps(1, 100));
        log.append(steps(101, 200));
        QTRY_COMPARE(log.view->lastVisibleLine(), 200);

        QScrollBar* bar = log.view->verticalScrollBar();
        bar->triggerAction(QAbstractSlider::SliderPageStepSub);
        const qint64 top = log.view->firstVisibleLine();
        log.append(steps(201, 300));
        QTRY_VERIFY(bar->maximum() > 250);
        QCOMPARE(log.view->firstVisibleLine(), top);

        QTest::keyClick(log.view, Qt::Key_End, Qt::ControlModifier);
        log.append(steps(301, 400));
        QTRY_COMPARE(log.view->lastVisibleLine(), 400);
    }

    void findsAndFilters()
    {
        Viewer log(steps(1, 50'000));
        log.search("WARNING");
        QTRY_COMPARE(log.matchCount(), "1 of 50");
        log.pane.findNext();
        QCOMPARE(log.view->currentLine(), 2000);
        log.pane.findPrevious();
        log.pane.findPrevious();
        QCOMPARE(log.view->currentLine(), 50'000);

        log.trigger("Regular Expression");
        log.trigger("Show Only Matching Lines");
        log.search("^warning [12]000$");
        QTRY_COMPARE(log.matchCount(), "1 of 2");
        QTest::keyClick(log.view, Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(log.copied(), "warning 1000\nwarning 2000");
        log.pane.showLine(1500);
        QVERIFY(log.view->firstVisibleLine() > 1400);

        log.search("(");
        QTRY_COMPARE(log.matchCount(), "Invalid expression");
    }

    void selectsByKeyboardAndMouse()
    {
        Viewer log("first line\n/b/_h_env_placehold_pl/lib is here\nthird\n");
        QTest::keyClick(log.view, Qt::Key_Right, Qt::ControlModifier);
        QTest::keyClick(log.view, Qt::Key_Down, Qt::ShiftModifier);
        QTest::keyClick(log.view, Qt::Key_End, Qt::ShiftModifier);
        QCOMPARE(log.copied(), "line\n$PREFIX/lib is here");

        log.trigger("Shorten to $PREFIX");
        QWidget* viewport = log.view->viewport();
        QTest::mouseDClick(viewport, Qt::LeftButton, {}, log.middleOfRow(1, 100));
        QCOMPARE(log.copied(), "/b/_h_env_placehold_pl/lib");
        QTest::mousePress(viewport, Qt::LeftButton, {}, log.middleOfRow(1, 800));
        QTest::mouseMove(viewport, log.middleOfRow(5, 800));
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, log.middleOfRow(5, 800));
        QCOMPARE(log.copied(), "\nthird");
    }

    void refusesToCopyTooMuch()
    {
        Viewer log((QByteArray(9999, 'x') + '\n').repeated(2100));
        QTRY_VERIFY(log.view->verticalScrollBar()->maximum() > 2050);
        log.view->selectAll();
        log.pane.copy();
        QTRY_VERIFY(log.pane.findChild<Banner*>()->text().contains("limit of 20 MB"));
    }

    void reachesTheEndOfAVeryLongLine()
    {
        Viewer log("short\n" + QByteArray(900'000, 'x') + "needle\n");
        log.search("needle");
        QTRY_COMPARE(log.view->currentLine(), 2);
        QVERIFY(log.view->horizontalScrollBar()->value() > 899'000);
        QCOMPARE(log.copied(), "needle");
    }

    void outlinesPhases()
    {
        const Viewer log("2026-03-04T10:00:00Z BUILD START: a\n" + steps(1, 50) +
                         "2026-03-04T10:01:05Z source tree in: /w\n2026-03-04T12:31:05Z done\n");
        auto* outline = log.pane.findChild<QComboBox*>();
        QCOMPARE(outline->currentText(), "Creating environments (1 min 5 s)");
        QTest::keyClick(outline, Qt::Key_Down);
        QCOMPARE(outline->currentText(), "Running the build script (2 h 30 min)");
        QCOMPARE(log.view->currentLine(), 52);
    }

    void showsACommandAsATable()
    {
        const Viewer log(" │ (cd /x && \\\n │ exec env - \\\n │ PATH=/a:/b \\\n │ gcc -o app -lz)\n");
        QTest::mouseClick(log.view->viewport(), Qt::LeftButton, {}, log.middleOfRow(0, 6));
        const auto* table = log.pane.findChild<QTreeWidget*>();
        QVERIFY(table->isVisible());
        QCOMPARE(table->findItems("PATH", Qt::MatchRecursive).size(), 2);
        table->parent()->findChild<QLineEdit*>()->setText("-lz");
        QCOMPARE(table->topLevelItemCount(), 1);
        QCOMPARE(table->topLevelItem(0)->child(0)->text(1), "z");
    }

    void copiesFromACommandOnlyTheValuesThatShapeABuild()
    {
        Viewer log(
            " │ (cd /x && \\\n │ exec env - \\\n │ CC=gcc ACME=private MYSQL_PWD=secret \\\n │ gcc --password=secret)\n");
        QTest::mouseClick(log.view->viewport(), Qt::LeftButton, {}, log.middleOfRow(0, 6));
        auto* table = log.pane.findChild<QTreeWidget*>();
        table->setFocus();
        table->selectAll();
        const QString text = log.copied();
        QVERIFY2(text.contains("CC\tgcc") && !text.contains("private") && !text.contains("secret"), qPrintable(text));
        table->parent()->findChild<QCheckBox*>()->setChecked(true);
        QVERIFY(log.copied().contains("ACME\tprivate") && !log.copied().contains("secret"));
    }
};

FEEDBENCH_SUITE(LogPaneTest)
#include "log_pane_test.moc"
