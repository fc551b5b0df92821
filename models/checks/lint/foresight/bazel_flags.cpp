#include "models/checks/lint/foresight/looks.h"
#include "models/checks/remedies/bazel_remedies.h"
#include "models/checks/remedies/bazel_version.h"
#include "models/shell/script_edits.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace feedbench::foresight {

namespace {

using shell::BazelFlag;

bool isPrefixLinkFlag(const QString& flags)
{
    return namesLinkFolder(flags, "${PREFIX}/lib") || flags.contains("${LDFLAGS}");
}

/// bazel-toolchain's generator only writes a toolchain; Bazel must also be told to use it.
bool usesGeneratedToolchain(const PlannedBuild& build)
{
    return generatesToolchain(build) &&
           (build.program().mentions("//bazel_toolchain") || shell::bazelCalls(build.program()).isEmpty());
}

QString sourceBazelrc(const PlannedBuild& build)
{
    const QString folder = build.sourceFolder();
    return folder.isEmpty() ? QString() : build.subject().text(folder + "/.bazelrc");
}

/// Whether the script fills conda's linker flags into a toolchain of the recipe's own.
bool writesLinkFlagsIntoToolchain(const PlannedBuild& build)
{
    const auto fillsIn = [&](const shell::Step& step) {
        const shell::Command& command = step.command();
        const auto holdsFlags = [](const shell::Redirection& each) {
            return isPrefixLinkFlag(each.body.text) && !each.body.text.contains("--linkopt");
        };
        return (command.program() == "sed" && (command.mentions("LDFLAGS") || command.mentions("-L${PREFIX}/lib"))) ||
               std::ranges::any_of(command.redirections, holdsFlags);
    };
    static const QRegularExpression toolchainFile(R"(toolchain[^/]*(/[^/]+|\.bzl)$|/CROSSTOOL)");
    return build.namesOwnToolchain() && (std::ranges::any_of(build.program().steps, fillsIn) ||
                                         std::ranges::any_of(build.recipeTexts(toolchainFile), isPrefixLinkFlag));
}

bool toolsFindLibraries(const PlannedBuild& build)
{
    const shell::Program& program = build.program();
    const auto servesTools = [&](const BazelFlag& flag) {
        const QString value = build.valueOf(flag);
        if (flag.name == "--host_linkopt")
            return value.contains("${LDFLAGS");
        if (flag.name.endsWith("_env") && value.startsWith("BAZEL_LINK")) // Read into the detected toolchain.
            return isPrefixLinkFlag(value);
        return (flag.name == "--host_action_env" && value.startsWith("LIBRARY_PATH")) ||
               flag.name == "--nodistinct_host_configuration" ||
               (flag.name == "--distinct_host_configuration" && value == "false");
    };
    return linkerSearches(program, "--host_linkopt", "${PREFIX}/lib") ||
           linkerSearches(program, "--host_linkopt", "${BUILD_PREFIX}/lib") ||
           linkerSearches(program, "--host_linkopt", "${CONDA_PREFIX}/lib") ||
           std::ranges::any_of(build.flags(), servesTools) || usesGeneratedToolchain(build) ||
           isPrefixLinkFlag(program.expand("${BAZEL_LINKOPTS} ${BAZEL_LINKLIBS}")) ||
           writesLinkFlagsIntoToolchain(build);
}

/// False only for a source that is on disk, is small enough to read whole, and neither has tools nor fetches rules.
bool mayBuildTools(const PlannedBuild& build)
{
    static const QRegularExpression buildFile(R"(^(BUILD|WORKSPACE|MODULE)(\.\w+)?$|\.(bzl|BUILD)$)");
    static const QRegularExpression sign(
        R"(\b(exec_)?tools?\s*=|cfg\s*=\s*["'](exec|host)|_repository\(|_archive\(|bazel_dep\(|proto_library)");
    constexpr int mostEntries = 300;
    const QString folder = build.sourceFolder();
    if (folder.isEmpty())
        return true;
    bool hasBuildFile = false;
    QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    for (int count = 0; entries.hasNext(); ++count) {
        const QString path = entries.next();
        const bool isBuildFile = entries.fileName().contains(buildFile);
        if (count > mostEntries || (isBuildFile && build.subject().text(path).contains(sign)))
            return true;
        hasBuildFile = hasBuildFile || isBuildFile;
    }
    return !hasBuildFile;
}

Proposal toolLinkProposal(const PlannedBuild& build)
{
    QStringList packages;
    for (const Requirement& requirement : build.requirements(Section::Host))
        packages.append(requirement.name());
    // A tool runs on the build machine, so in a cross build it cannot use the host packages.
    return addLinkFolder(build, "--host_linkopt", build.isCrossCompiled() ? "${BUILD_PREFIX}/lib" : "${PREFIX}/lib",
                         packages);
}

QString missingLibraryError(const PlannedBuild& build)
{
    const QString library = someHostLibrary(build);
    return "cannot find -l" + (library.isEmpty() ? "..." : library);
}

bool isCudaConfig(const QString& name)
{
    static const QRegularExpression config(R"(^(using_cuda|cuda(_clang|_nvcc)?|nvcc_clang|build_cuda_with_\w+)$)");
    return name.contains(config);
}

/// Whether Bazel reads `late` after `early`: first the bazelrc files, then the command line from left to right.
bool comesAfter(const PlannedBuild& build, const BazelFlag& late, const BazelFlag& early)
{
    if (late.inBazelrc != early.inBazelrc)
        return early.inBazelrc;
    const QList<shell::BazelCall> calls = late.inBazelrc ? QList<shell::BazelCall>() : bazelCalls(build.program());
    for (const shell::BazelCall& call : calls) {
        QString line;
        for (const shell::Word& word : call.step.command().words)
            line += build.program().expand(word.text) + ' ';
        const qsizetype latePosition = line.lastIndexOf(build.program().expand(late.token.text));
        const qsizetype earlyPosition = line.lastIndexOf(build.program().expand(early.token.text));
        if (latePosition >= 0 && earlyPosition >= 0)
            return latePosition > earlyPosition;
    }
    return &late > &early; // Both are items of flags(), which is in the order of the steps.
}

/// Whether the recipe takes the toolchain out of the CUDA config, or the source's has none.
bool disarmsCudaConfig(const PlannedBuild& build)
{
    static const QRegularExpression patchFile(R"(\.(patch|diff)$)");
    static const QRegularExpression removed(R"(^-\w+:\w*cuda\w* .*--crosstool_top)",
                                            QRegularExpression::MultilineOption);
    const auto edits = [](const shell::Step& step) {
        static const QStringList editors = {"sed", "grep", "perl", "awk"};
        return editors.contains(step.command().program()) && step.command().mentions("crosstool");
    };
    const auto redefines = [](const BazelFlag& flag) {
        return flag.name == "--crosstool_top" && isCudaConfig(flag.config);
    };
    const QString bazelrc = sourceBazelrc(build);
    return std::ranges::any_of(build.program().steps, edits) ||
           std::ranges::any_of(bazelFlags(build.program()), redefines) ||
           (bazelrc.contains(":cuda") && !bazelrc.contains("crosstool_top")) ||
           !build.recipeTexts(patchFile).filter(removed).isEmpty();
}

/// JAX's build script puts `--config=cuda` on the command line when it is asked for the CUDA plugin.
std::optional<shell::Step> cudaPluginBuild(const PlannedBuild& build)
{
    for (const shell::Step& step : build.program().steps) {
        const auto asksForPlugin = [&](const shell::Word& word) {
            return build.program().expand(word.text).contains("jax-cuda");
        };
        if (step.command().mentions("build.py") && std::ranges::any_of(step.command().words, asksForPlugin))
            return step;
    }
    return {};
}

/// conda's compiler flags hold `-isystem $PREFIX/include`.
bool holdsCondaFlags(const QString& value)
{
    static const QRegularExpression flags(R"((^|\s)\$\{(C|CXX|CPP)FLAGS\}($|\s))");
    return value.contains(flags) && !value.contains("$(");
}

Fault includeFault(const Location& location, const QString& folder, const QString& cause)
{
    return {.location = location,
            .title = QString("Bazel will refuse `%1`, which is outside its execution root").arg(folder),
            .subjects = {folder},
            .detail = cause + QString("The first compilation will fail with `The include path '%1' references a path "
                                      "outside of the execution root`.")
                                  .arg(folder)};
}

QList<Fault> forwardedCondaFlags(const PlannedBuild& build)
{
    static const QRegularExpression option("^--(host_)?(copt|cxxopt|conlyopt)$");
    const QString folder = "${PREFIX}/include";
    const QString cause = "conda's compiler flags hold `-isystem ${PREFIX}/include`, and are given to Bazel here. ";
    QList<Fault> faults;
    for (const BazelFlag& flag : build.flags()) {
        // A flag that is only a loop's variable hands over the words one by one; a test there may filter them.
        if (flag.name.contains(option) && !flag.value.contains("FLAGS") && holdsCondaFlags(build.valueOf(flag)) &&
            !build.isDoubtful(flag.step) && !flag.step.script->text.contains("isystem"))
            faults.append(includeFault(build.locate(flag), folder, cause));
    }
    // TensorFlow's configure turns each word of this variable into a `--copt` of the config "opt".
    for (const shell::Step& step : build.hasFlag("--config", "opt") ? build.program().steps : QList<shell::Step>()) {
        for (const shell::Assignment& assignment : step.command().assignments) {
            if (assignment.name == "CC_OPT_FLAGS" && holdsCondaFlags(build.program().expand("${CC_OPT_FLAGS}")))
                faults.append(includeFault(build.locate(step, assignment.range), folder, cause));
        }
    }
    return faults.isEmpty() || declaresIncludeFolder(build, folder) ? QList<Fault>() : faults;
}

} // namespace

bool declaresIncludeFolder(const PlannedBuild& build, const QString& folder)
{
    const shell::Program& program = build.program();
    QStringList declared;
    if (usesGeneratedToolchain(build)) {
        declared = {"${PREFIX}/include",          "${PREFIX}/targets",      "${CUDA_HOME}/include",
                    "${CUDA_HOME}/targets",       "${CONDA_BUILD_SYSROOT}", "${BUILD_PREFIX}/lib",
                    "${BUILD_PREFIX}/include/c++"};
    } else if (build.namesOwnToolchain()) {
        static const QRegularExpression toolchainFile(R"(\.bzl(\.\w+)?$|/(CROSSTOOL|BUILD)[^/]*$)");
        static const QRegularExpression placeholder(R"(^[@%{]+([A-Z_]+)[@%}]+)");
        QStringList texts = build.recipeTexts(toolchainFile);
        for (const shell::Step& step : program.steps) {
            for (const shell::Redirection& redirection : step.command().redirections)
                texts.append(redirection.body.text);
        }
        declared = declaredIncludeFolders(texts.join('\n')).replaceInStrings(placeholder, R"(${\1})");
    } else { // A detected toolchain asks the compiler which folders it searches.
        QStringList paths = {program.variables.value("CPLUS_INCLUDE_PATH")};
        for (const BazelFlag& flag : build.flags()) {
            if (flag.name.endsWith("_env") && flag.value.startsWith("CPLUS_INCLUDE_PATH="))
                paths.append(build.valueOf(flag).section('=', 1));
        }
        declared = paths.join(':').split(':', Qt::SkipEmptyParts) << "${CONDA_BUILD_SYSROOT}/usr/include";
    }
    return std::ranges::any_of(declared, [&](const QString& each) {
        return (folder + '/').startsWith(QDir::cleanPath(program.expand(each)) + '/');
    });
}

QList<Fault> toolsWithoutLinkFolder(const PlannedBuild& build)
{
    const auto flag = std::ranges::find_if(build.flags(), [&](const BazelFlag& each) {
        return each.name == "--linkopt" && isPrefixLinkFlag(build.valueOf(each));
    });
    if (flag == build.flags().end() || toolsFindLibraries(build) || !mayBuildTools(build))
        return {};
    const QString library = someHostLibrary(build);
    const QString error = missingLibraryError(build);
    return {Fault{.location = build.locate(*flag),
                  .title = QString("Without `--host_linkopt`, linking a Bazel tool will fail with `%1`").arg(error),
                  .fixes = build.fixes({toolLinkProposal(build)}),
                  .subjects = library.isEmpty() ? QStringList() : QStringList{library},
                  .detail = QString("A tool that links a host package will end the build with `Linking ... [for tool] "
                                    "failed` and `ld: %1`.")
                                .arg(error)}};
}

QList<Fault> overriddenToolchain(const PlannedBuild& build)
{
    const BazelFlag* toolchain = nullptr;
    const BazelFlag* config = nullptr;
    for (const BazelFlag& flag : build.flags()) {
        if (flag.name == "--crosstool_top" && (!toolchain || comesAfter(build, flag, *toolchain)))
            toolchain = &flag;
        if (flag.name == "--config" && isCudaConfig(build.valueOf(flag)) &&
            (!config || comesAfter(build, flag, *config)))
            config = &flag;
    }
    if (!toolchain || toolchain->value.contains("local_config_cuda") || !build.isLinux() || !heedsCrosstoolTop(build))
        return {};
    const bool isNamedLater = config && comesAfter(build, *config, *toolchain);
    const std::optional<shell::Step> plugin = toolchain->inBazelrc ? cudaPluginBuild(build) : std::nullopt;
    if ((!isNamedLater && !plugin) || disarmsCudaConfig(build))
        return {};

    Proposal removal{.title = "Take the toolchain out of the CUDA config",
                     .detail = "The project's `.bazelrc` then no longer replaces the recipe's toolchain."};
    if (const std::optional<shell::Step> step = plugin ? plugin : build.firstBuildStep()) {
        removal.edit(*step, shell::insertBefore(*step->script, step->command(),
                                                "sed -i '/crosstool_top=.*local_config_cuda/d' .bazelrc"));
    }
    const QString name = "--config=" + (isNamedLater ? build.valueOf(*config) : "cuda");
    return {
        Fault{.location = build.locate(isNamedLater ? *config : *toolchain),
              .title = QString("`%1` will replace the toolchain `%2`").arg(name, toolchain->value),
              .fixes = build.fixes({plugin ? Proposal() : repeatToolchain(build), removal}),
              .subjects = {name},
              .detail = QString("%1Bazel will warn that the option `was expanded and now overrides the explicit option "
                                "--crosstool_top`, and later fail with `/usr/bin/ld: %2`.")
                            .arg(isNamedLater ? "" : "`build.py` adds that config for the CUDA plugin. ",
                                 missingLibraryError(build))}};
}

QList<Fault> includesOutsideExecroot(const PlannedBuild& build)
{
    if (build.flags().isEmpty())
        return {};
    QList<AbsoluteInclude> includes = absoluteIncludes(build.program());
    includes.removeIf([&](const AbsoluteInclude& include) {
        const auto isIt = [&](const BazelFlag& flag) { return build.locate(flag) == build.locate(include.flags[0]); };
        return std::ranges::none_of(build.flags(), isIt) || declaresIncludeFolder(build, include.path);
    });
    const QList<Fix> fixes = build.fixes({replaceIncludes(build, includes)});
    QList<Fault> faults = forwardedCondaFlags(build);
    for (const AbsoluteInclude& include : std::as_const(includes)) {
        const BazelFlag& first = include.flags.first();
        const BazelFlag& last = include.flags.last();
        const bool isOnePlace = first.step.script == last.step.script && first.step.index == last.step.index;
        const TextRange range{first.token.range.start, (isOnePlace ? last : first).token.range.end};
        faults.append(includeFault(build.locate(first.step, range), include.folder, {}));
        faults.last().fixes = fixes;
    }
    return faults;
}

} // namespace feedbench::foresight
