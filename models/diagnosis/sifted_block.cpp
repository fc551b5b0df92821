#include "models/diagnosis/sifted_block.h"

#include "models/diagnosis/hard_wraps.h"
#include "models/logs/clean_line.h"
#include "models/logs/log_reader.h"

#include <array>
#include <bit>
#include <re2/re2.h>

namespace feedbench {
namespace {

/// Replaces the `lengthAt(rest)` bytes at each `mark`.
template <typename Length>
void replaceEach(std::string& text, std::string_view mark, std::string_view replacement, Length lengthAt)
{
    std::string_view rest = text;
    std::size_t at = rest.find(mark);
    if (at == std::string_view::npos)
        return;
    std::string result;
    result.reserve(text.size());
    for (; at != std::string_view::npos; at = rest.find(mark)) {
        result.append(rest.substr(0, at)).append(replacement);
        rest.remove_prefix(at + lengthAt(rest.substr(at)));
    }
    text = std::move(result.append(rest));
}

/// A paste may have lost the escape character of each colour code, or hold a stand-in for it.
void dropBareColours(std::string& text)
{
    static const RE2 code(R"((?:\^\[|␛|\x{FFFD}|\\(?:x1[bB]|033|u001[bB]|e))?\[(?:\d{1,3}(?:;\d{1,3})*)m)");
    if (text.find("[0m") != std::string_view::npos)
        RE2::GlobalReplace(&text, code, "");
}

qint64 firstInvalidLineOf(std::string_view text)
{
    if (QByteArrayView(text).isValidUtf8())
        return 0;
    for (qint64 number = 1; !text.empty(); ++number) {
        // The reader cuts the longest lines, perhaps within a character.
        if (const auto line = takeLine(text); line.size() < maxLineBytes && !QByteArrayView(line).isValidUtf8())
            return number;
    }
    return 0;
}

/// Colours can stand in the middle of a message, and text from a web page has no-break spaces for spaces.
void makePlain(std::string& text)
{
    replaceEach(text, "\x1B", "", [](std::string_view rest) {
        constexpr std::size_t longestEscape = 1000;
        rest = rest.substr(0, longestEscape);
        return escapeLength(takeLine(rest));
    });
    static constexpr std::string_view noBreakSpace = "\u00A0";
    replaceEach(text, noBreakSpace, " ", [](std::string_view) { return noBreakSpace.size(); });
    dropBareColours(text);
}

std::uint64_t mixed(std::uint64_t hash, std::uint64_t value)
{
    return (std::rotl(hash, 5) ^ value) * 0x9E3779B97F4A7C15U;
}

/// A hash of the words that are made of letters and a sentence's punctuation.
std::uint64_t wordingOf(std::string_view line)
{
    static constexpr auto isProse = [] {
        std::array<bool, 256> table{};
        for (const uchar byte : std::string_view("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ:,-()[]*\r"))
            table[byte] = true;
        return table;
    }();
    std::uint64_t hash = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        std::uint64_t word = 1;
        for (; at < line.size() && isProse[static_cast<uchar>(line[at])]; ++at)
            word = word * 33 + static_cast<uchar>(line[at]);
        const std::size_t end = at;
        while (at < line.size() && line[at] != ' ')
            ++at;
        if (at == end && word != 1)
            hash = mixed(hash, word);
    }
    return hash;
}

} // namespace

void sift(SiftedBlock& block, const LiteralFilter& filter)
{
    block.firstInvalidLine = firstInvalidLineOf(block.text);
    makePlain(block.text);
    const std::string_view text = block.text;
    block.lineCount = countLines(text) + static_cast<int>(!text.empty() && !text.ends_with('\n'));
    block.wrapWidth = wrapWidthOf(text);
    block.candidates.clear();
    std::size_t lineEnd = 0;
    for (const auto [start, literal] : filter.occurrences(text)) {
        if (start >= lineEnd) {
            const std::string_view line = lineAround(text, start);
            const auto lineStart = static_cast<std::size_t>(line.data() - text.data());
            block.candidates.push_back({lineStart, wordingOf(line)});
            lineEnd = lineStart + line.size();
        }
        block.candidates.back().shape += mixed(mixed(1, literal), literal);
    }
}

} // namespace feedbench
