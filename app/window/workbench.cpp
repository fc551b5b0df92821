#include "app/window/workbench.h"

#include "widgets/common/layouts.h"
#include "widgets/common/splitter.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QApplication>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace feedbench {

Workbench::Workbench(QWidget* editors, const QMap<Pane, QWidget*>& panes, QWidget* parent)
    : QWidget(parent), m_editors(editors), m_panes(panes), m_right(new QWidget), m_fold(new QAction(this)),
      m_results(new QTabWidget),
      m_columns(new Splitter(Qt::Horizontal, {{panes[Pane::Files], 210}, {editors, 700}, {m_right, 456}})),
      m_rows(new Splitter(Qt::Vertical, {{m_columns, 430}, {m_results, 250}}))
{
    // The files keep their width when the variants step aside, so that the tabs stay under the mouse.
    m_columns->setStretchFactor(1, 1);
    m_columns->setStretchFactor(2, 1);
    m_right->setLayout(column({panes[Pane::Variants]}));
    m_results->setDocumentMode(true);
    m_results->setAccessibleName(tr("Results"));
    m_results->addTab(panes[Pane::Issues], tr("Issues"));
    m_results->addTab(panes[Pane::Builds], tr("Builds"));
    m_results->addTab(panes[Pane::Log], tr("Log"));
    m_results->setCornerWidget(toolButton(m_fold));
    connect(m_fold, &QAction::triggered, this, [this] { setFolded(!m_folded); });
    connect(m_results, &QTabWidget::tabBarClicked, this, [this] { setFolded(false); });
    setFolded(true);

    setLayout(column({m_rows}));
    setFocusProxy(editors);
    showSidePanes();
}

void Workbench::setHasFeedstock(bool hasFeedstock)
{
    m_hasFeedstock = hasFeedstock;
    showSidePanes();
}

void Workbench::setWideTabInFront(bool wide)
{
    m_wideTabInFront = wide;
    showSidePanes();
}

void Workbench::setIssueCount(int errors, int others)
{
    const int index = m_results->indexOf(m_panes[Pane::Issues]);
    const int count = errors + others;
    m_results->setTabText(index, count > 0 ? tr("Issues (%1)").arg(count) : tr("Issues"));
    m_results->setTabIcon(index, errors > 0 ? theme::icon(Severity::Error) : QIcon());
}

void Workbench::setForm(QWidget* form)
{
    m_form = form;
    m_right->layout()->addWidget(form);
    showSidePanes();
}

void Workbench::setFormWanted(bool isWanted)
{
    m_isFormWanted = isWanted;
    showSidePanes();
}

void Workbench::reveal(Pane pane)
{
    if (m_wanted.contains(pane)) {
        m_wanted[pane] = true;
        m_isFormWanted = m_isFormWanted && pane != Pane::Variants;
        m_wideTabInFront = m_wideTabInFront && pane != Pane::Variants;
        showSidePanes();
    } else {
        setFolded(false);
        m_results->setCurrentWidget(m_panes[pane]);
    }
}

void Workbench::toggle(Pane pane)
{
    QWidget* widget = m_panes[pane];
    if (!widget->isVisible() || !widget->isAncestorOf(QApplication::focusWidget())) {
        reveal(pane);
        widget->setFocus();
        return;
    }
    m_editors->setFocus();
    if (m_wanted.contains(pane)) {
        m_wanted[pane] = false;
        showSidePanes();
    } else {
        setFolded(true);
    }
}

QVariantMap Workbench::saveLayout() const
{
    return {{"columns", m_columns->saveState()},
            {"results", m_folded ? m_resultsShare : static_cast<double>(m_results->height()) / height()},
            {"folded", m_folded},
            {"pane", m_results->currentIndex()},
            {"form", m_isFormWanted},
            {"files", m_wanted[Pane::Files]},
            {"variants", m_wanted[Pane::Variants]}};
}

void Workbench::restoreLayout(const QVariantMap& layout)
{
    m_columns->restoreState(layout["columns"].toByteArray());
    m_resultsShare = std::clamp(layout.value("results", m_resultsShare).toDouble(), 0.15, 0.85);
    m_results->setCurrentIndex(layout.value("pane").toInt());
    setFolded(layout.value("folded", true).toBool());
    m_isFormWanted = layout.value("form").toBool();
    m_wanted[Pane::Files] = layout.value("files", true).toBool();
    m_wanted[Pane::Variants] = layout.value("variants", true).toBool();
    showSidePanes();
}

void Workbench::setFolded(bool folded)
{
    if (std::exchange(m_folded, folded) == folded)
        return;
    m_fold->setIcon(theme::icon(folded ? "up" : "down"));
    m_fold->setText(folded ? tr("Show these panes") : tr("Fold these panes away"));
    if (folded && isVisible())
        m_resultsShare = static_cast<double>(m_results->height()) / height();
    // Folded, only the tabs remain, and the panes behind them take no focus.
    m_results->findChild<QStackedWidget*>(QString(), Qt::FindDirectChildrenOnly)->setVisible(!folded);
    const int tabsHeight = m_results->tabBar()->sizeHint().height();
    m_results->setMinimumHeight(folded ? tabsHeight : 4 * tabsHeight);
    m_results->setMaximumHeight(folded ? tabsHeight : QWIDGETSIZE_MAX);
    constexpr int whole = 10'000;
    const auto share = static_cast<int>(m_resultsShare * whole);
    m_rows->setSizes({whole - share, share});
}

void Workbench::showSidePanes()
{
    m_panes[Pane::Files]->setVisible(m_hasFeedstock && m_wanted[Pane::Files]);
    const bool hasRoom = m_hasFeedstock && !m_wideTabInFront;
    const bool showsForm = hasRoom && m_form && m_isFormWanted;
    const bool showsVariants = hasRoom && !showsForm && m_wanted[Pane::Variants];
    m_panes[Pane::Variants]->setVisible(showsVariants);
    if (m_form)
        m_form->setVisible(showsForm);
    m_right->setVisible(showsForm || showsVariants);
    emit formShownChanged(showsForm);
}

} // namespace feedbench
