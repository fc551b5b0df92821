#pragma once

#include "app/fix_trial.h"

namespace feedbench {

struct Actions;

/// Fills the Issues pane from the log in hand and from the recipe, marks both in their views, and applies fixes.
class IssuesController : public QObject {
    Q_OBJECT

public:
    IssuesController(const Panes& panes, const Actions& actions, FeedstockSession* session, DocumentSet* documents,
                     QObject* parent = nullptr);

    Triage* triage() { return &m_triage; }
    /// Brings a log forward in a central tab, where it shows together with its issues.
    LogPane* showLog(const QString& path);
    /// Opens a recipe file at a place, or a log at a line.
    void goTo(const Location& location);
    /// Whether the hints about the recipe are listed and underlined.
    void setShowsHints(bool shown);

private:
    void showFindings();
    void stopReading();
    void markLogs();
    QString emptyText() const;
    void followText();
    QString note() const;
    bool apply(const Fix& fix);
    void rebuild();
    void revert(const Fix& fix);
    void followLogInFront();
    void dropClosedLog();

    Panes m_panes;
    QAction* m_build;
    FeedstockSession* m_session;
    DocumentSet* m_documents;
    Triage m_triage;
    FixTrial m_trial;
    std::optional<Fix> m_justApplied;
    bool m_showsHints = true;
};

} // namespace feedbench
