#pragma once

#include <QList>
#include <QString>

#include <string>
#include <string_view>
#include <vector>

namespace feedbench {

/// A terminal's colours, in the order of their codes. Black and white become Grey and Default, and finer colours
/// the nearest hue, so that the viewer can keep all of them readable in light and dark.
enum class Ink : quint8 { Grey, Red, Green, Yellow, Blue, Magenta, Cyan, Default };

struct TextStyle {
    Ink foreground = Ink::Default;
    Ink background = Ink::Default;
    bool bold = false;
    bool underline = false;

    bool operator==(const TextStyle&) const = default;
};

/// The style holds up to the next change.
struct StyleChange {
    qsizetype position = 0;
    TextStyle style;

    bool operator==(const StyleChange&) const = default;
};

/// A log line as the viewer shows, searches and copies it.
struct ShownLine {
    QString text;
    QList<StyleChange> styles;
    qsizetype prefixLength = 0; ///< Of timestamps and box edges.
};

enum class PrefixDisplay {
    Short, ///< A build's folders read `$PREFIX`, `$BUILD_PREFIX` and `$SRC_DIR`.
    Full,
};

/// Turns raw lines into shown ones. It keeps its buffers, so one formatter should serve many lines.
class LineFormatter {
public:
    explicit LineFormatter(PrefixDisplay display) : m_display(display) {}

    ShownLine format(std::string_view raw);
    /// The text alone, in UTF-8, valid until the next call.
    std::string_view text(std::string_view raw);

private:
    std::string_view takeStyles(std::string_view frame);
    std::string_view shortenPrefixes(std::string_view line);

    PrefixDisplay m_display;
    std::string m_plain;
    std::string m_shortened;
    std::vector<StyleChange> m_styles; ///< Positions are in bytes.
};

} // namespace feedbench
