#pragma once

#include "app/window/panes.h"
#include "models/core/latest_job.h"

#include <QPointer>

namespace feedbench {

struct Actions;
class DocumentSet;
class FeedstockSession;
struct MigrationJoin;
class MigrationsView;
struct PreviewRequest;
class RerenderView;

/// Previews and runs rerenders, and joins migrations.
class RerenderController : public QObject {
    Q_OBJECT

public:
    RerenderController(const Panes& panes, const Actions& actions, FeedstockSession* session, DocumentSet* documents,
                       QObject* parent);

private:
    void followFeedstock();
    void followText();
    void openMigrations();
    void planToJoin(const PreviewRequest& request);
    void join(const MigrationJoin& plan);
    void openRerender();
    void startRerender();

    Panes m_panes;
    const Actions& m_actions;
    FeedstockSession* m_session;
    DocumentSet* m_documents;
    QString m_recipeFile;
    LatestJob m_joining;
    QPointer<MigrationsView> m_migrations;
    QPointer<RerenderView> m_rerender;
};

} // namespace feedbench
