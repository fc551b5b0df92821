#pragma once

#include "app/window/panes.h"
#include "models/session/triage.h"

#include <QObject>

namespace feedbench {

struct Actions;
class CompareController;
class FeedstockSession;
class JobsView;
class ReportView;

/// Opens whatever the user points at, in the view that its content calls for. Faults go to the window's banner.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(const Panes& panes, const Actions& actions, FeedstockSession* session, Triage* triage,
           CompareController* comparisons, QObject* parent = nullptr);

    /// Environments, built packages and the other sides of a comparison are compared two by two.
    void open(const QStringList& paths);
    /// A pasted or dropped log, package list or link.
    void openText(const QString& text);
    void editFile(const QString& path);
    void showLog(const Triage::Subject& subject);
    void showReport(ReportView* view, const char* icon, const QString& title);
    /// Offers the recipes of a folder beside the open one, which is among them.
    void reopenWorkspace(const QString& folder);
    /// False where the user keeps unsaved text.
    bool closeFeedstock();

signals:
    void recentChanged();
    void jobsOpened(feedbench::JobsView* view);

private:
    void openByContent(const QString& path);
    void openFolder(const QString& path);
    void openFeedstock(const QString& path);
    void showOpenRecipe();
    void followRecipe(const QString& from, const QString& to);
    void openLink(const QString& link);
    void showJobs(const QStringList& sources);
    void showPackage(const QString& path);
    void openExample(const QString& name, const QString& invitation, QAction* build);
    void remember(const QString& path);

    Panes m_panes;
    FeedstockSession* m_session;
    Triage* m_triage;
    CompareController* m_comparisons;
    int m_pastedCount = 0;
};

} // namespace feedbench
