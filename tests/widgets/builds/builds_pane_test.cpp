#include "models/builds/queue/build_manager.h"
#include "models/builds/queue/builds_model.h"
#include "tests/support/stand_in_builder.h"
#include "tests/support/suite.h"
#include "widgets/builds/builds_pane.h"
#include "widgets/common/banner.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QTreeView>

using namespace feedbench;
using namespace feedbench::test;

namespace {

QString statuses(const BuildsPane& pane)
{
    const QAbstractItemModel* model = pane.findChild<QTreeView*>()->model();
    QStringList texts;
    for (int row = 0; row < model->rowCount(); ++row)
        texts.append(model->index(row, BuildsModel::Status).data().toString());
    return texts.join(' ');
}

} // namespace

class BuildsPaneTest : public QObject {
    Q_OBJECT

private slots:
    void theQueueOutlivesTheWindow()
    {
        const StandInBuilder builder("await go");
        {
            BuildManager manager;
            const BuildsPane pane(&manager);
            const QSignalSpy started(&manager, &BuildManager::started);
            manager.start(builder.request());
            manager.start(builder.request());
            QTRY_COMPARE_WITH_TIMEOUT(statuses(pane), "Queued Running", patience);
            QCOMPARE(started.size(), 1);
        }
        BuildManager manager;
        const BuildsPane pane(&manager);
        const QAbstractItemModelTester tester(pane.findChild<QTreeView*>()->model());
        const QSignalSpy started(&manager, &BuildManager::started);
        const QSignalSpy finished(&manager, &BuildManager::finished);
        QTRY_COMPARE_WITH_TIMEOUT(statuses(pane), "Queued Running", patience);
        builder.box.write("go", "");
        QTRY_COMPARE_WITH_TIMEOUT(statuses(pane), "Nothing built Nothing built", patience);
        QCOMPARE(started.size(), 1);
        QCOMPARE(finished.size(), 2);
        QVERIFY(manager.runs()[0].started >= manager.runs()[1].finished);
    }

    void choosesStopsAndDeletes()
    {
        const StandInBuilder builder("await never");
        BuildManager manager;
        BuildsPane pane(&manager);
        pane.show();
        auto* table = pane.findChild<QTreeView*>();
        const QAbstractItemModelTester tester(table->model());
        QVERIFY(!table->isVisible());
        manager.start(builder.request());
        QTRY_COMPARE_WITH_TIMEOUT(statuses(pane), "Running", patience);
        QVERIFY(table->isVisible());

        const QSignalSpy chosen(&pane, &BuildsPane::runChosen);
        QTest::keyClick(table, Qt::Key_Return);
        QCOMPARE(chosen.size(), 1);

        QVERIFY(!pane.findChild<QAction*>("deleteRun")->isEnabled());
        pane.findChild<QAction*>("stopRun")->trigger();
        QCOMPARE(statuses(pane), "Stopping");
        QTRY_COMPARE_WITH_TIMEOUT(statuses(pane), "Stopped", patience);

        pane.findChild<QAction*>("deleteRun")->trigger();
        QCOMPARE(builder.store.ids().size(), 1);
        pane.findChild<Banner*>()->findChild<QPushButton*>()->click();
        QTRY_VERIFY_WITH_TIMEOUT(!table->isVisible(), patience);
        QVERIFY(builder.store.ids().isEmpty());
    }

    void showsWhyABuildDidNotStart()
    {
        const StandInBuilder builder("");
        BuildManager manager;
        const BuildsPane pane(&manager);
        BuildRequest request = builder.request();
        request.config = "no_such_config";
        manager.start(request);
        QTRY_VERIFY_WITH_TIMEOUT(pane.findChild<Banner*>()->text().contains("no_such_config"), patience);
        QVERIFY(manager.runs().isEmpty());
    }
};

FEEDBENCH_SUITE(BuildsPaneTest)
#include "builds_pane_test.moc"
