#pragma once

#include "app/window/panes.h"
#include "models/core/finding.h"
#include "models/core/latest_job.h"

class QAction;
class QMenu;

namespace feedbench {

struct Actions;
class DocumentSet;
class FeedstockSession;
class IssuesController;

/// Acts on the checks' findings: quick fixes at the cursor, ignoring one, all safe fixes, and a word before a build.
class LintController : public QObject {
    Q_OBJECT

public:
    LintController(const Panes& panes, const Actions& actions, FeedstockSession* session, DocumentSet* documents,
                   IssuesController* issues, QObject* parent = nullptr);

    /// Takes down the word before a build, if it is still up.
    void withdrawForecast();

private:
    QList<Finding> findingsAtCursor() const;
    void showQuickFixes();
    void addQuickFixes(QMenu* menu, const QList<Finding>& findings);
    void addFixes(QMenu* menu, const QList<Fix>& fixes);
    QList<Fix> waysToIgnore(const Finding& finding) const;
    void apply(const Fix& fix);
    void fixAll();
    void warnOfForeseenFailure();
    void showNotChecked();
    void updateActions();

    Panes m_panes;
    FeedstockSession* m_session;
    DocumentSet* m_documents;
    IssuesController* m_issues;
    QAction* m_quickFix;
    QAction* m_fixAll;
    QAction* m_ignore;
    bool m_owesForecast = false;
    LatestJob m_fixing;
};

} // namespace feedbench
