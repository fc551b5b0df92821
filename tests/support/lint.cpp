#include "tests/support/lint.h"

#include "models/core/text_file.h"

namespace feedbench::test {

QList<Finding> lintAt(const QString& path, const QString& id)
{
    const Check* check = findCheck(id);
    QList<Finding> findings =
        lintRecipe({.feedstock = Feedstock::open(path)}, {.withSlowChecks = check && check->isSlow});
    findings.removeIf([&](const Finding& finding) { return !id.isEmpty() && finding.rule != id; });
    return findings;
}

QString underlined(const Finding& finding)
{
    const Location& place = finding.location;
    const QString text = TextFile::read(place.file).text();
    const LineMap lines(text);
    const qsizetype start = lines.lineRange(static_cast<int>(place.line)).start + place.column - 1;
    const qsizetype end = lines.lineRange(static_cast<int>(place.endLine)).start + place.endColumn - 1;
    return text.mid(start, end - start);
}

void applyFirstFix(const Finding& finding)
{
    const auto fix = std::ranges::find_if(finding.fixes, [](const Fix& one) { return !one.edits.isEmpty(); });
    if (fix == finding.fixes.end())
        throw std::runtime_error("no fix with edits for: " + finding.title.toStdString());
    writeEdits(fix->edits);
}

QByteArray describe(const QList<Finding>& findings)
{
    QString text;
    for (const Finding& finding : findings)
        text += finding.rule + ": " + finding.title + '\n';
    return text.toUtf8();
}

} // namespace feedbench::test
