#include "models/core/yaml.h"
#include "models/recipe/render/render.h"
#include "models/source/scaffold/project_reader.h"
#include "models/source/scaffold/scaffold.h"
#include "tests/support/archives.h"
#include "tests/support/loopback_server.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;
using Field = RecipeDraft::Field;

namespace {

RecipeDraft completeDraft(const Sandbox& box, RecipeFormat format = RecipeFormat::MetaYaml)
{
    return {.format = format,
            .fields = {{Field::Url, "https://example.org/v1.10/21.10/my-tool-1.10.tar.gz"},
                       {Field::Sha256, QString("0A").repeated(32)},
                       {Field::Name, "my-tool"},
                       {Field::Version, "1.10"},
                       {Field::License, "MIT OR Apache-2.0"},
                       {Field::LicenseFile, "LICENSE"},
                       {Field::Summary, "A tool"},
                       {Field::Home, "https://example.org"},
                       {Field::Maintainers, "@one, two"},
                       {Field::Folder, box.path("new/recipe")}}};
}

RecipeDraft fixture(const QString& name)
{
    return readProject({sourcePath("tests/fixtures/projects/" + name)});
}

} // namespace

class ScaffoldTest : public QObject {
    Q_OBJECT

private slots:
    void rendersAndPassesLint_data()
    {
        QTest::addColumn<BuildSystem>("system");
        QTest::addColumn<RecipeFormat>("format");
        for (int number = 0; number < buildSystemNames().size(); ++number) {
            const auto system = static_cast<BuildSystem>(number);
            QTest::addRow("%d meta.yaml", static_cast<int>(system)) << system << RecipeFormat::MetaYaml;
            QTest::addRow("%d recipe.yaml", static_cast<int>(system)) << system << RecipeFormat::RecipeYaml;
        }
    }

    void rendersAndPassesLint()
    {
        QFETCH(const BuildSystem, system);
        QFETCH(const RecipeFormat, format);
        const Sandbox box;
        RecipeDraft draft = completeDraft(box, format);
        draft.system = system;
        draft.fields[Field::Product] = draft.importsProduct()         ? "tool"
                                       : system == BuildSystem::Bazel ? "//:tool"
                                                                      : "bin/tool";
        const QString recipe = createRecipe(draft);
        const RenderResult result = Renderer().render({Feedstock::open(recipe)});
        QCOMPARE(result.variants.size(), 1);
        QCOMPARE(result.variants[0].outputs.value(0).version, "1.10");
        const CommandResult lint = runFeedbench({"lint", recipe, "--json"});
        QVERIFY2(lint.status == 0 && lint.json()["findings"].toArray().isEmpty(),
                 qPrintable(lint.output + lint.errors));
    }

    void keepsTextAsItWasTyped()
    {
        for (const char* summary :
             {"a: b", "C# #1", "\"it's\" \\né", "[fast]", "no", "- x", "@name@ %1", "*ü*", "{a}"}) {
            const Sandbox box;
            RecipeDraft draft = completeDraft(box);
            draft.fields[Field::Summary] = summary;
            const RenderResult result = Renderer().render({Feedstock::open(createRecipe(draft))});
            const Yaml rendered = Yaml::parse(result.variants.value(0).rendered.text, {});
            QCOMPARE(rendered["about"]["summary"].text(), summary);
            QCOMPARE(rendered["source"]["url"].text(), draft[Field::Url]);
            QCOMPARE(rendered["extra"]["recipe-maintainers"].texts(), QStringList({"one", "two"}));
            QVERIFY(box.read("new/recipe/meta.yaml").contains("/v{{ version }}/21.10/my-tool-{{ version }}.tar.gz"));
        }
    }

