#include "widgets/findings/findings_pane.h"

#include "models/core/fix_state.h"
#include "models/diagnosis/bug_report.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/splitter.h"
#include "widgets/common/theme.h"
#include "widgets/findings/explanation_view.h"
#include "widgets/findings/fix_list.h"
#include "widgets/findings/reading_strip.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QListView>
#include <QPainter>
#include <QScrollBar>
#include <QStackedLayout>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace feedbench {
namespace {

/// An icon, the title on up to four lines, and the place below it. The first of a group has its heading above.
class FindingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width = static_cast<const QListView*>(parent())->viewport()->width();
        const int line = option.fontMetrics.lineSpacing();
        const QRect room(0, 0, width - left - margin, 0);
        const int title = option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height();
        return {1, headingHeight(option, index) + std::min(title, 4 * line) + line + 2 * margin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& whole, const QModelIndex& index) const override
    {
        painter->save();
        QStyleOptionViewItem option = whole;
        option.rect.setTop(whole.rect.top() + headingHeight(whole, index));
        const QRect heading(whole.rect.topLeft(), QSize(whole.rect.width(), headingHeight(whole, index)));
        painter->fillRect(heading, theme::tint(theme::Tone::Muted));
        painter->setPen(theme::color(theme::Tone::Muted));
        painter->drawText(heading.adjusted(7, 0, 0, 0), Qt::AlignVCenter,
                          index.data(FindingListModel::HeadingRole).toString());
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, option.palette.highlight());
        const int line = option.fontMetrics.lineSpacing();
        const QRect text = option.rect.adjusted(left, margin, -margin, -margin);
        theme::icon(static_cast<Severity>(index.data(FindingListModel::SeverityRole).toInt()))
            .paint(painter, QRect(option.rect.left() + 7, text.top() + (line - 16) / 2, 16, 16));
        painter->setPen(option.palette.text().color());
        painter->drawText(text.adjusted(0, 0, 0, -line), Qt::TextWordWrap, index.data().toString());
        painter->setPen(theme::color(theme::Tone::Muted));
        painter->drawText(text, Qt::AlignBottom,
                          option.fontMetrics.elidedText(index.data(FindingListModel::PlaceRole).toString(),
                                                        Qt::ElideLeft, text.width()));
        painter->restore();
    }

private:
    static int headingHeight(const QStyleOptionViewItem& option, const QModelIndex& index)
    {
        return index.data(FindingListModel::HeadingRole).toString().isEmpty()
                   ? 0
                   : option.fontMetrics.lineSpacing() + margin;
    }

    static constexpr int left = 30;
    static constexpr int margin = 5;
};

/// The Copy key triggers the list's first action.
class FindingList : public QListView {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->matches(QKeySequence::Copy))
            actions().first()->trigger();
        else
            QListView::keyPressEvent(event);
    }
};

QList<FixState> fixStates(const Finding* finding, const FileSet& files)
{
    QList<FixState> states;
    for (const Fix& fix : finding ? finding->fixes : QList<Fix>())
        states.append(stateOf(fix, files));
    return states;
}

} // namespace

FindingsPane::FindingsPane(QWidget* parent)
    : QWidget(parent), m_banner(new Banner), m_reading(new ReadingStrip), m_tools(row({})), m_note(plainLabel()),
      m_notChecked(plainLabel()), m_copied(plainLabel()), m_empty(plainLabel()), m_list(new FindingList),
      m_explanation(new ExplanationView), m_fixes(new FixList), m_stack(new QStackedLayout)
{
    m_list->setAccessibleName(tr("Issues"));
    m_list->setModel(&m_model);
    m_list->setItemDelegate(new FindingDelegate(m_list));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true); // Or the rows keep their places when only the width changes.
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setWordWrap(true);
    m_empty->setBackgroundRole(QPalette::Base);
    m_empty->setForegroundRole(QPalette::PlaceholderText);
    m_empty->setAutoFillBackground(true);

    setLayout(column({m_banner, m_reading}));
    static_cast<QBoxLayout*>(layout())->addLayout(m_stack, 1);
    m_notChecked->setObjectName("notChecked");
    m_notChecked->setWordWrap(true);
    m_notChecked->setContentsMargins(8, 3, 8, 3);
    m_notChecked->setForegroundRole(QPalette::PlaceholderText);
    m_notChecked->hide();
    layout()->addWidget(m_notChecked);
    m_stack->addWidget(m_empty);
    auto* parts = new Splitter(Qt::Horizontal, {{m_list, 270}, {m_explanation, 500}, {m_fixes, 470}});
    auto* page = new QWidget;
    page->setLayout(column({Grow{parts}, createFooter()}));
    m_stack->addWidget(page);
    setFocusProxy(m_list);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &FindingsPane::showCurrent);
    connect(m_list, &QListView::activated, this, [this] { step(0); });
    connect(m_explanation, &ExplanationView::locationChosen, this, &FindingsPane::locationChosen);
    connect(m_fixes, &FixList::applyRequested, this, &FindingsPane::applyRequested);
    connect(m_fixes, &FixList::applyAndRebuildRequested, this, &FindingsPane::applyAndRebuildRequested);
    connect(m_fixes, &FixList::revertRequested, this, &FindingsPane::revertRequested);
}

