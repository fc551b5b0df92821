#include "models/session/fix_trial.h"

#include "models/builds/monitor/run_status.h"
#include "models/core/fix_state.h"

namespace feedbench {

FixTrial::FixTrial(const Triage* triage, const OpenFiles* files, QObject* parent)
    : QObject(parent), m_triage(triage), m_files(files)
{
    connect(triage, &Triage::diagnosed, this, &FixTrial::judge);
    connect(triage, &Triage::changed, this, &FixTrial::followLog);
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
    if (!rebuild->provisional)
        m_trial.reset();
    if (stateOf(trial.fix, m_files->snapshot()) == FixState::Applicable)
        return; // It was taken back.

    const QString phase = trial.subject.run ? trial.subject.run->phase : trial.issue.facts.value("phase");
    m_judgedLog = m_triage->log();
    emit judged(trial.fix, judgeFix(trial.issue, phase, *rebuild, m_triage->findings()), rebuild->provisional);
}

void FixTrial::followLog()
{
    if (!m_judgedLog.isEmpty() && m_triage->log() != m_judgedLog) {
        m_judgedLog.clear();
        emit verdictOutdated();
    }
}

} // namespace feedbench
