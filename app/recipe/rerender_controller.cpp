#include "app/recipe/rerender_controller.h"

#include "app/git/consent.h"
#include "app/window/actions.h"
#include "app/window/navigator.h"
#include "app/window/notices.h"
#include "models/core/input_error.h"
#include "models/session/feedstock_session.h"
#include "models/source/migration_join.h"
#include "widgets/editor/document_set.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/maintenance/migrations_view.h"
#include "widgets/maintenance/rerender_view.h"

#include <QAction>
#include <QMessageBox>

namespace feedbench {

RerenderController::RerenderController(const Panes& panes, const Actions& actions, FeedstockSession* session,
                                       DocumentSet* documents, QObject* parent)
    : QObject(parent), m_panes(panes), m_actions(actions), m_session(session), m_documents(documents)
{
    connect(actions.migrations, &QAction::triggered, this, &RerenderController::openMigrations);
    connect(actions.rerender, &QAction::triggered, this, &RerenderController::openRerender);
    connect(session, &FeedstockSession::feedstockChanged, this, &RerenderController::followFeedstock);
    connect(session->preview(), &LivePreview::started, this, &RerenderController::followText);
    connect(&m_joining, &LatestJob::failed, panes.notices, &Notices::showError);
    followFeedstock();
}

void RerenderController::followFeedstock()
{
    const QString recipeFile = m_session->feedstock() ? m_session->feedstock()->recipeFile : QString();
    for (QAction* action : {m_actions.migrations, m_actions.rerender})
        action->setEnabled(!recipeFile.isEmpty());
    if (std::exchange(m_recipeFile, recipeFile) == recipeFile)
        return;
    m_joining.cancel();
    delete m_migrations;
    delete m_rerender;
}

void RerenderController::followText()
{
    if (m_migrations && m_session->feedstock())
        m_migrations->follow(*m_session->feedstock(), m_documents->snapshot());
}

void RerenderController::openMigrations()
{
    if (!m_migrations) {
        m_migrations = new MigrationsView;
        connect(m_migrations, &MigrationsView::joinRequested, this, &RerenderController::planToJoin);
        connect(m_migrations, &MigrationsView::locationChosen, m_panes.navigator, &Navigator::goTo);
        connect(m_migrations, &MigrationsView::rerenderRequested, this, [this] {
            openRerender();
            m_rerender->choosePinning(m_migrations->pinningFile());
        });
        followText();
        m_panes.tabs->addView(m_migrations, theme::icon("table"), tr("Migrations"), tr("Pins and migrations"));
    }
    m_panes.tabs->setCurrentWidget(m_migrations);
    m_migrations->setFocus();
}

void RerenderController::planToJoin(const PreviewRequest& request)
{
    m_joining.start([request](const Cancellation& cancellation) { return planJoin(request, cancellation); },
                    [this](const MigrationJoin& plan) { join(plan); });
}

void RerenderController::join(const MigrationJoin& plan)
{
    if (!m_migrations)
        return;
    const Feedstock feedstock = *m_session->feedstock();
    Banner* banner = m_migrations->banner();
    const bool raises = !plan.buildNumber.edits.isEmpty();
    TakenOver taken;
    try {
        taken = takeOver({.feedstock = feedstock, .updates = plan.copies}, {});
        if (raises)
            m_documents->apply(plan.buildNumber);
    } catch (const InputError& error) {
        undoTakeOver(feedstock.root, taken, {});
        banner->showError(error.message());
        return;
    }
    const auto undo = [this, plan, raises, taken, banner, root = feedstock.root] {
        try {
            if (raises)
                m_documents->revert(plan.buildNumber);
            undoTakeOver(root, taken, {});
        } catch (const InputError& error) {
            banner->showError(error.message());
        }
        m_session->refreshSoon();
    };
    QStringList sentences{raises ? tr("Joined, and the build number is raised in the editor.") : tr("Joined.")};
    sentences << plan.notes << tr("Rerender next, then commit as “%1”.").arg(plan.commitMessage.section(u'\n', 0, 0));
    banner->showSuccess(sentences.join(u' '),
                        {{tr("Rerender…"), [this] { emit m_migrations->rerenderRequested(); }}, {tr("Undo"), undo}});
    m_session->refreshSoon();
}

void RerenderController::openRerender()
{
    if (!m_rerender) {
        m_rerender = new RerenderView(m_documents);
        connect(m_rerender, &RerenderView::startRequested, this, &RerenderController::startRerender);
        connect(m_rerender, &RerenderView::reviewRequested, m_actions.showChanges, &QAction::trigger);
        connect(m_rerender, &RerenderView::previewRequested, this, &RerenderController::openMigrations);
        connect(m_rerender, &RerenderView::rerendered, m_session, &FeedstockSession::refreshSoon);
        m_panes.tabs->addView(m_rerender, theme::icon("reload"), tr("Rerender"), tr("Rerender with conda-smithy"));
    }
    m_panes.tabs->setCurrentWidget(m_rerender);
    m_rerender->setFocus();
}

void RerenderController::startRerender()
{
    if (!m_documents->modified().isEmpty()) {
        const auto answer = QMessageBox::question(m_rerender, tr("Rerender"),
                                                  tr("conda-smithy reads the saved files. Save your changes first?"),
                                                  QMessageBox::SaveAll | QMessageBox::Cancel, QMessageBox::SaveAll);
        if (answer != QMessageBox::SaveAll || !m_panes.tabs->saveAll())
            return;
    }
    if (mayRunCodeIn(m_session->feedstock()->root, m_rerender) && m_rerender)
        m_rerender->start(*m_session->feedstock());
}

} // namespace feedbench
