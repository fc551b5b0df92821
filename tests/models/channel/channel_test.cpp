#include "models/channel/channel_client.h"
#include "models/channel/channel_index.h"
#include "models/channel/provider_search.h"
#include "models/channel/repodata_scanner.h"
#include "tests/support/loopback_channel.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

#include <future>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const ChannelSet forge{{"conda-forge"}, "linux-64"};

SolveAnswer solve(const QStringList& specs, Reach reach = Reach::Network, const ChannelSet& from = forge)
{
    return ChannelClient(reach).solve({.from = from, .specs = specs, .wantsRunExports = true});
}

QString summary(const SolveAnswer& answer)
{
    QStringList parts;
    for (const ChannelPackage& package : answer.packages)
        parts.append(package.name + ' ' + package.version + (package.runExports.isEmpty() ? "" : " exports"));
    return answer.state == SolveState::Solved     ? parts.join(", ") + answer.cause
           : answer.state == SolveState::Conflict ? "conflict"
                                                  : "unknown: " + answer.cause;
}

QByteArray noise(qsizetype size)
{
    QByteArray bytes(size, 0);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(bytes.data()), size / 4);
    return bytes;
}

QList<int> statusesOf(const QList<LoopbackServer::Exchange>& exchanges)
{
    QList<int> statuses;
    for (const LoopbackServer::Exchange& each : exchanges)
        statuses.append(each.status);
    return statuses;
}

QByteArray wholeCache()
{
    QByteArray all;
    for (QDirIterator files(qEnvironmentVariable("XDG_CACHE_HOME"), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        all += file.fileName().toUtf8() +
               (file.open(QIODevice::ReadOnly) ? file.readAll().replace('\0', "") : QByteArray());
    }
    return all;
}

const QString zlibSolved = "libzlib 1.3.1, zlib 1.3.1 exports";

} // namespace

class ChannelTest : public QObject {
    Q_OBJECT

private slots:
    void scansRepodataInAnyBlocks()
    {
        // Written with single quotes, as moc cannot read a raw string with a lone brace.
        const QByteArray json =
            QByteArray(
                "\xef\xbb\xbf{'info': {'base_url': '..\\/x'}, 'packages': {\r\n"
                "'a-1-0.tar.bz2': {'depends': ['b\\u003e=1', 'x::c 2'], 'license': '}\\'{\\\\'}, 'a-2-0.tar.bz2': {},"
                "'a-b-1-0.tar.bz2': {'constrains': ['d']}, 'a-3-0.tar.bz2': {}}, 'removed': ['e-1-0.conda'],"
                "'packages.conda': {'a-4-0.conda': {'depends': []}}}")
                .replace('\'', '"');
        for (const qsizetype size : {1, 7, 1000}) {
            RepodataScanner scanner;
            for (qsizetype start = 0; start < json.size(); start += size) {
                QVERIFY(!scanner.isWhole());
                scanner.feed(json.mid(start, size));
            }
            QVERIFY(scanner.isWhole());
            QCOMPARE(scanner.baseUrl(), "../x");
            QCOMPARE(scanner.entries().size(), 2);
            const auto entry = unpacked<NameEntry>(scanner.entries().value("a"));
            QCOMPARE(entry.needs, (QStringList{"b", "c"}));
            QCOMPARE(entry.versions, (QStringList{"1", "2", "3", "4"}));
            QCOMPARE(entry.spans.size(), 3);
            const NameEntry::Span first = entry.spans.first();
            QCOMPARE(
                QJsonDocument::fromJson('{' + json.mid(first.start, first.end - first.start) + '}').object().size(), 2);
        }
    }

