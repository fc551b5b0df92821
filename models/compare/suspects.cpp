#include "models/compare/suspects.h"

#include "models/diagnosis/fixes/channel_providers.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

using Kind = PackageChange::Kind;

bool names(const QString& text, const QString& word)
{
    const QString spelled = QRegularExpression::escape(word).replace("\\-", "[-_]");
    return text.contains(QRegularExpression(R"((?<![\w.+-]))" + spelled + R"((?![\w+-]))"));
}

QString whatHappened(const PackageChange& change)
{
    const QString place = change.environment.isEmpty() ? QString("the environment") : change.environment;
    if (!change.before || !change.after)
        return QString(change.after ? "`%1` joined %2" : "`%1` left %2").arg(change.name, place);
    return QString("`%1` went from %2 to %3 in %4")
        .arg(change.name, change.before->version, change.after->version, place);
}

bool changesVersion(const PackageChange& change)
{
    return change.kind == Kind::Removed || change.kind == Kind::Upgraded || change.kind == Kind::Downgraded;
}

QStringList lostProviders(const Finding& error, const QList<PackageChange>& changes)
{
    const std::optional<Need> need = needOf(error);
    QStringList lines;
    for (const QString& subject : need ? error.subjects : QStringList()) {
        const QStringList providers{providerOf(*need, subject), subject.toLower(), "lib" + subject.toLower()};
        const auto lost = std::ranges::find_if(changes, [&](const PackageChange& change) {
            return changesVersion(change) && providers.contains(change.name);
        });
        if (lost != changes.end())
            lines.append(whatHappened(*lost) + QString(", and `%1` is now missing.").arg(subject));
    }
    return lines;
}

} // namespace

QStringList suspectsFor(const Finding& error, const Comparison& comparison)
{
    constexpr qsizetype mostSuspects = 2;
    QStringList lines = lostProviders(error, comparison.packages);
    if (!lines.isEmpty())
        return lines.mid(0, mostSuspects);
    QString said = error.title;
    for (const Evidence& line : error.evidence)
        said += '\n' + line.text;
    for (const VariableChange& command : comparison.commands.value_or(QList<VariableChange>())) {
        for (const QString& flag : command.addedItems) {
            // The command's own line has every flag.
            if (flag.size() > 3 && flag.startsWith(u'-') &&
                names(error.title + error.evidence.value(0).text, flag.section(u'=', 0, 0)))
                lines.append(QString("`%1` now gets `%2`, which the error names.").arg(command.name, flag));
        }
    }
    for (const PackageChange& change : comparison.packages) {
        // Every traceback names Python, and every compiler's error the compiler.
        const bool isEverywhere = change.concern == Concern::Compiler || change.concern == Concern::Python;
        if (changesVersion(change) && !isEverywhere && change.name.size() > 3 && names(said, change.name))
            lines.append(whatHappened(change) + ", and the error names it.");
    }
    return lines.mid(0, mostSuspects);
}

} // namespace feedbench
