#pragma once

#include "models/compare/issue_diff.h"
#include "models/compare/side.h"
#include "models/compare/variant_diff.h"

class QJsonObject;

namespace feedbench {

/// Of which variables a comparison shows the values: those that are known to shape a build, or all.
enum class ShownValues { Known, All };

/// Two sides, compared in each facet that both have. The others are left unset.
struct Comparison {
    QString beforeName;
    QString afterName;
    /// The environments that were compared: one without a name, or those that two builds or lock files share.
    QStringList environments;
    QList<PackageChange> packages; ///< Of all of them, unchanged ones included.
    std::optional<VariantDiff> variants;
    std::optional<ArchiveDiff> archives;
    std::optional<QList<IssueChange>> issues;
    std::optional<QList<RecipeFileChange>> files;
    std::optional<QList<ValueChange>> keys;
    std::optional<QList<VariableChange>> variables;
    std::optional<QList<VariableChange>> commands;
    std::optional<QList<ValueChange>> facts;
    std::optional<QList<ValueChange>> settings; ///< The channels and options of environments. Set where one differs.
    QStringList conclusions;                    ///< What matters most, in English sentences with `code`.
    Omissions omissions;
    bool hidesValues = false; ///< ShownValues::All would show more.

    bool differs() const;
    /// How many packages changed in this way.
    qsizetype count(PackageChange::Kind kind) const;
    QList<PackageChange> packagesOf(const QString& environment) const;
};

/// Known secrets are redacted in the result. Throws InputError where the sides have no facet in common.
Comparison compareSides(const Side& before, const Side& after, ShownValues shown = ShownValues::Known);

/// One for each environment.
QList<DiffTable> packageTables(const Comparison& comparison);
/// One for each other facet but built packages, also where nothing differs in it.
QList<DiffTable> otherTables(const Comparison& comparison);

/// "2 added, 1 upgraded, 140 unchanged". Like the exports, it is always in English.
QString comparisonSummary(const Comparison& comparison);
/// "VERSION BUILD CHANNEL", as far as they are recorded; empty for no package.
QString packageText(const std::optional<Package>& package);

/// Both hold only what differs.
QJsonObject comparisonJson(const Comparison& comparison);
QString comparisonMarkdown(const Comparison& comparison);

} // namespace feedbench
