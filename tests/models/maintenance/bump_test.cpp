#include "models/maintenance/bump.h"
#include "models/maintenance/download.h"
#include "models/maintenance/patch_removal.h"
#include "models/maintenance/source_cache.h"
#include "models/maintenance/source_check.h"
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

QString verdicts(const SourceReport& report)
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

    void followsMirrorsAndRedirectsAndKeepsTheBytes()
    {
        const Sandbox box;
        LoopbackServer server;
        const QByteArray archive = release("x");
        server.answer("/moved.tar.gz",
                      "HTTP/1.1 302 Found\r\nConnection: close\r\nLocation: /real\r\nContent-Length: 5\r\n\r\nMoved");
        server.answer("/real", "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Encoding: gzip\r\n\r\n" + archive);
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
        QCOMPARE(verdicts(report),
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
