#include "models/logs/shown_line.h"

#include "models/logs/clean_line.h"
#include "models/logs/log_reader.h"

#include <algorithm>

namespace feedbench {
namespace {

/// Removes the first of "1;31", where an empty one is 0.
int takeNumber(std::string_view& parameters)
{
    const size_t end = std::min(parameters.find_first_of(";:"), parameters.size());
    const int number = QByteArrayView(parameters).first(end).toInt();
    parameters.remove_prefix(std::min(end + 1, parameters.size()));
    return std::clamp(number, 0, 255);
}

Ink nearestInk(int red, int green, int blue)
{
    const auto [low, high] = std::minmax({red, green, blue});
    if (high - low < 40)
        return high < 180 ? Ink::Grey : Ink::Default;
    const int middle = (low + high) / 2;
    return static_cast<Ink>((red > middle ? 1 : 0) + (green > middle ? 2 : 0) + (blue > middle ? 4 : 0));
}

/// Reads "2;R;G;B", or "5;N" of the 256 colours: 16 named ones, a cube of side 6, and greys.
Ink takeFineInk(std::string_view& parameters)
{
    const bool direct = takeNumber(parameters) == 2;
    const int first = takeNumber(parameters);
    if (direct) {
        const int green = takeNumber(parameters);
        return nearestInk(first, green, takeNumber(parameters));
    }
    if (first < 16)
        return static_cast<Ink>(first % 8);
    const int cube = first - 16;
    return first < 232 ? nearestInk(cube / 36 * 51, cube / 6 % 6 * 51, cube % 6 * 51) : Ink::Grey;
}

TextStyle restyled(TextStyle style, std::string_view parameters)
{
    do {
        const int code = takeNumber(parameters);
        const int group = code / 10;
        if (code == 0) {
            style = {};
        } else if (code == 1 || code == 22) {
            style.bold = code == 1;
        } else if (code == 4 || code == 24) {
            style.underline = code == 4;
        } else if (group == 3 || group == 4 || group == 9 || group == 10) {
            Ink& ink = group % 3 == 0 ? style.foreground : style.background;
            ink = code % 10 == 8 ? takeFineInk(parameters) : static_cast<Ink>(std::min(code % 10, 7));
        }
    } while (!parameters.empty());
    return style;
}

struct PrefixPath {
    size_t begin = std::string_view::npos;
    size_t end = std::string_view::npos;
    std::string_view variable;
};

/// The length of the "_placehold_placehold_pla" that `text` starts with, if any.
size_t paddingLength(std::string_view text)
{
    constexpr std::string_view padding = "_placehold";
    size_t length = 0;
    while (length < text.size() && text[length] == padding[length % padding.size()])
        ++length;
    return length < padding.size() ? 0 : length;
}

/// Where the word that `text` ends in begins.
size_t wordStart(std::string_view text)
{
    return text.find_last_of(" \t\"'`=:,;([<") + 1; // npos + 1 is 0.
}

bool continuesName(std::string_view rest)
{
    return !rest.empty() && (rest.front() == '_' || QChar::isLetterOrNumber(static_cast<uchar>(rest.front())));
}

/// The next absolute path that ends in NAME_TIMESTAMP/work, where both builders unpack the source.
PrefixPath findSourcePath(std::string_view line, size_t from)
{
    constexpr std::string_view work = "/work";
    constexpr size_t leastDigits = 10;
    for (size_t last = line.find('k', from); last != std::string_view::npos; last = line.find('k', last + 1)) {
        std::string_view before = line.substr(from, last + 1 - from);
        if (!before.ends_with(work) || continuesName(line.substr(last + 1)))
            continue;
        before.remove_suffix(work.size());
        const size_t mark = before.find_last_not_of("0123456789");
        if (mark == std::string_view::npos || before[mark] != '_' || before.size() - mark <= leastDigits)
            continue;
        const size_t word = wordStart(before);
        const size_t root = before.find('/', word);
        if (root == word || (root != std::string_view::npos && before[word] == '-'))
            return {from + root, last + 1, "$SRC_DIR"};
        from = last;
    }
    return {};
}

/// The next path that ends in a padded environment or in conda-build's "_build_env".
PrefixPath findPrefixPath(std::string_view line, size_t from)
{
    // Looking for the rare "v" is much faster than looking for the common "_".
    for (size_t last = line.find('v', from); last != std::string_view::npos; last = line.find('v', last + 1)) {
        const std::string_view before = line.substr(from, last + 1 - from);
        if (!before.ends_with("_env"))
            continue;
        const std::string_view after = line.substr(last + 1);
        const size_t padding = paddingLength(after);
        if (padding == 0 && !(before.ends_with("/_build_env") && !continuesName(after)))
            continue;
        const size_t root = before.find('/', wordStart(before));
        if (root != std::string_view::npos)
            return {from + root, last + 1 + padding, padding > 0 ? "$PREFIX" : "$BUILD_PREFIX"};
        from = last + 1;
    }
    return {};
}

QString decoded(std::string_view bytes)
{
    return QString::fromUtf8(QByteArrayView(bytes));
}

} // namespace

ShownLine LineFormatter::format(std::string_view raw)
{
    const std::string_view bytes = text(raw);
    ShownLine line{.prefixLength = decoded(bytes.substr(0, prefixLength(bytes))).size()};
    qsizetype done = 0;
    for (const StyleChange& change : m_styles) {
        line.text += decoded(bytes.substr(done, change.position - done));
        line.styles.append({line.text.size(), change.style});
        done = change.position;
    }
    line.text += decoded(bytes.substr(done));
    if (raw.size() >= maxLineBytes)
        line.text += " […]";
    return line;
}

std::string_view LineFormatter::text(std::string_view raw)
{
    m_styles.clear();
    const std::string_view plain = takeStyles(lastFrame(raw));
    return m_display == PrefixDisplay::Short ? shortenPrefixes(plain) : plain;
}

std::string_view LineFormatter::takeStyles(std::string_view frame)
{
    TextStyle style;
    return withoutControls(frame, m_plain, [&](std::string_view sequence) {
        if (sequence.starts_with("\x1B[") && sequence.ends_with('m')) {
            style = restyled(style, sequence.substr(2, sequence.size() - 3));
            m_styles.push_back({std::ssize(m_plain), style});
        }
    });
}

std::string_view LineFormatter::shortenPrefixes(std::string_view line)
{
    PrefixPath prefix = findPrefixPath(line, 0);
    PrefixPath source = findSourcePath(line, 0);
    if (prefix.begin == std::string_view::npos && source.begin == std::string_view::npos)
        return line;

    m_shortened.clear();
    size_t done = 0;
    auto change = m_styles.begin();
    const auto keep = [&](const PrefixPath& next) {
        for (; change != m_styles.end() && static_cast<size_t>(change->position) < next.end; ++change)
            change->position = m_shortened.size() + std::min<size_t>(change->position, next.begin) - done;
        m_shortened += line.substr(done, next.begin - done);
    };
    while (prefix.begin != std::string_view::npos || source.begin != std::string_view::npos) {
        const PrefixPath path = prefix.begin <= source.begin ? prefix : source;
        keep(path);
        m_shortened += path.variable;
        done = path.end;
        if (prefix.begin < done)
            prefix = findPrefixPath(line, done);
        if (source.begin < done)
            source = findSourcePath(line, done);
    }
    keep({});
    return m_shortened;
}

} // namespace feedbench
