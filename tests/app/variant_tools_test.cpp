#include "models/recipe/model/pinning.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/editor/code_editor.h"
#include "widgets/variants/impact_tree.h"
#include "widgets/variants/impact_view.h"
#include "widgets/variants/matrix_view.h"
#include "widgets/variants/what_if_field.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QCompleter>
#include <QJsonArray>
#include <QLabel>
#include <QSettings>
#include <QTableView>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray variedRecipe = R"(package:
  name: demo
  version: 1.0
build:
  skip: true  # [win]
requirements:
  host:
    - zlib
    - legacy  # [zlib == "1.2"]
)";

QString writeVariedFeedstock(const Sandbox& box)
{
    box.write("recipe/meta.yaml", variedRecipe);
    for (const char* config : {"linux_64_", "osx_64_", "win_64_"})
        box.write(QString(".ci_support/%1.yaml").arg(config), "zlib: '1.2'\n");
    return box.path();
}

void bumpVersion(const Window& window)
{
    window.editor()->goTo(3, 15);
    QTest::keyClicks(window.editor(), ".1");
}

QStringList changesIn(const Window& window)
{
    QStringList lines;
    for (QTreeWidgetItemIterator item(window.part<ImpactTree>()); *item; ++item)
        lines.append((*item)->text(0));
    return lines;
}

} // namespace

class VariantToolsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void theMatrixFollowsTheTextAndLeadsToIt()
    {
        const Sandbox box;
        Window window;
        QVERIFY(!window.action("matrix")->isEnabled());
        window.open({writeVariedFeedstock(box)});
        window.action("matrix")->trigger();
        auto* table = window.part<MatrixView>()->findChild<QTableView*>();
        const QAbstractItemModelTester tester(table->model());
        QTRY_COMPARE(table->model()->rowCount(), 3);

        table->setCurrentIndex(table->model()->index(2, 0));
        QCOMPARE(table->currentIndex().data().toString(), "skipped by line 5");
        QCOMPARE(window.variant()->config, "win_64_");
        QTest::keyClick(table, Qt::Key_Return);
        QCOMPARE(window.editor()->currentLine(), 5);

        bumpVersion(window);
        window.action("matrix")->trigger();
        QTRY_VERIFY(table->model()->index(0, 0).data().toString().startsWith("1.0.1-h"));

        QTest::keyClicks(window.part<MatrixView>()->findChild<QLineEdit*>(), "OSX demo-1");
        QCOMPARE(table->model()->rowCount(), 1);
        table->setCurrentIndex(table->model()->index(0, 0));
        QTest::keyClick(table, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(window.variant()->config, "osx_64_");
        QCOMPARE(QGuiApplication::clipboard()->text(), window.variant()->outputs.first().fileName());
    }

    void theMatrixClosesWithItsFeedstock()
    {
        const Sandbox box;
        Window window;
        window.open({writeVariedFeedstock(box)});
        window.action("matrix")->trigger();
        window.action("closeFeedstock")->trigger();
        QVERIFY(!window.part<MatrixView>());
    }

    void impactComparesUnsavedTextWithARevision()
    {
        const Sandbox box;
        writeVariedFeedstock(box);
        box.commit();
        Window window;
        window.open({box.path()});
        window.action("impact")->trigger();
        auto* against = window.part<ImpactView>()->findChild<QComboBox*>("impactBaseline");
        QTRY_COMPARE(against->currentText(), "HEAD");
        bumpVersion(window);
        QTRY_COMPARE(changesIn(window).join('|'),
                     QString::fromUtf8("Renamed: demo|version 1.0 → 1.0.1|in 2 of 3 variants"));

        window.part<ImpactTree>()->topLevelItem(0)->child(1)->setExpanded(true);
        QCOMPARE(changesIn(window).filter("+ osx-64/demo-1.0.1-h").size(), 1);

        against->setCurrentText("nope");
        QTRY_VERIFY(window.findChild<QLabel*>("impactSummary")->text().contains("no revision 'nope'"));
        QCOMPARE(changesIn(window), QStringList());
    }

    void impactNeverSaysNoChangesOfWhatItDidNotTry()
    {
        const Sandbox box;
        writeVariedFeedstock(box);
        box.write(".ci_support/linux_64_.yaml", "zlib: '1.2'\nidle: '1'\n");
        box.commit();
        box.git({"switch", "--quiet", "--create", "work"});
        box.write("recipe/meta.yaml", QByteArray(variedRecipe).replace("1.0", "2.0"));
        box.commit();
        Window window;
        window.open({box.path()});
        QTRY_COMPARE(window.findChild<QComboBox*>("impactBaseline")->currentText(), "HEAD");
        QTest::keyClick(window.editor(), Qt::Key_I, Qt::ControlModifier);
        const auto* summary = window.findChild<QLabel*>("impactSummary");
        QTRY_VERIFY(summary->text().contains("Nothing changes"));

        auto* field = window.part<WhatIfField>();
        for (const auto& [typed, answer] : {std::pair("zlib=", "“zlib=” is not"),
                                            {"zlib=1.2 origin/main", "“origin/main” is not"},
                                            {"=1", "“=1” is not"},
                                            {"zlib==1.3", "“zlib==1.3” is not"},
                                            {"zilb=1", "has the key zilb"},
                                            {"idle=2", "No package uses the key idle"}}) {
            field->setText(typed);
            QTRY_VERIFY2(summary->text().contains(answer), typed);
            QVERIFY(!summary->text().contains("No file name"));
        }
        field->clear();
        QTest::keyClicks(QApplication::focusWidget(), "main");
        QTRY_VERIFY(summary->text().contains("“main” is not"));
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_VERIFY(changesIn(window).contains("version 1.0 → 2.0"));

        const QJsonObject impact =
            runFeedbench({"render", box.path(), "--set", "idle=2", "--json"}).json()["impact"].toObject();
        QCOMPARE(impact["unused_keys"].toArray(), QJsonArray{"idle"});
        QVERIFY(impact["not_compared"].toArray().isEmpty());
    }

    void whatIfCompletesKeysAndTouchesNothing()
    {
        const Sandbox box;
        Window window;
        window.open({writeVariedFeedstock(box)});
        QTRY_VERIFY(window.variant());
        window.action("impact")->trigger();
        auto* field = window.part<WhatIfField>();
        QTest::keyClicks(field, "zl");
        QAbstractItemView* offers = field->findChild<QCompleter*>()->popup();
        QTest::keyClick(offers, Qt::Key_Down);
        QTest::keyClick(offers, Qt::Key_Return);
        QCOMPARE(field->text(), "zlib=");
        QTest::keyClicks(field, "1.3");
        QTRY_VERIFY(changesIn(window).contains("- legacy"));
        QVERIFY(window.variant()->rendered.text.contains("legacy"));
        QVERIFY(!window.isWindowModified());

        field->setText("python=3.12.* *_cpython zlib=1.3 nu");
        QCOMPARE(field->overrides(), VariantValues({{"python", "3.12.* *_cpython"}, {"zlib", "1.3"}}));
    }

    void aNewCudaLeavesTheCpuBuildsAloneUnlessAsked()
    {
        const Sandbox box;
        box.write("recipe/meta.yaml", "package: {name: a, version: 1}\nrequirements:\n  run:\n"
                                      "    - cuda-version {{ cuda }}  # [cuda != 'None']\n");
        box.write(".ci_support/linux_64_cuda12.8.yaml", "cuda: '12.8'\n");
        box.write(".ci_support/linux_64_cudaNone.yaml", "cuda: None\n");
        Window window;
        window.open({box.path()});
        QTRY_VERIFY(window.variant());
        window.action("impact")->trigger();
        window.part<WhatIfField>()->setText("cuda=13.0");
        QTRY_VERIFY(changesIn(window).contains("~ cuda-version 12.8 → 13.0"));
        QVERIFY(!changesIn(window).contains("+ cuda-version 13.0"));

        auto* scope = window.findChild<QComboBox*>("whatIfScope");
        QCOMPARE(scope->currentText(), "Only where cuda is 12.8");
        QTest::keyClick(scope, Qt::Key_Up);
        QTRY_VERIFY(changesIn(window).contains("+ cuda-version 13.0"));
    }

    void aBareRecipeCanLieOnThePinning()
    {
        const Sandbox box;
        Window window;
        window.open(
            {box.write("recipe/meta.yaml", "package: {name: a, version: 1}\nrequirements:\n  host:\n    - zlib\n")});
        QTRY_VERIFY(window.variant());
        QSettings().setValue(pinningSettingKey(), box.path("pins.yaml"));
        window.action("usePinning")->trigger();
        QVERIFY(!window.action("usePinning")->isChecked());
        QVERIFY(window.message().contains("pins.yaml"));

        box.write("pins.yaml", "zlib: '1.9'\n");
        window.action("usePinning")->trigger();
        QTRY_COMPARE(window.variant()->values.value("zlib"), "1.9");
    }
};

FEEDBENCH_SUITE(VariantToolsTest)
#include "variant_tools_test.moc"
