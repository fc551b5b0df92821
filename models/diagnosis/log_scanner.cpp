#include "models/diagnosis/log_scanner.h"

#include "models/diagnosis/flood_gate.h"
#include "models/diagnosis/hard_wraps.h"
#include "models/diagnosis/line_interpreter.h"
#include "models/logs/clean_line.h"
#include "models/logs/log_reader.h"

#include <QScopeGuard>

#include <mutex>

namespace feedbench {
namespace {

constexpr std::size_t mostPieces = 1000;

std::string_view firstLine(std::string_view block)
{
    return takeLine(block);
}

/// Of a block that is not empty.
std::string_view lastLine(std::string_view block)
{
    return lineAround(block, block.size() - 1);
}

/// Without the padding of a terminal, the clock that Jenkins, Docker or Bazel puts first, and Bioconda's label.
std::string_view message(std::string_view text)
{
    static const Pattern clock(
        R"(^(?P<clock>(?:\d\d:\d\d:\d\d )?BIOCONDA [A-Z]+ \((?:OUT|ERR)\) ?|[\[(]?\d\d:\d\d:\d\d[\])]? |#\d+ \d+\.\d+ ))");
    if (!text.empty() && std::string_view("012[(#B").find(text.front()) != std::string_view::npos)
        text.remove_prefix(clock.capture(text).size());
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// Making one takes as long as sifting some megabytes, so the logs of a run share it.
std::shared_ptr<const LiteralFilter> filterFor(const std::shared_ptr<const RuleSet>& rules,
                                               const LineInterpreter& interpreter)
{
    static std::mutex mutex;
    static std::weak_ptr<const RuleSet> lastRules;
    static std::shared_ptr<const LiteralFilter> last;
    const std::scoped_lock lock(mutex);
    if (std::exchange(lastRules, rules).lock() != rules)
        last = std::make_shared<const LiteralFilter>(interpreter.triggers());
    return last;
}

Finding notUtf8(qint64 line)
{
    return {.kind = "log.not-utf8",
            .rule = "invalid-bytes",
            .severity = Severity::Warning,
            .title = QString("Line %1 of the log holds bytes that are not UTF-8").arg(line),
            .explanation = "The whole log was read, with a replacement character for such bytes here and further on.",
            .location = {.line = line}};
}

} // namespace

class LogScanner::Engine {
public:
    Engine(QString path, const QString& feedstockFolder)
        : m_path(std::move(path)), m_rules(RuleSet::load(feedstockFolder)),
          m_interpreter(*m_rules, [this] { return textAboveLine(); }), m_filter(filterFor(m_rules, m_interpreter))
    {
    }

    const LiteralFilter& filter() const { return *m_filter; }
    const RuleSet& rules() const { return *m_rules; }

    void feed(const SiftedBlock& block)
    {
        m_block = block.text;
        const auto keepTail = qScopeGuard([this] { m_tail = textAbove(std::exchange(m_block, {})); });
        const qint64 lastNumber = m_lineCount + countLines(m_unfinished) + block.lineCount;
        if (m_firstInvalidLine == 0 && block.firstInvalidLine > 0)
            m_firstInvalidLine = lastNumber - block.lineCount + block.firstInvalidLine;
        std::string_view rest = block.text;
        extendUnfinished(rest);
        if (rest.empty() && !m_unfinished.empty() && m_unfinished.size() < maxLineBytes &&
            mayGoOn(lastLine(m_unfinished), m_wrapWidth))
            return;
        readUnfinished();
        // A running build gives a few lines at a time, which are too few to tell that wrapping has stopped.
        constexpr std::size_t tellingSize = 20'000;
        if (block.wrapWidth > 0 || block.text.size() >= tellingSize)
            m_wrapWidth = block.wrapWidth;
        const std::string_view unfinished = takeUnfinished(rest);
        readLines(rest, block);
        m_unfinished = unfinished;
        m_lineCount = lastNumber - countLines(m_unfinished);
    }

    void readUnfinished()
    {
        for (std::string_view rest = m_unfinished; !rest.empty();)
            readLine(rest);
        m_unfinished.clear();
    }

    Diagnosis diagnosis(bool hasEnded) const
    {
        Diagnosis result = m_interpreter.diagnosis(hasEnded ? std::optional(m_lineCount) : std::nullopt);
        result.findings += m_rules->problems();
        if (m_firstInvalidLine > 0)
            result.findings.append(notUtf8(m_firstInvalidLine));
        for (Finding& finding : result.findings) {
            if (finding.location.file.isEmpty())
                finding.location.file = m_path;
        }
        return result;
    }

private:
    /// The end of the log up to the end of `start`, which is a start of the block.
    std::string textAbove(std::string_view start) const
    {
        constexpr std::size_t longest = 32'000;
        const auto end = [](std::string_view text, std::size_t size) {
            return text.substr(text.size() - std::min(size, text.size()));
        };
        start = end(start, longest);
        return std::string(end(m_tail, longest - start.size())).append(start);
    }

    std::string textAboveLine() const
    {
        const char* line = m_pieces.front().data();
        const bool isInBlock = !std::less()(line, m_block.data()) && std::less()(line, m_block.data() + m_block.size());
        return isInBlock ? textAbove(m_block.substr(0, line - m_block.data())) : std::string();
    }

