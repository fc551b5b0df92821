#include "models/recipe/written/recipe_editor.h"
#include "models/recipe/written/set_statements.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace feedbench;

class RecipeEditorTest : public QObject {
    Q_OBJECT

private slots:
    void addsAHostRequirementOnce_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("list") << "requirements:\n  host:\n    - a  # why\n\n  run:\n    - b\n"
                              << "requirements:\n  host:\n    - a  # why\n    - z\n\n  run:\n    - b\n";
        QTest::newRow("own indentation")
            << "requirements:\n    build:\n    - a\n    run:\n    - b\n"
            << "requirements:\n    build:\n    - a\n    host:\n    - z\n    run:\n    - b\n";
        QTest::newRow("first key") << "requirements:\n  run:\n    - b\n"
                                   << "requirements:\n  host:\n    - z\n  run:\n    - b\n";
        QTest::newRow("no requirements")
            << "build:\n  number: 0\n\nabout:\n  a: b\n"
            << "build:\n  number: 0\n\nrequirements:\n  host:\n    - z\n\nabout:\n  a: b\n";
        QTest::newRow("no last line end") << "requirements:\n  host:" << "requirements:\n  host:\n    - z";
        QTest::newRow("flow") << "requirements:\n  host: [a, 'b, c']\n" << "requirements:\n  host: [a, 'b, c', z]\n";
        QTest::newRow("empty flow") << "requirements:\n  host: []\n" << "requirements:\n  host: [z]\n";
        QTest::newRow("jinja block") << "requirements:\n  host:\n    - a\n{% if x %}\n    - z\n{% endif %}\n"
                                     << "requirements:\n  host:\n    - a\n    - z\n{% if x %}\n    - z\n{% endif %}\n";
        QTest::newRow("key with a selector")
            << "requirements:\n  host:  # [unix]\n    - a  # [unix]\n"
            << "requirements:\n  host:  # [unix]\n    - a  # [unix]\n    - z  # [unix]\n";
        QTest::newRow("look-alikes")
            << "{% set x = {\n'a': 1,\n} %}\nbuild:\n  script: |\n    requirements:\n    # it's\nrequirements:\n  host:\n"
            << "{% set x = {\n'a': 1,\n} %}\nbuild:\n  script: |\n    requirements:\n    # it's\nrequirements:\n  host:\n    - z\n";
    }

    void addsAHostRequirementOnce()
    {
        QFETCH(QString, before);
        RecipeEditor recipe(before, RecipeFormat::MetaYaml);
        for (int round = 0; round < 2; ++round) {
            QVERIFY(recipe.addItem({"requirements", "host"}, "z"));
            QTEST(recipe.text(), "after");
        }
    }

    void writesConditionsInEachFormat()
    {
        RecipeEditor meta("host: [a]\n", RecipeFormat::MetaYaml);
        QVERIFY(meta.addItem({"host"}, "z", "linux"));
        QCOMPARE(meta.text(), "host:\n  - a\n  - z  # [linux]\n");
        RecipeEditor v1("host:\n  - a\n", RecipeFormat::RecipeYaml);
        QVERIFY(v1.addItem({"host"}, "z", "linux") && v1.addItem({"host"}, "z", "linux"));
        QCOMPARE(v1.text(), "host:\n  - a\n  - if: linux\n    then: z\n");
    }

    void joinsAnIfWithTheSameCondition()
    {
        const QString block = "    - if: linux\n      then: a  # why\n";
        RecipeEditor recipe("requirements:\n  host:\n" + block + "    - b\n", RecipeFormat::RecipeYaml);
        for (const char* name : {"y", "z"})
            QVERIFY(recipe.addItem({"requirements", "host"}, name, "linux"));
        QCOMPARE(
            recipe.text(),
            "requirements:\n  host:\n    - if: linux\n      then:\n        - a  # why\n        - y\n        - z\n    - b\n");

        // A command must still come last.
        RecipeEditor script("build:\n  script:\n" + block + "    - b\n", RecipeFormat::RecipeYaml);
        QVERIFY(script.addItem({"build", "script"}, "z", "linux"));
        QVERIFY(script.text().endsWith("    - b\n    - if: linux\n      then: z\n"));
    }

    void editsOneOutput()
    {
        RecipeEditor recipe("outputs:\n  - name: a\n    test:\n      b: c\n  - if: unix\n    then:\n      - name: d\n",
                            RecipeFormat::RecipeYaml);
        const QList<RecipePath> outputs = recipe.outputs();
        QCOMPARE(outputs.size(), 2);
        QCOMPARE(recipe.find(outputs[1] + RecipePath{"name"})->text(), "d");
        QVERIFY(recipe.addItem(outputs[0] + RecipePath{"requirements", "run"}, "z"));
        QVERIFY(
            recipe.text().startsWith("outputs:\n  - name: a\n    requirements:\n      run:\n        - z\n    test:\n"));
    }

    void leavesAloneWhatItCannotSee()
    {
        for (const char* text :
             {"requirements:\n  host: *deps\n", "requirements: {{ all }}\n", "requirements:\n  - a\n"}) {
            RecipeEditor recipe(text, RecipeFormat::MetaYaml);
            QVERIFY(!recipe.addItem({"requirements", "host"}, "z"));
            QCOMPARE(recipe.text(), text);
        }
    }

    void setsAValueAtItsSource()
    {
        RecipeEditor meta("{% set v = \"1\" %}\na: {{ v }}\nb: 'x'  # c\n", RecipeFormat::MetaYaml);
        QVERIFY(meta.setValue({"a"}, "2") && meta.setValue({"b"}, "y") && meta.setValue({"c", "d"}, "3"));
        QCOMPARE(meta.text(), "{% set v = \"2\" %}\na: {{ v }}\nb: 'y'  # c\nc:\n  d: 3\n");
        RecipeEditor v1("context:\n  v: \"1\"\na: ${{ v }}\n", RecipeFormat::RecipeYaml);
        QVERIFY(v1.setValue({"a"}, "2"));
        QCOMPARE(v1.text(), "context:\n  v: \"2\"\na: ${{ v }}\n");
    }

    void removesAnItemAndWhatItLeavesEmpty_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("one of two") << "a:\n  - z  # [osx]\n  - b\n" << "a:\n  - b\n";
        QTest::newRow("the last") << "a:\n  - z\nb: 1\n" << "b: 1\n";
        QTest::newRow("flow") << "a: [b, z]\n" << "a: [b]\n";
        QTest::newRow("under if") << "a:\n  - b\n  - if: x\n    then:\n      - z\n" << "a:\n  - b\n";
        QTest::newRow("with else") << "a:\n  - if: x\n    then: z\n    else: b\n"
                                   << "a:\n  - if: x\n    then: []\n    else: b\n";
    }

    void removesAnItemAndWhatItLeavesEmpty()
    {
        QFETCH(QString, before);
        RecipeEditor recipe(before, RecipeFormat::RecipeYaml);
        const QList<const OutlineNode*> items = recipe.find({"a"})->scalars();
        recipe.remove(**std::ranges::find(items, "z", &OutlineNode::value));
        QTEST(recipe.text(), "after");
    }

    void readsSetStatements()
    {
        const QList<SetStatement> sets = setStatements("# {% set a = 'old' %}\n"
                                                       "{%- set a = 'x%y' -%}{% set b=2 %}\n"
                                                       "{% set c = '%s' %\n  a +%}\n"
                                                       "{% set open = 1");
        QStringList read;
        for (const SetStatement& set : sets)
            read.append(QString::number(set.line) + set.name + '=' + set.literal.value_or('(' + set.expression + ')'));
        QCOMPARE(read, QStringList({"2a=x%y", "2b=2", "3c=('%s' %\n  a)"}));
    }

    void editsTheSetThatIsNotCommentedOut()
    {
        const QString rest = "package:\n  version: {{ version }}\n# {% set version = '0.9' %}\n";
        RecipeEditor recipe("{% set version = '1.0' %}\n" + rest, RecipeFormat::MetaYaml);
        QVERIFY(recipe.setValue({"package", "version"}, "1.1"));
        QCOMPARE(recipe.text(), "{% set version = '1.1' %}\n" + rest);
    }

    void survivesAnyText()
    {
        const QStringList parts = {"a:", "a: ", "- ", "-",        "\n", "\n  ", " ", "[",   "]",     ",",
                                   "'",  "#",   "|",  "{% if %}", "{%", "{{",   "b", "&x ", "then: "};
        QRandomGenerator random(1);
        for (int round = 0; round < 5000; ++round) {
            QString text;
            for (int count = random.bounded(20); count > 0; --count)
                text += parts[random.bounded(parts.size())];
            RecipeEditor recipe(text, RecipeFormat::MetaYaml);
            if (recipe.addItem({"a", "a"}, "z", round % 2 == 0 ? "" : "osx"))
                QVERIFY2(recipe.text().contains('z'), qPrintable(text));
            if (const OutlineNode* list = recipe.find({"a"}); list && !list->children.empty())
                recipe.remove(list->children.front());
        }
        QCOMPARE(OutlineNode::parse(QString("- ").repeated(100'000)).children.size(), size_t(1));
    }
};

FEEDBENCH_SUITE(RecipeEditorTest)
#include "recipe_editor_test.moc"
