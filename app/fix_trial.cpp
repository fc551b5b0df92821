#include "app/fix_trial.h"

#include "app/workbench.h"
#include "models/builds/monitor/fix_verdict.h"
#include "models/builds/monitor/run_status.h"
#include "models/core/input_error.h"
#include "widgets/common/banner.h"
#include "widgets/editor/document_set.h"
#include "widgets/findings/findings_pane.h"

namespace feedbench {

FixTrial::FixTrial(const Panes& panes, const Triage* triage, DocumentSet* documents, QObject* parent)
    : QObject(parent), m_panes(panes), m_triage(triage), m_documents(documents)
{
    connect(triage, &Triage::diagnosed, this, &FixTrial::judge);
    connect(triage, &Triage::changed, this, &FixTrial::hideOldVerdict);
}

void FixTrial::begin(const Finding& issue, const Fix& fix)
{
    m_trial = Trial{issue, fix, m_triage->subject(), QDateTime::currentDateTimeUtc()};
}

bool FixTrial::isRebuild(const Trial& trial, const BuildRun& run) const
{
    // Of a log from elsewhere, the variant is not known.
    const bool isAlike = trial.subject.run ? isSameBuild(*trial.subject.run, run) : m_triage->fitsOpenRecipe();
    const bool testsOldPackages = !run.rerunOf.isEmpty() && !run.provisional;
    return isAlike && !testsOldPackages && run.started >= trial.applied;
}

void FixTrial::judge()
{
    const std::optional<BuildRun>& rebuild = m_triage->subject().run;
    if (!m_trial || !rebuild || !isRebuild(*m_trial, *rebuild))
        return;
    const Trial trial = *m_trial;
    // The full build that follows a provisional one is judged too.
    if (!rebuild->provisional)
        m_trial.reset();
    if (stateOf(trial.fix, m_documents->snapshot()) == FixState::Applicable)
        return; // It was taken back.

    const QString phase = trial.subject.run ? trial.subject.run->phase : trial.issue.facts.value("phase");
    const FixVerdict verdict = judgeFix(trial.issue, phase, *rebuild, m_triage->findings());
    const QList<Banner::Choice> choices{{tr("Revert the Edit"), [this, fix = trial.fix] { revert(fix); }}};
    Banner* banner = m_panes.issues->banner();
    if (verdict.kind == FixVerdict::Kind::Gone && !rebuild->provisional)
        banner->showSuccess(verdict.text, choices);
    else
        banner->showMessage(verdict.kind == FixVerdict::Kind::Remains ? Severity::Warning : Severity::Hint,
                            verdict.text, choices);
    m_judgedLog = m_triage->log();
    m_panes.workbench->reveal(Workbench::Pane::Issues);
}

void FixTrial::revert(const Fix& fix)
{
    Banner* banner = m_panes.issues->banner();
    try {
        if (stateOf(fix, m_documents->snapshot()) == FixState::Stale) {
            banner->showError(tr("The file has changed since the fix, so reverting it would lose your edits."));
            return;
        }
        m_documents->revert(fix);
        banner->showMessage(Severity::Hint, tr("The edit is reverted in the editor, not yet saved."));
    } catch (const InputError& error) {
        banner->showError(error.message());
    }
}

void FixTrial::hideOldVerdict()
{
    if (!m_judgedLog.isEmpty() && m_triage->log() != m_judgedLog) {
        m_judgedLog.clear();
        m_panes.issues->banner()->hide();
    }
}

} // namespace feedbench
