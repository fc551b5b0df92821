#include "widgets/logs/log_pane.h"

#include "models/logs/log_document.h"
#include "models/logs/log_rows.h"
#include "models/logs/log_search.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/logs/command_table.h"
#include "widgets/logs/log_find_bar.h"
#include "widgets/logs/log_view.h"
#include "widgets/logs/phase_outline.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QSplitter>
#include <QToolButton>

namespace feedbench {

using State = LogDocument::State;

LogPane::LogPane(QWidget* parent)
    : QWidget(parent), m_document(new LogDocument), m_search(new LogSearch(*m_document, m_document)),
      m_rows(new LogRows(*m_document, *m_search, m_document)), m_copying(new LatestJob(this)),
      m_view(new LogView(*m_rows)), m_findBar(new LogFindBar(*m_search, *m_rows, *m_view)), m_outline(new PhaseOutline),
      m_commandTable(new CommandTable), m_banner(new Banner), m_status(plainLabel()), m_progress(new QProgressBar)
{
    createActions();
    layOut();
    m_document->setParent(this); // Last, so that it outlives the widgets that refer to it.
    connectParts();
    updateStatus();
    updatePosition();
}

void LogPane::open(const QString& path)
{
    close();
    m_document->open(path);
}

void LogPane::close()
{
    m_document->close();
    m_rows->setFindings({});
    m_banner->hide();
    m_commandTable->hide();
}

QString LogPane::path() const
{
    return m_document->path();
}

void LogPane::setFindings(const QList<Finding>& findings)
{
    m_rows->setFindings(findings);
}

void LogPane::showLine(qint64 line)
{
    if (m_document->state() == State::Stopped && line > m_document->lineCount()) {
        m_banner->hide();
        m_document->resume();
    }
    m_findBar->makeWayFor(line);
    m_view->showLine(line);
}

qint64 LogPane::currentLine() const
{
    return m_view->currentLine();
}

void LogPane::follow()
{
    m_view->setFollowing(true);
}

void LogPane::find()
{
    const LogSelection& selection = m_view->selection();
    const qint64 line = selection.cursor.line;
    const TextRange range = selection.rangeIn(line);
    // A selected match must not replace the expression that found it.
    const LogRows::Line current = m_rows->line(line);
    const bool usable = selection.anchor.line == line && range.length() < 200 && !current.matches.contains(range);
    m_findBar->activate(usable ? current.shown.text.mid(range.start, range.length()) : QString());
}

void LogPane::findNext()
{
    m_findBar->findNext();
}

void LogPane::findPrevious()
{
    m_findBar->findPrevious();
}

void LogPane::copy()
{
    if (m_commandTable->isAncestorOf(QApplication::focusWidget())) {
        m_commandTable->copy();
        return;
    }
    const qint64 line = m_view->currentLine();
    if (m_findBar->copy() || line == 0 || m_rows->count() == 0)
        return;
    const LogSelection selection =
        m_view->selection().isEmpty() ? LogSelection{{line, 0}, {line, LogSelection::endOfLine}} : m_view->selection();
    m_copying->start(
        [path = m_document->textPath(), index = m_document->index(), selection, display = m_search->prefixDisplay(),
         filter = m_rows->isFiltered() ? m_search->pattern() : LinePattern()](const Cancellation& cancellation) {
            return selectedText(path, index, selection, display, filter, cancellation);
        },
        [](const QString& text) { QGuiApplication::clipboard()->setText(text); });
}

void LogPane::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else
        QWidget::keyPressEvent(event);
}

void LogPane::createActions()
{
    m_stop = new QAction(theme::icon("stop"), tr("Stop Reading"), this);
    connect(m_stop, &QAction::triggered, this, &LogPane::stopReading);

    m_follow = new QAction(theme::icon("follow"), tr("Follow the End"), this);
    m_follow->setToolTip(tr("Follow the end of the log (Ctrl+End)"));
    m_follow->setCheckable(true);
    connect(m_follow, &QAction::triggered, m_view, &LogView::setFollowing);
    connect(m_view, &LogView::followingChanged, m_follow, &QAction::setChecked);

    m_shortenPrefix = new QAction(tr("Shorten to $PREFIX"), this);
    m_shortenPrefix->setIconText("$PREFIX");
    m_shortenPrefix->setToolTip(tr("Show the build's long paths as $PREFIX, $BUILD_PREFIX and $SRC_DIR"));
    m_shortenPrefix->setCheckable(true);
    m_shortenPrefix->setChecked(true);
    connect(m_shortenPrefix, &QAction::toggled, this,
            [this](bool on) { m_search->setPrefixDisplay(on ? PrefixDisplay::Short : PrefixDisplay::Full); });

    m_showCommand = new QAction(theme::icon("table"), tr("Show Command as Table"), this);
    m_showCommand->setToolTip(tr("Show the command on the current line as a table (Enter)"));
    connect(m_showCommand, &QAction::triggered, this, &LogPane::showCommand);
}

