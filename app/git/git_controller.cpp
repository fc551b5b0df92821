#include "app/git/git_controller.h"

#include "app/window/actions.h"
#include "app/window/notices.h"
#include "models/core/input_error.h"
#include "models/git/push.h"
#include "models/recipe/rerender/rerender.h"
#include "models/session/feedstock_session.h"
#include "widgets/editor/document_set.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/git/hunk_list.h"

#include <QAction>
#include <QEvent>
#include <QFileInfo>
#include <QInputDialog>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace feedbench {
namespace {

using git::Area;
using git::ChangedFile;

QList<ChangedFile> unstagedFiles(const QString& folder)
{
    QList<ChangedFile> files = git::changedFiles(folder);
    // A conflict is resolved on purpose, never in passing. A name that ends in a slash is another repository.
    files.removeIf([](const ChangedFile& file) {
        return file.area == Area::Staged || file.area == Area::Conflicted || file.name.endsWith(u'/');
    });
    return files;
}

ChangesView::State readState(const QString& folder)
{
    try {
        return GitRepository::containing(folder)
                   ? ChangesView::State{true, git::commitState(folder), git::changedFiles(folder)}
                   : ChangesView::State{};
    } catch (const InputError& error) {
        return {.problem = error.message() + '.'};
    }
}

void createFeedstockRepository(const QString& folder)
{
    git::createRepository(folder);
    git::trackIgnoredFiles(folder, generatedFiles(folder));
}

QStringList namesOf(const QList<Document*>& documents)
{
    QStringList names;
    for (const Document* document : documents)
        names.append(document->name());
    return names;
}

/// Work that calls `function(folder, arguments...)` and has no news.
template <typename Function, typename... Arguments>
auto quietly(Function function, const Arguments&... arguments)
{
    return [=](const QString& folder) {
        function(folder, arguments...);
        return QString();
    };
}

} // namespace

GitController::GitController(const Panes& panes, const Actions& actions, FeedstockSession* session,
                             DocumentSet* documents, QObject* parent)
    : QObject(parent), m_panes(panes), m_session(session), m_documents(documents), m_showChanges(actions.showChanges),
      m_commands{actions.stageAll, actions.commit, actions.createBranch, actions.push}
{
    connect(actions.showChanges, &QAction::triggered, this, &GitController::showView);
    connect(actions.stageAll, &QAction::triggered, this, &GitController::stageAll);
    connect(actions.commit, &QAction::triggered, this, &GitController::commit);
    connect(actions.push, &QAction::triggered, this, &GitController::push);
    connect(actions.createBranch, &QAction::triggered, this, &GitController::createBranch);
    connect(session, &FeedstockSession::feedstockChanged, this, &GitController::followFeedstock);
    connect(panes.tabs, &EditorTabs::tabsChanged, this, &GitController::refresh);
    connect(panes.tabs, &QTabWidget::currentChanged, this, &GitController::refresh);

    // Any program may change any file or the index, which is more than can be watched.
    m_poll.setInterval(2000);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (!m_stateJob.isRunning())
            refresh();
    });
    for (LatestJob* job : {&m_stateJob, &m_diffJob}) {
        connect(job, &LatestJob::failed, this, [this](const QString& message) {
            if (m_view)
                m_view->hunks()->showNote(message);
        });
    }
    connectWrites();
    followFeedstock();
}

void GitController::followFeedstock()
{
    const QString folder = m_session->feedstock() ? m_session->feedstock()->root : QString();
    for (QAction* action :
         {m_showChanges, m_commands.stageAll, m_commands.commit, m_commands.createBranch, m_commands.push})
        action->setEnabled(!folder.isEmpty());
    if (std::exchange(m_folder, folder) == folder)
        return;
    for (LatestJob* job : {&m_stateJob, &m_diffJob, &m_suggestionJob})
        job->cancel();
    m_state = {};
    if (m_view)
        m_panes.tabs->closeTab(m_panes.tabs->indexOf(m_view));
}

void GitController::showView()
{
    if (!m_view)
        createView();
    m_panes.tabs->setCurrentWidget(m_view);
    m_view->setFocus();
    refresh();
}

