#include "app/settings.h"
#include "models/builds/monitor/progress.h"
#include "models/builds/record/work_folder.h"
#include "models/core/recovery_store.h"
#include "models/core/text_file.h"
#include "models/process/tools.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/builds/build_variants_dialog.h"

#include <QTest>

#include <filesystem>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QString runId = "20261201-120000-000";

QString configFolder()
{
    return QFileInfo(QSettings().fileName()).path();
}

} // namespace

/// The fixtures are what each released version wrote. They never change: a new version gets a new folder.
class StoredFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        for (const auto& [name, folder] : {std::pair{"config", configFolder()}, {"data", dataFolder()}}) {
            QDir(folder).removeRecursively();
            QDir().mkpath(folder);
            std::filesystem::copy((sourcePath("tests/fixtures/formats/1/") + name).toStdString(), folder.toStdString(),
                                  std::filesystem::copy_options::recursive);
        }
        QSettings().sync();
    }

    void readsSettings()
    {
        QCOMPARE(settings::repair(), "");
        QCOMPARE(settings::colourScheme(), theme::Scheme::Dark);
        QVERIFY(!settings::showsHints());
        QCOMPARE(settings::recentPaths(), QStringList("/"));
        QCOMPARE(findTool("conda-build"), "/bin/sh");
        const BuildChoices choices = settings::buildChoices();
        QCOMPARE(choices.variants, (QStringList{"linux_64_", "linux_aarch64_"}));
        QVERIFY(choices.docker && choices.limits.stopAtFirstError);
        QCOMPARE(choices.limits.parallel, 2);
        QCOMPARE(choices.limits.cpuCount, 6);
        const settings::Session state = settings::session();
        QCOMPARE(state.feedstock, "/feedstocks/zlib/recipe/meta.yaml");
        QCOMPARE(state.variant, "linux-64");
        QCOMPARE(state.files.value(1).path, state.currentFile);
        QCOMPARE(state.files.value(1).line, 3);
        QCOMPARE(state.files.value(1).column, 7);
        QVERIFY(state.files.value(2).isLog);
    }

    void readsEveryFieldOfARun()
    {
        const BuildRun run = RunStore().read(runId);
        QCOMPARE(run.seconds(), 120);
        const QJsonObject stored = QJsonDocument::fromJson(readBytes(run.folder + "/run.json", 10'000)).object();
        const QJsonObject again = runToJson(run);
        for (const QString& key : stored.keys())
            QCOMPARE(again[key], stored[key]);
        QCOMPARE(readProgress(run).counter, (Counter{"ninja", 30, 40}));
    }

    void readsUnsavedText()
    {
        QCOMPARE(RecoveryStore(dataFolder() + "/recovery").adoptLeftovers().texts,
                 (QHash<QString, UnsavedText>{{"/feedstocks/zlib/recipe/build.sh", {"make é\n"}}}));
    }

    void readsRules()
    {
        const QJsonObject result = runFeedbench({"diagnose", "-", "--json"}, "error: quota reached for lab\n").json();
        QCOMPARE(result["findings"][0]["title"].toString(), "The quota of `lab` is used up");
    }

    void setsDamagedSettingsAside()
    {
        const QString path = QSettings().fileName();
        for (const char* name : {".damaged", ".damaged-2"}) {
            const QByteArray damaged = "[appearance]\nscheme=dark\n[bui" + QByteArray(40, '\0');
            writeAtomically(path, damaged);
            const CommandResult result = runFeedbench({"lint", "--list"});
            QCOMPARE(result.status, 0);
            QVERIFY2(result.errors.contains("set aside as " + path + name), qPrintable(result.errors));
            QCOMPARE(readBytes(path + name, 1000), damaged);
            QVERIFY(readBytes(path, 1000).contains("scheme=dark"));
            QCOMPARE(runFeedbench({"lint", "--list"}).errors, "");
        }
    }

    void setsADamagedRunAside()
    {
        QDir(dataFolder() + "/recovery").removeRecursively();
        const QString runs = dataFolder() + "/runs/";
        for (const auto& [id, record] :
             {std::pair{"20261202-120000-000", "{\"format\": 1, "}, {"20261203-120000-000", R"({"format": 2})"}}) {
            QDir().mkpath(runs + id);
            writeAtomically(runs + id + "/run.json", record);
            writeAtomically(runs + id + "/build.log", "six hours");
        }
        Window window;
        QTRY_VERIFY(window.message().contains("20261202-120000-000.damaged"));
        QCOMPARE(window.builds().runs().size(), 1);
        QCOMPARE(readBytes(runs + "20261202-120000-000.damaged/build.log", 100), "six hours");
        QVERIFY(QFile::exists(runs + "20261203-120000-000/run.json"));
    }
};

FEEDBENCH_SUITE(StoredFormatsTest)
#include "stored_formats_test.moc"
