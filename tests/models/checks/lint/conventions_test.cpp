#include "models/checks/lint/conventions/conventions.h"
#include "models/core/spelling.h"
#include "models/core/text_file.h"
#include "tests/support/lint.h"
#include "tests/support/suite.h"

#include <QTest>

#include <span>

using namespace feedbench;
using namespace feedbench::test;

namespace {

constexpr auto metaYaml = R"({% set name = "Demo" %}
{% set version = "1.2.3" %}

package:
  name: {{ name|lower }}
  version: {{ version }}

source:
  url: https://example.org/packages/source/demo-{{ version }}.tar.gz
  sha256: 0f343b0931126a20f133d67c2b018a3b0f343b0931126a20f133d67c2b018a3b

build:
  number: 0
  script: make install

requirements:
  build:
    - {{ compiler('c') }}
    - {{ stdlib('c') }}
  host:
    - zlib  # [unix]
    - python
  run:
    - python

test:
  commands:
    - demo --help

about:
  home: https://example.org
  license: MIT
  license_file: COPYING
  summary: A demo

extra:
  recipe-maintainers:
    - conda-forge/demo
)";

constexpr auto recipeYaml = R"(schema_version: 1

context:
  name: Demo
  version: "1.2"

package:
  name: ${{ name|lower }}
  version: ${{ version }}

source:
  - if: unix
    then:
      url: https://example.org/demo-${{ version }}.tar.gz
      sha256: 0f343b0931126a20f133d67c2b018a3b0f343b0931126a20f133d67c2b018a3b

build:
  number: 0
  noarch: python

requirements:
  host:
    - python ${{ python_min }}.*
    - pip
    - flit_core
  run:
    - python >=${{ python_min }}

tests:
  - python:
      python_version: ${{ python_min }}.*
      imports:
        - demo

about:
  homepage: https://example.org
  license: (MIT OR Apache-2.0 WITH LLVM-exception) AND LicenseRef-Own
  license_file: COPYING
  summary: A demo

extra:
  recipe-maintainers: [conda-forge/demo]
)";

constexpr auto v0 = "recipe/meta.yaml";
constexpr auto v1 = "recipe/recipe.yaml";
constexpr auto forge = "conda-forge.yml";
constexpr auto variants = "recipe/conda_build_config.yaml";

/// A tidy feedstock in which `file` has `before` replaced by `after`. Any other file than a recipe starts empty.
void layOut(const Sandbox& sandbox, const QString& file, const QByteArray& before, const QByteArray& after)
{
    const bool isV1 = file == v1 || file.endsWith(".bat") || file.endsWith("/variants.yaml");
    QByteArray recipe = isV1 ? recipeYaml : metaYaml;
    sandbox.write(forge, "");
    sandbox.write(".ci_support/linux_64_.yaml",
                  "c_stdlib: [sysroot]\nc_stdlib_version: ['2.17']\npython_min: ['3.10']\nzlib: ['1']\n");
    if (file != v0 && file != v1)
        sandbox.write(file, after);
    else if (!before.isEmpty())
        recipe.replace(before, after);
    sandbox.write(isV1 ? v1 : v0, recipe);
}

/// No variant is rendered, as when the text is half typed.
QList<Finding> conventionFindings(const Sandbox& sandbox, const QString& id = {})
{
    QList<Finding> findings = lint(LintSubject({.feedstock = Feedstock::open(sandbox.path())}, {}), {{}, false});
    const QList<Check> checks = conventionChecks();
    findings.removeIf([&](const Finding& finding) {
        return id.isEmpty() ? std::ranges::find(checks, finding.rule, &Check::id) == checks.end() : finding.rule != id;
    });
    return findings;
}

struct Case {
    const char* id;
    const char* file;
    const char* before;
    const char* after;
    const char* underlined = nullptr;
    const char* fixed = nullptr; ///< What the file holds after the first fix.
};

constexpr auto outputs = "outputs:\n  - name: lib\n    test:\n      script: t.sh\n  - name: tool\n    requirements:\n"
                         "      - {{ pin_compatible('lib') }}\n      - tk>8\n\nabout:";

