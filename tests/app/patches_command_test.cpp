#include "models/process/run_process.h"
#include "models/source/source_tree.h"
#include "tests/support/patched_recipe.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

/// A recipe at version 1, with releases 1 and 2 beside it.
class PatchBench : public Sandbox {
public:
    PatchBench(const QByteArray& format, const Members& patches, const Members& newRelease = {})
        : m_recipe("recipe/" + format)
    {
        write("demo-1.tar.gz", sourceArchive({{"f.txt", numberedLines()}, {"old/g.txt", numberedLines()}}));
        write("demo-2.tar.gz", sourceArchive(newRelease));
        QByteArray text = format == "meta.yaml" ? "{% set v = '1' %}\n" : "context:\n  v: '1'\n";
        text += "package:\n  name: demo\n  version: {{ v }}\nsource:\n  url: file://" + path().toUtf8() +
                "/demo-{{ v }}.tar.gz\n" + (patches.isEmpty() ? "" : "  patches:\n");
        for (const auto& [name, bytes] : patches) {
            write("recipe/" + name, bytes);
            text += "    # About " + name + "\n    - " + name + '\n';
        }
        write(m_recipe, format == "meta.yaml" ? text : text.replace("{{", "${{"));
    }

    CommandResult run(const QString& command, const QStringList& options = {}) const
    {
        return runFeedbench(QStringList{command, path("recipe")} + options);
    }
    QByteArray recipe() const { return read(m_recipe); }

    QString refresh(const QStringList& options = {}) const
    {
        const CommandResult result = run("patches", QStringList{"--refresh", "--json"} + options);
        QStringList states{QString::number(result.status) + result.errors};
        for (const QJsonValue each : result.json()["patches"].toArray())
            states.append(each["state"].toString());
        return states.join(u' ');
    }

    /// A file of release 2, after GNU patch has applied these without fuzz.
    QByteArray patchedByGnu(const QStringList& patches, const QString& file) const
    {
        runProcess({"tar", {"xf", "demo-2.tar.gz"}, path()});
        for (const QString& patch : patches) {
            if (const ProcessResult result =
                    runProcess({"patch", {"-p1", "--fuzz=0", "--batch", "-i", path("recipe/" + patch)}, path("demo")});
                !result.succeeded())
                return result.output + result.errors;
        }
        return read("demo/" + file);
    }

private:
    QString m_recipe;
};

void addPatchFormats()
{
    QTest::addColumn<QByteArray>("format");
    for (const char* name : {"meta.yaml", "recipe.yaml"})
        QTest::newRow(name) << QByteArray(name);
}

} // namespace

class PatchesCommandTest : public QObject {
    Q_OBJECT

private slots:
    void rebasesAfterABump_data() { addPatchFormats(); }

    void rebasesAfterABump()
    {
        QFETCH(QByteArray, format);
        const QMap<int, QByteArray> upstream{{1, "0\n1"}, {13, "m"}, {17, "n"}, {25, "taken"}};
        const PatchBench bench(format,
                               {{"a.patch", numberedPatch({{5, "five"}})},
                                {"b.patch", numberedPatch({{15, "ours"}})},
                                {"c.patch", numberedPatch({{25, "taken"}})},
                                {"d.patch", numberedPatch({{2, "two"}}, "old/g.txt")}},
                               {{"f.txt", numberedLines(upstream)}, {"new/g.txt", numberedLines()}});
        QCOMPARE(bench.run("patches").status, 0);
        QCOMPARE(bench.run("bump", {"2"}).status, 0);
        QCOMPARE(bench.run("patches").status, 1);
        QCOMPARE(bench.refresh({"--dry-run"}), "0 unchanged refreshed dropped refreshed");
        QVERIFY(bench.recipe().contains("c.patch"));
        QCOMPARE(bench.refresh(), "0 unchanged refreshed dropped refreshed");
        QCOMPARE(bench.read("recipe/a.patch"), numberedPatch({{5, "five"}}));
        QVERIFY(bench.read("recipe/b.patch").startsWith("Why it is needed.\n"));
        QVERIFY(!bench.recipe().contains("c.patch") && !QFile::exists(bench.path("recipe/c.patch")));
        QMap<int, QByteArray> both = upstream;
        both.insert({{5, "five"}, {15, "ours"}});
        QCOMPARE(bench.patchedByGnu({"a.patch", "b.patch", "d.patch"}, "f.txt"), numberedLines(both));
        QCOMPARE(bench.read("demo/new/g.txt"), numberedLines({{2, "two"}}));
        QCOMPARE(bench.refresh(), "0 unchanged unchanged unchanged");
    }

