#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QScopeGuard>
#include <QTest>

using namespace feedbench::test;

namespace {

const QByteArray impactRecipe = R"(package: {name: demo, version: "1.0"}
build:
  number: 0
  skip: true  # [win]
outputs:
  - name: libdemo
    requirements:
      host:
        - zlib
        - blas-dev  # [cuda.startswith("12")]
        - fft-dev  # [cuda.startswith("12")]
        - cuda-version {{ cuda }}
  - name: pydemo
    build:
      skip: true  # [osx or py<311]
    requirements:
      host:
        - python
      run:
        - python
        - {{ pin_subpackage("libdemo", exact=True) }}
      run_constrained:
        - libdemo {{ PKG_VERSION }} *_{{ PKG_BUILDNUM }}
)";

QByteArray config(const QByteArray& platform)
{
    return "target_platform:\n- " + platform +
           "\ncuda:\n- '12.8'\nzlib:\n- '1.2'\npython:\n- 3.10.* *_cpython\n- 3.11.* *_cpython\n- 3.12.* *_cpython\n";
}

void writeImpactFeedstock(const Sandbox& box)
{
    box.write("recipe/meta.yaml", impactRecipe);
    box.write(".ci_support/linux_64_cuda12.8.yaml", config("linux-64"));
    box.write(".ci_support/osx_64_.yaml", config("osx-64"));
    box.write(".ci_support/win_64_.yaml", config("win-64"));
}

CommandResult render(const Sandbox& box, const QStringList& options)
{
    return runFeedbench(QStringList{"render", box.path()} + options);
}

/// Each change as "kind packages section differences (number of places)".
QStringList changes(const Sandbox& box, const QStringList& options = {"--rev", "HEAD"})
{
    QStringList all;
    const QJsonObject json = render(box, options + QStringList("--json")).json();
    for (const QJsonValue change : json["impact"]["changes"].toArray()) {
        QStringList words{change["kind"].toString(), change["packages"].toVariant().toStringList().join(','),
                          change["section"].toString()};
        for (const QJsonValue each : change["differences"].toArray())
            words.append(each["name"].toString() + ':' + each["before"].toString("") + '>' + each["after"].toString());
        words.append(QString("(%1)").arg(change["places"].toArray().size()));
        all.append(words.join(' ').simplified());
    }
    return all;
}

} // namespace

class RenderImpactTest : public QObject {
    Q_OBJECT

private slots:
    void whatIfShowsLostRequirementsOnce()
    {
        const Sandbox box;
        writeImpactFeedstock(box);
        const QStringList found = changes(box, {"--set", "cuda=13.0"});
        QCOMPARE(found.value(0), "requirements libdemo host blas-dev:blas-dev> fft-dev:fft-dev> "
                                 "cuda-version:cuda-version 12.8>cuda-version 13.0 (2)");
        QCOMPARE(found.last(), "package-renamed libdemo cuda:12.8>13.0 (2)");
        // pydemo keeps its name, so its new pin on libdemo is news.
        QCOMPARE(found.filter("requirements pydemo run libdemo:").size(), 1);

        const CommandResult text = render(box, {"--set", "cuda=13.0"});
        QCOMPARE(text.status, 0);
        QVERIFY(text.output.contains("libdemo: host loses 2, changes 1\n  - blas-dev\n  - fft-dev\n"));
        QVERIFY(text.output.contains("variants:\n    linux-64, cuda 12.8\n"));
        QVERIFY(render(box, {"--set", "cdua=13.0"}).output.contains("No variant file has the key cdua"));
        QVERIFY(!render(box, {"--json"}).json().contains("impact"));
    }

    void renamesSayWhy()
    {
        const Sandbox box;
        writeImpactFeedstock(box);
        box.commit();
        QCOMPARE(changes(box), QStringList());
        box.write("recipe/meta.yaml", QByteArray(impactRecipe).replace("1.0", "1.1").replace("number: 0", "number: 2"));
        QCOMPARE(changes(box), {"package-renamed libdemo,pydemo version:1.0>1.1 build number:0>2 (4)"});
    }

    void oneBumpIsOneChangeWhateverTheOldNumbers()
    {
        const Sandbox box;
        writeImpactFeedstock(box);
        const QByteArray plain =
            "package: {name: demo, version: 1}\nbuild:\n  number: {{ 3 + (200 if linux else 0) }}\n";
        box.write("recipe/meta.yaml", plain);
        box.commit();
        box.write("recipe/meta.yaml", QByteArray(plain).replace('3', '4'));
        QCOMPARE(changes(box), {"package-renamed demo build number:N>N+1 (3)"});
    }

    void newRequirementsUnderAnOldNameAreCalledOut()
    {
        const Sandbox box;
        writeImpactFeedstock(box);
        box.commit();
        box.write("recipe/meta.yaml", QByteArray(impactRecipe).replace("run:\n", "run:\n        - six\n"));
        QCOMPARE(changes(box), {"requirements pydemo run six:>six (2)"});
        QVERIFY(render(box, {"--rev", "HEAD"}).output.contains("raise the build number"));
    }

