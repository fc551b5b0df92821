#include "widgets/editor/editor_tabs.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/document_set.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/gutter.h"

#include <QAction>
#include <QApplication>
#include <QMenu>
#include <QMessageBox>
#include <QMouseEvent>
#include <QTabBar>
#include <QToolButton>

namespace feedbench {
namespace {

QString tabTitle(QString text)
{
    return text.replace('&', "&&");
}

/// With the nearest folder that tells it from another open file of its name, as in "meta.yaml (zlib-feedstock)".
QString distinctName(const Document* document, const QList<EditorPage*>& pages)
{
    const auto upwards = [](const Document* each) {
        QStringList steps = each->path().split(u'/');
        std::ranges::reverse(steps);
        return steps;
    };
    const QStringList own = upwards(document);
    for (const EditorPage* page : pages) {
        if (page->document() == document || page->document()->name() != document->name())
            continue;
        if (const auto folder = std::ranges::mismatch(own, upwards(page->document())).in1; folder != own.end())
            return QString("%1 (%2)").arg(document->name(), *folder);
    }
    return document->name();
}

} // namespace

EditorTabs::EditorTabs(DocumentSet* documents, QWidget* parent) : QTabWidget(parent), m_documents(documents)
{
    setDocumentMode(true);
    setMovable(true);
    setElideMode(Qt::ElideNone);
    setAccessibleName(tr("Open files"));
    tabBar()->installEventFilter(this);
    connect(documents, &DocumentSet::opened, this, &EditorTabs::addPage);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        m_isSplitCurrent = false;
        emit currentPageChanged();
    });
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* /*old*/, const QWidget* now) {
        if (m_split && (m_split->isAncestorOf(now) || isAncestorOf(now)))
            setSplitCurrent(!isAncestorOf(now));
    });
}

EditorPage* EditorTabs::edit(const QString& path, int line, int column)
{
    const Document* document = m_documents->open(path);
    const QList<EditorPage*> all = pages();
    EditorPage* page = *std::ranges::find(all, document, &EditorPage::document);
    setCurrentWidget(page);
    setSplitCurrent(false);
    if (line > 0)
        page->editor()->goTo(line, column);
    return page;
}

void EditorTabs::addView(QWidget* view, const QIcon& icon, const QString& title, const QString& toolTip)
{
    const int index = addTab(view, icon, tabTitle(title));
    setTabToolTip(index, plainToolTip(toolTip));
    setCurrentIndex(index);
}

EditorPage* EditorTabs::currentPage() const
{
    return m_isSplitCurrent && m_split ? m_split.data() : qobject_cast<EditorPage*>(currentWidget());
}

QList<EditorPage*> EditorTabs::pages() const
{
    QList<EditorPage*> all;
    for (int index = 0; index < count(); ++index) {
        if (auto* page = qobject_cast<EditorPage*>(widget(index)))
            all.append(page);
    }
    return all;
}

QList<EditorPage*> EditorTabs::pagesWithSplit() const
{
    return m_split ? pages() << m_split : pages();
}

void EditorTabs::setSplit(bool isWanted)
{
    const EditorPage* twin = isWanted && !m_split ? currentPage() : nullptr;
    setSplitCurrent(false);
    delete std::exchange(m_split, nullptr).data();
    if (twin) {
        m_split = new EditorPage(twin->document(), twin);
        watch(m_split);
    }
    emit splitChanged(m_split);
    if (!twin)
        return;
    m_split->editor()->goTo(twin->editor()->currentLine());
    m_split->setFocus();
}

void EditorTabs::setSplitCurrent(bool isCurrent)
{
    if (std::exchange(m_isSplitCurrent, isCurrent) != isCurrent)
        emit currentPageChanged();
}

void EditorTabs::setFindings(const QList<Finding>& findings)
{
    m_findings = findings;
    for (EditorPage* page : pagesWithSplit())
        markFindings(page);
    emit findingsChanged(findings);
}

bool EditorTabs::saveAll()
{
    return save(pages());
}

bool EditorTabs::closeTab(int index)
{
    QWidget* tab = widget(index);
    if (auto* page = qobject_cast<EditorPage*>(tab); page && !confirmLeaving({page}))
        return false;
    discard(tab);
    return true;
}

