#include "models/compare/comparison.h"
#include "models/core/in_english.h"
#include "models/packages/package_record.h"

#include <QJsonArray>
#include <QJsonObject>

namespace feedbench {
namespace {

QJsonArray valuesJson(const QList<ValueChange>& changes)
{
    const auto value = [](const std::optional<QString>& text) { return text ? QJsonValue(*text) : QJsonValue(); };
    QJsonArray array;
    for (const ValueChange& change : changes)
        array.append(
            QJsonObject{{"name", change.name}, {"before", value(change.before)}, {"after", value(change.after)}});
    return array;
}

QJsonObject changeJson(const PackageChange& change)
{
    QJsonObject object{{"name", change.name},
                       {"change", changeName(change.kind)},
                       {"concern", concernName(change.concern)},
                       {"before", packageJson(change.before)},
                       {"after", packageJson(change.after)}};
    if (!change.environment.isEmpty())
        object.insert("environment", change.environment);
    if (!change.addedDepends.isEmpty() || !change.removedDepends.isEmpty()) {
        object.insert("added_depends", QJsonArray::fromStringList(change.addedDepends));
        object.insert("removed_depends", QJsonArray::fromStringList(change.removedDepends));
    }
    if (!change.details.isEmpty())
        object.insert("details", valuesJson(change.details));
    return object;
}

QJsonArray packagesJson(const Comparison& comparison)
{
    QJsonArray packages;
    for (const PackageChange& change : comparison.packages) {
        if (change.differs())
            packages.append(changeJson(change));
    }
    for (const RequirementChange& requirement : comparison.variants.value_or(VariantDiff()).requirements) {
        QJsonObject object = changeJson(requirement.change);
        object.insert("output", requirement.output);
        object.insert("section", requirement.section);
        packages.append(object);
    }
    return packages;
}

/// A build exports its variant's keys, so a name may be in both lists.
QJsonArray keysAndVariablesJson(const Comparison& comparison)
{
    const QList<VariableChange> variables = comparison.variables.value_or(QList<VariableChange>());
    QList<ValueChange> keys =
        comparison.variants ? comparison.variants->keys : comparison.keys.value_or(QList<ValueChange>());
    keys.removeIf([&](const ValueChange& key) {
        return std::ranges::find(variables, key.name, &VariableChange::name) != variables.end();
    });
    QJsonArray array = valuesJson(keys);
    for (const QJsonValue variable : variablesJson(variables))
        array.append(variable);
    return array;
}

QJsonArray filesJson(const QList<RecipeFileChange>& changes)
{
    QJsonArray array;
    for (const RecipeFileChange& change : changes) {
        QJsonObject object{{"path", change.path}, {"change", change.change}, {"diff", change.diff}};
        if (!change.variant.isEmpty())
            object.insert("variant", change.variant);
        array.append(object);
    }
    return array;
}

QJsonArray issuesJson(const QList<IssueChange>& changes)
{
    QJsonArray array;
    for (const auto& [isNew, finding] : changes) {
        array.append(QJsonObject{{"change", isNew ? "new" : "gone"},
                                 {"kind", finding.kind},
                                 {"rule", finding.rule},
                                 {"severity", severityName(finding.severity)},
                                 {"title", finding.title},
                                 {"line", finding.location.line}});
    }
    return array;
}

QJsonObject variantsJson(const DiffTable& table)
{
    QJsonArray rows;
    for (const QStringList& row : table.rows)
        rows.append(
            QJsonObject{{"part", row[0]}, {"name", row[1]}, {"values", QJsonArray::fromStringList(row.mid(2))}});
    return {{"columns", QJsonArray::fromStringList(table.header.mid(2))}, {"rows", rows}};
}

} // namespace

QJsonObject comparisonJson(const Comparison& comparison)
{
    const InEnglish english;
    QJsonObject json = comparison.archives
                           ? archiveDiffJson(*comparison.archives)
                           : QJsonObject{{"packages", packagesJson(comparison)},
                                         {"files", filesJson(comparison.files.value_or(QList<RecipeFileChange>()))}};
    json.insert("variables", keysAndVariablesJson(comparison));
    if (comparison.variants)
        json.insert("variants", variantsJson(comparison.variants->table));
    if (comparison.issues)
        json.insert("issues", issuesJson(*comparison.issues));
    if (comparison.commands)
        json.insert("commands", variablesJson(*comparison.commands));
    if (comparison.facts)
        json.insert("build", valuesJson(*comparison.facts));
    if (comparison.settings)
        json.insert("settings", valuesJson(*comparison.settings));
    json.insert("conclusions", QJsonArray::fromStringList(comparison.conclusions));
    json.insert("not_compared", omissionsJson(comparison.omissions));
    return json;
}

} // namespace feedbench
