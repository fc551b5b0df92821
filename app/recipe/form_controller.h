#pragma once

#include "app/window/panes.h"
#include "models/core/latest_job.h"

#include <QObject>
#include <QPointer>

namespace feedbench {

struct Actions;
class AssistController;
class EditorPage;
class FeedstockSession;
class FormPane;
class OutputGraphView;

/// Opens the visual views of a recipe, its form and the graph of its outputs, and keeps them in step with the window.
class FormController : public QObject {
    Q_OBJECT

public:
    FormController(const Panes& panes, const Actions& actions, FeedstockSession* session, AssistController* assist,
                   QObject* parent);

private:
    EditorPage* recipePage() const;
    void showForm(bool isWanted);
    void openGraph();
    void watch(EditorPage* page);
    void followFeedstock();
    void followTabs();
    void followVariant();
    void updateGraph();
    void reveal(int line);

    Panes m_panes;
    const Actions& m_actions;
    FeedstockSession* m_session;
    LatestJob m_cycleSearch;
    FormPane* m_form;
    QPointer<OutputGraphView> m_graph; ///< Null while its tab is closed.
};

} // namespace feedbench
