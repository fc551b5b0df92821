#include "models/session/feedstock_session.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

class FeedstockSessionTest : public QObject {
    Q_OBJECT

private slots:
    void rendersAgainOnlyAfterAChangeOnDisk()
    {
        const Sandbox box;
        box.write("recipe/meta.yaml", "package:\n  name: demo\n  version: {% include 'parts/version' %}\n");
        box.write("recipe/parts/version", "1");
        box.commit();
        QTest::qWait(2100); // Younger files count as changed.

        const OpenFiles disk;
        FeedstockSession session(&disk);
        const auto version = [&] { return session.preview()->variants().value(0).outputs.value(0).version; };
        const QSignalSpy diskRead(&session, &FeedstockSession::gitChanged);
        session.setFeedstock(Feedstock::open(box.path()));
        QTRY_COMPARE(version(), "1");
        QTRY_COMPARE(diskRead.size(), 1);

        QTRY_VERIFY(!session.preview()->isRendering());

        // A new branch changes no file, and shows when the disk has been read.
        box.git({"switch", "--quiet", "--create", "other"});
        const QSignalSpy rendered(session.preview(), &LivePreview::changed);
        session.checkDiskSoon();
        QTRY_COMPARE(session.git().branch, "other");
        QVERIFY(!session.preview()->isRendering());
        QCOMPARE(rendered.size(), 0);

        box.git(
            {"-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "--allow-empty", "-qm", "Next"});
        session.checkDiskSoon();
        QTRY_VERIFY(!rendered.isEmpty());

        box.write("recipe/parts/version", "2");
        session.checkDiskSoon();
        QTRY_COMPARE(version(), "2");
    }
};

FEEDBENCH_SUITE(FeedstockSessionTest)
#include "feedstock_session_test.moc"
