#include "models/source/commit_suggestion.h"
#include "tests/support/loopback_channel.h"
#include "tests/support/made_up_pinning.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/common/banner.h"
#include "widgets/editor/code_editor.h"
#include "widgets/findings/findings_pane.h"
#include "widgets/maintenance/migrations_view.h"
#include "widgets/variants/packages_view.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTest>
#include <QTreeWidgetItemIterator>

using namespace feedbench;
using namespace feedbench::test;

namespace {

class SolvingWindow : public Window {
public:
    Sandbox box;

    SolvingWindow()
    {
        box.write(
            "meta.yaml",
            "package:\n  name: demo\n  version: '1'\nrequirements:\n  host:\n    - python\n    - numpy\n    - zlib\n");
        box.write("conda_build_config.yaml", "python:\n- '3.13'\n- '3.14'\nnumpy:\n- '2'\n");
        open({box.path()});
        if (!QTest::qWaitFor([this] { return variant() != nullptr; }))
            throw std::runtime_error("no preview");
    }

    QString marks() const
    {
        const QAbstractItemModel* model = findChild<QTreeView*>("variants")->model();
        return model->index(0, 2).data().toString() + ',' + model->index(1, 2).data().toString();
    }

    QString status() const { return findChild<QLabel*>("solveStatus")->text(); }

    void type(const char* text) const
    {
        editor()->moveCursor(QTextCursor::End);
        editor()->insertPlainText(text);
    }
};

QStringList rowsOf(QTreeWidget* tree)
{
    QStringList rows;
    for (QTreeWidgetItemIterator item(tree, QTreeWidgetItemIterator::NotHidden); *item; ++item)
        rows.append(QString((*item)->text(0) + '|' + (*item)->text(1) + '|' + (*item)->text(2))
                        .remove(QRegularExpression(R"(\|+$)")));
    return rows;
}

} // namespace

class SolveWindowTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void solvesOnRequestAndKeepsWhatAnEditLeavesAlone()
    {
        LoopbackChannel channel;
        channel.addUsualPackages();
        channel.publish();
        SolvingWindow window;
        QTRY_VERIFY(window.session().lint()->hasRun());
        QCOMPARE(channel.requests(), QStringList());
        window.action("solve")->trigger();
        QTRY_COMPARE(window.status(), "Solved: 1. In conflict: 1. The channel data is up to date.");
        QCOMPARE(window.marks(), "yes,no");
        QVERIFY(rowsOf(window.part<PackagesView>()).contains("libzlib >=1.3.1,<2.0a0 (from zlib)"));
        const Finding conflict = window.issues().first();
        QCOMPARE(conflict.rule, "solve.clash");

        channel.takeExchanges();
        window.editor()->insertPlainText("# A comment.\n");
        QTRY_COMPARE(window.issues().first().location.line, conflict.location.line + 1);
        QCOMPARE(window.marks(), "yes,no");
        emit window.part<FindingsPane>()->applyRequested(window.issues().first().fixes.first());
        QTRY_VERIFY(window.issues().value(0).rule != u"solve.clash");
        QCOMPARE(window.marks(), "yes,");
        window.type("    - pytest\n");
        QTRY_COMPARE(window.marks(), ",");
        QCOMPARE(channel.takeExchanges().size(), 0);

        window.action("solveAutomatically")->trigger();
        QTRY_COMPARE(window.marks(), "yes,");
        window.type("    - absent\n");
        QTRY_COMPARE(window.marks(), "no,");
    }

    void typingGoesOnWhileTheServerIsSilent()
    {
        LoopbackChannel channel;
        channel.answer("/conda-forge/noarch/repodata_shards.msgpack.zst", {}, true);
        SolvingWindow window;
        window.action("solve")->trigger();
        QTRY_COMPARE(channel.requests().size(), 1);
        window.type("    - typed\n");
        QTRY_VERIFY(window.variant()->rendered.text.contains("typed"));
        QCOMPARE(window.status(), "Solving…");
        window.click("Stop Solving");
        QCOMPARE(window.status(), "Stopped.");
        QVERIFY(!window.button("Stop Solving"));
    }

    void asksTheChannelForAMissingFile()
    {
        LoopbackChannel channel;
        channel.add({{"libfrob", "2", {}, {}, {{"include/frob.h", ""}}}});
        channel.publish();
        SolvingWindow window;
        window.open({window.box.write(
            "build.log", "a.c:1:10: fatal error: frob.h: No such file or directory\ncompilation terminated.\n")});
        QTRY_VERIFY(window.button("Ask the Channel"));
        QCOMPARE(channel.requests(), QStringList());
        window.click("Ask the Channel");
        QTRY_COMPARE(window.issues().first().fixes.value(0).title, "Add `libfrob` to the `host` requirements");

        window.action("findProvider")->trigger();
        QTest::keyClicks(window.findChild<QLineEdit*>("providedFile"), "frob.h\r");
        QTRY_COMPARE(window.findChild<QLabel*>("providerSummary")->text(), "Require libfrob.");
    }

    void previewsAndJoinsAMigration()
    {
        LoopbackChannel channel;
        channel.addUsualPackages();
        channel.publish();
        const Sandbox box;
        const QString root = writePinnedFeedstock(box);
        box.commit();
        Window window;
        window.open({root});
        window.action("migrations")->trigger();
        auto* migrations = window.findChild<QTreeWidget*>("migrations");
        auto* jobs = window.findChild<QTreeWidget*>("plannedJobs");
        QTRY_COMPARE(rowsOf(migrations), (QStringList{"No new migration", "Available", "python315", "zlib2"}));
        QTRY_VERIFY(rowsOf(jobs).contains("zlib|1|conda-forge-pinning"));
        migrations->setCurrentItem(migrations->findItems("zlib2", Qt::MatchRecursive).first());
        QTRY_VERIFY(rowsOf(jobs).contains("zlib|2|migration zlib2"));
        window.click("solveJobs");
        QTRY_VERIFY(window.findChild<Banner*>("previewVerdict")->text().contains("No build matches zlib 2.*"));

        window.click("joinMigration");
        QTRY_VERIFY(window.part<MigrationsView>()->banner()->text().contains("commit as “Rebuild for zlib 2”"));
        QCOMPARE(box.read("demo/.ci_support/migrations/zlib2.yaml"),
                 box.read("pinning/share/conda-forge/migrations/zlib2.yaml"));
        QVERIFY(window.session().files()->snapshot().read(root + "/recipe/meta.yaml").contains("number: 4"));
        QCOMPARE(suggestCommit(Feedstock::open(root)).message, "Rebuild for zlib 2");
        QTRY_VERIFY(rowsOf(migrations).contains("Applied"));
        window.click("Undo");
        QVERIFY(!QFileInfo::exists(root + "/.ci_support/migrations/zlib2.yaml"));
        QVERIFY(window.session().files()->snapshot().read(root + "/recipe/meta.yaml").contains("number: 3"));
    }
};

FEEDBENCH_SUITE(SolveWindowTest)
#include "solve_window_test.moc"
