#include "models/compare/issue_diff.h"

#include <QRegularExpression>
#include <QSet>

namespace feedbench {
namespace {

QString identityOf(const Finding& finding)
{
    static const QRegularExpression incidental(R"((?<![^\s`'"(=])[^\s`'"(=]*[/\\])" // Folders.
                                               R"(|\d{4}-\d\d-\d\d|:\d+|\d\d?(?=:\d\d)|\bline \d+)"
                                               R"(|\b\d+(?:\.\d+)? ?(?:m?s|seconds)\b|[0-9a-f]{8,}|\btmp\w{6,})");
    return finding.rule + ' ' + QString(finding.title).remove(incidental);
}

QList<IssueChange> issuesOnlyIn(const QList<Finding>& findings, const QList<Finding>& others, bool isNew)
{
    QSet<QString> known;
    for (const Finding& finding : others)
        known.insert(identityOf(finding));
    QList<IssueChange> changes;
    for (const Finding& finding : findings) {
        if (!known.contains(identityOf(finding)))
            changes.append({isNew, finding});
    }
    return changes;
}

} // namespace

QList<IssueChange> diffIssues(const QList<Finding>& before, const QList<Finding>& after)
{
    return issuesOnlyIn(after, before, true) + issuesOnlyIn(before, after, false);
}

DiffTable issuesTable(const QList<IssueChange>& changes)
{
    DiffTable table{QT_TRANSLATE_NOOP("DiffTable", "Issues"),
                    {QT_TRANSLATE_NOOP("DiffTable", "Change"), QT_TRANSLATE_NOOP("DiffTable", "Severity"),
                     QT_TRANSLATE_NOOP("DiffTable", "Log line"), QT_TRANSLATE_NOOP("DiffTable", "Issue")}};
    for (const auto& [isNew, finding] : changes) {
        table.rows.append({isNew ? "new" : "gone", severityName(finding.severity),
                           QString::number(finding.location.line), finding.title});
    }
    return table;
}

} // namespace feedbench
