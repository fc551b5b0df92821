#include "models/core/yaml.h"
#include "models/recipe/render/render.h"
#include "models/source/scaffold/project_reader.h"
#include "models/source/scaffold/scaffold.h"
#include "models/source/scaffold/toml_strings.h"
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

ProjectFacts fixture(const QString& name)
{
    return readProject(sourcePath("tests/fixtures/projects/" + name));
}

} // namespace

class ScaffoldTest : public QObject {
    Q_OBJECT

private slots:
    void rendersAndPassesLint_data()
    {
        QTest::addColumn<BuildSystem>("system");
        QTest::addColumn<RecipeFormat>("format");
        for (const BuildSystem system : {BuildSystem::Python, BuildSystem::CMake, BuildSystem::Bazel}) {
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
            {Field::Maintainers, ""},          {Field::Folder, "relative"},   {Field::Folder, box.write("file", "")}};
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

    void readsTheThreeKindsOfProject()
    {
        const RecipeDraft python = fixture("python").draft;
        QCOMPARE(python[Field::Name] + ' ' + python[Field::License] + ' ' + python[Field::Home],
                 "tiny-greeter MIT https://example.org/greeter");
        QCOMPARE(python.needs.host + python.needs.run + python.needs.entryPoints,
                 QStringList({"flit-core >=3.2,<4", "six >=1.10", "greet = tiny_greeter:main"}));
        QVERIFY(recipeFiles(python).last().text.contains("\"3.12\""));

        const RecipeDraft cmake = fixture("cmake").draft;
        QCOMPARE(cmake.system, BuildSystem::CMake);
        QCOMPARE(cmake[Field::Summary], "A library (in C) # 1");
        QCOMPARE(cmake.product(), "lib/libtiny${SHLIB_EXT}");
        QCOMPARE(cmake.needs.languages, {"c"});

        const RecipeDraft bazel = fixture("bazel").draft;
        QCOMPARE(bazel[Field::Name] + ' ' + bazel.product() + ' ' + bazel.needs.bazelVersion,
                 "tiny-tool //:hello 6.5.0");
    }

    void translatesPythonRequirements()
    {
        const Sandbox box;
        box.write("pyproject.toml", "[project]\ndependencies = [ # 'not this'\n"
                                    "  \"torch==2.*\", 'Some_Thing[extra] (~=1.2)',\n"
                                    "  \"colorama; os_name == 'nt'\", 'x @ https://example.org/x.zip',\n]");
        const ProjectFacts facts = readProject(box.path());
        QCOMPARE(facts.draft.needs.run, QStringList({"pytorch 2.*", "some-thing ~=1.2"}));
        QCOMPARE(facts.leftOut.size(), 2);
        QCOMPARE(facts.unreadDependencies, QString());
        box.write("pyproject.toml", "[project]\nname = 'demo'\ndynamic = ['dependencies']\n");
        box.write("setup.py", "setup(install_requires=['torch'])\n");
        QCOMPARE(readProject(box.path()).unreadDependencies, "setup.py");
    }

    void readsTomlAndItsTruncations()
    {
        const QString text =
            "a = \"\"\"\n[no]\nb = 1\"\"\"\n[[t.\"u v\"]]\nn = 3\nc = { d = ['x', \"\\u00fc\\\"\"], e = true }\n";
        const QMap<QString, QStringList> expected{{"a", {"\n[no]\nb = 1"}}, {"t.u v.c.d", {"x", "ü\""}}};
        QCOMPARE(tomlStrings(text), expected);
        for (qsizetype size = 0; size < text.size(); ++size)
            QVERIFY(tomlStrings(text.left(size)).size() <= 2);
        QVERIFY(tomlStrings("a = " + QString(100'000, u'[')).isEmpty());
    }
};

FEEDBENCH_SUITE(ScaffoldTest)
#include "scaffold_test.moc"
