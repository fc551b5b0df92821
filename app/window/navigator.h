#pragma once

#include "models/core/finding.h"

#include <QObject>

class QAction;

namespace feedbench {

struct Actions;
class EditorTabs;
class FeedstockSession;
class LogPane;
class Notices;
class Triage;

/// Takes the user to a place in a file or a log, and back.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(EditorTabs* tabs, Notices* notices, const Actions& actions, const FeedstockSession* session,
              const Triage* triage, QObject* parent);

    /// Opens a file at a place, or the log in hand at a line.
    void goTo(const Location& location);
    void goToRecipeLine(int line);
    /// As goTo(), and Go Back returns from it.
    void jumpTo(const Location& location);
    /// Brings a log forward in a central tab.
    LogPane* showLog(const QString& path);
    /// Null where the log has no central tab.
    LogPane* tabOfLog(const QString& path) const;

signals:
    void logOpened();

private:
    void leave(const Location& destination, QList<Location>& trail);

    EditorTabs* m_tabs;
    Notices* m_notices;
    QAction* m_goBack;
    QAction* m_goForward;
    const FeedstockSession* m_session;
    const Triage* m_triage;
    QList<Location> m_back;
    QList<Location> m_forward;
};

} // namespace feedbench
