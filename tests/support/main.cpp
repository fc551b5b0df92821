#include "app/identity.h"
#include "app/window/language.h"
#include "tests/support/suite.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace feedbench::test {
namespace {

QMap<QString, SuiteFactory>& suites()
{
    static QMap<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, SuiteFactory factory)
{
    suites().insert(QString(file).section("tests/", -1).section("_test.cpp", 0, 0), factory);
    return true;
}

} // namespace feedbench::test

int main(int argc, char** argv)
{
    using namespace feedbench;

    // Neither the tests nor the programs that they start may touch the user's settings or history.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    // rattler-build keeps its packages, or each suite would fetch them anew.
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    qputenv("RATTLER_CACHE_DIR", qEnvironmentVariable("RATTLER_CACHE_DIR", cache + "/rattler/cache").toUtf8());
    qputenv("XDG_CACHE_HOME", home.filePath("cache").toUtf8());
    qputenv("MAMBA_OFFLINE", "true"); // Only a LoopbackChannel lets the solver out.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // Real builds outlast Qt Test's five minutes a function; ctest sets the limits.
    qputenv("QTEST_FUNCTION_TIMEOUT", "3600000");

    setApplicationIdentity();
    const QApplication application(argc, argv);
    const InterfaceLanguage english("en");
    theme::apply(theme::Scheme::Light);

    QStringList arguments = QApplication::arguments();
    const test::SuiteFactory factory = arguments.size() > 1 ? test::suites().value(arguments.takeAt(1)) : nullptr;
    if (!factory) {
        qWarning("Usage: feedbench_tests SUITE [QT_TEST_OPTIONS]\n%s", qPrintable(test::suites().keys().join('\n')));
        return 2;
    }
    return QTest::qExec(factory().get(), arguments);
}
