#pragma once

#include "app/panes.h"
#include "models/process/latest_job.h"
#include "models/recipe/explain/file_notes.h"

#include <QTimer>

namespace feedbench {

struct Actions;
class CodeEditor;
class EditorPage;
class FeedstockSession;
class IssuesController;
class KeysView;

/// Explains the chosen variant in the window: dims the lines that it leaves out, answers hovering, lists its keys,
/// and scrolls the recipe together with its rendered text.
class ExplainController : public QObject {
    Q_OBJECT

public:
    ExplainController(const Panes& panes, const Actions& actions, FeedstockSession* session, IssuesController* issues,
                      QObject* parent);

private:
    struct Explained {
        QHash<QString, QSet<int>> leftOut; ///< By path; without the files that are broken just now.
        std::optional<QList<KeyReason>> keys;
    };

    void watch(EditorPage* page);
    void outdate();
    void explainVariant();
    void showExplained(const Explained& explained);
    void explainCursor();
    void explainPlace(EditorPage* page, Trace::Place place, QPoint position);
    CodeEditor* recipeEditor() const;
    bool explains(const EditorPage* page) const;

    Panes m_panes;
    FeedstockSession* m_session;
    KeysView* m_keys;
    Explainer m_explainer;
    QTimer m_delay;
    LatestJob m_variantJob;
    LatestJob m_notesJob;
    QHash<QString, std::shared_ptr<const FileNotes>> m_notes; ///< By path, until the next change.
};

} // namespace feedbench