void GitController::createView()
{
    m_view = new ChangesView(m_commands);
    m_suggestedFor.clear();
    m_suggestion = {};
    m_view->message()->setPlainText(m_drafts.value(m_folder));
    connect(m_view->message(), &QPlainTextEdit::textChanged, this, [this] {
        const QString text = m_view->message()->toPlainText();
        m_drafts[m_folder] = text == m_suggestion.message ? QString() : text;
    });
    connect(m_view, &ChangesView::currentFileChanged, this, &GitController::readDiff);
    connect(m_view, &ChangesView::stageRequested, this,
            [this](const QList<ChangedFile>& files) { enqueue(quietly(git::stage, files)); });
    connect(m_view, &ChangesView::unstageRequested, this,
            [this](const QList<ChangedFile>& files) { enqueue(quietly(git::unstage, files)); });
    connect(m_view, &ChangesView::restoreRequested, this,
            [this](const ChangedFile& file) { enqueue(quietly(git::restore, file)); });
    connect(m_view->hunks(), &HunkList::moveRequested, this,
            [this](const ChangedFile& file, const git::Hunk& hunk) { enqueue(quietly(git::moveHunk, file, hunk)); });
    connect(m_view->hunks(), &HunkList::revertRequested, this, &GitController::revertHunk);
    connect(m_view->hunks(), &HunkList::editRequested, this, [this](const QString& path, int line) {
        try {
            m_panes.tabs->edit(path, line);
            m_panes.tabs->currentWidget()->setFocus();
        } catch (const InputError& error) {
            banner()->showError(error.message());
        }
    });
    m_panes.tabs->addView(m_view, m_showChanges->icon(), tr("Changes"));
}

void GitController::refresh()
{
    if (!m_view || m_panes.tabs->currentWidget() != m_view || m_folder.isEmpty()) {
        m_poll.stop();
        return;
    }
    m_poll.start();
    m_view->setUnsavedFiles(namesOf(m_documents->modified()));
    m_stateJob.start([folder = m_folder](const Cancellation&) { return readState(folder); },
                     [this](const ChangesView::State& state) { showState(state); });
}

void GitController::showState(const ChangesView::State& state)
{
    const ChangesView::State earlier = std::exchange(m_state, state);
    if (earlier != state)
        m_session->refreshSoon();
    if (!m_view)
        return;
    m_view->setState(state);
    if (earlier.problem != state.problem)
        m_view->banner()->hide();
    if (!state.problem.isEmpty()) {
        m_view->banner()->showError(state.problem);
    } else if (!state.isRepository && m_view->banner()->isHidden()) {
        m_view->banner()->showMessage(
            Severity::Hint, tr("%1 is in no git repository.").arg(m_folder),
            {{tr("Create a Repository"), [this] { enqueue(quietly(createFeedstockRepository)); }}});
    }
    readDiff();
    suggest();
}

void GitController::readDiff()
{
    const std::optional<ChangedFile> file = m_view->currentFile();
    if (!file) {
        m_diffJob.cancel();
        const bool isClean = m_state.isRepository && m_state.files.isEmpty();
        m_view->hunks()->showNote(isClean ? tr("Nothing has changed since the last commit.")
                                          : tr("Choose a file to see its changes."));
        return;
    }
    m_diffJob.start([folder = m_folder, file = *file](const Cancellation&) { return git::diffOf(folder, file); },
                    [this](const git::FileDiff& diff) {
                        if (m_view)
                            m_view->hunks()->setDiff(diff);
                    });
}

void GitController::suggest()
{
    const Feedstock feedstock = *m_session->feedstock();
    const QString saved = QFileInfo(feedstock.recipeFile).lastModified().toString(Qt::ISODateWithMs);
    const QString occasion = m_state.commit.branch + m_state.commit.head + m_state.commit.mergeMessage + saved;
    if (std::exchange(m_suggestedFor, occasion) == occasion)
        return;
    m_suggestionJob.start(
        [feedstock, merge = m_state.commit.mergeMessage](const Cancellation& cancellation) {
            return merge.isEmpty() ? suggestCommit(feedstock, cancellation) : CommitSuggestion{merge};
        },
        [this](const CommitSuggestion& suggestion) {
            m_suggestion = suggestion;
            if (m_view)
                m_view->suggestMessage(suggestion.message);
        });
}

