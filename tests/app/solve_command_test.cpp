#include "models/core/text_file.h"
#include "models/packages/match_spec.h"
#include "models/recipe/solve/bounds.h"
#include "models/recipe/solve/recipe_solver.h"
#include "tests/support/lint.h"
#include "tests/support/loopback_channel.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

/// A recipe of either format on a channel with the usual packages.
class SolveBench : public LoopbackChannel {
public:
    Sandbox box;

    explicit SolveBench(QByteArray format, const QList<MadeUpPackage>& more = {}) : m_format(std::move(format))
    {
        addUsualPackages();
        add(more);
        publish();
    }

    /// `body` is written for meta.yaml.
    void write(QByteArray body, const QByteArrayList& pythons = {"3.12"})
    {
        if (m_format == "recipe.yaml")
            body.replace("{{", "${{").replace("max_pin", "upper_bound").replace("run_constrained", "run_constraints");
        box.write("recipe/" + m_format, "package:\n  name: demo\n  version: '1.0'\n" + body);
        box.write("conda-forge.yml", "{}\n");
        for (const QByteArray& python : pythons) {
            box.write(".ci_support/linux_64_python" + python + ".yaml",
                      "c_compiler:\n- gcc\nc_compiler_version:\n- '14'\nnumpy:\n- '2'\npython:\n- '" + python +
                          "'\ntarget_platform:\n- linux-64\n");
        }
    }

    CommandResult solve(const QStringList& options = {}) const
    {
        return runFeedbench(QStringList{"solve", box.path(), "--json"} + options);
    }
    QByteArray recipe() const { return box.read("recipe/" + m_format); }

    QList<Finding> findings() const
    {
        ChannelClient client(Reach::Network);
        const RenderRequest request{Feedstock::open(box.path())};
        return RecipeSolver(client).solve(request, Renderer().render(request).variants).findings;
    }

private:
    QByteArray m_format;
};

void addFormats()
{
    QTest::addColumn<QByteArray>("format");
    for (const char* name : {"meta.yaml", "recipe.yaml"})
        QTest::newRow(name) << QByteArray(name);
}

QStringList fixTitles(const Finding& finding)
{
    QStringList titles;
    for (const Fix& fix : finding.fixes)
        titles.append(fix.title);
    return titles;
}

const QByteArray compiled =
    "requirements:\n  build:\n    - {{ compiler('c') }}\n  host:\n    - python\n    - numpy\n    - zlib\n  run:\n    - python\n";

} // namespace

class SolveCommandTest : public QObject {
    Q_OBJECT

private slots:
    void showsFinalDependencies_data() { addFormats(); }

    void showsFinalDependencies()
    {
        QFETCH(QByteArray, format);
        SolveBench bench(format, {{"tool", "2.5.1", {}, {{"weak_constrains", QJsonArray{"extra >=2"}}}}});
        bench.write(QByteArray(compiled).replace("- zlib\n", "- zlib\n    - tool\n") +
                    "    - {{ pin_compatible('tool', max_pin='x.x') }}\n");
        const CommandResult result = bench.solve();
        QCOMPARE(titlesIn(result.json()).join(u'\n'), QString());
        QCOMPARE(result.status, 0);
        QCOMPARE(
            dependenciesIn(result.json()),
            (QStringList{"libgcc >=14 from gcc_linux-64", "libzlib >=1.3.1,<2.0a0 from zlib",
                         "numpy >=1.23,<3 from numpy", format == "meta.yaml" ? "python >=3.12,<3.13.0a0" : "python",
                         "python_abi 3.12.* *_cp312 from python", "tool >=2.5.1,<2.6.0a0"}));
        QCOMPARE(dependenciesIn(result.json(), 0, "constrains"), {"extra >=2 from tool"});
        QCOMPARE(packagesIn(result.json(), "build"), {"gcc_linux-64 14.1"});
        QVERIFY(packagesIn(result.json(), "host").contains("libgcc 14.1"));
        QCOMPARE(packagesIn(result.json(), "test"),
                 (QStringList{"demo 1.0", "libgcc 14.1", "libzlib 1.3.1", "numpy 2.3.0", "python 3.12.1",
                              "python_abi 3.12", "tool 2.5.1"}));
        QVERIFY(runFeedbench({"solve", bench.box.path()})
                    .output.contains(QRegularExpression("libzlib >=1.3.1,<2.0a0 +from zlib")));
    }

