#pragma once

#include "models/core/finding.h"

#include <QPointer>
#include <QTabWidget>

class QMenu;

namespace feedbench {

class Document;
class DocumentSet;
class EditorPage;

/// The window's central tabs: a page for each open document, and other views such as logs and comparisons.
class EditorTabs : public QTabWidget {
    Q_OBJECT

public:
    /// The documents must outlive the tabs.
    explicit EditorTabs(DocumentSet* documents, QWidget* parent = nullptr);

    /// Opens a file and brings it forward, at `line` if given. Throws InputError.
    EditorPage* edit(const QString& path, int line = 0, int column = 0);
    /// Adds a view that is no document, and brings it forward.
    void addView(QWidget* view, const QIcon& icon, const QString& title, const QString& toolTip = {});

    /// The one that commands act on: the split's if that had the focus last, else the tab in front, if it is a page.
    EditorPage* currentPage() const;
    /// Those of the tabs.
    QList<EditorPage*> pages() const;
    QList<EditorPage*> pagesWithSplit() const;

    /// Opens a second page of the current document, for a SplitView to show, or closes it.
    void setSplit(bool isWanted);
    bool isSplit() const { return !m_split.isNull(); }

    /// Marks each finding in the editor of its file, now or when that is opened.
    void setFindings(const QList<Finding>& findings);

    /// Each returns false where a save failed or the user cancelled; no text is lost then.
    bool saveAll();
    bool closeTab(int index);
    /// The split or the tab, as for currentPage().
    bool closeCurrent();
    bool closeDocuments();
    /// Asks what to do with unsaved text, and closes nothing.
    bool confirmLeaving() { return confirmLeaving(pages()); }

signals:
    void pageAdded(feedbench::EditorPage* page);
    void currentPageChanged();
    /// Null once it is closed.
    void splitChanged(feedbench::EditorPage* page);
    void findingsChanged(const QList<feedbench::Finding>& findings);
    void tabsChanged();
    /// CodeEditor's and Gutter's signals, for whichever page is in front.
    void contextMenuOpening(QMenu* menu);
    void changeMarkClicked(int line);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void tabInserted(int index) override;
    void tabRemoved(int index) override;

private:
    void addPage(Document* document);
    void watch(EditorPage* page);
    void setSplitCurrent(bool isCurrent);
    void updateTitles();
    void markFindings(EditorPage* page);
    bool save(const QList<EditorPage*>& pages);
    bool confirmLeaving(QList<EditorPage*> pages);
    void discard(QWidget* tab);

    DocumentSet* m_documents;
    QList<Finding> m_findings;
    QPointer<EditorPage> m_split;
    bool m_isSplitCurrent = false;
};

} // namespace feedbench
