#include "models/recipe/solve/solve_setup.h"

#include "models/core/input_error.h"
#include "models/recipe/render/meta/meta_renderer.h"
#include "models/recipe/render/render_cache.h"

#include <unistd.h>

namespace feedbench {
namespace {

QString versionOrNothing(const QString& text)
{
    return !text.isEmpty() && text[0].isDigit() ? text : QString();
}

QString glibcOfThisMachine()
{
    std::array<char, 64> text{};
    ::confstr(_CS_GNU_LIBC_VERSION, text.data(), text.size());
    return QString(text.data()).section(u' ', 1);
}

QString glibcOf(const RenderedVariant& variant)
{
    static const QList<std::pair<QString, QString>> images{{"cos7", "2.17"}, {"comp7", "2.12"}, {"alma8", "2.28"},
                                                           {"ubi8", "2.28"}, {"alma9", "2.34"}, {"alma10", "2.39"}};
    if (variant.config.isEmpty() && variant.buildPlatform == nativePlatform())
        return glibcOfThisMachine();
    for (const auto& [image, glibc] : images) {
        if (variant.values.value("docker_image").contains(image))
            return glibc;
    }
    return "2.34";
}

QString processorOf(const QString& platform, const RenderedVariant& variant)
{
    static const QHash<QString, QString> processors{{"64", "x86_64_v3"}, {"32", "x86"}, {"ppc64le", "power9le"}};
    const QString machine = platform.section(u'-', 1);
    if (machine == u"64" && variant.values.value("microarch_level") == u"4")
        return "x86_64_v4";
    return platform == u"osx-arm64" ? "m1" : processors.value(machine, machine);
}

QList<ChannelPackage> virtualPackagesOf(const QString& platform, const RenderedVariant& variant)
{
    const QString system = platform.section(u'-', 0, 0);
    QList<ChannelPackage> packages{{"__archspec", "1", processorOf(platform, variant)}};
    const auto add = [&](const QString& name, const QString& usual, const QString& ofVariant = {}) {
        const QString version = ofVariant.isEmpty()
                                    ? qEnvironmentVariable(qPrintable("CONDA_OVERRIDE_" + name.toUpper()), usual)
                                    : ofVariant;
        if (!version.isEmpty())
            packages.append({"__" + name, version, "0"});
    };
    if (system == u"linux") {
        add("linux", "6.8");
        add("glibc", glibcOf(variant));
    } else if (system == u"osx") {
        add("osx", "15.5");
    } else if (system == u"win") {
        add("win", "10.0.20348");
    }
    if (system != u"win")
        packages.append({"__unix", "0", "0"});
    add("cuda", {}, versionOrNothing(variant.values.value("cuda_compiler_version")));
    add("cuda_arch", {}, versionOrNothing(variant.values.value("cuda_arch_version")));
    return packages;
}

QString channelPriorityOf(const RenderRequest& request, RenderCache& cache)
{
    const QString path = request.feedstock.root + "/conda-forge.yml";
    try {
        const QString text = request.files.isFile(path) ? request.files.read(path) : QString();
        const QString chosen =
            (*cache.yaml.get(text, [&] { return Yaml::parse(text, path); }))["channel_priority"].text();
        return chosen == u"flexible" || chosen == u"disabled" ? chosen : "strict";
    } catch (const InputError&) {
        return "strict"; // The renderer reports the file.
    }
}

} // namespace

SolveSetup solveSetupOf(const RenderRequest& request, const RenderedVariant& variant, const QStringList& channels,
                        RenderCache& cache)
{
    SolveSetup setup{request.feedstock.format, channelSetOf(variant, channels)};
    setup.host.priority = channelPriorityOf(request, cache);
    setup.build = {setup.host.channels, variant.buildPlatform, setup.host.priority};
    setup.hostSystem = virtualPackagesOf(setup.host.subdir, variant);
    setup.buildSystem = virtualPackagesOf(setup.build.subdir, variant);
    if (setup.format == RecipeFormat::MetaYaml && !variant.failed) {
        const Cancellation never;
        const CiConfig config = variant.config.isEmpty()
                                    ? CiConfig{{}, {}, variant.targetPlatform, variant.buildPlatform}
                                    : request.feedstock.config(variant.config);
        const RenderJob job{request, config, cache, never};
        QList<VariantFile> files{{{}, Yaml::parse(condaBuildDefaults(job, false), {})}};
        for (const QString& path : job.variantFilePaths())
            files.append(job.readVariantFile(path));
        setup.runAsBuild = runAsBuildPins(files);
    }
    return setup;
}

QStringList channelsOf(const QStringList& first, const QString& channelSources)
{
    QStringList channels = first + (channelSources.isEmpty() ? "conda-forge" : channelSources).split(u',');
    for (QString& channel : channels) {
        channel = channel.trimmed();
        if (channel.startsWith(u'-'))
            throw InputError({}, QString("'%1' is not the name of a channel").arg(channel));
    }
    channels.removeAll(QString());
    channels.removeDuplicates();
    return channels;
}

ChannelSet channelSetOf(const RenderedVariant& variant, const QStringList& first)
{
    const bool isNoarch = variant.targetPlatform == u"noarch";
    return {channelsOf(first, variant.values.value("channel_sources")),
            isNoarch ? variant.buildPlatform : variant.targetPlatform};
}

} // namespace feedbench
