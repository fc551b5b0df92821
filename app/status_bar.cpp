#include "app/status_bar.h"

#include "app/feedstock_session.h"
#include "models/builds/build_manager.h"
#include "widgets/common/layouts.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"

#include <QDir>
#include <QLabel>

namespace feedbench {

StatusBar::StatusBar(const FeedstockSession* session, const EditorTabs* tabs, const BuildManager* builds)
    : m_build(plainLabel()), m_cursor(plainLabel()), m_git(plainLabel())
{
    setSizeGripEnabled(false);
    m_git->setObjectName("gitState");
    for (QLabel* label : {m_build, m_cursor, m_git}) {
        label->setContentsMargins(8, 0, 8, 0);
        addPermanentWidget(label);
    }

    const auto followCursor = [this, tabs] { showCursor(tabs); };
    connect(tabs, &QTabWidget::currentChanged, this, followCursor);
    connect(tabs, &EditorTabs::pageAdded, this, [this, followCursor](const EditorPage* page) {
        connect(page->editor(), &QPlainTextEdit::cursorPositionChanged, this, followCursor);
    });
    connect(session, &FeedstockSession::gitChanged, this, [this, session] { showGit(session); });
    connect(builds, &BuildManager::changed, this, [this, builds] { showBuild(builds); });
    connect(builds, &BuildManager::loaded, this, [this, builds] { showBuild(builds); });
}

void StatusBar::showBuild(const BuildManager* builds)
{
    const auto running = std::ranges::find(builds->runs(), BuildRun::State::Running, &BuildRun::state);
    if (running == builds->runs().end())
        m_build->clear();
    else if (running->phase.isEmpty())
        m_build->setText(tr("Building %1").arg(running->name));
    else
        m_build->setText(tr("Building %1: %2").arg(running->name, running->phase));
}

void StatusBar::showCursor(const EditorTabs* tabs)
{
    if (const EditorPage* page = tabs->currentPage()) {
        const QTextCursor cursor = page->editor()->textCursor();
        m_cursor->setText(tr("Line %1, column %2").arg(cursor.blockNumber() + 1).arg(cursor.positionInBlock() + 1));
    } else {
        m_cursor->clear();
    }
}

void StatusBar::showGit(const FeedstockSession* session)
{
    const GitState& git = session->git();
    if (git.branch.isEmpty())
        m_git->clear();
    else if (git.changes.isEmpty())
        m_git->setText(tr("On %1").arg(git.branch));
    else
        m_git->setText(tr("On %1, %2 changed").arg(git.branch, QString::number(git.changes.size())));

    QStringList files;
    for (auto path = git.changes.keyBegin(); path != git.changes.keyEnd(); ++path)
        files.append(QDir(session->feedstock()->root).relativeFilePath(*path));
    files.sort();
    m_git->setToolTip(plainToolTip(files.mid(0, 30).join(u'\n')));
}

} // namespace feedbench
