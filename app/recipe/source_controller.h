#pragma once

#include "app/window/panes.h"
#include "models/core/latest_job.h"
#include "models/source/patches/rebase.h"

#include <QPointer>

class QAction;

namespace feedbench {

class DocumentSet;
class FeedstockSession;
class RebaseView;
class SourceView;
class Triage;

struct Actions;

/// Shows the source, turns edits of it into patches, and rebases those.
class SourceController : public QObject {
    Q_OBJECT

public:
    SourceController(const Panes& panes, const Actions& actions, FeedstockSession* session, DocumentSet* documents,
                     const Triage* triage, QObject* parent);

private:
    using Planner = std::function<PatchChange(const RenderRequest&, const PatchedSource&)>;

    void followFeedstock();
    void offerSourceInIssues();
    /// The recipe's own, or else a build's.
    void showSource(const QString& workFolder = {}, bool reloads = false);
    void reloadSource();
    void editFile(const QString& path, int line);
    void saveAsPatch();
    void change(const Planner& planner, const QStringList& spentCopies = {});
    /// Writes the patches and saves the recipe, which lists them. False where nothing was changed.
    bool write(const PatchChange& change, const QStringList& spentCopies = {});
    void rebase();

    Panes m_panes;
    QList<QAction*> m_actions;
    FeedstockSession* m_session;
    DocumentSet* m_documents;
    const Triage* m_triage;
    QString m_recipeFile;
    QString m_workFolder;
    QString m_rebasedRecipe; ///< The text that the Rebase tab started from.
    QPointer<SourceView> m_source;
    QPointer<RebaseView> m_rebase;
    LatestJob m_planning;
};

} // namespace feedbench