constexpr Case faults[]{
    {"unknown-section", v0, "test:", "tests:", "tests", "\ntest:"},
    {"unknown-section", v1, "tests:", "outputs:", "package"},
    {"section-order", v0, "\ntest:", "\n# Icon\napp:\n  icon: a\n\ntest:", "test",
     "--help\n\n# Icon\napp:\n  icon: a\n"},
    {"unknown-key", v0, "  home:", "  homepage:", "homepage", "  home: "},
    {"unknown-key", v0, "  sha256", "  pacthes: [a]\n  sha256", "pacthes", "  patches:"},
    {"section-type", v0, "  commands:\n    - demo --help\n", "", "test", "python\n\nabout"},
    {"section-type", v0, "about:", "outputs:\n  name: a\nabout:", "outputs"},
    {"schema-version", v1, "schema_version: 1", "schema_version: 2", "2", "schema_version: 1"},
    {"package-name", v0, "name|lower", "name", "{{ name }}", "name: demo"},
    {"package-name", v1, "name|lower", "name", "${{ name }}", "name: demo"},
    {"package-version", v0, "1.2.3", "1..3", "{{ version }}"},
    {"package-version", v1, "  version: ${{ version }}\n", "", "package"},
    {"build-number", v0, "  number: 0\n", "", "build", "  number: 0\n"},
    {"no-tests", v0, "commands:", "requires:", "test"},
    {"no-tests", v0, "test:\n  commands:\n    - demo --help\n\nabout:", outputs, "tool"},
    {"unquoted-number", v0, "1.2.3", "1.2", "{{ version }}", "version: \"{{ version }}\""},
    {"unquoted-number", v1, "\"1.2\"", "1.2", "1.2", "version: \"1.2\""},
    {"unquoted-number", v0, ": {{ version }}", ": {{ version[:3]|replace('-', '_') }}", nullptr, "version: \"{{"},
    {"about-incomplete", v1, "summary: A demo", "summary:", "summary"},
    {"license-unknown", v0, "MIT", "Unknown", "Unknown"},
    {"license-word", v0, "MIT", "Apache License 2.0", "Apache License 2.0", "license: Apache-2.0\n"},
    {"license-spdx", v0, "MIT", "MIT AND GPLv3+", "GPLv3+", "MIT AND GPL-3.0-or-later\n"},
    {"license-spdx", v1, "LLVM-exception", "llvm exception", "llvm exception", "WITH LLVM-exception)"},
    {"license-file", v0, "  license_file: COPYING\n", "", "license", "license_file: LICENSE"},
    {"license-family", v0, "  summary", "  license_family: BSD-3\n  summary", "BSD-3", "license_family: BSD\n"},
    {"maintainers", v0, "\n    - conda-forge/demo", "", "recipe-maintainers"},
    {"maintainers", v1, "[conda-forge/demo]", "a, b", "a, b", "maintainers:\n    - a\n    - b\n"},
    {"feedstock-name", v0, "extra:", "extra:\n  feedstock-name: a-feedstock", "a-feedstock", "feedstock-name: a\n"},
    {"source-checksum", v1, "sha256:", "file_name:", "url"},
    {"wheel-source", v0, "packages/source/demo-{{ version }}.tar.gz", "a.whl", "https://example.org/a.whl"},
    {"source-address", v0, ".org/packages", ".io/packages", "https://example.io", "example.org/packages"},
    {"setup-py-install", v0, "make install", "python setup.py install --record=r.txt",
     "setup.py install --record=r.txt", "    - pip\n"},
    {"bld-bat", "recipe/bld.bat", "", "echo", "build"},
    {"requirements-order", v0, "  build:\n", "  run:\n    - tk\n  build:\n", "build", "  run:\n    - tk\n  run:\n"},
    {"spec-spacing", v0, "zlib", "zlib>=1.2", "zlib>=1.2", "- zlib >=1.2  # [unix]"},
    {"spec-spacing", v0, "zlib", "zlib >= 1.2, <2", "zlib >= 1.2, <2", "- zlib >=1.2,<2  #"},
    {"spec-spacing", v0, "zlib", "zlib=1.2=h1_0", "zlib=1.2=h1_0", "- zlib 1.2 h1_0  #"},
    {"spec-spacing", v0, "about:", outputs, "tk>8", "- tk >8"},
    {"retired-requirement", v0, "{{ compiler('c') }}", "toolchain", "toolchain", "{{ compiler('c') }}"},
    {"missing-stdlib", v0, "\n    - {{ stdlib('c') }}", "  # [unix]", "{{ compiler('c') }}",
     "{{ stdlib('c') }}  # [unix]"},
    {"missing-stdlib", v1, "  host:", "  build:\n    - if: unix\n      then: ${{ compiler('cxx') }}\n  host:",
     "${{ compiler('cxx') }}", "    - ${{ stdlib('c') }}\n"},
    {"system-requirement", v0, "  run:\n", "  run:\n    - __osx >=12\n", "__osx >=12", "  run:\n    - python"},
    {"bundled-licenses", v0, "compiler('c')", "compiler('rust')", "{{ compiler('rust') }}", "- cargo-bundle-licenses"},
    {"pin-function", v0, "about:", outputs, "pin_compatible", "pin_subpackage('lib')"},
    {"pin-function", v1, "  run:", "  run_exports:\n    weak:\n      - ${{ pin_subpackage(name) }}\n  run:",
     "pin_subpackage", "pin_compatible(name)"},
    {"noarch-value", v1, "noarch: python", "noarch: true", "true", "noarch: python"},
    {"noarch-selector", v0, "  number:", "  noarch: generic\n  number:", "[unix]"},
    {"noarch-selector", v1, "    - pip", "    - if: win\n      then: pip", "win"},
    {"python-lower-bound", v1, "python >=${{ python_min }}", "python", "python", "python >=${{ python_min }}"},
    {"python-min", v1, "- python ${{ python_min }}.*", "- python >=3", "python >=3", "- python ${{ python_min }}.*"},
    {"python-min", v1, "      python_version: ${{ python_min }}.*\n", "", "tests", ".*\n      imports:"},
    {"interpreter-not-in-run", v0, "run:\n    - python", "run:\n    - tk", "python", "    - tk\n    - python"},
    {"interpreter-bounds", v0, "python\n  run", "python >=3.9\n  run", "python >=3.9", "python\n  run"},
    {"build-backend", v1, "    - flit_core\n", "", "pip", "- pip\n    - setuptools"},
    {"abi3-as-text", v0, "[unix]", "[is_abi3 != 'true']", "is_abi3 != 'true'", "[not is_abi3]"},
    {"selector-spacing", v0, "  # [unix]", " #[unix]", "#[unix]", "zlib  # [unix]"},
    {"selector-spacing", v0, "  # [unix]", " [unix]", "[unix]", "zlib  # [unix]"},
    {"python-selector", v0, "[unix]", "[not py38]", "py38", "[not py==38]"},
    {"comment-selector", v1, "  noarch: python\n\nrequirements:\n  host:\n",
     "\nrequirements:\n  host:\n    - pip  # [win]\n", "# [win]", "    - if: win\n      then: pip\n"},
    {"comment-selector", v1, "noarch: python", "skip: true  # [win]", "# [win]", "  skip: win\n"},
    {"set-spacing", v0, "{% set name = ", "{%set name=", "{%set name=\"Demo\" %}", "{% set name = \"Demo\" %}"},
    {"jinja-spacing", v1, "{{ name|lower }}", "{{name|lower }}", "{{name|lower }}", "${{ name|lower }}"},
    {"final-newline", v0, "forge/demo\n", "forge/demo", "    - conda-forge/demo", "forge/demo\n"},
    {"forge-setting", forge, "", "azure:\n  max_paralel: 3\n", "max_paralel", "max_parallel: 3"},
    {"forge-setting", forge, "", "provider: {linux_64: [azure, 'travsi']}\n", "travsi", "'travis'"},
    {"forge-setting", forge, "", "github: main\n", "main"},
    {"forge-setting", forge, "", "test_on_native_only: true\n", "test_on_native_only"},
    {"duplicate-key", forge, "", "test: all\ntest: native\n", "test"},
    {"variant-files", variants, "", ""},
    {"macos-versions", variants, "", "c_stdlib_version:\n  - 10.13  # [osx]\n  - 2.28  # [linux]\n", "10.13",
     "\"11.0\""},
    {"macos-versions", variants, "", "MACOSX_DEPLOYMENT_TARGET:  # [osx]\n  - 12.0  # [osx]\n",
     "MACOSX_DEPLOYMENT_TARGET", "c_stdlib_version:  # [osx]"},
    {"macos-versions", "recipe/variants.yaml", "",
     "c_stdlib_version:\n  - if: linux\n    then: 2.28\n    else: 13.0\nMACOSX_SDK_VERSION: [12.3]\n", "12.3",
     "\"13.0\""},
    {"custom-workflow", ".github/workflows/own.yml", "", "on: push\n"},
    {"old-image", forge, "", "os_version: {linux_64: cos7}\n", "cos7", "linux_64: alma9"},
};

