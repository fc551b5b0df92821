#include "models/builds/monitor/fatal_watch.h"

#include "models/builds/monitor/script_tolerance.h"
#include "models/logs/clean_line.h"
#include "models/logs/log_reader.h"

#include <QFileInfo>

namespace feedbench {
namespace {

/// A tool that can work on for long after a step has failed. Others end the build by themselves.
struct Driver {
    const char* failure;
    QStringList programs; ///< Those that may run it.
};

std::vector<Pattern> untoleratedFailures(const QString& recipeFile)
{
    const Driver drivers[] = {
        {R"(make(\[\d+\])?: \*\*\* )", {"make", "gmake", "${MAKE}", "cmake"}},
        {R"(^\s*FAILED: )", {"ninja", "cmake", "meson"}},
        {R"(ERROR: .* failed:? \()", {"bazel", "bazelisk", "${BAZEL}"}},
    };
    const QList<shell::Script> scripts = scriptsOfRecipe(recipeFile);
    std::vector<Pattern> failures;
    for (const Driver& driver : drivers) {
        if (!toleratesFailureOf(driver.programs, scripts))
            failures.emplace_back(driver.failure);
    }
    return failures;
}

QString builtRecipeFile(const BuildRun& run)
{
    const QString frozen = run.snapshotFolder() + "/recipe/" + QFileInfo(run.recipeFile).fileName();
    return QFileInfo::exists(frozen) ? frozen : run.recipeFile;
}

} // namespace

FatalWatch::FatalWatch(const BuildRun& run)
    : m_log(run.logPath()), m_diagnosis(m_log, run.feedstockFolder),
      m_failures(untoleratedFailures(builtRecipeFile(run)))
{
}

std::optional<Finding> FatalWatch::check(Clock::time_point now)
{
    const Finding cause = m_diagnosis.catchUp().findings.value(0);
    const qint64 line = cause.severity == Severity::Error ? failureLineOf(cause) : 0;
    if (std::exchange(m_suspectLine, line) != line)
        m_suspectSince = now;
    if (line == 0 || now - m_suspectSince < grace)
        return std::nullopt;
    if (!goesOnAfter(line))
        return cause;
    m_excusedUpTo = line;
    return std::nullopt;
}

qint64 FatalWatch::failureLineOf(const Finding& finding) const
{
    static const Pattern probe("cmTC_|CMakeTmp|CMakeScratch|conftest|meson-private");
    for (const Evidence& quote : finding.evidence + finding.consequences) {
        const std::string text = quote.text.toStdString();
        const auto isReported = [&text](const Pattern& failure) { return failure.isIn(text); };
        if (quote.line > m_excusedUpTo && std::ranges::any_of(m_failures, isReported) && !probe.isIn(text))
            return quote.line;
    }
    return 0;
}

bool FatalWatch::goesOnAfter(qint64 line) const
{
    // A traced command, a configure check, or word of another attempt.
    static const Pattern goesOn(
        R"(^\++ |^checking |^-- (Performing|Looking|Check)|)"
        R"((?i)(^|\s)(retry(ing)?|try(ing)? again|attempt \d+|falling back)($|[\s:,]|\.\W|\.$))");
    LogReader reader(m_log);
    std::string scratch;
    qint64 number = 0;
    for (std::string_view block = reader.next(); !block.empty(); block = reader.next()) {
        if (const qint64 count = countLines(block); number + count <= line) {
            number += count;
            continue;
        }
        while (!block.empty()) {
            const std::string_view raw = takeLine(block);
            if (++number > line && goesOn.isIn(cleanLine(raw, scratch)))
                return true;
        }
    }
    return false;
}

} // namespace feedbench
