#include "widgets/diff/diff_html.h"

#include "models/git/line_diff.h"
#include "widgets/common/rich_text.h"
#include "widgets/common/theme.h"
#include "widgets/diff/diff_rows.h"
#include "widgets/editor/highlighting.h"

#include <QFontMetrics>
#include <QRegularExpression>
#include <QSettings>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextLayout>

namespace feedbench {
namespace {

using Kind = DiffRow::Kind;
using theme::Tone;
using Colours = QList<QTextLayout::FormatRange>;

constexpr auto sideBySideKey = "window/sideBySide";

/// Each side of a hunk is coloured as a text of its own, since a string or a comment may span lines.
QList<Colours> syntaxColours(const QList<DiffRow>& rows)
{
    QList<Colours> colours(rows.size());
    for (qsizetype start = 0, end = 0; start < rows.size(); start = end) {
        end = std::find_if(rows.begin() + start + 1, rows.end(),
                           [](const DiffRow& row) { return row.kind == Kind::Heading; }) -
              rows.begin();
        for (const Kind side : {Kind::Removed, Kind::Added}) {
            QStringList lines;
            QList<qsizetype> shown;
            for (qsizetype index = start; index < end; ++index) {
                if (rows[index].kind == side || rows[index].kind == Kind::Same) {
                    lines.append(QString(rows[index].text).replace(u'\r', u' '));
                    shown.append(index);
                }
            }
            QTextDocument document(lines.join(u'\n'));
            highlightNow(&document, rows[start].file);
            for (int line = 0; line < shown.size(); ++line)
                colours[shown[line]] = document.findBlockByNumber(line).layout()->formats();
        }
    }
    return colours;
}

class DiffPage {
public:
    DiffPage(const QString& diff, const QString& fileName)
        : m_rows(diffRows(diff, fileName)), m_colours(syntaxColours(m_rows)), m_hasHeadings(fileName.isEmpty())
    {
        for (const DiffRow& row : std::as_const(m_rows))
            m_digits = std::max(m_digits, QString::number(std::max(row.oldLine, row.newLine)).size());
    }

    QString html(bool isSideBySide) const
    {
        QString table = "<table width='100%' cellspacing='0' cellpadding='0'>";
        for (qsizetype index = 0; index < m_rows.size(); ++index) {
            if (const QString cells = isSideBySide ? bothSides(index) : oneColumn(index); !cells.isEmpty())
                table += "<tr>" + cells + "</tr>";
        }
        return table + "</table>";
    }

private:
    QString oneColumn(qsizetype index) const
    {
        const DiffRow& row = m_rows[index];
        if (row.kind == Kind::Heading || row.kind == Kind::Note)
            return remark(row, 1);
        return cell(index, number(row.oldLine) + number(row.newLine), 100);
    }

    QString bothSides(qsizetype index) const
    {
        const DiffRow& row = m_rows[index];
        const QString gap = "<td width='50%'></td>";
        const Kind above = m_rows.value(index - 1, row).kind;
        if (row.kind == Kind::Note && (above == Kind::Added || above == Kind::Removed))
            return above == Kind::Added ? QString(gap + remark(row, 1)) : QString(remark(row, 1) + gap);
        if (row.kind == Kind::Heading || row.kind == Kind::Note)
            return remark(row, 2);
        if (row.kind == Kind::Added && row.partner >= 0)
            return {};
        const qsizetype right = row.kind == Kind::Removed ? row.partner : index;
        return (row.kind == Kind::Added ? gap : cell(index, number(row.oldLine), 50)) +
               (right < 0 ? gap : cell(right, number(m_rows[right].newLine), 50));
    }

    QString remark(const DiffRow& row, int columns) const
    {
        if (row.kind == Kind::Heading && !m_hasHeadings)
            return {};
        return QString("<td colspan='%1' bgcolor='%2'>%3</td>")
            .arg(QString::number(columns), theme::tint(Tone::Muted).name(), codeHtml(row.text));
    }

