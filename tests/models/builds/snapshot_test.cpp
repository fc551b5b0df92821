#include "models/builds/record/replacing_stream.h"
#include "models/builds/runners/launch.h"
#include "models/builds/snapshot/snapshot.h"
#include "models/compare/run_recipe.h"
#include "models/core/text_file.h"
#include "tests/support/stand_in_builder.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray package = "package:\n  name: tiny\n  version: 1.0\n";

BuildRun buildToEnd(const StandInBuilder& builder, const QString& folder = "my feedstock")
{
    return builder.waitForEnd(launchBuild({Feedstock::open(builder.box.path(folder))}, builder.store).id);
}

QString filesOf(const BuildRun& run)
{
    QStringList names;
    for (const QFileInfo& entry : entriesBelow(run.snapshotFolder())) {
        if (entry.isSymLink() || !entry.isDir())
            names.append(QDir(run.snapshotFolder()).relativeFilePath(entry.filePath()).remove("recipe/"));
    }
    names.sort();
    return names.join(u' ');
}

} // namespace

class SnapshotTest : public QObject {
    Q_OBJECT

private slots:
    void aQueuedBuildIsOfTheFilesAsTheyWere()
    {
        const StandInBuilder builder(R"(await go; cat "$1"/new.patch; touch "$1/written"
            while [ "$1" != -m ]; do shift; done; cat "$2")");
        const QString config = nativePlatform().replace('-', '_') + '_';
        builder.box.write("my feedstock/.ci_support/" + config + ".yaml", "flavour: [old]\n");
        builder.box.write("my feedstock/recipe/new.patch", "old patch\n");
        builder.box.write("my feedstock/notes.txt", "");
        const BuildRun queued = launchBuild({builder.request().feedstock, config}, builder.store);
        QVERIFY(QDir(builder.box.path("my feedstock")).removeRecursively());
        builder.box.write("go", "");
        const BuildRun run = builder.waitForEnd(queued.id);
        QCOMPARE(logOf(run), "old patch\nflavour: [old]\n");
        QCOMPARE(filesOf(run), ".ci_support/" + config + ".yaml meta.yaml new.patch");
        QCOMPARE(recipeOfRun(run).value_or(RecipeFiles()).keys(),
                 QStringList({".ci_support/CONFIG.yaml", "meta.yaml", "new.patch"}));
        QVERIFY(run.notFrozen.isEmpty());
    }

    void aProjectsRootGivesOnlyWhatTheRecipeNames()
    {
        const StandInBuilder builder(R"(grep path: "$1/meta.yaml"; ls -A "$1" | xargs)");
        builder.box.write("meta.yaml", package + "source:\n  path: .\n  patches:\n  - fixes/{{ 'a' }}.txt\n");
        builder.box.write("build.sh", "source .env; source ${RECIPE_DIR}/helper.sh\ncd build\n");
        builder.box.write("helper.sh", "cp \"$RECIPE_DIR\"/*.cfg $RECIPE_DIR/huge.bin .\n");
        for (const char* name : {"fixes/a.txt", "site.cfg", ".env", "build/object.o", "diary.txt"})
            builder.box.write(name, "");
        builder.box.git({"init", "-q"});
        QFile huge(builder.box.write("huge.bin", ""));
        QVERIFY(huge.resize(200'000'000));
        const BuildRun run = buildToEnd(builder, "meta.yaml");
        QCOMPARE(filesOf(run), "build.sh fixes/a.txt helper.sh meta.yaml site.cfg");
        const QString root = normalPath(builder.box.path());
        QCOMPARE(run.notFrozen, QStringList({root, huge.fileName()}));
        QCOMPARE(logOf(run), "  path: \"" + root + "\"\nbuild.sh fixes helper.sh huge.bin meta.yaml site.cfg\n");
    }

