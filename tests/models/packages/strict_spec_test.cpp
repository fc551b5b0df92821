#include "models/packages/spdx.h"
#include "models/packages/strict_spec.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;

class StrictSpecTest : public QObject {
    Q_OBJECT

private slots:
    void spellsARequirement_data()
    {
        QTest::addColumn<QString>("spelt");
        QTest::addColumn<bool>("isFault");
        QTest::newRow("Zlib>=1.02, <2") << "zlib >=1.2,<2" << false;
        QTest::newRow("conda-forge::zlib =1.2") << "conda-forge::zlib 1.2.*" << false;
        QTest::newRow("zlib * h0") << "zlib * h0" << false;
        QTest::newRow("zlib 1.2") << "zlib 1.2.*" << true;
        QTest::newRow("zlib 1.2 h0") << "zlib ==1.2 h0" << true;
        QTest::newRow("zlib =*=cxx17*") << "zlib * cxx17*" << true;
        QTest::newRow("zlib >=1.* <2") << "zlib >=1,<2" << true;
        QTest::newRow("zlib >=") << "" << true;
        QTest::newRow("z/lib") << "" << true;
    }

    void spellsARequirement()
    {
        const StrictSpec spec = readStrictSpec(QTest::currentDataTag());
        QTEST(spec.text, "spelt");
        QTEST(!spec.fault.isEmpty(), "isFault");
    }

    void spellsALicence()
    {
        QCOMPARE(asSpdx("Apache 2.0"), "Apache-2.0");
        QCOMPARE(asSpdx("BSD"), "LicenseRef-BSD");
        QCOMPARE(asSpdx("MIT AND (Zlib WITH exceptions OR Proprietary)"),
                 "MIT AND (LicenseRef-Zlib-WITH-exceptions OR LicenseRef-Proprietary)");
        QCOMPARE(asSpdx("Own terms (see file)"), "LicenseRef-Own-terms-see-file");
    }
};

FEEDBENCH_SUITE(StrictSpecTest)
#include "strict_spec_test.moc"
