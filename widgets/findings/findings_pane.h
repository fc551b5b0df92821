#pragma once

#include "models/core/file_set.h"
#include "models/core/finding_list_model.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QListView;
class QStackedLayout;

namespace feedbench {

class Banner;
class ExplanationView;
class FixList;
class ReadingStrip;
enum class FixState;

/// The Issues pane: the list of findings, and beside it the chosen one's explanation and fixes.
class FindingsPane : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPane(QWidget* parent = nullptr);

    Banner* banner() const { return m_banner; }
    ReadingStrip* readingStrip() const { return m_reading; }
    const QList<Finding>& findings() const { return m_model.findings(); }
    /// Keeps the chosen finding where it is still there; else chooses the first.
    void setFindings(const QList<Finding>& findings);
    /// The text that fixes are held against, and the folder that their diffs' paths are relative to.
    void setFiles(const FileSet& files, const QString& folder);
    /// The fixes of this log's findings come with Apply and Rebuild.
    void setLog(const QString& path) { m_log = path; }
    /// What stands in place of an empty list.
    void setEmptyText(const QString& text);
    /// A quiet line beneath the findings.
    void setNote(const QString& text);
    /// What the checks passed over; it shows with and without findings.
    void setNotChecked(const QString& text);
    /// Adds commands to the strip beneath the findings.
    void addTools(const QList<QAction*>& actions);

    const Finding* currentFinding() const;
    void choose(const Finding& finding);
    /// Chooses the finding `offset` rows on, round the end, and goes to its place.
    void step(int offset);

signals:
    void currentChanged();
    void locationChosen(const feedbench::Location& location);
    void applyRequested(const feedbench::Fix& fix);
    void applyAndRebuildRequested(const feedbench::Fix& fix);
    void revertRequested(const feedbench::Fix& fix);

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* createFooter();
    void copyCurrent();
    void copy(const QList<Finding>& findings);
    void showCurrent();

    FindingListModel m_model;
    FileSet m_files;
    QString m_folder;
    QString m_log;
    QList<FixState> m_shownStates;
    Banner* m_banner;
    ReadingStrip* m_reading;
    QBoxLayout* m_tools;
    QLabel* m_note;
    QLabel* m_notChecked;
    QLabel* m_copied;
    QLabel* m_empty;
    QListView* m_list;
    ExplanationView* m_explanation;
    FixList* m_fixes;
    QStackedLayout* m_stack;
};

} // namespace feedbench
