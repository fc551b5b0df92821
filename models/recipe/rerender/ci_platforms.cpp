#include "models/recipe/rerender/ci_platforms.h"

#include "models/packages/known_platforms.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

const QStringList& providerOrder()
{
    static const QStringList order{"circle", "travis", "appveyor", "azure", "drone", "woodpecker", "github_actions"};
    return order;
}

/// Empty where the platform is not built.
QString providerOf(const Yaml& settings, const QString& build)
{
    static const QHash<QString, QString> usual{
        {"linux_64", "github_actions"}, {"osx_64", "azure"}, {"win_64", "azure"}};
    const Yaml& providers = settings["provider"];
    const QString system = build.section(u'_', 0, 0);
    const QString key = build.endsWith(u"_64") && !providers[system].isNull() ? system : build;
    for (const QString& name : providers.contains(key) ? providers[key].texts() : QStringList{usual.value(key)}) {
        if (name == u"default" || name == u"emulated")
            return system == u"linux" ? "github_actions" : "azure";
        if (name == u"native")
            return system == u"osx"                             ? "azure"
                   : system == u"linux" && build != u"linux_64" ? "travis"
                                                                : "github_actions";
        if (providerOrder().contains(name))
            return name;
    }
    return {};
}

} // namespace

QList<CiPlatform> ciPlatformsOf(const Yaml& settings, const QString& recipe)
{
    static const QRegularExpression usesCuda(R"(^[^#\n]*compiler\(("cuda"|'cuda')\))",
                                             QRegularExpression::MultilineOption);
    const QStringList noarch =
        settings.contains("noarch_platforms") ? settings["noarch_platforms"].texts() : QStringList{"linux_64"};
    QMap<std::pair<qsizetype, QString>, QString> builds; // In the order in which conda-smithy renders them.
    for (QString target : knownPlatforms()) {
        const Yaml& crossed = settings["build_platform"][target.replace(u'-', u'_')];
        const QString build = crossed.isScalar() ? crossed.text() : target;
        if (const QString provider = providerOf(settings, build); !provider.isEmpty())
            builds.insert({providerOrder().indexOf(provider), target}, build);
    }
    QList<CiPlatform> platforms;
    VariantValues environment;
    if (recipe.contains(usesCuda))
        environment.insert("CF_CUDA_ENABLED", "True");
    for (const auto& [place, build] : builds.asKeyValueRange()) {
        const QString& target = place.second;
        environment.insert("BUILD_PLATFORM", QString(build).replace(u'_', u'-'));
        // It is never unset, so it also holds for the later platforms.
        if (const Yaml& linuxVersion = settings["os_version"][target];
            linuxVersion.isScalar() && target.startsWith(u"linux"))
            environment.insert("DEFAULT_LINUX_VERSION", linuxVersion.text());
        platforms.append(
            {QString(target).replace(u'_', u'-'), environment["BUILD_PLATFORM"], noarch.contains(target), environment});
    }
    return platforms;
}

} // namespace feedbench
