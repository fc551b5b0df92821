#include "widgets/common/rich_text.h"

#include "widgets/common/theme.h"

#include <QRegularExpression>

namespace feedbench {

QString proseHtml(const QString& text)
{
    const QStringList parts = text.trimmed().split(u'`');
    QString html;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        if (index % 2 == 0)
            html += parts[index].toHtmlEscaped().replace('\n', "<br>");
        else if (index + 1 == parts.size()) // A backtick that nothing closes.
            html += '`' + parts[index].toHtmlEscaped();
        else
            html += QString("<span style='background:%1'>%2</span>")
                        .arg(theme::tint(theme::Tone::Muted).name(), codeHtml(parts[index]));
    }
    return html;
}

QString unbrokenProseHtml(const QString& text)
{
    static const QRegularExpression breakingMark(R"([-/|!?}$](?=\S))");
    QStringList parts = text.split(u'`');
    for (qsizetype index = 1; index < parts.size(); index += 2) {
        QString& code = parts[index];
        for (qsizetype at = code.indexOf(breakingMark); at >= 0; at = code.indexOf(breakingMark, at + 1))
            code.insert(at + 1, wordJoiner);
    }
    return proseHtml(parts.join(u'`'));
}

QString codeHtml(const QString& text)
{
    return QString("<span style=\"font-family:'%1'; white-space:pre-wrap\">%2</span>")
        .arg(theme::fixedFont().family(), text.toHtmlEscaped());
}

QString diffHtml(const QString& diff)
{
    static const QRegularExpression hunk(R"(^@@ -\S+ \+(\d+))");
    const auto row = [](const QString& content, theme::Tone tone) {
        const QString fill =
            tone == theme::Tone::Plain ? QString() : QString(" bgcolor='%1'").arg(theme::tint(tone).name());
        return "<tr><td" + fill + '>' + content + "</td></tr>";
    };

    QString html = "<table width='100%' cellspacing='0' cellpadding='0'>";
    QString file;
    const QStringList lines = diff.split(u'\n', Qt::SkipEmptyParts);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString& line = lines[index];
        if (line.startsWith("--- a/") && lines.value(index + 1).startsWith("+++ b/"))
            file = lines[++index].mid(6);
        else if (const QRegularExpressionMatch match = hunk.match(line); match.hasMatch())
            html += row(codeHtml(file + ':' + match.captured(1)), theme::Tone::Muted);
        else if (line.startsWith(u'+'))
            html += row(codeHtml(line), theme::Tone::Good);
        else
            html += row(codeHtml(line), line.startsWith(u'-') ? theme::Tone::Error : theme::Tone::Plain);
    }
    return html + "</table>";
}

} // namespace feedbench
