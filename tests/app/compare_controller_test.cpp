#include "tests/support/stand_in_builder.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/builds/builds_pane.h"
#include "widgets/common/banner.h"
#include "widgets/compare/compare_view.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QTabWidget>
#include <QTest>
#include <QTreeView>

using namespace feedbench;
using namespace feedbench::test;

namespace {

QString keepRun(const StandInBuilder& builder, BuildRun::State state, const QByteArray& log)
{
    BuildRun run = builder.store.create();
    run.name = "demo";
    run.state = state;
    builder.box.write("data/feedbench/runs/" + run.id + "/build.log", log);
    builder.store.write(run);
    return run.id;
}

QString currentFacet(const CompareView* view)
{
    const auto* tabs = view->findChild<QTabWidget*>();
    return tabs->tabText(tabs->currentIndex());
}

} // namespace

class CompareControllerTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedBuildIsOneClickFromItsLastGood()
    {
        const StandInBuilder builder("");
        const QString good = keepRun(builder, BuildRun::State::Succeeded, "Compiling\n");
        QTest::qWait(5); // Ids go by the time.
        keepRun(builder, BuildRun::State::Failed, "x.c:3:1: fatal error: z.h: No such file or directory\n");
        const Window window;
        auto* action = window.findChild<QAction*>("compareWithLastGood");
        QTRY_VERIFY_WITH_TIMEOUT(action->isEnabled(), 60'000);
        action->trigger();
        const auto* view = window.part<CompareView>();
        QCOMPARE(view->before().name, "run:" + good);
        QTRY_VERIFY_WITH_TIMEOUT(view->comparison(), 60'000);
        QCOMPARE(currentFacet(view), "Issues (1)");

        const QAbstractItemModelTester tester(view->findChild<QTreeView*>()->model());
        QTest::keyClicks(view->findChild<QLineEdit*>("filter"), "outcome");
        QCOMPARE(currentFacet(view), "Build (1)");
        window.part<BuildsPane>()->select(good);
        QVERIFY(!action->isEnabled());
    }

    void theWindowNamesOmissionsAndHidesValuesUntilAsked()
    {
        const StandInBuilder builder("");
        Window window;
        window.action("compare")->trigger();
        auto* view = window.part<CompareView>();
        view->setSources({"a", "PATH=/a\nSHLVL=1\n"}, {"b", "PATH=/a\nSHLVL=2\nNOTE=private\n"});
        QTRY_VERIFY_WITH_TIMEOUT(view->comparison(), 60'000);
        const auto* omissions = view->findChild<Banner*>("notCompared");
        QVERIFY(omissions->isVisible() && omissions->text().contains("SHLVL"));
        const auto copiesWithTheValue = [view] {
            QStringList copies;
            for (const char* name : {"copyMarkdown", "copyJson"}) {
                view->findChild<QAction*>(name)->trigger();
                copies.append(QGuiApplication::clipboard()->text());
            }
            auto* table = view->findChild<QTreeView*>();
            table->selectAll();
            QTest::keySequence(table, QKeySequence::Copy);
            copies.append(QGuiApplication::clipboard()->text());
            return copies.filter("private").size();
        };
        QCOMPARE(copiesWithTheValue(), 0);
        view->findChild<QCheckBox*>("showValues")->click();
        QTRY_VERIFY_WITH_TIMEOUT(view->comparison(), 60'000);
        QCOMPARE(copiesWithTheValue(), 3);
    }

    void theMenuOffersTheVariantsOfTheOpenRecipe()
    {
        const StandInBuilder builder("");
        builder.box.write("two/meta.yaml", "package:\n  name: a\n  version: 1\nrequirements:\n  host:\n    - zlib\n");
        builder.box.write("two/conda_build_config.yaml", "zlib:\n- '1.2'\n- '1.3'\n");
        Window window;
        window.open({builder.box.path("two")});
        QTRY_VERIFY_WITH_TIMEOUT(window.variant(), 60'000);
        window.action("compare")->trigger();
        const auto* view = window.part<CompareView>();
        qsizetype fromEnd = 2;
        for (const SidePicker* picker : view->findChildren<SidePicker*>()) {
            auto* menu = picker->findChild<QMenu*>();
            menu->popup({});
            menu->actions().at(menu->actions().size() - fromEnd--)->trigger();
            menu->close();
        }
        QTRY_VERIFY_WITH_TIMEOUT(view->comparison(), 60'000);
        QCOMPARE(currentFacet(view), "Variants (3)");
        const auto* table = view->findChild<QTabWidget*>()->currentWidget()->findChild<QTreeView*>();
        QCOMPARE(table->model()->headerData(2, Qt::Horizontal), "zlib 1.2");
    }
};

FEEDBENCH_SUITE(CompareControllerTest)
#include "compare_controller_test.moc"
