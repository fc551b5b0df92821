#include "models/network/download.h"
#include "models/process/run_process.h"
#include "models/source/bump.h"
#include "models/source/patches/patch_list.h"
#include "models/source/source_cache.h"
#include "models/source/source_check.h"
#include "tests/support/archives.h"
#include "tests/support/loopback_server.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QScopeGuard>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray stale(64, 'a');
const QByteArray head = "package:\n  name: demo\n  version: '2'\n";

QByteArray change(const QByteArray& before, const QByteArray& after, const QByteArray& file = "f")
{
    return "--- a/" + file + "\n+++ b/" + file + "\n@@ -1 +1 @@\n-" + before + "\n+" + after + '\n';
}

QByteArray release(const QByteArray& content)
{
    return archived({{"demo/f", content + '\n'}, {"demo/.bazelversion", "# Pinned\n7.4.1\n"}}, "ustar", "gzip");
}

RenderRequest feedstock(const Sandbox& box, const QByteArray& recipe)
{
    box.write(recipe.contains("context:") ? "recipe/recipe.yaml" : "recipe/meta.yaml", recipe);
    box.write(".ci_support/linux_64_.yaml", "target_platform:\n- linux-64\n");
    box.write(".ci_support/osx_64_.yaml", "target_platform:\n- osx-64\n");
    return {Feedstock::open(box.path())};
}

/// One side of a text in which «before|after» marks each change.
QString side(QString text, int which)
{
    static const QRegularExpression mark(QString("«(.*?)\\|(.*?)»"));
    return text.replace(mark, '\\' + QString::number(which));
}

QString bumpVerdicts(const SourceReport& report)
{
    QStringList lines;
    for (const PatchSeries& series : report.series) {
        lines.append(series.variants + ':');
        for (const PatchOutcome& outcome : series.outcomes)
            lines.last() += ' ' + verdictName(outcome.verdict);
    }
    return lines.join("; ");
}

} // namespace

class BumpTest : public QObject {
    Q_OBJECT

private slots:
    void setsValuesAtTheirSource_data()
    {
        QTest::addColumn<QString>("recipe");
        const QString package = "package:\n  name: demo\n  version: {{ version }}\n";
        const QString set = "{% set version = \"«1.9|1.10»\" %}\n";
        QTest::newRow("literal")
            << "package:\n  name: demo\n  version: «1.9|\"1.10\"»  # Note\nsource:\n"
               "  url: https://example.org/11.9/1.9.2/demo-«1.9|1.10».tar.gz\nbuild:\n  number: «4|0»\n";
        QTest::newRow("offset") << QString("# {% set version = '1.9' %}\n" + set +
                                           "{% set build = «3|0» %}\n{% set level = 1 %}\n"
                                           "{% if linux %}\n{% set build = build + 200 + level %}\n{% endif %}\n" +
                                           package + "build:\n  number: {{ build }}\n");
        QTest::newRow("selectors") << QString(set + package +
                                              "build:\n  number: «203|200»  # [linux]\n  number: «5|0»  # [osx]\n");
        QTest::newRow("parts") << QString("{% set major = 1 %}\n{% set minor = «9|10» %}\n"
                                          "{% set version = major ~ '.' ~ minor %}\n" +
                                          package);
        QTest::newRow("outputs") << QString(
            set + "{% set mutex = '5' %}\n" + package +
            "build:\n  number: «1|0»\noutputs:\n  - name: a\n    build:\n      number: «2|0»\n"
            "  - name: b\n    version: {{ mutex }}\n    build:\n      number: 7\n");
        QTest::newRow("context")
            << "context:\n  version: «1.9|\"1.10\"»\n  build: «2|0»\n  full: ${{ version }}\npackage:\n"
               "  name: demo\n  version: ${{ full }}\nbuild:\n"
               "  number: ${{ build + 200 if linux else build }}\n";
    }

    void setsValuesAtTheirSource()
    {
        QFETCH(QString, recipe);
        const Sandbox box;
        const Bump bump = planBump(feedstock(box, side(recipe, 1).toUtf8()), "1.10", {});
        QCOMPARE(bump.oldVersion, "1.9");
        QCOMPARE(bump.fix.edits.first().edited(), side(recipe, 2));
        QCOMPARE(bump.notes, QStringList());
    }

