#include "models/git/line_diff.h"
#include "models/git/repository.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

class GitRepositoryTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheBranch()
    {
        const Sandbox box;
        QVERIFY(!GitRepository::containing(box.path()));
        box.git({"init", "--quiet", "--initial-branch=fix/cuda"});
        const auto repository = GitRepository::containing(box.path());
        QCOMPARE(repository->branch(), "fix/cuda");
        QCOMPARE(repository->headCommit(), "");

        box.write("a", "1\n");
        box.commit();
        box.git({"checkout", "--quiet", "--detach"});
        QCOMPARE(repository->headCommit().size(), 40);
        QCOMPARE(repository->branch(), repository->headCommit().left(7));
    }

    void listsChangesBelowALinkedFolder()
    {
        const Sandbox box;
        for (const char* name : {"my [1]/kept", "my [1]/edited", "my [1]/gone", "other"})
            box.write(name, "old\n");
        box.commit();
        for (const char* name : {"my [1]/edited", "my [1]/sub/new", "other"})
            box.write(name, "new\n");
        QFile::remove(box.path("my [1]/gone"));
        const Sandbox elsewhere;
        QFile::link(box.path("my [1]"), elsewhere.path("link"));

        const auto repository = GitRepository::containing(elsewhere.path("link"));
        const QHash<QString, FileChange> expected{{elsewhere.path("link/edited"), FileChange::Modified},
                                                  {elsewhere.path("link/sub/new"), FileChange::Added},
                                                  {elsewhere.path("link/gone"), FileChange::Deleted}};
        QCOMPARE(repository->changedFiles(), expected);
        QCOMPARE(repository->filesAt("HEAD").read(elsewhere.path("link/edited")), "old\n");
    }

    void readsOldRevisions()
    {
        const Sandbox box;
        const QString recipe = box.write("recipe/meta.yaml", "first\r\n");
        QFile::link("meta.yaml", box.path("recipe/link"));
        box.write("top", "");
        box.commit();
        box.write("recipe/meta.yaml", "second\n");
        box.write("recipe/build.sh", "make\n");
        box.commit();

        const auto repository = GitRepository::containing(box.path("recipe"));
        const FileSet old = repository->filesAt("HEAD~1");
        QCOMPARE(old.read(recipe), "first\n");
        QCOMPARE(old.read(box.path("recipe/link")), "first\n");
        QCOMPARE(old.fileNames(box.path("recipe")), (QStringList{"link", "meta.yaml"}));
        QCOMPARE(old.fileNames(box.path()), QStringList{"top"});
        QVERIFY(!old.isFile(box.path("recipe")));
        QVERIFY(inputErrorOf([&] { old.read(box.path("recipe/build.sh")); }).contains("HEAD~1"));
        QVERIFY(inputErrorOf([&] { repository->filesAt("nowhere"); }).contains("no revision 'nowhere'"));
    }

    void findsChangedLines()
    {
        const QList<LineChange> expected{{1, 1, 0, 0}, {3, 1, 2, 2}};
        QCOMPARE(diffLines("a\nb\nc\nd\n", "b\nX\nY\nd\n"), expected);
        QVERIFY(diffLines("same", "same").isEmpty());
    }

    void diffsApplyWithGit()
    {
        const Sandbox box;
        box.write("file", "one\né\nlast");
        box.write("change.diff", unifiedDiff("one\né\nlast", "zero\none\né\nend", "file").toUtf8());
        box.git({"apply", "change.diff"});
        QCOMPARE(box.read("file"), "zero\none\né\nend");
    }
};

FEEDBENCH_SUITE(GitRepositoryTest)
#include "repository_test.moc"
