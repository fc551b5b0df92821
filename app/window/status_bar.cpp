#include "app/window/status_bar.h"

#include "models/builds/queue/build_manager.h"
#include "models/builds/queue/build_monitor.h"
#include "models/session/feedstock_session.h"
#include "widgets/common/layouts.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"

#include <QDir>
#include <QLabel>
#include <QProgressBar>

namespace feedbench {

StatusBar::StatusBar(const FeedstockSession* session, const EditorTabs* tabs, BuildManager* builds)
    : m_build(plainLabel()), m_progress(new QProgressBar), m_cursor(plainLabel()), m_git(plainLabel())
{
    setSizeGripEnabled(false);
    m_git->setObjectName("gitState");
    for (QLabel* label : {m_build, m_cursor, m_git}) {
        label->setContentsMargins(8, 0, 8, 0);
        addPermanentWidget(label);
    }
    m_build->setObjectName("buildState");
    m_progress->setObjectName("buildProgress");
    m_progress->setAccessibleName(tr("Build progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(120, fontMetrics().height() * 2 / 3);
    insertPermanentWidget(1, m_progress);
    m_progress->hide();

    const auto followCursor = [this, tabs] { showCursor(tabs); };
    connect(tabs, &EditorTabs::currentPageChanged, this, followCursor);
    connect(tabs, &EditorTabs::pageAdded, this, [this, followCursor](const EditorPage* page) {
        connect(page->editor(), &QPlainTextEdit::cursorPositionChanged, this, followCursor);
    });
    connect(session, &FeedstockSession::gitChanged, this, [this, session] { showGit(session); });
    connect(builds, &BuildManager::changed, this, [this, builds] { showBuild(builds); });
    connect(BuildMonitor::of(builds), &BuildMonitor::changed, this, [this, builds] { showBuild(builds); });
    connect(builds, &BuildManager::loaded, this, [this, builds] { showBuild(builds); });
}

void StatusBar::showBuild(BuildManager* builds)
{
    const auto running = std::ranges::find(builds->runs(), BuildRun::State::Running, &BuildRun::state);
    m_progress->setVisible(running != builds->runs().end());
    if (running == builds->runs().end()) {
        m_build->clear();
        m_build->setToolTip({});
        return;
    }
    const RunStatus status = BuildMonitor::of(builds)->status(*running);
    QStringList parts{status.phase.isEmpty() ? tr("Running") : RunStatus::phaseText(status.phase),
                      status.progressText()};
    if (!status.warnings.isEmpty())
        parts.append(tr("short of memory or disk space"));
    if (const auto others = std::ranges::count_if(builds->runs(), &BuildRun::isActive) - 1; others > 0)
        parts.append(tr("%1 more to go").arg(others));
    parts.removeAll(QString());
    m_build->setText(tr("%1: %2").arg(running->name, parts.join(", ")));
    m_build->setToolTip(status.warnings.isEmpty() ? QString() : plainToolTip(status.warnings.join(u'\n')));
    m_progress->setMaximum(status.percent ? 100 : 0);
    m_progress->setValue(status.percent.value_or(0));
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
    if (!git.problem.isEmpty()) {
        m_git->setText(tr("Repository not readable"));
        m_git->setToolTip(plainToolTip(git.problem));
        return;
    }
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
