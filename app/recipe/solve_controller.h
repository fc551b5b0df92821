#pragma once

#include "app/window/panes.h"
#include "models/builds/record/build_request.h"
#include "models/core/latest_job.h"

class QAction;

namespace feedbench {

struct Actions;
class FeedstockSession;
class Triage;

/// The commands that ask the channels: solving, finding a file's package, and the warning before a build.
class SolveController : public QObject {
    Q_OBJECT

public:
    SolveController(const Panes& panes, const Actions& actions, FeedstockSession* session, Triage* triage,
                    QObject* parent);

    /// Warns where an environment of these builds will not solve.
    void forecastAll(const QList<BuildRequest>& builds);
    void forecast(const BuildRequest& build) { forecastAll({build}); }
    void cancelForecast() { m_forecast.cancel(); }

private:
    void offerChannelInIssues(Triage* triage);
    void openProviders();
    void openVariantFiles();
    void updateActions();

    Panes m_panes;
    const Actions& m_actions;
    FeedstockSession* m_session;
    QAction* m_stop;
    LatestJob m_forecast;
};

} // namespace feedbench
