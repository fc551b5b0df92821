#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/help/manual_view.h"

#include <QAction>
#include <QDirIterator>
#include <QTest>
#include <QTextBrowser>

using namespace feedbench;
using namespace feedbench::test;

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void opensFromHelp()
    {
        const Window window;
        window.click("manual");
        const auto* page = window.part<ManualView>()->findChild<QTextBrowser*>();
        QVERIFY(page->toPlainText().contains("Find out why a build failed"));
        window.action("glossary")->trigger();
        QVERIFY(page->toPlainText().contains("run export: "));
    }

    void hasNoBrokenLink()
    {
        static const QRegularExpression link(R"(\]\x28([^\x29:#]+)(#[^\x29]*)?\x29)");
        int links = 0;
        for (QDirIterator pages(":/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories); pages.hasNext();) {
            QFile page(pages.next());
            QVERIFY(page.open(QIODevice::ReadOnly));
            for (const QRegularExpressionMatch& match : link.globalMatch(QString::fromUtf8(page.readAll()))) {
                const QString target = QDir::cleanPath(pages.fileInfo().path() + '/' + match.captured(1));
                QVERIFY2(QFileInfo::exists(target), qPrintable(page.fileName() + ": " + match.captured(1)));
                ++links;
            }
        }
        QVERIFY(links > 100);
    }
};

FEEDBENCH_SUITE(ManualTest)
#include "manual_test.moc"