Banner* GitController::banner() const
{
    return m_view && m_view->isVisible() ? m_view->banner() : m_panes.notices->bannerForNews();
}

void GitController::connectWrites()
{
    const auto named = [this](const QString& folder, const QString& text) {
        return folder == m_folder ? text : tr("%1: %2").arg(QFileInfo(folder).fileName(), text);
    };
    connect(&m_writes, &git::WriteQueue::succeeded, this, [this, named](const QString& folder, const QString& news) {
        if (!news.isEmpty())
            banner()->showSuccess(named(folder, news));
    });
    connect(&m_writes, &git::WriteQueue::failed, this, [this, named](const QString& folder, const QString& message) {
        if (std::exchange(m_closesWindow, false))
            m_panes.notices->withdraw(Notices::Topic::Closing);
        banner()->showError(named(folder, message.endsWith(u'.') ? message : message + '.'));
    });
    connect(&m_writes, &git::WriteQueue::idle, this, [this] {
        refresh();
        m_session->refreshSoon();
    });
    m_panes.tabs->window()->installEventFilter(this);
    connect(
        &m_writes, &git::WriteQueue::idle, this,
        [this] {
            if (std::exchange(m_closesWindow, false)) {
                m_panes.notices->withdraw(Notices::Topic::Closing);
                m_panes.tabs->window()->close();
            }
        },
        Qt::QueuedConnection);
}

bool GitController::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Close || m_writes.isIdle())
        return false;
    m_closesWindow = true;
    m_writes.wait(1000);
    if (m_writes.isIdle() && std::exchange(m_closesWindow, false))
        return false;
    if (m_closesWindow)
        m_panes.notices->showMessage(Severity::Hint, tr("The window closes as soon as git has finished."), {},
                                     Notices::Topic::Closing);
    event->ignore();
    return true;
}

void GitController::enqueue(const git::WriteQueue::Work& work, const std::function<void()>& done)
{
    if (m_view)
        m_view->banner()->hide();
    m_writes.add(m_folder, work, done);
}

void GitController::stageAll()
{
    showView();
    if (m_panes.tabs->saveAll())
        enqueue(quietly([](const QString& folder) { git::stage(folder, unstagedFiles(folder)); }));
}

void GitController::commit()
{
    // From another tab, the command first shows what it would commit.
    const bool wasInFront = m_view && m_panes.tabs->currentWidget() == m_view;
    showView();
    m_view->message()->setFocus();
    if (!wasInFront)
        return;
    const QString message = m_view->message()->toPlainText().trimmed();
    if (message.isEmpty()) {
        banner()->showError(tr("Write a message for the commit first."));
        return;
    }
    const std::optional<git::Person> author = m_view->typedAuthor();
    if (author && !author->isComplete()) {
        banner()->showError(tr("A commit needs its author. Enter your name and email address beside Commit."));
        m_view->focusAuthor();
        return;
    }
    const std::optional<QStringList> included = settleUnsavedText();
    if (!included)
        return;
    enqueue(
        [message, author, included = *included](const QString& folder) {
            if (author)
                git::setAuthor(folder, *author);
            QList<ChangedFile> files = unstagedFiles(folder);
            files.removeIf([&](const ChangedFile& file) { return !included.contains(file.path); });
            if (!files.isEmpty())
                git::stage(folder, files);
            const QString id = git::commit(folder, message);
            return tr("Committed %1: %2").arg(id.left(7), message.section(u'\n', 0, 0));
        },
        [this, folder = m_folder, message] {
            // Hooks take time, in which the next message may have been written.
            if (m_drafts.value(folder).trimmed() == message)
                m_drafts.remove(folder);
            if (m_view && folder == m_folder && m_view->message()->toPlainText().trimmed() == message)
                m_view->message()->clear();
        });
    if (m_state.commit.needsGitProgram())
        banner()->showMessage(Severity::Hint, tr("git is committing…"));
}

