#pragma once

#include "models/core/latest_job.h"
#include "models/core/relay.h"
#include "models/recipe/rerender/rerender_preview.h"
#include "models/recipe/solve/solution.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace feedbench {

class Banner;
class ConfigChangesTree;

/// The migrations that concern a feedstock, beside a live preview of a rerender with or without one of them.
class MigrationsView : public QWidget {
    Q_OBJECT

public:
    explicit MigrationsView(QWidget* parent = nullptr);

    /// Works only while in sight.
    void follow(const Feedstock& feedstock, const FileSet& files);
    /// For messages that the next preview does not replace.
    Banner* banner() const { return m_news; }
    const QString& pinningFile() const { return m_request.pinningFile; }

signals:
    void joinRequested(const feedbench::PreviewRequest& request);
    void rerenderRequested();
    void locationChosen(const feedbench::Location& location);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* createTools();
    void refresh();
    void listMigrations(const QList<Migration>& migrations);
    void chooseMigration();
    void previewAgain();
    void showPreview();
    void showJobs();
    void fetchPinning();
    void solveJobs();
    std::function<void(const ChannelProgress&)> progressSender();

    PreviewRequest m_request;
    RerenderPlanner m_planner;
    RerenderPreview m_preview;
    Solution m_solution; ///< Of the preview's jobs, once asked for.
    QTimer m_typingPause;
    QLabel* m_status;
    QPushButton* m_fetch;
    QPushButton* m_solve;
    QPushButton* m_join;
    Banner* m_news;
    Banner* m_verdict;
    QTreeWidget* m_migrations;
    ConfigChangesTree* m_changes;
    QTreeWidget* m_jobs;
    std::optional<Relay<ChannelProgress>> m_progress;
    LatestJob m_listing;
    LatestJob m_previewing;
    LatestJob m_fetching;
    LatestJob m_solving;
    bool m_resumesSolving = false; ///< A new preview has cut short the solve that the user asked for.
};

} // namespace feedbench