constexpr Case nearMisses[]{
    {"tidy meta.yaml", v0, "", ""},
    {"tidy recipe.yaml", v1, "", ""},
    {"a name from a variant", v0, "name|lower", "flavour"},
    {"a pin of the package itself", v0, "  number: 0",
     "  number: 0\n  run_exports:\n    - {{ pin_subpackage(name|lower) }}"},
    {"a pin of an output that a variant names", v0,
     "about:", "outputs:\n  - name: a-{{ mpi }}\n    requirements:\n      - {{ pin_subpackage('a-mpich') }}\nabout:"},
    {"about from an alias", v1, "about:\n  homepage: https://example.org\n", "about:\n  <<: *common\n"},
    {"a version and a build", v0, "zlib", "zlib >={{ low }},<{{ high | default(2) }} *_{{ a == b }}"},
    {"trimming braces", v0, "{{ name|lower }}", "{{- name|lower -}}"},
    {"braces in a string", v0, "\n\npackage:", "\n{% set a = \"{{b}}\" %}\npackage:"},
    {"aligned selectors", v0, "  # [unix]", "        # [unix]"},
    {"the Unlicense", v0, "MIT", "Unlicense"},
    {"a family in other words", v0, "  summary", "  license_family: Public Domain\n  summary"},
    {"settings", forge, "",
     "bot: {automerge: true}\nprovider:\n  win: false\nconda_build: {pkg_format: '2', own: 1}\n"},
    {"a glibc version", variants, "", "c_stdlib_version:  # [linux]\n  - 2.28  # [linux]\n"},
    {"a skipped hint", forge, "", "os_version: {linux_64: cos7}\nlinter:\n  skip: [hint_os_version]\n"},
};