QWidget* FindingsPane::createFooter()
{
    auto* copyOne = new QAction(theme::icon("copy"), tr("Copy as Markdown"), this);
    auto* copyAll = new QAction(tr("Copy All Issues"), this);
    for (QAction* action : {copyOne, copyAll})
        action->setToolTip(tr("Markdown for a bug report, with tokens and home folders redacted"));
    connect(copyOne, &QAction::triggered, this, &FindingsPane::copyCurrent);
    connect(copyAll, &QAction::triggered, this, [this] { copy(findings()); });
    m_list->addActions({copyOne, copyAll});
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (QLabel* label : {m_copied, m_note}) {
        label->setForegroundRole(QPalette::PlaceholderText);
        label->setMinimumWidth(1);
    }
    return toolStrip({toolButton(copyOne, Qt::ToolButtonTextBesideIcon), toolButton(copyAll, Qt::ToolButtonTextOnly),
                      m_tools, m_copied, Stretch(), m_note});
}

void FindingsPane::addTools(const QList<QAction*>& actions)
{
    for (QAction* action : actions) {
        QToolButton* button = toolButton(action, Qt::ToolButtonTextBesideIcon);
        button->setPopupMode(QToolButton::InstantPopup);
        m_tools->addWidget(button);
    }
    m_list->addActions(actions);
}

void FindingsPane::copyCurrent()
{
    if (const Finding* finding = currentFinding())
        copy({*finding});
}

void FindingsPane::copy(const QList<Finding>& findings)
{
    QGuiApplication::clipboard()->setText(bugReport(withoutPrivateValues(findings), m_folder));
    m_copied->setText(tr("Copied, with known kinds of secret redacted."));
}

void FindingsPane::setNotChecked(const QString& text)
{
    m_notChecked->setText(text);
    m_notChecked->setVisible(!text.isEmpty());
}

void FindingsPane::setNote(const QString& text)
{
    m_note->setText(text);
}

void FindingsPane::setFindings(const QList<Finding>& findings)
{
    if (findings == m_model.findings())
        return;
    const Finding chosen = currentFinding() ? *currentFinding() : Finding();
    // A new log's cause matters more than the issue that was chosen before it came.
    const Finding first = findings.value(0);
    const bool isNewLog = first.location.file == m_log && m_model.findings().value(0).location.file != m_log;
    const bool hasNewCause =
        !findings.isEmpty() && first.severity == Severity::Error && (isNewLog || chosen.severity != Severity::Error);
    const int scrolled = m_list->verticalScrollBar()->value();
    m_model.setFindings(findings, m_log);
    m_stack->setCurrentIndex(findings.isEmpty() ? 0 : 1);
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
    choose(hasNewCause ? first : chosen);
    emit currentChanged();
}

void FindingsPane::choose(const Finding& finding)
{
    // Typing above a finding moves it, so the nearest of its title is the same one.
    const auto nearest = std::ranges::min_element(findings(), {}, [&finding](const Finding& other) {
        const bool isAlike = other.title == finding.title && other.location.file == finding.location.file;
        return isAlike ? std::abs(other.location.line - finding.location.line) : std::numeric_limits<qint64>::max();
    });
    m_list->setCurrentIndex(m_model.index(static_cast<int>(nearest - findings().begin())));
}

void FindingsPane::setFiles(const FileSet& files, const QString& folder)
{
    m_files = files;
    m_folder = folder;
    if (fixStates(currentFinding(), m_files) != m_shownStates)
        showCurrent();
}

void FindingsPane::setEmptyText(const QString& text)
{
    m_empty->setText(text);
}

const Finding* FindingsPane::currentFinding() const
{
    const QModelIndex index = m_list->currentIndex();
    return index.isValid() ? &m_model.findings()[index.row()] : nullptr;
}

void FindingsPane::step(int offset)
{
    const int count = m_model.rowCount();
    if (count == 0)
        return;
    m_list->setCurrentIndex(m_model.index((m_list->currentIndex().row() + offset + count) % count));
    emit locationChosen(Location(currentFinding()->location));
}

void FindingsPane::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        showCurrent();
}

void FindingsPane::showCurrent()
{
    const Finding* finding = currentFinding();
    m_copied->clear();
    m_shownStates = fixStates(finding, m_files);
    emit currentChanged();
    if (!finding)
        return;
    m_explanation->setFinding(*finding);
    m_fixes->setFixes(finding->fixes, m_shownStates, m_folder, !m_log.isEmpty() && finding->location.file == m_log);
    m_fixes->setVisible(!finding->fixes.isEmpty());
}

} // namespace feedbench
