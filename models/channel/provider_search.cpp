#include "models/channel/provider_search.h"

#include "models/channel/package_info.h"
#include "models/core/input_error.h"
#include "models/packages/package_index.h"
#include "models/packages/zstd_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace feedbench {
namespace {

/// Each costs a download.
constexpr qsizetype mostCandidates = 12;

/// Where in a package the thing would lie.
QRegularExpression placeOf(Need need, const QString& name)
{
    const auto quoted = [](const QString& text) { return QRegularExpression::escape(text); };
    const QString file = name.section(u'/', -1);
    QString pattern;
    switch (need) {
    case Need::Header:
        pattern = R"((targets/[^/]+/)?include/([^/]+/)?)" + quoted(name);
        break;
    case Need::Library:
        pattern = file.contains(u".so.")
                      ? "(targets/[^/]+/)?lib/" + quoted(file)
                      : R"((targets/[^/]+/)?lib/(lib)?)" + quoted(bareLibraryName(name)) + R"(\.(so|dylib|a|lib))";
        break;
    case Need::Tool:
        pattern = "(bin|Scripts|python-scripts)/" + quoted(file) + R"((\.exe|\.bat)?)";
        break;
    case Need::PythonModule:
        pattern = R"(([Ll]ib/(python[^/]+/)?)?site-packages/)" + quoted(QString(name).replace(u'.', u'/')) +
                  R"((/__init__)?(\.py|\.[^/]*(so|pyd)))";
        break;
    case Need::CMakePackage:
        pattern = "(?i)(lib|share|cmake)/.*\\b" + quoted(name) + R"(-?config\.cmake)";
        break;
    case Need::PkgConfigPackage:
        pattern = "(lib|share)/pkgconfig/" + quoted(name) + R"(\.pc)";
        break;
    }
    return QRegularExpression(QRegularExpression::anchoredPattern("(Library/)?" + pattern));
}

/// The shortest, which is the one that a plain search finds.
QString matchingPath(const QStringList& paths, const QRegularExpression& place)
{
    const QStringList matches = paths.filter(place);
    return matches.isEmpty() ? QString() : std::ranges::min(matches, {}, &QString::size);
}

/// What is left of a name without the affixes by which packages and their files differ.
QString stemOf(const QString& name)
{
    static const QRegularExpression affixes(
        R"(^(xorg-)?(python-|py-?|lib)?|([-_.]?(devel|dev|headers|cpp|cxx|python|py|base|core|tools|[\d.]+))+$)");
    static const QRegularExpression punctuation("[-_.]");
    return name.toLower().remove(affixes).remove(punctuation);
}

QStringList stemsOf(Need need, const QString& name)
{
    QStringList words{name};
    if (need == Need::Library)
        words = QStringList{bareLibraryName(name)};
    else if (need == Need::Header)
        words = QStringList{name.section(u'/', 0, 0).section(u'.', 0, 0), name.section(u'/', -1).section(u'.', 0, 0),
                            name.section(u'/', 0, 1).replace(u'/', u'-').section(u'.', 0, 0)};
    else if (need == Need::PythonModule)
        words += {name.section(u'.', 0, 1), name.section(u'.', 0, 0), name.section(u'.', -1)};
    words.append(words.first().section(QRegularExpression("[-_]"), 0, 0));
    for (QString& word : words)
        word = stemOf(word);
    words.removeAll(QString());
    words.removeDuplicates();
    return words;
}

/// Those with the same stem first, then those that hold it; the shorter name first.
QStringList candidatesByName(const QStringList& names, const QStringList& stems)
{
    QMap<std::tuple<bool, qsizetype, qsizetype, QString>, QString> ranked;
    for (const QString& name : names) {
        const QString stem = stemOf(name);
        for (qsizetype index = 0; index < stems.size(); ++index) {
            if (stem == stems[index] ||
                (stems[index].size() > 3 && stem.contains(stems[index]) && !name.startsWith(u"r-"))) {
                ranked.insert({stem != stems[index], index, name.size(), name}, name);
                break;
            }
        }
    }
    return ranked.values();
}

QStringList candidatesOnThisMachine(const QString& name, Need need, const QRegularExpression& place,
                                    const Cancellation& cancellation)
{
    const QByteArray word =
        (need == Need::Library ? bareLibraryName(name) : name.section(u'/', -1).section(u'.', 0, 0)).toUtf8().toLower();
    QStringList found;
    for (const QDir cache : packageCacheFolders()) {
        QSet<QString> seen;
        for (const QString& folder : cache.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed)) {
            cancellation.throwIfCancelled();
            const QString package = folder.section(u'-', 0, -3);
            if (seen.contains(package))
                continue;
            seen.insert(package);
            const QString path = cache.filePath(folder);
            if (unpackedFile(path + "/info/paths.json").toLower().contains(word) &&
                !matchingPath(packageInfoIn(path).paths, place).isEmpty())
                found.append(package);
        }
    }
    return found;
}