    void refusesWhatCannotBeBumped()
    {
        const Sandbox box;
        const auto error = [&](const QByteArray& recipe, const char* version) {
            return inputErrorOf([&] { planBump(feedstock(box, recipe), version, {}); });
        };
        QVERIFY(error(head, "2").endsWith("is at version 2 already"));
        QVERIFY(error(head, "3\" x").contains("is no version"));
        QVERIFY(error(head, "3-1").contains("with version 3-1, it cannot be rendered"));
        QVERIFY(error("package:\n  name: a\n  version: {{ 1 + 1 }}\n", "3").contains("does not spell out its version"));
    }

    void bumpsPastAChecksumWithASpaceInIt()
    {
        const Sandbox box;
        const QByteArray recipe =
            "package:\n  name: a\n  version: 1.0\nsource:\n  url: https://example.org/a-1.0.tar.gz\n  sha256: ab " +
            stale + '\n';
        box.write("meta.yaml", "{% set version = '1.0' %}\n" + QByteArray(recipe).replace("1.0", "{{ version }}"));
        QCOMPARE(runFeedbench({"bump", box.path(), "2.0"}).errors, "");
        QVERIFY(box.read("meta.yaml").contains("'2.0'"));
    }

    void changesOnlyThisPackagesVersion_data()
    {
        QTest::addColumn<QString>("recipe");
        const QString whole = "package:\n  name: demo\n  version: '«3|4»'\nsource:\n";
        const QString dotted = "package:\n  name: demo\n  version: '«3.1|4»'\n";
        QTest::newRow("host") << QString(whole + "  url: https://s3.example.org/api/v3/python3-demo-«3|4».7z\n");
        QTest::newRow("tag") << QString(whole +
                                        "  url: https://3.example.org/x/releases/download/v«3|4»/up-«3|4».zip\n");
        QTest::newRow("other number") << QString(
            dotted + "source:\n  url: https://example.org/«3.1|4»/demo-«3.1|4»-cuda-3.1.zip\n");
        QTest::newRow("second source") << QString(
            dotted + "source:\n  - url: https://example.org/dep/v3.1.zip\n    folder: dep\n"
                     "  - url: https://example.org/demo/archive/v«3.1|4».zip\n");
        QTest::newRow("by platform") << QString(
            dotted + "source:\n  - url: https://example.org/up-«3.1|4»-linux.zip  # [linux]\n"
                     "  - url: https://example.org/up-«3.1|4»-mac.zip  # [osx]\n"
                     "  - url: https://example.org/dep-3.1.zip\n");
        QTest::newRow("outputs") << QString(dotted +
                                            "outputs:\n  - name: libdemo\n    version: '«3.1|4»'\n"
                                            "  - name: demo-mutex\n    version: '3.1'\n    build:\n      number: 2\n");
        QTest::newRow("variable")
            << "context:\n  version: '«3.1|4»'\nrecipe:\n  name: demo\n  version: ${{ version }}\n"
               "outputs:\n  - package:\n      name: a\n  - package:\n      name: b\n      version: '3.1'\n";
    }

    void changesOnlyThisPackagesVersion()
    {
        QFETCH(QString, recipe);
        const Sandbox box;
        QCOMPARE(planBump(feedstock(box, side(recipe, 1).toUtf8()), "4", {}).fix.edits.first().edited(),
                 side(recipe, 2));
    }

