#pragma once

#include "app/window/panes.h"

#include <QObject>

class QAction;

namespace feedbench {

struct Actions;
struct BuildRequest;
struct BuildRun;
class BuildManager;
class FeedstockSession;
class Notifier;
class Triage;

/// Starts and stops builds, shows the one in hand in the Log pane, and has it diagnosed as it runs and when it ends.
class BuildController : public QObject {
    Q_OBJECT

public:
    BuildController(const Panes& panes, const Actions& actions, BuildManager* builds, FeedstockSession* session,
                    Triage* triage, QObject* parent = nullptr);

signals:
    void buildRequested(const feedbench::BuildRequest& request);
    /// The build that was last asked for here has ended, or could not be started.
    void requestedBuildEnded();

private:
    void build();
    /// Builds the variant whose issues are on show, whichever is chosen now.
    void rebuild();
    void start(const BuildRequest& request);
    void endRequest();
    void takeUp(const BuildRun& run);
    void stop();
    void watch(const BuildRun& run);
    void showResult(const BuildRun& run);
    void announce(const BuildRun& run);
    void notify(const BuildRun& run);
    /// Picks up a build that was left running.
    void resume();
    void updateActions();

    Panes m_panes;
    QAction* m_build;
    QAction* m_stop;
    BuildManager* m_builds;
    FeedstockSession* m_session;
    Triage* m_triage;
    Notifier* m_notifier;
    bool m_awaitsRebuild = false;
    bool m_awaitsLaunch = false;
    QString m_requested; ///< The id of the build that was last asked for here, until it ends.
    QString m_watched;   ///< The id of the run in the Log pane.
};

} // namespace feedbench
