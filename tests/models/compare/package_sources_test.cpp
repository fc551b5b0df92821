#include "models/compare/package_diff_model.h"
#include "models/process/run_process.h"
#include "models/process/tools.h"
#include "models/recipe/model/feedstock.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QFileInfo>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QString installed = "python 3.11.9 h1_0_cpython c\npytorch 2.3.0 cpu_py311h1_0 c\ntzdata 2024a h1_0 c\n"
                          "python-tzdata 2024.1 pyhd8_0 c\nnumpy 1.26.4 py311h1_0 c\npip 24.0 pyhd8_0 c\n"
                          "rich 13.7 pypi_0 pypi\n";

Environment parsed(const QString& text)
{
    const QList<Environment> all = parsePackageLists(text, "list").environments;
    const auto native = std::ranges::find(all, nativePlatform(), &Environment::platform);
    return native != all.end() ? *native : all.value(0);
}

QString packageDifferences(const Environment& before, const Environment& after)
{
    QStringList rows;
    for (const PackageChange& change : diffPackages(before, after).changes) {
        if (change.differs())
            rows.append(change.name + ' ' + changeName(change.kind));
    }
    rows.sort();
    return rows.join("; ");
}

QString urlOf(const Package& package, const QString& platform)
{
    return QString("https://conda.example.org/%1/%2/%3-%4-%5%6")
        .arg(package.channel, package.details.value(detail::subdir, platform), package.name, package.version,
             package.build, package.details.value(detail::format, ".conda"));
}

/// In this and the next, another platform comes first and holds other builds.
QString condaLock(const Environment& environment)
{
    QString text = "# A lock.\nversion: 1\nmetadata:\n  content_hash:\n    zos-z: 00\n  platforms:\n  - zos-z\n  - " +
                   nativePlatform() + "\npackage:\n";
    for (Package package : environment.packages) {
        for (const QString& platform : {nativePlatform(), QString("zos-z")}) {
            text += QString("- name: %1\n  version: '%2'\n  manager: %3\n  platform: %4\n  url: %5\n")
                        .arg(package.name, package.version, package.isFromPip() ? "pip" : "conda", platform,
                             urlOf(package, platform));
            package.build += "_other";
        }
    }
    return text;
}

QString pixiLock(const Environment& environment)
{
    QString text = "version: 6\nenvironments:\n  default:\n    packages:\n      zos-z:\n      - conda: " +
                   urlOf({"other", "1", "0", "c"}, "zos-z") + "\n      " + nativePlatform() + ":\n";
    QString records = "packages:\n";
    for (const Package& package : environment.packages) {
        const QString entry =
            package.isFromPip() ? "- pypi: ./" + package.name : "- conda: " + urlOf(package, "noarch");
        text += "      " + entry + '\n';
        records += entry + '\n';
        if (package.isFromPip())
            records += "  name: " + package.name + "\n  version: " + package.version + '\n';
    }
    return text + records;
}

QString exported(const Environment& environment, bool withBuilds)
{
    QString text = "name: work\nchannels:\n  - c\ndependencies:\n";
    QString pip = "  - pip:\n";
    for (const Package& it : environment.packages) {
        if (it.isFromPip())
            pip += "      - " + it.name + "==" + it.version + '\n';
        else
            text += "  - " + it.name + '=' + it.version + (withBuilds ? '=' + it.build : QString()) + '\n';
    }
    return text + pip + "prefix: /opt/work\n";
}

} // namespace