    void namesTheFieldAtFault()
    {
        const Sandbox box;
        const QList<std::pair<Field, QString>> faults{
            {Field::Url, "example.org/a.zip"}, {Field::Sha256, "abc"},        {Field::Name, "My Tool"},
            {Field::Version, "1.0-rc1"},       {Field::Product, "a; b"},      {Field::License, "MIT License"},
            {Field::Summary, "{{ name }}"},    {Field::Summary, "a # [win]"}, {Field::Summary, "a\nb"},
            {Field::Maintainers, "a!"},        {Field::Folder, "relative"},   {Field::Folder, box.write("file", "")}};
        for (const auto& [field, text] : faults) {
            RecipeDraft draft = completeDraft(box);
            draft.fields[field] = text;
            const QList<DraftProblem> problems = problemsOf(draft);
            QVERIFY2(!problems.isEmpty() && problems.first().field == field, qPrintable(text));
            QCOMPARE(inputErrorOf([&] { createRecipe(draft); }), problems.first().message);
        }
        QVERIFY(!QFile::exists(box.path("new")));
    }

    void neverOverwrites()
    {
        const Sandbox box;
        RecipeDraft draft = completeDraft(box);
        draft.system = BuildSystem::CMake;
        box.write("new/recipe/build.sh", "mine");
        QVERIFY(inputErrorOf([&] { createRecipe(draft); }).contains("build.sh exists already"));
        QCOMPARE(QDir(box.path("new/recipe")).entryList(QDir::Files), {"build.sh"});
        QCOMPARE(box.read("new/recipe/build.sh"), "mine");
    }

    void readsAFolder()
    {
        const RecipeDraft python = fixture("python");
        QCOMPARE(python[Field::Name] + ' ' + python[Field::License] + ' ' + python[Field::Home],
                 "tiny-greeter MIT https://example.org/greeter");
        for (const char* line :
             {"- flit-core >=3.2,<4\n", "- six >=1.10\n", "- greet = tiny_greeter:main\n", "python_min: \"3.12\"\n"})
            QVERIFY2(recipeFiles(python).first().text.contains(line), line);
        const RecipeDraft cmake = fixture("cmake");
        QCOMPARE(cmake.system, BuildSystem::CMake);
        QCOMPARE(cmake[Field::Summary], "A library (in C) # 1");
        QCOMPARE(cmake[Field::Product], "lib/libtiny${SHLIB_EXT}");
        QCOMPARE(cmake.needs.upstream.languages, {"c"});
        const RecipeDraft bazel = fixture("bazel");
        QCOMPARE(bazel[Field::Name] + ' ' + bazel[Field::Product] + ' ' + bazel.needs.upstream.toolVersion,
                 "tiny-tool //:hello 6.5.0");
    }

    void writesFromAnArchiveAndMarksWhatIsOpen()
    {
        const Sandbox box;
        const QByteArray project =
            "[build-system]\nrequires = ['hatchling', 'hatch-vcs']\n[project]\nname = 'Demo'\ndynamic = ['version']\n"
            "dependencies = ['torch==2.*', 'Some_Thing[extra] (~=1.2)', \"colorama; os_name == 'nt'\", "
            "\"old; python_version < '3.8'\", 'x @ https://example.org/x.zip']\n";
        const QByteArray archive =
            archived({{"demo-3.1/pyproject.toml", project}, {"demo-3.1/src/demo/__init__.py", ""}}, "ustar", "gzip");
        const CommandResult made =
            runFeedbench({"new", box.write("demo-3.1.tar.gz", archive), box.path("recipe"), "--offline"});
        QVERIFY2(made.status == 0, qPrintable(made.errors));
        const QByteArray recipe = box.read("recipe/recipe.yaml");
        for (const QByteArray& part :
             QByteArrayList{"url: file://" + box.path().toUtf8(), "sha256: " + sha256Of(archive), "- hatch-vcs\n",
                            "- pytorch 2.*\n    - some-thing ~=1.2\n\n", "SETUPTOOLS_SCM_PRETEND_VERSION",
                            "imports:\n        - demo\n", "# TODO: Add the licence.", "state: colorama", "state: x @"})
            QVERIFY2(recipe.contains(part), part + " in " + recipe);
        QCOMPARE(runFeedbench({"render", box.path("recipe")}).status, 0);
        QVERIFY(runFeedbench({"new", box.path("demo-3.1.tar.gz"), box.path("recipe"), "--offline"})
                    .errors.contains("holds a recipe already"));
        QVERIFY(runFeedbench({"new", box.write("cut-1.tar.gz", archive.left(60)), box.path("other")})
                    .errors.contains("cut short"));
    }
};

FEEDBENCH_SUITE(ScaffoldTest)
#include "scaffold_test.moc"
