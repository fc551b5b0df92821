#pragma once

#include "models/core/latest_job.h"
#include "models/session/file_search.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace feedbench {

class OpenFiles;
class SearchOptions;

/// Find in Files: the matching lines of a feedstock, unsaved text included, by file.
class SearchView : public QWidget {
    Q_OBJECT

public:
    SearchView(QString root, const OpenFiles* files);

    /// Takes the focus, and looks for `text` unless that is empty.
    void start(const QString& text);

signals:
    void locationChosen(const feedbench::Location& location);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void search();
    void showHits(const QList<SearchHit>& hits);

    QString m_root;
    const OpenFiles* m_files;
    QLineEdit* m_query;
    SearchOptions* m_options;
    QLabel* m_status;
    QTreeWidget* m_list;
    QList<SearchHit> m_hits;
    bool m_isOutdated = false;
    QTimer m_delay;
    LatestJob m_job;
};

} // namespace feedbench
