#include "models/recipe/model/pinning.h"
#include "tests/support/loopback_channel.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/editor/recipe_chooser.h"
#include "widgets/variants/variant_files_dialog.h"

#include <QAction>
#include <QJsonArray>
#include <QSettings>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

QByteArray recipeNamed(const QByteArray& name, const QByteArray& word = "flavour")
{
    return "package:\n  name: " + name + "\n  version: '1'\nbuild:\n  string: x{{ " + word + " }}\n";
}

QStringList rendered(const QStringList& arguments)
{
    const CommandResult result = runFeedbench(QStringList{"render", "--json"} + arguments);
    QStringList lines;
    for (const QJsonValue output : result.json()["outputs"].toArray())
        lines.append((output["recipe"].toString() + ' ' + output["build_string"].toString()).trimmed());
    return result.status == 0 ? lines : QStringList{result.errors + titlesIn(result.json()).join(u'\n')};
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void findsTheVariantFilesOfEachLayout()
    {
        const Sandbox box;
        QSettings().setValue(pinningSettingKey(),
                             box.write("pinning/conda_build_config.yaml", "flavour:\n  - pinned\nsize:\n  - 9\n"));
        QSettings().sync();
        box.write("staged/conda-forge.yml", "{}\n");
        box.write("staged/.ci_support/linux64.yaml", "flavour:\n  - linux\n");
        box.write("staged/.ci_support/osx_arm64.yaml", "flavour:\n  - mac\n");
        box.write("staged/recipes/a/meta.yaml", recipeNamed("a"));
        box.write("staged/recipes/b/recipe.yaml", recipeNamed("b", "size").replace("{{", "${{"));
        QCOMPARE(rendered({box.path("staged")}), (QStringList{"a xlinux", "b x9"}));
        QCOMPARE(rendered({box.path("staged/recipes/a"), "--platform", "osx-arm64"}), {"xmac"});

        box.write("flat/conda_build_config.yaml", "flavour:\n  - shared\n");
        box.write("flat/a/meta.yaml", recipeNamed("a"));
        box.write("flat/b/meta.yaml", recipeNamed("b"));
        box.write("flat/b/conda_build_config.yaml", "flavour:\n  - own\n");
        box.write("flat/c-feedstock/recipe/meta.yaml", recipeNamed("c"));
        QCOMPARE(rendered({box.path("flat")}), (QStringList{"a xshared", "b xown", "c-feedstock xshared"}));

        box.write("ce/config/conda_build_config.yaml", "flavour:\n  - cpu\n  - cuda\n");
        box.write("ce/recipe/meta.yaml", recipeNamed("a"));
        box.write("ce/select_recipe/meta.yaml", recipeNamed("b"));
        QCOMPARE(rendered({box.path("ce")}),
                 (QStringList{"recipe xcpu", "recipe xcuda", "select_recipe xcpu", "select_recipe xcuda"}));
        QCOMPARE(rendered({box.path("flat/a"), box.path("flat/b")}),
                 (QStringList{box.path("flat/a") + " xshared", box.path("flat/b") + " xown"}));
    }

    void readsNoSharedFileThroughALinkOut()
    {
        const Sandbox box;
        box.write("repo/a/meta.yaml", recipeNamed("a", "flavour | default('none')"));
        box.write("repo/b/meta.yaml", recipeNamed("b", "1"));
        QVERIFY(
            QFile::link(box.write("private.yaml", "flavour:\n  - secret\n"), box.path("repo/conda_build_config.yaml")));
        QCOMPARE(rendered({box.path("repo/a")}), {"xnone"});
    }

    void oneBadRecipeDoesNotHideTheOthers()
    {
        const Sandbox box;
        box.write("a/meta.yaml", QByteArray(1, '\0'));
        box.write("b/meta.yaml", "package: [\n");
        box.write("c/meta.yaml", recipeNamed("c", "1"));
        const CommandResult result = runFeedbench({"lint", box.path(), "--json"});
        QCOMPARE(result.status, 2);
        QVERIFY(result.errors.startsWith("feedbench: a: "));
        QSet<QString> linted;
        for (const QJsonValue finding : result.json()["findings"].toArray())
            linted.insert(finding["recipe"].toString());
        QCOMPARE(linted, (QSet<QString>{"b", "c"}));
    }

    void aBareRecipeGetsThePinningThatItNeeds()
    {
        const Sandbox box;
        QSettings().setValue(pinningSettingKey(),
                             box.write("pinning/conda_build_config.yaml", "python_min:\n  - '3.10'\n"));
        QSettings().sync();
        box.write("bare/meta.yaml", recipeNamed("a", "python_min"));
        QCOMPARE(rendered({box.path("bare")}), {"x3.10"});
        QCOMPARE(titlesIn(runFeedbench({"render", box.path("bare"), "--json"}).json()),
                 {"render.pinning: The recipe gets conda-forge's pinning"});
        box.commit();
        QVERIFY(runFeedbench({"render", box.path("bare"), "--rev", "HEAD"}).output.contains("Nothing changes"));
        box.write("bare/conda_build_config.yaml", "python_min:\n  - '3.12'\n");
        QCOMPARE(titlesIn(runFeedbench({"render", box.path("bare"), "--json"}).json()), QStringList());
    }

    void remembersAddedFilesForTheFolder()
    {
        const Sandbox box;
        box.write("all/a/meta.yaml", recipeNamed("a"));
        box.write("all/a/conda_build_config.yaml", "flavour:\n  - own\n");
        box.write("all/b/meta.yaml", recipeNamed("b"));
        const QString mine = box.write("mine.yaml", "flavour:\n  - mine\n");
        QCOMPARE(runFeedbench({"variants", box.path("all"), "--add", box.path("typo.yaml")}).status, 2);
        QCOMPARE(runFeedbench({"variants", box.path("all"), "--add", mine}).status, 0);
        QCOMPARE(rendered({box.path("all")}), (QStringList{"a xmine", "b xmine"}));
        QCOMPARE(runFeedbench({"variants", box.path("all"), "--remove", mine}).status, 0);
        QCOMPARE(rendered({box.path("all/a")}), {"xown"});
    }

    void theWindowChoosesAmongRecipes()
    {
        const Sandbox box;
        box.write("recipes/example/meta.yaml", recipeNamed("example", "1"));
        box.write("recipes/mine/meta.yaml", recipeNamed("mine", "flavour | default('none')"));
        Window window;
        window.open({box.path()});
        QTRY_VERIFY(window.variant());
        QCOMPARE(window.variant()->recipeName, "mine");
        window.action("variantFiles")->trigger();
        window.part<VariantFilesDialog>()->add({box.write("more.yaml", "flavour:\n  - added\n")});
        window.part<VariantFilesDialog>()->close();
        QTRY_COMPARE(window.variant()->outputs.first().buildString, "xadded");

        auto* chooser = window.part<RecipeChooser>();
        QVERIFY(chooser->isVisible());
        QTest::keyClick(chooser, Qt::Key_Up);
        QTRY_VERIFY(window.variant() && window.variant()->recipeName == "example");
        window.action("closeFeedstock")->trigger();
        QCOMPARE(chooser->count(), 0);
    }
};

FEEDBENCH_SUITE(WorkspaceTest)
#include "workspace_test.moc"
