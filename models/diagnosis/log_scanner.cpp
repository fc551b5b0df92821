#include "models/diagnosis/log_scanner.h"

#include "models/diagnosis/hard_wraps.h"
#include "models/diagnosis/line_interpreter.h"
#include "models/diagnosis/ranking.h"
#include "models/logs/clean_line.h"
#include "models/logs/log_reader.h"

namespace feedbench {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::size_t mostPieces = 1000;

std::string_view firstLine(std::string_view block)
{
    return takeLine(block);
}

/// Colours can stand in the middle of a message, so they go before the filter looks for it.
std::string_view withoutEscapes(std::string_view block, std::string& buffer)
{
    std::size_t at = block.find('\x1B');
    if (at == npos)
        return block;
    buffer.clear();
    for (; at != npos; at = block.find('\x1B')) {
        buffer += block.substr(0, at);
        constexpr std::size_t longestEscape = 1000;
        const std::string_view escape = block.substr(at, longestEscape);
        block.remove_prefix(at + escapeLength(escape.substr(0, escape.find('\n'))));
    }
    return buffer += block;
}

/// A log that was copied from a web page has these in place of spaces.
std::string_view withoutNoBreakSpaces(std::string_view block, QByteArray& buffer)
{
    constexpr std::string_view noBreakSpace = "\u00A0";
    if (block.find(noBreakSpace) == npos)
        return block;
    buffer = QByteArrayView(block).toByteArray().replace(noBreakSpace, " ");
    return {buffer.constData(), static_cast<std::size_t>(buffer.size())};
}

/// Without the padding of a terminal, and the clock that Jenkins, Docker or Bazel puts first.
std::string_view message(std::string_view text)
{
    static const Pattern clock(R"(^(?P<clock>[\[(]?\d\d:\d\d:\d\d[\])]? |#\d+ \d+\.\d+ ))");
    if (!text.empty() && std::string_view("012[(#").find(text.front()) != npos)
        text.remove_prefix(clock.capture(text).size());
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

} // namespace

class LogScanner::Engine {
public:
    Engine(QString path, const QString& feedstockFolder)
        : m_path(std::move(path)), m_rules(RuleSet::load(feedstockFolder)), m_interpreter(*m_rules),
          m_filter(m_interpreter.triggers())
    {
    }

    void feed(std::string_view block)
    {
        block = withoutNoBreakSpaces(withoutEscapes(block, m_plainBlock), m_spacedBlock);
        // A running build gives a few lines at a time, which are too few to tell that wrapping has stopped.
        constexpr std::size_t tellingSize = 20'000;
        if (const std::size_t width = wrapWidthOf(block); width > 0 || block.size() >= tellingSize)
            m_wrapWidth = width;
        while (!block.empty()) {
            if (m_wrapWidth == 0 && !m_interpreter.wantsNextLine())
                skipToTrigger(block);
            if (!block.empty())
                readLine(block);
        }
    }

    Diagnosis diagnosis(bool hasEnded) const
    {
        Diagnosis result =
            rankObservations(m_interpreter.ledger(), *m_rules, hasEnded ? std::optional(m_lineCount) : std::nullopt);
        for (Finding& finding : result.findings) {
            if (finding.location.file.isEmpty())
                finding.location.file = m_path;
        }
        return result;
    }

private:
    void skipToTrigger(std::string_view& block)
    {
        const std::size_t hit = m_filter.find(block);
        const std::size_t skipped = hit == npos ? block.size() : block.rfind('\n', hit) + 1;
        m_lineCount += countLines(block.substr(0, skipped));
        block.remove_prefix(skipped);
    }

    void readLine(std::string_view& block)
    {
        m_pieces.assign(1, takeLine(block));
        if (readSentence(block))
            return;
        while (m_wrapWidth > 0 && m_pieces.size() < mostPieces &&
               wrapsInto(m_pieces.back(), firstLine(block), m_wrapWidth))
            m_pieces.push_back(takeLine(block));
        // Lines can be of one width by chance, so those that mean nothing together are also read apart.
        if (m_pieces.size() > 1 && readJoined()) {
            m_lineCount += std::ssize(m_pieces);
            return;
        }
        for (const std::string_view raw : m_pieces)
            m_interpreter.read({++m_lineCount, message(cleanLine(raw, m_scratch)), raw});
    }

    bool readSentence(std::string_view& block)
    {
        std::string sentence;
        while (m_pieces.size() < mostPieces) {
            const std::string_view rest = restOfSentence(m_pieces.back(), firstLine(block));
            if (rest.empty())
                break;
            if (sentence.empty())
                sentence = cleanLine(m_pieces.front(), m_scratch);
            if (!sentence.ends_with('/') && !sentence.ends_with('-'))
                sentence += ' ';
            sentence += rest;
            m_pieces.push_back(takeLine(block));
        }
        if (sentence.empty())
            return false;
        m_interpreter.read({m_lineCount + 1, message(sentence), m_pieces.front()});
        m_lineCount += std::ssize(m_pieces);
        return true;
    }

    bool readJoined()
    {
        std::string joined;
        for (const std::string_view raw : m_pieces)
            joined += cleanLine(raw, m_scratch);
        return m_interpreter.read({m_lineCount + 1, message(joined), m_pieces.front()});
    }

    QString m_path;
    std::shared_ptr<const RuleSet> m_rules;
    LineInterpreter m_interpreter;
    LiteralFilter m_filter;
    qint64 m_lineCount = 0;
    std::size_t m_wrapWidth = 0;
    std::vector<std::string_view> m_pieces;
    std::string m_plainBlock;
    QByteArray m_spacedBlock;
    std::string m_scratch;
};

LogScanner::LogScanner(QString path, const QString& feedstockFolder)
    : m_engine(std::make_unique<Engine>(std::move(path), feedstockFolder))
{
}

LogScanner::~LogScanner() = default;

void LogScanner::feed(std::string_view block)
{
    m_engine->feed(block);
}

Diagnosis LogScanner::soFar() const
{
    return m_engine->diagnosis(false);
}

Diagnosis LogScanner::result() const
{
    return m_engine->diagnosis(true);
}

} // namespace feedbench
