#include "models/git/changes.h"
#include "models/git/commit.h"
#include "models/git/line_history.h"
#include "tests/support/git_output.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;
using git::Area;
using git::ChangedFile;

namespace {

QByteArray numberedLines(const QByteArray& lineEnd = "\n")
{
    QByteArray text;
    for (int line = 1; line <= 30; ++line)
        text += "line " + QByteArray::number(line) + '.' + lineEnd;
    return text;
}

QByteArray status(const Sandbox& box)
{
    return gitOutput(box, {"status", "--porcelain", "--untracked-files=all"});
}

QList<ChangedFile> filesIn(const QString& folder, const QList<Area>& areas)
{
    QList<ChangedFile> files = git::changedFiles(folder);
    files.removeIf([&](const ChangedFile& file) { return !areas.contains(file.area); });
    return files;
}

void stageAll(const QString& folder)
{
    git::stage(folder, filesIn(folder, {Area::Unstaged, Area::Untracked}));
}

git::FileDiff firstDiff(const Sandbox& box, Area area)
{
    return git::diffOf(box.path(), filesIn(box.path(), {area}).value(0));
}

/// Leaves `main` and `other` with different texts of the file "a".
void diverge(const Sandbox& box)
{
    box.write("a", "base\n");
    box.commit();
    setGitAuthor(box);
    box.git({"switch", "--quiet", "--create", "other"});
    box.write("a", "theirs\n");
    box.commit();
    box.git({"switch", "--quiet", "main"});
    box.write("a", "ours\n");
    box.commit();
}

} // namespace

class GitChangesTest : public QObject {
    Q_OBJECT

private slots:
    void showsAndStagesTheHunksOfAPatchThatIsMarkedBinary()
    {
        const Sandbox box;
        box.write(".gitattributes", "* text=auto\n*.patch binary\n");
        box.write("fix.patch", "one\r\ntwo\r\n");
        box.commit();
        box.write("fix.patch", "one\r\nthree\r\n");
        const ChangedFile file = git::changedFiles(box.path()).first();
        const git::FileDiff diff = git::diffOf(box.path(), file);
        QCOMPARE(diff.hunks.size(), 1);
        git::moveHunk(box.path(), file, diff.hunks.first());
        QCOMPARE(gitOutput(box, {"show", ":fix.patch"}), "one\r\nthree\r\n");
    }

    void stagesEachKindOfChangeAsGitDoes()
    {
        const Sandbox box;
        box.write(".gitattributes", "*.bat text eol=crlf\n");
        box.write(".gitignore", "*.log\n");
        box.write("moved", numberedLines());
        for (const char* name : {"a[1]", "a1", "gone", "build.sh", "bld.bat", "becomes-folder", "becomes-link"})
            box.write(name, QByteArray(name) + "\r\n");
        box.commit();
        box.write("a[1]", "new\n");
        box.write("bld.bat", "new\r\n");
        box.write("patches/ü.bin", QByteArray("\0\1", 2));
        box.write("ignored.log", "x");
        for (const char* name : {"gone", "becomes-folder", "becomes-link"})
            QFile::remove(box.path(name));
        box.write("becomes-folder/inner", "inner\n");
        QFile::link("nowhere", box.path("becomes-link"));
        QFile::rename(box.path("moved"), box.path("arrived"));
        QFile::setPermissions(box.path("build.sh"), QFile::permissions(box.path("build.sh")) | QFile::ExeOwner);
        const QByteArray before = status(box);

        stageAll(box.path());
        const QByteArray tree = gitOutput(box, {"write-tree"});
        QHash<QString, git::FileDiff> diffs;
        for (const ChangedFile& file : git::changedFiles(box.path()))
            diffs.insert(file.name, git::diffOf(box.path(), file));
        QCOMPARE(diffs.size(), status(box).count('\n'));
        QCOMPARE(diffs["arrived"].file.oldName, "moved");
        QVERIFY(diffs["arrived"].hunks.isEmpty());
        QVERIFY(diffs["patches/ü.bin"].isBinary);
        QCOMPARE(diffs["build.sh"].newMode, 0100755);
        QCOMPARE(diffs["a[1]"].hunks.at(0).body, "-a[1]\n+new\n");

        git::unstage(box.path(), git::changedFiles(box.path()));
        QCOMPARE(status(box), before);
        box.git({"add", "--all"});
        QCOMPARE(gitOutput(box, {"write-tree"}), tree);
    }

    void movesAndRevertsSingleHunks_data()
    {
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<QByteArray>("lineEnd");
        QTest::newRow("LF") << QByteArray() << QByteArray("\n");
        QTest::newRow("CRLF, stored") << QByteArray("* -text\n") << QByteArray("\r\n");
        QTest::newRow("CRLF, converted") << QByteArray("* text eol=crlf\n") << QByteArray("\r\n");
    }