    void writesNothingUntilAConflictIsSettled()
    {
        const PatchBench bench("meta.yaml",
                               {{"a.patch", numberedPatch({{5, "five"}})}, {"b.patch", numberedPatch({{20, "ours"}})}},
                               {{"f.txt", numberedLines({{2, "fuzz"}, {20, "theirs"}})}});
        bench.commit();
        bench.write("recipe/meta.yaml", bench.recipe().replace("'1'", "'2'"));
        const QStringList settling{"--conflicts", bench.path("hand")};
        QCOMPARE(bench.refresh(settling), "1 refreshed conflict");
        QCOMPARE(bench.refresh(settling), "1 refreshed conflict");
        QCOMPARE(bench.read("recipe/a.patch"), numberedPatch({{5, "five"}}));
        QVERIFY(
            bench.read("hand/b.patch/f.txt").contains("<<<<<<< new source\ntheirs\n=======\nours\n>>>>>>> b.patch\n"));
        const QByteArray settled = numberedLines({{2, "fuzz"}, {5, "five"}, {20, "both"}});
        bench.write("hand/b.patch/f.txt", settled);
        QCOMPARE(bench.refresh(settling), "0 refreshed settled");
        QCOMPARE(bench.patchedByGnu({"a.patch", "b.patch"}, "f.txt"), settled);
    }

    void removesFuzzWithoutTheOldSource()
    {
        const PatchBench bench("meta.yaml", {{"a.patch", numberedPatch({{5, "five"}})}},
                               {{"f.txt", numberedLines({{2, "fuzz"}})}});
        bench.write("recipe/meta.yaml", bench.recipe().replace("'1'", "'2'"));
        QCOMPARE(bench.refresh(), "0 refreshed");
        QCOMPARE(bench.patchedByGnu({"a.patch"}, "f.txt"), numberedLines({{2, "fuzz"}, {5, "five"}}));
    }

    void savesAmendsMovesAndDrops_data() { addPatchFormats(); }

    void savesAmendsMovesAndDrops()
    {
        QFETCH(QByteArray, format);
        const PatchBench bench(format, {{"p/07_first.diff", numberedPatch({{5, "five"}})}});
        const QStringList edited{"--edited", bench.path("work")};
        QCOMPARE(bench.run("source", {"--unpack", bench.path("work")}).status, 0);
        QVERIFY(bench.run("patches", QStringList{"--save", "Idle"} + edited)
                    .errors.contains("no file of the source is edited"));
        bench.write("work/f.txt", numberedLines({{5, "five"}, {20, "twenty"}}));
        QCOMPARE(bench.run("patches", QStringList{"--save", "Spell it: out"} + edited).errors, "");
        QVERIFY(bench.read("recipe/p/08_spell_it_out.diff").contains("Subject: [PATCH] Spell it: out\n"));
        bench.write("work/f.txt", numberedLines({{5, "five"}, {10, "ten"}, {20, "twenty"}}));
        QCOMPARE(bench.run("patches", QStringList{"--amend", "07_first.diff"} + edited).errors, "");
        const QJsonArray lines = bench.run("source", {"--show", "$SRC_DIR/f.txt", "--json"}).json()["lines"].toArray();
        QCOMPARE(lines[9]["patch"].toString() + ' ' + lines[19]["patch"].toString(),
                 "p/07_first.diff p/08_spell_it_out.diff");
        QVERIFY(lines[10]["patch"].isNull());
        QCOMPARE(bench.run("source", {"--find", "TEN"}).status, 1);
        QCOMPARE(bench.run("source", {"--find", "ten"}).output, "f.txt:10: ten\n");

        QCOMPARE(bench.run("patches", {"--up", "08_spell_it_out.diff"}).errors, "");
        QVERIFY(bench.recipe().indexOf("08_") < bench.recipe().indexOf("07_"));
        bench.write("work/f.txt", numberedLines({{5, "5ive"}, {10, "ten"}, {20, "twenty"}}));
        QCOMPARE(bench.run("patches", QStringList{"--save", "Stacked", "--if", "linux"} + edited).errors, "");
        QVERIFY(bench.recipe().contains(format == "meta.yaml" ? "09_stacked.diff  # [linux]" : "- if: linux"));
        QVERIFY(bench.run("patches", {"--drop", "07_first.diff"}).errors.contains("09_stacked.diff would not apply"));
        QCOMPARE(bench.run("patches", {"--drop", "08_spell_it_out.diff"}).errors, "");
        QCOMPARE(QDir(bench.path("recipe/p")).entryList(QDir::Files),
                 (QStringList{"07_first.diff", "09_stacked.diff"}));
    }

