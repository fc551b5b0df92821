#include "models/compare/archive_diff.h"

#include "models/git/line_diff.h"
#include "models/logs/redaction.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <future>

namespace feedbench {
namespace {

constexpr qsizetype maxListedSymbols = 1000;
constexpr qint64 maxDiffedBytes = 2'000'000;

using Facts = QMap<QString, QString>;

template <typename Item>
using Pairs = QList<std::pair<const Item*, const Item*>>;

/// Pairs items by each key in turn, so that a looser key sees only what is left. The rest is paired with null.
template <typename Item>
Pairs<Item> pairByKey(const QList<Item>& before, const QList<Item>& after,
                      std::initializer_list<std::function<QString(const Item&)>> keys)
{
    Pairs<Item> pairs;
    for (const Item& item : before)
        pairs.append({&item, nullptr});
    QList<const Item*> free;
    for (const Item& item : after)
        free.append(&item);
    for (const auto& key : keys) {
        QHash<QString, QList<qsizetype>> candidates;
        for (qsizetype index = 0; index < free.size(); ++index)
            candidates[key(*free[index])].append(index);
        for (auto& [item, partner] : pairs) {
            const auto found = partner ? candidates.end() : candidates.find(key(*item));
            if (found != candidates.end() && !found->isEmpty())
                partner = std::exchange(free[found->takeFirst()], nullptr);
        }
        free.removeAll(nullptr);
    }
    for (const Item* item : std::as_const(free))
        pairs.append({nullptr, item});
    return pairs;
}

QList<FactChange> diffFacts(const Facts& before, const Facts& after)
{
    Facts all = before;
    all.insert(after);
    QList<FactChange> changes;
    for (auto name = all.keyBegin(); name != all.keyEnd(); ++name) {
        if (before.value(*name) != after.value(*name))
            changes.append(FactChange{*name, before.value(*name), after.value(*name)});
    }
    return changes;
}

QString valueText(const QJsonValue& value)
{
    if (value.isArray())
        return QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact);
    if (value.isObject())
        return QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact);
    return value.toVariant().toString();
}

Facts jsonFacts(const QJsonObject& object)
{
    Facts facts;
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        facts.insert(entry.key(), valueText(entry.value()));
    return facts;
}

Facts metadataOf(const PackageArchive& archive)
{
    Facts facts = jsonFacts(archive.index);
    for (const char* key : {"depends", "constrains", "timestamp"})
        facts.remove(key);
    Facts about = jsonFacts(archive.about);
    about.remove("env_vars");
    for (const auto& [key, value] : about.asKeyValueRange())
        facts.insert(facts.contains(key) && facts[key] != value ? QString("about: " + key) : key, value);
    const Facts variables = jsonFacts(archive.about["env_vars"].toObject());
    for (const auto& [name, value] : variables.asKeyValueRange())
        facts.insert(buildVariablePrefix + name, value);
    facts.insert("empty folders", archive.emptyFolders.join(u' '));
    return facts;
}

/// Specs by their package's name. Several for one package are joined in a fixed order.
Facts specsOf(const QJsonValue& list, const QString& suffix = {})
{
    static const QRegularExpression endOfName(R"([\s<>=!~\[]|$)");
    QStringList specs = list.toVariant().toStringList();
    specs.sort();
    specs.removeDuplicates();
    Facts facts;
    for (const QString& written : std::as_const(specs)) {
        const QString spec = written.simplified();
        const qsizetype end = spec.indexOf(endOfName);
        const QString rest = end == spec.size() ? "*" : spec.mid(end).trimmed();
        QString& fact = facts[spec.left(end) + suffix];
        fact = fact.isEmpty() || fact == u"*" ? rest : QString(fact + "; " + rest);
    }
    return facts;
}

Facts runExportsOf(const PackageArchive& archive)
{
    Facts facts;
    for (auto entry = archive.runExports.begin(); entry != archive.runExports.end(); ++entry)
        facts.insert(specsOf(entry.value(), " (" + entry.key() + ')'));
    return facts;
}

/// A path without the versions that change with Python's, or with a distribution's. Such a move is no difference.
QString placeOf(QString path)
{
    static const QRegularExpression python(R"((python|pypy|cpython-|\.cp|-py)[23]\.?\d+[tm]?)");
    static const QRegularExpression distribution(R"(-\d[^/]*(\.(?:dist|egg)-info))");
    return path.replace(distribution, "\\1").replace(python, "\\1#");
}

/// Without any number, so that libz.so.1.2 finds libz.so.1.3. Numbers that are part of a word stay, as in sha256.h.
QString unversioned(const QString& path)
{
    static const QRegularExpression version(R"((?<=[-./])\d+(?=[./]|$))");
    return placeOf(path).replace(version, "#");
}

