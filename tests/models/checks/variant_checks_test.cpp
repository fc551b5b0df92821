#include "tests/support/lint.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

using Files = QMap<QString, QString>;

const QString head = "package:\n  name: demo\n  version: \"1.0\"\n";

Files meta(const QString& text, Files more = {})
{
    more.insert("recipe/meta.yaml", head + text);
    return more;
}

Files v1(const QString& text, Files more = {})
{
    more.insert("recipe/recipe.yaml", head + text);
    return more;
}

Files script(const QString& text, const QString& variants = {})
{
    return meta({}, {{"recipe/build.sh", text}, {"recipe/conda_build_config.yaml", variants}});
}

Files selector(const QString& test)
{
    return meta("requirements:\n  run:\n    - tool  # [" + test + "]\n");
}

Files bounds(const QString& host, const QString& run)
{
    return meta("requirements:\n  host:\n    - " + host + "\n  run:\n    - " + run + '\n');
}

Files patches(const QString& list, const Files& more = {})
{
    return meta("source:\n  url: https://example.org/a.tar.gz\n  patches:\n" + list, more);
}

Files variants(const QString& text)
{
    return {{"recipe/conda_build_config.yaml", text}};
}

void lay(const Sandbox& box, const Files& files)
{
    for (const auto& [name, text] : files.asKeyValueRange())
        box.write(name, text.toUtf8());
}

/// `fixed` is text that the first fix leaves in a file; empty where no fix is expected.
void found(const char* name, const QString& id, const Files& files, const QString& marked, const QString& fixed = {},
           Severity severity = Severity::Warning)
{
    QTest::newRow(name) << id << files << marked << fixed << severityName(severity);
}

void fine(const char* name, const QString& id, const Files& files)
{
    QTest::newRow(name) << id << files;
}

void conditionRows()
{
    found("two systems", "never-true", selector("linux and osx"), "linux and osx", "[linux or osx]");
    found("ARM's other name", "never-true", selector("osx and aarch64"), "osx and aarch64", "[osx and arm64]");
    found("dotted py", "never-true", selector("py<3.8"), "py<3.8", "[py<38]");
    found("with a key", "never-true", selector("mpi == 'a' and win and unix"), "mpi == 'a' and win and unix");
    found("nested if", "never-true",
          v1("requirements:\n  run:\n    - if: unix\n      then:\n        - if: win\n          then: tool\n"), "win");
    found("v1 skip", "never-true", v1("build:\n  skip: win and osx\n"), "win and osx", "skip: win or osx");
    found("misspelt", "unknown-selector", selector("not linxu"), "linxu", "[not linux]");
    found("set variable", "unknown-selector", meta("{% set big = 1 %}\nbuild:\n  skip: true  # [big]\n"), "big");
    found("flow list", "unknown-selector", meta("test:\n  imports: [demo]\n"), "[demo]");
    found("py in skip", "unknown-selector", v1("build:\n  skip:\n    - py<=310\n"), "py", R"(match(python, "<3.11"))");
    found("C operators", "malformed-skip", v1("build:\n  skip: win || osx\n"), "win || osx", "win or osx");
}

void platformRows()
{
    found("selector", "unknown-platform", selector("target_platform == 'linux-arm64'"), "linux-arm64", "linux-aarch64");
    found("list", "unknown-platform", v1("build:\n  skip: target_platform in ['win-64', 'macos-64']\n"), "macos-64",
          "'osx-64'");
    found("script", "unknown-platform", script("if [[ \"${target_platform}\" == \"linux-x86_64\" ]]; then a; fi\n"),
          "linux-x86_64", "\"linux-64\"");
    found("case", "unknown-platform", script("case $target_platform in\n  linux-*|darwin-*) a;;\nesac\n"), "darwin-*",
          "|osx-*)");
    found("quoted star", "unknown-platform", script("[[ $target_platform == \"osx-*\" ]] && a\n"), "osx-*",
          "== osx-* ");
    found("uname", "unknown-platform", script("if [ $(uname) = darwin ]; then a; fi\n"), "darwin", "= Darwin");
    found("batch", "unknown-platform", meta({}, {{"recipe/bld.bat", "if \"%target_platform%\"==\"win-x64\" a\n"}}),
          "win-x64", "\"win-64\"");
    found("shadowed", "dead-branch",
          script("if [[ $target_platform == osx-* ]]; then a\nelif [[ $target_platform == osx-64 ]]; then b; fi\n"),
          "[[ $target_platform == osx-64 ]]");
}

