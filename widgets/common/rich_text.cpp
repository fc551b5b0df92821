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

} // namespace feedbench
