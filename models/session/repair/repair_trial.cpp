#include "models/session/repair/repair_trial.h"

#include "models/builds/runners/launch.h"
#include "models/builds/runners/rerun.h"
#include "models/checks/lint/lint.h"
#include "models/core/input_error.h"
#include "models/diagnosis/diagnosis.h"
#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/channel_providers.h"
#include "models/diagnosis/fixes/recipe_fixes.h"
#include "models/diagnosis/fixes/syntax_slips.h"
#include "models/recipe/solve/build_forecast.h"

#include <QThread>

namespace feedbench {

RepairTrial::RepairTrial(BuildRequest request, Cancellation cancellation, std::function<void(const BuildRun&)> onStart)
    : m_request(std::move(request)), m_cancellation(std::move(cancellation)), m_onStart(std::move(onStart))
{
}

RenderRequest RepairTrial::recipe(const FileSet& files) const
{
    return {.feedstock = m_request.feedstock, .files = files};
}

QStringList RepairTrial::conflicts(const FileSet& files) const
{
    RenderRequest request = recipe(files);
    if (m_request.config.isEmpty())
        request.overrides = m_request.variant;
    else
        request.configs = {m_request.config};
    QStringList titles;
    try {
        for (const Finding& conflict : conflictsAheadOfBuild(request, m_request.channels, m_cancellation))
            titles.append(conflict.title);
    } catch (const InputError&) {
        return {}; // The build tool has the last word.
    }
    return titles;
}

std::optional<Attempt> RepairTrial::runScript(const FileSet& files, const BuildRun& failed) const
{
    try {
        return await(files, launchRerun(failed, Rerun::Script, m_store, {}, files));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Attempt RepairTrial::build(const FileSet& files) const
{
    m_cancellation.throwIfCancelled();
    BuildRequest request = m_request;
    request.edited = files.overlay();
    return await(files, launchBuild(request, m_store));
}

Attempt RepairTrial::await(const FileSet& files, BuildRun run) const
{
    m_onStart(run);
    while (run.isActive()) {
        if (m_cancellation.isCancelled())
            m_store.requestStop(run.id);
        QThread::msleep(100);
        run = m_store.read(run.id);
        attend(run, m_store);
    }
    m_store.endStrays(run.id);
    if (run.state == BuildRun::State::Stopped)
        throw Cancelled();
    if (run.state == BuildRun::State::Lost || !run.error.isEmpty())
        throw InputError({}, run.error.isEmpty() ? "A build was lost" : run.error);
    return {files, run, diagnoseLog(run.logPath(), {.feedstockFolder = run.feedstockFolder}, m_cancellation).findings};
}

QStringList RepairTrial::warningsOf(const Attempt& attempt) const
{
    QStringList titles;
    for (const Finding& finding :
         withRecipeFixes(attempt.findings, m_request.feedstock, attempt.files, m_request.config, m_cancellation)) {
        if (finding.severity == Severity::Warning && finding.rule != rule::unrecognised)
            titles.append(finding.title);
    }
    return titles;
}

Finding RepairTrial::causeOf(const Attempt& attempt) const
{
    QList<Finding> errors = attempt.findings;
    errors.removeIf([](const Finding& finding) { return finding.severity != Severity::Error; });
    if (errors.isEmpty())
        return {.title = "The build failed, and its log shows no error"};
    for (Finding& error : errors)
        error.facts.insert(fact::isCurrent, "yes");
    const Feedstock& feedstock = m_request.feedstock;
    const bool renders = !hasError(Renderer().render(recipe(attempt.files), m_cancellation).findings);
    errors = withChannelProviders(errors, feedstock, attempt.files, Reach::Network, m_cancellation);
    if (renders)
        errors = withRecipeFixes(errors, feedstock, attempt.files, m_request.config, m_cancellation, Reach::Network);
    // The first error may be misjudged, so the others' edits get a turn after its own.
    Finding cause = errors.takeFirst();
    for (const Finding& other : std::as_const(errors))
        cause.fixes += other.fixes;
    if (!renders || cause.kind.startsWith(u"recipe.")) {
        for (const Finding& fault : lintRecipe(recipe(attempt.files), {.withSlowChecks = false}, {}, m_cancellation))
            cause.fixes += fault.severity == Severity::Error ? fault.fixes : QList<Fix>();
    }
    cause.fixes += fixesForSlips(recipe(attempt.files), m_cancellation);
    cause.fixes.removeIf(
        [](const Fix& fix) { return fix.edits.isEmpty() || fix.safety == Fix::Safety::ExplicitChoice; });
    return cause;
}

} // namespace feedbench
