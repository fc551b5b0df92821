#include "models/process/run_process.h"
#include "models/process/tools.h"
#include "models/source/scaffold/project_reader.h"
#include "models/source/scaffold/scaffold.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

class NewRecipesTest : public QObject {
    Q_OBJECT

private slots:
    void passesConventionsAndBuilds_data()
    {
        QTest::addColumn<QString>("project");
        QTest::addColumn<bool>("isMetaYaml");
        const bool all = qEnvironmentVariable("FEEDBENCH_LAB") == "all";
        for (const QString project : {"python", "cmake", "bazel"}) {
            if (all || project != "bazel")
                QTest::newRow(qPrintable(project + "-v1")) << project << false;
            if (all)
                QTest::newRow(qPrintable(project + "-meta")) << project << true;
        }
    }

    void passesConventionsAndBuilds()
    {
        using Field = RecipeDraft::Field;
        QFETCH(const QString, project);
        QFETCH(const bool, isMetaYaml);
        const Sandbox box;
        const QString source = box.copy(sourcePath("tests/fixtures/projects/" + project), "source");
        if (project == "bazel") { // The example's means of keeping Bazel offline.
            const QString example = sourcePath("resources/examples/missing-lz/src/");
            box.copy(example + "stubs", "source/stubs");
            for (const QString name : {".bazelrc", "WORKSPACE"})
                QVERIFY(QFile::copy(example + name, box.path("source/" + name)));
        }
        RecipeDraft draft = readProject({source});
        draft.format = isMetaYaml ? RecipeFormat::MetaYaml : RecipeFormat::RecipeYaml;
        draft.fields.insert({{Field::Folder, box.path("recipe")},
                             {Field::Home, "https://example.org"},
                             {Field::Summary, "A test"},
                             {Field::Maintainers, "example"}});
        createRecipe(draft);

        if (qEnvironmentVariable("FEEDBENCH_LAB") == "all") {
            const ProcessResult lint = runProcess({.program = requireTool("conda-smithy"),
                                                   .arguments = {"recipe-lint", box.path("recipe")},
                                                   .timeout = std::chrono::minutes(5)});
            QVERIFY2(lint.output.contains("is in fine form"), (lint.output + lint.errors).constData());
        } else if (project == "cmake") { // The compiler that the other suites download.
            box.write("recipe/conda_build_config.yaml",
                      box.read("recipe/conda_build_config.yaml").replace("- 14 ", "- 12 "));
        }
        const CommandResult build = runFeedbench({"build", box.path("recipe"), "--json"});
        QVERIFY2(build.status == 0, qPrintable(build.output + build.errors.right(2000)));
        const QJsonArray packages = build.json()["runs"].toArray().at(0).toObject()["packages"].toArray();
        QVERIFY(packages.at(0).toString().contains(draft[Field::Name] + "-1.10-"));
    }
};

FEEDBENCH_SUITE(NewRecipesTest)
#include "new_recipes_test.moc"
