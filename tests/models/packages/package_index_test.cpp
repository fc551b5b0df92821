#include "models/packages/package_index.h"
#include "tests/support/archives.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

QByteArray repodata(const QByteArrayList& files)
{
    const QByteArray record = R"({"depends": ["libc >=2"], "url": "noarch/a-1-0.conda"})";
    QByteArrayList records;
    for (const QByteArray& file : files)
        records.append('"' + file + "\": " + record);
    return R"({"removed": ["gone-1-0.conda"], "packages": {)" + records.join(",\n") + "}}";
}

QByteArray packed(const QByteArray& text)
{
    return static_cast<char>(0xa0 + text.size()) + text;
}

/// In MessagePack. The hash of each shard is its name's first letter, 32 times.
QByteArray shardIndex(const QByteArrayList& names)
{
    QByteArray bytes =
        "\x82" + packed("info") + "\x80" + packed("shards") + "\xde" + '\0' + static_cast<char>(names.size());
    for (const QByteArray& name : names)
        bytes += packed(name) + "\xc4\x20" + QByteArray(32, name[0]);
    return bytes;
}

} // namespace

class PackageIndexTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheNewestVersionsOfAllChannels()
    {
        const Sandbox box;
        box.write("pkgs/cache/a.json",
                  repodata({"lib-z-1.10-h1_0.conda", "lib-z-1.10-h1_1.conda", "lib-z-1.2-0.tar.bz2",
                            "lib-z-1.3-0.conda", "lib-z-1.4-0.conda", "lib-z-1.9-0.conda"}));
        box.write("pkgs/cache/b.json.zst", compressed(repodata({"lib-z-2.0rc1-0.conda", "six-1-py_0.conda"}), "zstd"));
        QCOMPARE(readPackageIndex({box.path("pkgs")}),
                 (PackageIndex{{"lib-z", {"2.0rc1", "1.10", "1.9", "1.4", "1.3"}}, {"six", {"1"}}}));
    }

    void losesNoNameBetweenBlocks()
    {
        const Sandbox box;
        QByteArrayList files;
        for (int number = 0; number < 12000; ++number)
            files.append(QByteArray(200, 'p') + QByteArray::number(number) + "-1-0.conda");
        box.write("cache/a.json", repodata(files));
        QCOMPARE(readPackageIndex({box.path()}).size(), files.size());
    }

    void readsShardedRepodata()
    {
        const Sandbox box;
        box.write("pkgs/cache/a.msgpack.zst", compressed(shardIndex({"conda-only"}), "zstd"));
        box.write("repodata/a.shards-cache-v1", "SHARD-CACHE-V1 header" + shardIndex({"numpy", "zstd"}));
        box.write("repodata/shards-v1/" + QByteArray(32, 'n').toHex() + ".msgpack",
                  "\x81" + packed("numpy-2.1.0-py_0.conda") + "\x80");
        QCOMPARE(readPackageIndex({box.path("pkgs"), box.path("repodata")}),
                 (PackageIndex{{"conda-only", {}}, {"numpy", {"2.1.0"}}, {"zstd", {}}}));
    }

    void fallsBackOnThePackagesThemselves()
    {
        const Sandbox box;
        box.write("pkgs/a-1.0-0.conda", "");
        box.write("pkgs/https/conda.example.org/my-own-channel/noarch/b-2-0/info/index.json",
                  R"({"name": "b", "version": "2"})");
        QCOMPARE(readPackageIndex({box.path("pkgs")}), (PackageIndex{{"a", {"1.0"}}, {"b", {"2"}}}));
    }

    void takesWhatADamagedFileStillHas()
    {
        const Sandbox box;
        box.write("cache/cut.json", repodata({"a-1-0.conda", "b-1-0.conda"}).chopped(70));
        box.write("cache/empty.json", "");
        box.write("cache/cut.shards-cache-v1", shardIndex({"c", "d"}).chopped(5));
        box.write("cache/junk.msgpack.zst", "\x28\xb5\x2f\xfd junk");
        QVERIFY(readPackageIndex({box.path()}).contains("a"));
        QVERIFY(readPackageIndex({box.path()}).contains("c"));
    }

    void findsTheFoldersThatTheToolsAreToldOf()
    {
        const Sandbox box;
        for (const char* name : {"one/x", "two/x", "rattler/repodata/x"})
            box.write(name, "");
        qputenv("CONDA_PKGS_DIRS", box.path("one").toUtf8());
        qputenv("CONDARC", box.write("condarc", "pkgs_dirs:\n- " + box.path("two").toUtf8()).toUtf8());
        qputenv("RATTLER_CACHE_DIR", box.path("rattler").toUtf8());
        for (const char* name : {"one", "two", "rattler/repodata"})
            QVERIFY2(packageCacheFolders().contains(box.path(name)), name);
    }
};

FEEDBENCH_SUITE(PackageIndexTest)
#include "package_index_test.moc"
