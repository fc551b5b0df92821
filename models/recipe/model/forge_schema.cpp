#include "models/recipe/model/forge_schema.h"

#include "models/core/spelling.h"
#include "models/packages/known_platforms.h"

namespace feedbench {

const QMap<QString, QStringList>& forgeSchema()
{
    static const QMap<QString, QStringList> all = [] {
        QMap<QString, QStringList> keys;
        const auto add = [&](const QString& section, const QStringList& names, const QStringList& values) {
            for (const QString& name : names)
                keys.insert(section.isEmpty() ? name : section + '/' + name, values);
        };
        const QStringList text{"<text>"};
        const QStringList number{"<number>"};
        const QStringList boolean{"<boolean>"};
        const QStringList platforms = knownPlatforms().replaceInStrings("-", "_");

        add({}, words("azure github github_actions docker shellcheck"), {});
        add({},
            words("bot conda_build linter build_platform os_version provider templates travis circle appveyor drone "
                  "woodpecker workflow_settings"),
            {"<map>"});
        add({}, words("package recipe_dir upload_on_branch config_version exclusive_config_file"), text);
        add({}, words("idle_timeout_minutes clone_depth"), number);
        add({}, words("conda_forge_output_validation private_upload"), boolean);
        add({}, words("choco skip_render secrets"), words("<list> <text>"));
        add({}, {"remote_ci_setup"}, words("<list> <text>"));
        add({}, {"noarch_platforms"}, QStringList("<list>") + platforms);
        add({}, {"conda_build_tool"},
            words("conda-build rattler-build mambabuild conda-build+classic conda-build+conda-libmamba-solver"));
        add({}, {"conda_install_tool"}, words("conda mamba micromamba pixi"));
        add({}, {"conda_solver"}, words("libmamba classic"));
        add({}, {"channel_priority"}, words("strict flexible disabled"));
        add({}, {"test"}, words("all native native_and_emulated"));
        add({},
            words("test_on_native_only build_with_mambabuild compiler_stack matrix min_py_ver max_py_ver min_r_ver "
                  "max_r_ver docker/interactive github_actions/self_hosted"),
            {"<retired>"});

        add("build_platform", platforms, platforms);
        add("os_version", platforms.filter("linux"), words("alma10 rocky10 alma9 alma8 ubi8 cos7"));
        add("provider", platforms + words("linux osx win"),
            words("<list> <boolean> default native emulated azure github_actions travis circle appveyor drone "
                  "woodpecker None"));
        add("conda_build", {"pkg_format"}, words("1 2 tar"));
        add("conda_build", {"zstd_compression_level"}, number);
        add("conda_build", {"error_overlinking"}, boolean);
        add("linter", {"skip"},
            words(
                "<list> lint_noarch_selectors lint_stdlib hint_os_version hint_pip_no_build_backend hint_python_min"));
        add("shellcheck", {"enabled"}, boolean);
        add("github", words("user_or_org repo_name branch_name tooling_branch_name"), text);
        add("docker", words("executable fallback_image command"), text);
        for (const QString& service : words("azure github_actions")) {
            add(service, words("max_parallel timeout_minutes"), number);
            add(service, words("store_build_artifacts upload_packages"), boolean);
            add(service, {"free_disk_space"}, words("<list> <boolean> apt cache docker"));
        }
        add("azure", words("project_id project_name user_or_org"), text);
        add("azure", {"build_id"}, number);
        add("azure", {"force"}, boolean);
        for (const QString& system : words("azure/settings_linux azure/settings_osx azure/settings_win")) {
            add({}, {system, system + "/pool", system + "/variables"}, {"<map>"});
            add(system, {"swapfile_size"}, text);
            add(system, {"timeoutInMinutes"}, number);
            add(system, {"install_atl"}, boolean);
        }
        add("github_actions", {"artifact_retention_days"}, number);
        add("github_actions", words("cancel_in_progress resize_win_partitions"), boolean);
        add("github_actions", {"triggers"}, words("<list> <text>"));
        return keys;
    }();
    return all;
}

} // namespace feedbench
