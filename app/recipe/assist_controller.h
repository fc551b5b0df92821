#pragma once

#include "app/window/panes.h"
#include "models/core/latest_job.h"
#include "models/recipe/assist/term.h"

namespace feedbench {

struct Actions;
class EditorPage;
class FeedstockSession;

/// Gives the editors completion, the way to a definition or a symbol and back, and folding.
class AssistController : public QObject {
    Q_OBJECT

public:
    AssistController(const Panes& panes, const Actions& actions, FeedstockSession* session, QObject* parent);

    /// What is known just now at a position of a page. The first question starts the reading of the package caches.
    assist::Question question(const EditorPage* page, qsizetype position);

signals:
    void packagesRead();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectActions();
    void watch(EditorPage* page);
    void nameOutputs();
    void goToDefinition();
    void updateActions();

    Panes m_panes;
    const Actions& m_actions;
    FeedstockSession* m_session;
    PackageIndex m_packages;
    bool m_arePackagesDue = true; ///< They are read at the next question about a recipe.
    QString m_pinningFile;
    LatestJob m_readPackages;
    LatestJob m_findDefinition;
};

} // namespace feedbench