void addRows(std::span<const Case> cases)
{
    QTest::addColumn<int>("index");
    for (int index = 0; index < std::ssize(cases); ++index)
        QTest::addRow("%d %s", index, cases[index].id) << index;
}

} // namespace

class ConventionsTest : public QObject {
    Q_OBJECT

private slots:
    void underlinesAndFixes_data() { addRows(faults); }

    void underlinesAndFixes()
    {
        QFETCH(int, index);
        const Case& row = faults[index];
        const Sandbox sandbox;
        layOut(sandbox, row.file, row.before, row.after);
        const QList<Finding> findings = conventionFindings(sandbox, row.id);
        QVERIFY2(!findings.isEmpty(), describe(conventionFindings(sandbox)));
        if (row.underlined)
            QCOMPARE(underlined(findings.first()), row.underlined);
        if (!row.fixed)
            return;
        const QList<Finding> before = conventionFindings(sandbox);
        applyFirstFix(findings.first());
        for (const Finding& after : conventionFindings(sandbox)) {
            QVERIFY2(after.severity == Severity::Hint || std::ranges::count(before, after.rule, &Finding::rule) > 0,
                     describe({after}));
        }
        QVERIFY2(sandbox.read(row.file).contains(row.fixed), sandbox.read(row.file));
        QCOMPARE(describe(conventionFindings(sandbox, row.id)), "");
    }

    void leavesAlone_data() { addRows(nearMisses); }

    void leavesAlone()
    {
        QFETCH(int, index);
        const Case& row = nearMisses[index];
        const Sandbox sandbox;
        layOut(sandbox, row.file, row.before, row.after);
        QCOMPARE(describe(conventionFindings(sandbox)), "");
    }

