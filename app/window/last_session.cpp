#include "app/window/last_session.h"

#include "app/settings.h"
#include "app/window/navigator.h"
#include "app/window/opener.h"
#include "models/session/feedstock_session.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/document.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/logs/log_pane.h"

#include <QTabBar>

namespace feedbench {
namespace {

/// Without a path for a tab that shows no file.
settings::OpenFile fileIn(const QWidget* tab)
{
    if (const auto* log = qobject_cast<const LogPane*>(tab))
        return {log->path(), true, log->currentLine()};
    const auto* page = qobject_cast<const EditorPage*>(tab);
    if (!page)
        return {};
    const QTextCursor cursor = page->editor()->textCursor();
    return {page->document()->path(), false, cursor.blockNumber() + 1, cursor.positionInBlock() + 1};
}

} // namespace

void rememberSession(const Panes& panes, const FeedstockSession& session)
{
    settings::Session state{.currentFile = fileIn(panes.tabs->currentWidget()).path};
    if (const std::optional<Feedstock>& feedstock = session.feedstock())
        state.feedstock = feedstock->recipeFile;
    if (const std::optional<Workspace>& workspace = session.workspace())
        state.workspace = workspace->folder;
    if (const RenderedVariant* variant = session.chosenVariant())
        state.variant = variant->label;
    for (int index = 0; index < panes.tabs->count(); ++index) {
        if (const settings::OpenFile file = fileIn(panes.tabs->widget(index)); !file.path.isEmpty())
            state.files.append(file);
    }
    settings::setSession(state);
}

void reopenSession(const Panes& panes, FeedstockSession& session, Opener& opener)
{
    const settings::Session state = settings::session();
    if (!state.feedstock.isEmpty() && Feedstock::isAt(state.feedstock)) {
        opener.open({state.feedstock});
        opener.reopenWorkspace(state.workspace);
        session.chooseVariant(state.variant);
    }
    QWidget* front = nullptr;
    for (const settings::OpenFile& file : state.files) {
        if (!QFileInfo(file.path).isFile())
            continue;
        if (!file.isLog)
            panes.navigator->goTo({file.path, file.line, file.column});
        else if (LogPane* log = panes.navigator->showLog(file.path); file.line > 0)
            log->showLine(file.line);
        // The recipe's tab came first, wherever it stood.
        panes.tabs->tabBar()->moveTab(panes.tabs->currentIndex(), panes.tabs->count() - 1);
        if (file.path == state.currentFile)
            front = panes.tabs->currentWidget();
    }
    if (front) {
        panes.tabs->setCurrentWidget(front);
        front->setFocus();
    }
}

} // namespace feedbench