    void ignoresExportsAndTakesOnlyThoseForNoarch_data() { addFormats(); }

    void ignoresExportsAndTakesOnlyThoseForNoarch()
    {
        QFETCH(QByteArray, format);
        SolveBench bench(format);
        bench.write(
            format == "meta.yaml"
                ? "build:\n  ignore_run_exports:\n    - libgcc\n  ignore_run_exports_from:\n    - zlib\n    - python\n" +
                      compiled
                : compiled + "  ignore_run_exports:\n    by_name: [libgcc]\n    from_package: [zlib, python]\n");
        QCOMPARE(dependenciesIn(bench.solve().json()).filter(" from "), {"numpy >=1.23,<3 from numpy"});
        bench.write("build:\n  noarch: python\n" + compiled);
        QCOMPARE(dependenciesIn(bench.solve().json()), {"python"});
    }

    void siblingsHideTheChannel()
    {
        SolveBench bench("meta.yaml", {{"libdemo", "9"}, {"plugin", "1", {"libdemo"}}});
        bench.write(
            "outputs:\n  - name: libdemo\n    build:\n      run_exports:\n        - {{ pin_subpackage('libdemo') }}\n    requirements:\n      host:\n        - zlib\n"
            "  - name: app\n    requirements:\n      host:\n        - libdemo\n      run:\n        - libdemo\n    test:\n      requires:\n        - plugin\n");
        const QJsonObject json = bench.solve().json();
        QCOMPARE(dependenciesIn(json, 1), {"libdemo"});
        QCOMPARE(packagesIn(json, "test", 1), (QStringList{"app 1.0", "libdemo 1.0", "libzlib 1.3.1", "plugin 1"}));

        // One fault, though three environments have it.
        bench.write(
            bench.recipe().mid(39).replace("        - zlib\n", "        - zlib\n      run:\n        - absent\n"));
        QCOMPARE(titlesIn(bench.solve().json()).join(u'\n'), "solve.no-such-package: There is no package `absent`");
    }

    void mendsAMisspeltName_data() { addFormats(); }

    void mendsAMisspeltName()
    {
        QFETCH(QByteArray, format);
        SolveBench bench(format, {{"nunpi", "1", {"absent"}}});
        bench.write(QByteArray(compiled).replace("numpy", "nunpy") + "    - nunpy >=1\n");
        const CommandResult result = bench.solve();
        QCOMPARE(result.status, 1);
        QCOMPARE(stateIn(result.json(), "build"), "solved");
        QCOMPARE(stateIn(result.json(), "host"), "conflict");
        const QList<Finding> findings = bench.findings();
        QCOMPARE(findings.size(), 1);
        QCOMPARE(underlined(findings.first()), "nunpy");
        QCOMPARE(findings.first().evidence.size(), 2);
        // `nunpi` is as near, but does not solve.
        QCOMPARE(fixTitles(findings.first()), {"Write `numpy` for `nunpy`"});

        bench.takeExchanges();
        QCOMPARE(fixTitles(lintAt(bench.box.path(), "unsolvable").value(0)), {"Write `numpy` for `nunpy`"});
        QCOMPARE(bench.takeExchanges().size(), 0);
        applyFirstFix(findings.first());
        QCOMPARE(bench.solve().status, 0);
    }

    void takesAModuleForItsPackage()
    {
        SolveBench bench("meta.yaml", {{"slearn", "1"}, {"scikit-learn", "1"}});
        bench.write("requirements:\n  run:\n    - sklearn\n");
        QCOMPARE(fixTitles(bench.findings().value(0)), {"Write `scikit-learn` for `sklearn`"});
        const CommandResult several = runFeedbench({"solve", bench.box.path("absent"), bench.box.path()});
        QCOMPARE(several.status, 2);
        QVERIFY(several.output.contains("There is no package `sklearn`"));
    }

    void takesADistributionsNameForCondas()
    {
        SolveBench bench("meta.yaml", {{"ninja", "1"}});
        bench.write("requirements:\n  build:\n    - ninja-build\n");
        QCOMPARE(fixTitles(bench.findings().value(0)), {"Write `ninja` for `ninja-build`"});
    }