    void revalidatesAndWorksOffline()
    {
        LoopbackChannel channel;
        channel.addUsualPackages();
        channel.publish();
        QCOMPARE(summary(solve({"zlib"}, Reach::Cache)), "unknown: conda-forge/noarch is not in the cache");
        QCOMPARE(channel.takeExchanges().size(), 0);
        QCOMPARE(summary(solve({"zlib"})), zlibSolved);
        channel.takeExchanges();
        QCOMPARE(summary(solve({"zlib"})), zlibSolved);
        QCOMPARE(statusesOf(channel.takeExchanges("64/repodata.json")), (QList{404, 304}));

        channel.add({{"zlib", "1.4"}});
        channel.publish();
        QCOMPARE(summary(solve({"zlib"}, Reach::Cache)), zlibSolved);
        QCOMPARE(summary(solve({"zlib >=1.4"}, Reach::Cache)), "conflict");
        QCOMPARE(summary(solve({"libgcc"}, Reach::Remembered)), "unknown: it has not been solved yet");
        QCOMPARE(channel.takeExchanges().size(), 0);
        QCOMPARE(summary(solve({"zlib"})), "zlib 1.4");
        QCOMPARE(cachedChannelIndex(forge).value("zlib"), (QStringList{"1.4", "1.3.1"}));
    }

    void takesOnlyTheShardsThatItReaches()
    {
        LoopbackChannel channel;
        channel.addUsualPackages();
        channel.publishIndexed({"--write-shards", "--no-write-monolithic"});
        QCOMPARE(summary(solve({"zlib"})), zlibSolved);
        QList<LoopbackServer::Exchange> shards = channel.takeExchanges(".msgpack.zst");
        shards.removeIf([](const auto& each) { return each.request.contains("repodata_shards"); });
        QCOMPARE(shards.size(), 2);
        QCOMPARE(summary(solve({"zlib", "libzlib"}, Reach::Cache)), zlibSolved);
        QCOMPARE(summary(solve({"numpy"}, Reach::Cache)),
                 "unknown: conda-forge/linux-64: the cache lacks the records of `numpy`");
        QCOMPARE(summary(solve({"nunpy"}, Reach::Cache)), "conflict");

        for (const QString& name :
             QDir(channel.folder().path("conda-forge/linux-64")).entryList({"[0-9a-f]*.msgpack.zst"}))
            channel.serve("/conda-forge/linux-64/" + name.toUtf8(), "other bytes");
        QVERIFY(summary(solve({"numpy"})).endsWith("their checksum is wrong"));
    }

    void takesRunExportsFromTheirList()
    {
        LoopbackChannel channel;
        channel.addUsualPackages();
        channel.publishIndexed({"--run-exports", "--zst"});
        QCOMPARE(summary(solve({"zlib"})), zlibSolved);
        QCOMPARE(channel.requests().filter(QRegularExpression("(conda|repodata.json)$")), QStringList());
    }

