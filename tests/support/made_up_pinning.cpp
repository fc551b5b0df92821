#include "tests/support/made_up_pinning.h"

#include "models/recipe/model/pinning.h"

#include <QSettings>

namespace feedbench::test {

Members madeUpPinning()
{
    const QByteArray folder = "share/conda-forge/migrations/";
    return {
        {"conda_build_config.yaml", R"(c_compiler:
  - gcc     # [linux]
  - clang   # [osx]
  - vs2022  # [win]
cuda_compiler:
  - nvcc
cuda_compiler_version:
  - None
  - 12.9  # [linux and os.environ.get("CF_CUDA_ENABLED", "False") == "True"]
channel_sources:
  - conda-forge
docker_image:      # [os.environ.get("BUILD_PLATFORM", "").startswith("linux-")]
  - anvil:alma9    # [os.environ.get("BUILD_PLATFORM") == "linux-64"]
  - anvil-arm:alma9  # [os.environ.get("BUILD_PLATFORM") == "linux-aarch64"]
python:
  - 3.12.* *_cpython
  - 3.13.* *_cpython
is_python_min:
  - true
  - false
zip_keys:
  - - python
    - is_python_min
zlib:
  - '1'
bzip2:
  - '1'
unused:
  - '7'
)"},
        {folder + "zlib2.yaml",
         "__migrator:\n  build_number: 1\n  commit_message: Rebuild for zlib 2\nmigrator_ts: 100\nzlib:\n- '2'\n"},
        {folder + "python315.yaml",
         "__migrator:\n  operation: key_add\n  primary_key: python\nmigrator_ts: 200\npython:\n- 3.15.* *_cpython\nis_python_min:\n- false\n"},
        {folder + "cuda_only.yaml",
         "__migrator:\n  operation: key_remove\n  primary_key: cuda_compiler_version\nmigrator_ts: 300\ncuda_compiler_version:  # [linux and os.environ.get(\"CF_CUDA_ENABLED\") == \"True\"]\n- None  # [linux and os.environ.get(\"CF_CUDA_ENABLED\") == \"True\"]\n"},
        {folder + "other.yaml", "__migrator:\n  kind: version\nmigrator_ts: 400\nunused:\n- '8'\n"}};
}

QString writePinnedFeedstock(const Sandbox& box)
{
    for (const auto& [name, content] : madeUpPinning())
        box.write("pinning/" + name, content);
    QSettings settings;
    settings.setValue(pinningSettingKey(), box.path("pinning"));
    settings.sync();
    box.write("demo/conda-forge.yml", "github:\n  branch_name: main\n");
    box.write(
        "demo/recipe/meta.yaml",
        "package:\n  name: demo\n  version: '1'\nbuild:\n  number: 3\n  skip: true  # [not linux]\n"
        "requirements:\n  host:\n    - python\n    - zlib\nabout:\n  summary: Demo\n  license: MIT\nextra:\n  recipe-maintainers: []\n");
    return box.path("demo");
}

} // namespace feedbench::test
