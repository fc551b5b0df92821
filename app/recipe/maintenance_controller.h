#pragma once

#include "app/window/panes.h"
#include "models/core/latest_job.h"
#include "models/source/bump.h"

#include <QObject>
#include <QPointer>

class QAction;

namespace feedbench {

struct Actions;
class DocumentSet;
class FeedstockSession;
class SourcesView;

/// Bumps the version, fetches sources and checks patches, and lays the edits into the editor.
class MaintenanceController : public QObject {
    Q_OBJECT

public:
    MaintenanceController(const Panes& panes, const Actions& actions, FeedstockSession* session, DocumentSet* documents,
                          QObject* parent);

private:
    enum class Purpose { NewSources, AllSources, Patches };

    void followFeedstock();
    void askForVersion();
    void applyBump(const Bump& bump, bool wantsFetch);
    void raiseBuildNumber();
    bool isBumpPending() const;
    void checkSources(Purpose purpose);
    void takeReport();
    void writeChecksums();
    void compareUpstream();
    void removePatches(const QStringList& patches);

    Panes m_panes;
    QList<QAction*> m_actions;
    FeedstockSession* m_session;
    DocumentSet* m_documents;
    QString m_recipeFile;
    std::optional<Bump> m_bump; ///< The last one.
    QSet<QString> m_fetched;    ///< Since this feedstock was opened or bumped.
    Purpose m_purpose = Purpose::Patches;
    LatestJob m_raising;
    LatestJob m_comparing;
    QAction* m_rebase;
    QPointer<SourcesView> m_sources;
};

} // namespace feedbench
