#include "models/diagnosis/hard_wraps.h"

#include "models/diagnosis/pattern.h"
#include "models/logs/clean_line.h"
#include "models/logs/log_reader.h"

#include <algorithm>
#include <array>

namespace feedbench {
namespace {

constexpr std::size_t narrowest = 72;
constexpr std::size_t widest = 400;

constexpr std::string_view reportMargin = "  │ ";

std::size_t widthOf(std::string_view line)
{
    std::uint32_t width = 0; // Narrow and without a branch, so that the loop is vectorised.
    for (const char byte : line)
        width += static_cast<std::uint32_t>((byte & 0xC0) != 0x80) - static_cast<std::uint32_t>(byte == '\r');
    return width;
}

/// The line from its margin on, if it belongs to rattler-build's closing report.
std::string_view reportLine(std::string_view line)
{
    constexpr std::string_view heading = "Error: ";
    line.remove_prefix(prefixLength(line));
    line.remove_prefix(line.starts_with(heading) ? heading.size() : 0);
    return line.starts_with(reportMargin) || line.starts_with("  × ") ? line : "";
}

/// Rulers, tables and lists of like messages are of one width too.
bool couldWrapInto(std::string_view line, std::string_view next)
{
    static const Pattern finished(R"((  |---|===|___|\*\*\*|###|[│╮╯╡┤]|%\])\r?$)");
    static const Pattern fresh(R"(^(\r?$|(ERROR|INFO|WARNING|FAILED|error|make\S*): |-- |\[ ?\d))");
    line.remove_prefix(prefixLength(line));
    next.remove_prefix(prefixLength(next));
    constexpr std::size_t alike = 6;
    // The pieces of conda's padded prefix start alike too, but a message has spaces.
    const bool areAlike = line.substr(0, alike) == next.substr(0, alike) && line.find(' ') != std::string_view::npos;
    return !areAlike && !finished.isIn(line) && !fresh.isIn(next);
}

/// A short paste may hold a single wrap. It counts where the longest line has a usual width and ends within a word.
bool hasLoneWrap(std::string_view sample, std::size_t width)
{
    constexpr std::array<std::size_t, 4> usualWidths{80, 100, 120, 132};
    if (std::ranges::find(usualWidths, width) == usualWidths.end())
        return false;
    while (!sample.empty()) {
        const std::string_view line = takeLine(sample);
        const std::string_view next = sample.substr(0, sample.find('\n'));
        if (wrapsInto(line, next, width) && splitsWord(line, next))
            return true;
    }
    return false;
}

} // namespace

std::size_t wrapWidthOf(std::string_view block)
{
    constexpr std::size_t sampleBytes = 16'000;
    constexpr std::size_t widestUsual = 200;
    constexpr int fewestWraps = 2;
    constexpr int wrapsPerLongerLine = 8;
    std::array<int, widest + 2> counts{};
    std::string_view unseen = block;
    // Short lines say nothing of the width, so the sample grows until it holds a line that few terminals could show.
    std::size_t longest = 0;
    while (!unseen.empty() && (longest <= widestUsual || block.size() - unseen.size() < sampleBytes)) {
        const std::size_t width = std::min(widthOf(takeLine(unseen)), widest + 1);
        longest = std::max(longest, width);
        ++counts[width];
    }
    const std::string_view sample = block.substr(0, block.size() - unseen.size());

    int longer = counts[widest + 1];
    std::size_t width = widest;
    while (width >= narrowest && counts[width] < std::max(fewestWraps, longer * wrapsPerLongerLine))
        longer += counts[width--];
    int wraps = 0;
    for (std::string_view rest = sample; width >= narrowest && !rest.empty() && wraps < fewestWraps;) {
        const std::string_view line = takeLine(rest);
        wraps += static_cast<int>(wrapsInto(line, rest.substr(0, rest.find('\n')), width));
    }
    if (wraps == fewestWraps)
        return width;
    return hasLoneWrap(sample, longest) ? longest : 0;
}

bool wrapsInto(std::string_view line, std::string_view next, std::size_t width)
{
    return width > 0 && line.size() >= width && widthOf(line) == width && couldWrapInto(line, next);
}

std::string_view restOfSentence(std::string_view line, std::string_view next)
{
    constexpr std::size_t reportWidth = 78;
    static const Pattern prose(R"(^\s*[\w"'`(/<>=*!~])");
    next.remove_prefix(prefixLength(next));
    if (!next.starts_with(reportMargin))
        return {};
    next.remove_prefix(reportMargin.size());
    line = reportLine(line);
    const std::size_t start = std::min(next.find_first_not_of(' '), next.size());
    const std::size_t width = widthOf(line) + 1 + widthOf(next.substr(0, next.find(' ', start)));
    return !line.empty() && width > reportWidth && prose.isIn(next) ? next.substr(start, next.find('\r') - start) : "";
}

bool splitsWord(std::string_view line, std::string_view next)
{
    static const Pattern wordStart(R"([\w/.-]\r?$)");
    static const Pattern wordEnd(R"(^[a-z/._](\S*[^\s:])?(\s|$))");
    return wordStart.isIn(line) && wordEnd.isIn(next);
}

bool mayGoOn(std::string_view line, std::size_t width)
{
    return (width > 0 && widthOf(line) == width) || !reportLine(line).empty();
}

} // namespace feedbench