bool EditorTabs::closeCurrent()
{
    if (!m_isSplitCurrent)
        return closeTab(currentIndex());
    setSplit(false);
    return true;
}

bool EditorTabs::closeDocuments()
{
    if (!confirmLeaving())
        return false;
    for (EditorPage* page : pages())
        discard(page);
    return true;
}

bool EditorTabs::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == tabBar() && event->type() == QEvent::MouseButtonRelease) {
        const auto* click = static_cast<QMouseEvent*>(event);
        if (click->button() == Qt::MiddleButton)
            return closeTab(tabBar()->tabAt(click->pos()));
    }
    return QTabWidget::eventFilter(watched, event);
}

void EditorTabs::tabInserted(int index)
{
    auto* closeAction = new QAction(theme::icon("close", theme::Tone::Muted), tr("Close tab"), widget(index));
    // Queued, since closing the tab deletes this action.
    connect(
        closeAction, &QAction::triggered, this, [this, tab = widget(index)] { closeTab(indexOf(tab)); },
        Qt::QueuedConnection);
    QToolButton* button = toolButton(closeAction);
    button->setFixedSize(18, 18);
    button->setFocusPolicy(Qt::NoFocus);
    tabBar()->setTabButton(index, QTabBar::RightSide, button);
    emit tabsChanged();
}

void EditorTabs::tabRemoved(int /*index*/)
{
    updateTitles();
}

void EditorTabs::addPage(Document* document)
{
    auto* page = new EditorPage(document);
    setTabToolTip(addTab(page, {}), plainToolTip(document->path()));
    connect(document, &Document::modifiedChanged, page, [this] { updateTitles(); });
    updateTitles();
    watch(page);
}

void EditorTabs::watch(EditorPage* page)
{
    const auto closeDocument = [this, document = page->document()] {
        const QList<EditorPage*> all = pages();
        if (const auto tab = std::ranges::find(all, document, &EditorPage::document); tab != all.end())
            closeTab(indexOf(*tab));
    };
    connect(page, &EditorPage::closeRequested, this, closeDocument, Qt::QueuedConnection);
    connect(page->editor(), &CodeEditor::contextMenuOpening, this, &EditorTabs::contextMenuOpening);
    connect(page->editor()->gutter(), &Gutter::changeMarkClicked, this, &EditorTabs::changeMarkClicked);
    markFindings(page);
    emit pageAdded(page);
}

void EditorTabs::updateTitles()
{
    const QList<EditorPage*> all = pages();
    for (EditorPage* page : all) {
        const QString title = distinctName(page->document(), all);
        setTabText(indexOf(page), tabTitle(title) + (page->document()->isModified() ? "*" : ""));
    }
    emit tabsChanged();
}

void EditorTabs::markFindings(EditorPage* page)
{
    QList<Finding> own = m_findings;
    own.removeIf([page](const Finding& finding) { return finding.location.file != page->document()->path(); });
    page->editor()->setFindings(own);
}

bool EditorTabs::save(const QList<EditorPage*>& pages)
{
    bool saved = true;
    for (EditorPage* page : pages) {
        if (page->document()->isModified() && !page->save()) {
            setCurrentWidget(page);
            saved = false;
        }
    }
    return saved;
}

bool EditorTabs::confirmLeaving(QList<EditorPage*> pages)
{
    pages.removeIf([](const EditorPage* page) { return !page->document()->isModified(); });
    if (pages.isEmpty())
        return true;
    QStringList names;
    for (const EditorPage* page : pages)
        names.append(page->document()->name());
    QMessageBox question(QMessageBox::Warning, tr("Unsaved Changes"),
                         tr("Save your changes to %1?").arg(names.join(", ")),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(pages));
}

void EditorTabs::discard(QWidget* tab)
{
    const auto* page = qobject_cast<EditorPage*>(tab);
    Document* document = page ? page->document() : nullptr;
    if (m_split && m_split->document() == document)
        setSplit(false);
    removeTab(indexOf(tab));
    delete tab;
    if (document)
        m_documents->close(document);
}

} // namespace feedbench
