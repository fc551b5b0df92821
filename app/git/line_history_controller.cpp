#include "app/git/line_history_controller.h"

#include "app/window/actions.h"
#include "app/window/edit_commands.h"
#include "models/git/line_history.h"
#include "widgets/common/rich_text.h"
#include "widgets/diff/diff_html.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/document.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/git/line_popup.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMenu>
#include <QPointer>

namespace feedbench {
namespace {

constexpr int longestPreview = 20'000;

void say(const EditorPage* page, const QString& text)
{
    new LinePopup(page->editor(), text.toHtmlEscaped());
}

void sayUnchanged(const EditorPage* page)
{
    say(page, LineHistoryController::tr("This line is as it was in the last commit."));
}

} // namespace

LineHistoryController::LineHistoryController(const Panes& panes, const Actions& actions, QObject* parent)
    : QObject(parent), m_panes(panes), m_showOldText(actions.showOldText), m_revertHunk(actions.revertHunk),
      m_blameLine(actions.blameLine)
{
    connect(m_showOldText, &QAction::triggered, this, &LineHistoryController::showOldText);
    connect(m_revertHunk, &QAction::triggered, this, [this] {
        if (!sendToFocusedField(m_revertHunk, m_panes.tabs))
            revertHunk();
    });
    connect(m_blameLine, &QAction::triggered, this, &LineHistoryController::blameLine);
    connect(panes.tabs, &EditorTabs::changeMarkClicked, this, &LineHistoryController::showOldText);
    connect(panes.tabs, &EditorTabs::contextMenuOpening, this, &LineHistoryController::extendMenu);
    connect(panes.tabs, &EditorTabs::currentPageChanged, this, &LineHistoryController::updateActions);
    connect(&m_job, &LatestJob::failed, this, [this](const QString& message) {
        if (const EditorPage* page = m_panes.tabs->currentPage())
            say(page, message + '.');
    });
    updateActions();
}

/// Asks about the cursor's line in the background. The answer is dropped if the user has moved on by then.
template <typename Question, typename Answer>
void LineHistoryController::ask(Question question, Answer answer)
{
    const QPointer page = m_panes.tabs->currentPage();
    if (!page)
        return;
    const QString text = page->document()->text();
    const int line = page->editor()->currentLine();
    m_job.start([question, path = page->document()->path(), text,
                 line](const Cancellation&) { return question(path, text, line); },
                [answer, page, text, line](const auto& result) {
                    if (page && page->document()->text() == text && page->editor()->currentLine() == line)
                        answer(page.data(), result);
                });
}

void LineHistoryController::updateActions()
{
    m_job.cancel();
    for (QAction* action : {m_showOldText, m_revertHunk, m_blameLine})
        action->setEnabled(m_panes.tabs->currentPage());
}

void LineHistoryController::extendMenu(QMenu* menu) const
{
    menu->addSeparator();
    menu->addActions({m_showOldText, m_revertHunk, m_blameLine});
}

void LineHistoryController::showOldText()
{
    ask(git::changeAt, [this](const EditorPage* page, const std::optional<git::LocalChange>& change) {
        if (!change) {
            sayUnchanged(page);
            return;
        }
        QList<Banner::Choice> choices{{tr("Revert Hunk"), [this] { revertHunk(); }}};
        if (!change->oldText.isEmpty())
            choices.append(Banner::Choice{tr("Copy Old Text"),
                                          [old = change->oldText] { QApplication::clipboard()->setText(old); }});
        new LinePopup(page->editor(),
                      diffHtml(change->lines, change->diff.left(longestPreview), page->document()->name()), choices);
    });
}

void LineHistoryController::revertHunk()
{
    ask(git::changeAt, [](const EditorPage* page, const std::optional<git::LocalChange>& change) {
        if (!change)
            sayUnchanged(page);
        else if (change->oldText.contains(QChar::ReplacementCharacter))
            say(page,
                tr("The old text has bytes that are not UTF-8. Revert Hunk in Git > Changes restores them exactly."));
        else
            page->document()->applyEdits({change->revert});
    });
}

void LineHistoryController::blameLine()
{
    ask(git::blame, [this](EditorPage* page, const std::optional<git::Blame>& blame) {
        if (blame)
            showBlame(page, *blame);
        else
            say(page, tr("This line is not committed yet."));
    });
}

void LineHistoryController::showBlame(EditorPage* page, const git::Blame& blame)
{
    QString html = QString("<b>%1</b><br>%2 · %3 · %4")
                       .arg(blame.subject.toHtmlEscaped(), codeHtml(blame.commit.left(7)), blame.author.toHtmlEscaped(),
                            blame.date.toString("yyyy-MM-dd HH:mm"));
    if (blame.isCutOff)
        html += "<br>" + tr("This clone's history ends here, so the line may be older.").toHtmlEscaped();
    const QString folder = QFileInfo(page->document()->path()).path();
    new LinePopup(page->editor(), html,
                  {{tr("Show Commit"), [this, folder, blame] { showCommit(folder, blame); }},
                   {tr("Copy Id"), [id = blame.commit] { QApplication::clipboard()->setText(id); }}});
}

void LineHistoryController::showCommit(const QString& folder, const git::Blame& blame)
{
    m_job.start([folder, id = blame.commit](const Cancellation&) { return git::showCommit(folder, id); },
                [this, blame](const QString& text) {
                    auto* view = new CodeEditor("commit.diff");
                    view->setObjectName("commitView");
                    view->setAccessibleName(tr("Commit %1").arg(blame.commit.left(7)));
                    view->setReadOnly(true);
                    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
                    view->setPlainText(text);
                    m_panes.tabs->addView(view, m_blameLine->icon(), blame.commit.left(7), blame.subject);
                    view->setFocus();
                    // A rerender puts pages of generated files before the recipe.
                    const qsizetype start = text.indexOf("\n+++ b/" + blame.name);
                    view->goTo(static_cast<int>(QStringView(text).left(start + 1).count(u'\n')) + 1);
                });
}

} // namespace feedbench
