#include "models/checks/doctor/doctor.h"
#include "models/packages/prefix_contents.h"
#include "models/packages/python_requirement.h"
#include "models/process/run_process.h"
#include "models/process/tools.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "widgets/common/banner.h"
#include "widgets/findings/doctor_view.h"
#include "widgets/findings/findings_pane.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLineEdit>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QString site = "lib/python3.9/site-packages/";

struct Prefix {
    Prefix() { conda("python 3.9.7", {}, {site + "README.txt"}); }

    void conda(const QString& package, const QStringList& depends = {}, const QStringList& files = {},
               const QString& channel = "conda-forge") const
    {
        const QStringList parts = package.split(u' ');
        for (const QString& file : files) {
            if (!QFile::exists(box.path(file)))
                box.write(file, package.toUtf8());
        }
        const QJsonObject record{{"name", parts[0]},
                                 {"version", parts[1]},
                                 {"build", parts.value(2, "0")},
                                 {"channel", channel},
                                 {"subdir", "linux-64"},
                                 {"depends", QJsonArray::fromStringList(depends)},
                                 {"files", QJsonArray::fromStringList(files)}};
        box.write("conda-meta/" + parts[0] + ".json", QJsonDocument(record).toJson());
    }

    /// Returns the metadata's file, for a conda package to own.
    QString python(const QString& name, const QString& version, const QStringList& needs = {}) const
    {
        QString metadata = "Name: " + name + "\nVersion: " + version + '\n';
        for (const QString& need : needs)
            metadata += "Requires-Dist: " + need + '\n';
        const QString file = site + name + '-' + version + ".dist-info/METADATA";
        box.write(file, metadata.toUtf8() + "\nRequires-Dist: only-quoted\n");
        return file;
    }

    /// Each finding as "severity rule first-subject".
    QStringList found() const
    {
        QStringList lines;
        for (const Finding& finding : examinePrefix(box.path()).findings)
            lines.append(severityName(finding.severity) + ' ' + finding.rule.section(u'.', 1) + ' ' +
                         finding.subjects.first());
        return lines;
    }

    Sandbox box;
};

/// Real conda-forge packages, copied with their records out of the tools' environment.
void copyRealPackages(const Sandbox& box, const QStringList& names)
{
    const PrefixContents tools =
        readPrefixContents(qEnvironmentVariable("FEEDBENCH_TOOLS_PREFIX"), PrefixDetail::Names);
    QStringList files;
    for (const QString& name : names)
        files += tools.record(name)->files + QStringList(QDir(tools.folder).relativeFilePath(tools.record(name)->path));
    QVERIFY(runProcess({"cp", QStringList{"-P", "--parents", "-t", box.path()} + files, tools.folder}).succeeded());
}

} // namespace

class DoctorTest : public QObject {
    Q_OBJECT

private slots:
    void readsPythonSpecifiers_data()
    {
        QTest::addColumn<QString>("specifier");
        QTest::addColumn<QString>("inside");
        QTest::addColumn<QString>("outside");
        QTest::newRow("exact") << "==1.0" << "1.0.0+cpu" << "1.0.post1";
        QTest::newRow("local") << "==1.0+cu118" << "1.0.0+CU118" << "1.0+cpu";
        QTest::newRow("below") << "<2.0" << "1.9rc1" << "2.0a1";
        QTest::newRow("wildcard") << "==1.*" << "1.9" << "10.0";
        QTest::newRow("compatible") << "~=1.19.2" << "1.19.5" << "1.20";
        QTest::newRow("range") << ">=1.2,!=1.3.*,<2" << "1.10" << "1.3.1";
        QTest::newRow("candidate") << ">=2.0rc1" << "2.0.0-RC.2" << "2.0b9";
        QTest::newRow("development") << ">1.0.dev3" << "1.0a1" << "1.0.dev2";
        QTest::newRow("post") << ">=2.9.0" << "2.9.0.post0" << "2.9.0rc1";
    }

    void readsPythonSpecifiers()
    {
        QFETCH(QString, specifier);
        QFETCH(QString, inside);
        QFETCH(QString, outside);
        QCOMPARE(pythonVersionMatches(specifier, inside), true);
        QCOMPARE(pythonVersionMatches(specifier, outside), false);
    }

