#include "models/builds/record/run_store.h"
#include "models/builds/runners/build_cache.h"
#include "models/core/text_file.h"
#include "tests/support/loopback_server.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QSettings>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray answerRecipe =
    "package:\n  name: answer\n  version: '1'\nbuild:\n  noarch: generic\n  script: mkdir -p $PREFIX/include && "
    "echo '#define ANSWER @' > $PREFIX/include/answer.h\n";
const QByteArray program =
    "#include <stdio.h>\n#include <answer.h>\nint main(void) { printf(\"answer is %d\\n\", ANSWER); }\n";

/// Builds `answer` anew, under the same name, version and build string. Returns the channel.
QString publishAnswer(const Sandbox& box, const QByteArray& value)
{
    box.write("answer/recipe.yaml", QByteArray(answerRecipe).replace('@', value));
    const CommandResult result = runFeedbench({"build", box.path("answer"), "--json", "--no-cache"});
    return "file://" + QDir::cleanPath(result.json().value("runs")[0]["packages"][0].toString() + "/../..");
}

struct Built {
    QJsonObject run;
    QString log;

    int hits() const { return run["cache"][0]["hits"].toInt(-1); }
    int total() const { return run["cache"][0]["total"].toInt(-1); }
    QString package() const { return run["packages"][0].toString(); }
};

Built buildWithCache(const QString& recipe, const QStringList& options)
{
    const CommandResult result = runFeedbench(QStringList{"build", recipe, "--json"} + options);
    return {result.json().value("runs")[0].toObject(), result.errors};
}

/// The files in which two packages differ, and their name if that does.
QStringList differences(const Built& one, const Built& other)
{
    QStringList paths;
    const QJsonObject diff = runFeedbench({"diff", one.package(), other.package(), "--json"}).json();
    for (const QJsonValue file : diff["files"].toArray())
        paths.append(file["path"].toString());
    if (diff.isEmpty() || QFileInfo(one.package()).fileName() != QFileInfo(other.package()).fileName())
        paths.append("the name");
    return paths;
}

} // namespace

class CachedBuildsTest : public QObject {
    Q_OBJECT

private slots:
    void cachesCompilationsAndIsNeverStale_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("open");
        QTest::newRow("rattler-build") << "recipe.yaml" << QByteArray("${{");
        QTest::newRow("conda-build") << "meta.yaml" << QByteArray("{{");
    }

    void cachesCompilationsAndIsNeverStale()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, open);
        const Sandbox box;
        const auto secret = setVariable("USERS_OWN", "private");
        box.write("app/" + file,
                  "package:\n  name: app\n  version: '1'\nsource:\n  path: src\nrequirements:\n  build:\n    - " +
                      open + " compiler('c') }}\n    - make\n  host:\n    - answer\n");
        box.write("app/conda_build_config.yaml", "c_compiler_version:\n- '12'\n");
        box.write(
            "app/build.sh",
            "make CFLAGS=\"-Iinclude $CFLAGS\" main.o other.o\nmkdir -p $PREFIX/share\n"
            "$CC $LDFLAGS main.o other.o -o app\n./app\ncp main.o other.o app $PREFIX/share\n"
            "{ basename $CC; $CC --version; command -v bash; env | grep -i 'ccache_\\|pythonpath\\|users_own' || true; } > $PREFIX/share/seen\n");
        box.write("app/src/main.c", program);
        box.write("app/src/other.c", "int other;\n");
        box.write("app/src/include/README", "");
        QStringList channel{"--channel", publishAnswer(box, "1")};

        const Built clean = buildWithCache(box.path("app"), channel + QStringList{"--no-cache"});
        QVERIFY2(clean.log.contains("answer is 1"), qPrintable(clean.log.right(3000)));
        QCOMPARE(clean.hits(), -1);
        QCOMPARE(buildWithCache(box.path("app"), channel).hits(), 0);
        const Built cached = buildWithCache(box.path("app"), channel);
        QCOMPARE(cached.hits(), 2);
        QCOMPARE(differences(clean, cached), QStringList());

        channel.last() = publishAnswer(box, "2");
        const Built withOtherHost = buildWithCache(box.path("app"), channel);
        QVERIFY(withOtherHost.log.contains("answer is 2"));
        QCOMPARE(withOtherHost.hits(), 1);
        if (file == u"meta.yaml")
            return; // The rest is alike for both, and quicker with the other.

        box.write("app/src/include/answer.h", "#define ANSWER 3\n");
        QVERIFY(buildWithCache(box.path("app"), channel).log.contains("answer is 3"));
        QVERIFY(runFeedbench({"clean", "--json"}).json()["cache_bytes"].toInteger() > 0);
        QCOMPARE(runFeedbench({"clean", "--cache", "--json"}).json()["cache_bytes"].toInteger(), 0);
    }

    void cachesBazelActionsAndIsNeverStale()
    {
        const Sandbox box;
        const QString recipe = box.copy(sourcePath("resources/examples/missing-lz"), "app");
        box.write("app/meta.yaml", box.read("app/meta.yaml").replace("- zlib", "- answer"));
        box.write("app/src/main.c", program);
        box.write("app/src/BUILD", "cc_binary(name = 'app', srcs = ['main.c'])\n");
        // Through a folder that Bazel takes for the compiler's own, and so does not watch.
        box.write(
            "app/build.sh",
            box.read("app/build.sh")
                .replace(
                    "bazel --batch build",
                    "cp -p $PREFIX/include/answer.h $BUILD_PREFIX/$HOST/sysroot/usr/include\nbazel --batch build --announce_rc -c opt"));
        QStringList channel{"--channel", publishAnswer(box, "1")};
        const Built cold = buildWithCache(recipe, channel);
        QVERIFY2(cold.log.contains("answer is 1"), qPrintable(cold.log.right(3000)));
        QCOMPARE(cold.hits(), 0);
        const Built cached = buildWithCache(recipe, channel);
        QVERIFY(cached.total() > 0 && cached.hits() == cached.total());
        QCOMPARE(differences(cold, cached), QStringList());

        LoopbackServer team;
        const auto forget = qScopeGuard([] { QSettings().remove(remoteCacheSettingKey); });
        QSettings().setValue(remoteCacheSettingKey, QString(team.url()).replace("://", "://someone:made-up-password@"));
        QSettings().sync();
        channel.last() = publishAnswer(box, "2");
        const Built withOtherHost = buildWithCache(recipe, channel);
        QVERIFY2(withOtherHost.log.contains("answer is 2"), qPrintable(withOtherHost.log.right(3000)));
        QCOMPARE(withOtherHost.hits(), 0);
        QVERIFY(team.takeExchanges().first().request.contains(QByteArray("someone:made-up-password").toBase64()));
        const BuildRun run = RunStore().read(withOtherHost.run["id"].toString());
        QVERIFY(!QFile::exists(run.workFolder + "/.feedbench/netrc"));
        for (QDirIterator files(run.folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            QVERIFY2(!readBytes(files.next(), 100'000'000).contains("made-up-password"), qPrintable(files.filePath()));
    }
};

FEEDBENCH_SUITE(CachedBuildsTest)
#include "cached_builds_test.moc"
