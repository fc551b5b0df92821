#include "tests/support/built_packages.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "widgets/compare/archive_diff_view.h"
#include "widgets/compare/treemap.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QTest>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace feedbench;
using namespace feedbench::test;

namespace {

struct ShownDiff {
    ShownDiff()
    {
        const Members before{{"etc/demo.conf", "<b>old</b>\n"}, {"lib/libdemo.so", SampleLibrary().bytes()}};
        const Members after{{"etc/demo.conf", "<b>newer</b>\n"},
                            {"lib/libdemo.so", SampleLibrary{.symbols = {"demo_open"}}.bytes()},
                            {"share/large", QByteArray(9000, 'x')},
                            {"share/small", QByteArray(1000, 'x')}};
        view.setDiff(diffArchives(readArchives(box.write("a", condaPackage(before))),
                                  readArchives(box.write("b", condaPackage(after)))));
        view.resize(900, 600);
        view.show();
    }

    template <typename Widget>
    Widget* part(const QString& name) const
    {
        for (Widget* widget : view.findChildren<Widget*>()) {
            if (widget->accessibleName().startsWith(name))
                return widget;
        }
        return nullptr;
    }

    void openOnlyRow(const QString& filter)
    {
        view.setFilter(filter);
        auto* tree = part<QTreeView>("Differences");
        tree->setCurrentIndex(tree->model()->index(0, 0));
        QTest::keyClick(tree, Qt::Key_Down);
    }

    QString details() const { return part<QTextBrowser>("Details")->toPlainText(); }

    Sandbox box;
    ArchiveDiffView view;
};

} // namespace

class ArchiveDiffViewTest : public QObject {
    Q_OBJECT

private slots:
    void opensAFileAsATextDiff()
    {
        ShownDiff shown;
        auto* tree = shown.part<QTreeView>("Differences");
        const QAbstractItemModelTester tester(tree->model());
        shown.openOnlyRow("CONF changed");
        QCOMPARE(tree->model()->rowCount(), 1);
        QTRY_VERIFY(shown.details().contains("+<b>newer</b>"));
        QTest::keyClick(tree, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "etc/demo.conf\tChanged\t11 B\t13 B\n");
    }

    void showsTheSymbolsOfALibrary()
    {
        ShownDiff shown;
        shown.openOnlyRow("files demo_close");
        QTRY_VERIFY(shown.details().contains("1 removed, 0 added"));
        QVERIFY(shown.details().contains("-symbol: demo_close"));
    }

    void saysWhenAPackageHasGone()
    {
        ShownDiff shown;
        QVERIFY(QFile::remove(shown.box.path("b")));
        shown.openOnlyRow("conf");
        QTRY_VERIFY(shown.details().contains("does not exist"));
    }

    void walksTheSizesByKeyboardAndMouse()
    {
        ShownDiff shown;
        auto* list = shown.part<QTreeWidget>("Changes in size");
        auto* map = shown.part<Treemap>("Map");
        shown.view.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&shown.view));
        list->setFocus();
        QCOMPARE(list->currentItem()->text(1), "+10.0 kB");
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(list->currentItem()->text(0), "large");
        QTest::mouseClick(map, Qt::LeftButton, {}, map->tile(1).center().toPoint());
        QCOMPARE(list->currentItem()->text(0), "small");
        QTest::keyClick(list, Qt::Key_Backspace);
        QCOMPARE(list->currentItem()->text(0), "share/");
    }
};

FEEDBENCH_SUITE(ArchiveDiffViewTest)
#include "archive_diff_view_test.moc"
