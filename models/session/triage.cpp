#include "models/session/triage.h"

#include "models/builds/monitor/live_diagnosis.h"
#include "models/core/fix_state.h"
#include "models/diagnosis/fixes/channel_providers.h"
#include "models/diagnosis/fixes/recipe_fixes.h"
#include "models/session/feedstock_session.h"

namespace feedbench {

Triage::Triage(const FeedstockSession* session, QObject* parent) : QObject(parent), m_session(session)
{
    m_fixDelay.setSingleShot(true);
    m_fixDelay.setInterval(300);
    m_progressTick.setInterval(150);
    connect(&m_progressTick, &QTimer::timeout, this, [this] {
        if (isReading())
            emit progressed();
        else
            m_progressTick.stop();
    });
    m_followTick.setInterval(500);
    connect(&m_followTick, &QTimer::timeout, this, &Triage::catchUp);
    connect(&m_fixDelay, &QTimer::timeout, this, &Triage::refreshFixes);
    connect(session->files(), &OpenFiles::changed, &m_fixDelay, qOverload<>(&QTimer::start));
    connect(session, &FeedstockSession::feedstockChanged, this, &Triage::refreshFixes);
    connect(&m_read, &LatestJob::failed, this, [this](const QString& message) {
        clear();
        emit failed(message);
    });
    // A recipe that cannot be read gets no edits; the advice still holds, and the preview reports the fault.
    connect(&m_fix, &LatestJob::failed, this, [this] { takeFixes(m_diagnosis.findings); });
}

void Triage::diagnose(const Subject& subject)
{
    clear();
    m_subject = subject;
    m_percent = std::make_shared<std::atomic<int>>(-1);
    m_progressTick.start();
    const DiagnosisOptions options{
        .feedstockFolder = fitsOpenRecipe() ? m_session->feedstock()->root : QString(),
        .progress = [percent = m_percent](double share) { *percent = static_cast<int>(100 * share); },
        .refusesEmptyLog = !subject.run};
    m_read.start([log = subject.log,
                  options](const Cancellation& cancellation) { return diagnoseLog(log, options, cancellation); },
                 [this](Diagnosis diagnosis) {
                     m_diagnosis = std::move(diagnosis);
                     if (!m_diagnosis.findings.isEmpty())
                         m_diagnosis.findings.first().facts.insert(m_subject.facts);
                     m_findings = m_diagnosis.findings;
                     emit changed();
                     emit diagnosed();
                     refreshFixes();
                 });
    emit changed();
}

void Triage::follow(const Subject& subject)
{
    clear();
    m_subject = subject;
    m_live = std::make_shared<LiveDiagnosis>(subject.log, fitsOpenRecipe() ? m_session->feedstock()->root : QString());
    m_followTick.start();
    emit changed();
}

void Triage::catchUp()
{
    if (m_follow.isRunning() || m_fix.isRunning())
        return;
    m_follow.start([live = m_live](const Cancellation& cancellation) { return live->catchUp(cancellation); },
                   [this](const Diagnosis& soFar) {
                       if (soFar.findings == m_diagnosis.findings)
                           return;
                       m_diagnosis.findings = soFar.findings;
                       // With a recipe they come with their fixes, so that no button comes and goes.
                       if (soFar.findings.isEmpty())
                           takeFixes({});
                       else
                           refreshFixes();
                   });
}

void Triage::stopFollowing()
{
    m_followTick.stop();
    m_follow.cancel();
    m_live.reset();
    emit changed();
}

void Triage::clear()
{
    m_read.cancel();
    m_fix.cancel();
    m_subject = {};
    m_stopped = false;
    m_asksChannel = false;
    m_diagnosis = {};
    m_findings.clear();
    stopFollowing();
}

void Triage::stop()
{
    m_stopped = isReading();
    m_read.cancel();
    emit changed();
}

std::optional<int> Triage::percentRead() const
{
    const int percent = m_percent ? m_percent->load() : -1;
    return percent < 0 ? std::nullopt : std::optional(percent);
}

bool Triage::fitsOpenRecipe() const
{
    const std::optional<Feedstock>& feedstock = m_session->feedstock();
    return feedstock && (m_subject.recipeFile.isEmpty() || m_subject.recipeFile == feedstock->recipeFile);
}

bool Triage::canAskChannel() const
{
    return !m_asksChannel && std::ranges::any_of(m_findings, lacksProvider);
}

void Triage::askChannel()
{
    m_asksChannel = true;
    refreshFixes();
    emit changed();
}

void Triage::refreshFixes()
{
    m_fix.cancel();
    if (m_diagnosis.findings.isEmpty())
        return;
    if (!fitsOpenRecipe()) {
        m_findings = m_diagnosis.findings;
        emit changed();
        if (std::ranges::none_of(m_findings, lacksProvider))
            return;
    }
    m_fix.start(
        [findings = m_diagnosis.findings, feedstock = fitsOpenRecipe() ? m_session->feedstock() : std::nullopt,
         files = m_session->files()->snapshot(), config = m_subject.config,
         reach = m_asksChannel ? Reach::Network : Reach::Cache](const Cancellation& cancellation) {
            const QList<Finding> provided = withChannelProviders(findings, feedstock, files, reach, cancellation);
            return feedstock ? withRecipeFixes(provided, *feedstock, files, config, cancellation, reach) : provided;
        },
        [this](QList<Finding> findings) { takeFixes(std::move(findings)); });
}

void Triage::takeFixes(QList<Finding> findings)
{
    // A finding whose fix has just been applied keeps it on show, with its Undo, until the next build judges it.
    const FileSet files = m_session->files()->snapshot();
    const auto isApplied = [&files](const Fix& fix) { return stateOf(fix, files) == FixState::Applied; };
    for (qsizetype index = 0; index < std::min(findings.size(), m_findings.size()); ++index) {
        if (m_findings[index].kind == findings[index].kind && std::ranges::any_of(m_findings[index].fixes, isApplied))
            findings[index] = m_findings[index];
    }
    m_findings = std::move(findings);
    emit changed();
}

} // namespace feedbench
