#include "models/process/run_process.h"
#include "models/recipe/model/pinning.h"
#include "models/recipe/rerender/rerender.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

class RealRerenderTest : public QObject {
    Q_OBJECT

private slots:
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
