#include "widgets/logs/log_find_bar.h"

#include "models/logs/log_document.h"
#include "models/logs/log_rows.h"
#include "models/logs/log_search.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/logs/log_view.h"

#include <QAction>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace feedbench {

LogFindBar::LogFindBar(LogSearch& search, LogRows& rows, LogView& view, QWidget* parent)
    : QWidget(parent), m_search(search), m_rows(rows), m_view(view), m_field(filterField(tr("Find in log"))),
      m_status(plainLabel()), m_regex(new QAction(theme::icon("regex"), tr("Regular Expression"), this)),
      m_matchCase(new QAction(theme::icon("match-case"), tr("Match Case"), this)),
      m_filter(new QAction(theme::icon("filter"), tr("Show Only Matching Lines"), this))
{
    auto* previous = new QAction(theme::icon("up"), tr("Previous Matching Line"), this);
    auto* next = new QAction(theme::icon("down"), tr("Next Matching Line"), this);
    for (QAction* toggle : {m_regex, m_matchCase, m_filter})
        toggle->setCheckable(true);
    m_field->setMinimumWidth(fontMetrics().averageCharWidth() * 28);
    m_field->setObjectName("logQuery");
    m_status->setObjectName("matchCount");
    setLayout(row({m_status, m_field, toolButton(m_matchCase), toolButton(m_regex), toolButton(previous),
                   toolButton(next), toolButton(m_filter)},
                  2));
    m_status->setContentsMargins(0, 0, 6, 0);

    m_debounce.setSingleShot(true);
    m_debounce.setInterval(250);
    connect(&m_debounce, &QTimer::timeout, this, &LogFindBar::applyQuery);
    connect(m_field, &QLineEdit::textChanged, &m_debounce, qOverload<>(&QTimer::start));
    connect(m_regex, &QAction::toggled, this, &LogFindBar::applyQuery);
    connect(m_matchCase, &QAction::toggled, this, &LogFindBar::applyQuery);
    connect(m_filter, &QAction::toggled, &rows, &LogRows::setFiltered);
    connect(previous, &QAction::triggered, this, &LogFindBar::findPrevious);
    connect(next, &QAction::triggered, this, &LogFindBar::findNext);
    connect(&rows.document(), &LogDocument::cleared, this, [this] { m_pending.reset(); });
    connect(&search, &LogSearch::progressed, this, &LogFindBar::takePendingStep);
    connect(&search, &LogSearch::progressed, this, &LogFindBar::updateStatus);
    connect(&search, &LogSearch::restarted, this, &LogFindBar::updateStatus);
    connect(&view, &LogView::currentLineChanged, this, &LogFindBar::updateStatus);
}

void LogFindBar::activate(const QString& text)
{
    if (!text.isEmpty())
        m_field->setText(m_regex->isChecked() ? QRegularExpression::escape(text) : text);
    m_field->setFocus(Qt::ShortcutFocusReason);
    m_field->selectAll();
}

void LogFindBar::findNext()
{
    step(1);
}

void LogFindBar::findPrevious()
{
    step(-1);
}

void LogFindBar::makeWayFor(qint64 line)
{
    m_pending.reset();
    if (m_rows.isFiltered() && !m_search.contains(line))
        m_filter->setChecked(false);
}

bool LogFindBar::copy() const
{
    if (!m_field->hasFocus() || !m_field->hasSelectedText())
        return false;
    m_field->copy();
    return true;
}

void LogFindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        step(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else if (event->key() == Qt::Key_Escape) {
        m_view.setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void LogFindBar::applyQuery()
{
    m_debounce.stop();
    const SearchQuery query{m_field->text(), m_regex->isChecked(), m_matchCase->isChecked()};
    if (std::exchange(m_query, query) == query)
        return;
    // Someone who watches a build through a filter wants to go on watching.
    m_pending.reset();
    if (!m_view.isFollowing() || !m_filter->isChecked())
        m_pending = {m_view.currentLine() > 0 ? m_view.currentLine() : m_view.firstVisibleLine()};
    m_search.setPattern(LinePattern(query));
}

void LogFindBar::step(int direction)
{
    if (m_field->text().isEmpty()) {
        activate({});
        return;
    }
    // With a query just typed, a match on the current line is still to be visited.
    const bool fresh = m_field->text() != m_query.text;
    applyQuery();
    const qint64 current = m_view.currentLine();
    m_pending = {current > 0 ? current + (fresh ? 0 : direction) : m_view.firstVisibleLine(), direction};
    takePendingStep();
}

void LogFindBar::takePendingStep()
{
    if (!m_pending)
        return;
    const auto [line, direction] = *m_pending;
    const qint64 match = direction > 0 ? m_search.countBefore(line) : m_search.countBefore(line + 1) - 1;
    const bool certain = match >= 0 && match < m_search.count() && line <= m_search.searchedLines();
    if (!certain && m_search.isRunning())
        return;
    m_pending.reset();
    if (m_search.count() > 0)
        m_view.showMatch(m_search.lineAt((match + m_search.count()) % m_search.count()));
}

void LogFindBar::updateStatus()
{
    m_status->setText(statusText());
    m_status->setToolTip(plainToolTip(m_search.pattern().error()));
}

QString LogFindBar::statusText() const
{
    if (m_search.pattern().isEmpty())
        return m_search.pattern().error().isEmpty() ? QString() : tr("Invalid expression");
    if (m_search.count() == 0)
        return m_search.isRunning() ? tr("Searching…") : tr("No matches");

    const bool more = m_search.isRunning() || m_search.count() == LogSearch::maxMatches;
    const QString total = locale().toString(m_search.count()) + (more ? "+" : "");
    if (!m_search.contains(m_view.currentLine()))
        return tr("%1 matching").arg(total);
    return tr("%1 of %2").arg(locale().toString(m_search.countBefore(m_view.currentLine()) + 1), total);
}

} // namespace feedbench