void keyRows()
{
    const QString two = "flavor:\n  - a\n  - b\n";
    found("second dollar", "uncounted-key", script("cp $PREFIX/x ${flavor}\n", two), "flavor", "force_use_keys");
    found("v1 script", "uncounted-key",
          v1({}, {{"recipe/build.sh", "echo ${flavor}\n"}, {"recipe/variants.yaml", two}}), "flavor", "use_keys");
    found("v1 inline script", "uncounted-key", v1("build:\n  script: echo $flavor\n", {{"recipe/variants.yaml", two}}),
          "flavor", "use_keys");
    found("test import", "accidental-pin", meta("test:\n  imports:\n    - zlib\n", variants("zlib:\n  - 1.3\n")),
          "zlib", "- \"zlib\"");
    found("inside a name", "accidental-pin",
          meta("{% set with_zlib = 1 %}\n{% if with_zlib %}\n{% endif %}\n", variants("zlib:\n  - 1.3\n")), "zlib",
          "force_ignore_keys");
    const QString constant = "build:\n  string: own_0\nrequirements:\n  host:\n    - flavor\n";
    found("own string", "same-file-name", meta(constant, variants(two)), "own_0", "h{{ PKG_HASH }}_own_0");
    found("v1 own string", "same-file-name", v1(constant, {{"recipe/variants.yaml", two}}), "own_0", "hash }}_own_0");
}

void valueAndFileRows()
{
    found("set", "float-version", meta("{% set old = 1.10 %}\n"), "1.10", "\"1.10\"");
    found("output", "float-version", meta("outputs:\n  - name: part\n    version: 2.20\n"), "2.20", "\"2.20\"");
    found("section", "repeated-key", meta("requirements:\n  run:\n    - a\n  host:\n    - b\n  run:\n    - c\n"), "run",
          "  run:\n    - a\n    - c\n");
    found("disjoint", "host-run-bounds", bounds("lib >=2", "lib <2"), "lib <2", "run:\n    - lib >=2");
    found("older", "host-run-bounds", bounds("lib >=2.1", "lib >=1,<3"), "lib >=1,<3", "lib >=2.1,<3", Severity::Hint);
    found("moved", "missing-patch", patches("    - a.patch\n", {{"recipe/patches/a.patch", "x"}}), "a.patch",
          "- patches/a.patch", Severity::Error);
    found("for Windows", "missing-patch", patches("    - a.patch  # [win]\n"), "a.patch", "a.tar.gz\n");
    const Files onMac{{"recipe/Fix.patch", "x"}, {".ci_support/osx_64_.yaml", "target_platform:\n- osx-64\n"}};
    found("case on macOS", "missing-patch", patches("    - fix.patch\n", onMac), "fix.patch", "- Fix.patch");
    found("forgotten", "unused-patch", patches("    - a.patch\n", {{"recipe/a.patch", "x"}, {"recipe/b.patch", "x"}}),
          "patches", "- b.patch");
    found("output script", "missing-script",
          meta("outputs:\n  - name: part\n    script: instal.sh\n", {{"recipe/install.sh", "a\n"}}), "instal.sh",
          "install.sh", Severity::Error);
    found("for a platform that is not built", "missing-script",
          meta("outputs:\n  - name: part\n    script: part.bat  # [win]\n"), "part.bat", {}, Severity::Hint);
    found("called", "missing-script", script("source \"${RECIPE_DIR}/common.sh\"\n"), "common.sh");
}

void rendererRows()
{
    found("undefined", "render.undefined", meta("{% set url = 1 %}\nabout:\n  home: a{{ ulr }}\n"), "ulr", "{{ url }}");
    found("v1 undefined", "render.undefined", v1("requirements:\n  run:\n    - if: linxu\n      then: a\n"), "linxu",
          "if: linux", Severity::Error);
    found("unknown output", "render.unknown-subpackage", bounds("a", "{{ pin_subpackage('dmeo') }}"), "dmeo",
          "('demo')", Severity::Error);
    const QString zipped = "a:\n  - 1\n  - 2\nb:\n  - 1\nzip_keys:\n  -\n    - a\n    - b\n";
    found("zip", "render.variant-config", meta({}, variants(zipped)), "a", {}, Severity::Error);
    found("v1 zip", "render.variant-config", v1({}, {{"recipe/variants.yaml", zipped}}), "b", {}, Severity::Error);
}

} // namespace

