#include "models/diagnosis/parsers/builder_parser.h"

#include "models/diagnosis/facts.h"

namespace feedbench {
namespace {

constexpr int longestRecipe = 5000;

} // namespace

std::vector<std::string> BuilderParser::triggers()
{
    std::vector<std::string> all{"Rendered as:", "Packaging "};
    all.insert(all.end(), phaseLiterals().begin(), phaseLiterals().end());
    return all;
}

bool BuilderParser::read(const LogLine& line)
{
    static const Pattern recipeLine(R"(^(```yaml|\w+:.*|[ -] .*|)$)");
    if (isOpen() && recipeLine.isIn(line.text)) {
        --m_recipeLinesLeft;
        return true;
    }
    m_recipeLinesLeft = line.text == "Rendered as:" ? longestRecipe : 0;
    if (const auto phase = phaseStartedBy(line.text))
        m_phase = phase;
    readOutput(line.text);
    static const Pattern patch(R"(^Applying patch: u?'?(?:.*[/\\])?(?P<name>[^\s']+))");
    if (const QString name = patch.capture(line.text); !name.isEmpty())
        m_patch = name;
    return false;
}

void BuilderParser::readOutput(std::string_view text)
{
    static const Pattern named(R"(^(?:Packaging|Attempting to finalize metadata for) (?P<name>[\w.+-]+)$)");
    static const Pattern versioned(
        R"(^(?:Packaging |TEST START: (?:.*[/\\])?|BUILD START: \['|\s*╭─ Running .* for recipe: ))"
        R"((?P<name>[\w.+-]+)-\d[^-\s']*-[^-\s']+(?:'\])?$)");
    if (const QString name = versioned.capture(text); !name.isEmpty())
        m_output = name;
    else if (named.isIn(text))
        m_output = named.capture(text);
    else if (text.starts_with("BUILD START: ")) // Of several outputs, whose shared script runs first.
        m_output.clear();
}

void BuilderParser::describe(Observation& observation) const
{
    if (m_phase)
        observation.facts.insert(fact::phase, phaseName(*m_phase));
    if (!m_output.isEmpty())
        observation.facts.insert(fact::output, m_output);
    // `patch` names the files that it changes, but never the patch.
    if (m_phase == Phase::Source && !m_patch.isEmpty() && observation.rule->kind == "source.patch")
        observation.subjects.prepend(m_patch);
}

} // namespace feedbench
