#include "models/builds/record/run_store.h"
#include "models/compare/build_side.h"
#include "models/compare/comparison.h"
#include "models/compare/run_recipe.h"
#include "models/git/repository.h"
#include "tests/support/git_output.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray recipe = "package:\n  name: demo\n  version: 1.0\nrequirements:\n  host:\n    - zlib\n"
                          "    - libuuid  # [linux]\n  run:\n    - attrs >=20\n";
const QByteArray script = "if [[ $target_platform == osx-* ]]; then\n  make apple\nelse\n  make penguin\nfi\n"
                          "bash $RECIPE_DIR/more/finish.sh\n";

void writeFeedstock(const Sandbox& box)
{
    box.write("recipe/meta.yaml", recipe);
    box.write("recipe/build.sh", script);
    box.write("recipe/more/finish.sh", "echo done\n");
    box.write(".ci_support/linux_64_a.yaml", "target_platform:\n- linux-64\nzlib:\n- '1.2'\n");
    box.write(".ci_support/linux_64_b.yaml", "target_platform:\n- linux-64\nzlib:\n- '1.10'\n");
    box.write(".ci_support/osx_64_.yaml", "target_platform:\n- osx-64\nzlib:\n- '1.2'\n");
    box.commit();
}

QByteArray buildLog(const QByteArray& folder, const QByteArray& zlib, const QByteArray& rest = {})
{
    const auto plan = [&](const QByteArray& prefix, const QByteArray& row) -> QByteArray {
        return "## Package Plan ##\n\n  environment location: " + folder + '/' + prefix +
               "\n\nThe following NEW packages will be INSTALLED:\n\n    " + row + " conda-forge\n\nDone\n";
    };
    return plan("_h_env_placehold", "zlib: " + zlib + "-h1_0") + plan("_build_env", "make: 4.3-h2_0") + rest;
}

Comparison compared(const QString& before, const QString& after)
{
    return compareSides(readSide({before}), readSide({after}));
}

/// The named fields of each entry of one of the JSON's lists.
QString listedFields(const Comparison& comparison, const QString& list, const QStringList& fields)
{
    QStringList entries;
    for (const QJsonValue entry : comparisonJson(comparison).value(list).toArray()) {
        QStringList values;
        for (const QString& field : fields)
            values.append(entry[field].toString());
        entries.append(values.join(u' '));
    }
    return entries.join("; ");
}

} // namespace

class SidesTest : public QObject {
    Q_OBJECT

private slots:
    void twoVariantsShowOnlyWhatDiffers()
    {
        const Sandbox box;
        writeFeedstock(box);
        const Comparison pins = compared(box.path() + "#linux_64_a", box.path() + "#linux_64_b");
        QCOMPARE(listedFields(pins, "variables", {"name", "before", "after"}), "zlib 1.2 1.10");
        QCOMPARE(listedFields(pins, "packages", {"name", "change", "section"}), "zlib upgraded host");
        QCOMPARE(listedFields(pins, "files", {"path"}), "");

        const Comparison platforms = compared(box.path() + "#linux_64_a", box.path() + "#osx_64_");
        QCOMPARE(listedFields(platforms, "packages", {"name", "change"}), "libuuid removed");
        const QString diffs = listedFields(platforms, "files", {"diff"});
        QVERIFY2(diffs.contains("-  make penguin") && diffs.contains("+  make apple"), qPrintable(diffs));
        QVERIFY(!compared(box.path() + "#osx_64_", box.path() + "#osx*").differs());
    }

    void allVariantsMakeOneTable()
    {
        const Sandbox box;
        writeFeedstock(box);
        const DiffTable table = otherTables(compared(box.path(), box.path() + "#*")).first();
        QCOMPARE(table.header.mid(2), QStringList({"linux_64_a", "linux_64_b", "osx_64_"}));
        QVERIFY(table.rows.contains(QStringList({"key", "zlib", "1.2", "1.10", "1.2"})));
        QVERIFY(!tableMarkdown(table).contains("attrs"));
    }

    void variantsWithoutConfigsGoByLabel()
    {
        const Sandbox box;
        box.write("a@b#c/meta.yaml", recipe);
        box.write("a@b#c/conda_build_config.yaml", "zlib:\n- '1.2'\n- '1.3'\n");
        const QString path = box.path("a@b#c");
        QCOMPARE(listedFields(compared(path + "#*1.3", path + "#*1.2"), "packages", {"name", "change"}),
                 "zlib downgraded");
        QVERIFY(inputErrorOf([&] { readSide({path + "#none"}); }).contains("has no variant 'none'; it has:\n  "));
        box.write("a@b#c/meta.yaml", "package: {{ (\n");
        QVERIFY(inputErrorOf([&] { readSide({path}); }).contains("does not render"));
    }

    void revisionsPairTheirVariants()
    {
        const Sandbox box;
        writeFeedstock(box);
        QVERIFY(!compared(box.path() + "@HEAD", box.path()).differs());
        box.write("recipe/meta.yaml", QByteArray(recipe).replace("libuuid ", "libuuid >=2 "));
        box.write("recipe/more/finish.sh", "echo finished\n");
        const Comparison comparison = compared(box.path() + "@HEAD", box.path());
        QCOMPARE(otherTables(comparison).first().header.mid(2),
                 QStringList({"linux_64_a@HEAD", "linux_64_a", "linux_64_b@HEAD", "linux_64_b"}));
        QCOMPARE(listedFields(comparison, "files", {"path"}), "meta.yaml; more/finish.sh");
        QCOMPARE(listedFields(compared(box.path() + "#osx_64_@main", box.path() + "#osx_64_"), "files", {"path"}),
                 "more/finish.sh");
        QVERIFY(inputErrorOf([&] { readSide({box.path() + "@nowhere"}); }).contains("no revision 'nowhere'"));
    }

