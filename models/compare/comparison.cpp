#include "models/compare/comparison.h"

#include "models/text/input_error.h"
#include "models/text/markdown.h"

#include <QJsonArray>
#include <QJsonObject>

namespace feedbench {
namespace {

using Kind = PackageChange::Kind;

QJsonValue packageJson(const std::optional<Package>& package)
{
    if (!package)
        return QJsonValue::Null;
    return QJsonObject{{"version", package->version}, {"build", package->build}, {"channel", package->channel}};
}

} // namespace

bool Comparison::differs() const
{
    return std::ranges::any_of(packages, &PackageChange::differs);
}

qsizetype Comparison::count(Kind kind) const
{
    return std::ranges::count(packages, kind, &PackageChange::kind);
}

Comparison compareSides(const Side& before, const Side& after)
{
    if (!before.environment || !after.environment)
        throw InputError(before.name, "has nothing to compare with " + after.name);
    return {before.name, after.name, diffPackages(*before.environment, *after.environment)};
}

QString comparisonSummary(const Comparison& comparison)
{
    QStringList parts;
    for (int index = 0; index <= static_cast<int>(Kind::Unchanged); ++index) {
        const auto kind = static_cast<Kind>(index);
        if (const qsizetype count = comparison.count(kind); count > 0)
            parts.append(QString::number(count) + ' ' +
                         (kind == Kind::Channel ? "from another channel" : changeName(kind)));
    }
    if (!comparison.differs())
        parts.prepend("No differences");
    return parts.join(", ");
}

QString packageText(const std::optional<Package>& package)
{
    return package ? QString(package->version + ' ' + package->build + ' ' + package->channel).simplified() : QString();
}

QJsonObject comparisonJson(const Comparison& comparison)
{
    QJsonArray packages;
    for (const PackageChange& change : comparison.packages) {
        if (change.differs()) {
            packages.append(QJsonObject{
                {"name", change.name},
                {"change", changeName(change.kind)},
                {"concern", concernName(change.concern)},
                {"before", packageJson(change.before)},
                {"after", packageJson(change.after)},
            });
        }
    }
    return {{"packages", packages}, {"files", QJsonArray()}, {"variables", QJsonArray()}};
}

QString comparisonMarkdown(const Comparison& comparison)
{
    QString text = QString("%1 → %2\n\n%3.\n")
                       .arg(markdown::codeCell(comparison.beforeName), markdown::codeCell(comparison.afterName),
                            comparisonSummary(comparison));
    if (comparison.differs())
        text += "\n| Package | Change | Before | After | Concern |\n|---|---|---|---|---|\n";
    for (const PackageChange& change : comparison.packages) {
        if (change.differs()) {
            const QStringList cells{markdown::codeCell(change.name), changeName(change.kind),
                                    markdown::codeCell(packageText(change.before)),
                                    markdown::codeCell(packageText(change.after)), concernName(change.concern)};
            text += "| " + cells.join(" | ") + " |\n";
        }
    }
    return text;
}

} // namespace feedbench
