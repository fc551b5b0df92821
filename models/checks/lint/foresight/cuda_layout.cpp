#include "models/checks/lint/foresight/looks.h"
#include "models/checks/remedies/bazel_remedies.h"
#include "models/checks/remedies/cuda_remedies.h"

#include <QRegularExpression>

namespace feedbench::foresight {

namespace {

/// A value that a script gives to a variable or an option, or a word by itself.
struct Setting {
    QString name;
    QString written;
    QString value; ///< With the variables filled in.
    shell::Step step;
    TextRange range;
};

/// CUDA 11 came as one folder outside conda's prefixes.
bool hasSplitToolkit(const PlannedBuild& build)
{
    constexpr int firstSplitVersion = 12;
    const QString version = build.variant().values.value("cuda_compiler_version");
    return build.isLinux() && (version.isEmpty() || version.section('.', 0, 0).toInt() >= firstSplitVersion);
}

/// Those that lead under `targets/`, without the values of variables that are set anew later.
QList<Setting> targetSettings(const PlannedBuild& build)
{
    static const QRegularExpression named(R"(^(--\w+_env=|-D)?(?<name>[\w-]+)(:[A-Z]+)?=)");
    static const QStringList readers = {"cp", "ln", "rsync", "rm", "mkdir", "ls", "echo", "test", "[", "[[", "sed"};
    const shell::Program& program = build.program();
    QList<Setting> settings;
    const auto add = [&](const QString& name, const QString& written, const shell::Step& step, TextRange range) {
        QString value = written.contains('$') ? program.expand(written) : QString();
        if (value.contains("/targets/"))
            settings.append(Setting{name, written, value.replace("${CONDA_PREFIX}", "${BUILD_PREFIX}"), step, range});
    };
    for (const shell::Step& step : program.steps) {
        const shell::Command& command = step.command();
        for (const shell::Assignment& assignment : command.assignments) {
            if (program.variables.value(assignment.name).contains("/targets/"))
                add(assignment.name, assignment.value(), step, assignment.range);
        }
        for (const shell::Word& word : readers.contains(command.program()) ? QList<shell::Word>() : command.words)
            add(named.match(word.text).captured("name"), word.text, step, word.range);
    }
    for (const shell::BazelFlag& flag : build.flags()) {
        if (flag.name.endsWith("_env") || flag.name == "--define")
            add(flag.value.section('=', 0, 0), flag.value, flag.step, flag.token.range);
    }
    return settings;
}

/// Whether a build looks for nvcc in the `bin` below the folder of this name.
bool namesToolkit(const QString& name)
{
    static const QRegularExpression toolkit(
        R"(^((LOCAL_)?CUDA_(HOME|PATH|ROOT|DIR)|CUDA_TOOLKIT_(PATH|ROOT_DIR)|TF_CUDA_PATHS|--(with-cuda|cuda[-_]path))$)");
    return name.contains(toolkit);
}

/// Whether the build is told of nvcc in `bin`, or finds it on `PATH` before it tries a toolkit's folder.
bool findsRealNvcc(const PlannedBuild& build)
{
    const shell::Program& program = build.program();
    const auto namesIt = [&](const char* variable) {
        return program.variables.contains(variable) && !program.variables.value(variable).contains("/targets/");
    };
    // These look on `PATH` first. The project's own script or its build backend may be what runs them.
    static const QStringList builders = {"cmake", "meson", "scikit-build", "scikit-build-core", "meson-python"};
    const auto runsOne = [](const shell::Step& step) { return builders.contains(step.command().program()); };
    const auto isRequired = [&](const QString& name) {
        return build.lists(Section::Build, name) || build.lists(Section::Host, name);
    };
    return !build.usesBazel() &&
           (namesIt("NVCC") || namesIt("CUDACXX") || namesIt("CUDA_NVCC_EXECUTABLE") ||
            std::ranges::any_of(program.steps, runsOne) || std::ranges::any_of(builders, isRequired));
}

bool leadsToLinkedNvcc(const PlannedBuild& build, const Setting& setting)
{
    static const QRegularExpression nvcc(R"(/targets/[^/]+/bin/nvcc$)");
    static const QRegularExpression onPath(R"(/targets/[^/]+/bin/?:.*\$\{PATH\})");
    static const QRegularExpression root(R"(\$\{(?<prefix>(BUILD_)?PREFIX)\}/targets/[^/,]+/?($|,))");
    if (setting.value.contains(nvcc))
        return true;
    if (setting.name == "PATH")
        return build.program().variables.value("PATH").contains(onPath);
    if (!namesToolkit(setting.name) || findsRealNvcc(build))
        return false;
    const bool hasHostNvcc = build.lists(Section::Host, "cuda-nvcc") || build.lists(Section::Host, "cuda-toolkit");
    for (const QRegularExpressionMatch& match : root.globalMatch(setting.value)) {
        if (hasHostNvcc || match.captured("prefix") == "BUILD_PREFIX")
            return true;
    }
    return false;
}

/// Such as "targets/x86_64-linux/include"; as the script spells it where it does, so that it serves every platform.
QString headerFolder(const Setting& setting)
{
    static const QRegularExpression target(R"(/(?<folder>targets/[^/,:\s]+))");
    const bool isSpelt = setting.written.contains(target);
    return target.match(isSpelt ? setting.written : setting.value).captured("folder") + "/include";
}

/// The first setting that makes the build read headers from a tree in the host prefix that the toolchain lacks.
std::optional<Setting> splitHeaderSetting(const PlannedBuild& build, bool areCopied)
{
    const QList<Setting> settings = targetSettings(build);
    for (const Setting& setting : settings) {
        // All is in one tree once the compiler's headers are copied to where the toolkit is said to be.
        if (areCopied && namesToolkit(setting.name) && setting.value.startsWith("${PREFIX}"))
            return {};
    }
    for (const Setting& setting : settings) {
        const bool isForXla = setting.name == "TF_CUDA_PATHS" || setting.name == "LOCAL_CUDA_PATH";
        const bool searchesHost = (setting.name == "CPATH" || setting.name.endsWith("INCLUDE_PATH")) &&
                                  setting.value.contains("${PREFIX}/targets/");
        if (isForXla && setting.value.contains("${BUILD_PREFIX}/targets/") &&
            (!areCopied || setting.value.contains("${PREFIX}/targets/")))
            return setting;
        if (searchesHost && build.namesOwnToolchain() &&
            !declaresIncludeFolder(build, build.program().expand("${PREFIX}/" + headerFolder(setting))))
            return setting;
    }
    return {};
}

} // namespace

QList<Fault> unreachableCicc(const PlannedBuild& build)
{
    if (!hasSplitToolkit(build) || !build.program().mentions("targets/"))
        return {};
    for (const Setting& setting : targetSettings(build)) {
        if (!leadsToLinkedNvcc(build, setting))
            continue;
        if (reachesCicc(build))
            break;
        const QString cause = setting.name.isEmpty() ? "This calls nvcc" : '`' + setting.name + "` leads to nvcc";
        return {Fault{.location = build.locate(setting.step, setting.range),
                      .title = "nvcc under `targets/` will fail with `cicc: not found`",
                      .fixes = build.fixes({putCiccOnPath(build)}),
                      .subjects = {"cicc"},
                      .detail = cause + " through its link under `targets/`. The first CUDA source will end the build "
                                        "with `sh: 1: cicc: not found` or `sh: cicc: command not found`."}};
    }
    return {};
}

QList<Fault> unmergedCudaHeaders(const PlannedBuild& build)
{
    if (!hasSplitToolkit(build) || !build.program().mentions("targets/") || !build.usesBazel())
        return {};
    const QList<Requirement> host = build.requirements(Section::Host);
    const auto package = std::ranges::find_if(host, bringsCudaHeaders, &Requirement::name);
    const bool comeFromHost = package != host.end();
    const QList<shell::Step> copies = copiesOfCudaHeaders(build.program());
    if ((!comeFromHost && copies.isEmpty()) || mergesCudaHeaders(build.program()))
        return {};
    const std::optional<Setting> setting = splitHeaderSetting(build, !copies.isEmpty());
    if (!setting)
        return {};
    const Proposal declaration = declareIncludeFolder(build, "PREFIX").value_or(Proposal());
    const QString error = "Bazel will fail with `undeclared inclusion(s) in rule`, and list headers in `${PREFIX}`.";
    const QString title = "CUDA's headers are in two trees, which will give `undeclared inclusion(s)`";
    if (!comeFromHost) {
        return {
            Fault{.location = build.locate(copies.first(), copies.first().command().range),
                  .title = title,
                  .fixes = build.fixes({stopCopyingCudaHeaders(build), declaration}),
                  .detail = QString("This makes a second tree, which `%1` has the compiler read. ").arg(setting->name) +
                            error}};
    }
    return {Fault{.location = build.locate(setting->step, setting->range),
                  .title = title,
                  .fixes = build.fixes({declaration, mergeCudaHeaders(headerFolder(*setting), setting->step)}),
                  .detail = QString("`%1` brings headers into `${PREFIX}/targets`, and nothing merges them with the "
                                    "compiler's. ")
                                .arg(package->name()) +
                            error}};
}

} // namespace feedbench::foresight