    void logsDifferInPackagesAndIssuesButNotInPaths()
    {
        const Sandbox box;
        const QString good = box.write("good", buildLog("/a/conda-bld/demo_1", "1.2"));
        const QString bad = box.write(
            "bad", buildLog("/b/conda-bld/demo_2", "1.3", "/b/x.c:3:1: fatal error: z.h: No such file or directory\n"));
        const QString again = box.write("again", buildLog("/c/conda-bld/demo_3", "1.3",
                                                          "/c/x.c:9:1: fatal error: z.h: No such file or directory\n"));
        const Comparison comparison = compared(good, bad);
        QCOMPARE(listedFields(comparison, "packages", {"environment", "name", "change"}), "host zlib upgraded");
        QCOMPARE(listedFields(comparison, "issues", {"change", "severity"}), "new error");
        QVERIFY(!compared(bad, again).differs());
        QVERIFY(!compareSides(readSide({bad}), readSide({"pasted", QString(box.read("bad"))})).differs());
    }

    void aLogMixesWithAnEnvironment()
    {
        const Sandbox box;
        const QString log = box.write("log", buildLog("/a/conda-bld/demo_1", "1.2"));
        const QString list = box.write("list", "zlib=1.3=h1_0\n");
        QCOMPARE(listedFields(compared(log, list), "packages", {"name", "change"}), "zlib upgraded");
        QCOMPARE(listedFields(compared(log + "#build", list), "packages", {"name", "change"}),
                 "make removed; zlib added");
        QVERIFY(inputErrorOf([&] { readSide({log + "#test"}); }).endsWith("it has: host, build"));
        const QString dump = box.write("env", "CC=gcc\nHOME=/home/a\nPATH=/bin\nSHELL=/bin/sh\n");
        QVERIFY(inputErrorOf([&] { compared(list, dump); }).contains("nothing to compare with variables"));
        QVERIFY(looksLikeSide(dump) && looksLikeSide("run:1") && !looksLikeSide(log));
    }

    void runsKnowTheRecipeThatTheyBuilt()
    {
        const Sandbox box;
        const Sandbox history;
        writeFeedstock(box);
        const auto record = [&] {
            const auto repository = GitRepository::containing(box.path());
            BuildRun run = RunStore(history.path()).create();
            run.feedstockFolder = box.path();
            run.recipeFile = box.path("recipe/meta.yaml");
            run.gitCommit = repository ? repository->headCommit() : QString();
            // As 0.1.0 stored it, in place of a snapshot.
            gitOutput(box, {"add", "--all", "--intent-to-add"});
            history.write(run.id + "/uncommitted.diff", repository ? gitOutput(box, {"diff", "HEAD"}) : "");
            return run;
        };
        box.write("recipe/build.sh", script + "echo both\n");
        const BuildRun first = record();
        box.write("recipe/more/finish.sh", "echo finished\n");
        box.commit();
        box.write("recipe/meta.yaml", QByteArray(recipe).replace(">=20", ">=21"));
        box.write("recipe/new.patch", "text\n");
        const BuildRun second = record();
        QCOMPARE(recipeOfRun(second).value_or(RecipeFiles()).value("meta.yaml"), QString(box.read("recipe/meta.yaml")));
        box.write("recipe/meta.yaml", "later: edits\n");
        QCOMPARE(listedFields(compareSides(readRunSide(first), readRunSide(second)), "files", {"path", "change"}),
                 "meta.yaml changed; more/finish.sh changed; new.patch added");
    }

    void theLastGoodRunIsAnEarlierFullBuildOfTheSameVariant()
    {
        using enum BuildRun::State;
        const QList<BuildRun> runs{{.id = "5", .config = "a", .state = Succeeded},
                                   {.id = "4", .config = "a", .state = Failed},
                                   {.id = "3", .config = "a", .provisional = true, .state = Succeeded},
                                   {.id = "2", .config = "b", .state = Succeeded},
                                   {.id = "1", .config = "a", .state = Succeeded}};
        QCOMPARE(lastGoodRun(runs, runs[1]).value_or(BuildRun()).id, "1");
        QVERIFY(!lastGoodRun(runs, runs[3]));
    }

    void theCommandPrintsEveryFacet()
    {
        const Sandbox box;
        writeFeedstock(box);
        box.write("recipe/more/finish.sh", "echo '\n```\n<b>'\n");
        const QStringList arguments{"diff", box.path() + "#linux_64_a@HEAD", box.path() + "#osx_64_"};
        const CommandResult text = runFeedbench(arguments);
        QCOMPARE(text.status, 1);
        QVERIFY2(text.output.contains("linux_64_a@HEAD") && text.output.contains("+  make apple"),
                 qPrintable(text.output + text.errors));
        QVERIFY(runFeedbench(arguments + QStringList{"--markdown"}).output.contains("````diff\n"));
        QCOMPARE(runFeedbench({"diff", "run:none", box.path()}).status, 2);
    }
};

FEEDBENCH_SUITE(SidesTest)
#include "sides_test.moc"
