#include "models/checks/doctor/doctor.h"
#include "models/process/run_process.h"
#include "models/process/tools.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

/// The doctor on an environment that real conda makes from conda-forge's packages.
class RealDoctorTest : public QObject {
    Q_OBJECT

private slots:
    void findsClobberingAndAnIncompleteToolkit()
    {
        const Sandbox box;
        const QString prefix = box.path("env");
        // These two builds of libjpeg know nothing of each other.
        const ProcessResult created =
            runProcess({.program = requireTool("conda"),
                        .arguments = {"create", "--yes", "--quiet", "--prefix", prefix, "--override-channels",
                                      "--channel", "conda-forge", "jpeg=9e=h166bdaf_2", "libjpeg-turbo=2.1.4",
                                      "cuda-nvcc-tools", "python=3.11"},
                        .environment =
                            [] {
                                QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
                                environment.insert("CONDA_REGISTER_ENVS", "false");
                                return environment;
                            }(),
                        .timeout = std::chrono::minutes(15)});
        QVERIFY2(created.succeeded(), (created.output + created.errors).constData());
        const auto rules = [&prefix] {
            QStringList ids;
            for (const Finding& finding : examinePrefix(prefix).findings)
                ids.append(finding.rule.section(u'.', 1));
            ids.removeAll("missing-files");
            return ids;
        };
        QCOMPARE(rules(), {"clobbered-files"});

        box.write("env/lib/python3.11/site-packages/jaxlib-0.4.dist-info/METADATA", "Name: jaxlib\nVersion: 0.4\n");
        QDir(prefix + "/nvvm/libdevice").removeRecursively();
        QVERIFY(QFile::remove(prefix + "/nvvm/bin/cicc") && QFile::remove(prefix + "/bin/ptxas"));
        QCOMPARE(rules(), (QStringList{"no-cicc", "no-ptxas", "no-libdevice", "clobbered-files"}));
    }
};

FEEDBENCH_SUITE(RealDoctorTest)
#include "real_doctor_test.moc"
