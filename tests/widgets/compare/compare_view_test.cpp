#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "widgets/common/banner.h"
#include "widgets/compare/compare_view.h"
#include "widgets/compare/side_picker.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSignalSpy>
#include <QTest>
#include <QTreeView>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray older = "attrs 23.1 h_0 conda-forge\npython 3.9 h_0 conda-forge\nzlib 1.3 h_0 conda-forge\n";
const QByteArray newer = "python 3.10 h_0 conda-forge\nzlib 1.3 h_0 conda-forge\n";

QString rows(const CompareView& view)
{
    const QAbstractItemModel* model = view.findChild<QTreeView*>()->model();
    QStringList texts;
    for (int row = 0; row < model->rowCount(); ++row)
        texts.append(model->index(row, 0).data().toString() + ' ' + model->index(row, 1).data().toString());
    return texts.join("; ");
}

bool waitForResult(const CompareView& view)
{
    return QSignalSpy(&view, &CompareView::compared).wait(60'000);
}

} // namespace

class CompareViewTest : public QObject {
    Q_OBJECT

private slots:
    void comparesFiltersSwapsAndCopies()
    {
        const Sandbox box;
        CompareView view;
        view.setSides(box.write("a", older), box.write("b", newer));
        QVERIFY(waitForResult(view));
        QCOMPARE(rows(view), "python upgraded; attrs removed");
        QCOMPARE(view.findChild<QLabel*>("summary")->text(), "Packages: 1 removed · 1 upgraded · 1 unchanged");

        view.findChild<QAction*>("swapSides")->trigger();
        QVERIFY(waitForResult(view));
        QCOMPARE(rows(view), "python downgraded; attrs added");
        view.findChild<QAction*>("copyMarkdown")->trigger();
        QVERIFY(QGuiApplication::clipboard()->text().contains("| `python` | downgraded |"));
        view.findChild<QAction*>("copyJson")->trigger();
        QVERIFY(QGuiApplication::clipboard()->text().contains(R"("change": "added")"));

        const QAbstractItemModelTester tester(view.findChild<QTreeView*>()->model());
        view.findChild<QCheckBox*>()->click();
        QTest::keyClicks(view.findChild<QLineEdit*>("filter"), "ZL 1.3");
        QCOMPARE(rows(view), "zlib unchanged");
    }

    void aTypedPathStartsAtTheFeedstockAndScriptsKeepTheirLineNumbers()
    {
        const Sandbox box;
        const QByteArray script = "if [[ $target_platform == never ]]; then\n  one\n  two\nfi\n\n\nmake %1\n";
        box.write("meta.yaml", "package:\n  name: demo\n  version: '1'\n");
        box.write("build.sh", QByteArray(script).replace("%1", "old"));
        box.commit();
        box.write("build.sh", QByteArray(script).replace("%1", "new"));
        CompareView view;
        view.setFolder(box.path());
        view.setSides({}, box.path());
        auto* before = view.findChild<SidePicker*>()->findChild<QLineEdit*>();
        QTest::keyClicks(before, ".@main");
        QTest::keyClick(before, Qt::Key_Return);
        QTRY_VERIFY(view.comparison());
        QCOMPARE(view.comparison()->files->first().diff,
                 "--- a/build.sh\n+++ b/build.sh\n@@ -4,4 +4,4 @@\n fi\n \n \n-make old\n+make new\n");
    }

    void takesAPasteAndADrop()
    {
        const Sandbox box;
        CompareView view;
        view.show();
        QGuiApplication::clipboard()->setText(older);
        QTest::keySequence(view.findChild<SidePicker*>()->findChild<QLineEdit*>(), QKeySequence::Paste);
        QVERIFY(waitForResult(view));
        QCOMPARE(view.before().text, QString(older));
        QVERIFY(!view.comparison());

        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(box.write("b", newer))});
        const QPoint right(view.width() - 5, 5);
        QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(right, Qt::CopyAction, &data, Qt::LeftButton, {});)
        QDropEvent drop(right, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&view, &enter);
        QCoreApplication::sendEvent(&view, &drop);
        QVERIFY(waitForResult(view));
        QCOMPARE(rows(view), "python upgraded; attrs removed");
    }

    void namesAnUnreadableSideUntilItIsMended()
    {
        const Sandbox box;
        CompareView view;
        view.setSides(box.write("a", older), box.write("notes", "Nothing here.\n"));
        QVERIFY(waitForResult(view));
        const auto* banner = view.findChild<Banner*>();
        QVERIFY(banner->text().contains("notes: holds no package list"));

        auto* path = view.findChildren<SidePicker*>().last()->findChild<QLineEdit*>();
        path->setText(box.write("b", newer));
        QTest::keyClick(path, Qt::Key_Return);
        QVERIFY(waitForResult(view));
        QVERIFY(banner->isHidden());
        QVERIFY(view.comparison()->differs());
    }
};

FEEDBENCH_SUITE(CompareViewTest)
#include "compare_view_test.moc"
