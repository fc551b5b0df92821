#include "models/source/bump_proof.h"

#include "models/core/input_error.h"
#include "models/packages/match_spec.h"
#include "models/recipe/explain/variant_words.h"
#include "models/source/version_in_url.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace feedbench {
namespace {

struct ProofWords {
    Q_DECLARE_TR_FUNCTIONS(Bump)
};

using Release = std::pair<QString, QString>; ///< A package's name and version.

/// Each with its highest build number.
QMap<Release, int> releasesOf(const RecipeSources& recipe)
{
    QMap<Release, int> releases;
    for (const RenderedVariant& variant : recipe.variants) {
        for (const RenderedOutput& output : variant.outputs) {
            int& number = releases[{output.name, output.version}];
            number = std::max(number, output.buildString.section('_', -1).toInt());
        }
    }
    return releases;
}

/// What decides the content, for each mirror. No server sees a URL's fragment, and the archive of a commit is
/// the same under any file name.
QStringList addressesOf(const Source& source)
{
    static const QRegularExpression idle(R"(/archive/[0-9a-f]{40}\K/.*|#.*)");
    QStringList addresses;
    for (const QString& location : source.locations)
        addresses.append(QString(location).remove(idle) +
                         (source.revision.isEmpty() ? QString() : ' ' + source.revision));
    return addresses;
}

QSet<QString> addressesOf(const RecipeSources& recipe)
{
    QSet<QString> all;
    for (const SourceLayout& layout : recipe.layouts) {
        for (const Source& source : layout.sources) {
            for (const QString& address : addressesOf(source))
                all.insert(address);
        }
    }
    return all;
}

/// Without build strings, which may well hold the build number.
QSet<QString> requiredVersionsOf(const RecipeSources& recipe)
{
    QSet<QString> specs;
    for (const RenderedVariant& variant : recipe.variants) {
        for (const RenderedOutput& output : variant.outputs) {
            const Requirements& all = output.requirements;
            for (const Requirement& requirement : all.build + all.host + all.run + all.runConstrained)
                specs.insert(requirement.spec);
        }
    }
    QSet<QString> versions;
    for (const QString& text : std::as_const(specs)) {
        if (const auto spec = MatchSpec::parse(text))
            versions.insert(spec->name + ' ' + spec->version);
    }
    return versions;
}

/// A folder or a branch has whatever is there on the day of the build.
bool isMoving(const Source& source)
{
    static const QStringList branches{"", "HEAD", "main", "master", "develop", "trunk"};
    return source.kind == Source::Kind::Path ||
           (source.kind == Source::Kind::Repository && branches.contains(source.revision));
}

bool fillsWorkFolder(const Source& source)
{
    return source.folder == u"." && (source.isUnpacked || source.kind != Source::Kind::Url);
}

class OldSourceFinder {
public:
    explicit OldSourceFinder(const BumpRendering& rendering)
        : m_rendering(rendering), m_oldAddresses(addressesOf(rendering.before))
    {
    }

    /// The address of the package's own source where that stays. Others, such as data or a vendored library, may.
    QString find(const QList<Source>& sources) const
    {
        QList<Source> fresh;
        for (const Source& source : sources) {
            const QString kept = keptAddress(source);
            if (mention(kept, m_rendering.oldVersion).followsName())
                return kept;
            if (kept.isEmpty() || isMoving(source))
                fresh.append(source);
            else if (kept != addressesOf(source).first())
                return kept; // One mirror of several.
        }
        if (sources.isEmpty() || fresh.contains(sources.first()))
            return {};
        const auto isNamed = [&](const Source& source) {
            return mention(addressesOf(source).first(), m_rendering.newVersion).followsName() && source.isUnpacked;
        };
        const QString first = keptAddress(sources.first());
        const bool firstIsMain = mention(first, m_rendering.oldVersion).isSpelled() ||
                                 (fillsWorkFolder(sources.first()) && std::ranges::none_of(fresh, fillsWorkFolder));
        return fresh.isEmpty() || (firstIsMain && std::ranges::none_of(fresh, isNamed)) ? first : QString();
    }

private:
    VersionInUrl mention(const QString& address, const QString& version) const
    {
        return {address, version, m_rendering.names};
    }

