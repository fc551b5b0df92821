#include "models/recipe/model/key_names.h"

#include <QMap>

namespace feedbench {
namespace {

const QMap<QString, QString>& movedKeys()
{
    static const QMap<QString, QString> paths{
        {"about/home", "about/homepage"},
        {"about/dev_url", "about/repository"},
        {"about/doc_url", "about/documentation"},
        {"source/fn", "source/file_name"},
        {"source/folder", "source/target_directory"},
        {"source/git_url", "source/git"},
        {"source/git_rev", "source/rev"},
        {"source/git_tag", "source/tag"},
        {"source/git_branch", "source/branch"},
        {"source/git_depth", "source/depth"},
        {"requirements/run_constrained", "requirements/run_constraints"},
        {"test", "tests"},
        {"files", "build/files"},
        {"script", "build/script"},
        {"run_exports", "requirements/run_exports"},
        {"build/run_exports", "requirements/run_exports"},
        {"run_exports/strong_constrains", "run_exports/strong_constraints"},
        {"run_exports/weak_constrains", "run_exports/weak_constraints"},
        {"build/ignore_run_exports", "requirements/ignore_run_exports/by_name"},
        {"build/ignore_run_exports_from", "requirements/ignore_run_exports/from_package"},
        {"build/script_env", "build/script/env"},
        {"build/entry_points", "build/python/entry_points"},
        {"build/skip_compile_pyc", "build/python/skip_pyc_compilation"},
        {"build/osx_is_app", "build/python/use_python_app_entrypoint"},
        {"build/python_version_independent", "build/python/version_independent"},
        {"build/python_site_packages_path", "build/python/site_packages_path"},
        {"build/force_use_keys", "build/variant/use_keys"},
        {"build/force_ignore_keys", "build/variant/ignore_keys"},
        {"build/rpaths", "build/dynamic_linking/rpaths"},
        {"build/binary_relocation", "build/dynamic_linking/binary_relocation"},
        {"build/missing_dso_whitelist", "build/dynamic_linking/missing_dso_allowlist"},
        {"build/missing_dso_allowlist", "build/dynamic_linking/missing_dso_allowlist"},
        {"build/runpath_whitelist", "build/dynamic_linking/rpath_allowlist"},
        {"build/runpath_allowlist", "build/dynamic_linking/rpath_allowlist"},
        {"build/has_prefix_files", "build/prefix_detection/force_file_type/text"},
        {"build/binary_has_prefix_files", "build/prefix_detection/force_file_type/binary"},
        {"build/ignore_prefix_files", "build/prefix_detection/ignore"},
        {"build/no_link", "build/always_copy_files"},
        {"build/merge_build_host", "build/merge_build_and_host_envs"},
    };
    return paths;
}

} // namespace

QString recipeYamlPath(const QString& path)
{
    return movedKeys().value(path, path);
}

QString metaYamlPath(const QString& path)
{
    return movedKeys().key(path, path);
}

} // namespace feedbench
