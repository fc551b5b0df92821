#include "models/process/tools.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/common/outdated_mark.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/document.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/findings/findings_pane.h"
#include "widgets/variants/impact_view.h"
#include "widgets/variants/keys_view.h"
#include "widgets/variants/matrix_view.h"
#include "widgets/variants/output_graph_view.h"
#include "widgets/variants/packages_view.h"

#include <QAction>
#include <QSettings>
#include <QTest>
#include <QThreadPool>

#include <latch>

using namespace feedbench;
using namespace feedbench::test;

namespace {

QByteArray recipeOf(const QByteArray& version)
{
    return "package:\n  name: demo\n  version: '" + version + "'\n";
}

QString versionIn(const Window& window)
{
    return window.variant() ? window.variant()->outputs.value(0).version : QString();
}

QStringList openNames(const Window& window)
{
    QStringList names;
    for (const EditorPage* page : window.part<EditorTabs>()->pages())
        names.append(page->document()->name());
    return names;
}

bool isMarked(const QWidget* view)
{
    return !view->findChild<OutdatedMark*>()->isHidden();
}

/// While it lives, no job starts.
class BusyWorkers {
public:
    BusyWorkers()
    {
        auto* pool = QCoreApplication::instance()->findChild<QThreadPool*>();
        for (int thread = 0; thread < pool->maxThreadCount(); ++thread)
            pool->start([gate = m_gate] { gate->wait(); });
    }
    ~BusyWorkers() { m_gate->count_down(); }
    Q_DISABLE_COPY_MOVE(BusyWorkers)

private:
    std::shared_ptr<std::latch> m_gate = std::make_shared<std::latch>(1);
};

} // namespace

class PreviewWindowTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void marksEveryViewUntilASlowPreviewIsCurrent()
    {
        const Sandbox box;
        box.write("recipe/recipe.yaml", recipeOf("1"));
        Window window;
        window.open({box.path()});
        CodeEditor* editor = window.editor();
        for (const char* name : {"outputGraph", "matrix", "impact"})
            window.action(name)->trigger();
        const QList<const QWidget*> views{
            window.findChild<QTreeView*>("variants"), window.part<PackagesView>(), window.part<MatrixView>(),
            window.part<OutputGraphView>(),           window.part<ImpactView>(),   window.part<FindingsPane>()};
        QTRY_COMPARE_WITH_TIMEOUT(versionIn(window), "1", patience);

        auto busy = std::make_unique<BusyWorkers>();
        editor->showText(recipeOf("2"));
        for (const QWidget* view : views + QList<const QWidget*>{window.part<KeysView>(), editor})
            QTRY_VERIFY2(isMarked(view), view->metaObject()->className());
        QCOMPARE(versionIn(window), "1");

        busy.reset();
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::all_of(window.findChildren<OutdatedMark*>(), &QWidget::isHidden),
                                 patience);
        QCOMPARE(versionIn(window), "2");
    }

    void aMarkWaitsBeforeItShows()
    {
        QWidget view;
        bool isOutdated = true;
        int looks = 0;
        auto* mark = new OutdatedMark(&view, [&] {
            ++looks;
            return isOutdated;
        });
        mark->setDelay(std::chrono::hours(1));
        mark->watch();
        QTRY_VERIFY(looks > 1);
        QVERIFY(mark->isHidden());
        mark->setDelay({});
        QTRY_VERIFY(!mark->isHidden());
        isOutdated = false;
        QTRY_VERIFY(mark->isHidden());
    }

    void followsARecipeThatIsRenamedOrCheckedOut()
    {
        const Sandbox box;
        box.write("conda-forge.yml", "{}\n");
        box.write("recipe/meta.yaml", recipeOf("1"));
        box.commit();
        Window window;
        window.open({box.path()});
        QTRY_COMPARE(versionIn(window), "1");

        box.git({"switch", "--quiet", "--create", "v1"});
        box.git({"mv", "recipe/meta.yaml", "recipe/recipe.yaml"});
        box.write("recipe/recipe.yaml", recipeOf("2"));
        box.commit();
        QTRY_COMPARE_WITH_TIMEOUT(versionIn(window), "2", patience);
        QTRY_COMPARE(openNames(window), QStringList("recipe.yaml"));

        // Unsaved text keeps its tab.
        window.editor()->appendPlainText("# mine");
        box.git({"switch", "--quiet", "main"});
        QTRY_COMPARE(versionIn(window), "1");
        QCOMPARE(openNames(window), QStringList({"recipe.yaml", "meta.yaml"}));
    }

    void followsTheBuildToolAndConfigsThatComeAndGo()
    {
        const Sandbox box;
        box.write("conda-forge.yml", "{}\n");
        box.write("recipe/meta.yaml", recipeOf("1"));
        box.write("recipe/recipe.yaml", recipeOf("2"));
        Window window;
        window.open({box.path()});
        const QAbstractItemModel* variants = window.findChild<QTreeView*>("variants")->model();
        QTRY_COMPARE(versionIn(window), "1");

        box.write(".ci_support/linux_64_.yaml", "target_platform: [linux-64]\n");
        QTRY_COMPARE(window.variant()->config, "linux_64_");
        box.write(".ci_support/osx_64_.yaml", "target_platform: [osx-64]\n");
        QTRY_COMPARE(variants->rowCount(), 2);
        QFile::remove(box.path(".ci_support/linux_64_.yaml"));
        QTRY_COMPARE(variants->rowCount(), 1);
        QCOMPARE(window.variant()->config, "osx_64_");

        box.write("conda-forge.yml", "conda_build_tool: rattler-build\n");
        QTRY_COMPARE_WITH_TIMEOUT(versionIn(window), "2", patience);
    }
};

FEEDBENCH_SUITE(PreviewWindowTest)
#include "preview_window_test.moc"
