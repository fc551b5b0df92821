#include "models/diagnosis/line_interpreter.h"

#include "models/diagnosis/facts.h"
#include "models/diagnosis/ranking.h"

namespace feedbench {
namespace {

/// Traced commands, comments and quoted source hold the words of errors without being any.
bool isEcho(std::string_view text)
{
    static const Pattern echo(
        R"(^\s*(\++ |\+\w+=|# |\d+ \| |(- |@|\S+>)?(echo|printf|REM|raise|except|print) |print\())");
    // Text copied from a CI page can carry line numbers, which look like those of quoted source.
    static const Pattern numberedOutput(R"(^\d+ \| (ERROR: |FAILED: |Error in \w+: |\S+:\d+:\d+: (fatal )?error: ))");
    // Perl's, automake's and DejaGnu's test reports look like comments.
    static const Pattern testReport(R"(^\s*# +(Failed test|Looks like you failed|FAIL: +\d|of unexpected failures))");
    return echo.isIn(text) && !numberedOutput.isIn(text) && !testReport.isIn(text);
}

bool isWarning(std::string_view text)
{
    static const Pattern warning(R"(^[\s\[#*]*(WARN|[Ww]arning|DEBUG|INFO)\b|(^\d*|[\s\]])WARNING\b|: (warning|note):)"
                                 R"(|\w+Warning: |⚠|\.py:\d+ DEBUG |^\s*(SKIP|XFAIL)| SKIPPED |\.\.\. skipped )");
    return warning.isIn(text);
}

/// TensorFlow and XLA log what turns out to be fatal as a warning, like much that is not.
bool isLibraryLog(std::string_view text)
{
    static const Pattern entry(R"(\d: [WI] \S+\] |^[WI]\d{4} \d)");
    return entry.isIn(text);
}

bool isProbe(std::string_view text)
{
    static const Pattern probe(
        R"(conftest\.[cf]|^configure:\d+: [^e]|CMakeTmp|CMakeScratch|cmTC_|-lpthreads|meson-private|_configtest)");
    return probe.isIn(text);
}

} // namespace

std::vector<std::string> LineInterpreter::triggers() const
{
    std::vector<std::string> all = BuilderParser::triggers();
    std::ranges::move(CMakeParser::triggers(), std::back_inserter(all));
    std::ranges::move(BuildBoundaries::triggers(), std::back_inserter(all));
    all.emplace_back(BazelActionParser::trigger);
    all.emplace_back(FileCheckParser::trigger);
    all.emplace_back(PatchParser::trigger);
    all.emplace_back(SolverReportParser::trigger);
    all.emplace_back(TracebackParser::trigger);
    all.emplace_back(TracebackParser::pytestTrigger);
    all.insert(all.end(), m_rules.literals().begin(), m_rules.literals().end());
    return all;
}

bool LineInterpreter::wantsNextLine() const
{
    return m_builder.isOpen() || m_bazel.isOpen() || m_cmake.isOpen() || m_fileCheck.isOpen() || m_traceback.isOpen() ||
           m_solver.isOpen() || m_continuation.linesLeft > 0 || m_boundaries.wantsNextLine();
}

bool LineInterpreter::read(const LogLine& line)
{
    if (const auto boundary = m_boundaries.read(line, m_ledger); boundary != BuildBoundaries::Kind::None)
        beginBuild(boundary == BuildBoundaries::Kind::Excerpt ? std::optional(line.number - 1) : std::nullopt);
    if (readStructure(line))
        return true;
    const bool continues = readContinuation(line);
    const LineMatch match = m_rules.match(line.text);
    const bool matters = (match.rule || match.meaning) && !isEcho(line.text);
    if (matters && match.rule && !(continues && match.rule->isGeneral))
        observe(match, line);
    const bool isVague = !match.rule || match.rule->rank == Rank::Vague;
    const bool isGuessed = isVague && match.meaning <= Signal::Meaning::Suspect && guess(line);
    m_solver.read(line);
    if (matters && match.meaning && (match.meaning != Signal::Meaning::Suspect || !isWarning(line.text)))
        m_ledger.signal(*match.meaning, line);
    if (matters && match.meaning == Signal::Meaning::BuildPassed)
        m_builder.passed();
    return matters || continues || isGuessed;
}

Diagnosis LineInterpreter::diagnosis(std::optional<qint64> lineCount) const
{
    JoinedDiagnosis builds = m_earlierBuilds;
    addBuildTo(builds, lineCount);
    return builds.result();
}

void LineInterpreter::addBuildTo(JoinedDiagnosis& builds, std::optional<qint64> lastLine) const
{
    const bool isUnfinished = m_ledger.hasPhases() && (!m_ledger.hasSucceeded() || m_builder.owesPackages());
    Diagnosis build = rankObservations(m_ledger, m_rules, lastLine);
    // An excerpt often shows its folder only after the error, in the builder's last words.
    for (Finding& finding : build.findings) {
        if (!finding.facts.contains(fact::builds) && !m_builder.folders().isEmpty())
            finding.facts.insert(fact::buildFolders, m_builder.folders().join(u'\n'));
    }
    builds.add(build, isUnfinished);
}

/// What follows can neither excuse nor confirm the errors so far.
void LineInterpreter::beginBuild(std::optional<qint64> lastLine)
{
    addBuildTo(m_earlierBuilds, lastLine);
    m_ledger = {};
    m_builder = {};
    m_bazel = {};
    m_cmake = {};
    m_fileCheck = {};
    m_patch = {};
    m_traceback = {};
    m_solver = {};
    m_continuation = {};
}

bool LineInterpreter::readStructure(const LogLine& line)
{
    if (m_builder.read(line))
        return true;
    if (m_builder.hasAnnouncedPhase() && m_builder.phase() != Phase::Summary)
        m_ledger.phaseBegan();
    m_cmake.read(line);
    m_fileCheck.read(line);
    m_patch.read(line);
    return m_bazel.read(line) || m_traceback.read(line);
}

bool LineInterpreter::readContinuation(const LogLine& line)
{
    if (m_continuation.linesLeft == 0)
        return false;
    --m_continuation.linesLeft;
    Observation& observation = *m_continuation.observation;
    for (const Pattern& pattern : observation.rule->continuations) {
        if (const auto captures = pattern.match(line.text)) {
            const bool hadSubject = !observation.subjects.isEmpty();
            observation.addCaptures(*captures);
            if (!hadSubject && !observation.subjects.isEmpty() && !observation.rule->isGeneral)
                observation.line = line.number; // The line that names the culprit says more than its heading.
            observation.addEvidence(line.quoted());
            observation.lastLine = line.lastNumber();
            m_continuation.linesLeft = observation.rule->continuationLines;
            return true;
        }
    }
    return false;
}

void LineInterpreter::observe(const LineMatch& match, const LogLine& line)
{
    const Rule& rule = *match.rule;
    Observation observation{.rule = &rule, .rank = rule.rank, .line = line.number, .lastLine = line.lastNumber()};
    observation.isProbe = isProbe(line.text);
    observation.isWarning = !match.expectsWarning && isWarning(line.text);
    m_cmake.describe(observation);
    if (rule.rank != Rank::Note && (observation.isProbe || observation.isWarning || isLibraryLog(line.text))) {
        if (rule.rank == Rank::Vague)
            return;
        observation.rank = Rank::Weak;
    }
    observation.addCaptures(match.captures);
    observation.addEvidence(line.quoted());
    m_builder.describe(observation);
    m_bazel.describe(observation);
    m_traceback.describe(observation);
    m_fileCheck.describe(observation);
    m_patch.describe(observation);
    joinNotes(observation);

    const std::shared_ptr<Observation> entry = m_ledger.add(std::move(observation));
    if (rule.continuationLines > 0)
        m_continuation = {entry, rule.continuationLines};
    if (rule.opensSolverReport)
        m_solver.open(entry);
}

bool LineInterpreter::guess(const LogLine& line)
{
    static const Pattern mark(R"((?i)(error|fatal|exception)\]?:|^\W*(error|fatal)\b)");
    const LineMatch match = m_rules.guess(line.text);
    if (!match.rule || isEcho(line.text) || isWarning(line.text) || isProbe(line.text) || isLibraryLog(line.text))
        return false;
    Observation observation{
        .rule = match.rule, .rank = Rank::Guess, .line = line.number, .lastLine = line.lastNumber()};
    observation.isMarked = mark.isIn(line.text);
    observation.addCaptures(match.captures);
    observation.addEvidence(line.quoted());
    m_builder.describe(observation);
    m_bazel.describe(observation);
    m_ledger.addGuess(std::move(observation));
    return true;
}

/// A note joins the messages whose finer causes ask for one of its facts.
void LineInterpreter::joinNotes(Observation& observation) const
{
    for (const auto& note : m_ledger.observations()) {
        if (note->rank != Rank::Note)
            continue;
        for (const Rule& finer : m_rules.rules()) {
            if (finer.refines != observation.rule->id)
                continue;
            for (const Condition& condition : finer.conditions) {
                if (note->facts.contains(condition.name) && !observation.facts.contains(condition.name)) {
                    observation.facts.insert(condition.name, note->facts.value(condition.name));
                    observation.addEvidence(note->evidence.first());
                }
            }
        }
    }
}

} // namespace feedbench
