#include "models/process/tools.h"
#include "models/recipe/model/conda_build_version.h"
#include "models/recipe/render/render.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QScopeGuard>
#include <QSettings>
#include <QTest>

#include <sys/fsuid.h>
#include <unistd.h>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray publishedHead = "package:\n  name: demo\n  version: '1'\n";
const QByteArray compiled =
    "requirements:\n  build:\n    - {{ compiler('c') }}\n    - {{ stdlib('c') }}\n    - {{ compiler('cxx') }}\n";
const QByteArray gcc = "c_compiler: gcc\ncxx_compiler: gxx\nc_compiler_version: 14\ncxx_compiler_version: 14\n"
                       "c_stdlib: sysroot\nc_stdlib_version: 2.17\n";
const QByteArray clang = "c_compiler: clang\ncxx_compiler: clangxx\nc_compiler_version: 19\ncxx_compiler_version: 19\n"
                         "c_stdlib: macosx_deployment_target\nc_stdlib_version: '11.0'\nMACOSX_SDK_VERSION: '11.0'\n";
const QByteArray macScript = "if [[ -n $CI ]]; then\n  export OSX_SDK_DIR=/opt/conda-sdks\nfi\n";

void writeConfig(const Sandbox& box, const QByteArray& platform, const QByteArray& keys = {})
{
    QByteArray text = "channel_targets: conda-forge main\ntarget_platform: " + platform + '\n' + keys;
    box.write(".ci_support/" + QString(platform).replace('-', '_') + "_.yaml", text.replace(": ", ":\n- "));
}

RenderResult renderedFolder(const Sandbox& box, const QString& folder = {})
{
    const Feedstock feedstock = Feedstock::open(box.path(folder));
    return Renderer().render({.feedstock = feedstock, .platform = feedstock.configs.isEmpty() ? "linux-64" : ""});
}

RenderedOutput firstPublished(const Sandbox& box)
{
    return renderedFolder(box).variants.value(0).outputs.value(0);
}

QString rulesOf(const RenderResult& result)
{
    QStringList rules;
    for (const Finding& finding : result.findings)
        rules.append(finding.rule.section('.', 1));
    return rules.join(' ');
}

/// An environment with conda-build's program and a record of its release.
void install(const Sandbox& prefix, const QString& record)
{
    const QString program = prefix.write("bin/conda-build", "#!/bin/sh\nexit 1\n");
    QFile::setPermissions(program, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    prefix.write(record, "{}");
    QSettings().setValue(toolSettingKey("conda-build"), program);
}

} // namespace

class PublishedNamesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    /// conda-forge published libexpat 2.7.5 with these hashes.
    void predictsEachPlatform_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("published");
        QTest::newRow("linux-64") << gcc << "hecca717_0";
        QTest::newRow("linux-aarch64") << gcc << "hfae3067_0";
        QTest::newRow("osx-64") << clang << "hcc62823_0";
        QTest::newRow("osx-arm64") << clang << "hf6b4638_0";
        QTest::newRow("win-64") << QByteArray("c_compiler: vs2022\ncxx_compiler: vs2022\nc_stdlib: vs\n")
                                << "hac47afa_0";
    }

    void predictsEachPlatform()
    {
        QFETCH(QByteArray, keys);
        QFETCH(QString, published);
        const Sandbox box;
        box.write("recipe/meta.yaml", publishedHead + compiled);
        box.write(".scripts/run_osx_build.sh", macScript);
        writeConfig(box, QTest::currentDataTag(), keys);
        QCOMPARE(firstPublished(box).predictedBuildString, published);
        QCOMPARE(firstPublished(box).nameDoubts, QStringList());
    }

    void hashesWhatCiAppendsAsIfTheConfigHadIt_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("recipe");
        QTest::addColumn<QByteArray>("appended");
        QTest::newRow("meta.yaml")
            << "meta.yaml"
            << QByteArray(publishedHead + "requirements:\n  build:\n    - x  # [build_platform != target_platform]\n")
            << QByteArray(
                   "build_platform: linux-64\nCI: travis\nCROSSCOMPILING_EMULATOR: /usr/bin/qemu-ppc64le-static\n");
        QTest::newRow("recipe.yaml")
            << "recipe.yaml"
            << QByteArray(publishedHead +
                          "requirements:\n  build:\n    - x\nbuild:\n  script: ${{ CI | default('') }}\n")
            << QByteArray("CI: travis\n");
    }

    void hashesWhatCiAppendsAsIfTheConfigHadIt()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, recipe);
        QFETCH(QByteArray, appended);
        const Sandbox box;
        box.write("recipe/" + file, recipe);
        box.write("recipe/build.sh", "echo ${CI}\n${CROSSCOMPILING_EMULATOR} ./check\n");
        box.write("conda-forge.yml", "build_platform: {linux_ppc64le: linux_64}\n");
        box.write(".travis.yml", "- env: CONFIG=linux_ppc64le_ UPLOAD_PACKAGES=True\n");
        writeConfig(box, "linux-ppc64le");
        const RenderedOutput predicted = firstPublished(box);
        writeConfig(box, "linux-ppc64le", appended);
        QVERIFY(predicted.predictedBuildString != predicted.buildString);
        QCOMPARE(predicted.predictedBuildString, firstPublished(box).buildString);
        QCOMPARE(predicted.nameDoubts, QStringList());
    }

    void marksAMacNameWhoseSdkIsNotKnown()
    {
        for (const bool isMeta : {true, false}) {
            const Sandbox box;
            box.write(isMeta ? "recipe/meta.yaml" : "recipe/recipe.yaml",
                      publishedHead + QByteArray(compiled).replace("{{", isMeta ? "{{" : "${{"));
            writeConfig(box, "osx-arm64", clang);
            const QJsonValue output =
                runFeedbench({"render", box.path(), "--json"}).json()["outputs"].toArray().first();
            QVERIFY(output["name_doubts"][0].toString().contains("macOS SDK"));
            QVERIFY(output["predicted_build_string"] != output["build_string"]);
            QVERIFY(
                runFeedbench({"render", box.path()}).output.contains("_0.conda  (name uncertain)\n    The hash holds"));
            QVERIFY(runFeedbench({"render", box.path(), "--matrix"}).output.contains("(name uncertain)"));
            box.write(".scripts/run_osx_build.sh", macScript);
            QCOMPARE(firstPublished(box).nameDoubts, QStringList());
        }
    }

    void saysWhatItCannotKnow_data()
    {
        QTest::addColumn<QByteArray>("recipe");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<bool>("isUncertain");
        const auto row = [](const char* name, const QByteArray& recipe, const char* rules, bool isUncertain) {
            QTest::newRow(name) << recipe << rules << isUncertain;
        };
        const QByteArray named = "package:\n  name: demo\n  version: {{ v }}\n";
        row("environ", "{% set a = environ.get('V', '1') %}\n{% set v = a ~ '.0' %}\n" + named, "environment-default",
            true);
        row("branch", "{% set v = 1 %}\n{% if 'N' in environ %}\n{% set v = 2 %}\n{% endif %}\n" + named,
            "environment-default", true);
        row("not in the name", publishedHead + "about:\n  home: {{ os.environ.get('H', 'x') }}\n",
            "environment-default", false);
        row("selector", publishedHead + "build:\n  skip: true  # [os.getenv('S', '0') == '1']\n", "environment-default",
            false);
        row("the build's own", publishedHead + "about:\n  home: {{ environ.get('PREFIX', 'x') }}\n", "", false);
        row("script", publishedHead + "build:\n  script: python -c \"os.environ.get('A', 1)\"\n", "", false);
        row("recipe.yaml", "context:\n  v: ${{ env.get('V', default='1') }}\n" + QByteArray(named).replace("{{", "${{"),
            "environment-default", true);
        row("lacking filter", "{% set v = '1' | wordwrap %}\n" + named, "unresolved", true);
        row("perl", publishedHead + "requirements:\n  host:\n    - perl 5.*\n  run:\n    - perl\n", "", true);
        row("python", publishedHead + "requirements:\n  host:\n    - python\n  run:\n    - python\n", "", false);
        row("sysroot", publishedHead + "requirements:\n  build:\n    - sysroot_linux-64 >=2.17\n", "", true);
        row("number", publishedHead + "outputs:\n  - name: a\n    version: 1.10\n", "number-version", true);
        row("quoted", publishedHead + "outputs:\n  - name: a\n    version: '1.10'\n", "", false);
        row("wheel", publishedHead + "outputs:\n  - name: a\n  - name: b\n    type: wheel\n", "unlisted-output", false);
        row("collapsed", publishedHead + "build:\n  string: {{ 'x' ~ flavour }}\n", "uncounted-key", true);
    }

    void saysWhatItCannotKnow()
    {
        QFETCH(QByteArray, recipe);
        QFETCH(QString, rules);
        QFETCH(bool, isUncertain);
        const Sandbox box;
        box.write(recipe.contains("context:") ? "recipe.yaml" : "meta.yaml", recipe);
        box.write("conda_build_config.yaml", "flavour:\n- a\n- b\n");
        const RenderResult result = renderedFolder(box);
        QCOMPARE(rulesOf(result), rules);
        QCOMPARE(result.variants.value(0).outputs.size(), 1);
        QCOMPARE(!result.variants[0].outputs[0].nameDoubts.isEmpty(), isUncertain);
    }

    void followsTheInstalledCondaBuild_data()
    {
        QTest::addColumn<QString>("record");
        QTest::addColumn<int>("packages");
        QTest::addColumn<QString>("extension");
        QTest::newRow("26.3.0") << "conda-meta/conda-build-26.3.0-pyh1_1.json" << 1 << ".conda";
        QTest::newRow("26.10.1") << "lib/python3.12/site-packages/conda_build-26.10.1.dist-info/METADATA" << 2
                                 << ".conda";
        QTest::newRow("24.9.0") << "conda-meta/conda-build-24.9.0-py312_0.json" << 1 << ".tar.bz2";
        QTest::newRow("26.7") << "conda-meta/conda-build-all-1.0-0.json" << 2 << ".conda";
    }

    void followsTheInstalledCondaBuild()
    {
        QFETCH(QString, record);
        QFETCH(int, packages);
        QFETCH(QString, extension);
        const Sandbox prefix;
        install(prefix, record);
        QCOMPARE(condaBuildVersion(), QTest::currentDataTag());
        const Sandbox box;
        box.write("meta.yaml", publishedHead + "requirements:\n  run:\n    - openssl {{ssl}}\n");
        box.write("conda_build_config.yaml", "ssl:\n- '1.1'\n- '3'\n");
        QCOMPARE(renderedFolder(box).variants.size(), packages);
        QCOMPARE(firstPublished(box).extension, extension);
    }

    void readsTheHomeFoldersVariantsExceptForCi()
    {
        const Sandbox home;
        home.write("conda_build_config.yaml", "zlib:\n- '1.2'\n- '1.3'\n");
        const auto restore = qScopeGuard([old = qgetenv("HOME")] { qputenv("HOME", old); });
        qputenv("HOME", home.path().toUtf8());
        const Sandbox box;
        box.write("recipe/meta.yaml", publishedHead + "requirements:\n  host:\n    - zlib\n");
        QCOMPARE(renderedFolder(box).variants.size(), 2);
        writeConfig(box, "linux-64");
        QCOMPARE(renderedFolder(box).variants.value(0).outputs.size(), 1);
        QCOMPARE(rulesOf(renderedFolder(box)), "outside-variants");
    }

    void followsTheRecipeFolderAndPackageFormatOfTheSettings()
    {
        const Sandbox box;
        box.write("packaging/conda/meta.yaml", publishedHead);
        box.write("conda-forge.yml", "recipe_dir: packaging/conda\nconda_build:\n  pkg_format: tar\n");
        writeConfig(box, "linux-64");
        QCOMPARE(firstPublished(box).fileName(), "demo-1-ha770c72_0.tar.bz2");
        QCOMPARE(Feedstock::open(box.path("packaging/conda/meta.yaml")), Feedstock::open(box.path()));
        box.write("conda-forge.yml", "recipe_dir: gone\n");
        QVERIFY(inputErrorOf([&] { renderedFolder(box); }).contains("`recipe_dir`"));
    }

    void saysWhyConfigsCannotBeRead()
    {
        const Sandbox box;
        box.write("recipe/meta.yaml", publishedHead);
        const auto error = [&] { return inputErrorOf([&] { renderedFolder(box, "recipe"); }); };
        QVERIFY(QFile::remove(box.write(".ci_support", "x")) && QFile::link("gone", box.path(".ci_support")));
        QVERIFY(error().endsWith("gone, which does not exist"));
        QVERIFY(QFile::remove(box.path(".ci_support")));
        box.write(".ci_support", "x");
        QVERIFY(error().contains(".ci_support: is a file"));
        QVERIFY(QFile::remove(box.path(".ci_support")));
        writeConfig(box, "linux-64");
        QVERIFY(QFile::link("gone.txt", box.path(".ci_support/win_64_.yaml")));
        QVERIFY(error().contains("win_64_.yaml: is a link to"));

        // Root reads everything, unless this thread's files are opened as somebody else.
        const auto restore = qScopeGuard([&, self = geteuid()] {
            setfsuid(self);
            QFile::setPermissions(box.path(".ci_support"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        });
        QFile::setPermissions(box.path(), QFile::permissions(box.path()) | QFile::ReadOther | QFile::ExeOther |
                                              QFile::ReadGroup | QFile::ExeGroup);
        QFile::setPermissions(box.path(".ci_support"), {});
        setfsuid(65534);
        QVERIFY2(error().endsWith(".ci_support: cannot be read: Permission denied"), qPrintable(error()));
    }
};

FEEDBENCH_SUITE(PublishedNamesTest)
#include "published_names_test.moc"
