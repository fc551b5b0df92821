#include "models/diagnosis/parsers/builder_parser.h"

#include "models/diagnosis/facts.h"

namespace feedbench {
namespace {

constexpr int longestRecipe = 5000;
constexpr qsizetype mostNames = 100;

void addName(QStringList& names, const QString& name)
{
    if (!name.isEmpty() && names.size() < mostNames && !names.contains(name))
        names.append(name);
}

} // namespace

std::vector<std::string> BuilderParser::triggers() const
{
    std::vector<std::string> all{
        "Rendered as:",    "Packaging ", "Build variant: ", ".ci_support", "Solving environment (_test_env",
        "target_platform "};
    all.insert(all.end(), phaseLiterals().begin(), phaseLiterals().end());
    return all;
}

bool BuilderParser::read(const LogLine& line)
{
    m_hasAnnouncedPhase = false;
    static const Pattern recipeLine(R"(^(```yaml|\w+:.*|[ -] .*|)$)");
    if (isOpen() && recipeLine.isIn(line.text)) {
        --m_recipeLinesLeft;
        return true;
    }
    m_recipeLinesLeft = line.text == "Rendered as:" ? longestRecipe : 0;
    const std::optional<Phase> phase = phaseStartedBy(line.text);
    m_hasAnnouncedPhase = phase.has_value();
    if (phase)
        m_phase = phase;
    readOutput(line.text);
    readBuilds(line.text);
    readVariant(line.text);
    readEnvironment(line.text);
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

void BuilderParser::readBuilds(std::string_view text)
{
    static const Pattern one(R"(^(?:Attempting to finalize metadata for |Build variant: )(?P<name>[\w.+!-]+)$)");
    static const Pattern folder(R"([/\\](?:rattler-build_)?(?P<name>[a-z0-9][a-z0-9_.+-]*)_1\d{9}(?:\d{3})?[/\\])"
                                R"((?:work|_?build_env|_h_env|host_env|_test_env|test_tmp))");
    if (text.starts_with("BUILD START: ")) {
        m_builds.clear();
        m_passes = 0;
        const QStringList pieces = QString::fromUtf8(text).remove(".conda'").remove(".tar.bz2'").split(u'\'');
        for (const QString& piece : pieces.mid(1)) {
            if (piece.contains(u'-'))
                addName(m_builds, piece.section(u',', 0, 0).section(u']', 0, 0));
        }
    } else if (const QString name = one.capture(text); !name.isEmpty()) {
        // conda-build finalizes each output again before it packages it.
        if (m_builds.filter(name + '-').isEmpty() || text.starts_with("Build"))
            addName(m_builds, name);
    } else if (m_builds.isEmpty() && text.find("_1") != text.npos) {
        if (const QString named = folder.capture(text); named != "debug") // As `conda debug` calls every folder.
            addName(m_folders, named);
    }
}

void BuilderParser::readVariant(std::string_view text)
{
    static const Pattern config(R"((?:variants from|config from:| -m) \S*\.ci_support[/\\](?P<name>[\w.+-]+)\.yaml)");
    static const Pattern platform(R"(^(?:\W*target_platform +┆ "|TEST START: .*[/\\]))"
                                  R"((?P<name>(?:linux|osx|win)-[a-z0-9]+)(?:"|[/\\][^/\\]*$))");
    if (const QString name = text.find(".ci_support") != text.npos ? config.capture(text) : QString(); !name.isEmpty())
        m_config = name;
    if (const QString name = platform.capture(text); !name.isEmpty())
        m_platform = name;
}

void BuilderParser::readEnvironment(std::string_view text)
{
    static const Pattern solving(
        R"(^Solving environment \(_(?P<a>h|build|test)_env|╭─ Resolving (?P<b>host|build|test) )");
    if (const QString name = text.find("olving ") != text.npos ? solving.capture(text) : QString(); !name.isEmpty())
        m_environment = name == "h" ? "host" : name;
    else if (m_hasAnnouncedPhase)
        m_environment = m_phase == Phase::Test ? "test" : "";
}

void BuilderParser::describeProgress(Observation& observation) const
{
    if (m_phase)
        observation.facts.insert(fact::phase, phaseName(*m_phase));
    const auto add = [&](fact::Name name, const QString& value) {
        if (!value.isEmpty())
            observation.facts.insert(name, value);
    };
    add(fact::output, m_output);
    add(fact::builds, m_builds.join(u'\n'));
    add(fact::config, m_config);
    add(fact::targetPlatform, m_platform);
}

void BuilderParser::describe(Observation& observation) const
{
    describeProgress(observation);
    if (observation.rule->kind.startsWith("solve.") && !m_environment.isEmpty())
        observation.facts.insert(fact::environment, m_environment);
    // `patch` names the files that it changes, but never the patch.
    if (m_phase == Phase::Source && !m_patch.isEmpty() && observation.rule->kind == "source.patch")
        observation.subjects.prepend(m_patch);
}

} // namespace feedbench
