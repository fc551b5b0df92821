#include "tests/support/lint.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

struct ScriptedRecipe : Sandbox {
    explicit ScriptedRecipe(const QByteArray& script)
    {
        write("recipe/meta.yaml", "package:\n  name: demo\n  version: 1\n");
        write("recipe/build.sh", script);
    }

    QList<Finding> findings() const { return lintAt(path(), "shellcheck"); }

    QStringList codes() const
    {
        QStringList found;
        for (const Finding& finding : findings())
            found.append(severityName(finding.severity) + ' ' + finding.subjects.value(0));
        return found;
    }
};

} // namespace

class ShellcheckTest : public QObject {
    Q_OBJECT

private slots:
    void knowsCondasVariablesAndTheOtherScripts()
    {
        const ScriptedRecipe recipe(
            "cd $SRC_DIR\n. $RECIPE_DIR/common.sh\nmake \"$target_platform\" \"$flavor\" \"$jobs\"\n");
        recipe.write("recipe/common.sh", "jobs=2\n");
        recipe.write("recipe/conda_build_config.yaml", "flavor:\n  - a\n");
        QCOMPARE(recipe.codes(), QStringList());
        recipe.write("recipe/build.sh", "make \"$PREFX\" \"$flavour\" \"$jobs\"\n");
        QCOMPARE(recipe.codes(), (QStringList{"warning SC2154", "hint SC2153"}));
    }

    void marksAndFixesPastTabsAndWideCharacters()
    {
        const ScriptedRecipe recipe("\techo \"😀\" $1\n");
        const QList<Finding> findings = recipe.findings();
        QCOMPARE(findings.size(), 1);
        QCOMPARE(underlined(findings[0]), "$1");
        applyFirstFix(findings[0]);
        QCOMPARE(recipe.read("recipe/build.sh"), "\techo \"😀\" \"$1\"\n");
    }

    void foldsStyleNotesUnlessAskedForAll()
    {
        const ScriptedRecipe recipe("ls $1\nls $2\nls $PREFIX\nmake \\\n  a\n  --flag\n");
        QCOMPARE(recipe.codes(), (QStringList{"warning SC2215", "hint SC2086"}));
        QVERIFY(recipe.findings()[1].fixes.last().edits[0].edited().startsWith("ls \"$1\"\nls \"$2\"\nls $PREFIX"));
        recipe.write("conda-forge.yml", "shellcheck:\n  enabled: true\n");
        QCOMPARE(recipe.codes().size(), 4);
        recipe.write("conda-forge.yml", "shellcheck:\n  enabled: false\n");
        QCOMPARE(recipe.codes(), QStringList());
    }

    void honoursItsOwnSettings()
    {
        const ScriptedRecipe recipe("#!/bin/bash\n# shellcheck disable=SC2086\nls $1\nls $2 \"`pwd`\"\n");
        QCOMPARE(recipe.codes(), QStringList{"hint SC2006"});
        recipe.write(".shellcheckrc", "disable=SC2006\n");
        QCOMPARE(recipe.codes(), QStringList());
    }

    void leavesSyntaxErrorsToTheirOwnCheck()
    {
        const QByteArray unclosed = "if true; then\n  make\n";
        const ScriptedRecipe recipe(unclosed);
        QCOMPARE(recipe.codes(), QStringList());
        QCOMPARE(lintAt(recipe.path(), "script-syntax").value(0).title, "`if` is not followed by `fi`");
        recipe.write("recipe/build.sh", "make\n");
        recipe.write("recipe/spare.sh", unclosed);
        QCOMPARE(lintAt(recipe.path(), "script-syntax").value(0).severity, Severity::Warning);
    }

    void acceptsPlaceholdersAndEmptiedFlags()
    {
        QCOMPARE(ScriptedRecipe("[ \"@IS_WIN@\" = 1 ] && make\nCFLAGS= CC=gcc make\n").codes(), QStringList());
    }

    void readsUnsavedText()
    {
        const ScriptedRecipe recipe("make\n");
        const FileSet files = FileSet().withText(recipe.path("recipe/build.sh"), "make\nls $1\n");
        QList<Finding> findings = lintRecipe({Feedstock::open(recipe.path()), files});
        findings.removeIf([](const Finding& finding) { return finding.rule != u"shellcheck"; });
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0].location.line, 2);
    }
};

FEEDBENCH_SUITE(ShellcheckTest)
#include "shellcheck_test.moc"