    void configsComeGoAndChangeNames()
    {
        const Sandbox box;
        writeImpactFeedstock(box);
        box.commit();
        QVERIFY(QFile::remove(box.path(".ci_support/osx_64_.yaml")));
        QVERIFY(QFile::remove(box.path(".ci_support/linux_64_cuda12.8.yaml")));
        box.write(".ci_support/linux_64_.yaml", config("linux-64"));
        box.write(".ci_support/osx_arm64_.yaml", config("osx-arm64"));
        QCOMPARE(changes(box),
                 QStringList({"config-removed libdemo (1)", "config-added libdemo (1)", "config-renamed (1)"}));
        QCOMPARE(changes(box, {"--rev", "HEAD", "--config", "osx_arm64_"}), {"config-added libdemo (1)"});
    }

    void skipsAddAndRemovePackages()
    {
        const Sandbox box;
        writeImpactFeedstock(box);
        box.commit();
        box.write("recipe/meta.yaml", QByteArray(impactRecipe).replace("[win]", "[osx]").replace("py<311", "py!=310"));
        QCOMPARE(changes(box), QStringList({"config-skipped libdemo (1)", "config-unskipped libdemo,pydemo (2)",
                                            "package-removed pydemo python:3.11.* *_cpython> (1)",
                                            "package-removed pydemo python:3.12.* *_cpython> (1)",
                                            "package-added pydemo python:>3.10.* *_cpython (1)"}));
    }

    void aBrokenRecipeRemovesNothing()
    {
        const Sandbox box;
        writeImpactFeedstock(box);
        box.commit();
        box.write("recipe/meta.yaml", impactRecipe + "{% if %}\n");
        QCOMPARE(changes(box), {"config-fails (3)"});
        QCOMPARE(render(box, {"--rev", "HEAD"}).status, 1);
    }

    void revisionsMayLackTheRecipeButMustExist()
    {
        const Sandbox box;
        const Sandbox elsewhere;
        box.write("README", "");
        box.commit();
        box.write("meta.yaml", "package: {name: a, version: 1}\n");
        elsewhere.write("meta.yaml", "package: {name: a, version: 1}\n");
        QCOMPARE(changes(box, {"--rev", "HEAD", "-m", elsewhere.write("pins.yaml", "zlib: 1")}),
                 {"config-added a (1)"});
        const CommandResult unknown = render(box, {"--rev", "nope"});
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.errors.contains("no revision 'nope'"));
        QVERIFY(render(elsewhere, {"--rev", "HEAD"}).errors.contains("no git repository"));
    }

    void theMatrixNamesEverySkip()
    {
        const Sandbox box;
        writeImpactFeedstock(box);
        const QJsonValue rows = render(box, {"--matrix", "--json"}).json().value("matrix")["rows"];
        QCOMPARE(rows[0]["cells"]["pydemo"]["file_names"].toArray().size(), 2);
        const auto skip = [](const QString& only, int line) {
            return QJsonArray{QJsonObject{{"only", only}, {"line", line}}};
        };
        QCOMPARE(rows[0]["cells"]["pydemo"]["skips"].toArray(), skip("python 3.10", 15));
        QCOMPARE(rows[0]["cells"]["libdemo"]["skips"].toArray(), QJsonArray());
        QCOMPARE(rows[1]["cells"]["pydemo"]["skips"].toArray(), skip("", 15));
        QCOMPARE(rows[2]["cells"]["pydemo"]["skips"].toArray(), skip("", 4));
        const QString text = render(box, {"--matrix"}).output;
        QVERIFY(text.contains("python 3.10: skipped by line 15"));
        QVERIFY(text.contains("libdemo-1.0-h"));
    }

    void explanationsJoinTheVariants()
    {
        const Sandbox box;
        writeImpactFeedstock(box);
        QVERIFY(!render(box, {"--explain", "--json"}).json().value("variants")[0]["keys"].isUndefined());
        QVERIFY(render(box, {"--explain"}).output.contains("zlib"));
    }

    void pinningLiesBelowABareRecipe()
    {
        const Sandbox box;
        const Sandbox prefix;
        prefix.write("conda_build_config.yaml", "zlib: '1.9'\n");
        const auto restore = qScopeGuard([old = qgetenv("CONDA_PREFIX")] { qputenv("CONDA_PREFIX", old); });
        qputenv("CONDA_PREFIX", prefix.path().toUtf8());
        box.write("recipe/meta.yaml", "package: {name: a, version: 1}\nrequirements:\n  host:\n    - zlib\n");
        QCOMPARE(render(box, {"--pinning", "--json"}).json().value("outputs")[0]["variant"]["zlib"].toString(), "1.9");
        writeImpactFeedstock(box);
        QCOMPARE(render(box, {"--pinning"}).status, 2);
    }
};

FEEDBENCH_SUITE(RenderImpactTest)
#include "render_impact_test.moc"
