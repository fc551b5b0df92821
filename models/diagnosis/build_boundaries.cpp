#include "models/diagnosis/build_boundaries.h"

#include "models/logs/clean_line.h"

namespace feedbench {
namespace {

constexpr std::string_view memberMark = " <==";

/// conda frames its warnings and the paths of its settings in the same way.
bool startsMember(std::string_view text)
{
    static const Pattern heading(R"(^==> [^/~\\:][^:]*\.(txt|log|out) <==$)");
    return text.ends_with(memberMark) && heading.isIn(text);
}

/// A builder never starts anew after it has given up, and prints these lines before any step can fail.
bool startsBuilder(std::string_view text, const ErrorLedger& ledger)
{
    static const Pattern start(
        R"(^(Adding in variants from internal_defaults|BUILD START: |\s*╭─ (Finding outputs|Running build for)))");
    return (ledger.hasFailedForGood() || (!ledger.hasPhases() && !ledger.failures().isEmpty())) && start.isIn(text);
}

bool isFence(std::string_view text)
{
    return text.starts_with("```") || text.starts_with("</details>");
}

/// In any language, and from a person or a tool.
bool isPlainWords(std::string_view text)
{
    static const Pattern words(R"(^((#+ |\*+|@)?\pL[\pL\d ,'’`.!?()*:-]*|[-*_=]{3,})$)");
    static const Pattern level(R"(^[A-Z]{4,}: )");
    return words.isIn(text) && !level.isIn(text);
}

/// Lines that would excuse the errors before them.
bool startsOrPassesRun(std::string_view text)
{
    static const Pattern run(R"(INFO: (Analy[sz]ed |Invocation ID|Options provided by)|Starting local Bazel server|)"
                             R"(Build completed successfully|^(BUILD START|TEST END): )");
    return run.isIn(text);
}

} // namespace

std::vector<std::string> BuildBoundaries::triggers()
{
    std::vector<std::string> all;
    for (const char* ending : {"txt", "log", "out"})
        all.push_back(ending + std::string(memberMark));
    return all;
}

BuildBoundaries::Kind BuildBoundaries::read(const LogLine& line, const ErrorLedger& ledger)
{
    constexpr qint64 longestFarewell = 100;
    const auto followsTalk = [&] {
        return isConversation(line, ledger) && (ledger.hasTrouble() || ledger.hasSucceeded()) && !lineTime(line.raw);
    };
    // Only a builder's own lines show that a run which follows a failure is the same script trying again.
    const auto followsCut = [&] {
        return m_mayBeCut && !ledger.hasPhases() && ledger.hasTrouble() && startsOrPassesRun(line.text);
    };
    Kind kind = Kind::None;
    if (startsMember(line.text) || startsBuilder(line.text, ledger))
        kind = Kind::WholeLog;
    else if (followsTalk() || followsCut())
        kind = Kind::Excerpt;

    if (kind != Kind::None)
        m_mayBeCut = false;
    else if (m_lastBreak == line.number - 1 && isPlainWords(line.text) && ledger.hasTrouble())
        m_mayBeCut = true;
    m_lastLine = line.lastNumber();
    if (line.text.empty() || isFence(line.text))
        m_lastBreak = m_lastLine;
    if (line.text.ends_with("Build did NOT complete successfully")) {
        m_lastBazelEnd = m_lastLine;
        m_mayBeCut = true;
    }
    const bool hasEnded = ledger.hasFailedForGood() || ledger.hasSucceeded();
    if (!std::exchange(m_hasEnded, hasEnded) && hasEnded)
        m_watchedUntil = std::max(m_watchedUntil, m_lastLine + longestFarewell);
    return kind;
}

/// Tools write sentences too, and a script may run a failed step again, so plain prose does not count everywhere.
bool BuildBoundaries::isConversation(const LogLine& line, const ErrorLedger& ledger) const
{
    static const Pattern personal(R"(^(@|[A-Za-z*].* |)(I('m|'ve|’m|’ve)? [a-z]+ |[Tt]hanks\b|commented\b|wrote:$))");
    static const Pattern leadIn(R"(^((Now|After|Still|Next|Then|Another|Second|But|With)|)"
                                R"([A-Za-z*][^/=]* (now|after|still|next|then|again|another|but))\b.*:$)");
    constexpr qint64 near = 3;
    const bool isWithinBuild = ledger.hasPhases() && !ledger.hasFailedForGood() && !ledger.hasSucceeded();
    if (isFence(line.text))
        return !isWithinBuild || !ledger.failures().isEmpty();
    const bool followsBazel = m_lastBazelEnd > 0 && line.number - m_lastBazelEnd <= near;
    if (m_lastBreak != line.number - 1 && !followsBazel)
        return false;
    if (personal.isIn(line.text))
        return true;
    static const Pattern ofTool("exception|[Tt]he following|[Rr]etrying");
    return !isWithinBuild && !ofTool.isIn(line.text) &&
           (leadIn.isIn(line.text) || (followsBazel && m_lastBreak > m_lastBazelEnd && isPlainWords(line.text)));
}

} // namespace feedbench
