#include "models/compare/archive_diff.h"
#include "models/compare/symbols.h"
#include "models/packages/package_record.h"
#include "models/packages/version.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace feedbench {
namespace {

using Kind = PackageChange::Kind;

QJsonObject requirementChangeJson(const PackageChange& change)
{
    return {{"name", change.name},
            {"change", changeName(change.kind)},
            {"concern", concernName(change.concern)},
            {"before", packageJson(change.before)},
            {"after", packageJson(change.after)}};
}

/// By the first bound that moved; a spec that changed in any other way counts as rebuilt.
Kind directionOf(const QString& before, const QString& after)
{
    static const QRegularExpression bound(R"(\d[\w.!+]*\w|\d)");
    auto old = bound.globalMatch(before);
    auto now = bound.globalMatch(after);
    while (old.hasNext() && now.hasNext()) {
        if (const auto order = compareVersions(old.next().captured(), now.next().captured()); std::is_neq(order))
            return std::is_lt(order) ? Kind::Upgraded : Kind::Downgraded;
    }
    return Kind::Rebuilt;
}

PackageChange dependencyChange(const FactChange& dependency)
{
    const auto side = [&](const QString& spec) -> std::optional<Package> {
        if (spec.isEmpty())
            return std::nullopt;
        if (spec.contains(u';'))
            return Package{dependency.name, spec, {}, {}};
        return Package{dependency.name, spec.section(u' ', 0, 0), spec.section(u' ', 1), {}};
    };
    PackageChange change{dependency.name, Kind::Added, concernOfPackage(dependency.name), side(dependency.before),
                         side(dependency.after)};
    if (change.before)
        change.kind = change.after ? directionOf(change.before->version, change.after->version) : Kind::Removed;
    return change;
}

QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonArray factsJson(const QList<FactChange>& facts)
{
    QJsonArray array;
    for (const FactChange& fact : facts)
        array.append(
            QJsonObject{{"name", fact.name}, {"before", textOrNull(fact.before)}, {"after", textOrNull(fact.after)}});
    return array;
}

QJsonObject symbolsJson(const SymbolList& symbols)
{
    return {{"count", symbols.count}, {"names", QJsonArray::fromStringList(symbols.names)}};
}

QJsonObject fileJson(const ArchiveFileChange& file, const QString& package)
{
    const auto side = [](const std::optional<ArchiveFile>& it) {
        return it ? QJsonValue(QJsonObject{{"path", it->path}, {"size", it->size}}) : QJsonValue();
    };
    QJsonObject object{{"path", file.path()},         {"change", file.changeName()}, {"package", package},
                       {"before", side(file.before)}, {"after", side(file.after)},   {"facts", factsJson(file.facts)}};
    if (file.addedSymbols.count + file.removedSymbols.count > 0)
        object.insert("symbols", QJsonObject{{"added", symbolsJson(file.addedSymbols)},
                                             {"removed", symbolsJson(file.removedSymbols)},
                                             {"lost_under_same_soname", losesSymbolsUnderSameSoname(file)}});
    return object;
}

QJsonObject pairJson(const ArchivePairDiff& pair)
{
    const auto side = [](const QString& path, qint64 size) {
        return path.isEmpty() ? QJsonValue() : QJsonValue(QJsonObject{{"path", path}, {"size", size}});
    };
    QJsonArray infoFiles;
    for (const ArchiveFileChange& file : pair.infoFiles)
        infoFiles.append(fileJson(file, pair.package.name));
    return {{"name", pair.package.name},
            {"before", side(pair.beforePath, pair.beforeSize)},
            {"after", side(pair.afterPath, pair.afterSize)},
            {"metadata", factsJson(pair.metadata)},
            {"dependencies", factsJson(pair.dependencies)},
            {"constraints", factsJson(pair.constraints)},
            {"run_exports", factsJson(pair.runExports)},
            {"hash_inputs", factsJson(pair.hashInputs)},
            {"info_files", infoFiles}};
}

} // namespace

QJsonObject archiveDiffJson(const ArchiveDiff& diff)
{
    QJsonArray packages;
    QJsonArray files;
    QJsonArray archives;
    for (const ArchivePairDiff& pair : diff.pairs) {
        if (pair.package.differs())
            packages.append(requirementChangeJson(pair.package));
        for (const FactChange& dependency : pair.dependencies) {
            QJsonObject entry = requirementChangeJson(dependencyChange(dependency));
            entry.insert("dependency_of", pair.package.name);
            packages.append(entry);
        }
        for (const ArchiveFileChange& file : pair.files)
            files.append(fileJson(file, pair.package.name));
        if (pair.differs())
            archives.append(pairJson(pair));
    }
    return {{"packages", packages}, {"files", files}, {"archives", archives}};
}

} // namespace feedbench