class VariantChecksTest : public QObject {
    Q_OBJECT

private slots:
    void findsAndFixes_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("fixed");
        QTest::addColumn<QString>("severity");
        conditionRows();
        platformRows();
        keyRows();
        valueAndFileRows();
        rendererRows();
    }

    void findsAndFixes()
    {
        QFETCH(const QString, id);
        QFETCH(const Files, files);
        QFETCH(const QString, fixed);
        const Sandbox box;
        lay(box, files);
        const QList<Finding> findings = lintAt(box.path(), id);
        QVERIFY2(findings.size() == 1, describe(lintAt(box.path())));
        QTEST(underlined(findings[0]), "marked");
        QTEST(severityName(findings[0].severity), "severity");
        QVERIFY(!findings[0].explanation.isEmpty());
        QCOMPARE(findings[0].fixes.isEmpty(), fixed.isEmpty());
        if (fixed.isEmpty())
            return;
        const QList<Finding> before = lintAt(box.path());
        applyFirstFix(findings[0]);
        for (const Finding& after : lintAt(box.path())) {
            QVERIFY2(after.severity == Severity::Hint || std::ranges::count(before, after.rule, &Finding::rule) > 0,
                     describe({after}));
        }
        const QString edited = findings[0].fixes[0].edits[0].edited();
        QVERIFY2(edited.contains(fixed), qPrintable(edited));
        QCOMPARE(describe(lintAt(box.path(), id)), QByteArray());
    }

    void leavesSoundRecipesAlone_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<Files>("files");
        const QString two = "flavor:\n  - a\n  - b\n";
        fine("not configured", "never-true", selector("win and arm64"));
        fine("cross", "never-true", selector("osx and build_platform == 'linux-64'"));
        fine("old python", "never-true", selector("py<36 and linux"));
        fine("off on purpose", "never-true", selector("False and linux"));
        fine("key of another platform", "unknown-selector",
             meta("build:\n  skip: true  # [flavor]\n", variants("flavor:  # [win]\n  - a  # [win]\n")));
        fine("environment", "unknown-selector", selector("CI or os.environ.get('A')"));
        fine("context", "unknown-selector", v1("context:\n  big: false\nbuild:\n  skip: big or osxarm64\n"));
        fine("patterns", "unknown-platform", script("[[ $target_platform == \"linux-\"* || $SUBDIR == *-64 ]] && a\n"));
        fine("own variable", "unknown-platform", script("host_platform=x\n[[ $host_platform == x ]] && a\n"));
        fine("prefix", "unknown-platform", selector("target_platform.startswith('linux')"));
        fine("last else", "dead-branch", script("case $target_platform in osx-64) a;; osx-*) b;; *) c;; esac\n"));
        fine("counted", "uncounted-key", script("echo ${flavor}\n", two));
        fine("one value", "uncounted-key", script("echo $A \"$flavor\"\n", "flavor:\n  - a\n"));
        fine("built with", "accidental-pin",
             meta("requirements:\n  host:\n    - flavor\ntest:\n  imports:\n    - flavor\n", variants(two)));
        fine("hashed", "same-file-name", meta("requirements:\n  host:\n    - flavor\n", variants(two)));
        fine("kept as text", "float-version", meta("{% set a = '1.10' %}\n", variants("python:\n  - 3.10\n")));
        fine("v1 context", "float-version", v1("context:\n  old: 1.10\n"));
        fine("default", "repeated-key", meta("build:\n  number: 0\n  number: 1  # [linux]\n"));
        fine("either", "repeated-key", meta("test:  # [win]\n  a: b  # [win]\ntest:  # [unix]\n  a: c  # [unix]\n"));
        fine("overlap", "host-run-bounds", bounds("lib 1.2", "lib >=1.2.5,<2"));
        fine("numpy", "host-run-bounds", bounds("numpy >=2", "numpy >=1.23"));
        fine("by a loop", "unused-patch",
             meta({}, {{"recipe/fix/a.patch", "x"}, {"recipe/build.sh", "for p in $RECIPE_DIR/fix/*; do a; done\n"}}));
        fine("by a template", "unused-patch", patches("    - v{{ 1 }}.patch\n", {{"recipe/v1.patch", "x"}}));
        fine("if it is there", "missing-script", script("[ -f $RECIPE_DIR/a.sh ] && . $RECIPE_DIR/a.sh\n"));
    }

    void leavesSoundRecipesAlone()
    {
        QFETCH(const QString, id);
        QFETCH(const Files, files);
        const Sandbox box;
        lay(box, files);
        QVERIFY(!hasError(Renderer().render({.feedstock = Feedstock::open(box.path())}).findings));
        QCOMPARE(describe(lintAt(box.path(), id)), QByteArray());
    }

    void marksOnlyTextThatIsThereWhileTyping()
    {
        const QString text = head + "source:\n  patches:\n    - a.patch  # [linux and osx]\n{% if py > 3.10 %}\n"
                                    "outputs:\n  - name: b\n    version: 1.10\n    script: x.sh\n{% endif %}\n";
        const Sandbox box;
        const QString path = box.write("meta.yaml", {});
        const Feedstock feedstock = Feedstock::open(box.path());
        for (qsizetype size = head.size(); size <= text.size(); ++size) {
            const RenderRequest request{feedstock, FileSet().withText(path, text.first(size))};
            for (const Finding& finding : lintRecipe(request, {.withSlowChecks = false}))
                QVERIFY2(finding.location.line <= text.first(size).count('\n') + 1, describe({finding}));
        }
    }
};

FEEDBENCH_SUITE(VariantChecksTest)
#include "variant_checks_test.moc"
