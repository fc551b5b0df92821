#include "models/recipe/render/ci_keys.h"

#include "models/core/input_error.h"

#include <QRegularExpression>

namespace feedbench {

using namespace Qt::StringLiterals;

namespace {

QString ciFileText(const Feedstock& feedstock, const QString& name, const FileSet& files)
{
    const QString path = feedstock.root + '/' + name;
    try {
        return files.isFile(path) ? files.read(path) : QString();
    } catch (const InputError&) {
        return {}; // The value is then in doubt.
    }
}

} // namespace

CiKeys::CiKeys(const RenderJob& job, const VariantSpace& space) : m_job(job), m_space(space)
{
    const CiConfig& config = job.config;
    if (config.path.isEmpty())
        return;
    const bool isCross = config.buildPlatform != config.targetPlatform;
    m_names = {u"CI"_s};
    if (config.buildPlatform.startsWith(u"win"))
        m_names << u"CONDA_BUILD_SKIP_TESTS"_s;
    else if (isCross)
        m_names << u"build_platform"_s;
    if (config.targetPlatform.startsWith(u"osx"))
        m_names << u"CONDA_BUILD_SYSROOT"_s;
    if (config.buildPlatform == u"linux-64" && config.targetPlatform.startsWith(u"linux")) {
        if (isCross)
            m_names << u"CROSSCOMPILING_EMULATOR"_s << u"CMAKE_CROSSCOMPILING_EMULATOR"_s;
        else if (setting(u"microarch_level"_s) == u"4")
            m_names << u"CROSSCOMPILING_EMULATOR"_s << u"CMAKE_TEST_LAUNCHER"_s;
    }
    m_names.removeIf([&](const QString& name) { return job.request.overrides.contains(name); });
}

CiKeys::Value CiKeys::valueOf(const QString& name) const
{
    if (m_values.contains(name))
        return m_values.value(name);
    const CiConfig& config = m_job.config;
    const bool isCross = config.buildPlatform != config.targetPlatform;
    Value& value = m_values[name];
    if (name == u"CI")
        value = ciProvider(m_job.request.feedstock, config, m_job.request.files);
    else if (name == u"CONDA_BUILD_SYSROOT")
        value = macSdk();
    else if (name == u"build_platform")
        value.text = config.buildPlatform;
    else if (name == u"CONDA_BUILD_SKIP_TESTS")
        value.text = isCross ? "1" : "0";
    else if (isCross)
        value.text = "/usr/bin/qemu-" + config.targetPlatform.section('-', 1) + "-static";
    else
        value.doubt = QString("The hash holds `%1` if CI's processor needs an emulator.").arg(name);
    return value;
}

CiKeys::Value CiKeys::macSdk() const
{
    static const QHash<QString, QString> latest{{"11", "11.3"}, {"12", "12.3"}, {"13", "13.3"},
                                                {"14", "14.5"}, {"15", "15.5"}, {"26", "26.1"}};
    static const QRegularExpression exported(R"(export OSX_SDK_DIR=(/[\w./-]+)\n)");
    QString version = setting(u"MACOSX_SDK_VERSION"_s);
    if (version.isEmpty())
        version = setting(u"MACOSX_DEPLOYMENT_TARGET"_s);
    const QString sdk = "/MacOSX" + (version.isEmpty() ? u"10.9"_s : latest.value(version, version)) + ".sdk";
    const bool isOnMac = m_job.config.buildPlatform.startsWith(u"osx");
    const QString script =
        isOnMac ? ciFileText(m_job.request.feedstock, u".scripts/run_osx_build.sh"_s, m_job.request.files) : QString();
    if (const QString folder = exported.match(script).captured(1); !folder.isEmpty())
        return {folder + sdk};
    return {"/opt/conda-sdks" + sdk,
            isOnMac ? "The hash holds the macOS SDK's path on CI, which the feedstock does not tell."
                    : "The hash holds the path of the macOS SDK, which is a temporary folder on Linux."};
}

CiKeys::Value ciProvider(const Feedstock& feedstock, const CiConfig& config, const FileSet& files)
{
    const QString system = config.buildPlatform.section('-', 0, 0);
    const std::pair<QString, QString> providers[] = {{"github_actions", ".github/workflows/conda-build.yml"},
                                                     {"azure", ".azure-pipelines/azure-pipelines-" + system + ".yml"},
                                                     {"travis", ".travis.yml"},
                                                     {"circle", ".circleci/config.yml"},
                                                     {"drone", ".drone.yml"}};
    const QRegularExpression job(R"(\bCONFIG[:=] ?["']?)" + QRegularExpression::escape(config.name) + R"(["'\s])");
    for (const auto& [name, file] : providers) {
        if (ciFileText(feedstock, file, files).contains(job))
            return {name};
    }
    return {ciFileText(feedstock, providers[1].second, files).isEmpty() ? "github_actions" : "azure",
            "The hash holds `CI`, the name of the CI service, and no CI file of the feedstock has this config."};
}

} // namespace feedbench
