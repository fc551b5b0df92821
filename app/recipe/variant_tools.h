#pragma once

#include "app/window/panes.h"
#include "models/session/ci/run_causes.h"

#include <QObject>
#include <QPointer>

namespace feedbench {

struct Actions;
class FeedstockSession;
class ImpactView;
class MatrixView;

/// Opens the views that span all variants, the matrix and the impact, and keeps them in step with the window.
class VariantTools : public QObject {
    Q_OBJECT

public:
    VariantTools(const Panes& panes, const Actions& actions, FeedstockSession* session, QObject* parent);

    /// The matrix shows their outcomes while a feedstock is open that they may be of.
    void showJobs(const RunCauses& causes);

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
    QPointer<MatrixView> m_matrix; ///< Null while its tab is closed.
    ImpactView* m_impact;
    RunCauses m_jobs;
    QString m_root; ///< Of the open feedstock.
    bool m_hasCommits = false;
};

} // namespace feedbench
