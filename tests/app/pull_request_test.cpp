#include "models/builds/runners/launch.h"
#include "models/forge/checkout.h"
#include "models/git/foreign_code.h"
#include "models/git/repository.h"
#include "tests/support/loopback_forge.h"
#include "tests/support/stand_in_builder.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/findings/answer_view.h"
#include "widgets/forge/jobs_view.h"
#include "widgets/forge/review_view.h"
#include "widgets/git/changes_view.h"
#include "widgets/variants/matrix_view.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QTest>
#include <QTimer>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray baseRecipe =
    "package:\n  name: app\n  version: 1\nbuild:\n  number: 0\nrequirements:\n  host:\n    - libpng\n";

/// A feedstock, a stranger's fork with the branch of pull request 7, and the user's clone of the feedstock.
class Repositories {
public:
    Services services;
    Sandbox feedstock;
    Sandbox fork;
    Sandbox box;
    const QString clone = box.path("app-feedstock");

    Repositories()
    {
        feedstock.write("recipe/meta.yaml", baseRecipe);
        for (const QByteArray platform : {"linux-64", "linux-aarch64", "osx-64", "osx-arm64", "win-64"})
            feedstock.write(".ci_support/" + QByteArray(platform).replace('-', '_') + "_.yaml",
                            "target_platform:\n- " + platform + '\n');
        feedstock.commit();
        fork.git({"clone", "-q", feedstock.path(), "."});
        fork.git({"switch", "-q", "-c", "update"});
        box.git({"clone", "-q", feedstock.path(), clone});
        box.git({"-C", clone, "config", "user.name", "Tester"});
        box.git({"-C", clone, "config", "user.email", "tester@example.org"});
        fork.git({"config", "receive.denyCurrentBranch", "updateInstead"});
        setVersion("2");
        const auto branch = [](const char* name, const char* project, const Sandbox& repository) {
            return QJsonObject{{"sha", "abc"},
                               {"ref", name},
                               {"repo", QJsonObject{{"full_name", project}, {"clone_url", repository.path()}}}};
        };
        const QJsonObject request{{"title", "app v2"},
                                  {"head", branch("update", "someone/app-feedstock", fork)},
                                  {"base", branch("main", "o/app-feedstock", feedstock)}};
        services.github.serve(services.api + "/pulls/7", QJsonDocument(request).toJson());
    }

    void setVersion(const QByteArray& version) const
    {
        fork.write("recipe/meta.yaml", QByteArray(baseRecipe).replace("version: 1", "version: " + version));
        fork.commit();
        publish();
    }

    void publish() const { feedstock.git({"fetch", "-q", fork.path(), "+update:refs/pull/7/head"}); }
    QString checkOut() const { return feedbench::checkOut(PullRequest::at(services.link()), clone); }
    QString head() const { return GitRepository::containing(clone).value().headCommit(); }
};

/// Presses a button of the next question, and keeps the question's text.
void answerNext(QMessageBox::StandardButton button, QString& asked)
{
    QTimer::singleShot(0, [button, &asked] {
        if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            asked = question->text();
            question->button(button)->click();
        }
    });
}

} // namespace

class PullRequestTest : public QObject {
    Q_OBJECT

private slots:
    void leadsFromTheLinkToThePushedFix()
    {
        const Repositories repositories;
        Window window;
        window.open({repositories.clone});
        QApplication::clipboard()->setText(repositories.services.link());
        window.action("triageClipboard")->trigger();
        QTRY_VERIFY(textOf(window.part<JobsView>()).contains("3 of 5 jobs failed, for 2 causes"));
        window.click("checkOutBranch");
        QTRY_COMPARE(window.message(), "You are on the branch update.");
        QTRY_VERIFY(textOf(window.part<AnswerView>()).contains("so it is only for linux"));
        window.part<AnswerView>()->findChild<QPushButton*>("applyFix")->click();

        window.action("matrix")->trigger();
        const QAbstractItemModel* matrix = window.part<MatrixView>()->findChild<QTableView*>()->model();
        QTRY_COMPARE(matrix->rowCount(), 5);
        const auto colourOf = [&](int row) { return matrix->index(row, 0).data(Qt::BackgroundRole); };
        QCOMPARE(colourOf(0), theme::tint(theme::Tone::Error));
        QCOMPARE(colourOf(3), theme::tint(theme::Tone::Good));
        QVERIFY(!colourOf(4).isValid());

        window.action("stageAll")->trigger();
        QTRY_VERIFY(window.part<ChangesView>()->currentFile().value_or(git::ChangedFile()).area == git::Area::Staged);
        window.part<ChangesView>()->message()->setPlainText("Add zlib");
        const QString before = repositories.head();
        window.click("commit");
        QTRY_VERIFY(repositories.head() != before);
        QTRY_VERIFY(window.part<ChangesView>()->message()->toPlainText() != "Add zlib");
        window.click("push");
        window.click("Push Them");
        QTRY_VERIFY(repositories.fork.read("recipe/meta.yaml").contains("- zlib  # [linux]"));
        QVERIFY(repositories.fork.read("recipe/meta.yaml").contains("version: 2"));
        QCOMPARE(repositories.feedstock.read("recipe/meta.yaml"), baseRecipe);
    }