    /// One that the user has pointed at the new version already is not old.
    QString keptAddress(const Source& source) const
    {
        for (const QString& address : addressesOf(source)) {
            const VersionInUrl fresh = mention(address, m_rendering.newVersion);
            const bool isAhead = fresh.followsName() || (fresh.isSpelled() && m_rendering.newVersion.contains('.'));
            if (m_oldAddresses.contains(address) &&
                (!isAhead || !mention(address, m_rendering.oldVersion).ownPlaces().isEmpty()))
                return address;
        }
        return {};
    }

    const BumpRendering& m_rendering;
    QSet<QString> m_oldAddresses;
};

void refuseOldSources(const BumpRendering& rendering, const QString& file)
{
    const OldSourceFinder finder(rendering);
    const QList<RenderedVariant>& variants = rendering.after.variants;
    for (const SourceLayout& layout : rendering.after.layouts) {
        const auto keepsVersion = [&](const SourceLayout& old) {
            return old.variants.intersects(layout.variants) && old.versions.contains(layout.versions) &&
                   !layout.versions.contains(QString());
        };
        const QString kept = finder.find(layout.sources);
        if (kept.isEmpty() || std::ranges::any_of(rendering.before.layouts, keepsVersion))
            continue;
        const bool isAll = layout.variants.size() == std::ranges::count(variants, false, &RenderedVariant::skipped);
        throw InputError(file, QString("would build %1 from the old source%2: %3 does not follow the version. Use the "
                                       "version's variable in it, or change both by hand")
                                   .arg(rendering.newVersion,
                                        isAll ? QString() : " for " + variantWords(variants, layout.variants), kept));
    }
}

} // namespace

QStringList proveBump(const BumpRendering& rendering, const QString& file)
{
    const auto failures = [](const RecipeSources& recipe) {
        return std::ranges::count(recipe.variants, true, &RenderedVariant::failed);
    };
    if (failures(rendering.after) > failures(rendering.before))
        throw InputError(file, "with version " + rendering.newVersion + ", some variants no longer render");
    const QMap<Release, int> before = releasesOf(rendering.before);
    const QMap<Release, int> after = releasesOf(rendering.after);
    if (!before.isEmpty() && before.keys() == after.keys())
        throw InputError(file, "makes no package whose version follows from " + rendering.oldVersion);
    refuseOldSources(rendering, file);

    QStringList notes;
    QStringList versions;
    for (const auto& [release, number] : after.asKeyValueRange()) {
        const auto& [name, version] = release;
        versions.append(version);
        if (number < before.value(release))
            notes.append(
                ProofWords::tr("%1 stays at %2, but shares the build number that is reset. Give it its own, above %3.")
                    .arg(name, version, QString::number(before.value(release))));
        else if (version == rendering.oldVersion)
            notes.append(ProofWords::tr("%1 has a version of its own, and stays at %2.").arg(name, version));
    }
    versions.removeDuplicates();
    if (!versions.isEmpty() && !versions.contains(rendering.newVersion))
        notes.append(ProofWords::tr("The recipe makes %1 of that.").arg(versions.join(", ")));
    for (const SourceLayout& layout : rendering.after.layouts) {
        if (std::ranges::count(layout.sources, Source::Kind::Repository, &Source::kind) > 0)
            notes.append(ProofWords::tr("Sources from git are left alone: check their revisions."));
    }
    return notes;
}

bool buildsTheSameReleases(const RecipeSources& one, const RecipeSources& other)
{
    return releasesOf(one).keys() == releasesOf(other).keys() && addressesOf(one) == addressesOf(other) &&
           requiredVersionsOf(one) == requiredVersionsOf(other);
}

} // namespace feedbench
