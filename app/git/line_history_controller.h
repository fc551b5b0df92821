#pragma once

#include "app/window/panes.h"
#include "models/core/latest_job.h"

class QAction;
class QMenu;

namespace feedbench {

struct Actions;
class EditorPage;

namespace git {
struct Blame;
} // namespace git

/// Git in the editor: the old text of the hunk at the cursor, reverting it, and who last changed a line.
class LineHistoryController : public QObject {
    Q_OBJECT

public:
    LineHistoryController(const Panes& panes, const Actions& actions, QObject* parent);

private:
    template <typename Question, typename Answer>
    void ask(Question question, Answer answer);
    void updateActions();
    void extendMenu(QMenu* menu) const;
    void showOldText();
    void revertHunk();
    void blameLine();
    void showBlame(EditorPage* page, const git::Blame& blame);
    void showCommit(const QString& folder, const git::Blame& blame);

    Panes m_panes;
    QAction* m_showOldText;
    QAction* m_revertHunk;
    QAction* m_blameLine;
    LatestJob m_job;
};

} // namespace feedbench
