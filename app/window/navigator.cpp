#include "app/window/navigator.h"

#include "app/window/actions.h"
#include "app/window/notices.h"
#include "models/core/input_error.h"
#include "models/session/feedstock_session.h"
#include "models/session/triage.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/document.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/logs/log_pane.h"

#include <QAction>
#include <QDir>

namespace feedbench {
namespace {

/// CI calls every job's log the same, so the folder tells a second one from the first.
QString titleOfLog(const EditorTabs* tabs, const QString& path)
{
    const QFileInfo file(path);
    for (int index = 0; index < tabs->count(); ++index) {
        if (tabs->tabText(index) == file.fileName())
            return file.dir().dirName() + '/' + file.fileName();
    }
    return file.fileName();
}

} // namespace

Navigator::Navigator(EditorTabs* tabs, Notices* notices, const Actions& actions, const FeedstockSession* session,
                     const Triage* triage, QObject* parent)
    : QObject(parent), m_tabs(tabs), m_notices(notices), m_goBack(actions.goBack), m_goForward(actions.goForward),
      m_session(session), m_triage(triage)
{
    m_goBack->setEnabled(false);
    m_goForward->setEnabled(false);
    connect(m_goBack, &QAction::triggered, this, [this] { leave(m_back.takeLast(), m_forward); });
    connect(m_goForward, &QAction::triggered, this, [this] { leave(m_forward.takeLast(), m_back); });
}

void Navigator::goTo(const Location& location)
{
    if (location.file.isEmpty())
        return;
    if (location.file == m_triage->log()) {
        showLog(location.file)->showLine(location.line);
        return;
    }
    try {
        m_tabs->edit(location.file, static_cast<int>(location.line), location.column)->setFocus();
    } catch (const InputError& error) {
        m_notices->showError(error.message());
    }
}

void Navigator::goToRecipeLine(int line)
{
    if (const std::optional<Feedstock>& feedstock = m_session->feedstock())
        goTo({feedstock->recipeFile, line});
}

void Navigator::jumpTo(const Location& location)
{
    m_forward.clear();
    leave(location, m_back);
}

void Navigator::leave(const Location& destination, QList<Location>& trail)
{
    if (const EditorPage* page = m_tabs->currentPage()) {
        const CodeEditor* editor = page->editor();
        trail.append(
            Location{page->document()->path(), editor->currentLine(), editor->textCursor().positionInBlock() + 1});
    }
    goTo(destination);
    m_goBack->setEnabled(!m_back.isEmpty());
    m_goForward->setEnabled(!m_forward.isEmpty());
}

LogPane* Navigator::showLog(const QString& path)
{
    LogPane* log = tabOfLog(path);
    if (!log) {
        log = new LogPane;
        log->open(path);
        m_tabs->addView(log, theme::icon("log"), titleOfLog(m_tabs, path), path);
        emit logOpened();
    }
    m_tabs->setCurrentWidget(log);
    return log;
}

LogPane* Navigator::tabOfLog(const QString& path) const
{
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (auto* log = qobject_cast<LogPane*>(m_tabs->widget(index)); log && log->path() == path)
            return log;
    }
    return nullptr;
}

} // namespace feedbench