    void honoursSkipsAndNoarchPlatforms()
    {
        const Sandbox sandbox;
        layOut(sandbox, v1, "    - flit_core", "    - if: win\n      then: colorama");
        QCOMPARE(conventionFindings(sandbox).size(), 2);
        sandbox.write(forge, "noarch_platforms: [linux_64, win_64]\nlinter:\n  skip: [hint_pip_no_build_backend]\n");
        QCOMPARE(describe(conventionFindings(sandbox)), "");
    }

    void keepsFeedstockRulesFromABareRecipe()
    {
        const Sandbox sandbox;
        sandbox.write(v0, "package:\n  name: a\nrequirements:\n  build:\n    - pip\n");
        QCOMPARE(conventionFindings(sandbox, "noarch-possible").size(), 1);
        QCOMPARE(conventionFindings(sandbox, "build-backend").size(), 0);
        QCOMPARE(conventionFindings(sandbox, "not-rerendered").size(), 0);
        sandbox.write(forge, "{}");
        QCOMPARE(conventionFindings(sandbox, "noarch-possible").size(), 0);
        QCOMPARE(conventionFindings(sandbox, "build-backend").size(), 1);
        QCOMPARE(conventionFindings(sandbox, "not-rerendered").size(), 1);
    }

    void safeFixesKeepThePackages()
    {
        QByteArray untidy = metaYaml;
        untidy.replace("{{ ", "{{").replace(" = ", "=").replace("  # [", " #[").replace("1.2.3", "1.20");
        untidy.replace("  number: 0\n", "").replace("- python\n  run", "- tk #[zlib == '1']\n    - python\n  run");
        const Sandbox sandbox;
        layOut(sandbox, v0, metaYaml, untidy + "\n\n");
        const RenderRequest request{.feedstock = Feedstock::open(sandbox.path())};
        const auto packages = [&] {
            QStringList facts;
            for (const RenderResult result = Renderer().render(request);
                 const auto& output : result.variants[0].outputs) {
                facts.append(output.fileName());
                for (const Requirement& requirement : output.requirements.build + output.requirements.host)
                    facts.append(requirement.spec);
            }
            return facts;
        };
        const QStringList before = packages();
        QVERIFY(before.first().startsWith("demo-1.20-"));
        writeEdits(fixSafely(request).edits);
        QCOMPARE(packages(), before);
        // The selector on a variant key is left for review.
        const QList<Finding> remaining = conventionFindings(sandbox);
        QVERIFY2(remaining.size() == 1, describe(remaining));
        QCOMPARE(underlined(remaining.first()), "#[zlib == '1']");
    }

    void leavesQuotesThatChangeAnOutputsVersionForReview()
    {
        const Sandbox sandbox;
        layOut(sandbox, v0, "about:", "outputs:\n  - version: 1.10\n  - version: 1.5\nabout:");
        const QList<Finding> findings = conventionFindings(sandbox, "unquoted-number");
        QCOMPARE(findings.size(), 2);
        QVERIFY(!safeFixOf(findings[0]));
        QVERIFY(safeFixOf(findings[1]));
    }

    void staysInsideHalfTypedText()
    {
        const Sandbox sandbox;
        for (const auto& [file, whole] : {std::pair(v0, metaYaml), std::pair(v1, recipeYaml)}) {
            const QString path = sandbox.write(file, "");
            const Feedstock feedstock = Feedstock::open(path);
            for (QString text = whole; !text.isEmpty(); text.chop(1)) {
                const LintSubject subject({feedstock, FileSet().withText(path, text)}, {});
                for (const Check& check : conventionChecks()) {
                    for (const Fault& fault : check.find(subject)) {
                        QVERIFY(fault.location.line >= 1 && fault.location.endLine <= text.count('\n') + 1);
                        for (const Fix& fix : fault.fixes)
                            QVERIFY2(fix.edits.first().edited() != text, qPrintable(check.id + '\n' + text));
                    }
                }
            }
        }
    }

    void suggestsOnlyCloseWords()
    {
        QCOMPARE(closestWord("hots", {"build", "host", "run"}), "host");
        QCOMPARE(closestWord("Licence", {"license_file", "license"}), "license");
        QCOMPARE(closestWord("notes", {"build", "host", "run"}), "");
    }
};

FEEDBENCH_SUITE(ConventionsTest)
#include "conventions_test.moc"