    void readsLittleOfALargePackage()
    {
        LoopbackChannel channel;
        const QJsonObject exports{{"weak", QJsonArray{"x"}}};
        channel.add(
            {{"large", "1", {}, exports, {{"lib/noise", noise(3'000'000)}}},
             {.name = "old", .runExports = exports, .files = {{"lib/noise", noise(4'000'000)}}, .isTarBz2 = true},
             {"whole", "1", {}, exports}});
        channel.publish();
        QCOMPARE(summary(solve({"large"})), "large 1 exports");
        qsizetype sent = 0;
        for (const LoopbackServer::Exchange& each : channel.takeExchanges("large"))
            sent += each.size;
        QVERIFY2(sent < 300'000, QByteArray::number(sent));

        // The rest never comes, so only a reader that stops by itself gets an answer.
        const QByteArray old = channel.folder().read("conda-forge/linux-64/old-1.0-0.tar.bz2");
        channel.answer("/conda-forge/linux-64/old-1.0-0.tar.bz2",
                       "HTTP/1.1 200 OK\r\nContent-Length: " + QByteArray::number(old.size()) + "\r\n\r\n" +
                           old.left(3'000'000),
                       true);
        channel.serve("/conda-forge/linux-64/whole-1-0.conda",
                      channel.folder().read("conda-forge/linux-64/whole-1-0.conda"));
        QCOMPARE(summary(solve({"old", "whole"})), "old 1.0 exports, whole 1 exports");
    }

    void anUnreachableChannelIsNoConflict_data()
    {
        QTest::addColumn<QByteArray>("response");
        QTest::addColumn<bool>("hangs");
        QTest::addColumn<QString>("cause");
        const QByteArray ok = "HTTP/1.1 200 OK\r\nContent-Length: ";
        QTest::newRow("cut") << QByteArray(ok + "900\r\n\r\n{\"packages\": {}") << false
                             << "ended after 15 of 900 bytes";
        QTest::newRow("cut unnoticed") << QByteArray(ok + "15\r\n\r\n{\"packages\": {}") << false << "is cut short";
        QTest::newRow("silent") << QByteArray() << true << "sent nothing for 0.6 s";
        QTest::newRow("a login page") << QByteArray(ok + "6\r\n\r\n<html>") << false << "is no JSON";
        QTest::newRow("refused") << QByteArray("HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n") << false << "403";
        QTest::newRow("down") << QByteArray("HTTP/1.1 503 Down\r\nContent-Length: 0\r\n\r\n") << false << "503";
    }

    void anUnreachableChannelIsNoConflict()
    {
        QFETCH(QByteArray, response);
        QFETCH(bool, hangs);
        QFETCH(QString, cause);
        LoopbackChannel channel(hangs ? "remote_connect_timeout_secs: 0.2\n" : "");
        channel.addUsualPackages();
        channel.publish();
        channel.answer("/conda-forge/linux-64/repodata.json", response, hangs);
        const QString cold = summary(solve({"zlib"}));
        QVERIFY2(cold.startsWith("unknown: conda-forge/linux-64 cannot be read") && cold.contains(cause),
                 qPrintable(cold));

        channel.publish();
        QCOMPARE(summary(solve({"zlib"})), zlibSolved);
        channel.answer("/conda-forge/linux-64/repodata.json", response, hangs);
        QCOMPARE(summary(solve({"zlib"})), zlibSolved);
        QCOMPARE(summary(solve({"zlib >=2"})), cold);
    }

    void aMissingChannelIsNoConflict()
    {
        LoopbackChannel channel;
        channel.addUsualPackages();
        channel.publish();
        QCOMPARE(summary(solve({"zlib"}, Reach::Network, {{"conda-froge", "conda-forge"}, "linux-64"})),
                 "unknown: there is no channel at conda-froge, or it needs a login");
        QCOMPARE(summary(solve({"zlib"}, Reach::Network, {{"conda-forge", "conda-froge"}, "linux-64"})), zlibSolved);
    }

    void cancellingKillsTheWorker()
    {
        LoopbackChannel channel;
        channel.answer("/conda-forge/noarch/repodata_shards.msgpack.zst", {}, true);
        const Cancellation cancellation;
        auto answer = std::async(std::launch::async,
                                 [&] { return ChannelClient(Reach::Network, cancellation).solve({forge, {"zlib"}}); });
        QTRY_COMPARE(channel.requests().size(), 1);
        cancellation.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, answer.get());
        // Its lock on the cache went with it.
        channel.remove("/conda-forge/noarch/repodata_shards.msgpack.zst");
        channel.addUsualPackages();
        channel.publish();
        QCOMPARE(summary(solve({"zlib"})), zlibSolved);
    }

    void sendsLoginsAndStoresNone()
    {
        LoopbackChannel channel;
        channel.addUsualPackages();
        channel.publish("/t/made-up-token");
        QVERIFY(summary(solve({"zlib"})).contains("needs a login"));
        const SolveAnswer inUrl =
            solve({"zlib"}, Reach::Network, {{channel.url("/t/made-up-token/conda-forge")}, "linux-64"});
        QCOMPARE(summary(inUrl), zlibSolved);
        QVERIFY(!inUrl.packages.first().channel.contains("made-up"));

        const Sandbox box;
        qputenv("RATTLER_AUTH_FILE", box.path("logins.json").toUtf8());
        box.write("logins.json", R"({"127.0.0.1": {"CondaToken": "made-up-token"}})");
        QCOMPARE(summary(solve({"libgcc"})), "libgcc 14.1");

        // A redirect to another server gets no login.
        box.write("logins.json", R"({"127.0.0.1": {"BearerToken": "made-up-bearer"}})");
        LoopbackServer storage;
        channel.publish();
        storage.serve("/index", channel.folder().read("conda-forge/linux-64/repodata.json"));
        channel.answer("/conda-forge/linux-64/repodata.json",
                       "HTTP/1.1 302 Found\r\nContent-Length: 0\r\nLocation: " + storage.url("/index") + "\r\n\r\n");
        channel.takeExchanges();
        QCOMPARE(summary(solve({"zlib"})), zlibSolved);
        qunsetenv("RATTLER_AUTH_FILE");
        QVERIFY(channel.takeExchanges().first().request.contains("Bearer made-up-bearer"));
        QVERIFY(!storage.takeExchanges().first().request.contains("made-up"));
        QVERIFY(wholeCache().contains("libzlib") && !wholeCache().contains("made-up"));
    }