    void anUnrelatedNeighbourIsNotTakenForGranted()
    {
        SolveBench bench("meta.yaml", {{"libmd", "1"}, {"frobnic", "1"}});
        bench.write("requirements:\n  host:\n    - zlib\n    - libm\n");
        QCOMPARE(fixTitles(bench.findings().value(0)), {"Remove `libm`"});
        bench.write("requirements:\n  host:\n    - frobnik\n");
        const Fix fix = bench.findings().value(0).fixes.value(0);
        QCOMPARE(fix.title, "Write `frobnic` for `frobnik`");
        QCOMPARE(fix.safety, Fix::Safety::ExplicitChoice);
    }

    void findsTheNearestBound_data() { addFormats(); }

    void findsTheNearestBound()
    {
        QFETCH(QByteArray, format);
        SolveBench bench(format);
        bench.write(QByteArray(compiled).replace("numpy", "numpy <2"), {"3.12", "3.13"});
        const Finding finding = bench.findings().value(0);
        QCOMPARE(finding.title, "`python 3.13.*` and `numpy <2` cannot be installed together");
        QVERIFY2(finding.explanation.contains("`numpy <2` allows only `python 3.12.*` through `python_abi`") &&
                     finding.explanation.contains("`host` of `demo` does not solve for python 3.13"),
                 qPrintable(finding.explanation));
        QCOMPARE(underlined(finding), "numpy");
        QCOMPARE(fixTitles(finding),
                 (QStringList{"Write `numpy <3`", format == "meta.yaml"
                                                      ? "Skip the build where `py>=313`"
                                                      : "Skip the build where `match(python, \">=3.13\")`"}));
        QCOMPARE(finding.fixes.last().safety, Fix::Safety::ExplicitChoice);
        writeEdits(finding.fixes.last().edits);
        QCOMPARE(bench.solve().status, 0);
    }

    void raisesTheLeastPythonForARequirement()
    {
        SolveBench bench("meta.yaml", {{"modern", "1", {"python >=3.13"}}});
        bench.write("{% set python_min = \"3.12\" %}\nbuild:\n  noarch: python\nrequirements:\n  host:\n"
                    "    - python {{ python_min }}\n    - modern\n  run:\n    - python >={{ python_min }}\n");
        const Finding finding = bench.findings().value(0);
        QCOMPARE(fixTitles(finding), {"Raise `python_min` to 3.13"});
        applyFirstFix(finding);
        QCOMPARE(bench.solve().status, 0);
    }

    void spellsBoundsLikeTheOldOne()
    {
        const auto nearest = [](const QString& constraint, const QStringList& working) {
            return nearestWorkingBounds(constraint, {"1.1.0", "1.2.3", "1.3.0", "1.4.2", "2.0.1", "2.1.0"},
                                        [&](const QString& tried) {
                                            return std::ranges::any_of(working, [&](const QString& version) {
                                                return versionMatches(tried, version) == true;
                                            });
                                        });
        };
        QCOMPARE(nearest(">=9", {"1.1.0", "1.4.2"}), {">=1.4"});
        QCOMPARE(nearest(">=1.1,<1.3", {"1.4.2", "2.1.0"}), {">=1.1,<1.5"});
        QCOMPARE(nearest("1.3.*", {"1.1.0", "2.0.1", "2.1.0"}), (QStringList{"2.0.*", "1.1.*"}));
        QCOMPARE(nearest("==1.2.4", {"1.2.3"}), {"==1.2.3"});
        QCOMPARE(nearest("<1", {}), QStringList());
    }

    void namesWhatOnlyTheTestLacks()
    {
        SolveBench bench("meta.yaml", {{"gpu", "1", {"driver"}}, {"driver", "1", {"__cuda >=12"}}});
        bench.write("test:\n  requires:\n    - gpu\n");
        const CommandResult result = bench.solve();
        QCOMPARE(stateIn(result.json(), "run"), "solved");
        QCOMPARE(stateIn(result.json(), "test"), "conflict");
        QCOMPARE(bench.findings().value(0).explanation.section(" So ", 0, 0),
                 "`gpu` needs `__cuda >=12` through `driver`. The build machine is taken to have no `__cuda`.");
        QCOMPARE(bench.solve({"--set", "cuda_compiler_version=12.9"}).status, 0);
    }

    void solvesForAnotherPlatform()
    {
        SolveBench bench("meta.yaml", {{.name = "mac", .depends = {"__osx >=11"}, .subdir = "osx-arm64"}});
        bench.write("requirements:\n  build:\n    - libgcc\n  host:\n    - mac\n", {});
        bench.box.write(".ci_support/osx_arm64_.yaml", "target_platform:\n- osx-arm64\n");
        bench.box.write("conda-forge.yml", "build_platform:\n  osx_arm64: linux_64\n");
        const QJsonObject json = bench.solve().json();
        QCOMPARE(packagesIn(json, "build") + packagesIn(json, "host"), (QStringList{"libgcc 14.1", "mac 1.0"}));
    }