    void refusesToKeepTheOldSource_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<bool>("isRefused");
        const QByteArray fresh = "url: https://example.org/up-{{ version }}.zip";
        const auto row = [](const char* name, const QByteArray& source, bool isRefused) {
            QTest::newRow(name) << source << isRefused;
        };
        row("fixed", "  url: https://example.org/latest.zip\n  fn: demo-{{ version }}.zip\n", true);
        row("commit", "  git_url: https://example.org/up.git\n  git_rev: 0123abc\n", true);
        row("one variant", "  " + fresh + "  # [linux]\n  url: https://example.org/mac.zip  # [osx]\n", true);
        row("mirror", "  url:\n    - https://example.org/{{ version }}.zip\n    - https://example.net/1.2.zip\n", true);
        row("only the licence",
            "  - url: https://example.org/abc.zip\n  - url: https://example.org/{{ version }}/LICENSE\n", true);
        row("second is own", "  - " + fresh + "\n  - url: https://example.org/demo-1.2.zip\n", true);
        row("old tag, new name", "  url: https://example.org/demo/archive/v1.2/demo-{{ version }}.zip\n", true);
        row("old commit, new name",
            "  url: https://example.org/archive/" + QByteArray(40, 'a') + "/{{ version }}.zip\n", true);
        row("no config", "  " + fresh + "  # [unix]\n  url: https://example.org/demo-1.2.zip  # [win]\n", true);
        row("v1 tag", "  git: https://example.org/up.git\n  tag: v1.2\n", true);
        row("v1 following tag", "  git: https://example.org/up.git\n  tag: v${{ version }}\n", false);
        row("vendored", "  - " + fresh + "\n  - url: https://example.org/dep-1.2.zip\n", false);
        row("edited before", "  url: https://example.org/up-1.3.zip\n", false);
        row("folder", "  path: ..\n", false);
    }

    void refusesToKeepTheOldSource()
    {
        QFETCH(QByteArray, source);
        QFETCH(bool, isRefused);
        const bool isV1 = QByteArray(QTest::currentDataTag()).startsWith("v1");
        const QByteArray recipe =
            (isV1 ? "context:\n  version: '1.2'\npackage:\n  name: demo\n  version: ${{ version }}\nsource:\n"
                  : "{% set version = '1.2' %}\npackage:\n  name: demo\n  version: {{ version }}\nsource:\n") +
            source;
        const Sandbox box;
        const QString file = feedstock(box, recipe).feedstock.recipeFile;
        const CommandResult result = runFeedbench({"bump", box.path(), "1.3"});
        QCOMPARE(result.status, isRefused ? 2 : 0);
        QCOMPARE(result.errors.contains("from the old source"), isRefused);
        QCOMPARE(box.read("recipe/" + QFileInfo(file).fileName()) == recipe, isRefused);
    }

    void refusesToResetAVariableThatTheSourceUses()
    {
        const Sandbox box;
        const QByteArray recipe = "{% set build = 7 %}\n" + head +
                                  "source:\n  url: https://example.org/demo-2-b{{ build }}.zip\n"
                                  "build:\n  number: {{ build }}\n";
        QVERIFY(
            inputErrorOf([&] { planBump(feedstock(box, recipe), "3", {}); }).contains("variable of its build number"));
        const QByteArray pinned =
            "{% set build = 7 %}\n" + head + "build:\n  number: {{ build }}\nrequirements:\n  run:\n";
        QVERIFY(inputErrorOf([&] {
                    planBump(feedstock(box, pinned + "    - a >={{ build }}\n"), "3", {});
                }).contains("requirement"));
        QCOMPARE(planBump(feedstock(box, pinned + "    - a 1 *_{{ build }}\n"), "3", {}).oldVersion, "2");
    }

    void aFailedFetchWritesNothingAndCanBeTriedAgain()
    {
        const Sandbox box;
        LoopbackServer server;
        const QByteArray recipe =
            head + "source:\n  url: " + server.url("/demo-2.tar.gz") + "\n  sha256: " + stale + '\n';
        feedstock(box, recipe);
        const CommandResult failed = runFeedbench({"bump", box.path(), "3", "--fetch", "--json"});
        QCOMPARE(failed.status, 1);
        QCOMPARE(failed.json()["written"].toBool(true), false);
        QCOMPARE(box.read("recipe/meta.yaml"), recipe);
        const QByteArray archive = release("new");
        server.serve("/demo-3.tar.gz", archive);
        QCOMPARE(runFeedbench({"bump", box.path(), "3", "--fetch"}).status, 0);
        QVERIFY(box.read("recipe/meta.yaml").contains(sha256Of(archive)));

        server.serve("/demo-4.tar.gz", archive);
        QVERIFY(runFeedbench({"bump", box.path(), "4", "--fetch"}).errors.contains("from the old source"));
        QVERIFY(box.read("recipe/meta.yaml").contains("demo-3"));
    }

    void hashesAnEncodedDownloadAsItsBuildToolDoes()
    {
        LoopbackServer server;
        const QByteArray tar = archived({{"demo/f", "x"}}, "ustar");
        const QByteArray sent = compressed(tar, "gzip");
        server.answer("/a.tar.gz",
                      "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Encoding: gzip\r\nContent-Length: " +
                          QByteArray::number(sent.size()) + "\r\n\r\n" + sent);
        for (const bool isMeta : {false, true}) {
            const Sandbox box;
            const QByteArray recipe = (isMeta ? "" : "context: {}\n") + head +
                                      "source:\n  url: " + server.url("/a.tar.gz") + "\n  sha256: " + sha256Of(sent) +
                                      '\n';
            QCOMPARE(checkSources({feedstock(box, recipe)}, {}).sources.value(0).digests.value("sha256"),
                     QString(sha256Of(isMeta ? tar : sent)));
        }
    }

    void patchesAFileThatTheArchiveHoldsAsAHardLink()
    {
        const Sandbox box;
        const LoopbackServer forItsCache;
        box.write("recipe/demo/first", "one\n");
        box.write("recipe/a.patch", change("one", "uno"));
        QVERIFY(runProcess({.program = "sh",
                            .arguments = {"-c", "ln demo/first demo/f && tar cf a.tar demo/first demo/f"},
                            .workingFolder = box.path("recipe")})
                    .succeeded());
        QCOMPARE(bumpVerdicts(
                     checkSources({feedstock(box, head + "source:\n  url: a.tar\n  patches:\n    - a.patch\n")}, {})),
                 "all variants: applies");
    }

    void readsNoPatchOrSourceThroughALinkOutOfTheFeedstock()
    {
        const Sandbox outside;
        const Sandbox box;
        const LoopbackServer forItsCache;
        box.write("recipe/src/f", "one\n");
        QVERIFY(QFile::link(outside.write("a.patch", change("one", "uno")), box.path("recipe/a.patch")));
        QVERIFY(QFile::link(outside.write("data", "secret"), box.path("recipe/data")));
        const SourceReport report = checkSources(
            {feedstock(box,
                       head + "source:\n  - path: src\n    patches:\n      - a.patch\n  - url: data\n    folder: x\n")},
            {});
        QCOMPARE(bumpVerdicts(report), "all variants: fails");
        QVERIFY(report.series[0].outcomes[0].remarks.value(0).text.contains("link"));
        QVERIFY(report.lacksSource());
    }

    void writesEachChecksumToItsPlace_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::newRow("selectors") << QString(head +
                                              "source:\n  url: URL/{{ target_platform }}.tar.gz\n"
                                              "  sha256: «OLD|LINUX»  # [linux]\n  sha256: '«OLD|OSX»'  # [osx]\n"
                                              "  sha256: OLD  # [win]\n  md5: «todo|MD5»  # [linux]\n");
        QTest::newRow("table") << QString(
            "{% set sums = {'linux-64': '«OLD|LINUX»', 'osx-64': '«OLD|OSX»'} %}\n" + head +
            "source:\n  url: URL/{{ target_platform }}.tar.gz\n  sha256: {{ sums[target_platform] }}\n");
        QTest::newRow("context") << QString(
            "context:\n  sum: «OLD|LINUX»\n" + head +
            "source:\n  - if: linux\n    then:\n      url: URL/linux-64.tar.gz\n      sha256: ${{ sum }}\n"
            "    else:\n      url: URL/osx-64.tar.gz\n      sha256: «OLD|OSX»\n");
    }

    void writesEachChecksumToItsPlace()
    {
        QFETCH(QString, recipe);
        const Sandbox box;
        LoopbackServer server;
        const QByteArray forLinux = release("linux");
        const QByteArray forOsx = release("osx");
        server.serve("/linux-64.tar.gz", forLinux);
        server.serve("/osx-64.tar.gz", forOsx);
        recipe.replace("URL", server.url()).replace("OLD", stale).replace("LINUX", sha256Of(forLinux));
        recipe.replace("OSX", sha256Of(forOsx))
            .replace("MD5", QCryptographicHash::hash(forLinux, QCryptographicHash::Md5).toHex());
        const SourceReport report = checkSources({feedstock(box, side(recipe, 1).toUtf8())}, {});
        QCOMPARE(report.checksums.edits.value(0).edited(), side(recipe, 2));
        QCOMPARE(fetchedBazelVersion(server.url("/osx-64.tar.gz")), "7.4.1");
        QCOMPARE(fetchedBazelVersion(sha256Of(forOsx)), "7.4.1");

        QVERIFY(checkSources({feedstock(box, side(recipe, 2).toUtf8())}, {}).checksums.edits.isEmpty());
        QCOMPARE(server.requests().size(), 2);
    }

    void fetchesForEachPythonAndLeavesASharedChecksumAlone()
    {
        const Sandbox box;
        LoopbackServer server;
        server.serve("/311.bin", "one");
        server.serve("/312.bin", "two");
        box.write("recipe/meta.yaml", head + "source:\n  url: " + server.url("/{{ py }}.bin") + "\n  sha256: " + stale +
                                          "\nrequirements:\n  host:\n    - python\n");
        box.write(".ci_support/linux_64_.yaml", "python:\n- '3.11'\n- '3.12'\n");
        const SourceReport report = checkSources({{Feedstock::open(box.path())}}, {});
        QCOMPARE(server.requests(), QStringList({"/311.bin", "/312.bin"}));
        QVERIFY(report.checksums.edits.isEmpty());
        QVERIFY(report.notes.join(' ').contains("line 6 stands for several different files"));
    }

    void namesWhyADownloadFailed_data()
    {
        QTest::addColumn<QByteArray>("response");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& response, const char* cause) {
            QTest::newRow(cause) << response << cause;
        };
        const QByteArray ok = "HTTP/1.1 200 OK\r\nConnection: close\r\n";
        row("HTTP/1.1 503 Busy\r\nContent-Length: 0\r\n\r\n", "the server answered 503 Busy");
        row(ok + "Content-Length: 99\r\n\r\nabc", "ended after 3 of 99 bytes");
        row(ok + "\r\n" + release("x").left(60), "is cut short");
        row(ok + "\r\n<html>Sign in</html>", "no archive");
        row("HTTP/1.1 302 Found\r\nConnection: close\r\nLocation: /a.tar.gz\r\nContent-Length: 0\r\n\r\n", "redirects");
        row({}, "timed out");
    }

    void namesWhyADownloadFailed()
    {
        QFETCH(QByteArray, response);
        QFETCH(QString, cause);
        const Sandbox box;
        LoopbackServer server;
        server.answer("/a.tar.gz", response, response.isEmpty());
        const SourceReport report = checkSources(
            {.recipe = feedstock(box, head + "source:\n  url: " + server.url("/a.tar.gz") + "\n  sha256: " + stale),
             .patience = std::chrono::milliseconds(response.isEmpty() ? 100 : 60'000)},
            {});
        QVERIFY2(report.sources.value(0).detail.contains(cause), qPrintable(report.sources.value(0).detail));
        QVERIFY(report.hasFailure());
        QVERIFY(report.checksums.edits.isEmpty());
    }

    void followsMirrorsAndRedirects()
    {
        const Sandbox box;
        LoopbackServer server;
        const QByteArray archive = release("x");
        server.answer("/moved.tar.gz",
                      "HTTP/1.1 302 Found\r\nConnection: close\r\nLocation: /real\r\nContent-Length: 5\r\n\r\nMoved");
        server.answer("/real", "HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n" + archive);
        const SourceReport report =
            checkSources({feedstock(box, head + "source:\n  url:\n    - " + server.url("/gone.tar.gz") + "\n    - " +
                                             server.url("/moved.tar.gz"))},
                         {});
        QCOMPARE(report.sources.value(0).digests.value("sha256"), QString(sha256Of(archive)));
        QVERIFY(report.notes.value(0).contains("has no checksum"));
    }

    void usesTheEnvironmentsProxy()
    {
        const Sandbox box;
        const LoopbackServer origin;
        LoopbackServer proxy;
        proxy.serve(origin.url("/a"), "by proxy");
        const auto restore = qScopeGuard([old = qgetenv("http_proxy")] { qputenv("http_proxy", old); });
        qputenv("http_proxy", proxy.url());
        QVERIFY(inputErrorOf([&] { download({origin.url("/a"), box.path("a")}); }).contains("404"));
        qputenv("no_proxy", "example.org");
        download({origin.url("/a"), box.path("a")});
        QCOMPARE(box.read("a"), "by proxy");
        QCOMPARE(origin.requests().size(), 1);
    }

    void triesPatchesForEachVariantAcrossSources()
    {
        const Sandbox box;
        const LoopbackServer forItsCache;
        box.write("recipe/main.zip", archived({{"f", "one\n"}, {"g", ""}}, "zip"));
        box.write("extra/f", "two\n");
        box.write("recipe/a.patch", change("one", "uno"));
        box.write("recipe/b.patch", change("zero", "uno"));
        box.write("recipe/c.patch", change("two", "dos"));
        box.write("recipe/d.patch", change("x", "y", "other/f"));
        const QByteArray recipe = head +
                                  "source:\n  - path: ../extra\n    folder: sub\n    patches:\n      - c.patch\n"
                                  "  - git_url: ../other\n    folder: other\n"
                                  "  - url: file://" +
                                  box.path("recipe/main.zip").toUtf8() +
                                  "\n    patches:\n      - a.patch\n      - b.patch  # [osx]\n      - e.patch\n"
                                  "      - d.patch  # [linux]\n      - missing.patch  # [linux]\n";
        box.write("recipe/e.patch", change("dos", "deux", "sub/f"));
        const RenderRequest request = feedstock(box, recipe);
        const SourceReport report = checkSources({.recipe = request, .onlyPatched = true}, {});
        QCOMPARE(bumpVerdicts(report),
                 "all variants: applies; linux: applies applies not-checked fails; osx: applies upstream applies");
        QCOMPARE(report.upstreamPatches(), QStringList{"b.patch"});
        QCOMPARE(patchRemoval(request.feedstock, {}, {"b.patch"}).edits.first().edited(),
                 QString(recipe).remove("      - b.patch  # [osx]\n"));
    }

    void theCommandFetchesOnlyOnRequestAndOnlyWhatChanged()
    {
        const Sandbox box;
        LoopbackServer server;
        const QByteArray archive = release("new");
        server.serve("/3.tar.gz", archive);
        box.write("recipe/a.patch", change("old", "newer"));
        const QString recipe =
            "context:\n  version: '«1|3»'\npackage:\n  name: demo\n  version: ${{ version }}\nsource:\n"
            "  - url: " +
            server.url("/${{ version }}.tar.gz") + "\n    sha256: «" + stale + '|' + sha256Of(archive) +
            "»\n    target_directory: x\n    patches:\n      - a.patch\n  - url: " + server.url("/data.zip") +
            "\n    sha256: " + stale + "\n    target_directory: y\nbuild:\n  number: «2|0»\n";
        feedstock(box, side(recipe, 1).toUtf8());
        QCOMPARE(runFeedbench({"bump", box.path(), "2"}).status, 0);
        QCOMPARE(runFeedbench({"bump", box.path(), "2"}).status, 2);
        QVERIFY(runFeedbench({"bump", box.path(), "3", "--dry-run"}).output.contains("+  version: '3'"));
        QCOMPARE(server.requests(), QStringList());

        const CommandResult result = runFeedbench({"bump", box.path(), "3", "--fetch", "--json"});
        QCOMPARE(result.status, 1);
        QCOMPARE(server.requests(), QStringList{"/3.tar.gz"});
        QCOMPARE(QString(box.read("recipe/recipe.yaml")), side(recipe, 2));
        const QJsonObject json = result.json();
        QCOMPARE(json["sources"][1]["state"].toString(), "unchanged");
        QCOMPARE(json["series"][0]["patches"][0]["remarks"][0]["text"].toString(), "x/f: hunk 1 fails at line 1");
    }
};

FEEDBENCH_SUITE(BumpTest)
#include "bump_test.moc"
