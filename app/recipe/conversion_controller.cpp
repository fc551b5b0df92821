#include "app/recipe/conversion_controller.h"

#include "app/window/actions.h"
#include "app/window/navigator.h"
#include "app/window/notices.h"
#include "models/core/input_error.h"
#include "models/session/feedstock_session.h"
#include "widgets/common/banner.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/maintenance/conversion_view.h"

#include <QAction>

namespace feedbench {

ConversionController::ConversionController(const Panes& panes, const Actions& actions, FeedstockSession* session,
                                           QObject* parent)
    : QObject(parent), m_panes(panes), m_actions(actions), m_session(session)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, &ConversionController::plan);
    connect(session->preview(), &LivePreview::started, &m_delay, qOverload<>(&QTimer::start));
    connect(session, &FeedstockSession::feedstockChanged, this, &ConversionController::followFeedstock);
    connect(actions.convert, &QAction::triggered, this, &ConversionController::open);
    followFeedstock();
}

void ConversionController::followFeedstock()
{
    m_actions.convert->setEnabled(m_session->feedstock() && m_session->feedstock()->format == RecipeFormat::MetaYaml);
    if (m_view)
        m_panes.tabs->closeTab(m_panes.tabs->indexOf(m_view));
    if (!m_outcome.isEmpty()) // After the window's own word on the new file.
        QTimer::singleShot(0, this,
                           [this] { m_panes.notices->showMessage(Severity::Hint, std::exchange(m_outcome, {})); });
}

void ConversionController::open()
{
    if (!m_view) {
        m_view = new ConversionView;
        connect(m_view, &ConversionView::writeRequested, this, &ConversionController::write);
        connect(m_view, &ConversionView::sourceLineChosen, m_panes.navigator, &Navigator::goToRecipeLine);
        m_panes.tabs->addView(m_view, theme::icon("reload"), tr("Convert"), tr("meta.yaml as a recipe.yaml"));
    }
    m_panes.tabs->setCurrentWidget(m_view);
    m_view->setFocus();
    plan();
}

void ConversionController::plan()
{
    if (m_view && m_actions.convert->isEnabled())
        m_view->start(*m_session->feedstock(), m_session->files()->snapshot());
}

void ConversionController::write(const Conversion& conversion)
{
    if (!m_panes.tabs->saveAll())
        return;
    try {
        applyConversion(conversion);
        m_delay.stop();
        QStringList lost;
        for (const convert::Remark& remark : conversion.remarks) {
            if (remark.isLost)
                lost.append(QString(remark.text).remove(u'`'));
        }
        lost.removeDuplicates();
        m_outcome = m_session->feedstock()->configs.isEmpty()
                        ? tr("recipe.yaml is written.")
                        : tr("recipe.yaml is written. Rerender the feedstock next.");
        if (!lost.isEmpty())
            m_outcome +=
                ' ' + tr("Not carried over: %1")
                          .arg(lost.mid(0, 5).join(u' ') + (lost.size() > 5 ? QStringLiteral(u" …") : QString()));
        m_session->refreshSoon(); // It follows to the new recipe, which closes the view.
    } catch (const InputError& error) {
        m_view->banner()->showError(error.message());
    }
}

} // namespace feedbench