    void anUnknownAnswerIsNeitherGoodNorBad()
    {
        SolveBench bench("meta.yaml");
        bench.write(compiled);
        CommandResult result = bench.solve({"--offline"});
        QCOMPARE(result.status, 2);
        QCOMPARE(stateIn(result.json(), "host"), "unknown");
        QCOMPARE(titlesIn(result.json()),
                 {"solve.unknown: Not known whether it solves: conda-forge/noarch is not in the cache"});

        // Without the run exports, a run environment that solves proves nothing.
        bench.remove("/conda-forge/linux-64/zlib-1.3.1-0.conda");
        result = bench.solve();
        QCOMPARE(result.status, 2);
        QCOMPARE(stateIn(result.json(), "host"), "solved");
        QCOMPARE(stateIn(result.json(), "run"), "unknown");
    }

    void solvesAgainOnlyWhatChanged()
    {
        SolveBench bench("meta.yaml");
        bench.write(compiled, {"3.12", "3.13"});
        const QDir answers(qEnvironmentVariable("XDG_CACHE_HOME") + "/feedbench/" + answerCache);
        QCOMPARE(bench.solve().status, 0);
        const auto count = [&] { return QDir(answers.path()).entryList(QDir::Files).size(); };
        QCOMPARE(count(), 5); // One build; a host and a run for each python.
        bench.write(compiled + "test:\n  requires:\n    - pytest\nabout:\n  summary: Demo\n", {});
        QCOMPARE(bench.solve().status, 0);
        QCOMPARE(count(), 7);
    }

    void impactAndCompareUseTheSolve()
    {
        SolveBench bench("meta.yaml");
        bench.write(compiled);
        bench.box.commit();
        const CommandResult whatIf = runFeedbench({"render", bench.box.path(), "--set", "python=3.13", "--solve"});
        QVERIFY2(whatIf.output.contains("*_cp313"), qPrintable(whatIf.output + whatIf.errors));
        QVERIFY(runFeedbench({"render", bench.box.path(), "--set", "python=3.14", "--solve"})
                    .output.contains("No longer solves"));

        const QString list = bench.box.write(
            "good.txt", "# Name Version Build Channel\nnumpy 2.1.3 py312_0 conda-forge\nzlib 1.3.1 0 conda-forge\n");
        const CommandResult compared = runFeedbench({"diff", list, "solved:" + bench.box.path()});
        QCOMPARE(compared.status, 1);
        QVERIFY2(compared.output.contains(QRegularExpression("numpy.*2.1.3.*2.3.0")),
                 qPrintable(compared.output + compared.errors));
    }

    void fixesWriteOnlyNamesOfTheChannel()
    {
        SolveBench bench("meta.yaml", {{"libfrob-devel", "2", {}, {}, {{"include/frob/api.h", ""}}}});
        bench.write(compiled);
        const auto diagnose = [&](const QByteArray& header, const QStringList& options) {
            const QString log =
                bench.box.write("build.log", "a.c:1:10: fatal error: " + header +
                                                 ": No such file or directory\ncompilation terminated.\n");
            return runFeedbench(QStringList{"diagnose", log, "--recipe", bench.box.path(), "--apply"} + options).output;
        };
        QVERIFY(diagnose("frob/api.h", {}).contains("The recipe is unchanged"));
        QCOMPARE(bench.requests(), QStringList());
        QVERIFY(
            diagnose("frob/api.h", {"--online"}).contains("Applied: Add `libfrob-devel` to the `host` requirements"));
        bench.write(compiled);
        bench.takeExchanges();
        QVERIFY(diagnose("frob/api.h", {}).contains("Applied"));
        QVERIFY(diagnose("png.h", {}).contains("which the cached channels do not have"));
        QVERIFY(!bench.recipe().contains("png"));
        QCOMPARE(bench.takeExchanges().size(), 0);
        QCOMPARE(runFeedbench({"provides", "frob/api.h", "--json"}).json()["recommended"], "libfrob-devel");
        QCOMPARE(runFeedbench({"provides", "nothing.h"}).status, 1);
    }
};

FEEDBENCH_SUITE(SolveCommandTest)
#include "solve_command_test.moc"
