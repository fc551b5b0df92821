#include "models/builds/runners/ci_setup.h"

#include "models/builds/runners/build_inputs.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/core/yaml.h"
#include "models/recipe/render/ci_keys.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QStandardPaths>

namespace feedbench {
namespace {

void addCondaBuildOptions(const Yaml& section, CiSetup& setup)
{
    QMap<QString, QString> values{
        {"error_overlinking", "false"}, {"pkg_format", "2"}, {"zstd_compression_level", "16"}};
    for (const YamlEntry& entry : section.entries()) {
        const std::optional<bool> flag = entry.value.boolean();
        if (!entry.value.isNull())
            values[entry.key] = flag ? QVariant(*flag).toString() : entry.value.text().toLower();
    }
    const QMap<QString, QString> offSwitches{
        {"include_recipe", "--no-include-recipe"},  {"copy_test_source_files", "--no-copy-test-source-files"},
        {"filename_hashing", "--old-build-string"}, {"long_test_prefix", "--no-long-test-prefix"},
        {"set_build_id", "--no-build-id"},          {"activate", "--no-activate"}};
    QStringList& options = setup.condaBuildOptions;
    for (const auto& [key, value] : values.asKeyValueRange()) {
        const QString dashed = QString(key).replace(u'_', u'-');
        if (key == "error_overlinking" || key == "error_overdepending")
            options << (value == "true" ? "--" : "--no-") + dashed;
        else if (key == "pkg_format")
            options << "--package-format" << (value == "tar" ? "1" : value);
        else if (key == "zstd_compression_level")
            options << "--" + dashed << value;
        else if (!offSwitches.contains(key))
            setup.notes << QString("CI sets conda_build: %1 of conda-forge.yml, and this build does not.").arg(key);
        else if (value == "false")
            options << offSwitches[key];
    }
}

/// Whether the kernel hands programs of this architecture to the emulator.
bool runsByItself(const QString& architecture)
{
    QFile entry("/proc/sys/fs/binfmt_misc/qemu-" + architecture);
    return entry.open(QIODevice::ReadOnly) && entry.readLine().startsWith("enabled");
}

/// Returns whether there is one.
bool addEmulator(const QString& architecture, CiSetup& setup)
{
    QString emulator = QStandardPaths::findExecutable("qemu-" + architecture + "-static");
    if (emulator.isEmpty())
        emulator = QStandardPaths::findExecutable("qemu-" + architecture);
    if (emulator.isEmpty() && !runsByItself(architecture))
        return false;
    if (!emulator.isEmpty()) {
        for (const char* key : {"CROSSCOMPILING_EMULATOR", "CMAKE_CROSSCOMPILING_EMULATOR"})
            setup.variantKeys[key] = QJsonArray{emulator};
    }
    if (!runsByItself(architecture)) {
        setup.notes << QString(
                           "%1 is not registered with binfmt_misc, so a test that starts a program for %2 may fail.")
                           .arg(emulator, architecture);
    }
    if (qEnvironmentVariableIsSet("QEMU_LD_PREFIX"))
        return true;
    const QString libraries = "/usr/" + (architecture == "ppc64le" ? "powerpc64le" : architecture) + "-linux-gnu";
    if (QFileInfo(libraries).isDir())
        setup.environment["QEMU_LD_PREFIX"] = libraries;
    else
        setup.notes << "The emulator needs the C library for " + architecture + ": set QEMU_LD_PREFIX to a sysroot.";
    return true;
}

void addCrossBuild(const CiConfig& config, const Yaml& settings, bool isHere, CiSetup& setup)
{
    setup.environment["CONDA_BUILD_CROSS_COMPILATION"] = "1";
    setup.variantKeys["build_platform"] = QJsonArray{config.buildPlatform};
    const bool isLinux = config.buildPlatform.startsWith("linux-") && config.targetPlatform.startsWith("linux-");
    const QString architecture =
        config.targetPlatform == "linux-64" ? "x86_64" : config.targetPlatform.section(u'-', 1);
    const bool isEmulated = isLinux && isHere && addEmulator(architecture, setup);
    if (settings["test"].text() == u"native" && !settings["test_on_native_only"].boolean().value_or(false))
        setup.skippedTests = BuildRun::Untested::NativeOnly;
    else if (!isEmulated)
        setup.skippedTests = BuildRun::Untested::NoEmulator;
}

void noteSystemPackages(const Feedstock& feedstock, CiSetup& setup)
{
    const QString path = feedstock.recipeFolder + "/yum_requirements.txt";
    if (!QFileInfo(path).isFile())
        return;
    QStringList names;
    for (const QString& line : TextFile::read(path).text().split(u'\n'))
        names += line.section(u'#', 0, 0).simplified().split(u' ', Qt::SkipEmptyParts);
    if (!names.isEmpty())
        setup.notes << "CI installs yum_requirements.txt, and this build does not: " + names.join(", ") + '.';
}

} // namespace

CiSetup ciSetup(const BuildRequest& request)
{
    const Feedstock& feedstock = request.feedstock;
    const QString settingsFile = feedstock.root + "/conda-forge.yml";
    const bool hasSettings = QFileInfo(settingsFile).isFile();
    const Yaml settings = hasSettings ? Yaml::parse(TextFile::read(settingsFile).text(), settingsFile) : Yaml();

    QMap<QString, QString> variant;
    for (const char* key : {"cuda_compiler_version", "cuda_arch_version"}) {
        QStringList values = valuesOfKey(request, key);
        values.removeAll("None");
        variant.insert(key, values.value(0));
    }
    CiSetup setup{.environment = solverEnvironment(variant)};
    if (const Yaml& priority = settings["channel_priority"]; priority.isScalar())
        setup.environment["CONDA_CHANNEL_PRIORITY"] = priority.text();
    if (feedstock.format == RecipeFormat::MetaYaml && (hasSettings || !request.config.isEmpty()))
        addCondaBuildOptions(settings["conda_build"], setup);
    const CiConfig config =
        request.config.isEmpty() ? CiConfig{.buildPlatform = nativePlatform()} : feedstock.config(request.config);
    const QString provider = ciProvider(feedstock, config).text;
    setup.environment["CI"] = provider;
    if (nativePlatform().startsWith("linux-"))
        noteSystemPackages(feedstock, setup);
    if (request.config.isEmpty())
        return setup;

    setup.variantKeys["CI"] = QJsonArray{provider};
    // CI has no driver, whatever this machine has.
    if (!setup.environment.contains("CONDA_OVERRIDE_CUDA") && !qEnvironmentVariableIsSet("CONDA_OVERRIDE_CUDA"))
        setup.environment["CONDA_OVERRIDE_CUDA"] = "";
    if (config.targetPlatform.startsWith("osx-")) {
        if (const QString sdk = qEnvironmentVariable("CONDA_BUILD_SYSROOT"); !sdk.isEmpty())
            setup.variantKeys["CONDA_BUILD_SYSROOT"] = QJsonArray{sdk};
        else
            setup.notes << "CI downloads a macOS SDK, and this build does not: set CONDA_BUILD_SYSROOT to one.";
    }
    if (isCrossBuild(request))
        addCrossBuild(config, settings, !request.machine.isFar(), setup);
    return setup;
}

QMap<QString, QString> solverEnvironment(const QMap<QString, QString>& variant)
{
    QMap<QString, QString> environment{{"CONDA_ADD_PIP_AS_PYTHON_DEPENDENCY", "false"},
                                       {"CONDA_CHANNEL_PRIORITY", "strict"}};
    const auto isVersion = [&](const char* key) { return !variant.value(key).isEmpty() && variant[key][0].isDigit(); };
    if (isVersion("cuda_compiler_version")) {
        environment["CONDA_OVERRIDE_CUDA"] = variant["cuda_compiler_version"];
        if (isVersion("cuda_arch_version"))
            environment["CONDA_OVERRIDE_CUDA_ARCH"] = variant["cuda_arch_version"];
    }
    return environment;
}

} // namespace feedbench
