#include "models/diagnosis/parsers/bazel_action_parser.h"

#include "models/diagnosis/facts.h"

namespace feedbench {
namespace {

constexpr int longestAction = 2000;

bool isToolConfiguration(std::string_view text)
{
    static const Pattern marks(R"(\[for (host|tool)\]|bazel-out/(host|[\w.-]*-exec[\w-]*)/)");
    return marks.isIn(text);
}

/// Bazel names the mnemonic from version 7 on; before, the action's description tells the common ones.
QString mnemonicOf(std::string_view header)
{
    static const Pattern named(R"(error executing (?P<name>[A-Z]\w+) command)");
    static const Pattern compiling(R"(: (C\+\+ compilation of rule|Compiling \S+\.(c|cc|cpp|cxx|cu|S) ))");
    if (const QString name = named.capture(header); !name.isEmpty())
        return name;
    if (compiling.isIn(header))
        return "CppCompile";
    if (header.find(": Linking ") != std::string_view::npos)
        return "CppLink";
    return header.find(": Executing genrule ") != std::string_view::npos ? "Genrule" : "";
}

} // namespace

bool BazelActionParser::read(const LogLine& line)
{
    static const Pattern header(
        R"(ERROR: .*(BUILD(\.\w+)?:\d+:\d+:? .*(failed|undeclared inclusion)|failed:? \((Exit|Killed)))");
    static const Pattern end(R"(^\s*(INFO: |ERROR: |FAILED: |SUBCOMMAND: |Target \S+ failed|\[[\d,]+ / [\d,]+\]))");
    static const Pattern commandStart(R"(^\s*(\(cd .* && \\|cd /d |exec env - ))");
    static const Pattern commandGoesOn(R"(\\\s*$|^\s*(cd /d|SET) )");
    if (line.text.find(trigger) != std::string_view::npos && header.isIn(line.text)) {
        open(line);
        return false;
    }
    if (!isOpen())
        return false;
    m_linesLeft = end.isIn(line.text) ? 0 : m_linesLeft - 1;
    if (!isOpen() || !(m_inCommand || commandStart.isIn(line.text)))
        return false;
    readCommand(line.text);
    m_inCommand = commandGoesOn.isIn(line.text);
    return true;
}

void BazelActionParser::open(const LogLine& line)
{
    static const Pattern target(R"((?:rule '|from target |genrule )(?P<label>@{0,2}[\w.~+-]*//[^\s')]*))");
    static const Pattern exitCode(R"((?:\(Exit |exited with status )(?P<code>-?\d+))");
    m_header = line.quoted();
    m_linesLeft = longestAction;
    m_inCommand = false;
    m_facts = {{fact::underBazel, "yes"},
               {fact::bazelConfiguration,
                isToolConfiguration(line.text) ? fact::toolConfiguration : fact::targetConfiguration}};
    if (const QString label = target.capture(line.text); !label.isEmpty())
        m_facts.insert(fact::bazelTarget, label);
    if (const QString mnemonic = mnemonicOf(line.text); !mnemonic.isEmpty())
        m_facts.insert(fact::bazelMnemonic, mnemonic);
    if (const QString code = exitCode.capture(line.text); !code.isEmpty())
        m_facts.insert(fact::exitCode, code);
}

void BazelActionParser::readCommand(std::string_view text)
{
    static const Pattern systemLibraries(R"(^\s*(?:SET )?TF_SYSTEM_LIBS='?(?P<names>[^\s']+))");
    // A target's action may run a tool, so only what the action writes tells its configuration.
    static const Pattern product(R"((?: @| -o |/OUT:)(?P<path>bazel-out/\S+))");
    if (const QString names = systemLibraries.capture(text); !names.isEmpty())
        m_facts.insert(fact::systemLibraries, names);
    if (isToolConfiguration(product.capture(text).toStdString()))
        m_facts.insert(fact::bazelConfiguration, fact::toolConfiguration);
}

void BazelActionParser::describe(Observation& observation) const
{
    if (!isOpen())
        return;
    observation.facts.insert(m_facts);
    observation.addEvidence(m_header);
    observation.isConfirmed = !observation.isProbe && observation.rank >= observation.rule->rank;
}

} // namespace feedbench
