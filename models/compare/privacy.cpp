#include "models/compare/privacy.h"

#include "models/logs/redaction.h"

namespace feedbench {
namespace {

void redact(QString& text)
{
    if (!text.isEmpty())
        text = withoutSecrets(text);
}

/// A value may be a secret by its name alone.
void redactValue(const QString& name, QString& value)
{
    if (const QString probe = name.section(u' ', -1) + "=x"; !value.isEmpty())
        value = withoutSecrets(probe) == probe ? withoutSecrets(value) : withoutSecrets(probe).section(u'=', -1);
}

void redactAll(QList<ValueChange>& changes)
{
    for (ValueChange& change : changes) {
        for (std::optional<QString>* value : {&change.before, &change.after}) {
            if (*value)
                redactValue(change.name, **value);
        }
        redact(change.name);
    }
}

void redactPackage(PackageChange& change)
{
    if (!change.differs())
        return;
    redactAll(change.details);
    for (std::optional<Package>* package : {&change.before, &change.after}) {
        if (*package) {
            redact((*package)->channel);
            redact((*package)->version);
        }
    }
    for (QStringList* specs : {&change.addedDepends, &change.removedDepends})
        std::ranges::for_each(*specs, redact);
}

void redactVariants(VariantDiff& diff)
{
    redactAll(diff.keys);
    for (RequirementChange& requirement : diff.requirements)
        redactPackage(requirement.change);
    for (QStringList& row : diff.table.rows) {
        for (qsizetype column = 2; column < row.size(); ++column)
            redactValue(row[0] == "key" ? row[1] : QString(), row[column]);
    }
}

/// Whether a value was left out.
bool redactArchives(ArchiveDiff& diff, ShownValues shown)
{
    bool hides = false;
    for (ArchivePairDiff& pair : diff.pairs) {
        for (FactChange& fact : pair.metadata) {
            const QString variable =
                fact.name.startsWith(buildVariablePrefix) ? fact.name.sliced(buildVariablePrefix.size()) : QString();
            if (shown == ShownValues::Known && !variable.isEmpty() && !shapesBuild(variable)) {
                fact = {fact.name, exportedValue(variable, fact.before), exportedValue(variable, fact.after)};
                hides = true;
            }
        }
        for (QList<FactChange>* facts : {&pair.metadata, &pair.hashInputs, &pair.dependencies, &pair.constraints}) {
            const bool arePackages = facts == &pair.dependencies || facts == &pair.constraints;
            for (FactChange& fact : *facts) {
                redactValue(arePackages ? QString() : fact.name, fact.before);
                redactValue(arePackages ? QString() : fact.name, fact.after);
            }
        }
    }
    return hides;
}

/// Whether it did.
bool hideUnlessKnown(VariableChange& change)
{
    if (shapesBuild(change.name))
        return false;
    const auto hidden = [&](const std::optional<QString>& value) {
        return value ? std::optional(exportedValue(change.name, *value)) : std::nullopt;
    };
    change = {.name = change.name,
              .kind = change.kind,
              .isOfAction = change.isOfAction,
              .before = hidden(change.before),
              .after = hidden(change.after),
              .isReordered = change.isReordered,
              .isHidden = true};
    return true;
}

} // namespace

void makeFitToShare(Comparison& comparison, ShownValues shown)
{
    redact(comparison.beforeName);
    redact(comparison.afterName);
    std::ranges::for_each(comparison.packages, redactPackage);
    for (auto* values : {&comparison.settings, &comparison.keys, &comparison.facts}) {
        if (*values)
            redactAll(**values);
    }
    if (comparison.variants)
        redactVariants(*comparison.variants);
    if (comparison.archives)
        comparison.hidesValues = redactArchives(*comparison.archives, shown);
    if (comparison.files)
        std::ranges::for_each(*comparison.files, redact, &RecipeFileChange::diff);
    if (comparison.issues)
        std::ranges::for_each(*comparison.issues, [](IssueChange& issue) { redact(issue.finding.title); });
    if (comparison.variables && shown == ShownValues::Known) {
        for (VariableChange& change : *comparison.variables)
            comparison.hidesValues |= hideUnlessKnown(change);
    }
}

} // namespace feedbench