    void followsMirrorsAndProxies()
    {
        LoopbackChannel channel;
        channel.addUsualPackages();
        channel.publish("/mirror");
        channel.setSettings("mirrored_channels:\n  conda-forge:\n  - " + channel.url("/gone") + "\n  - " +
                            channel.url("/mirror/conda-forge") + '\n');
        QCOMPARE(summary(solve({"zlib"})), zlibSolved);

        channel.publish("http://conda.example.org");
        channel.setSettings("proxy_servers:\n  http: " + channel.url() + '\n');
        QCOMPARE(summary(solve({"zlib"}, Reach::Network, {{"http://conda.example.org/conda-forge"}, "linux-64"})),
                 zlibSolved);
    }

    void priorityIsStrict()
    {
        LoopbackChannel channel;
        channel.addUsualPackages();
        channel.add({{.name = "libgcc", .version = "9", .channel = "first"}});
        channel.publish();
        const QStringList both{"first", "conda-forge"};
        QCOMPARE(summary(solve({"libgcc"}, Reach::Network, {both, "linux-64"})), "libgcc 9");
        QCOMPARE(summary(solve({"libgcc >=14"}, Reach::Network, {both, "linux-64"})), "conflict");
        QCOMPARE(summary(solve({"conda-forge::libgcc"}, Reach::Network, {both, "linux-64"})), "libgcc 14.1");
        QCOMPARE(summary(solve({"libgcc >=14"}, Reach::Network, {both, "linux-64", "flexible"})), "libgcc 14.1");
        QCOMPARE(summary(solve({"libgcc"}, Reach::Cache, {{channel.folder().path("first")}, "linux-64"})), "libgcc 9");
    }

    void confirmsProvidersByTheirFiles()
    {
        LoopbackChannel channel;
        channel.addUsualPackages();
        channel.add({{"frob", "1", {}, {}, {{"bin/frobnicate", ""}}},
                     {"libfrob-devel",
                      "2",
                      {},
                      {},
                      {{"include/frob/api.h", ""},
                       {"lib/libfrob.so", ""},
                       {"lib/cmake/Frob/FrobConfig.cmake", ""},
                       {"lib/pkgconfig/frob-2.pc", ""}}},
                     {"python-frob", "3", {}, {}, {{"site-packages/frob/__init__.py", ""}}, "0", "noarch"}});
        channel.publish();
        ChannelClient client(Reach::Network);
        for (const char* word : {"frob/api.h", "-lfrob", "libfrob.so", "FrobConfig.cmake", "frob-2.pc"})
            QCOMPARE(searchProviders(client, forge, word).best(), "libfrob-devel");
        QCOMPARE(searchProviders(client, forge, Need::PythonModule, "frob").best(), "python-frob");
        const ProviderSearch absent = searchProviders(client, forge, "frob/other.h");
        QCOMPARE(absent.best(), QString());
        QVERIFY(absent.tried.contains("libfrob-devel"));
        QCOMPARE(searchProviders(client, forge, "zlib.h").providers.first().path, "include/zlib.h");
        // The tables know it, but this channel does not have it.
        QCOMPARE(providerOf(Need::Header, "png.h"), "libpng");
        QCOMPARE(searchProviders(client, forge, "png.h").best(), QString());
    }
};

FEEDBENCH_SUITE(ChannelTest)
#include "channel_test.moc"
