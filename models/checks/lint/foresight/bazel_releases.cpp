#include "models/checks/lint/foresight/looks.h"
#include "models/checks/remedies/bazel_version.h"
#include "models/shell/script_edits.h"

#include <QRegularExpression>

// The options that one major version of Bazel takes and another does not.
namespace feedbench::foresight {

namespace {

using shell::BazelFlag;

struct RemovedOptions {
    int goneIn = 0; ///< A major version that is known to refuse them.
    QString names;
    QString successor; ///< What takes the place of `--name=`; empty where the option is simply dropped.
};

/// Those that a build script might pass, of the options that the binaries of 6.5, 7.7 and 9.0 differ in.
const RemovedOptions* removedOptionsWith(const QString& flag)
{
    static const QList<RemovedOptions> all{
        {9, "local_ram_resources", "--local_resources=memory="},
        {9, "local_cpu_resources", "--local_resources=cpu="},
        {9, "local_extra_resources", "--local_resources="},
        {9, "python2_path python3_path ignore_unsupported_sandboxing incompatible_sandbox_hermetic_tmp "
            "experimental_inprocess_symlink_creation experimental_worker_for_repo_fetching expand_configs_in_place "
            "experimental_repository_cache_urls_as_default_canonical_id experimental_remote_merkle_tree_cache "
            "incompatible_merge_fixed_and_default_shell_env incompatible_disallow_unsound_directory_outputs"},
        {7, "distinct_host_configuration experimental_local_memory_estimate experimental_multi_threaded_digest "
            "experimental_persistent_javac experimental_use_sandboxfs apple_bitcode apple_compiler resource_autosense "
            "incompatible_linkopts_in_user_link_flags incompatible_use_platforms_repo_for_constraints"},
    };
    static const QHash<QString, const RemovedOptions*> byFlag = [] {
        QHash<QString, const RemovedOptions*> found;
        for (const RemovedOptions& options : all) {
            for (const QString& name : options.names.split(' ')) {
                found.insert("--" + name, &options);
                found.insert("--no" + name, &options);
            }
        }
        return found;
    }();
    return byFlag.value(flag);
}

/// Changes only the option's name, so that its value keeps its quotes.
Proposal renaming(const BazelFlag& flag, const QString& successor)
{
    const TextRange token = flag.token.range;
    const QRegularExpressionMatch match =
        QRegularExpression(flag.name + "(=| +)").match(flag.step.script->text.sliced(token.start, token.length()));
    Proposal proposal{.title = QString("Write `%1%2`").arg(successor, flag.value)};
    if (match.hasMatch())
        proposal.edit(flag.step, {{token.start + match.capturedStart(), token.start + match.capturedEnd()}, successor});
    return proposal;
}

Proposal dropping(const BazelFlag& flag)
{
    Proposal proposal{.title = QString("Remove `%1`").arg(flag.name)};
    if (flag.token.quoting != shell::Quoting::LiteralHeredoc && !flag.name.endsWith("_path"))
        proposal.edit(flag.step, shell::removeToken(*flag.step.script, flag.token));
    return proposal;
}

QString pickedVersion(int major)
{
    return QString("Bazel %1 is the newest that the recipe's requirements allow.").arg(major);
}

} // namespace

QList<Fault> removedOptions(const PlannedBuild& build)
{
    constexpr int firstWithLocalResources = 7;
    const int major = build.flags().isEmpty() ? 0 : bazelMajorOf(build);
    QList<Fault> faults;
    for (const BazelFlag& flag : major > 0 ? build.flags() : QList<BazelFlag>()) {
        const RemovedOptions* removed = removedOptionsWith(flag.name);
        const bool isTooNew =
            flag.name == "--local_resources" && flag.value.contains('=') && major < firstWithLocalResources;
        if ((!isTooNew && (!removed || major < removed->goneIn)) || build.isDoubtful(flag.step))
            continue;
        Fault fault{.location = build.locate(flag),
                    .title = QString("Bazel %1 will refuse `%2`").arg(major).arg(flag.name),
                    .subjects = {flag.name},
                    .detail =
                        pickedVersion(major) + QString(" It will stop with `Unrecognized option: %1`.").arg(flag.name)};
        if (removed)
            fault.fixes =
                build.fixes({removed->successor.isEmpty() ? dropping(flag) : renaming(flag, removed->successor)});
        else
            fault.detail = pickedVersion(major) + " It takes `--local_cpu_resources` and `--local_ram_resources`.";
        faults.append(fault);
    }
    return faults;
}

QList<Fault> ignoredCrosstool(const PlannedBuild& build)
{
    static const QRegularExpression mayRegister(R"(\.(patch|diff|bazel|bzl)$|/WORKSPACE[^/]*$)");
    const auto flag = std::ranges::find(build.flags(), "--crosstool_top", &BazelFlag::name);
    if (flag == build.flags().end() || heedsCrosstoolTop(build) || build.namesOwnToolchain() ||
        build.isDoubtful(flag->step) || build.program().mentions("register_toolchains") ||
        !build.recipeTexts(mayRegister).filter("register_toolchains").isEmpty())
        return {};
    const int major = bazelMajorOf(build);
    return {Fault{.location = build.locate(*flag),
                  .title = QString("Bazel %1 ignores `--crosstool_top`").arg(major),
                  .fixes = {Fix{.title = "Name the toolchain with `--extra_toolchains`",
                                .detail = "It takes a `toolchain` target. Give `--platforms` and `--host_platform` "
                                          "too, or require an older Bazel."}},
                  .subjects = {"--crosstool_top"},
                  .detail = pickedVersion(major)}};
}

} // namespace feedbench::foresight