Facts jsonFacts(const ArchiveFile& file)
{
    Facts facts{{"link", file.linkTarget}, {"executable", file.isExecutable ? "yes" : "no"}};
    facts.insert(file.installation);
    if (file.elf) {
        QStringList needed = file.elf->needed;
        needed.sort();
        facts.insert(Facts{{"machine", QString("%1, %2-bit").arg(file.elf->machineName()).arg(file.elf->bits)},
                           {"NEEDED", needed.join(u' ')},
                           {"SONAME", file.elf->soname},
                           {"RPATH", file.elf->rpath.join(u':')},
                           {"RUNPATH", file.elf->runpath.join(u':')},
                           {"GLIBC", file.elf->glibc},
                           {"GLIBCXX", file.elf->glibcxx}});
    }
    return facts;
}

SymbolList symbolsOnlyIn(const QByteArrayList& symbols, const QByteArrayList& others)
{
    QByteArrayList only;
    std::ranges::set_difference(symbols, others, std::back_inserter(only));
    SymbolList list{.count = only.size()};
    for (const QByteArray& symbol : only.mid(0, maxListedSymbols))
        list.names.append(QString::fromUtf8(symbol));
    return list;
}

bool isSame(const ArchiveFile& before, const ArchiveFile& after)
{
    const bool digestsAgree = before.sha256 == after.sha256 || before.sha256.isEmpty() || after.sha256.isEmpty();
    return before.size == after.size && before.fingerprint == after.fingerprint && digestsAgree &&
           before.isExecutable == after.isExecutable && before.installation == after.installation &&
           (before.linkTarget == after.linkTarget || placeOf(before.linkTarget) == placeOf(after.linkTarget)) &&
           (before.path == after.path || placeOf(before.path) == placeOf(after.path));
}

std::optional<ArchiveFile> withoutSymbols(const ArchiveFile* file)
{
    if (!file)
        return std::nullopt;
    ArchiveFile copy = *file;
    copy.packedSymbols.clear();
    return copy;
}

ArchiveFileChange diffFile(const ArchiveFile* before, const ArchiveFile* after)
{
    ArchiveFileChange change{withoutSymbols(before), withoutSymbols(after)};
    if (!before || !after)
        return change;
    change.facts = diffFacts(jsonFacts(*before), jsonFacts(*after));
    // Each build has a placeholder of its own, which goes with the content that holds it.
    if (before->fingerprint != after->fingerprint) {
        change.facts.removeIf([](const FactChange& fact) {
            return fact.name == "prefix_placeholder" && fact.before.size() == fact.after.size();
        });
    }
    if (before->packedSymbols != after->packedSymbols) {
        const QByteArrayList old = before->exportedSymbols();
        const QByteArrayList now = after->exportedSymbols();
        change.addedSymbols = symbolsOnlyIn(now, old);
        change.removedSymbols = symbolsOnlyIn(old, now);
    }
    return change;
}

bool differsOnlyByBuild(const ArchiveFile& before, const ArchiveFile& after)
{
    return before.timelessFingerprint && before.timelessFingerprint == after.timelessFingerprint &&
           placeOf(before.path) == placeOf(after.path) && diffFile(&before, &after).facts.isEmpty();
}

/// Whether a file's content is compared in another form: as metadata, or as the list of the other files.
bool isComparedOtherwise(const QString& path)
{
    static const QStringList paths{"info/index.json",      "info/about.json", "info/run_exports.json",
                                   "info/hash_input.json", "info/paths.json", "info/files"};
    return paths.contains(path);
}

void diffFiles(const PackageArchive& before, const PackageArchive& after, ArchivePairDiff& diff)
{
    const auto pairs = pairByKey<ArchiveFile>(before.files, after.files,
                                              {[](const ArchiveFile& file) { return file.path; },
                                               [](const ArchiveFile& file) { return placeOf(file.path); },
                                               [](const ArchiveFile& file) { return unversioned(file.path); }});
    for (const auto& [old, now] : pairs) {
        const ArchiveFile& either = now ? *now : *old;
        // link.json holds a noarch package's entry points, which become files on installing.
        const bool isInstalled = !either.isInfo() || either.path == u"info/link.json";
        const bool differs = !old || !now || !isSame(*old, *now);
        if (old && now && isComparedOtherwise(either.path))
            continue;
        if (differs && old && now && differsOnlyByBuild(*old, *now))
            diff.otherBuildTimes.append(either.path);
        else if (differs)
            (isInstalled ? diff.files : diff.infoFiles).append(diffFile(old, now));
        else if (!either.isInfo())
            ++diff.unchangedFiles;
    }
    std::ranges::sort(diff.files, {}, &ArchiveFileChange::path);
    std::ranges::sort(diff.infoFiles, {}, &ArchiveFileChange::path);
}

qint64 unpackedSize(const PackageArchive* archive)
{
    qint64 size = 0;
    for (const ArchiveFile& file : archive ? archive->files : QList<ArchiveFile>())
        size += file.isInfo() ? 0 : file.size;
    return size;
}

