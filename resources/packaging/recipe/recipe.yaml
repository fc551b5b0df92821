context:
  version: "0.1.0"

package:
  name: feedbench
  version: ${{ version }}

source:
  path: ../../..

build:
  number: 0
  skip: not linux
  script:
    file: build.sh
    env:
      # feedbench: ignore=render.environment-default
      HIGHLIGHTING_ROOT: ${{ env.get("FEEDBENCH_HIGHLIGHTING_ROOT", default="") }}

requirements:
  build:
    - ${{ compiler('cxx') }}
    - ${{ stdlib('c') }}
    - cmake
    - ninja
    - pkg-config
  host:
    - libarchive
    - libgit2
    - libgl-devel
    - libmamba 2.9.*
    - nlohmann_json
    - qt6-main
    - re2
    - tomlplusplus
    - yaml-cpp

tests:
  - script:
      - feedbench --version
      - feedbench lint --list
  - package_contents:
      bin:
        - feedbench
        - feedbench-solver
      files:
        - share/applications/feedbench.desktop
        - share/man/man1/feedbench.1

about:
  summary: A desktop workbench for conda recipes
  license: BSD-3-Clause
  license_file:
    - LICENSE

# A feedstock would add a home page and its maintainers.
# feedbench: ignore-everywhere=about-incomplete,maintainers
