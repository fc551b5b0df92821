#include "models/session/review/review_text.h"
#include "tests/support/built_packages.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/forge/package_view.h"
#include "widgets/forge/review_view.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray reviewedRecipe =
    "{% set version = \"1.2.3\" %}\npackage:\n  name: app\n  version: {{ version }}\n"
    "source:\n  url: https://one.example.org/app-{{ version }}.tar.gz\n  sha256: " +
    QByteArray(64, 'a') +
    "\n  patches:\n    - a.patch\nbuild:\n  number: 3\n  run_exports:\n    - {{ pin_subpackage('app', max_pin='x.x') }}\n"
    "requirements:\n  host:\n    - zlib\n  run:\n    - xz\ntest:\n  commands:\n    - app --help\n    - app --check\n"
    "about:\n  license: MIT\n";
const QByteArray patch = "--- a/a\n+++ b/a\n@@ -1 +1 @@\n-old\n+new\n";

/// A feedstock on a branch, whose main branch has moved on since.
class Branch : public Sandbox {
public:
    Branch()
    {
        write("recipe/meta.yaml", reviewedRecipe);
        write("recipe/a.patch", "From 1111\n" + patch);
        write("conda-forge.yml", "{}\n");
        for (const QByteArray platform : {"linux", "osx"})
            write(".ci_support/" + platform + "_64_.yaml", "target_platform:\n- " + platform + "-64\nzlib:\n- '1'\n");
        commit();
        git({"branch", "change"});
        write("recipe/meta.yaml", QByteArray(reviewedRecipe).replace("MIT", "Zlib"));
        commit();
        git({"checkout", "-q", "change"});
    }

    /// Pairs of old and new text.
    void edit(const QByteArrayList& changes) const
    {
        QByteArray text = read("recipe/meta.yaml");
        for (qsizetype index = 0; index + 1 < changes.size(); index += 2)
            text.replace(changes[index], changes[index + 1]);
        write("recipe/meta.yaml", text);
    }

    Review review() const { return Review::of({Feedstock::open(path())}); }
};

const QByteArrayList bump{"1.2.3", "1.3.0", "aaaa", "bbbb", "number: 3", "number: 0"};
const QByteArrayList rebuild{"number: 3", "number: 4"};