QList<std::pair<Need, QString>> needsSpelledBy(const QString& word)
{
    static const QRegularExpression header(R"(\.(h|hh|hpp|hxx|cuh|inc)$)");
    static const QRegularExpression library(R"(^-l|\.(so(\.\d+)*|dylib|a|lib|dll)$)");
    static const QRegularExpression cmake(R"((^Find)?(?<name>.+?)(-?[Cc]onfig)?\.cmake$)");
    const QString file = word.section(u'/', -1);
    if (word.contains(header))
        return {{Need::Header, word.section("include/", -1)}};
    if (word.contains(library))
        return {{Need::Library, file}};
    if (word.endsWith(u".pc"))
        return {{Need::PkgConfigPackage, file.chopped(3)}};
    if (const QRegularExpressionMatch match = cmake.match(file); match.hasMatch())
        return {{Need::CMakePackage, match.captured("name")}};
    if (word.contains(u'/'))
        return {word.contains("bin/") ? std::pair(Need::Tool, file)
                                      : std::pair(Need::Header, word.section("include/", -1))};
    return {{Need::Tool, word},
            {Need::PythonModule, word},
            {Need::Library, word},
            {Need::CMakePackage, word},
            {Need::PkgConfigPackage, word}};
}

struct Words {
    Q_DECLARE_TR_FUNCTIONS(ProviderSearch)
};

} // namespace

QString ProviderSearch::summary() const
{
    QStringList sentences;
    const bool isConfirmed =
        std::ranges::count(providers, best(), [](const Provider& each) { return each.package.name; }) > 0 ||
        std::ranges::count(providers, best(),
                           [](const Provider& each) { return developmentPackageOf(each.package.name); }) > 0;
    if (!best().isEmpty())
        sentences.append(
            isConfirmed
                ? Words::tr("Require %1.").arg(best())
                : Words::tr("The built-in table names %1, which is not confirmed by its own files.").arg(best()));
    else if (!tried.isEmpty())
        sentences.append(
            Words::tr("Not found in %1. A package of an unrelated name may still have it.").arg(tried.join(", ")));
    else if (gap.isEmpty())
        sentences.append(Words::tr("No package has a name like it. One of an unrelated name may still have it."));
    if (!gap.isEmpty() && !isConfirmed)
        sentences.append(Words::tr("The search is incomplete: %1.").arg(gap));
    return sentences.join(u' ');
}

QString ProviderSearch::best() const
{
    return fromTables.isEmpty() && !providers.isEmpty() ? providers.first().package.name : fromTables;
}

ProviderSearch searchProviders(ChannelClient& client, const ChannelSet& from, Need need, const QString& name)
{
    ProviderSearch search{.fromTables = providerOf(need, name)};
    ChannelListing listing;
    try {
        listing = client.names(from);
    } catch (const InputError& error) {
        listing.gap = error.message();
    }
    search.gap = listing.gap;
    if (listing.gap.isEmpty() && !listing.versions.contains(search.fromTables))
        search.fromTables.clear();
    if (listing.versions.isEmpty() || !isPlainName(QString(name).remove("-l").remove(u'@')))
        return search;
    const QRegularExpression place = placeOf(need, name);
    const QStringList stems = stemsOf(need, name);
    const QStringList byName = candidatesByName(listing.versions.keys(), stems);
    QStringList likely =
        QStringList{search.fromTables} + candidatesOnThisMachine(name, need, place, client.cancellation());
    // A package that is named after the file comes before one that only bundles it.
    std::ranges::stable_partition(likely.begin() + 1, likely.end(),
                                  [&](const QString& each) { return byName.contains(each); });
    QStringList candidates = likely.mid(0, 1);
    std::ranges::copy_if(byName, std::back_inserter(candidates),
                         [&](const QString& each) { return stemOf(each) == stems.value(0); });
    (candidates += likely + byName).removeDuplicates();
    candidates.removeIf(
        [&](const QString& each) { return !listing.versions.contains(each) || each.endsWith(u"-static"); });
    for (const QString& candidate : candidates.mid(0, mostCandidates)) {
        if (!search.providers.isEmpty() && stemOf(candidate) != stems.value(0))
            break;
        try {
            const PackageFiles files = client.filesOf(from, candidate);
            search.tried.append(candidate);
            if (const QString path = matchingPath(files.paths, place); !path.isEmpty())
                search.providers.append({files.package, path});
        } catch (const InputError& error) {
            search.gap = error.message();
        }
    }
    return search;
}

ProviderSearch searchProviders(ChannelClient& client, const ChannelSet& from, const QString& word)
{
    ProviderSearch all;
    for (const auto& [need, name] : needsSpelledBy(word.trimmed())) {
        const ProviderSearch one = searchProviders(client, from, need, name);
        all.fromTables = all.best().isEmpty() ? one.fromTables : all.fromTables;
        all.providers += one.providers;
        (all.tried += one.tried).removeDuplicates();
        all.gap = one.gap.isEmpty() ? all.gap : one.gap;
    }
    return all;
}

} // namespace feedbench