    void asksForEachCommitAndBuildsWithoutTokens()
    {
        const Repositories repositories;
        const StandInBuilder builder("env; cat /proc/$PPID/environ; echo \"$@\"");
        const QStringList build{"build", repositories.clone, "--config", "linux_64_"};
        QVERIFY(runFeedbench(build).output.contains("made-up-token"));
        repositories.checkOut();
        QCOMPARE(runFeedbench(build).status, 2);
        QCOMPARE(runFeedbench({"repair", repositories.clone}).status, 2);
        QCOMPARE(runFeedbench(build + QStringList{"--allow-commit", "0123456"}).status, 2);

        const CommandResult allowed = runFeedbench(build + QStringList{"--allow-commit", repositories.head().left(7)});
        QCOMPARE(allowed.status, 0);
        QVERIFY(!allowed.output.contains("made-up-token"));
        const QString work = builder.store.read(builder.store.ids().last()).workFolder;
        for (const char* place : {"HOME=", "CONDA_PKGS_DIRS=", "RATTLER_CACHE_DIR=", "--cache-dir "})
            QVERIFY2(allowed.output.contains(place + work + '/'), place);
        QVERIFY(runFeedbench(build + QStringList{"--channel", "https://conda.example.org/t/made-up/c"})
                    .errors.contains("no password"));

        repositories.setVersion("3");
        repositories.checkOut();
        repositories.box.git({"-C", repositories.clone, "switch", "-q", "-c", "renamed"});
        QVERIFY(runFeedbench(build).errors.contains("pull request #7"));
        Window window;
        window.open({repositories.clone});
        QTRY_VERIFY(window.action("build")->isEnabled());
        QString asked;
        answerNext(QMessageBox::Cancel, asked);
        window.action("build")->trigger();
        QVERIFY(asked.contains(repositories.head().left(7)));
        QVERIFY(!git::foreignCodeIn(repositories.clone).value().isAllowed);
        answerNext(QMessageBox::Yes, asked);
        window.action("build")->trigger();
        QTRY_COMPARE(builder.store.ids().size(), 3);

        repositories.box.git({"-C", repositories.clone, "switch", "-q", "main"});
        QVERIFY(!git::foreignCodeIn(repositories.clone));
    }

    void aCheckoutLosesNothing()
    {
        const Repositories repositories;
        const QString file = "app-feedstock/recipe/meta.yaml";
        repositories.box.write(file, "edited");
        QVERIFY(inputErrorOf([&] { repositories.checkOut(); }).contains("local changes"));
        QCOMPARE(repositories.box.read(file), "edited");
        repositories.box.write(file, baseRecipe);
        QCOMPARE(repositories.checkOut(), "update");

        repositories.fork.git({"reset", "-q", "--hard", "HEAD~"});
        repositories.setVersion("4");
        repositories.checkOut();
        QVERIFY(repositories.box.read(file).contains("version: 4"));

        repositories.box.git({"-C", repositories.clone, "commit", "-q", "--allow-empty", "-m", "Mine"});
        const QString mine = repositories.head();
        repositories.setVersion("5");
        QVERIFY(inputErrorOf([&] { repositories.checkOut(); }).contains("Nothing was changed"));
        QCOMPARE(repositories.head(), mine);
        QVERIFY(git::foreignCodeIn(repositories.clone));

        const auto checkOutInto = [&](const QString& folder) {
            return runFeedbench({"checkout", repositories.services.link(), folder});
        };
        QVERIFY(checkOutInto(repositories.box.path()).errors.contains("is no clone"));
        QCOMPARE(checkOutInto(repositories.box.path("new")).status, 0);
        QVERIFY(repositories.box.read("new/recipe/meta.yaml").contains("version: 5"));
    }

    void reviewsALinkWithoutReadingLocalFiles()
    {
        const Repositories repositories;
        QFile::link(repositories.box.write("private.yml", "key: private-text\n"),
                    repositories.fork.path("conda-forge.yml"));
        repositories.setVersion("3");
        const CommandResult ofLink = runFeedbench({"review", repositories.services.link(), "--markdown"});
        QVERIFY2(ofLink.output.section(u'\n', 0, 2).contains('3'), qPrintable(ofLink.output + ofLink.errors));
        repositories.checkOut();
        const CommandResult ofClone = runFeedbench({"review", repositories.clone, "--markdown"});
        QVERIFY(!QString(ofLink.output + ofClone.output).contains("private-text"));

        Window window;
        window.open({repositories.services.link()});
        window.click("reviewPullRequest");
        QTRY_VERIFY(textOf(window.part<ReviewView>()).contains("the merge base with main"));
    }
};

FEEDBENCH_SUITE(PullRequestTest)
#include "pull_request_test.moc"