    bool goesOn(std::string_view line, std::string_view next) const
    {
        return wrapsInto(line, next, m_wrapWidth) || !restOfSentence(line, next).empty();
    }

    void extendUnfinished(std::string_view& block)
    {
        while (!m_unfinished.empty() && !block.empty() && goesOn(lastLine(m_unfinished), firstLine(block)))
            m_unfinished.append(takeLine(block)) += '\n';
    }

    /// Removes the pieces of a last line that the next block may carry on.
    std::string_view takeUnfinished(std::string_view& block) const
    {
        if (!block.ends_with('\n') || !mayGoOn(lastLine(block), m_wrapWidth))
            return {};
        const std::string_view whole = block;
        std::string_view piece;
        do {
            piece = lastLine(block);
            block.remove_suffix(piece.size() + 1);
        } while (!block.empty() && goesOn(lastLine(block), piece));
        return whole.substr(block.size());
    }

    /// `rest` is a part of the block's text. The lines after its last candidate may go uncounted.
    void readLines(std::string_view rest, const SiftedBlock& block)
    {
        std::span<const Candidate> upcoming = block.candidates;
        while (!rest.empty()) {
            const auto at = static_cast<std::size_t>(rest.data() - block.text.data());
            while (!upcoming.empty() && upcoming.front().start < at)
                upcoming = upcoming.subspan(1);
            const std::size_t distance = upcoming.empty() ? std::string_view::npos : upcoming.front().start - at;
            // A wrap can split a literal, so no line of a wrapped log is passed over.
            if (m_wrapWidth > 0 || (distance > 0 && m_interpreter.wantsNextLine())) {
                readLine(rest);
                continue;
            }
            if (distance >= rest.size())
                return;
            m_lineCount += countLines(rest.substr(0, distance));
            rest.remove_prefix(distance);
            if (m_floodGate.admits(upcoming, m_lineCount + 1)) {
                readLine(rest);
            } else {
                takeLine(rest);
                ++m_lineCount;
            }
        }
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
        // Half a name must not replace the whole one that a parser has just noted.
        const std::size_t first = m_pieces.size() > 1 && splitsWord(m_pieces[0], m_pieces[1]) ? 1 : 0;
        m_lineCount += static_cast<qint64>(first);
        for (const std::string_view raw : std::span(m_pieces).subspan(first))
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
        m_interpreter.read({m_lineCount + 1, message(sentence), m_pieces.front(), std::ssize(m_pieces)});
        m_lineCount += std::ssize(m_pieces);
        return true;
    }

    bool readJoined()
    {
        std::string joined;
        for (const std::string_view raw : m_pieces)
            joined += cleanLine(raw, m_scratch);
        return m_interpreter.read({m_lineCount + 1, message(joined), m_pieces.front(), std::ssize(m_pieces)});
    }

    QString m_path;
    std::shared_ptr<const RuleSet> m_rules;
    LineInterpreter m_interpreter;
    std::shared_ptr<const LiteralFilter> m_filter;
    qint64 m_lineCount = 0;
    qint64 m_firstInvalidLine = 0;
    std::size_t m_wrapWidth = 0;
    std::vector<std::string_view> m_pieces;
    std::string m_unfinished; ///< The last lines fed, not yet read or counted.
    std::string_view m_block; ///< While it is being fed.
    std::string m_tail;       ///< The end of the blocks before it.
    FloodGate m_floodGate;
    std::string m_scratch;
};

LogScanner::LogScanner(QString path, const QString& feedstockFolder)
    : m_engine(std::make_unique<Engine>(path, QString()))
{
    if (RuleSet::hasOwnRules(feedstockFolder))
        m_feedstockEngine = std::make_unique<Engine>(std::move(path), feedstockFolder);
}

LogScanner::~LogScanner() = default;

void LogScanner::feed(std::string_view block)
{
    SiftedBlock sifted{.text = std::string(block)};
    sift(sifted);
    feed(sifted);
}

void LogScanner::sift(SiftedBlock& block) const
{
    feedbench::sift(block, m_engine->filter());
}

void LogScanner::feed(const SiftedBlock& block)
{
    m_engine->feed(block);
    if (m_feedstockEngine) {
        SiftedBlock again{.text = block.text};
        feedbench::sift(again, m_feedstockEngine->filter());
        m_feedstockEngine->feed(again);
    }
}

Diagnosis LogScanner::soFar() const
{
    return diagnosis(false);
}

Diagnosis LogScanner::result()
{
    m_engine->readUnfinished();
    if (m_feedstockEngine)
        m_feedstockEngine->readUnfinished();
    return diagnosis(true);
}

Diagnosis LogScanner::diagnosis(bool hasEnded) const
{
    Diagnosis trusted = m_engine->diagnosis(hasEnded);
    if (!m_feedstockEngine)
        return trusted;
    return withFeedstockFindings(std::move(trusted), m_feedstockEngine->diagnosis(hasEnded),
                                 m_feedstockEngine->rules());
}

} // namespace feedbench
