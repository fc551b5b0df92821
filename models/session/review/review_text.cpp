#include "models/session/review/review_text.h"

#include "models/core/in_english.h"
#include "models/core/markdown.h"
#include "models/logs/redaction.h"
#include "models/recipe/impact/differences.h"
#include "models/recipe/impact/impact_wording.h"

#include <QDir>

namespace feedbench {

namespace {

QStringList impactLines(const Impact& impact)
{
    constexpr qsizetype mostDifferences = 10;
    QStringList lines;
    // A large recipe has one change many times over, for several packages or platforms.
    QStringList seen;
    for (const Change& change : impact.changes) {
        // The verdict has the version, and any rebuild has a new file name.
        const auto isUsual = [](const Difference& each) {
            return each.name == u"version" || each.name == buildNumberCause || each.name == pinCause;
        };
        if (change.kind == Change::Kind::PackageRenamed && std::ranges::all_of(change.differences, isUsual))
            continue;
        QStringList differences;
        for (const Difference& each : change.differences)
            differences.append("  " + ImpactWording::line(change, each));
        if (change.kind >= Change::Kind::ConfigRemoved && change.kind <= Change::Kind::ConfigUnskipped &&
            change.kind != Change::Kind::ConfigRenamed) {
            for (const QString& label : change.labels())
                differences.append("  " + label);
        }
        const QString title = ImpactWording::title(change);
        if (const QString whole = title + differences.join(u'\n'); !seen.contains(whole)) {
            seen.append(whole);
            lines.append(change.places.isEmpty() ? title
                                                 : QString(title + ", " + ImpactWording::reach(change, impact)));
            lines += differences.mid(0, mostDifferences);
            if (differences.size() > mostDifferences)
                lines.append(QString("  and %1 more").arg(differences.size() - mostDifferences));
        }
    }
    return lines;
}

/// The first lines that fit. `room` shrinks by them.
QStringList fitting(const QStringList& lines, qsizetype& room)
{
    QStringList kept;
    for (const QString& line : lines) {
        if (line.size() + 1 > room)
            break;
        room -= line.size() + 1;
        kept.append(line);
    }
    return kept;
}

QString shortened(const QString& text, qsizetype most)
{
    return text.size() > most ? QString(text.left(most) + u'…') : text;
}

} // namespace

QList<ReviewDetails> detailsOf(const Review& review)
{
    const InEnglish english;
    QStringList files = review.files;
    if (!review.hiddenFiles.isEmpty())
        files.append(
            QString("Not listed, being generated or changed only in their headers: %1").arg(review.hiddenFiles.size()));
    QList<ReviewDetails> all{{"Impact", impactLines(review.impact)},
                             {"Migrations and conda-forge.yml", review.setUp},
                             {QString("Commits (%1)").arg(review.commits.size()), review.commits},
                             {QString("Files (%1)").arg(review.files.size()), files}};
    all.removeIf([](const ReviewDetails& details) { return details.lines.isEmpty(); });
    return all;
}

QString reviewMarkdown(const Review& review)
{
    const QString& root = review.root;
    // The parts' shares, and their frames, add up to less than the limit.
    qsizetype room = 3000;
    const auto shared = [&](QString text, qsizetype most) {
        return shortened(redacted(text.remove(root + '/')), most);
    };
    QStringList verdict;
    for (const QString& line : review.verdict)
        verdict.append(markdown::prose(shared(line, 400)));
    verdict = fitting(verdict, room);
    QString text = "**" + verdict.value(0) + "**\n" + verdict.mid(1).join(u'\n');
    QStringList findings;
    for (const Finding& each : review.findings) {
        const QString file = QDir(root).relativeFilePath(each.location.file);
        const QString place =
            each.location.line > 0 && !file.startsWith(u"..")
                ? QString(" (" + markdown::code(file + ':' + QString::number(each.location.line)) + ')')
                : QString();
        findings.append(QString("- %1: %2%3. %4")
                            .arg(severityName(each.severity), markdown::prose(shared(each.title, 400)), place,
                                 markdown::prose(shared(each.explanation.section(u'\n', 0, 0), 300)))
                            .trimmed());
    }
    room = 5000;
    const QStringList listed = fitting(findings, room);
    text = text.trimmed() + "\n\n" +
           (findings.isEmpty() ? QString("The checks find nothing new.") : listed.join(u'\n')) + '\n';
    if (listed.size() < findings.size())
        text += QString("- %1 more findings are left out.\n").arg(findings.size() - listed.size());
    for (const ReviewDetails& details : detailsOf(review)) {
        QStringList lines;
        for (const QString& line : details.lines)
            lines.append(shared(line, 160));
        room = details.title == u"Impact" ? 4500 : 1200;
        QStringList kept = fitting(lines, room);
        if (kept.size() < lines.size())
            kept.append(QString("%1 more lines are left out.").arg(lines.size() - kept.size()));
        text += QString("\n<details><summary>%1</summary>\n\n%2\n\n</details>\n")
                    .arg(details.title, markdown::codeBlock(kept.join(u'\n'), "text").trimmed());
    }
    return text + "\nCompared with " + markdown::code(review.base.left(7)) +
           " by Feedbench, without a solve or a build.\n";
}

} // namespace feedbench
