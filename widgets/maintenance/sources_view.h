#pragma once

#include "models/core/latest_job.h"
#include "models/source/source_check.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace feedbench {

class Banner;
class JobStrip;

/// Fetches a recipe's sources with progress, and shows their checksums and what becomes of each patch.
class SourcesView : public QWidget {
    Q_OBJECT

public:
    explicit SourcesView(QWidget* parent = nullptr);

    void start(SourceCheckRequest request);
    void showUpstreamChanges(const QStringList& changes);
    const SourceReport& report() const { return m_report; }
    Banner* banner() const { return m_banner; }

signals:
    void finished();
    void againRequested();
    void rebaseRequested();
    void removalRequested(const QStringList& patches);
    void locationChosen(const feedbench::Location& location);

private:
    void showRunning(bool isRunning);
    void showReport(const SourceReport& report);
    void addSource(const CheckedSource& source);
    /// `shown` holds the outcomes of the series above.
    void addSeries(const PatchSeries& series, const QList<PatchOutcome>& shown);
    void addFolded(QTreeWidgetItem* parent, const QList<PatchOutcome>& outcomes, const QString& result,
                   const QIcon& icon);
    void addOutcome(QTreeWidgetItem* parent, const PatchOutcome& outcome);
    QString summary() const;

    QString m_recipeFolder;
    Renderer m_renderer;
    SourceReport m_report;
    LatestJob m_job;
    JobStrip* m_status;
    QPushButton* m_again;
    QPushButton* m_remove;
    QPushButton* m_rebase;
    Banner* m_banner;
    QTreeWidget* m_tree;
};

} // namespace feedbench
