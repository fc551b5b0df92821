#include "models/packages/providers.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;

class ProvidersTest : public QObject {
    Q_OBJECT

private slots:
    void knowsEverySpellingOfALibrary()
    {
        for (const char* name : {"z", "-lz", "libz.so.1", "lib/libz.so.1.3.1", "@rpath/libz.1.dylib", "zlib.lib",
                                 "-l:libz.a", R"(Library\bin\ZLIB.DLL)"})
            QCOMPARE(providerOf(Need::Library, name), "zlib");
        QCOMPARE(providerOf(Need::Library, "boost_system"), "libboost-devel");
        QCOMPARE(providerOf(Need::Library, "boost_python312"), "libboost-python-devel");
        QCOMPARE(providerOf(Need::Library, "nothing_of_the_kind"), "");
    }

    void findsTheOtherNeeds()
    {
        QCOMPARE(providerOf(Need::Header, "openssl/evp.h"), "openssl");
        QCOMPARE(providerOf(Need::Header, "mine/zlib.h"), "");
        QCOMPARE(providerOf(Need::Tool, "/usr/bin/aclocal-1.16"), "automake");
        QCOMPARE(providerOf(Need::Tool, "m4"), "m4");
        QCOMPARE(providerOf(Need::Tool, "ninja.exe"), "ninja");
        QCOMPARE(providerOf(Need::PythonModule, "google.protobuf.internal"), "protobuf");
        QCOMPARE(providerOf(Need::PythonModule, "flit_core.buildapi"), "flit-core");
        QCOMPARE(providerOf(Need::PythonModule, "google"), "");
        QCOMPARE(providerOf(Need::CMakePackage, "ZLIB"), "zlib");
        QCOMPARE(providerOf(Need::CMakePackage, "LibXml2"), "libxml2-devel");
        QCOMPARE(providerOf(Need::CMakePackage, "Eigen3"), "eigen");
        QCOMPARE(providerOf(Need::PkgConfigPackage, "libpcre2-8"), "pcre2");
        QCOMPARE(providerOf(Need::PkgConfigPackage, "glib-2.0"), "glib");
    }

    void relatesRuntimeAndDevelopmentPackages()
    {
        QCOMPARE(runtimePackagesOf("zlib"), QStringList{"libzlib"});
        QCOMPARE(developmentPackageOf("libzlib"), "zlib");
        QCOMPARE(developmentPackageOf("zstd"), "zstd");
    }

    void tellsCompilersFromOtherTools()
    {
        QCOMPARE(compilerLanguageOf("x86_64-conda-linux-gnu-c++"), "cxx");
        QCOMPARE(compilerLanguageOf("/usr/bin/gfortran"), "fortran");
        QCOMPARE(compilerLanguageOf("make"), "");
    }

    void refusesNamesThatMeanSomethingElse()
    {
        QVERIFY(isPackageName("ruamel.yaml"));
        QVERIFY(isPlainName("docs/LICENSE-2.0.txt"));
        for (const char* text : {"", "a b", "a\n", "$(x)", "{{x}}", "-x", "a#b", "a:b", "a/../b", "/a", "é"}) {
            QVERIFY2(!isPackageName(text), text);
            QVERIFY2(!isPlainName(text), text);
        }
    }
};

FEEDBENCH_SUITE(ProvidersTest)
#include "providers_test.moc"
