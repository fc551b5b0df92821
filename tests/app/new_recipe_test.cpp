#include "tests/support/archives.h"
#include "tests/support/loopback_server.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/common/banner.h"
#include "widgets/editor/code_editor.h"
#include "widgets/new_recipe/new_recipe_dialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

QLineEdit* field(const Window& window, const QString& name)
{
    return window.part<NewRecipeDialog>()->findChild<QLineEdit*>(name);
}

QString message(const Window& window)
{
    return window.part<NewRecipeDialog>()->findChild<Banner*>()->text();
}

} // namespace

class NewRecipeTest : public QObject {
    Q_OBJECT

private slots:
    void startsFromALocalFolder()
    {
        const Sandbox box;
        Window window;
        window.click("newRecipe");
        window.findChild<QComboBox*>("sourceKind")->setCurrentIndex(1);
        field(window, "summary")->setText("Mine");
        field(window, "sourceFolder")->setText(box.copy(sourcePath("tests/fixtures/projects/cmake"), "source"));
        QTRY_COMPARE(field(window, "name")->text(), "tiny");
        QCOMPARE(window.findChild<QComboBox*>("buildSystem")->currentText(), "CMake");
        QCOMPARE(field(window, "summary")->text(), "Mine");
        field(window, "folder")->setText(box.path("recipe"));
        field(window, "maintainers")->setText("no name!");
        window.click("createRecipe");
        QVERIFY(message(window).contains("maintainers"));

        field(window, "maintainers")->clear();
        const QString preview = window.findChild<CodeEditor*>("recipe.yaml")->toPlainText();
        QVERIFY(preview.contains("path: ../source\n"));
        window.click("createRecipe");
        QTRY_VERIFY(window.editor());
        QCOMPARE(window.editor()->toPlainText(), preview);
        QTRY_VERIFY(window.variant());
    }

    void fetchesAndHashesOnRequest()
    {
        LoopbackServer server;
        const QByteArray archive =
            archived({{"x/meson.build", "project('my-tool', 'c', license: 'MIT')\n"}}, "ustar", "gzip");
        server.serve("/o/my-tool/archive/refs/tags/v1.2.tar.gz", archive);
        Window window;
        window.click("newRecipe");
        field(window, "url")->setText(server.url("/o/my-tool/archive/refs/tags/v1.2.tar.gz"));
        QCOMPARE(field(window, "name")->text() + ' ' + field(window, "version")->text(), "my-tool 1.2");
        QVERIFY(server.requests().isEmpty());
        window.click("fetchAndHash");
        QTRY_COMPARE(field(window, "sha256")->text(), sha256Of(archive));
        QCOMPARE(window.findChild<QComboBox*>("buildSystem")->currentText(), "Meson");
        QCOMPARE(field(window, "license")->text(), "MIT");

        field(window, "url")->setText(server.url("/other-2-3.0.zip"));
        QCOMPARE(field(window, "name")->text() + ' ' + field(window, "version")->text(), "other-2 3.0");
        QCOMPARE(field(window, "sha256")->text(), "");
        window.click("fetchAndHash");
        QTRY_VERIFY(message(window).contains("404"));
    }
};

FEEDBENCH_SUITE(NewRecipeTest)
#include "new_recipe_test.moc"
