#pragma once

#include "models/compare/archive_diff.h"

#include <QWidget>

class QTabWidget;
class QTextBrowser;
class QTreeView;

namespace feedbench {

class ArchiveDiffModel;
class LatestJob;
class TreemapPane;

/// What differs between built packages: a tree of changes, beside the current file's diff and a map of sizes.
class ArchiveDiffView : public QWidget {
    Q_OBJECT

public:
    explicit ArchiveDiffView(QWidget* parent = nullptr);

    void setDiff(const ArchiveDiff& diff);
    /// Keeps the rows that hold every word.
    void setFilter(const QString& filter);

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showRows();
    void openRow(const QModelIndex& index);
    void showDetails(const QString& note, const QString& diff = {});
    void renderDetails();
    void copySelection() const;

    ArchiveDiffModel* m_model;
    QTreeView* m_tree;
    QTabWidget* m_tabs;
    QTextBrowser* m_details;
    TreemapPane* m_sizes;
    LatestJob* m_job;
    QString m_note;
    QString m_fileDiff;
};

} // namespace feedbench
