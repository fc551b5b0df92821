#include "app/window/issues_controller.h"

#include "app/window/actions.h"
#include "app/window/navigator.h"
#include "app/window/notices.h"
#include "app/window/workbench.h"
#include "models/core/input_error.h"
#include "models/core/line_map.h"
#include "models/diagnosis/answer.h"
#include "models/session/feedstock_session.h"
#include "widgets/common/outdated_mark.h"
#include "widgets/editor/document_set.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/findings/findings_pane.h"
#include "widgets/findings/reading_strip.h"
#include "widgets/logs/log_pane.h"

#include <QAction>

namespace feedbench {
namespace {

/// The first line that a fix leaves different.
int firstChangedLine(const FileEdit& edit)
{
    const QString edited = edit.edited();
    const TextEdit change = smallestEdit(edit.original, edited);
    return LineMap(edited).lineAt(change.range.start + (change.replacement.startsWith(u'\n') ? 1 : 0));
}

} // namespace

IssuesController::IssuesController(const Panes& panes, const Actions& actions, FeedstockSession* session,
                                   Triage* triage, DocumentSet* documents, QObject* parent)
    : QObject(parent), m_panes(panes), m_build(actions.build), m_session(session), m_documents(documents),
      m_triage(triage), m_trial(triage, documents)
{
    connect(session->preview(), &LivePreview::changed, this, &IssuesController::showFindings);
    auto* outdated = new OutdatedMark(panes.issues, [session] { return session->lint()->isRunning(); });
    outdated->limitTo(tr("The recipe's issues are out of date. Checking…"));
    outdated->setDelay(std::chrono::seconds(1));
    connect(session->preview(), &LivePreview::started, outdated, &OutdatedMark::watch);
    connect(session->lint(), &LiveLint::changed, this, &IssuesController::showFindings);
    connect(session->solver(), &LiveSolve::changed, this, &IssuesController::showFindings);
    connect(session, &FeedstockSession::feedstockChanged, this, &IssuesController::followText);
    connect(documents, &DocumentSet::changed, this, &IssuesController::followText);
    connect(triage, &Triage::changed, this, &IssuesController::showFindings);
    connect(triage, &Triage::changed, this, &IssuesController::markLogs);
    connect(triage, &Triage::failed, panes.issues->banner(), &Banner::showError);
    connect(triage, &Triage::progressed, this, [this] {
        m_panes.issues->readingStrip()->showProgress(QFileInfo(m_triage->log()).fileName(), m_triage->percentRead());
    });
    connect(panes.issues->readingStrip(), &ReadingStrip::stopRequested, this, &IssuesController::stopReading);
    connect(panes.issues, &FindingsPane::locationChosen, panes.navigator, &Navigator::goTo);
    connect(panes.navigator, &Navigator::logOpened, this, &IssuesController::markLogs);
    connect(&m_trial, &FixTrial::judged, this, &IssuesController::showVerdict);
    connect(&m_trial, &FixTrial::verdictOutdated, panes.issues->banner(), &QWidget::hide);
    connect(panes.issues, &FindingsPane::applyRequested, this, &IssuesController::apply);
    connect(panes.issues, &FindingsPane::applyAndRebuildRequested, this, &IssuesController::applyAndRebuild);
    connect(panes.issues, &FindingsPane::revertRequested, this, &IssuesController::revert);
    connect(panes.tabs, &EditorTabs::tabsChanged, this, &IssuesController::dropClosedLog);
    connect(panes.tabs, &QTabWidget::currentChanged, this, &IssuesController::followLogInFront);
    connect(triage, &Triage::diagnosed, this, [this] {
        LogPane* log = m_panes.navigator->tabOfLog(m_triage->log());
        if (log && log->currentLine() == 0 && !m_triage->findings().isEmpty())
            log->showLine(m_triage->findings().first().location.line);
    });
    for (const auto& [action, offset] : {std::pair{actions.nextIssue, 1}, {actions.previousIssue, -1}}) {
        connect(action, &QAction::triggered, this, [this, step = offset] {
            // The issue that is current in a hidden list has not been seen yet.
            const bool isFirst = step > 0 && !m_panes.issues->isVisible();
            m_panes.workbench->reveal(Workbench::Pane::Issues);
            m_panes.issues->step(isFirst ? 0 : step);
        });
    }
    showFindings();
}

void IssuesController::setShowsHints(bool shown)
{
    m_showsHints = shown;
    showFindings();
}

void IssuesController::showFindings()
{
    QList<Finding> ofRecipe = m_session->findings();
    if (!m_showsHints)
        ofRecipe.removeIf([](const Finding& finding) { return finding.severity == Severity::Hint; });
    QList<Finding> all = m_triage->findings();
    std::ranges::copy_if(ofRecipe, std::back_inserter(all), [this](const Finding& finding) {
        return std::ranges::none_of(m_triage->findings(),
                                    [&](const Finding& ofLog) { return isSameFault(finding, ofLog); });
    });
    const auto errors = static_cast<int>(std::ranges::count(all, Severity::Error, &Finding::severity));
    m_panes.issues->setLog(m_triage->log());
    m_panes.issues->setFindings(all);
    m_panes.issues->setEmptyText(emptyText());
    m_panes.issues->setNote(note());
    if (!m_triage->isReading())
        m_panes.issues->readingStrip()->hide();
    m_panes.tabs->setFindings(ofRecipe);
    m_panes.workbench->setIssueCount(errors, static_cast<int>(all.size()) - errors);
}

void IssuesController::stopReading()
{
    m_triage->stop();
    const auto restart = [this] {
        if (m_triage->isStopped())
            m_triage->restart();
    };
    m_panes.issues->banner()->showMessage(Severity::Hint, tr("The diagnosis was stopped."),
                                          {{tr("Diagnose Again"), restart}});
}

void IssuesController::markLogs()
{
    for (LogPane* log : m_panes.workbench->findChildren<LogPane*>())
        log->setFindings(log->path() == m_triage->log() ? m_triage->findings() : QList<Finding>());
}

QString IssuesController::note() const
{
    if (m_triage->isFollowing())
        return tr("The build still runs, and may yet get past an error.");
    if (m_triage->subject().run && m_triage->subject().run->provisional)
        return tr("Provisional: a full build may end otherwise.");
    return m_session->feedstock() ? QString() : tr("Open the feedstock to turn advice into edits.");
}

QString IssuesController::emptyText() const
{
    const QString name = QFileInfo(m_triage->log()).fileName();
    if (m_triage->isReading())
        return tr("Reading %1…").arg(name);
    if (m_triage->isFollowing())
        return tr("No issues so far.");
    if (m_triage->isStopped())
        return tr("%1 has not been diagnosed.").arg(name);
    if (m_triage->outcome() == Diagnosis::Outcome::Succeeded)
        return tr("No issues: the build in %1 succeeded.").arg(name);
    if (!name.isEmpty())
        return tr("Nothing in %1 looks like a failure.").arg(name);
    if (m_session->feedstock() && !m_session->lint()->hasRun())
        return tr("Checking the recipe…");
    if (!m_session->lint()->notChecked().isEmpty())
        return tr("No issues in what was checked. When a build fails, its cause and the fixes for it appear here.");
    if (m_session->feedstock())
        return tr("No issues. When a build fails, its cause and the fixes for it appear here.");
    return tr("Open, drop or paste a build log to see what went wrong.");
}

void IssuesController::followText()
{
    const FileSet files = m_documents->snapshot();
    m_panes.issues->setFiles(files, m_session->feedstock() ? m_session->feedstock()->recipeFolder : QString());
    if (m_justApplied && stateOf(*m_justApplied, files) != FixState::Applied) {
        m_justApplied.reset();
        m_panes.notices->withdraw(Notices::Topic::AppliedFix);
    }
}

bool IssuesController::apply(const Fix& fix)
{
    const QList<Finding> ofLog = m_triage->findings();
    const auto issue = std::ranges::find_if(ofLog, [&fix](const Finding& one) { return one.fixes.contains(fix); });
    try {
        m_documents->apply(fix);
        if (issue != ofLog.end())
            m_trial.begin(*issue, fix);
        m_panes.navigator->goTo({fix.edits.first().path, firstChangedLine(fix.edits.first())});
        if (issue == ofLog.end())
            return true;
        m_justApplied = fix;
        m_panes.notices->showMessage(Severity::Hint,
                                     tr("The fix is in the editor, not yet saved. Only a build can prove it."),
                                     {{tr("Save and Build"), [this] { rebuild(); }}}, Notices::Topic::AppliedFix);
        return true;
    } catch (const InputError& error) {
        m_panes.issues->banner()->showError(error.message());
        return false;
    }
}

void IssuesController::applyAndRebuild(const Fix& fix)
{
    if (apply(fix))
        rebuild();
}

void IssuesController::rebuild()
{
    m_justApplied.reset();
    if (m_triage->subject().run && m_triage->fitsOpenRecipe())
        emit m_triage->rebuildRequested();
    else
        m_build->trigger();
}

void IssuesController::revert(const Fix& fix)
{
    try {
        m_documents->revert(fix);
    } catch (const InputError& error) {
        m_panes.issues->banner()->showError(error.message());
    }
}

void IssuesController::showVerdict(const Fix& fix, const FixVerdict& verdict, bool isProvisional)
{
    const QList<Banner::Choice> choices{{tr("Revert the Edit"), [this, fix] { revertJudgedFix(fix); }}};
    Banner* banner = m_panes.issues->banner();
    const bool isCured = verdict.kind == FixVerdict::Kind::Gone && !isProvisional;
    if (isCured && m_panes.notices->addToSuccess(verdict.text, choices))
        return;
    if (isCured)
        banner->showSuccess(verdict.text, choices);
    else
        banner->showMessage(verdict.kind == FixVerdict::Kind::Remains ? Severity::Warning : Severity::Hint,
                            verdict.text, choices);
    m_panes.workbench->reveal(Workbench::Pane::Issues);
}

void IssuesController::revertJudgedFix(const Fix& fix)
{
    Banner* banner = m_panes.issues->banner();
    m_panes.workbench->reveal(Workbench::Pane::Issues);
    if (stateOf(fix, m_documents->snapshot()) == FixState::Stale) {
        banner->showError(tr("The file has changed since the fix, so reverting it would lose your edits."));
        return;
    }
    banner->showMessage(Severity::Hint, tr("The edit is reverted in the editor, not yet saved."));
    revert(fix);
}

/// Of several open logs, the issues are those of the last in front. A build's issues stay, with their edits.
void IssuesController::followLogInFront()
{
    const auto* log = qobject_cast<LogPane*>(m_panes.tabs->currentWidget());
    if (log && log->path() != m_triage->log() && !m_triage->subject().run)
        m_triage->diagnose({log->path()});
}

/// A log that the user opened takes its issues with it when it is closed.
void IssuesController::dropClosedLog()
{
    const QString log = m_triage->log();
    if (!log.isEmpty() && log != m_panes.log->path() && !m_panes.navigator->tabOfLog(log))
        m_triage->clear();
}

} // namespace feedbench