    void movesAndRevertsSingleHunks()
    {
        QFETCH(const QByteArray, attributes);
        QFETCH(const QByteArray, lineEnd);
        const Sandbox box;
        box.write(".gitattributes", attributes);
        box.write("a", numberedLines(lineEnd));
        box.commit();
        const QByteArray edited = "top" + lineEnd + numberedLines(lineEnd).replace("line 15.", "middle") + "no end";
        box.write("a", edited);
        const git::FileDiff diff = firstDiff(box, Area::Unstaged);
        QCOMPARE(diff.hunks.size(), 3);

        // With unsaved text above the hunk.
        const QString text = "typed\n" + QString::fromUtf8(edited).remove(u'\r');
        QCOMPARE(applyEdits(text, {git::revertingEdit(text, diff.file, diff.hunks[1])}),
                 QString(text).replace("middle", "line 15."));
        QCOMPARE(applyEdits(text, {git::revertingEdit(text, diff.file, diff.hunks[2])}), text.chopped(6));
        QVERIFY(inputErrorOf([&] { git::revertingEdit(text + " more", diff.file, diff.hunks[2]); }).contains("edited"));

        git::moveHunk(box.path(), diff.file, diff.hunks[0]);
        git::moveHunk(box.path(), diff.file, diff.hunks[2]);
        QCOMPARE(gitOutput(box, {"show", ":a"}).replace('\r', ""), "top\n" + numberedLines() + "no end");
        QCOMPARE(status(box), "MM a\n");
        QVERIFY(inputErrorOf([&] { git::moveHunk(box.path(), diff.file, diff.hunks[0]); }).contains("has changed"));
        git::moveHunk(box.path(), diff.file, diff.hunks[1]);
        QCOMPARE(status(box), "M  a\n");
        QCOMPARE(git::changedFiles(box.path()).size(), 1);

        const git::FileDiff staged = firstDiff(box, Area::Staged);
        for (const git::Hunk& hunk : staged.hunks)
            git::moveHunk(box.path(), staged.file, hunk);
        QCOMPARE(status(box), " M a\n");
        QCOMPARE(box.read("a"), edited);
    }

    void showsAllThatACommitFromASubfolderTakesIn()
    {
        const Sandbox box;
        box.write("recipes/x/meta.yaml", "old\n");
        box.commit();
        for (const char* name : {"recipes/x/meta.yaml", "recipes/xy/meta.yaml", "staged"})
            box.write(name, "new\n");
        box.git({"add", "staged"});
        const QList<ChangedFile> files = git::changedFiles(box.path("recipes/x"));
        QCOMPARE(files.size(), 2);
        QCOMPARE(files[0].name, "staged");
        QCOMPARE(files[1].path, box.path("recipes/x/meta.yaml"));
        stageAll(box.path("recipes/x"));
        QCOMPARE(status(box), "M  recipes/x/meta.yaml\nA  staged\n?? recipes/xy/meta.yaml\n");
    }

    void commitsOnAnUnbornBranchAndADetachedHead()
    {
        const Sandbox box;
        git::createRepository(box.path());
        setGitAuthor(box, "");
        git::createBranch(box.path(), "add/x");
        box.write("a", "1\n");
        QCOMPARE(inputErrorOf([&] { git::commit(box.path(), "First"); }), "Nothing is staged");
        stageAll(box.path());
        git::unstage(box.path(), git::changedFiles(box.path()));
        QCOMPARE(status(box), "?? a\n");
        stageAll(box.path());
        box.write("later", "2\n");
        box.git({"add", "--intent-to-add", "later"});
        QCOMPARE(filesIn(box.path(), {Area::Staged}).size(), 1);
        QVERIFY(inputErrorOf([&] { git::commit(box.path(), " \n"); }).contains("message"));
        QVERIFY(inputErrorOf([&] { git::commit(box.path(), "First"); }).contains("author"));

        git::setAuthor(box.path(), {"Tëst", "t@example.org"});
        const QString id = git::commit(box.path(), "First  \n\n\n#1 stays");
        QCOMPARE(QString::fromUtf8(gitOutput(box, {"log", "--format=%H %an %ce %D %B"})),
                 id + " Tëst t@example.org HEAD -> add/x First\n\n#1 stays\n\n");
        QCOMPARE(status(box), " A later\n");
        QVERIFY(inputErrorOf([&] { git::createBranch(box.path(), "add/x"); }).contains("exists"));
        QVERIFY(inputErrorOf([&] { git::createBranch(box.path(), "a b"); }).contains("cannot name"));

        box.git({"checkout", "--quiet", "--detach"});
        QCOMPARE(git::commitState(box.path()).branch, "");
        stageAll(box.path());
        git::commit(box.path(), "Second");
        git::createBranch(box.path(), "rescued");
        QCOMPARE(gitOutput(box, {"log", "--format=%s %D"}), "Second HEAD -> rescued\nFirst add/x\n");
        box.git({"fsck", "--strict"});
    }

