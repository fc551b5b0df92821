#pragma once

#include "app/window/panes.h"
#include "models/core/latest_job.h"
#include "models/recipe/explain/file_notes.h"

#include <QPointer>
#include <QTimer>

namespace feedbench {

struct Actions;
class AssistController;
class CodeEditor;
class EditorPage;
class FeedstockSession;
class KeysView;

/// Explains the chosen variant in the window: dims the lines that it leaves out, answers hovering, lists its keys,
/// and scrolls the recipe together with its rendered text.
class ExplainController : public QObject {
    Q_OBJECT

public:
    ExplainController(const Panes& panes, const Actions& actions, FeedstockSession* session, AssistController* assist,
                      QObject* parent);

signals:
    /// The keys and the dimmed lines have begun to lag behind the text or the chosen variant.
    void outdated();

private:
    struct Explained {
        QHash<QString, QSet<int>> leftOut; ///< By path; without the files that are broken just now.
        std::optional<QList<KeyReason>> keys;
    };

    /// The tool tip in hand. Its parts arrive one by one.
    struct Tip {
        QPointer<CodeEditor> editor;
        int line = 0;
        QPoint position;
        QString help;
        QString note;
    };

    void watch(EditorPage* page);
    void outdate();
    bool isOutdated() const;
    void explainVariant();
    void showExplained(const Explained& explained);
    void explainCursor();
    void explainPlace(EditorPage* page, Trace::Place place, QPoint position);
    void findHelp(const EditorPage* page, Trace::Place place);
    void findNote(const EditorPage* page, Trace::Place place);
    void showTip() const;
    CodeEditor* recipeEditor() const;
    bool explains(const EditorPage* page) const;

    Panes m_panes;
    FeedstockSession* m_session;
    AssistController* m_assist;
    KeysView* m_keys;
    Tip m_tip;
    Explainer m_explainer;
    QTimer m_delay;
    LatestJob m_variantJob;
    LatestJob m_notesJob;
    LatestJob m_helpJob;
    QHash<QString, std::shared_ptr<const FileNotes>> m_notes; ///< By path, until the next change.
};

} // namespace feedbench
