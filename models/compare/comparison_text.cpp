#include "models/compare/comparison.h"
#include "models/compare/variant_groups.h"
#include "models/core/in_english.h"
#include "models/core/markdown.h"

#include <QCoreApplication>

namespace feedbench {
namespace {

struct ComparisonWords {
    Q_DECLARE_TR_FUNCTIONS(ComparisonText)
};

using Kind = PackageChange::Kind;

DiffTable packageTable(const QString& environment, const QList<PackageChange>& changes)
{
    DiffTable table{environment.isEmpty() ? QString("Packages") : QString("Packages in " + environment),
                    {"Package", "Change", "Before", "After", "Concern"}};
    if (std::ranges::any_of(changes, [](const PackageChange& each) { return !describeDetails(each).isEmpty(); }))
        table.header.append("Details");
    for (const PackageChange& change : changes) {
        if (change.differs()) {
            const QStringList cells{change.name,
                                    changeName(change.kind),
                                    packageText(change.before),
                                    packageText(change.after),
                                    concernName(change.concern),
                                    describeDetails(change)};
            table.rows.append(cells.first(table.header.size()));
        }
    }
    return table;
}

DiffTable variablesTable(const QList<VariableChange>& changes)
{
    DiffTable table{QT_TRANSLATE_NOOP("DiffTable", "Variables"),
                    {QT_TRANSLATE_NOOP("DiffTable", "Variable"), QT_TRANSLATE_NOOP("DiffTable", "Change"),
                     QT_TRANSLATE_NOOP("DiffTable", "Difference")}};
    for (const VariableChange& change : changes) {
        table.rows.append({change.isOfAction ? ComparisonWords::tr("%1 (Bazel action)").arg(change.name) : change.name,
                           changeName(change.kind), describeChange(change)});
    }
    return table;
}

QString packagesSummary(const Comparison& comparison)
{
    QStringList parts;
    for (int index = 0; index <= static_cast<int>(Kind::Unchanged); ++index) {
        const auto kind = static_cast<Kind>(index);
        if (const qsizetype count = comparison.count(kind); count > 0)
            parts.append(QString::number(count) + ' ' +
                         (kind == Kind::Channel ? "from another channel" : changeName(kind)));
    }
    return parts.join(", ");
}

} // namespace

QString packageText(const std::optional<Package>& package)
{
    return package ? QString(package->version + ' ' + package->build + ' ' + package->channel).simplified() : QString();
}

QList<DiffTable> packageTables(const Comparison& comparison)
{
    QList<DiffTable> tables;
    for (const QString& environment : comparison.environments)
        tables.append(packageTable(environment, comparison.packagesOf(environment)));
    return tables;
}

QList<DiffTable> otherTables(const Comparison& comparison)
{
    QList<DiffTable> tables;
    if (comparison.settings)
        tables.append(valuesTable(QT_TRANSLATE_NOOP("DiffTable", "Channels and settings"), *comparison.settings));
    if (comparison.variants)
        tables.append(readableTable(*comparison.variants));
    if (comparison.files)
        tables.append(recipeFilesTable(*comparison.files));
    if (comparison.keys)
        tables.append(valuesTable(QT_TRANSLATE_NOOP("DiffTable", "Variant keys"), *comparison.keys));
    if (comparison.variables)
        tables.append(variablesTable(*comparison.variables));
    if (comparison.commands)
        tables.append(commandsTable(*comparison.commands));
    if (comparison.issues)
        tables.append(issuesTable(*comparison.issues));
    if (comparison.facts)
        tables.append(valuesTable(QT_TRANSLATE_NOOP("DiffTable", "Build"), *comparison.facts));
    return tables;
}

QString comparisonSummary(const Comparison& comparison)
{
    const QString noDifferences =
        comparison.omissions.isEmpty() ? "No differences" : "No differences in what was compared";
    if (comparison.archives)
        return archiveDiffSummary(*comparison.archives, noDifferences);
    QStringList parts;
    for (const DiffTable& table : otherTables(comparison)) {
        if (!table.rows.isEmpty())
            parts.append(table.title + ": " + QString::number(table.rows.size()));
    }
    const QString packages = packagesSummary(comparison);
    if (!comparison.differs())
        return packages.isEmpty() ? noDifferences : QString(noDifferences + ", " + packages);
    if (!packages.isEmpty())
        parts.prepend(parts.isEmpty() ? packages : QString("Packages: " + packages));
    return parts.join(". ");
}

QString comparisonMarkdown(const Comparison& comparison)
{
    const InEnglish english;
    QString text =
        markdown::codeCell(comparison.beforeName) + " → " + markdown::codeCell(comparison.afterName) + "\n\n";
    for (const QString& line : comparison.conclusions)
        text += "- " + markdown::prose(line) + '\n';
    text += (comparison.conclusions.isEmpty() ? "" : "\n") + comparisonSummary(comparison) + ".\n";
    const QList<DiffTable> tables = packageTables(comparison) + otherTables(comparison);
    for (const DiffTable& table : tables) {
        if (!table.rows.isEmpty())
            text += (tables.size() > 1 ? QString("\n### " + markdown::prose(table.title) + "\n\n") : QString("\n")) +
                    tableMarkdown(table);
    }
    if (comparison.archives)
        text += '\n' + archiveDiffMarkdown(*comparison.archives);
    if (!comparison.omissions.isEmpty())
        text += "\n### Not compared\n\n";
    for (const Omission& omission : comparison.omissions.all())
        text += "- " + describeOmission(omission, markdown::code) + '\n';
    return text;
}

} // namespace feedbench
