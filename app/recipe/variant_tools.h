#pragma once

#include "app/window/panes.h"
#include "models/session/ci/run_causes.h"

#include <QDateTime>
#include <QObject>
#include <QPointer>
#include <QTimer>

namespace feedbench {

struct Actions;
class BuildManager;
class FeedstockSession;
class ImpactView;
class MatrixView;

/// Opens the views that span all variants, the matrix and the impact, and keeps them in step with the window.
class VariantTools : public QObject {
    Q_OBJECT

public:
    VariantTools(const Panes& panes, const Actions& actions, FeedstockSession* session, const BuildManager* builds,
                 QObject* parent);

    /// The variants and the matrix show their outcomes while a feedstock is open that they may be of.
    void showJobs(const RunCauses& causes);

signals:
    void buildRequested(const QStringList& labels);

private:
    void openMatrix();
    void openImpact();
    void usePinning(bool isWanted);
    void followPreview();
    void followFeedstock();
    void updateImpact();
    void updateMatrix();
    void markVariant();
    void markOutcomes();

    Panes m_panes;
    const Actions& m_actions;
    FeedstockSession* m_session;
    const BuildManager* m_builds;
    QTimer m_marking; ///< Gathers the changes of many builds.
    QDateTime m_jobsRead;
    QPointer<MatrixView> m_matrix; ///< Null while its tab is closed.
    ImpactView* m_impact;
    RunCauses m_jobs;
    QString m_root; ///< Of the open feedstock.
    bool m_hasCommits = false;
};

} // namespace feedbench