    void refusesAPatchThatFailsInAnotherVariant()
    {
        const PatchBench bench("meta.yaml", {});
        bench.write(".ci_support/linux_64_.yaml", "target_platform:\n- linux-64\n");
        bench.write(".ci_support/osx_64_.yaml", "target_platform:\n- osx-64\n");
        bench.write("work/f.txt", numberedLines({{5, "mac"}}));
        QCOMPARE(bench.run("patches", {"--edited", bench.path("work"), "--save", "Mac", "--if", "osx"}).errors, "");
        bench.write("work/f.txt", numberedLines({{5, "all"}}));
        QVERIFY(bench.run("patches", {"--edited", bench.path("work"), "--save", "All"})
                    .errors.contains("0002-all.patch would not apply for osx-64"));
        QVERIFY(!bench.recipe().contains("0002"));
    }

    void takesARevisionOfARepository()
    {
        const Sandbox upstream;
        upstream.write("f.txt", numberedLines());
        upstream.commit();
        upstream.git({"tag", "v1"});
        upstream.write("f.txt", "later\n");
        upstream.commit();
        const Sandbox box;
        box.write("a.patch", numberedPatch({{5, "five"}}));
        box.write("meta.yaml", "package:\n  name: demo\n  version: '1'\nsource:\n  git_url: " +
                                   upstream.path().toUtf8() + "\n  git_rev: v1\n  patches:\n    - a.patch\n");
        QCOMPARE(runFeedbench({"source", box.path()}).output, "f.txt  (a.patch)\n");
        QVERIFY(runFeedbench({"patches", box.path()}).output.contains("applies"));
    }

    void noPathOrLinkLeavesTheSource()
    {
        const Sandbox box;
        box.write("secret", "mine");
        box.write("in/a", "a");
        QVERIFY(QFile::link(box.path("secret"), box.path("in/out")) && QFile::link("a", box.path("in/same")) &&
                QFile::link("..", box.path("in/up")));
        QVERIFY(
            runProcess(
                {"tar", {"cPf", "../s.tar", "a", "out", "same", "up", "../secret", box.path("secret")}, box.path("in")})
                .succeeded());
        for (const SourceTree& tree :
             {SourceTree::ofArchive(box.path("s.tar"), {}), SourceTree::ofFolder(box.path("in"))}) {
            QCOMPARE(tree.paths(), (QStringList{"a", "same"}));
            QCOMPARE(tree.bytes("same"), "a");
            QVERIFY(inputErrorOf([&] { tree.writeTo(box.path("in")); }).contains("not an empty folder"));
        }
    }
};

FEEDBENCH_SUITE(PatchesCommandTest)
#include "patches_command_test.moc"
