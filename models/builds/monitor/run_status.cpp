#include "models/builds/monitor/run_status.h"

#include <QLocale>

namespace feedbench {
namespace {

/// The median of the last three like builds that went all the way; 0 without any.
qint64 usualSeconds(const BuildRun& run, const QList<BuildRun>& history)
{
    QList<qint64> durations;
    for (const BuildRun& earlier : history) {
        // Without packages the variant was skipped, which takes no time.
        const bool isWhole =
            earlier.state == BuildRun::State::Succeeded && earlier.rerunOf.isEmpty() && !earlier.packages.isEmpty();
        if (isWhole && isSameBuild(earlier, run) && earlier.machine.host == run.machine.host && durations.size() < 3)
            durations.append(earlier.seconds());
    }
    std::ranges::sort(durations);
    return run.rerunOf.isEmpty() ? durations.value(durations.size() / 2) : 0;
}

std::optional<qint64> secondsAtPresentRate(const Progress& progress, const QDateTime& now)
{
    constexpr qint64 tellingSeconds = 10;
    const qint64 seconds = progress.since.secsTo(now);
    const qint64 steps = progress.counter.done - progress.doneAtFirst;
    if (seconds < tellingSeconds || steps <= 0)
        return std::nullopt;
    return (progress.counter.total - progress.counter.done) * seconds / steps;
}

} // namespace

bool isSameBuild(const BuildRun& one, const BuildRun& other)
{
    // A config's values move with every re-rendering, so its name alone counts.
    return one.recipeFile == other.recipeFile && one.config == other.config &&
           (!one.config.isEmpty() || one.variant == other.variant);
}

const BuildRun* lastBuildLike(const BuildRun& wanted, const QList<BuildRun>& history)
{
    const auto last = std::ranges::find_if(
        history, [&](const BuildRun& run) { return run.rerunOf.isEmpty() && isSameBuild(run, wanted); });
    return last == history.end() ? nullptr : &*last;
}

RunStatus RunStatus::of(const BuildRun& run, const Progress& progress, const QList<BuildRun>& history,
                        const QDateTime& now)
{
    RunStatus status{.phase = run.phase};
    if (progress.isUnderWay()) {
        status.counter = progress.counter;
        status.secondsLeft = secondsAtPresentRate(progress, now);
        status.percent = static_cast<int>(100 * progress.counter.done / progress.counter.total);
    }
    const qint64 elapsed = std::max<qint64>(0, run.started.secsTo(now));
    if (const qint64 usual = usualSeconds(run, history); usual > elapsed) {
        status.isFromHistory = true;
        status.secondsLeft = usual - elapsed;
        status.percent = static_cast<int>(100 * elapsed / usual);
    }
    return status;
}

QString RunStatus::phaseText(const QString& phase)
{
    const QMap<QString, QString> words{
        {"render", tr("Rendering")},  {"solve", tr("Solving")},     {"source", tr("Fetching source")},
        {"build", tr("Building")},    {"package", tr("Packaging")}, {"test", tr("Testing")},
        {"summary", tr("Finishing")},
    };
    return words.value(phase, phase);
}

QString RunStatus::progressText() const
{
    QStringList parts;
    if (counter)
        parts.append(counterText(*counter));
    if (secondsLeft)
        parts.append((isFromHistory ? tr("%1 left") : tr("%1 left in this step")).arg(roughDuration(*secondsLeft)));
    return parts.join(", ");
}

QString RunStatus::counterText(const Counter& counter)
{
    if (counter.tool == "make")
        return tr("make %1%").arg(counter.done);
    return tr("%1 %2 of %3")
        .arg(counter.tool == "bazel" ? QString("Bazel") : counter.tool, QLocale().toString(counter.done),
             QLocale().toString(counter.total));
}

QString RunStatus::roughDuration(qint64 seconds)
{
    const qint64 minutes = (seconds + 30) / 60;
    if (seconds < 60)
        return tr("under a minute");
    if (minutes < 60)
        return tr("about %1 min").arg(minutes);
    return tr("about %1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

} // namespace feedbench
