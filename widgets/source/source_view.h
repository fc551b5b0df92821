#pragma once

#include "models/core/latest_job.h"
#include "models/source/patches/patched_source.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QTabWidget;
class QTreeWidget;
class QTreeWidgetItem;

namespace feedbench {

class Banner;
class CodeEditor;
class JobStrip;

/// A recipe's source as its patches leave it: the files, a search in them, the series, and who changed each line.
class SourceView : public QWidget {
    Q_OBJECT

public:
    using Loader = std::function<PatchedSource(const FetchListener&, const Cancellation&)>;

    explicit SourceView(QWidget* parent = nullptr);

    /// The file on show stays, where the new source has it.
    void load(const Loader& loader);
    /// Null while none is loaded.
    const PatchedSource* source() const { return m_source && !m_job.isRunning() ? &*m_source : nullptr; }
    /// Opens the first of these that names a file of the source, once that is loaded.
    void showPlace(const QList<SourceMatch>& places);
    Banner* banner() const { return m_banner; }

signals:
    void reloadRequested();
    void editRequested(const QString& path, int line);
    void saveRequested();
    void patchChosen(const QString& path);
    void moveRequested(const QString& patch, int step);
    void dropRequested(const QString& patch);

private:
    QWidget* createSeries();
    void take(const PatchedSource& source);
    void addChildren(QTreeWidgetItem* parent, const QString& folder);
    void showFile(const QString& path, int line);
    void showAuthor();
    void search();

    std::optional<PatchedSource> m_source;
    QStringList m_paths;
    QString m_path;
    QMap<int, QString> m_blame;
    QList<SourceMatch> m_wanted;
    LatestJob m_job;
    LatestJob m_search;
    JobStrip* m_status;
    Banner* m_banner;
    QTabWidget* m_side;
    QTreeWidget* m_files;
    QLineEdit* m_query;
    QListWidget* m_matches;
    QListWidget* m_series;
    QWidget* m_page;
    QLabel* m_place;
    QPushButton* m_edit;
    QPushButton* m_save;
    CodeEditor* m_editor = nullptr;
};

} // namespace feedbench
