#include "models/core/fuzzy_match.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "widgets/editor/quick_open.h"

#include <QLineEdit>
#include <QListWidget>
#include <QSignalSpy>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

class QuickOpenTest : public QObject {
    Q_OBJECT

private slots:
    void prefersRunsInTheFilesName()
    {
        const QList<FuzzyMatch> matches =
            matchPaths({"build/x.py", "b_u_i_l_d", "recipe/Build.sh", "meta.yaml"}, "build");
        QCOMPARE(matches.size(), 3);
        QCOMPARE(matches[0].text, "recipe/Build.sh");
        QCOMPARE(matches[0].letters, (QList<int>{7, 8, 9, 10, 11}));
        QCOMPARE(matches[2].text, "build/x.py");
    }

    void opensTheChosenFileAtALine()
    {
        const Sandbox box;
        for (const char* name : {"recipe/build.sh", "recipe/build_common.sh", ".git/build"})
            box.write(name, "");
        QWidget window;
        auto* popup = new QuickOpen(box.path(), &window);
        const QSignalSpy chosen(popup, &QuickOpen::chosen);
        auto* query = popup->findChild<QLineEdit*>();
        QTest::keyClicks(query, "bld:12");
        QTRY_COMPARE(popup->findChild<QListWidget*>()->count(), 2);
        QTest::keyClick(query, Qt::Key_Down);
        QTest::keyClick(query, Qt::Key_Return);
        QCOMPARE(chosen.value(0), (QVariantList{box.path("recipe/build_common.sh"), 12}));
    }
};

FEEDBENCH_SUITE(QuickOpenTest)
#include "quick_open_test.moc"
