#include "models/checks/lint/suppression.h"
#include "models/core/text_file.h"
#include "tests/support/lint.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray recipe = "{% set version = \"1.0\" %}\n"
                          "package:\n"
                          "  name: demo\n"
                          "  version: {{version}}\n"
                          "build:\n"
                          "  number: 0\n"
                          "requirements:\n"
                          "  run:\n"
                          "    - zlib #[unix]\n"
                          "    - xz #[unix]\n";

const QByteArray script = "make\n"
                          "cat <<END >settings\n"
                          "mode=1\n"
                          "END\n"
                          "if [[ \"$SOME\" == 1 ]] && \\\n"
                          "   [[ \"$target_platform\" == \"linux-x86_64\" ]]; then\n"
                          "    make more\n"
                          "fi\n";

QString ruleOn(const Sandbox& box, int line)
{
    const QList<Finding> findings = lintAt(box.path());
    const auto found = std::ranges::find_if(findings, [line](const Finding& finding) {
        return finding.location.line == line && finding.location.file.endsWith("meta.yaml");
    });
    return found != findings.end() ? found->rule : QString();
}

QList<Fix> waysToIgnore(const Sandbox& box, const Finding& finding)
{
    return suppressionFixes(LintSubject({Feedstock::open(box.path())}, {}), finding);
}

} // namespace

class LintTest : public QObject {
    Q_OBJECT

private slots:
    void everyCheckIsDescribedOnce()
    {
        QSet<QString> ids;
        for (const Check& check : allChecks()) {
            QVERIFY2(!ids.contains(check.id), qPrintable(check.id));
            ids.insert(check.id);
            QVERIFY2(check.kind.contains('.') && !check.summary.isEmpty() && !check.explanation.isEmpty(),
                     qPrintable(check.id));
        }
        QCOMPARE(runFeedbench({"lint", "--list", "--json"}).json()["checks"].toArray().size(), ids.size());
    }

    void aCommentCoversWhatStandsBelowIt()
    {
        const Sandbox box;
        box.write("meta.yaml", recipe);
        const QString id = ruleOn(box, 9);
        QCOMPARE(lintAt(box.path(), id).size(), 2);

        writeEdits(waysToIgnore(box, lintAt(box.path(), id).first()).first().edits);
        QVERIFY(box.read("meta.yaml").contains("  run:\n    # feedbench: ignore=" + id.toUtf8() + "\n    - zlib"));
        QCOMPARE(lintAt(box.path(), id).size(), 1);

        box.write("meta.yaml", QByteArray(recipe).replace("requ", "# feedbench: ignore=x, " + id.toUtf8() + "\nrequ"));
        QCOMPARE(describe(lintAt(box.path(), id)), "");
        QVERIFY(!ruleOn(box, 4).isEmpty());
    }

    void aCommentNeverSplitsACommand()
    {
        const Sandbox box;
        box.write("meta.yaml", recipe);
        box.write("build.sh", script);
        const QList<Finding> findings = lintAt(box.path(), "unknown-platform");
        QCOMPARE(findings.size(), 1);
        writeEdits(waysToIgnore(box, findings.first()).first().edits);
        QVERIFY2(box.read("build.sh").contains("END\n# feedbench: ignore=unknown-platform\nif "), box.read("build.sh"));
        QCOMPARE(describe(lintAt(box.path(), "unknown-platform")), "");

        const Finding inHeredoc{.rule = "x", .location = {box.path("build.sh"), 3}};
        QVERIFY(
            waysToIgnore(box, inHeredoc).first().edits.first().edited().startsWith("make\n# feedbench: ignore=x\ncat"));
    }

    void theRecipeCanTurnACheckOffEverywhere()
    {
        const Sandbox box;
        box.write("meta.yaml", recipe.chopped(1));
        box.write("build.sh", script);
        writeEdits(waysToIgnore(box, lintAt(box.path(), "unknown-platform").first()).last().edits);
        QCOMPARE(describe(lintAt(box.path(), "unknown-platform")), "");
        QCOMPARE(box.read("build.sh"), script);
    }

    void fixKeepsTheFilesFormAndThePackages()
    {
        const Sandbox box;
        box.write("meta.yaml", "\xEF\xBB\xBF" + QByteArray(recipe).replace("\n", "\r\n"));
        const QJsonValue outputs = runFeedbench({"render", box.path(), "--json"}).json()["outputs"];
        const CommandResult result = runFeedbench({"lint", box.path(), "--fix", "--json"});
        QCOMPARE(result.status, 0);
        QVERIFY(result.json()["fixed"].toArray().size() >= 3);
        QCOMPARE(box.read("meta.yaml"), "\xEF\xBB\xBF" + QByteArray(recipe)
                                                             .replace("{{version}}", "\"{{ version }}\"")
                                                             .replace(" #[", "  # [")
                                                             .replace("\n", "\r\n"));
        QCOMPARE(runFeedbench({"render", box.path(), "--json"}).json()["outputs"], outputs);
        QCOMPARE(runFeedbench({"lint", box.path(), "--fix", "--json"}).json()["fixed"].toArray().size(), 0);
    }

    void onlyAnErrorFailsTheCommand()
    {
        const Sandbox box;
        box.write("meta.yaml", recipe);
        const QString id = ruleOn(box, 9);
        QVERIFY(runFeedbench({"lint", box.path(), "--brief"}).output.contains('[' + id + ']'));
        QVERIFY(!runFeedbench({"lint", box.path(), "--brief", "--ignore", id}).output.contains('[' + id + ']'));
        QCOMPARE(runFeedbench({"lint", box.path(), "--ignore", "no-such"}).status, 2);
        box.write("meta.yaml", recipe + "about: {{ oops(\n");
        QCOMPARE(runFeedbench({"lint", box.path()}).status, 1);
    }

    void ourOwnRecipesAreClean()
    {
        QCOMPARE(describe(lintAt(sourcePath("resources/packaging/recipe"))), "");
        const QList<Finding> ofExample = lintAt(sourcePath("resources/examples/missing-lz"));
        QVERIFY2(ofExample.size() == 1 && foreseesFailure(ofExample.first()), describe(ofExample));
    }
};

FEEDBENCH_SUITE(LintTest)
#include "lint_test.moc"
