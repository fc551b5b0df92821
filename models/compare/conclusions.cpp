#include "models/compare/conclusions.h"

#include "models/compare/suspects.h"
#include "models/compare/symbols.h"
#include "models/core/name_list.h"

namespace feedbench {
namespace {

using Kind = PackageChange::Kind;

void say(QStringList& lines, const QString& words, QStringList names)
{
    names.removeDuplicates();
    if (!names.isEmpty())
        lines.append(words.arg(someOf(names, 4)));
}

QString valuesText(const QString& name, const QString& before, const QString& after)
{
    const auto shown = [](const QString& value) { return value.isEmpty() ? QString("none") : value.left(60); };
    return name + ' ' + shown(before) + " → " + shown(after);
}

QString changeText(const PackageChange& change)
{
    if (!change.before || !change.after)
        return (change.after ? '+' : '-') + change.name;
    const auto field = change.kind == Kind::Channel   ? &Package::channel
                       : change.kind == Kind::Rebuilt ? &Package::build
                                                      : &Package::version;
    return valuesText(change.name, *change.before.*field, *change.after.*field);
}

void tellOfIssues(const Comparison& comparison, QStringList& lines)
{
    const QList<IssueChange> issues = comparison.issues.value_or(QList<IssueChange>());
    const auto firstError = [&](bool isNew) {
        return std::ranges::find_if(issues, [isNew](const IssueChange& each) {
            return each.isNew == isNew && each.finding.severity == Severity::Error;
        });
    };
    if (const auto error = firstError(true); error != issues.end()) {
        const QStringList suspects = suspectsFor(error->finding, comparison);
        lines << "The new error: " + error->finding.title + '.';
        lines << (suspects.isEmpty() ? QStringList{"The error names none of the changes."} : suspects);
    } else if (const auto gone = firstError(false); gone != issues.end()) {
        lines << "This error is gone: " + gone->finding.title + '.';
    }
}

void tellOfPackages(const QList<PackageChange>& changes, QStringList& lines)
{
    const QStringList sentences{"The compilers differ: %1.",
                                "The sysroot differs: %1.",
                                "CUDA differs: %1.",
                                "Python differs: %1.",
                                "Libraries that others are built against differ: %1.",
                                "Moved between conda and pip: %1.",
                                "From another channel: %1."};
    QMap<Concern, QStringList> byConcern;
    for (const PackageChange& change : changes) {
        // A rebuild seldom matters, and would crowd out what does.
        if (change.differs() && (change.kind != Kind::Rebuilt || change.concern == Concern::Python))
            byConcern[change.concern].append(changeText(change));
    }
    const bool hasConcerns = !byConcern.isEmpty() && byConcern.firstKey() != Concern::None;
    for (const auto& [concern, texts] : byConcern.asKeyValueRange())
        say(lines,
            sentences.value(static_cast<int>(concern), hasConcerns ? "Other packages: %1." : "Packages differ: %1."),
            texts);
    if (byConcern.isEmpty() && std::ranges::any_of(changes, &PackageChange::differs))
        lines << "The packages have the same versions, and differ only in their builds.";
}

void tellOfVariants(const VariantDiff& diff, QStringList& lines)
{
    const QStringList& labels = diff.table.labels;
    QStringList keys;
    for (const ValueChange& key : diff.keys)
        keys.append(diff.areSiblings && labels.size() > 2
                        ? key.name
                        : valuesText(key.name, key.before.value_or(QString()), key.after.value_or(QString())));
    QMap<Kind, QStringList> needs;
    for (const RequirementChange& each : diff.requirements) {
        const bool isOnOneSide = each.change.kind == Kind::Added || each.change.kind == Kind::Removed;
        needs[isOnOneSide ? each.change.kind : Kind::Upgraded].append(isOnOneSide ? each.change.name
                                                                                  : changeText(each.change));
    }
    if (diff.areSiblings && !diff.table.rows.isEmpty())
        lines << QString("These are %1 variants of one recipe, built side by side.").arg(labels.size());
    say(lines, diff.areSiblings ? "They differ in %1." : "Pins and keys change: %1.", keys);
    QStringList outputs;
    QStringList versions;
    QMap<QString, QStringList> unpaired;
    for (const QStringList& row : diff.table.rows) {
        outputs += row.first() == u"output" ? row.mid(1, 1) : QStringList();
        for (qsizetype column = 2; column + 1 < row.size(); column += 2) {
            const QString before = row[column].section(u' ', 0, 0);
            const QString after = row[column + 1].section(u' ', 0, 0);
            if (row.first() == u"output" && before != after && !before.isEmpty() && !after.isEmpty())
                versions.append(valuesText(row[1], before, after));
            if (row.first() == u"variant" && (before == u"absent" || after == u"absent"))
                unpaired[before == u"absent" ? "added" : "removed"].append(
                    labels.value(column - (before == u"absent" ? 1 : 2)).section(u'@', 0, 0));
        }
    }
    // A requirement that moves between sections or outputs is on both lists.
    const auto only = [&](Kind kind, Kind other) {
        QStringList names = needs[kind];
        names.removeIf([&](const QString& name) { return needs[other].contains(name) || outputs.contains(name); });
        return names;
    };
    if (diff.areSiblings && labels.size() == 2) {
        say(lines, "Only the first needs %1.", only(Kind::Removed, Kind::Added));
        say(lines, "Only the second needs %1.", only(Kind::Added, Kind::Removed));
    } else if (!diff.areSiblings) {
        QStringList first;
        say(first, "The packages change: %1.", versions);
        say(first, "New variants: %1.", unpaired["added"]);
        say(first, "Variants that go: %1.", unpaired["removed"]);
        lines = first + lines;
        say(lines, "Added requirements: %1.", only(Kind::Added, Kind::Removed));
        say(lines, "Removed requirements: %1.", only(Kind::Removed, Kind::Added));
    }
}

void tellOfArchives(const ArchiveDiff& diff, QStringList& lines)
{
    QStringList versions;
    QStringList inputs;
    QStringList broken;
    QMap<QString, QStringList> needs;
    QMap<QString, QStringList> files;
    for (const ArchivePairDiff& pair : diff.pairs) {
        if (pair.package.differs() && pair.package.kind != Kind::Rebuilt)
            versions.append(changeText(pair.package));
        for (const FactChange& fact : pair.hashInputs)
            inputs += fact.name.startsWith(u"__") ? QStringList()
                                                  : QStringList{valuesText(fact.name, fact.before, fact.after)};
        for (const FactChange& fact : pair.dependencies)
            needs[fact.changeName()].append(fact.name);
        for (const ArchiveFileChange& file : pair.files) {
            QStringList& paths = files[file.changeName()];
            const bool isBinary = (file.after ? file.after : file.before)->elf.has_value();
            paths.insert(isBinary ? 0 : paths.size(), file.path());
            if (losesSymbolsUnderSameSoname(file))
                broken.append(file.path());
        }
    }
    const bool areSiblings = versions.isEmpty() && !inputs.filter(u"cuda").filter(u"one").isEmpty();
    if (areSiblings) {
        lines << "These are the CPU and the CUDA variant of one version. Neither replaces the other.";
        say(lines, "Only the first needs %1.", needs["removed"]);
        say(lines, "Only the second needs %1.", needs["added"]);
        return;
    }
    say(lines, "Programs that link them may break: exported symbols vanish from %1, under the same SONAME.", broken);
    say(lines, "The packages change: %1.", versions);
    say(lines, "Built against other pins: %1.", inputs);
    say(lines, "New dependencies: %1.", needs["added"]);
    say(lines, "Dropped dependencies: %1.", needs["removed"]);
    say(lines, "Files that are gone: %1.", files["removed"]);
    say(lines, "New files: %1.", files["added"]);
    if (lines.isEmpty())
        say(lines, "The same files are there, and these differ in content: %1.", files["changed"]);
}

template <typename Change>
QStringList namesOf(const std::optional<QList<Change>>& changes, QString Change::* name)
{
    QStringList names;
    std::ranges::transform(changes.value_or(QList<Change>()), std::back_inserter(names), name);
    return names;
}

} // namespace

QStringList conclusionsOf(const Comparison& comparison)
{
    constexpr qsizetype mostLines = 6;
    QStringList lines;
    tellOfIssues(comparison, lines);
    if (comparison.variants)
        tellOfVariants(*comparison.variants, lines);
    if (comparison.archives)
        tellOfArchives(*comparison.archives, lines);
    if (!comparison.variants || !comparison.variants->areSiblings)
        say(lines, "The recipe differs in %1.", namesOf(comparison.files, &RecipeFileChange::path));
    QStringList commands;
    for (const VariableChange& change : comparison.commands.value_or(QList<VariableChange>()))
        commands.append(change.name + ": " +
                        (change.before && change.after ? describeChange(change).left(60) : changeName(change.kind)));
    say(lines, "Commands differ: %1.", commands);
    tellOfPackages(comparison.packages, lines);
    say(lines, "Variables differ: %1.", namesOf(comparison.variables, &VariableChange::name));
    return lines.mid(0, mostLines);
}

} // namespace feedbench