    QString number(int line) const
    {
        return (line > 0 ? QString::number(line) : QString()).rightJustified(m_digits + 1);
    }

    /// A long line wraps under its own text, and leaves the numbers clear.
    QString cell(qsizetype index, const QString& numbers, int percent) const
    {
        const Kind kind = m_rows[index].kind;
        const Tone tone = kind == Kind::Added ? Tone::Good : Tone::Error;
        const QString sign = kind == Kind::Same ? " " : kind == Kind::Added ? "+" : "-";
        const QString indent = QString::number(m_metrics.horizontalAdvance(numbers + "  "));
        return QString(
                   "<td width='%1%'%2><p style=\"margin:0 0 0 %3px; text-indent:-%3px; font-family:'%4'; white-space:pre-wrap\"><span style='color:%5'>%6</span>%7</p></td>")
            .arg(QString::number(percent),
                 kind == Kind::Same ? QString() : QString(" bgcolor='%1'").arg(theme::tint(tone).name()), indent,
                 m_font.family(), theme::color(Tone::Muted).name(),
                 QString(wordJoiner + numbers + ' ' + wordJoiner + sign), text(index, tone));
    }

    QString text(qsizetype index, Tone tone) const
    {
        const DiffRow& row = m_rows[index];
        QStringList styles(row.text.size());
        const auto paint = [&styles](qsizetype start, qsizetype end, const QString& style) {
            for (qsizetype at = start; at < std::min(end, styles.size()); ++at)
                styles[at] += style;
        };
        for (const QTextLayout::FormatRange& range : m_colours[index]) {
            if (range.format.hasProperty(QTextFormat::ForegroundBrush))
                paint(range.start, range.start + range.length,
                      "color:" + range.format.foreground().color().name() + ';');
        }
        for (const TextRange& word : row.changedWords)
            paint(word.start, word.end, "background:" + theme::strongTint(tone).name() + ';');

        QString html;
        for (qsizetype start = 0, end = 0; start < styles.size(); start = end) {
            while (end < styles.size() && styles[end] == styles[start])
                ++end;
            const QString escaped = row.text.sliced(start, end - start).remove(u'\r').toHtmlEscaped();
            html +=
                styles[start].isEmpty() ? escaped : QString("<span style='%1'>%2</span>").arg(styles[start], escaped);
        }
        return html;
    }

    QList<DiffRow> m_rows;
    QList<Colours> m_colours;
    bool m_hasHeadings;
    qsizetype m_digits = 1;
    QFont m_font = theme::fixedFont();
    QFontMetrics m_metrics{QFont(m_font.family())};
};

QString headerOf(const LineChange& place)
{
    return QString::asprintf("@@ -%d,%d +%d,%d @@\n", place.oldLine, place.oldCount, place.newLine, place.newCount);
}

} // namespace

QString diffHtml(const QString& diff)
{
    return DiffPage(diff, {}).html(false);
}

QString diffHtml(const LineChange& place, const QString& hunk, const QString& fileName)
{
    return DiffPage(headerOf(place) + hunk, fileName).html(false);
}

DiffLayout* DiffLayout::instance()
{
    static DiffLayout layout;
    return &layout;
}

bool DiffLayout::isSideBySide()
{
    return QSettings().value(sideBySideKey).toBool();
}

void DiffLayout::setSideBySide(bool isWanted)
{
    QSettings().setValue(sideBySideKey, isWanted);
    emit instance()->changed();
}

QString DiffLayout::html(const QString& diff)
{
    return DiffPage(diff, {}).html(isSideBySide());
}

QString DiffLayout::html(const LineChange& place, const QString& hunk, const QString& fileName)
{
    return DiffPage(headerOf(place) + hunk, fileName).html(isSideBySide());
}

QString withoutLineNumbers(QString selected)
{
    static const QRegularExpression numbers(R"(^\x{2060}?[ \d]+\x{2060})", QRegularExpression::MultilineOption);
    return selected.remove(numbers);
}

} // namespace feedbench
