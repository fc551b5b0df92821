#include "app/window/answer_controller.h"

#include "app/window/actions.h"
#include "app/window/issues_controller.h"
#include "app/window/navigator.h"
#include "app/window/notices.h"
#include "app/window/workbench.h"
#include "models/diagnosis/facts.h"
#include "models/session/feedstock_session.h"
#include "widgets/common/banner.h"
#include "widgets/common/theme.h"
#include "widgets/editor/document.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/findings/answer_view.h"
#include "widgets/findings/findings_pane.h"
#include "widgets/logs/log_pane.h"

#include <QAction>
#include <QLineEdit>

namespace feedbench {

AnswerController::AnswerController(const Panes& panes, const Actions& actions, FeedstockSession* session,
                                   Triage* triage, IssuesController* issues, QObject* parent)
    : QObject(parent), m_panes(panes), m_actions(actions), m_session(session), m_triage(triage), m_issues(issues)
{
    connect(triage, &Triage::diagnosed, this, [this] {
        const bool isNew = !m_answeredLogs.contains(m_triage->log());
        m_answeredLogs.insert(m_triage->log());
        const std::optional<Answer> answer = Answer::of(m_triage->findings());
        if (isNew && !isUserBusy()) {
            open();
        } else if (isNew && answer && m_triage->subject().run && !m_isRepairing) {
            m_panes.notices->showMessage(Severity::Error,
                                         tr("The build failed: %1").arg(QString(answer->cause.title).remove(u'`')),
                                         {{tr("Show the Answer"), [this] { open(); }}});
        }
    });
    connect(actions.showAnswer, &QAction::triggered, this, &AnswerController::open);
    connect(triage, &Triage::changed, this, &AnswerController::update);
    connect(session->files(), &OpenFiles::changed, this, &AnswerController::update);
    update();
}

/// The tab is not put before someone who has gone on to type or to search, nor for each try of a repair.
bool AnswerController::isUserBusy() const
{
    const EditorPage* page = m_panes.tabs->currentPage();
    if (m_triage->subject().run)
        return m_isRepairing || (page && page->document()->isModified());
    const auto* query = qobject_cast<QLineEdit*>(m_panes.tabs->focusWidget());
    return m_panes.tabs->currentWidget() != m_panes.navigator->tabOfLog(m_triage->log()) ||
           (query && !query->text().isEmpty());
}

void AnswerController::open()
{
    if (!hasError(m_triage->findings()))
        return;
    if (!m_view) {
        m_view = new AnswerView;
        connect(m_view, &AnswerView::locationChosen, m_panes.navigator, &Navigator::goTo);
        connect(m_view, &AnswerView::applyRequested, this, [this](const Fix& fix) {
            m_issues->apply(fix); // This brings the editor forward, so Undo must show below it.
            m_panes.workbench->reveal(Workbench::Pane::Issues);
        });
        connect(m_view, &AnswerView::channelRequested, m_triage, &Triage::askChannel);
        connect(m_view, &AnswerView::applyAndRebuildRequested, m_issues, &IssuesController::applyAndRebuild);
        connect(m_view, &AnswerView::revertRequested, m_issues, &IssuesController::revert);
        connect(m_view, &AnswerView::repairRequested, m_actions.repair, &QAction::trigger);
        connect(m_view, &AnswerView::feedstockRequested, m_actions.openFeedstock, &QAction::trigger);
        connect(m_view, &AnswerView::issuesRequested, this,
                [this] { m_panes.workbench->reveal(Workbench::Pane::Issues); });
        m_panes.tabs->addView(m_view, theme::icon(Severity::Error), tr("Answer"));
    }
    m_panes.tabs->setCurrentWidget(m_view);
    // Issues would repeat the page, unless it has the verdict on the last fix.
    if (m_panes.issues->banner()->isHidden())
        m_panes.workbench->foldResults();
    update();
}

void AnswerController::update()
{
    const QList<Finding>& findings = m_triage->findings();
    const std::optional<Answer> answer = m_triage->isFollowing() ? std::nullopt : Answer::of(findings);
    m_actions.showAnswer->setEnabled(answer.has_value());
    if (!answer) {
        // Later, since a button of the page may have led here.
        if (m_view)
            QMetaObject::invokeMethod(this, &AnswerController::closeIfOutdated, Qt::QueuedConnection);
        return;
    }
    if (const QString label = answer->cause.facts.value(fact::variant);
        !label.isEmpty() && !m_triage->subject().run &&
        std::exchange(m_logOfChoice, m_triage->log()) != m_triage->log())
        m_session->chooseVariant(label);
    if (!m_view)
        return;
    m_view->setAnswer(
        *answer,
        {.state = answer->action ? stateOf(*answer->action, m_session->files()->snapshot()) : FixState::Applicable,
         .folder = m_session->feedstock() ? m_session->feedstock()->recipeFolder : QString(),
         .hasRecipe = m_triage->fitsOpenRecipe(),
         .canAskChannel = m_triage->canAskChannel(),
         .others = findings.size() - 1 + std::max<qsizetype>(0, answer->cause.fixes.size() - 1)});
}

void AnswerController::closeIfOutdated()
{
    if (m_view && !m_actions.showAnswer->isEnabled())
        m_panes.tabs->closeTab(m_panes.tabs->indexOf(m_view));
}

} // namespace feedbench
