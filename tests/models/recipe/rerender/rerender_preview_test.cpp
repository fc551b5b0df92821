#include "models/recipe/rerender/rerender_preview.h"
#include "tests/support/lint.h"
#include "tests/support/loopback_channel.h"
#include "tests/support/made_up_pinning.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QSettings>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

class Pinned : public Sandbox {
public:
    QString root = writePinnedFeedstock(*this);

    PreviewRequest request(const QStringList& joining = {}) const
    {
        return {Feedstock::open(root), {}, path("pinning/conda_build_config.yaml"), joining};
    }
    RerenderPreview preview(const QStringList& joining = {}) const
    {
        return RerenderPlanner().preview(request(joining));
    }
    void edit(const QByteArray& from, const QByteArray& to) const
    {
        write("demo/recipe/meta.yaml", read("demo/recipe/meta.yaml").replace(from, to));
    }

    void writeConfigs() const
    {
        for (const PlannedConfig& config : preview().configs)
            write("demo/.ci_support/" + config.name + ".yaml", config.yaml().toUtf8());
    }

    QStringList needs() const
    {
        QStringList titles;
        for (const Finding& finding : lintAt(root, "rerender-needed"))
            titles.append(QString("%1:%2 %3")
                              .arg(finding.location.file.section(u'/', -1))
                              .arg(finding.location.line)
                              .arg(finding.title));
        return titles;
    }
};

QStringList namesOf(const RerenderPreview& preview)
{
    QStringList names;
    for (const PlannedConfig& config : preview.configs)
        names.append(config.name);
    return names;
}

} // namespace

class RerenderPreviewTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void saysWhereEachValueComesFrom()
    {
        const Pinned box;
        box.write("demo/recipe/conda_build_config.yaml", "# Ours.\nchannel_sources:\n  - mine\n");
        const RerenderPreview preview = box.preview({"zlib2"});
        QCOMPARE(namesOf(preview), (QStringList{"linux_64_python3.12.____cpython", "linux_64_python3.13.____cpython"}));
        const PlannedConfig& config = preview.configs.first();
        QCOMPARE(config.keys.keys(),
                 (QStringList{"channel_sources", "docker_image", "python", "target_platform", "zlib"}));
        QCOMPARE(config.keys["zlib"], {"2"});
        QCOMPARE(originsOf(config, "zlib", box.request()), "migration zlib2");
        QCOMPARE(originsOf(config, "python", box.request()), "conda-forge-pinning");
        QCOMPARE(config.origins["channel_sources"].first(),
                 (Location{box.path("demo/recipe/conda_build_config.yaml"), 3}));
    }

    void aNoarchThatAKeyTurnsOnKeepsEveryPython()
    {
        const Pinned box;
        box.write("demo/recipe/conda_build_config.yaml", "pure:\n  - true\n  - false\n");
        box.edit("  number: 3\n", "  noarch: python  # [pure]\n  skip: true  # [pure and not is_python_min]\n");
        QCOMPARE(namesOf(box.preview()).filter("purefalse").size(), 2);
    }

    void sortsMigrations()
    {
        const Pinned box;
        box.write("demo/.ci_support/migrations/zlib2.yaml",
                  box.read("pinning/share/conda-forge/migrations/zlib2.yaml"));
        box.write("demo/.ci_support/migrations/done.yaml", "migrator_ts: 50\nzlib:\n- '5'\n");
        box.write("demo/.ci_support/migrations/new.yaml", "migrator_ts: 900\nzlib:\n- '6'\n");
        QStringList states;
        for (const Migration& each : RerenderPlanner().migrationsFor(box.request()))
            states.append(each.name + ' ' + migrationStateName(each.state));
        QCOMPARE(states, (QStringList{"done finished", "new unknown", "zlib2 applied", "python315 available"}));
        QCOMPARE(box.preview().configs.first().keys["zlib"], {"2"});
        QCOMPARE(box.preview().findings.value(0).subjects, {"new"});
        QCOMPARE(inputErrorOf([&] { box.preview({"python351"}); }),
                 "the pinning has no migration 'python351'; did you mean 'python315'?");
    }

    void namesWhatWouldStopTheRerender()
    {
        const Pinned box;
        box.write("demo/recipe/conda_build_config.yaml", "python:\n  - 3.9.* *_cpython\n");
        const RerenderPreview preview = box.preview();
        QCOMPARE(preview.configs.size(), 0);
        QVERIFY(preview.findings.value(0).title.contains("zipped"));
        QCOMPARE(preview.findings.first().location.line, 1);
    }

    void warnsOfWhatIsLost()
    {
        const Pinned box;
        box.edit("requirements:\n",
                 "requirements:\n  build:\n    - {{ compiler('cuda') }}  # [cuda_compiler_version != 'None']\n");
        box.writeConfigs();
        QCOMPARE(box.preview().changes.losses.size(), 0);
        QCOMPARE(box.preview({"zlib2", "python315"}).changes.losses.size(), 0);
        QCOMPARE(box.preview({"cuda_only"}).changes.losses.value(0).text(), "No CPU builds are left.");
        box.edit("not linux", "not linux or py<313");
        QCOMPARE(box.preview().changes.losses.value(0).text(), "No python 3.12 builds are left.");
    }

    void lintSaysWhenARerenderIsNeeded()
    {
        const Pinned box;
        box.writeConfigs();
        QCOMPARE(box.needs(), QStringList());
        // A pinning that has moved on is no fault of the feedstock.
        box.write("pinning/conda_build_config.yaml",
                  box.read("pinning/conda_build_config.yaml").replace("'1'", "'1.5'"));
        QCOMPARE(box.needs(), QStringList());
        box.edit("    - zlib\n", "    - zlib\n    - bzip2\n");
        box.write("demo/conda-forge.yml", "provider:\n  linux_aarch64: default\n");
        box.write("demo/recipe/conda_build_config.yaml", "zlib:\n  - '0.9'\n");
        QCOMPARE(box.needs(),
                 (QStringList{"meta.yaml:11 Rerender: `bzip2` is pinned, but not yet in the configs",
                              "conda-forge.yml:2 Rerender: no config builds for linux-aarch64 yet",
                              "conda_build_config.yaml:2 Rerender: the configs do not have `zlib 0.9` yet"}));
        box.writeConfigs();
        QCOMPARE(box.needs(), QStringList());
    }

    void previewsOnTheChannelsLatestPinning()
    {
        const Pinned box;
        QSettings().clear();
        LoopbackChannel channel;
        channel.addUsualPackages();
        channel.add({{.name = "conda-forge-pinning",
                      .version = "2030.1",
                      .files = madeUpPinning() + Members{{"../outside", ""}},
                      .subdir = "noarch"}});
        channel.publish();
        const CommandResult result =
            runFeedbench({"rerender", box.root, "--preview", "--migration", "python315", "--solve", "--json"});
        QCOMPARE(result.status, 1);
        QStringList verdicts;
        for (const QJsonValue config : result.json()["configs"].toArray())
            verdicts.append(config["keys"]["python"][0].toString().left(4) + ' ' + config["solves"].toString());
        QCOMPARE(verdicts, (QStringList{"3.12 solved", "3.13 solved", "3.15 conflict"}));
        QCOMPARE(result.json()["added"].toArray().size(), 3);
        QVERIFY(!QFileInfo::exists(box.path("demo/.ci_support")));

        channel.answer("/conda-forge/noarch/repodata.json", "HTTP/1.1 503 Down\r\nContent-Length: 0\r\n\r\n");
        const CommandResult offline = runFeedbench({"migrations", box.root});
        QCOMPARE(offline.status, 2);
        QVERIFY(offline.errors.contains("503") && offline.errors.contains("--installed-pinning"));
    }
};

FEEDBENCH_SUITE(RerenderPreviewTest)
#include "rerender_preview_test.moc"