class PackageSourcesTest : public QObject {
    Q_OBJECT

private slots:
    void comparesWithAnEnvironment_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("changes");
        QTest::newRow("conda-lock") << condaLock(parsed(installed)) << "";
        QTest::newRow("pixi") << "Mine:\n```\n" + pixiLock(parsed(installed)) + "```\n" << "";
        QTest::newRow("export") << exported(parsed(installed), true).remove("  - pip=24.0=pyhd8_0\n") << "pip added";
        QTest::newRow("specs that are met")
            << "My file:\n```yaml\ndependencies:\n  # Why.\n  - python=3.11.*=*_cpython\n  - c::numpy >=1.2,<2\n  - pip\n"
               "  - pip:\n    - -r more.txt\n    - Rich[jupyter]>=13 ; os_name == 'posix'\n```\n"
            << "";
        QTest::newRow("specs that are not") << "  dependencies: [python=3.12, numpy<1.26.4, d::pip, scipy]\n"
                                            << "numpy upgraded; pip channel; python downgraded; scipy removed";
        QTest::newRow("from pip instead") << "dependencies:\n- pip:\n  - torch==2.3.0\n  - tzdata==2023.1\n- pip\n"
                                          << "python-tzdata upgraded; pytorch channel";
        QTest::newRow("freeze") << "$ pip freeze\nnumpy @ file:///work\ntorch==2.2.0\ntzdata==2024.1\n"
                                   "-e git+https://example.org/a@1#egg=My_Tool\nme@box:~$\n"
                                << "my-tool removed; rich added; torch upgraded";
        QTest::newRow("flattened freeze") << "I have numpy==1.26.4 torch==2.3.0 tzdata==2024.1 rich==13.7 here" << "";
        QTest::newRow("requirements") << "numpy>=2  # Why.\nrich==13.7\n" << "numpy downgraded";
        const QString table = "Package Version Editable project location\n------- ------- ----\nnumpy   1.26.4\n"
                              "rich    13.7    /src/rich\ntorch   2.3.0\ntzdata  2024.1\n\n[notice] pip 25 is out\n";
        QTest::newRow("pip list") << table << "pip added";
        QTest::newRow("flattened pip list") << table.simplified() << "pip added";
        QTest::newRow("pip json") << R"([{"name": "NumPy", "version": "1.26.4"}, {"name": "torch", "version": "2.3"}])"
                                  << "pip added; rich added; tzdata added";
    }

    void comparesWithAnEnvironment()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, changes);
        QVERIFY(isMainlyPackageList(text));
        QVERIFY(!parsed(text).packages.isEmpty());
        QCOMPARE(packageDifferences(parsed(text), parsed(installed)), changes);
        QCOMPARE(packageDifferences(parsed(installed), parsed(text)).count(u';'), changes.count(u';'));
    }

    void comparesTwoFilesOfSpecs()
    {
        QCOMPARE(packageDifferences(parsed("dependencies: [a=1, b>=2, c, d, e>=1]"),
                                    parsed("dependencies: [a=2, b>=1, c=3, e>1, f]")),
                 "a upgraded; b downgraded; c rebuilt; d removed; e rebuilt; f added");
    }

    void everyFormOfARealEnvironmentGivesTheSameDiff()
    {
        const QString bin = QFileInfo(QFileInfo(requireTool("conda-build")).canonicalFilePath()).path();
        const Environment prefix = readPrefix(QFileInfo(bin).path());
        Environment other = prefix;
        other.packages.removeIf([](const Package& it) { return it.name == "jinja2"; });
        other.packages.append(Package::fromPip("extra", "1"));
        const QString script = "import importlib.metadata as m\n"
                               "for d in m.distributions(): print(f'{d.name}=={d.version}')";
        const QString freeze = QString::fromUtf8(runProcess({bin + "/python", {"-I", "-c", script}}).output);
        const QString table = "Package Version\n------- -------\n" + QString(freeze).replace("==", "  ");
        for (const QString& text :
             {condaLock(prefix), pixiLock(prefix), exported(prefix, true), exported(prefix, false), freeze, table}) {
            QVERIFY2(isMainlyPackageList(text.left(32'000)), qPrintable(text.left(80)));
            QCOMPARE(packageDifferences(parsed(text), other), "extra added; jinja2 removed");
        }
    }

    void changedDependenciesAreADifference()
    {
        const QString record = "a 1 h_0\n-------\nfile name   : a-1-h_0.conda\ndependencies: \n";
        const Environment before = parsed(record + "  - gast 0.3.3\n  - six\n  - zlib\nconstraints :\n  - b 1\n");
        const auto changes = diffPackages(before, parsed(record + "  - gast >=0.4\n  - new\n  - zlib\n")).changes;
        QCOMPARE(changeName(changes.value(0).kind), "rebuilt");
        QCOMPARE(packageDifferences(before, parsed(record + "...\n  - six\n")), "");
        QCOMPARE(packageDifferences(before, parsed("a=1=h_0")), "");

        PackageDiffModel model;
        const QAbstractItemModelTester tester(&model);
        model.setChanges(changes);
        QCOMPARE(model.index(0, PackageDiffModel::Details).data().toString(),
                 "gast 0.3.3 → gast >=0.4; adds new; drops six");
    }

    void refusesDamagedFiles()
    {
        const auto refusal = [](const QString& text) { return inputErrorOf([&] { parsePackageLists(text, "list"); }); };
        QCOMPARE(refusal("Hello\ndependencies:\n  - a\n  - b >=>1\n"), "list:4: \"b >=>1\" is not a package spec");
        QVERIFY(refusal("dependencies: [a, b\n").startsWith("list:"));
        QVERIFY(refusal(pixiLock(parsed(installed)).left(300)).contains("cut short"));
        QVERIFY(refusal(condaLock(parsed(installed)).left(70)).contains("cut short"));
        QVERIFY(!isMainlyPackageList("dependencies:\n  - a\nsix==1\n" + QString("compiling a.c\n").repeated(9)));
    }
};

FEEDBENCH_SUITE(PackageSourcesTest)
#include "package_sources_test.moc"