/// The paths that were saved to be part of the commit; nothing where the user cancels or a save fails.
std::optional<QStringList> GitController::settleUnsavedText()
{
    const QList<Document*> unsaved = m_documents->modified();
    if (unsaved.isEmpty())
        return QStringList();
    QStringList paths;
    for (const Document* document : unsaved)
        paths.append(document->path());
    QMessageBox question(
        QMessageBox::Question, tr("Unsaved Changes"),
        tr("Your changes to %1 are not saved. Make them part of this commit?").arg(namesOf(unsaved).join(", ")),
        QMessageBox::Save | QMessageBox::Ignore | QMessageBox::Cancel, m_view);
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Save)->setText(tr("&Save and Stage"));
    question.button(QMessageBox::Ignore)->setText(tr("Commit &Without Them"));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer == QMessageBox::Ignore)
        return QStringList();
    return answer == QMessageBox::Save && m_panes.tabs->saveAll() ? std::optional(paths) : std::nullopt;
}

/// It names the place first, since a push to a feedstock itself publishes packages.
void GitController::push()
{
    try {
        const git::PushTarget target = git::pushTarget(m_folder);
        const auto start = [this, target, asked = m_folder] {
            m_writes.add(asked,
                         [target](const QString& folder) {
                             git::push(folder, target);
                             return tr("Pushed to the branch %1 of %2.").arg(target.branch, target.address);
                         },
                         {});
            banner()->showMessage(Severity::Hint, tr("git is pushing…"));
        };
        banner()->showMessage(Severity::Hint,
                              tr("Push your commits to the branch %1 of %2?").arg(target.branch, target.address),
                              {{tr("Push Them"), start}});
    } catch (const InputError& error) {
        banner()->showError(error.message() + '.');
    }
}

void GitController::createBranch()
{
    auto* dialog = new QInputDialog(m_panes.tabs);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("New Branch"));
    dialog->setLabelText(tr("&Name of the branch, which takes your changes along:"));
    dialog->setOkButtonText(tr("Create"));
    dialog->setTextValue(m_view ? m_suggestion.branch : QString());
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& text) {
        enqueue([name = text.trimmed()](const QString& folder) {
            git::createBranch(folder, name);
            return tr("You are on the new branch %1.").arg(name);
        });
    });
    dialog->open();
}

void GitController::revertHunk(const ChangedFile& file, const git::Hunk& hunk)
{
    try {
        Document* document = m_documents->open(file.path);
        document->checkDisk();
        std::function<void()> takeBack;
        if (document->differsFromDisk()) {
            const FileEdit edit{file.path, document->text(), {git::revertingEdit(document->text(), file, hunk)}};
            rewrite(edit);
            takeBack = [this, edit] {
                rewrite({edit.path, edit.edited(), {smallestEdit(edit.edited(), edit.original)}});
            };
        } else {
            const QByteArray before = readBytes(file.path, maxRecipeBytes);
            const QByteArray after = git::withoutHunk(before, file, hunk);
            rewrite(file.path, before, after);
            takeBack = [this, path = file.path, before, after] { rewrite(path, after, before); };
        }
        const auto undo = [this, takeBack] {
            try {
                takeBack();
            } catch (const InputError& error) {
                banner()->showError(error.message());
            }
        };
        banner()->showSuccess(tr("Reverted a hunk of %1.").arg(file.name), {{tr("Undo"), undo}});
    } catch (const InputError& error) {
        banner()->showError(error.message() + '.');
    }
}

/// In the document alone, since a save would take its other edits along.
void GitController::rewrite(const FileEdit& edit)
{
    Document* document = m_documents->open(edit.path);
    document->checkDisk();
    if (document->text() != edit.original)
        throw InputError(edit.path, tr("has been edited since. Use Undo in its tab"));
    document->applyEdits(edit.edits);
    refresh();
}

/// On disk, where no encoding or line end is converted. The document follows, as one undo step.
void GitController::rewrite(const QString& path, const QByteArray& before, const QByteArray& after)
{
    Document* document = m_documents->open(path);
    if (document->differsFromDisk() || readBytes(path, maxRecipeBytes) != before)
        throw InputError(path, tr("has been edited since. Use Undo in its tab"));
    writeAtomically(path, after);
    document->checkDisk();
    refresh();
}

} // namespace feedbench
