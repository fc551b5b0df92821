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

std::size_t widthOf(std::string_view line)
{
    return std::ranges::count_if(line, [](char byte) { return (byte & 0xC0) != 0x80 && byte != '\r'; });
}

/// Rulers, tables and lists of like messages are of one width too.
bool couldWrapInto(std::string_view line, std::string_view next)
{
    static const Pattern finished(R"((  |---|===|___|\*\*\*|###|[│╮╯╡┤]|%\])\r?$)");
    static const Pattern fresh(R"(^(\r?$|(ERROR|INFO|WARNING|FAILED|error|make\S*): |-- |\[ ?\d))");
    line.remove_prefix(prefixLength(line));
    next.remove_prefix(prefixLength(next));
    constexpr std::size_t alike = 6;
    return line.substr(0, alike) != next.substr(0, alike) && !finished.isIn(line) && !fresh.isIn(next);
}

} // namespace

std::size_t wrapWidthOf(std::string_view block)
{
    constexpr std::size_t sampleBytes = 40'000;
    constexpr int fewestWraps = 2;
    constexpr int wrapsPerLongerLine = 8;
    std::array<int, widest + 2> counts{};
    const std::string_view sample = block.substr(0, sampleBytes);
    for (std::string_view rest = sample; !rest.empty();)
        ++counts[std::min(widthOf(takeLine(rest)), widest + 1)];

    int longer = counts[widest + 1];
    std::size_t width = widest;
    while (width >= narrowest && counts[width] < std::max(fewestWraps, longer * wrapsPerLongerLine))
        longer += counts[width--];
    int wraps = 0;
    for (std::string_view rest = sample; width >= narrowest && !rest.empty() && wraps < fewestWraps;) {
        const std::string_view line = takeLine(rest);
        wraps += static_cast<int>(wrapsInto(line, rest.substr(0, rest.find('\n')), width));
    }
    return wraps == fewestWraps ? width : 0;
}

bool wrapsInto(std::string_view line, std::string_view next, std::size_t width)
{
    return width > 0 && line.size() >= width && widthOf(line) == width && couldWrapInto(line, next);
}

std::string_view restOfSentence(std::string_view line, std::string_view next)
{
    constexpr std::size_t reportWidth = 78;
    constexpr std::string_view heading = "Error: ";
    constexpr std::string_view margin = "  │ ";
    static const Pattern prose(R"(^\s*[\w"'`(/<>=*!~])");
    next.remove_prefix(prefixLength(next));
    if (!next.starts_with(margin))
        return {};
    next.remove_prefix(margin.size());
    line.remove_prefix(prefixLength(line));
    line.remove_prefix(line.starts_with(heading) ? heading.size() : 0);
    const std::size_t start = std::min(next.find_first_not_of(' '), next.size());
    const std::size_t width = widthOf(line) + 1 + widthOf(next.substr(0, next.find(' ', start)));
    const bool isReport = line.starts_with(margin) || line.starts_with("  × ");
    return isReport && width > reportWidth && prose.isIn(next) ? next.substr(start, next.find('\r') - start) : "";
}

} // namespace feedbench