    void concludesAMerge()
    {
        const Sandbox box;
        diverge(box);
        gitOutput(box, {"merge", "other"});
        const QList<ChangedFile> files = git::changedFiles(box.path());
        QCOMPARE(files.size(), 1);
        QCOMPARE(files[0].area, Area::Conflicted);
        QVERIFY(git::diffOf(box.path(), files[0]).hunks.at(0).body.contains("+theirs"));
        QCOMPARE(git::commitState(box.path()).mergeMessage, "Merge branch 'other'");
        QVERIFY(inputErrorOf([&] { git::commit(box.path(), "Merge"); }).contains("conflicts"));
        QCOMPARE(inputErrorOf([&] { git::stage(box.path(), files); }), "a:1: still has a conflict marker");
        box.write("a", "ours\n");
        git::stage(box.path(), files);
        git::commit(box.path(), "Merge");
        QCOMPARE(gitOutput(box, {"rev-parse", "HEAD^2"}), gitOutput(box, {"rev-parse", "other"}));
        QVERIFY(!QFile::exists(box.path(".git/MERGE_HEAD")));
    }

    void leavesToGitWhatOnlyGitCanDo()
    {
        const Sandbox box;
        diverge(box);
        box.write(".gitattributes", "*.big filter=store\n");
        box.write("x.big", "x");
        box.git({"config", "filter.store.clean", "cat"});
        QVERIFY(inputErrorOf([&] { stageAll(box.path()); }).startsWith("x.big: has a filter"));
        QCOMPARE(status(box), "?? .gitattributes\n?? x.big\n");

        const QString lock = box.write(".git/index.lock", "");
        QVERIFY(inputErrorOf([&] { stageAll(box.path()); }).contains("index.lock: another git program"));
        QVERIFY(QFile::remove(lock));

        gitOutput(box, {"rebase", "other"});
        QVERIFY(inputErrorOf([&] { git::commit(box.path(), "x"); }).contains("git rebase --continue"));

        box.git({"config", "core.hooksPath", "hooks"});
        box.git({"config", "commit.gpgsign", "yes"});
        box.write("hooks/commit-msg", "");
        QFile::setPermissions(box.write("hooks/pre-commit", ""), QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(git::commitState(box.path()).hooks, {"pre-commit"});
        QVERIFY(git::commitState(box.path()).wantsSignature);
    }

    void restoresOnlyTheDeletedFile()
    {
        const Sandbox box;
        box.write("sub/a*", "a\n");
        box.write("sub/ab", "b\n");
        box.commit();
        QDir(box.path("sub")).removeRecursively();
        const ChangedFile file = git::changedFiles(box.path()).first();
        git::restore(box.path(), file);
        QCOMPARE(status(box), " D sub/ab\n");
        box.write("sub/a*", "typed\n");
        QVERIFY(inputErrorOf([&] { git::restore(box.path(), file); }).contains("exists"));
        QCOMPARE(box.read("sub/a*"), "typed\n");
    }

    void blamesUnsavedTextAsGitDoes()
    {
        const Sandbox box;
        box.write("old", numberedLines());
        box.commit("First");
        box.write("old", numberedLines().replace("line 9.\n", "nine\nand more\n"));
        box.commit("Second\n\nWhy.");
        box.git({"mv", "old", "new"});
        box.commit("Move");
        const QByteArray text = "typed\n" + box.read("new").replace("line 4.\nline 5.\n", "").replace("line 20.", "x");
        box.write("unsaved", text);

        const QByteArrayList expected =
            gitOutput(box, {"blame", "--root", "-ls", "--contents", "unsaved", "new"}).split('\n');
        for (int line = 1; line <= text.count('\n'); ++line) {
            const auto blame = git::blame(box.path("new"), text, line);
            QCOMPARE(blame ? blame->commit : QString(40, u'0'), expected.value(line - 1).left(40));
        }
        const git::Blame nine = git::blame(box.path("new"), text, 8).value();
        QCOMPARE(nine.subject + nine.author + nine.name, "SecondTestold");
        QCOMPARE(nine.date.toSecsSinceEpoch(), gitOutput(box, {"log", "-1", "--format=%at", nine.commit}).toLongLong());
        QVERIFY(git::showCommit(box.path(), nine.commit).contains("\n-line 9.\n+nine\n"));
        QVERIFY(inputErrorOf([&] { git::blame(box.path("unsaved"), text, 1); }).contains("not committed"));
    }

    void revertingEveryChangeGivesTheCommittedText()
    {
        const Sandbox box;
        const QString path = box.write("a", numberedLines().chopped(1));
        box.commit();
        QRandomGenerator random(7);
        for (int round = 0; round < 20; ++round) {
            QString text = box.read("a");
            for (int edit = 0; edit < 3; ++edit)
                text.replace(random.bounded(static_cast<int>(text.size())), random.bounded(30),
                             QString("x\n").repeated(edit));
            text = round % 2 == 0 ? text.mid(8) : text + '\n';
            for (int line = static_cast<int>(text.count(u'\n')) + 1; line > 0; --line) {
                while (const auto change = git::changeAt(path, text, line))
                    text = applyEdits(text, {change->revert});
            }
            QCOMPARE(text, box.read("a"));
        }
    }
};

FEEDBENCH_SUITE(GitChangesTest)
#include "changes_test.moc"
