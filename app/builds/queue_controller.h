#pragma once

#include "app/window/panes.h"
#include "models/builds/record/build_request.h"
#include "models/builds/runners/rerun.h"

#include <QObject>

class QAction;

namespace feedbench {

struct Actions;
class BuildManager;
class FeedstockSession;

/// Queues several variants at once, and runs parts of an earlier build again.
class QueueController : public QObject {
    Q_OBJECT

public:
    QueueController(const Panes& panes, const Actions& actions, BuildManager* builds, FeedstockSession* session,
                    QObject* parent = nullptr);

    /// Opens Build Variants with those of these labels checked, or with the last choice.
    void chooseVariants(const QStringList& labels = {});

signals:
    void buildsRequested(const QList<feedbench::BuildRequest>& requests);

private:
    void rerun(Rerun part);
    void showIfAwaited(const BuildRun& run);
    void updateActions();

    Panes m_panes;
    QAction* m_buildVariants;
    QAction* m_rerunScript;
    QAction* m_rerunTests;
    QAction* m_openTerminal;
    BuildManager* m_builds;
    FeedstockSession* m_session;
    bool m_awaitsVariants = false;
    QString m_awaitedRerunOf; ///< The id of the build whose re-run the Log pane is to show.
};

} // namespace feedbench