void LogPane::layOut()
{
    m_progress->setAccessibleName(tr("Share of the log read"));
    m_progress->setFixedSize(110, fontMetrics().height());
    m_stopButton = toolButton(m_stop);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setForegroundRole(QPalette::PlaceholderText);
    m_status->setIndent(4);
    m_controls = toolStrip({m_outline, m_progress, m_stopButton, Grow{m_status}, m_findBar,
                            toolButton(m_shortenPrefix, Qt::ToolButtonTextOnly), toolButton(m_showCommand),
                            toolButton(m_follow)});

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_view);
    splitter->addWidget(m_commandTable);
    splitter->setSizes({5500, 4500});
    m_commandTable->hide();
    setLayout(column({m_controls, m_banner, Grow{splitter}}));
    setFocusProxy(m_view);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
}

void LogPane::connectParts()
{
    connect(m_rows, &LogRows::changed, this, &LogPane::updateStatus);
    connect(m_rows, &LogRows::remapped, this, &LogPane::updateStatus);
    connect(m_document, &LogDocument::problem, this, [this](const QString& message) {
        m_banner->showMessage(m_document->state() == State::Failed ? Severity::Error : Severity::Warning, message);
    });
    connect(m_copying, &LatestJob::failed, m_banner, &Banner::showError);
    connect(m_outline, &PhaseOutline::lineChosen, this, &LogPane::showLine);
    connect(m_view, &LogView::scrolled, this, &LogPane::updatePosition);
    connect(m_view, &LogView::currentLineChanged, this, &LogPane::updatePosition);
    connect(m_view, &LogView::activated, m_showCommand, &QAction::trigger);
    connect(m_view, &QWidget::customContextMenuRequested, this, &LogPane::showContextMenu);
    connect(m_commandTable, &CommandTable::closeRequested, this, [this] {
        m_view->setFocus();
        m_commandTable->hide();
    });
}

void LogPane::stopReading()
{
    m_document->stop();
    m_banner->showMessage(Severity::Warning,
                          tr("Reading stopped at line %1.").arg(locale().toString(m_document->lineCount())),
                          {{tr("Read the Rest"), [this] { m_document->resume(); }}});
}

void LogPane::updateStatus()
{
    const qint64 lines = m_document->lineCount();
    const bool reading = m_document->state() == State::Reading && lines > 0;
    const std::optional<int> progress = m_document->progress();
    m_progress->setRange(0, progress ? 100 : 0);
    m_progress->setValue(progress.value_or(0));
    m_progress->setVisible(reading);
    m_stopButton->setVisible(reading);

    m_controls->setVisible(m_document->state() != State::Closed);
    m_status->setText(tr("%Ln line(s)", nullptr, static_cast<int>(lines)));
    m_status->setToolTip(plainToolTip(path()));
    m_view->setPlaceholder(placeholder());
    m_outline->setPhases(m_document->index());
    updatePosition();
}

void LogPane::updatePosition()
{
    const qint64 line = m_view->currentLine();
    const bool inView = line >= m_view->firstVisibleLine() && line <= m_view->lastVisibleLine();
    m_outline->showPhaseOf(m_view->isFollowing() ? m_view->lastVisibleLine()
                                                 : (inView ? line : m_view->firstVisibleLine()));
    m_showCommand->setEnabled(inView && !currentCommand().isEmpty());
}

QString LogPane::placeholder() const
{
    switch (m_document->state()) {
    case State::Closed:
        return tr("No log is open.\nStart a build to watch its output here, or drop a log file on the window.");
    case State::Waiting:
        return tr("Waiting for output in %1…").arg(path());
    case State::Removed:
        return tr("%1 has been removed or renamed.\nIt will show again if it comes back.").arg(path());
    case State::Failed:
        return tr("This file cannot be shown.");
    default:
        break;
    }
    if (m_rows->isFiltered() && m_document->lineCount() > 0)
        return m_search->isRunning() ? tr("Searching…") : tr("No line matches.");
    return m_document->state() == State::Ready ? tr("The log is empty so far.") : tr("Reading…");
}

QString LogPane::currentCommand() const
{
    return commandAround(m_view->currentLine(), [this](qint64 line) { return m_rows->body(line); });
}

void LogPane::showCommand()
{
    m_commandTable->setCommand(parseCommand(currentCommand()));
    m_commandTable->show();
    m_commandTable->setFocus();
}

void LogPane::showContextMenu(QPoint position)
{
    if (m_rows->count() == 0)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(theme::icon("copy"), m_view->selection().isEmpty() ? tr("Copy Line") : tr("Copy"), this,
                    &LogPane::copy);
    menu->addAction(tr("Select All"), m_view, &LogView::selectAll);
    menu->addAction(theme::icon("search"), tr("Find"), this, &LogPane::find);
    menu->addAction(tr("Copy Path of the Log"), this, [this] { QGuiApplication::clipboard()->setText(path()); });
    menu->addSeparator();
    menu->addActions({m_showCommand, m_shortenPrefix, m_follow});
    menu->popup(m_view->viewport()->mapToGlobal(position));
}

} // namespace feedbench
