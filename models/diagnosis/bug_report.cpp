#include "models/diagnosis/bug_report.h"

#include "models/core/markdown.h"
#include "models/git/line_diff.h"
#include "models/logs/build_paths.h"
#include "models/logs/redaction.h"

#include <QFileInfo>

namespace feedbench {
namespace {

constexpr qsizetype longestLine = 1000;
constexpr qsizetype mostReportedConsequences = 5;

QString publicText(const QString& text)
{
    QStringList lines = text.split(u'\n');
    for (QString& line : lines)
        line = withShortBuildPaths(line);
    return redacted(lines.join(u'\n'));
}

QString publicProse(const QString& text)
{
    // Piece by piece, so that a secret at the end of a code span does not take the backtick with it.
    QStringList pieces = text.split(u'`');
    for (QString& piece : pieces)
        piece = publicText(piece);
    return markdown::prose(pieces.join(u'`'));
}

QString quotedLines(const QList<Evidence>& lines)
{
    QStringList quoted;
    for (const Evidence& line : lines) {
        // Redacted before it is cut, since half a secret is no longer recognised.
        const QString text = publicText(line.text);
        quoted.append(QString("%1 | ").arg(line.line, 6) + text.left(longestLine) +
                      (text.size() > longestLine ? " […]" : ""));
    }
    return markdown::codeBlock(quoted.join(u'\n'), "text");
}

QString origin(const Finding& finding)
{
    QString text =
        severityName(finding.severity) + ' ' + markdown::code(finding.rule.isEmpty() ? finding.kind : finding.rule);
    text[0] = text[0].toUpper();
    if (!finding.location.file.isEmpty() && finding.location.file != "-")
        text += " in " + markdown::code(redacted(QFileInfo(finding.location.file).fileName()));
    if (finding.location.line > 0)
        text += QString(", line %1").arg(finding.location.line);
    return text + '.';
}

QStringList paragraphsOf(const Finding& finding, const QString& recipeFolder)
{
    QStringList paragraphs{"### " + publicProse(finding.title), origin(finding)};
    if (!finding.evidence.isEmpty())
        paragraphs << quotedLines(finding.evidence);
    paragraphs << publicProse(finding.explanation);
    if (!finding.consequences.isEmpty())
        paragraphs << "It also explains:" << quotedLines(finding.consequences.mid(0, mostReportedConsequences));
    int number = 0;
    for (const Fix& fix : finding.fixes) {
        paragraphs << QString("**Fix %1:** ").arg(++number) + publicProse(fix.title) << publicProse(fix.detail);
        if (!fix.edits.isEmpty())
            paragraphs << markdown::codeBlock(redacted(unifiedDiff(fix, recipeFolder)), "diff");
    }
    paragraphs.removeAll(QString());
    return paragraphs;
}

} // namespace

QList<Finding> withoutPrivateValues(QList<Finding> findings)
{
    for (Finding& finding : findings) {
        for (QList<Evidence>* lines : {&finding.evidence, &finding.consequences}) {
            for (Evidence& line : *lines)
                line.text = withoutPrivateValues(line.text);
        }
        for (QString& value : finding.facts)
            value = withoutPrivateValues(value);
        finding.title = withoutPrivateValues(finding.title);
    }
    return findings;
}

QString bugReport(const QList<Finding>& findings, const QString& recipeFolder)
{
    QStringList reports;
    for (const Finding& finding : findings)
        reports.append(paragraphsOf(finding, recipeFolder).join("\n\n") + '\n');
    return reports.join(u'\n');
}

} // namespace feedbench