    void aRecipeFolderLosesOnlyHiddenAndLargeStrays()
    {
        const StandInBuilder builder("");
        builder.box.write("my feedstock/recipe/meta.yaml", package + "source:\n  path: src\n");
        for (const char* name : {"README", ".env", "src/.clang-format", "src/a.c"})
            builder.box.write(QString("my feedstock/recipe/") + name, "");
        QVERIFY(QFile(builder.box.write("my feedstock/recipe/output/cache", "")).resize(10'000'000));
        const BuildRun run = buildToEnd(builder);
        QCOMPARE(filesOf(run), "README meta.yaml src/.clang-format src/a.c");
        QVERIFY(run.notFrozen.isEmpty());
    }

    void sourcesOutsideKeepTheirPlace_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("staged");
        QTest::newRow("plain") << "source:\n  path: ../src  # [unix]" << "source:\n  path: \"ROOT/src\"  # [unix]";
        QTest::newRow("git") << "source:\n- git_url: '../src/'" << "source:\n- git_url: \"ROOT/src\"";
        QTest::newRow("braces") << "source: {path: ../src, folder: a}" << "source: {path: \"ROOT/src\", folder: a}";
        const QString script = "build:\n  script: |\n    cat <<END\n\n    path: ../lib\n    END\n";
        QTest::newRow("script") << script + "source:\n  path: ../src" << script + "source:\n  path: \"ROOT/src\"";
        QTest::newRow("template") << "{% set up = '..' %}\nsource:\n  path: {{ up }}/src"
                                  << "{% set up = '..' %}\nsource:\n  path: ROOT/recipe/{{ up }}/src";
    }

    void sourcesOutsideKeepTheirPlace()
    {
        QFETCH(const QString, source);
        QFETCH(QString, staged);
        const StandInBuilder builder(R"(cat "$1/meta.yaml")");
        builder.box.write("my feedstock/src/a.c", "");
        const QString recipe = builder.box.write("my feedstock/recipe/meta.yaml", package + source.toUtf8() + '\n');
        const BuildRun run = buildToEnd(builder);
        QCOMPARE(logOf(run), package + staged.replace("ROOT", builder.box.path("my feedstock")) + '\n');
        QCOMPARE(run.notFrozen, {builder.box.path("my feedstock/src")});
        QCOMPARE(recipeOfRun(run).value_or(RecipeFiles()).value("meta.yaml"), TextFile::read(recipe).text());
    }

    void scriptsReachAboveTheRecipeAndTheLogNamesTheOriginal()
    {
        const StandInBuilder builder(R"(export RECIPE_DIR=$1; bash -e "$1/build.sh")");
        builder.box.write("my feedstock/data/table", "rows\n");
        builder.box.write("my feedstock/recipe/build.sh", R"(cp -r "$RECIPE_DIR"/../data .; test ! -L data
            cat "$RECIPE_DIR/../data/table"; echo "$0" "${RECIPE_DIR}/../data")");
        const BuildRun run = buildToEnd(builder);
        const QString recipe = builder.box.path("my feedstock/recipe");
        QCOMPARE(logOf(run), "rows\n" + recipe + "/build.sh " + recipe + "/../data\n");
        QCOMPARE(run.notFrozen,
                 QStringList({builder.box.path("my feedstock/data"), builder.box.path("my feedstock/data/table")}));
        QVERIFY(!QFile::exists(run.stage.folder) && QFile::exists(builder.box.path("my feedstock/data/table")));
    }

    void scriptsGetTheRealFolderAbove_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::newRow("dirname") << QByteArray(R"sh(cp -r "$(dirname "$RECIPE_DIR")/data" .; find data -type f)sh");
        QTest::newRow("twice") << QByteArray(
            R"sh(cd "$(dirname "$(dirname "${RECIPE_DIR}")")/my feedstock"; find data -type f)sh");
        QTest::newRow("cd") << QByteArray("cd \"$RECIPE_DIR\"\ncd ..\nfind data -type f");
    }

    void scriptsGetTheRealFolderAbove()
    {
        QFETCH(const QByteArray, script);
        const StandInBuilder builder(R"(export RECIPE_DIR=$1; bash -e "$1/build.sh")");
        builder.box.write("my feedstock/data/table", "");
        builder.box.write("my feedstock/recipe/build.sh", script);
        const BuildRun run = buildToEnd(builder);
        QCOMPARE(logOf(run), "data/table\n");
        QCOMPARE(run.notFrozen, {builder.box.path("my feedstock")});
    }

    void anyTextMayNameAFile()
    {
        const StandInBuilder builder("");
        builder.box.write("meta.yaml", package);
        builder.box.write("conda-forge.yml", "{}\n");
        builder.box.write("build.sh", "make -f $RECIPE_DIR/Makefile; $RECIPE_DIR/install\n");
        builder.box.write("Makefile", "all: $(RECIPE_DIR)/.config\n");
        builder.box.write("install", "#!/bin/sh\ncp $(dirname $0)/etc/table .\n");
        for (const char* name : {".config", ".env", "etc/table", "diary.txt"})
            builder.box.write(name, "");
        QCOMPARE(filesOf(buildToEnd(builder, "meta.yaml")),
                 ".config Makefile build.sh conda-forge.yml etc/table install meta.yaml");
    }

    void aLinkPullsNothingInFromOutsideTheFeedstock()
    {
        const StandInBuilder builder("");
        builder.box.write("my feedstock/conda-forge.yml", "{}\n");
        const QString recipe = builder.box.path("my feedstock/recipe");
        const QString outside = builder.box.write("private/key", "secret");
        builder.box.write("my feedstock/scripts/build.sh", "cat $RECIPE_DIR/named\n");
        for (const auto& [target, name] : {std::pair<QString, QString>{outside, "named"},
                                           {outside, "stray"},
                                           {"../../private", "folder"},
                                           {"../scripts/build.sh", "build.sh"},
                                           {"stray", "chain"}})
            QVERIFY(QFile::link(target, recipe + '/' + name));
        const BuildRun run = buildToEnd(builder);
        QCOMPARE(filesOf(run), "build.sh chain conda-forge.yml meta.yaml");
        QVERIFY(!QFileInfo(run.snapshotFolder() + "/recipe/chain").isFile());
        QCOMPARE(run.notFrozen, {outside});
    }

    void troubleWithGitIsOnlyNoted()
    {
        const StandInBuilder builder("");
        builder.box.commit();
        builder.box.write(".git/index", "damaged");
        const BuildRun run = buildToEnd(builder);
        QCOMPARE(run.state, BuildRun::State::Succeeded);
        QVERIFY(run.notes.value(0).startsWith("The commit is not recorded"));
    }

    void aRerunOfTestsIsNotTheLastGoodBuild()
    {
        using enum BuildRun::State;
        const QList<BuildRun> runs{{.id = "4", .state = Failed},
                                   {.id = "3", .rerunOf = "1", .state = Succeeded},
                                   {.id = "2", .state = Succeeded, .untested = BuildRun::Untested::NoPackage},
                                   {.id = "1", .state = Succeeded}};
        QCOMPARE(lastGoodRun(runs, runs[0]).value_or(BuildRun()).id, "1");
    }

    void replacesTextsThatAreCutAnywhere()
    {
        const QByteArray text = "/a /a/b/c /a/b /a/";
        for (qsizetype size = 1; size <= text.size(); ++size) {
            ReplacingStream stream({{"/a", "1"}, {"/a/b/c", "2"}, {"b/c /", "3"}});
            QByteArray output;
            for (qsizetype start = 0; start < text.size(); start += size)
                output += stream.read(text.mid(start, size));
            QCOMPARE(output + stream.finish(), "1 2 1/b 1/");
        }
    }
};

FEEDBENCH_SUITE(SnapshotTest)
#include "snapshot_test.moc"