QStringList rulesOf(const QList<Finding>& findings)
{
    QStringList rules;
    std::ranges::transform(findings, std::back_inserter(rules), &Finding::rule);
    return rules;
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void catchesAPlantedFault_data()
    {
        QTest::addColumn<QByteArrayList>("changes");
        const auto row = [](const char* rule, const QByteArrayList& changes) { QTest::newRow(rule) << changes; };
        row("build-number-not-reset", bump.first(4));
        row("build-number-not-raised", {"- xz", "- xz >=5"});
        row("build-number-lowered", {"number: 3", "number: 2"});
        row("checksum-not-updated", bump.first(2) + bump.last(2));
        row("source-host-changed", bump + QByteArrayList{"one.example", "two.example"});
        row("licence-changed", bump + QByteArrayList{"MIT", "BSD-3-Clause"});
        row("tests-removed", rebuild + QByteArrayList{"    - app --check\n", ""});
        row("platform-lost", rebuild + QByteArrayList{"build:\n", "build:\n  skip: true  # [osx]\n"});
        row("run-export-loosened", bump + QByteArrayList{"'x.x'", "'x'"});
    }

    void catchesAPlantedFault()
    {
        QFETCH(const QByteArrayList, changes);
        const Branch branch;
        branch.edit(changes);
        QCOMPARE(rulesOf(branch.review().findings), {QTest::currentDataTag()});
    }

    void aSplitIntoOutputsLosesNothing()
    {
        const Branch branch;
        branch.write(
            "recipe/meta.yaml",
            QByteArray(reviewedRecipe).first(reviewedRecipe.indexOf("build:")).replace("name: app", "name: app-split") +
                "build:\n  number: 4\noutputs:\n  - name: libapp\n    test:\n      commands:\n        - app --check\n"
                "  - name: app\n    build:\n      run_exports:\n        - {{ pin_subpackage('libapp', max_pin='x.x') }}\n"
                "    test:\n      commands:\n        - app --help\nabout:\n  license: MIT\n");
        branch.write("conda-forge.yml", "bot:\n  automerge: true\n");
        const QStringList rules = rulesOf(branch.review().findings);
        QVERIFY(branch.review().verdict.contains("New packages: `libapp`."));
        for (const char* rule : {"tests-removed", "run-export-loosened", "rerender-missing"})
            QVERIFY2(!rules.contains(rule), rule);
    }

    void noticesAMissingRerender()
    {
        const Branch branch;
        branch.write("conda-forge.yml", "provider:\n  linux_aarch64: default\n");
        const Review review = branch.review();
        QVERIFY(rulesOf(review.findings).contains("rerender-missing"));
        QVERIFY(review.setUp.contains("+ conda-forge.yml:   linux_aarch64: default"));
    }

    void aSoundBumpLeadsWithItsVersionAndHidesWhatIsGenerated()
    {
        const Branch branch;
        branch.edit(bump + QByteArrayList{"- xz", "- xz\n    - zstd"});
        branch.write("recipe/a.patch", "From 2222\n" + patch);
        branch.write("README.md", "New\n");
        branch.commit("Ask @someone about app 1.3");
        const Review review = branch.review();
        QCOMPARE(review.verdict, (QStringList{"`app` goes from 1.2.3 to 1.3.0.", "Now requires `zstd`."}));
        QCOMPARE(rulesOf(review.findings), QStringList());
        QCOMPARE(review.files, {"recipe/meta.yaml"});
        QCOMPARE(review.commits, {"Ask @someone about app 1.3"});
        const CommandResult comment = runFeedbench({"review", branch.path(), "--markdown"});
        QVERIFY2(comment.output.startsWith("**`app` goes from") && !comment.output.contains("a.patch"),
                 qPrintable(comment.output));
        QCOMPARE(runFeedbench({"review", branch.path(), "--json"}).json()["base"].toString(), review.base);
        QCOMPARE(runFeedbench({"review", branch.path(), "--base", "absent"}).status, 2);

        Window window;
        window.open({branch.path()});
        window.action("review")->trigger();
        QTRY_VERIFY(window.button("copyReview") && window.button("copyReview")->isEnabled());
        window.click("copyReview");
        QCOMPARE(QApplication::clipboard()->text(), comment.output);
        window.action("closeFeedstock")->trigger();
        QVERIFY(!window.findChild<QWidget*>("copyReview"));
    }

    void aMigrationLeadsWithItsPin()
    {
        const Branch branch;
        branch.edit({"    - app --check\n", "    - app --check\n    - SKIPPED=slow\n"});
        branch.commit();
        branch.git({"branch", "-f", "main"});
        branch.edit(rebuild + QByteArrayList{"    - SKIPPED=slow\n", ""});
        for (const QByteArray platform : {"linux", "osx"})
            branch.write(".ci_support/" + platform + "_64_.yaml",
                         "target_platform:\n- " + platform + "-64\nzlib:\n- '2'\n");
        branch.write("conda-forge.yml", "test: native\n");
        const Review review = branch.review();
        QCOMPARE(review.verdict, {"Built against `zlib 2`."});
        QCOMPARE(rulesOf(review.findings), QStringList());
    }

    void aHugeChangeStillFitsAComment()
    {
        const QStringList many(5000, QString("<b>/home/someone/app/recipe/file ").repeated(20));
        const Finding finding{
            .title = many[0], .explanation = many[0], .location = {"/home/someone/app/recipe/meta.yaml", 3}};
        const QString text = reviewMarkdown({.root = "/home/someone/app",
                                             .verdict = many,
                                             .findings = QList<Finding>(500, finding),
                                             .commits = many,
                                             .files = many,
                                             .setUp = many});
        QVERIFY(text.size() <= 20'000);
        QVERIFY(text.contains("more findings are left out") && text.contains("more lines are left out"));
        QVERIFY(!text.contains("someone"));
    }

    void inspectsAPackage()
    {
        const Sandbox box;
        const Members files{{"lib/libdemo.so.1", SampleLibrary{.needed = "libz.so.1"}.bytes()},
                            {"info/licenses/COPYING", "Free\n"}};
        const auto inspect = [&](const QJsonArray& depends) {
            return runFeedbench({"inspect", box.write("demo-1.0-0.conda", condaPackage(files, {{"depends", depends}})),
                                 "--json"})
                .json();
        };
        const QJsonObject sound = inspect({"libzlib >=1.3", "__glibc >=2.17,<3.0.a0"});
        QCOMPARE(sound["findings"].toArray(), QJsonArray());
        QCOMPARE(sound["name"], "demo");
        QCOMPARE(sound["files"].toArray(),
                 (QJsonArray{QJsonObject{{"path", "lib/libdemo.so.1"}, {"size", files[0].second.size()}}}));
        const QJsonObject faulty = inspect({"__glibc >=2.12"});
        QCOMPARE(faulty["findings"][0]["rule"], "glibc-above-bound");
        QCOMPARE(faulty["findings"][1]["title"], "No dependency provides `libz.so.1`");

        Window window;
        window.open({box.path("demo-1.0-0.conda")});
        QTRY_VERIFY(window.button("Linked libraries (1)"));
        QVERIFY(window.part<PackageView>());
    }
};

FEEDBENCH_SUITE(ReviewTest)
#include "review_test.moc"
