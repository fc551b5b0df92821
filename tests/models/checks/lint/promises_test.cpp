#include "models/git/line_diff.h"
#include "models/process/run_process.h"
#include "models/process/tools.h"
#include "tests/support/lint.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QSettings>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray head = "package:\n  name: demo\n  version: '1'\nbuild:\n  number: 0\n";
const QByteArray tail = "test:\n  imports:\n    - demo\nabout:\n  home: https://example.org\n  license: MIT\n"
                        "  license_file: LICENSE\n  summary: A demo\nextra:\n  recipe-maintainers:\n    - someone\n";

LintReport reportOn(const Sandbox& box, const LintOptions& options = {})
{
    return lintReport({Feedstock::open(box.path())}, options);
}

QStringList notChecked(const Sandbox& box, const LintOptions& options = {})
{
    QStringList parts;
    for (const NotChecked& part : reportOn(box, options).notChecked)
        parts.append((part.id + ' ' + part.subjects.join(' ')).trimmed());
    return parts;
}

QList<Finding> provenFindings(const Sandbox& box, const QString& id)
{
    QList<Finding> findings = reportOn(box).findings;
    findings.removeIf([&](const Finding& finding) { return finding.rule != id; });
    return findings;
}

void setTool(const QString& name, const QString& path)
{
    QSettings().setValue(toolSettingKey(name), path);
}

} // namespace