PackageChange packageChange(const PackageArchive* before, const PackageArchive* after)
{
    // Under one name, since two single packages are compared whatever they are called.
    const QString name = (after ? after : before)->package().name;
    const auto alone = [&](const PackageArchive* archive) {
        Environment environment;
        if (archive)
            environment.packages.append(Package{name, archive->package().version, archive->package().build, {}});
        return environment;
    };
    return diffPackages(alone(before), alone(after)).changes.constFirst();
}

ArchivePairDiff diffPair(const PackageArchive* before, const PackageArchive* after)
{
    ArchivePairDiff diff{packageChange(before, after), before ? before->path : QString(),
                         after ? after->path : QString(), unpackedSize(before), unpackedSize(after)};
    if (!before || !after)
        return diff;
    diff.metadata = diffFacts(metadataOf(*before), metadataOf(*after));
    diff.dependencies = diffFacts(specsOf(before->index["depends"]), specsOf(after->index["depends"]));
    diff.constraints = diffFacts(specsOf(before->index["constrains"]), specsOf(after->index["constrains"]));
    diff.runExports = diffFacts(runExportsOf(*before), runExportsOf(*after));
    diff.hashInputs = diffFacts(jsonFacts(before->hashInput), jsonFacts(after->hashInput));
    if (before->index["timestamp"] != after->index["timestamp"])
        diff.otherBuildTimes.append("info/index.json");
    diffFiles(*before, *after, diff);
    return diff;
}

Pairs<PackageArchive> pairPackages(const ArchiveSet& before, const ArchiveSet& after)
{
    using Archive = const PackageArchive&;
    const auto name = [](Archive it) { return it.package().name; };
    const auto place = [=](Archive it) -> QString { return name(it) + ' ' + it.index["subdir"].toString() + ' '; };
    const auto build = [=](Archive it) -> QString { return place(it) + it.package().build; };
    const auto exact = [=](Archive it) -> QString { return build(it) + ' ' + it.package().version; };
    // What is left of "cuda120py311h1234567_2" tells the variant across a rebuild.
    const auto variant = [=](Archive it) -> QString {
        static const QRegularExpression hashAndNumber(R"(h[0-9a-f]{7}|(?<![a-z0-9])\d+(?![a-z0-9]))");
        return place(it) + it.package().build.remove(hashAndNumber);
    };
    const auto inputs = [=](Archive it) -> QString { return variant(it) + valueText(it.hashInput); };
    return pairByKey<PackageArchive>(before.packages, after.packages, {exact, build, inputs, variant, place, name});
}

/// Nothing for binary content.
std::optional<QString> textOf(const QString& archive, const std::optional<ArchiveFile>& file,
                              const Cancellation& cancellation)
{
    if (!file || file->size == 0)
        return QString();
    const QByteArray bytes = readArchiveFile(archive, file->path, maxDiffedBytes, cancellation);
    return bytes.contains('\0') ? std::nullopt : std::optional(QString::fromUtf8(bytes));
}

} // namespace

QString FactChange::changeName() const
{
    return before.isEmpty() ? "added" : after.isEmpty() ? "removed" : "changed";
}

QString ArchiveFileChange::changeName() const
{
    return !before ? "added" : !after ? "removed" : "changed";
}

bool ArchivePairDiff::differs() const
{
    return package.differs() || !metadata.isEmpty() || !dependencies.isEmpty() || !constraints.isEmpty() ||
           !runExports.isEmpty() || !hashInputs.isEmpty() || !files.isEmpty() || !infoFiles.isEmpty();
}

bool ArchiveDiff::differs() const
{
    return std::ranges::any_of(pairs, &ArchivePairDiff::differs);
}

ArchiveDiff diffArchives(const ArchiveSet& before, const ArchiveSet& after)
{
    ArchiveDiff diff{.ofFolders = before.isFolder || after.isFolder};
    if (!diff.ofFolders && before.packages.size() == 1 && after.packages.size() == 1)
        return {false, {diffPair(&before.packages.first(), &after.packages.first())}};
    for (const auto& [old, now] : pairPackages(before, after))
        diff.pairs.append(diffPair(old, now));
    std::ranges::stable_sort(diff.pairs, {}, [](const ArchivePairDiff& pair) { return pair.package.name; });
    return diff;
}

std::optional<QString> archiveFileDiff(const QString& beforeArchive, const QString& afterArchive,
                                       const ArchiveFileChange& file, const Cancellation& cancellation)
{
    const auto isUnfit = [](const auto& side) { return side && (side->elf || side->size > maxDiffedBytes); };
    if (isUnfit(file.before) || isUnfit(file.after))
        return std::nullopt;
    auto later = std::async(std::launch::async, [&] { return textOf(afterArchive, file.after, cancellation); });
    const std::optional<QString> before = textOf(beforeArchive, file.before, cancellation);
    const std::optional<QString> after = later.get();
    return before && after ? std::optional(withoutSecrets(unifiedDiff(*before, *after, file.path()))) : std::nullopt;
}

} // namespace feedbench
