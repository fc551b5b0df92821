#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/variants/packages_view.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

class UncertainNamesTest : public QObject {
    Q_OBJECT

private slots:
    void thePackagesTabMarksANameThatCannotBeKnown()
    {
        const Sandbox box;
        box.write("meta.yaml", "package:\n  name: demo\n  version: {{ environ.get('RELEASE', '1') }}\n");
        Window window;
        window.open({box.path()});
        const auto* packages = window.part<PackagesView>();
        QTRY_COMPARE(packages->topLevelItemCount(), 1);
        QCOMPARE(packages->topLevelItem(0)->text(0), "demo-1-0.conda (name uncertain)");
        QVERIFY(packages->topLevelItem(0)->child(0)->text(0).contains("RELEASE of line 3"));
        QTRY_VERIFY(std::ranges::count(window.issues(), QString("render.environment-default"), &Finding::rule) == 1);
    }

    void aFileInThePlaceOfTheConfigsIsNamed()
    {
        const Sandbox box;
        box.write("recipe/meta.yaml", "package:\n  name: demo\n  version: '1'\n");
        box.write(".ci_support", "x");
        Window window;
        window.open({box.path()});
        QTRY_VERIFY(window.message().contains(".ci_support: is a file"));
    }
};

FEEDBENCH_SUITE(UncertainNamesTest)
#include "uncertain_names_test.moc"
