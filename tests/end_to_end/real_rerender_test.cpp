#include "models/process/run_process.h"
#include "models/recipe/model/pinning.h"
#include "models/recipe/rerender/rerender.h"
#include "models/source/commit_suggestion.h"
#include "tests/support/made_up_pinning.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QSettings>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

class RealRerenderTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void thePreviewGivesWhatCondaSmithyWrites_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("recipe");
        QTest::addColumn<QByteArray>("settings");
        const QByteArray about = "about:\n  summary: Demo\n  license: MIT\nextra:\n  recipe-maintainers:\n    - demo\n";
        QTest::newRow("split")
            << "meta.yaml"
            << QByteArray(
                   "package:\n  name: split\n  version: '1'\nbuild:\n  number: 3\n  skip: true  # [win]\nrequirements:\n  build:\n    - {{ compiler('c') }}\n"
                   "    - {{ stdlib('c') }}\n    - {{ compiler('cuda') }}  # [cuda_compiler_version != 'None']\n  host:\n    - icu\n"
                   "outputs:\n  - name: lib\n  - name: bindings\n    requirements:\n      host:\n        - python\n" +
                   about)
            << QByteArray("build_platform:\n  linux_aarch64: linux_64\nos_version:\n  linux_64: cos7\n");
        QTest::newRow("recipe.yaml")
            << "recipe.yaml"
            << QByteArray(
                   "package:\n  name: demo\n  version: '1'\nbuild:\n  number: 3\n  skip: osx and is_python_min\nrequirements:\n  build:\n    - ${{ stdlib('c') }}\n"
                   "  host:\n    - python\n    - icu\n" +
                   about)
            << QByteArray("conda_build_tool: rattler-build\n");
    }

    void thePreviewGivesWhatCondaSmithyWrites()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, recipe);
        QFETCH(QByteArray, settings);
        const Sandbox box;
        box.write("conda-forge.yml", settings);
        box.write("recipe/" + name, recipe);
        box.commit();
        const QString available = runFeedbench({"migrations", box.path(), "--installed-pinning", "--json"})
                                      .json()["migrations"][0]["name"]
                                      .toString();
        const QStringList command{"rerender", box.path(), "--installed-pinning", "--migration", available, "--json"};
        const auto configsOf = [](const CommandResult& result) {
            QJsonArray configs;
            for (const QJsonValue config : result.json()["configs"].toArray())
                configs.append(
                    QJsonArray{config["name"], config["keys"], config["zip_keys"], config["pin_run_as_build"]});
            return configs;
        };
        const QJsonArray planned = configsOf(runFeedbench(command + QStringList{"--preview"}));
        const CommandResult written = runFeedbench(command);
        QVERIFY2(written.status == 0, qPrintable(written.errors));
        QVERIFY(planned.size() > 3);
        QCOMPARE(planned, configsOf(written));
        QVERIFY(box.read("recipe/" + name).contains("number: 4"));
        QVERIFY(QFileInfo::exists(box.path(".ci_support/migrations/" + available + ".yaml")));
        QCOMPARE(suggestCommit(Feedstock::open(box.path())).message, written.json()["commit_message"].toString());

        QCOMPARE(runFeedbench({"rerender", box.path(), "--undo"}).status, 0);
        QCOMPARE(runProcess({"git", {"status", "--porcelain", "--ignored"}, box.path()}).output, "");
    }

    void aLossThatNobodyAskedForIsNotWritten()
    {
        const Sandbox box;
        const QString root = writePinnedFeedstock(box);
        box.write("demo/recipe/meta.yaml",
                  box.read("demo/recipe/meta.yaml")
                      .replace("    - python\n    - zlib\n",
                               "    - {{ compiler('cuda') }}  # [cuda_compiler_version != 'None']\n"));
        box.write("demo/.ci_support/linux_64_cuda_compiler_versionNone.yaml",
                  "cuda_compiler_version:\n- None\ntarget_platform:\n- linux-64\n");
        box.commit();
        const CommandResult result =
            runFeedbench({"rerender", root, "--installed-pinning", "--migration", "cuda_only"});
        QVERIFY2(result.status == 1 && result.output.contains("No CPU builds are left"),
                 qPrintable(result.output + result.errors));
        QCOMPARE(runProcess({"git", {"status", "--porcelain"}, box.path()}).output, "");
    }

    void condaSmithyRerendersOffline()
    {
        const Sandbox box;
        box.write("conda-forge.yml", "github:\n  branch_name: main\n");
        box.write("README.md", "definitionId=4711\n");
        box.write(".ci_support/linux_64_.yaml", "target_platform:\n- linux-64\nzlib:\n- '0.9'\n");
        box.write(".ci_support/win_64_.yaml", "target_platform:\n- win-64\n");
        box.write("recipe/meta.yaml",
                  "package:\n  name: demo\n  version: '1'\nbuild:\n  number: 0\n  skip: true  # [win]\n"
                  "requirements:\n  host:\n    - zlib\nabout:\n  summary: Demo\n  license: MIT\n"
                  "extra:\n  recipe-maintainers: []\n");
        box.commit();
        box.write("notes.txt", "Staged before\n");
        box.git({"add", "notes.txt"});

        QByteArray output;
        const RerenderResult result = rerender(
            {Feedstock::open(box.path()), requirePinningFile(), [&](const QByteArray& bytes) { output += bytes; }});

        QVERIFY(takeOver(result, {}).gitProblem.isEmpty());
        QVERIFY2(output.contains("conda-smithy"), output);
        QVERIFY2(!output.contains("Azure build_id"), output);
        QCOMPARE(result.configs.removed, QStringList{"win_64_"});
        QVERIFY(result.configs.added.contains("osx_64_"));
        const auto zlib = std::ranges::find(result.configs.pins, QString("zlib"),
                                            [](const PinChange& pin) { return pin.difference.name; });
        QVERIFY(zlib != result.configs.pins.end());
        QCOMPARE(zlib->difference.before, "0.9");
        QVERIFY(box.read(".ci_support/linux_64_.yaml").contains("zlib:\n- '" + zlib->difference.after.toUtf8()));
        QVERIFY(QFileInfo(box.path("build-locally.py")).isExecutable());
        QVERIFY(!result.names().contains("conda-forge.yml"));
        QCOMPARE(runProcess({"git", {"diff", "--cached", "--name-only"}, box.path()}).output, "notes.txt\n");
        QCOMPARE(runProcess({"git", {"ls-files", "--others", "--ignored", "--exclude-standard"}, box.path()}).output,
                 "");
    }
};

FEEDBENCH_SUITE(RealRerenderTest)
#include "real_rerender_test.moc"