    void agreesWithPythonsPackaging()
    {
        const QStringList versions =
            QString("1 1.0 1.0.0 1.0+cpu 1.0+cu118 1.0+CU.0118 1.0.dev0 1.0.dev1 1.0a1 1.0a1.dev1 1.0a1.post1 1.0a1+x "
                    "1.0b2 1.0rc1 1.0-C.1 1.0.post0 1.0-1 1.0.post1.dev1 1.0.post1+x 1.0.post2 1.0.1 1.0.1a1 1.1 v1.10 "
                    "2.0a1 2.0 1!0.5 1!1.0 0.9 1.99999999999999999999")
                .split(u' ');
        QStringList specifiers;
        for (const char* relation : {"==", "!=", "<", "<=", ">", ">=", "~=", "==="}) {
            for (const QString& bound : versions + QStringList{"1.*", "1.0.*", "1.0.0.*", "1!1.*", "1.0a1.*"})
                specifiers.append(relation + bound);
        }
        const QString script =
            "import sys\nfrom packaging.specifiers import Specifier, InvalidSpecifier\n"
            "for text in sys.argv[2].split():\n"
            "    try: print(''.join('ny'[Specifier(text).contains(v, True)] for v in sys.argv[1].split()))\n"
            "    except InvalidSpecifier: print('?' * len(sys.argv[1].split()))\n";
        const QString bin = QFileInfo(QFileInfo(requireTool("conda-build")).canonicalFilePath()).path();
        const QStringList answers =
            QString::fromUtf8(
                runProcess({bin + "/python", {"-I", "-c", script, versions.join(u' '), specifiers.join(u' ')}}).output)
                .split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(answers.size(), specifiers.size());
        QStringList wrong;
        for (qsizetype row = 0; row < specifiers.size(); ++row) {
            for (qsizetype column = 0; column < versions.size(); ++column) {
                const std::optional<bool> ours = pythonVersionMatches(specifiers[row], versions[column]);
                if (answers[row][column] != (ours ? QString("ny").at(*ours ? 1 : 0) : QChar(u'?')))
                    wrong.append(versions[column] + ' ' + specifiers[row]);
            }
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join("; ")));
    }

    void commandsNameThePrefix()
    {
        const Prefix prefix;
        prefix.conda("app 1", {"absent >=2"}, {"share/gone", prefix.python("app", "1", {"six"})});
        prefix.conda("cudatoolkit 11.2.2");
        prefix.conda("idna 3", {}, {prefix.python("idna", "3")});
        prefix.python("idna", "2");
        QVERIFY(QFile::remove(prefix.box.path("share/gone")));
        QString advice;
        for (const Finding& finding : examinePrefix(prefix.box.path()).findings) {
            for (const Fix& fix : finding.fixes)
                advice += fix.detail + '\n';
        }
        const QString install = "`conda install --prefix " + prefix.box.path() + ' ';
        QCOMPARE(advice.count("`conda "), 5);
        QCOMPARE(advice.count(install), 5);
        QVERIFY(advice.contains(install + "'absent >=2'`"));
        QVERIFY(advice.contains('`' + prefix.box.path("bin/python") + " -m pip uninstall idna`"));
    }

    void namesWhatItCouldNotCheck()
    {
        const Prefix prefix;
        QCOMPARE(runFeedbench({"doctor", prefix.box.path()}).output, "Nothing is wrong.\n");
        prefix.conda("app 1", {"__cuda >=12"}, {prefix.python("app", "1", {"c; platform_release > '5'"})});
        prefix.python("wheeled", "1");
        const CommandResult text = runFeedbench({"doctor", prefix.box.path()});
        QCOMPARE(text.status, 0);
        QVERIFY(!text.output.contains("Nothing is wrong"));
        QCOMPARE(runFeedbench({"doctor", prefix.box.path(), "--json"}).json().value("not_checked").toArray().size(), 3);
        DoctorView view;
        view.examine(prefix.box.path());
        const Banner* banner = view.findChild<FindingsPane*>()->banner();
        for (const char* name : {"__cuda", "platform_release", "wheeled"}) {
            QVERIFY2(text.output.contains(name), name);
            QTRY_VERIFY_WITH_TIMEOUT(banner->text().contains(name), 60'000);
        }
    }

    void onlyRequirementsThatApplyCount()
    {
        const Prefix prefix;
        prefix.python("app", "1",
                      {"Old_Dep (>=1) ; python_version < '3.10' and (os_name == 'nt' or 'linux' in sys_platform)",
                       "a; python_version >= \"3.10\"", "b[x]>=1; extra == 'docs'", "c; unknown == '1'", "d; ((", "!"});
        QCOMPARE(prefix.found(), {"warning missing-python-package old-dep"});
    }

    void aPinThatContradictsThePackagesOwnMetadata()
    {
        const Prefix prefix;
        prefix.conda("tensorflow-base 2.4.1", {"gast >=0.4.0,<0.4.1.0a0"},
                     {prefix.python("tensorflow", "2.4.1", {"gast (==0.3.3)"})});
        prefix.conda("gast 0.4.0", {}, {prefix.python("gast", "0.4.0")});
        QCOMPARE(prefix.found(), {"error wrong-python-version gast"});
        QVERIFY(examinePrefix(prefix.box.path()).findings[0].explanation.contains("pins `gast >=0.4.0,<0.4.1.0a0`"));

        QDir(prefix.box.path(site + "gast-0.4.0.dist-info")).removeRecursively();
        prefix.python("gast", "0.3.3");
        QCOMPARE(prefix.found(), (QStringList{"warning pin-contradicts-metadata gast", "warning pip-over-conda gast"}));
    }

    void aToolkitThatXlaCannotUse()
    {
        const Prefix prefix;
        prefix.conda("cudatoolkit 11.2.2", {}, {"lib/libdevice.10.bc"});
        QCOMPARE(prefix.found(), {"hint no-ptxas ptxas"});
        prefix.python("jaxlib", "0.3.0");
        QCOMPARE(prefix.found(), (QStringList{"error no-ptxas ptxas", "error misplaced-libdevice libdevice"}));

        prefix.box.write("xla/nvvm/libdevice/libdevice.10.bc", "");
        prefix.box.write("etc/conda/activate.d/xla.sh",
                         "export XLA_FLAGS=--xla_gpu_cuda_data_dir=${CONDA_PREFIX}/xla\n");
        prefix.conda("cuda-nvcc 11.2", {}, {"bin/nvcc", "bin/ptxas"});
        QCOMPARE(prefix.found(), {"error no-cicc cicc"});
        prefix.box.write("nvvm/bin/cicc", "");
        QCOMPARE(prefix.found(), QStringList());
    }

    void unmetDependenciesClobberedFilesAndMixedChannels()
    {
        const Prefix prefix;
        prefix.conda("jpeg 9e", {"python >=3.10", "absent", "__glibc >=2.17"}, {"include/jpeglib.h"}, "pkgs/main");
        prefix.conda("libjpeg-turbo 3.0", {"python 3.9.* 0"}, {"include/jpeglib.h"});
        QCOMPARE(prefix.found(), (QStringList{"error missing-conda-package absent", "error wrong-conda-version python",
                                              "warning clobbered-files jpeg", "warning mixed-channels conda-forge"}));
    }

    void aRealEnvironmentIsSoundUntilALibraryGoes()
    {
        if (qEnvironmentVariableIsEmpty("FEEDBENCH_TOOLS_PREFIX"))
            QSKIP("Needs the tools of ./dev test");
        const CommandResult sound = runFeedbench({"doctor", qEnvironmentVariable("FEEDBENCH_TOOLS_PREFIX"), "--json"});
        QVERIFY2(sound.status == 0 && sound.json()["findings"].isArray(), qPrintable(sound.output + sound.errors));

        const Sandbox box;
        copyRealPackages(box, {"libssh2", "libzlib"});
        const auto unresolved = [&box] {
            QStringList names;
            for (const Finding& finding : examinePrefix(box.path()).findings) {
                if (finding.kind == "runtime.library-not-found" && finding.subjects.contains("z"))
                    names.append(severityName(finding.severity) + ' ' + finding.fixes[0].title);
            }
            return names;
        };
        QCOMPARE(unresolved(), QStringList());
        QVERIFY(QFile::remove(QFileInfo(box.path("lib/libz.so.1")).canonicalFilePath()));
        QCOMPARE(unresolved(), {"error Reinstall `libzlib`"});
        QCOMPARE(runFeedbench({"doctor", box.path()}).status, 1);
    }

    void realPackagesNoticeWhatPipPutOverTheirDependency()
    {
        if (qEnvironmentVariableIsEmpty("FEEDBENCH_TOOLS_PREFIX"))
            QSKIP("Needs the tools of ./dev test");
        const Sandbox box;
        copyRealPackages(box, {"python", "requests", "idna"});
        const auto aboutIdna = [&box] {
            QStringList rules;
            for (const Finding& finding : examinePrefix(box.path()).findings) {
                if (finding.subjects.first() == "idna")
                    rules.append(finding.rule);
            }
            return rules;
        };
        QCOMPARE(aboutIdna(), QStringList());

        const PrefixContents prefix = readPrefixContents(box.path(), PrefixDetail::Names);
        QVERIFY(QFileInfo(prefix.distribution("idna")->metadataPath).dir().removeRecursively());
        box.write(QDir(box.path()).relativeFilePath(prefix.sitePackages) + "/idna-1.1.dist-info/METADATA",
                  "Name: idna\nVersion: 1.1\n");
        QCOMPARE(aboutIdna(), (QStringList{"doctor.wrong-python-version", "doctor.pip-over-conda"}));
    }

    void theViewShowsFindingsAndFaults()
    {
        const Prefix prefix;
        prefix.conda("app 1", {"absent"});
        DoctorView view;
        view.show();
        const auto* pane = view.findChild<FindingsPane*>();
        view.findChild<QLineEdit*>()->setText(prefix.box.path());
        QTest::keyClick(view.findChild<QLineEdit*>(), Qt::Key_Return);
        QTRY_COMPARE(pane->findings().size(), 1);
        view.examine(prefix.box.path("lib"));
        QTRY_VERIFY(pane->banner()->text().contains("no conda-meta"));
        QCOMPARE(runFeedbench({"doctor", prefix.box.path("lib")}).status, 2);
    }
};

FEEDBENCH_SUITE(DoctorTest)
#include "doctor_test.moc"
