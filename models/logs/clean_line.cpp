#include "models/logs/clean_line.h"

#include <QDateTime>

#include <algorithm>

namespace feedbench {
namespace {

constexpr char escape = '\x1B';
constexpr std::string_view boxEdge = " │";
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view timeShape = "0000-00-00T00:00:00";

bool skip(std::string_view& text, std::string_view start)
{
    if (!text.starts_with(start))
        return false;
    text.remove_prefix(start.size());
    return true;
}

/// Removes and returns "2026-03-04T10:11:12.1234567Z", which Jenkins puts in brackets.
std::string_view takeTimestamp(std::string_view& line)
{
    std::string_view rest = line;
    const bool bracketed = skip(rest, "[");
    const auto fits = [](char byte, char shape) { return shape == '0' ? byte >= '0' && byte <= '9' : byte == shape; };
    if (!std::ranges::equal(rest.substr(0, timeShape.size()), timeShape, fits))
        return {};
    const size_t zone = rest.find_first_not_of(".0123456789", timeShape.size());
    if (zone == std::string_view::npos || rest[zone] != 'Z')
        return {};
    const std::string_view time = rest.substr(0, zone + 1);
    rest.remove_prefix(time.size());
    if (bracketed && !skip(rest, "]"))
        return {};
    skip(rest, " ");
    line = rest;
    return time;
}

/// `gh run view --log` puts the job and the step, each with a tab, before the timestamp.
std::string_view takeLabelledTimestamp(std::string_view& line)
{
    std::string_view rest = line;
    for (int label = 0; label < 2; ++label) {
        const size_t tab = rest.substr(0, 200).find('\t');
        if (tab == std::string_view::npos || tab == 0)
            return {};
        rest.remove_prefix(tab + 1);
    }
    skip(rest, byteOrderMark);
    const std::string_view time = takeTimestamp(rest);
    if (!time.empty())
        line = rest;
    return time;
}

/// The linker's ">>> referenced by" is no quote.
bool skipQuote(std::string_view& line)
{
    return skip(line, "> ") || (line == ">" && skip(line, ">"));
}

bool skipBox(std::string_view& line)
{
    // A paste may have lost the first space, but "│  └─" belongs to a solver's tree.
    const bool trimmed = line.starts_with("│ ") && !line.starts_with("│  ");
    if (!skip(line, trimmed ? boxEdge.substr(1) : boxEdge))
        return false;
    while (skip(line, boxEdge)) {
    }
    skip(line, " ");
    return true;
}

/// Returns the first timestamp among the prefixes.
std::string_view skipPrefixes(std::string_view& line)
{
    std::string_view first;
    for (;;) {
        if (skip(line, byteOrderMark) || skipQuote(line))
            continue;
        std::string_view time = takeTimestamp(line);
        if (time.empty() && first.empty())
            time = takeLabelledTimestamp(line);
        if (first.empty())
            first = time;
        if (time.empty() && !skipBox(line))
            return first;
    }
}

bool isControl(uchar byte)
{
    return byte < ' ' && byte != '\t';
}

bool isBlank(std::string_view frame)
{
    while (!frame.empty() && static_cast<uchar>(frame.front()) <= ' ')
        frame.remove_prefix(frame.front() == escape ? escapeLength(frame) : 1);
    return frame.empty();
}

} // namespace

size_t escapeLength(std::string_view text)
{
    size_t at = 1;
    const auto within = [&](char low, char high) { return at < text.size() && text[at] >= low && text[at] <= high; };
    if (within(']', ']')) { // A title or a link, which BEL or another sequence ends.
        const size_t end = text.find_first_of("\a\x1B", 2);
        return end == std::string_view::npos ? 2 : end + (text[end] == '\a');
    }
    const bool control = within('[', '[');
    at += control;
    while (within(' ', control ? '?' : '/'))
        ++at;
    return at + within('0', '~');
}

std::string_view withoutControls(std::string_view raw, std::string& scratch,
                                 const std::function<void(std::string_view)>& onEscape)
{
    // No early exit, so that the loop is vectorised.
    uchar found = 0;
    for (const char byte : raw)
        found |= isControl(byte);
    if (!found)
        return raw;

    scratch.clear();
    while (!raw.empty()) {
        const size_t text = std::ranges::find_if(raw, isControl) - raw.begin();
        const size_t length = text > 0 ? text : (raw.front() == escape ? escapeLength(raw) : 1);
        if (text > 0)
            scratch += raw.substr(0, length);
        else if (onEscape && raw.front() == escape)
            onEscape(raw.substr(0, length));
        raw.remove_prefix(length);
    }
    return scratch;
}

std::string_view lastFrame(std::string_view raw)
{
    if (raw.ends_with('\r'))
        raw.remove_suffix(1);
    if (raw.find('\r') == std::string_view::npos)
        return raw;
    for (size_t start = raw.rfind('\r'); start != std::string_view::npos; start = raw.rfind('\r')) {
        if (!isBlank(raw.substr(start + 1)))
            return raw.substr(start + 1);
        raw = raw.substr(0, start);
    }
    return raw;
}

size_t prefixLength(std::string_view line)
{
    const size_t whole = line.size();
    skipPrefixes(line);
    return whole - line.size();
}

std::string_view cleanLine(std::string_view raw, std::string& scratch)
{
    std::string_view line = withoutControls(lastFrame(raw), scratch);
    // Text copied from a web page has no-break spaces for some of its spaces.
    if (!QByteArrayView(line).isValidUtf8() || line.find("\u00A0") != std::string_view::npos) {
        scratch = QString::fromUtf8(QByteArrayView(line)).replace(QChar::Nbsp, ' ').toStdString();
        line = scratch;
    }
    skipPrefixes(line);
    return line;
}

QString cleanLine(std::string_view raw)
{
    std::string scratch;
    return QString::fromUtf8(QByteArrayView(cleanLine(raw, scratch)));
}

std::optional<qint64> lineTime(std::string_view raw)
{
    std::string scratch;
    std::string_view line = withoutControls(raw, scratch);
    const QDateTime time =
        QDateTime::fromString(QString::fromLatin1(QByteArrayView(skipPrefixes(line))), Qt::ISODateWithMs);
    return time.isValid() ? std::optional(time.toMSecsSinceEpoch()) : std::nullopt;
}

} // namespace feedbench