/// What "Nothing is wrong" and "safe" promise.
class PromisesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().remove("tools"); }

    void nothingIsWrongOnlyWhereAllWasChecked()
    {
        const Sandbox box;
        box.write("meta.yaml", head + tail);
        box.write("build.sh", "make\n");
        QCOMPARE(runFeedbench({"lint", box.path()}).output, "Nothing is wrong.\n");
        QCOMPARE(runFeedbench({"lint", box.path(), "--json"}).json().value("not_checked"), QJsonValue(QJsonArray()));

        box.write("bld.bat", "nmake\n");
        QCOMPARE(runFeedbench({"lint", box.path(), "--brief"}).output,
                 "Not checked:\n  - the Windows commands in bld.bat\nNo issues in what was checked.\n");
        const QJsonValue part = runFeedbench({"lint", box.path(), "--json"}).json()["not_checked"].toArray().at(0);
        QCOMPARE(part["id"], "windows-scripts");
        QCOMPARE(part["subjects"].toArray(), QJsonArray{"bld.bat"});
    }

    void namesOnlyWhatApplies()
    {
        const Sandbox box;
        box.write("recipe/meta.yaml", head + tail);
        box.write("recipe/bld.bat", "nmake\n");
        box.write(".ci_support/linux_64_.yaml", "target_platform:\n- linux-64\n");
        setTool("shellcheck", box.path("none"));
        QCOMPARE(notChecked(box), QStringList());

        box.write(".ci_support/win_64_.yaml", "target_platform:\n- win-64\n");
        box.write("recipe/build.sh", "make\n");
        box.write("recipe/run_test.py", "import demo\n");
        QCOMPARE(notChecked(box), (QStringList{"other-languages run_test.py", "shellcheck-missing build.sh",
                                               "windows-scripts bld.bat"}));
    }

    void namesWhatCouldNotBeLookedAt_data()
    {
        QTest::addColumn<QByteArray>("recipe");
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* expected, const QByteArray& recipe, const QByteArray& script = {}) {
            QTest::newRow(expected) << head + recipe << script << expected;
        };
        row("inline-scripts meta.yaml", "  script: make\n");
        row("failed-variants " + nativePlatform().toUtf8(), "  string: {{ oops(\n");
        row("all-skipped", "  skip: true\n");
        row("other-platforms " + nativePlatform().toUtf8(), "  skip: true  # [win]\n");
        row("source-missing", "requirements:\n  build:\n    - bazel 7.*\n", "bazel build //:a\n");
        row("unreadable build.sh", {}, QByteArray("make\0\0\1\n", 8));
        row("suppressed no-tests", "# feedbench: ignore-everywhere=no-tests\n");
        row("suppressed unknown-key", "  nmber: 1  # feedbench: ignore=unknown-key\n");
    }

    void namesWhatCouldNotBeLookedAt()
    {
        QFETCH(const QByteArray, recipe);
        QFETCH(const QByteArray, script);
        QFETCH(const QString, expected);
        const Sandbox box;
        box.write("meta.yaml", recipe);
        box.write("build.sh", script);
        QCOMPARE(notChecked(box), QStringList{expected});
    }

    void namesABrokenLink()
    {
        const Sandbox box;
        box.write("meta.yaml", head + tail);
        QVERIFY(QFile::link("gone.sh", box.path("build.sh")));
        QCOMPARE(notChecked(box), QStringList{"unreadable build.sh"});
    }

    void namesChecksThatAreTurnedOff()
    {
        const Sandbox box;
        box.write("recipe/meta.yaml", head + tail);
        box.write("recipe/build.sh", "make\n");
        box.write("conda-forge.yml", "shellcheck: {enabled: false}\nlinter: {skip: [lint_stdlib]}\n");
        QCOMPARE(notChecked(box, {.ignored = {"no-tests"}}),
                 (QStringList{"ignored no-tests", "turned-off build.sh", "turned-off lint_stdlib"}));
    }

    void aShellcheckThatGivesNoAnswerHasCheckedNothing()
    {
        for (const QByteArray body : {"exit 0", "echo broken >&2; exit 3", "echo no JSON; exit 1", "kill -9 $$"}) {
            const Sandbox box;
            const Sandbox tools;
            box.write("meta.yaml", head + tail);
            box.write("build.sh", "make\n");
            const QString tool = tools.write("shellcheck", "#!/bin/sh\n" + body + '\n');
            QVERIFY(QFile::setPermissions(tool, QFile::ReadOwner | QFile::ExeOwner));
            setTool("shellcheck", tool);
            QCOMPARE(notChecked(box), QStringList{"shellcheck-failed build.sh"});
        }
    }

    void needsNoRattlerBuild()
    {
        const Sandbox box;
        box.write("recipe.yaml", head + "  skip: true  # [py]\n\n\n");
        box.write("build.sh", "make &&\n");
        setTool("rattler-build", box.path("none"));
        const LintReport report = reportOn(box);
        QVERIFY(describe(report.findings).contains("comment-selector") && hasError(report.findings));
        QVERIFY(notChecked(box).filter("rattler-build").isEmpty());
        QCOMPARE(runFeedbench({"lint", box.path()}).status, 1);
    }

    void aSyntaxErrorNeedsNoToolAndCannotBeSuppressed()
    {
        const Sandbox box;
        box.write("recipe/meta.yaml", head + tail + "# feedbench: ignore-everywhere=script-syntax,shellcheck\n");
        box.write("recipe/build.sh", "# feedbench: ignore=script-syntax\nif true; then\n  make\n");
        box.write("conda-forge.yml", "shellcheck: {enabled: false}\n");
        setTool("bash", box.path("none"));
        const Finding finding = lintAt(box.path(), "script-syntax").value(0);
        QCOMPARE(underlined(finding), "if");
        QCOMPARE(runFeedbench({"lint", box.path()}).status, 1);

        box.write("recipe/meta.yaml", head + "  string: {{ oops( }}\n# feedbench: ignore-everywhere=render.syntax\n");
        box.write("recipe/build.sh", "make\n");
        QCOMPARE(runFeedbench({"lint", box.path()}).status, 1);
    }

    void readsScriptsInsideTheRecipe_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("rest");
        QTest::addColumn<int>("line"); // 0 for a sound one.
        const auto row = [](const char* name, int line, const QByteArray& rest) {
            QTest::addRow("%s %s", name, rest.simplified().constData()) << QString(name) << rest << line;
        };
        row("meta.yaml", 6, "  script: echo (a)\n");
        row("meta.yaml", 8, "  script: |\n    make\n    for a in b; do\n");
        row("meta.yaml", 9, "test:\n  commands:\n    - a\n    - b \"c\n");
        row("meta.yaml", 11, "outputs:\n  - name: part\n    test:\n      commands:\n        - a\n        - fi\n");
        row("meta.yaml", 0, "test:\n  commands:\n    - if a; then\n    - b {{ '(c)' if false }}\n    - fi\n");
        row("meta.yaml", 0, "test:\n  commands:\n    - if not exist a (exit 1)  # [win]\n");
        row("recipe.yaml", 8, "  script:\n    - make\n    - done\n");
        row("recipe.yaml", 9, "tests:\n  - script:\n      - make\n      - (a\n");
        row("recipe.yaml", 0, "  script:\n    interpreter: python\n    content: print(1)\n");
        row("recipe.yaml", 0, "  script:\n    - ${{ PYTHON }} a ${{ ('b' if unix else \"'\") }}\n");
    }

    void readsScriptsInsideTheRecipe()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, rest);
        const Sandbox box;
        box.write(name, head + rest);
        QList<Finding> errors = lintAt(box.path());
        errors.removeIf([](const Finding& finding) { return finding.severity != Severity::Error; });
        QVERIFY2(errors.isEmpty() || (errors.size() == 1 && errors[0].rule == "script-syntax"), describe(errors));
        QTEST(static_cast<int>(errors.value(0).location.line), "line");
    }

    void aFixThatChangesAPackageIsOnlyForReview()
    {
        // Quotes make the text longer, and its length is in the build string: here, or only on another platform.
        for (const char* selector : {"", "  # [win]", "  # [ppc64le]"}) {
            const Sandbox box;
            const QByteArray recipe = "{% set text %}\n{% set a=1 %}\nx: 1.5\n{% endset %}\n" + head +
                                      "  string: s{{ text|length }}" + selector + "\nabout:\n  summary: a #[unix]\n";
            box.write("meta.yaml", recipe);
            const QList<Finding> quotes = provenFindings(box, "unquoted-number");
            QCOMPARE(quotes.size(), 1);
            QVERIFY(!safeFixOf(quotes[0]) && quotes[0].fixes[0].detail.contains("changes what the recipe renders"));
            QVERIFY(safeFixOf(provenFindings(box, "set-spacing").value(0)));
            QCOMPARE(runFeedbench({"lint", box.path(), "--fix"}).status, 0);
            QVERIFY2(box.read("meta.yaml").contains("{% set a = 1 %}\nx: 1.5\n"), box.read("meta.yaml"));
        }
    }

    void spacingAVariantKeyKeepsTheFileNames()
    {
        const Sandbox box;
        box.write("meta.yaml", head + "requirements:\n  run:\n    - openssl {{ssl}}\n    - a #[unix]\n");
        box.write("conda_build_config.yaml", "ssl:\n- '1.1'\n- '3'\n");
        const QJsonValue before = runFeedbench({"render", box.path(), "--json"}).json()["outputs"];
        runFeedbench({"lint", box.path(), "--fix"});
        QCOMPARE(runFeedbench({"render", box.path(), "--json"}).json()["outputs"], before);
        QVERIFY(box.read("meta.yaml").contains("- a  # [unix]"));
        QVERIFY(!runFeedbench({"lint", box.path(), "--json"}).output.contains("\"safe\": true"));
    }

    void nothingIsSafeWhileAVariantDoesNotRender()
    {
        const Sandbox box;
        const QByteArray recipe = head + "  string: {{ oops( }}  # [win]\nabout:\n  summary: a #[unix]\n";
        box.write("recipe/meta.yaml", recipe);
        box.write(".ci_support/linux_64_.yaml", "target_platform:\n- linux-64\n");
        QVERIFY(safeFixOf(provenFindings(box, "selector-spacing").value(0)));
        box.write(".ci_support/win_64_.yaml", "target_platform:\n- win-64\n");
        QCOMPARE(runFeedbench({"lint", box.path(), "--fix"}).status, 1);
        QCOMPARE(box.read("recipe/meta.yaml"), recipe);
    }

    void oneFaultGetsOneFinding_data()
    {
        QTest::addColumn<QByteArray>("recipe");
        QTest::addColumn<QString>("rule");
        QTest::newRow("output") << head + "outputs:\n  - name: part\n    version: 1.10\n" << "float-version";
        QTest::newRow("variable") << "{% set v = 1.10 %}\n" + QByteArray(head).replace("'1'", "{{ v }}")
                                  << "float-version";
        QTest::newRow("pin") << head + "requirements:\n  run:\n    - {{ pin_subpackage('zlib') }}\n"
                             << "render.unknown-subpackage";
    }

    void oneFaultGetsOneFinding()
    {
        QFETCH(const QByteArray, recipe);
        const Sandbox box;
        box.write("meta.yaml", QByteArray(recipe).replace("outputs:", "test:\n  imports:\n    - a\noutputs:") +
                                   (recipe.contains("outputs:") ? tail.sliced(tail.indexOf("about:")) : tail));
        const QList<Finding> findings = lintAt(box.path());
        QVERIFY2(findings.size() == 1, describe(findings));
        QTEST(findings[0].rule, "rule");
        applyFirstFix(findings[0]);
        QCOMPARE(describe(lintAt(box.path())), "");
    }

    void knowsTheKeysThatCondaBuildReads()
    {
        const Sandbox box;
        box.write("meta.yaml", head + "  runpath_whitelist: a\n  runpath_allowlist: a\n  missing_dso_allowlist: a\n"
                                      "  activate_in_script: false\noutputs:\n  - name: a\n    noarch: generic\n"
                                      "    build:\n      run_export: a\n    test:\n      script: a\n");
        QCOMPARE(describe(lintAt(box.path(), "unknown-key")), "unknown-key: `build` has no key `run_export`\n");
        setTool("conda-build", box.path("none"));
        QCOMPARE(describe(lintAt(box.path(), "newer-key")), "");
    }

    void theDiffOfEachFixAppliesToTheWholeFile()
    {
        const Sandbox box;
        const QByteArray recipe =
            head + "requirements:\n  run:\n" + QByteArray("    - a #[unix]\n").repeated(30) + "    - b>1";
        box.write("meta.yaml", recipe);
        const QList<Finding> findings = lintAt(box.path());
        QVERIFY(findings.size() > 30);
        for (const Finding& finding : findings) {
            for (const Fix& fix : finding.fixes.mid(0, finding.fixes.value(0).edits.size())) {
                box.write("meta.yaml", recipe);
                const ProcessResult applied = runProcess({.program = "git",
                                                          .arguments = {"apply", "-v"},
                                                          .workingFolder = box.path(),
                                                          .input = unifiedDiff(fix).toUtf8()});
                QVERIFY2(applied.exitCode == 0 && !applied.errors.contains("offset"), applied.errors);
                QCOMPARE(QString(box.read("meta.yaml")), fix.edits[0].edited());
            }
        }
    }
};

FEEDBENCH_SUITE(PromisesTest)
#include "promises_test.moc"
