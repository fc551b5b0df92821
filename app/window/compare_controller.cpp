#include "app/window/compare_controller.h"

#include "models/builds/queue/build_manager.h"
#include "models/builds/queue/builds_model.h"
#include "models/compare/run_recipe.h"
#include "models/session/feedstock_session.h"
#include "widgets/builds/builds_pane.h"
#include "widgets/common/theme.h"
#include "widgets/compare/compare_view.h"
#include "widgets/editor/editor_tabs.h"

#include <QAction>

namespace feedbench {
namespace {

/// Any other can be typed.
constexpr qsizetype mostVariantsOffered = 60;
constexpr qsizetype mostRunsOffered = 20;

} // namespace

CompareController::CompareController(const Panes& panes, BuildManager* builds, FeedstockSession* session,
                                     QObject* parent)
    : QObject(parent), m_panes(panes), m_builds(builds), m_session(session)
{
    auto* action = new QAction(theme::icon("compare"), tr("Compare with Last Good"), this);
    action->setObjectName("compareWithLastGood");
    action->setToolTip(tr("Show what changed since the last build of this variant that succeeded"));
    action->setEnabled(false);
    connect(action, &QAction::triggered, this, &CompareController::compareWithLastGood);
    connect(panes.builds, &BuildsPane::currentRunChanged, action,
            [this, action] { action->setEnabled(lastGood().has_value()); });
    panes.builds->addRunActions({action});
}

void CompareController::compare(const QString& before, const QString& after)
{
    auto* view = new CompareView;
    view->setOffers([this] { return variantOffers() + runOffers(); });
    const auto followFeedstock = [this, view] { view->setFolder(m_session->feedstock().value_or(Feedstock()).root); };
    connect(m_session, &FeedstockSession::feedstockChanged, view, followFeedstock);
    followFeedstock();
    view->setSides(before, after);
    m_panes.tabs->addView(view, theme::icon("compare"), tr("Compare"));
    view->setFocus();
}

QList<SideOffer> CompareController::variantOffers() const
{
    const std::optional<Feedstock>& feedstock = m_session->feedstock();
    if (!feedstock)
        return {};
    const QString heading = tr("Variants, as saved");
    const QString start = feedstock->recipeFile + '#';
    QList<SideOffer> offers{{heading, tr("All variants"), start + '*'}};
    if (!m_session->git().commit.isEmpty())
        offers.append({heading, tr("All variants in the last commit"), start + "*@HEAD"});
    if (const RenderedVariant* chosen = m_session->chosenVariant())
        offers.prepend(
            {tr("Solved now, on the network"), shownLabel(chosen->label), "solved:" + start + chosen->name()});
    for (const RenderedVariant& variant : m_session->preview()->variants().mid(0, mostVariantsOffered))
        offers.append({heading, shownLabel(variant.label), start + variant.name()});
    return offers;
}

QList<SideOffer> CompareController::runOffers() const
{
    QList<SideOffer> offers;
    for (const BuildRun& run : m_builds->runs().mid(0, mostRunsOffered)) {
        QStringList parts{run.name, run.config, BuildsModel::stateText(run.state),
                          QLocale().toString(run.created.toLocalTime(), QLocale::ShortFormat)};
        parts.removeAll(QString());
        offers.append({tr("Builds"), parts.join(" · "), "run:" + run.id});
    }
    return offers;
}

std::optional<BuildRun> CompareController::lastGood() const
{
    const std::optional<BuildRun> run = m_panes.builds->currentRun();
    return run && !run->isActive() ? lastGoodRun(m_builds->runs(), *run) : std::nullopt;
}

void CompareController::compareWithLastGood()
{
    const std::optional<BuildRun> run = m_panes.builds->currentRun();
    if (const std::optional<BuildRun> good = lastGood(); good && run)
        compare("run:" + good->id, "run:" + run->id);
}

} // namespace feedbench
