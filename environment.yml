# What builds, tests and lints Feedbench. `./dev` creates it; the conda tools are in .dev/tools.yml.
name: feedbench
channels:
  - conda-forge
dependencies:
  - qt6-main=6.12
  - yaml-cpp=0.8
  - libgit2=1.9
  - re2
  - libarchive
  - tomlplusplus
  - libmamba=2.9
  - nlohmann_json
  - zstd
  - libgl-devel
  # Clang compiles, so that clang-tidy can read the same precompiled headers; cxx-compiler brings libstdc++.
  - cxx-compiler
  - clangxx=22.1
  - clang-tools=22.1
  - lld=22.1
  - cmake
  - ninja
  - pkg-config
  - ccache
  - shellcheck=0.11
