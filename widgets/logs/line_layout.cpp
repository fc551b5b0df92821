#include "widgets/logs/line_layout.h"

#include "widgets/common/theme.h"

#include <QFontMetricsF>

namespace feedbench {
namespace {

QColor accentWithHue(int hue)
{
    const QColor accent = theme::color(theme::Tone::Accent);
    return QColor::fromHsv(hue, accent.hsvSaturation(), accent.value() * (theme::isDark() ? 90 : 70) / 100);
}

QColor colorOf(Ink ink)
{
    switch (ink) {
    case Ink::Grey:
        return theme::color(theme::Tone::Muted);
    case Ink::Red:
        return theme::color(theme::Tone::Error);
    case Ink::Green:
        return theme::color(theme::Tone::Good);
    case Ink::Yellow:
        return theme::color(theme::Tone::Warning);
    case Ink::Blue:
        return theme::color(theme::Tone::Accent);
    case Ink::Magenta:
        return accentWithHue(295);
    case Ink::Cyan:
        return accentWithHue(185);
    case Ink::Default:
        break;
    }
    return theme::color(theme::Tone::Plain);
}

QTextCharFormat formatOf(const TextStyle& style)
{
    QTextCharFormat format;
    format.setForeground(colorOf(style.foreground));
    format.setFontWeight(style.bold ? QFont::Bold : QFont::Normal);
    format.setFontUnderline(style.underline);
    if (style.background != Ink::Default) {
        QColor wash = colorOf(style.background);
        wash.setAlphaF(0.2F);
        format.setBackground(wash);
    }
    return format;
}

} // namespace

LineLayout::LineLayout(const ShownLine& line, TextRange columns, const QFont& font)
    : m_columns{std::min(columns.start, line.text.size()), std::min(columns.end, line.text.size())},
      m_layout(line.text.mid(m_columns.start, m_columns.length()), font)
{
    QTextOption option;
    option.setWrapMode(QTextOption::NoWrap);
    option.setTextDirection(Qt::LeftToRight);
    option.setTabStopDistance(8 * QFontMetricsF(font).horizontalAdvance(' '));
    m_layout.setTextOption(option);
    m_layout.setFormats(formatsOf(line));
    m_layout.setCacheEnabled(true);
    m_layout.beginLayout();
    m_layout.createLine();
    m_layout.endLayout();
}

qsizetype LineLayout::columnAt(qreal x) const
{
    return m_columns.start + m_layout.lineAt(0).xToCursor(x);
}

qreal LineLayout::xOf(qsizetype column) const
{
    return m_layout.lineAt(0).cursorToX(
        static_cast<int>(std::clamp(column, m_columns.start, m_columns.end) - m_columns.start));
}

QList<QTextLayout::FormatRange> LineLayout::formatsOf(const ShownLine& line) const
{
    QList<QTextLayout::FormatRange> formats;
    const auto add = [&](qsizetype start, qsizetype end, const TextStyle& style) {
        start = std::max(start, m_columns.start);
        end = std::min(end, m_columns.end);
        if (start < end && style != TextStyle())
            formats.append({static_cast<int>(start - m_columns.start), static_cast<int>(end - start), formatOf(style)});
    };
    add(0, line.prefixLength, {.foreground = Ink::Grey});
    for (qsizetype at = 0; at < line.styles.size(); ++at) {
        const qsizetype end = at + 1 < line.styles.size() ? line.styles[at + 1].position : line.text.size();
        add(line.styles[at].position, end, line.styles[at].style);
    }
    return formats;
}

} // namespace feedbench
