#include "models/process/run_process.h"
#include "models/source/patches/patch_trial.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray letters = "a\nb\nc\nd\ne\nf\ng\nh\ni\n";
const QByteArray names = "--- a/src/f\n+++ b/src/f\n";
const QByteArray capitalE = "@@ -2,7 +2,7 @@\n b\n c\n d\n-e\n+E\n f\n g\n h\n";

QByteArray replaced(QByteArray text, const char* before, const char* after)
{
    return text.replace(before, after);
}

QString verdicts(const QByteArrayList& patches, SourceFiles& files, RecipeFormat format = RecipeFormat::MetaYaml)
{
    QList<PatchFile> parsed;
    for (const QByteArray& patch : patches)
        parsed.append(PatchFile::parse(patch, "x.patch"));
    QStringList words;
    for (const PatchOutcome& outcome : tryPatches(parsed, files, ".", format))
        words.append(verdictName(outcome.verdict));
    return words.join(' ');
}

/// Runs GNU patch as conda-build does, and compares its verdict and its result with ours.
void compareWithPatch(const QByteArray& content, const QByteArray& patch, int level = 1)
{
    const Sandbox box;
    box.write("src/f", content);
    ProcessRequest run{.program = "patch",
                       .arguments = {"--batch", "--binary", "--no-backup-if-mismatch", "-Np" + QString::number(level)},
                       .workingFolder = box.path(),
                       .input = patch};
    run.environment.insert("LC_ALL", "C");
    const ProcessResult real = runProcess(run);
    QCOMPARE(real.outcome, ProcessResult::Outcome::Exited);
    const bool isFuzzy = real.output.contains("offset") || real.output.contains("fuzz");

    SourceFiles files{{"src/f", content}};
    const QString ours = verdicts({patch}, files).replace("upstream", "fails");
    QVERIFY2(ours == (!real.succeeded() ? "fails"
                      : isFuzzy         ? "fuzzy"
                                        : "applies"),
             QByteArray(ours.toUtf8() + '\n' + real.output + content + patch));
    if (!real.succeeded())
        return;
    QCOMPARE(files.contains("src/f"), QFile::exists(box.path("src/f")));
    for (const auto& [name, bytes] : files.asKeyValueRange())
        QCOMPARE(bytes, box.read(name));
}

QByteArray mutated(const QByteArray& text, QRandomGenerator& random, int edits)
{
    QByteArrayList lines = splitLines(text);
    for (int edit = 0; edit < edits; ++edit) {
        const int at = random.bounded(static_cast<int>(lines.size()));
        const int kind = random.bounded(3);
        if (kind != 0)
            lines.removeAt(at);
        if (kind != 1)
            lines.insert(at, QByteArray::number(random.bounded(20)) + '\n');
    }
    return lines.join();
}

} // namespace

class PatchTrialTest : public QObject {
    Q_OBJECT

private slots:
    void ignoresWhiteSpaceOnlyForRattlerBuild()
    {
        SourceFiles files{{"src/f", replaced(letters, "e\n", "  e\n")}};
        QCOMPARE(verdicts({names + capitalE}, files), "fails");
        QCOMPARE(verdicts({names + capitalE}, files, RecipeFormat::RecipeYaml), "fuzzy");
    }

    void neverVouchesForADiffThatItDidNotTry()
    {
        const QByteArrayList untried{
            "diff --git a/src/g b/src/g\nindex 1234567..89abcde 100644\nBinary files a/src/g and b/src/g differ\n",
            "diff --git a/src/g b/src/g\nGIT binary patch\nliteral 1\nIcmZPo000310RR91\n",
            "*** a/src/g\n--- b/src/g\n***************\n*** 1 ****\n! x\n--- 1 ----\n! y\n",
            "diff -r a/src/g b/src/g\n1c1\n< x\n---\n> y\n",
            "diff --cc src/g\n--- a/src/g\n+++ b/src/g\n@@@ -1 -1 +1 @@@\n--x\n++y\n"};
        const QByteArray onTop = "--- a/src/g\n+++ b/src/g\n@@ -1 +1 @@\n-x\n+z\n";
        for (const QByteArray& patch : untried) {
            SourceFiles files{{"src/f", letters}, {"src/g", "x\n"}};
            QCOMPARE(verdicts({patch, onTop, names + capitalE}, files), "not-checked not-checked applies");
            files.insert("src/f", letters);
            QCOMPARE(verdicts({names + capitalE + patch}, files), "not-checked");
        }
    }

