#include "app/builds/repair_controller.h"

#include "app/git/consent.h"
#include "app/settings.h"
#include "app/window/actions.h"
#include "app/window/notices.h"
#include "models/builds/monitor/run_status.h"
#include "models/builds/queue/build_manager.h"
#include "models/builds/runners/build_inputs.h"
#include "models/core/input_error.h"
#include "models/session/feedstock_session.h"
#include "models/session/repair/repair_wording.h"
#include "widgets/builds/build_variants_dialog.h"
#include "widgets/builds/builds_pane.h"
#include "widgets/builds/repair_view.h"
#include "widgets/editor/document_set.h"
#include "widgets/editor/editor_tabs.h"

#include <QAction>

namespace feedbench {

RepairController::RepairController(const Panes& panes, const Actions& actions, const BuildManager* builds,
                                   FeedstockSession* session, DocumentSet* documents, QObject* parent)
    : QObject(parent), m_panes(panes), m_builds(builds), m_session(session), m_documents(documents)
{
    m_poll.setInterval(300);
    connect(&m_poll, &QTimer::timeout, this, &RepairController::refresh);
    connect(actions.repair, &QAction::triggered, this, &RepairController::start);
    connect(actions.lastRepair, &QAction::triggered, this, &RepairController::show);
    connect(session, &FeedstockSession::feedstockChanged, this, &RepairController::resume);
    const auto enable = [session, repair = actions.repair, last = actions.lastRepair] {
        repair->setEnabled(session->feedstock().has_value());
        last->setEnabled(session->feedstock().has_value());
    };
    connect(session, &FeedstockSession::feedstockChanged, this, enable);
    enable();
}

void RepairController::reportingErrors(const std::function<void(const RepairStore&)>& work)
{
    try {
        if (const std::optional<Feedstock>& feedstock = m_session->feedstock())
            work(RepairStore(*feedstock));
    } catch (const InputError& error) {
        m_poll.stop();
        emit runningChanged(false);
        m_panes.notices->showError(error.message());
    }
}

void RepairController::start()
{
    reportingErrors([this](const RepairStore& store) {
        if (!store.isRunning()) {
            BuildRequest request{.feedstock = m_session->feedstock().value_or(Feedstock())};
            if (!mayRunCodeIn(request.feedstock.root, m_panes.tabs) || !m_panes.tabs->saveAll())
                return;
            if (const RenderedVariant* variant = m_session->chosenVariant()) {
                request.config = variant->config;
                request.variant = variant->selection;
            }
            // Where the variant was last built.
            const BuildRun wanted{
                .recipeFile = request.feedstock.recipeFile, .config = request.config, .variant = request.variant};
            if (const BuildRun* last = lastBuildLike(wanted, m_builds->runs()))
                request.machine = last->machine;
            request.usesCache = settings::buildChoices().limits.usesCache;
            checkConfig(request);
            m_panes.notices->clear();
            store.startDetached(request);
            m_patience.setRemainingTime(std::chrono::seconds(20));
        }
        show();
    });
}

/// Picks up a repair that runs, or that ended unseen.
void RepairController::resume()
{
    const QString recipe = m_session->feedstock() ? m_session->feedstock()->recipeFile : QString();
    if (std::exchange(m_recipe, recipe) == recipe)
        return;
    m_poll.stop();
    emit runningChanged(false);
    if (m_view)
        m_panes.tabs->closeTab(m_panes.tabs->indexOf(m_view));
    // After the recipe's own tab has opened.
    QTimer::singleShot(0, this, [this] {
        reportingErrors([this](const RepairStore& store) {
            if (store.isRunning() || store.isUnseen())
                show();
        });
    });
}

void RepairController::show()
{
    reportingErrors([this](const RepairStore& store) {
        if (m_patience.hasExpired() && !store.read()) {
            m_panes.notices->showMessage(Severity::Hint, tr("This recipe has not been repaired."));
            return;
        }
        if (!m_view) {
            m_view = new RepairView;
            connect(m_view, &RepairView::stopRequested, this, [this] { reportingErrors(&RepairStore::requestStop); });
            connect(m_view, &RepairView::undoRequested, this, &RepairController::undo);
            connect(m_view, &RepairView::runChosen, this, [this](const QString& id) {
                if (const std::optional<BuildRun> run = m_builds->run(id))
                    emit m_panes.builds->runChosen(*run);
            });
            m_panes.tabs->addView(m_view, theme::icon("fix"), tr("Repair"));
        }
        m_panes.tabs->setCurrentWidget(m_view);
        refresh();
    });
}

void RepairController::refresh()
{
    reportingErrors([this](const RepairStore& store) {
        const std::optional<RepairRecord> stored = store.read();
        if (!stored && m_patience.hasExpired())
            throw InputError({}, tr("The repair could not be started."));
        const RepairRecord record = stored.value_or(RepairRecord());
        const bool isRunning = record.outcome == RepairRecord::Outcome::Running;
        const bool hasEnded = m_poll.isActive() && !isRunning;
        if (m_view)
            m_view->setRecord(record);
        if (isRunning) {
            m_poll.start();
        } else {
            m_poll.stop();
            store.markSeen();
        }
        emit runningChanged(isRunning);
        if (!hasEnded)
            return;
        m_session->checkDiskSoon();
        m_panes.notices->clear();
        if (record.isWritten)
            emit repaired();
        if (!m_view || !m_view->isVisible())
            m_panes.notices->showMessage(Severity::Hint, RepairWording::headline(record),
                                         {{tr("Show"), [this] { show(); }}});
    });
}

void RepairController::undo()
{
    reportingErrors([this](const RepairStore& store) {
        store.undo(m_documents->snapshot().overlay().keys());
        m_session->checkDiskSoon();
        refresh();
    });
}

} // namespace feedbench
