#include "models/checks/lint/variants/recipe_facts.h"
#include "models/checks/lint/variants/variant_checks.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

const OutlineNode* buildStringOf(const LintSubject& subject, const RenderedOutput& output)
{
    const OutlineNode* own = subject.recipe().find(ownerOfLine(subject, output.line) + RecipePath{"build", "string"});
    return own ? own : subject.recipe().find({"build", "string"});
}

Fault sameFileName(const LintSubject& subject, const RenderedOutput& output, const QString& difference, bool isHashed)
{
    const OutlineNode* string = buildStringOf(subject, output);
    const OutlineNode* name = subject.recipe().find({"package", "name"});
    Fault fault{string                     ? subject.locate(*string)
                : output.line > 0 || !name ? subject.locateLine(std::max(output.line, 1), output.name)
                                           : subject.locate(*name),
                QString("Several variants of `%1` get one file name").arg(output.name),
                {},
                {output.name, output.fileName()},
                QString("Each is written to `%1/%2`, although they differ in %3.")
                    .arg(output.subdir, output.fileName(), difference)};
    if (isHashed && string && string->blockStyle.isNull() && !string->value.contains("hash", Qt::CaseInsensitive)) {
        const qsizetype start = textRange(*string).start;
        const TextEdit edit{{start, start}, subject.isMetaYaml() ? "h{{ PKG_HASH }}_" : "h${{ hash }}_"};
        fault.fixes = {subject.fix("Put the variant's hash into the build string", subject.feedstock().recipeFile,
                                   {edit}, Fix::Safety::Review)};
    }
    return fault;
}

/// A key that makes two builds different packages; empty where there is none.
QString differingKey(const RenderedOutput& one, const RenderedOutput& other)
{
    for (const auto& [key, value] : one.variant.asKeyValueRange()) {
        // What a noarch package is built on and with leaves no trace in it.
        const bool isIdle = key == u"build_platform" || key.startsWith(u"channel_") ||
                            (one.subdir == u"noarch" && (key.contains(u"python") || key == u"target_platform"));
        if (!isIdle && other.variant.value(key, value) != value &&
            (one.hashedKeys.contains(key) || one.requirements.host != other.requirements.host))
            return key;
    }
    return {};
}

QStringList runNames(const RenderedOutput& output)
{
    QStringList names;
    for (const Requirement& requirement : output.requirements.run)
        names.append(requirement.name());
    names.sort();
    names.removeDuplicates();
    return names;
}

/// rattler-build keeps only the first of the variants that share a file name, so the others show by their absence.
QList<Fault> droppedVariants(const LintSubject& subject, const RenderedVariant& variant)
{
    static const QRegularExpression skip(R"(\bskip:.*(?:\n\s+- .*)*)");
    QList<Fault> faults;
    for (const RenderedOutput& output : variant.outputs) {
        const OutlineNode* string = buildStringOf(subject, output);
        if (!string || string->value.contains(u"hash") || string->value.isEmpty())
            continue;
        QString conditions;
        for (const QRegularExpressionMatch& match : skip.globalMatch(subject.recipe().text()))
            conditions += match.captured();
        const std::optional<VariantSpace> space = spaceOf(subject, variant);
        for (const QString& key : space ? output.hashedKeys : QStringList()) {
            QSet<QString> built;
            for (const RenderedVariant* each : subject.builtVariants()) {
                for (const RenderedOutput& other : each->outputs)
                    built.insert(other.name == output.name ? other.variant.value(key) : output.variant.value(key));
            }
            if (built.size() == 1 && distinctValues(*space, key).size() > 1 && !conditions.contains(key) &&
                output.subdir != u"noarch")
                faults.append(sameFileName(subject, output, '`' + key + '`', true));
        }
    }
    return faults;
}

QList<Fault> findSameFileNames(const LintSubject& subject)
{
    QHash<QString, const RenderedOutput*> first;
    QSet<QString> reported;
    QList<Fault> faults;
    for (const RenderedVariant* variant : subject.builtVariants()) {
        for (const RenderedOutput& output : variant->outputs) {
            const RenderedOutput*& other = first[output.subdir + '/' + output.fileName()];
            other = other ? other : &output;
            if (other == &output || reported.contains(output.name) || output.fileName().contains(u"unresolved"))
                continue;
            const QString key = differingKey(*other, output);
            if (key.isEmpty() && runNames(*other) == runNames(output))
                continue;
            reported.insert(output.name);
            const QString difference =
                key.isEmpty()
                    ? "what they need to run"
                    : QString("`%1` (`%2` and `%3`)").arg(key, other->variant.value(key), output.variant.value(key));
            faults.append(sameFileName(subject, output, difference, output.hashedKeys.contains(key)));
        }
        if (!subject.isMetaYaml())
            faults += droppedVariants(subject, *variant);
    }
    return faults;
}

} // namespace

QList<Check> fileNameChecks()
{
    return {
        Check{.id = "same-file-name",
              .kind = "lint.variants",
              .summary = "Variants that differ, but are written to the same file name",
              .explanation = "A channel holds one file of a name, so only one of these variants is published. A "
                             "build string of your own needs the hash, or every key that varies. A noarch package "
                             "whose needs depend on the system must require `__unix`, `__linux`, `__osx` or `__win`.",
              .find = findSameFileNames},
    };
}

} // namespace feedbench