    void agreesWithPatch_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QByteArray>("patch");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* name, const QByteArray& content, const QByteArray& patch, const char* verdict) {
            QTest::newRow(name) << content << patch << verdict;
        };
        const QByteArray plain = names + capitalE;
        row("clean", letters, plain, "applies");
        row("mail", letters, "From 1\nSubject: x\n---\n f | 2\n\ndiff --git a/src/f b/src/f\n" + plain + "-- \n2.40\n",
            "applies");
        row("dated", letters, "--- x/src/f.orig\t2020-01-01 10:00:00\n+++ y/src/f\t2020-01-02 10:00:00\n" + capitalE,
            "applies");
        row("offset", "0\n" + letters, plain, "fuzzy");
        row("fuzz", replaced(letters, "c", "C"), plain, "fuzzy");
        row("too much fuzz", replaced(letters, "d", "D"), plain, "fails");
        row("upstream", replaced(letters, "e", "E"), plain, "upstream");
        row("half upstream", replaced(letters, "e", "E") + "j\nk\nl\n", plain + "@@ -10,3 +10,3 @@\n j\n-k\n+K\n l\n",
            "fails");
        row("crlf", replaced(letters, "\n", "\r\n"), names + replaced(capitalE, "\n", "\r\n"), "applies");
        row("crlf source only", replaced(letters, "\n", "\r\n"), plain, "fails");
        row("no last line end", "a\nb", names + "@@ -1,2 +1,2 @@\n a\n-b\n\\ No newline at end of file\n+b\n",
            "applies");
        row("stripped blank", "a\n\nb\n", names + "@@ -1,3 +1,3 @@\n a\n\n-b\n+B\n", "applies");
        row("new file", letters, plain + "--- /dev/null\n+++ b/src/g\n@@ -0,0 +1 @@\n+new\n", "applies");
        row("new file exists", "new\n", "--- /dev/null\n+++ b/src/f\n@@ -0,0 +1 @@\n+new\n", "upstream");
        row("new file differs", "old\n", "--- /dev/null\n+++ b/src/f\n@@ -0,0 +1 @@\n+new\n", "fails");
        row("deletion", "old\n", "--- a/src/f\n+++ /dev/null\n@@ -1 +0,0 @@\n-old\n", "applies");
        row("missing file", letters, "--- a/src/g\n+++ b/src/g\n" + capitalE, "fails");
        const QByteArray rename =
            "diff --git a/src/f b/src/g\nsimilarity index 90%\nrename from src/f\nrename to src/g\n";
        row("rename", letters, rename, "applies");
        row("rename and edit", letters, rename + "--- a/src/f\n+++ b/src/g\n" + capitalE, "applies");
    }

    void agreesWithPatch()
    {
        QFETCH(QByteArray, content);
        QFETCH(QByteArray, patch);
        SourceFiles files{{"src/f", content}};
        QTEST(verdicts({patch}, files), "verdict");
        compareWithPatch(content, patch);
    }

    void agreesWithPatchOnDriftedSources()
    {
        QRandomGenerator random(7);
        const Sandbox box;
        for (int round = 0; round < 200 && !QTest::currentTestFailed(); ++round) {
            QByteArray original;
            for (int line = 0; line < 40; ++line)
                original += QByteArray::number(random.bounded(20)) + '\n';
            const QByteArray patched = mutated(original, random, 3);
            if (patched == original)
                continue;
            box.write("a/src/f", original);
            box.write("b/src/f", patched);
            const QByteArray patch =
                runProcess({"git", {"diff", "--no-index", "--no-prefix", "a/src/f", "b/src/f"}, box.path()}).output;
            compareWithPatch(mutated(round % 5 == 0 ? patched : original, random, round % 4), patch);
        }
    }

    void guessesTheStripLevel()
    {
        compareWithPatch(letters, "--- src/f\n+++ src/f\n" + capitalE, 0);
        compareWithPatch(letters, "--- a/sub/src/f\n+++ b/sub/src/f\n" + capitalE, 2);
    }

    void followsAStack()
    {
        const QByteArrayList stack{names + capitalE, names + "@@ -2,7 +2,7 @@\n b\n c\n d\n-E\n+EE\n f\n g\n h\n"};
        for (const auto& [line, expected] : {std::pair("e", "applies applies"), std::pair("E", "upstream applies"),
                                             std::pair("EE", "upstream upstream"), std::pair("x", "fails fails")}) {
            SourceFiles files{{"src/f", replaced(letters, "e", line)}};
            QCOMPARE(verdicts(stack, files), expected);
        }
    }

    void refusesWhatIsNoPatch()
    {
        QCOMPARE(inputErrorOf([] { PatchFile::parse("<html>", "x"); }), "x: holds no diff");
        QCOMPARE(inputErrorOf([] { PatchFile::parse(names + "@@ -1,900 +1,900 @@\n a\n", "x"); }),
                 "x:3: has a hunk whose lines do not fit its header");
        SourceFiles files;
        QCOMPARE(verdicts({"*** f\n--- f\n***************\n*** 1 ****\n"}, files), "not-checked");
    }
};

FEEDBENCH_SUITE(PatchTrialTest)
#include "patch_trial_test.moc"
