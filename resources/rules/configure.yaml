format: 1
rules:
  - id: cmake-package-not-found
    kind: configure.package-not-found
    provider: cmake
    patterns:
      - 'Could NOT find (?P<subject>[\w.+-]*?\w)(?:_C|_CXX|_Fortran)?(?:\.?$|[ :,(]|\. )'
      - 'Could not find a package configuration file provided by(?: "(?P<subject>[^"]+)"|$)'
      - 'Could not find a configuration file for package "(?P<subject>[^"]+)"'
      - 'By not providing "Find(?P<subject>[^"]+)\.cmake"'
      - 'Unable to find the requested (?P<subject>Boost) libraries'
      - 'A required package was not found'
      - 'None of the required \W?(?P<subject>[\w.+-]+)'
      - 'Failed to find (?:required )?(?P<subject>Qt\w*) component'
      - 'Could not find (?P<subject>\w+) using the following (?:names|files)'
      - 'variables are used in this project, but they are set to NOTFOUND'
      - 'Could not find the following (?:static )?(?P<subject>Boost) libraries'
      - 'Failed to find "(?P<subject>[^"]+)" in '
      - 'Could not find (?:a )?(?:required )?(?:package|module) "?(?P<subject>[\w.+-]*[\w+])"? (?:with|\(|version)'
      - 'The imported target "(?P<subject>[\w.+-]+)[^"]*" references the file'
      - 'Imported target "(?P<subject>[^\s''’"`:,]+)" includes non-existent path'
      - 'Target "\S+" links to target "(?P<subject>[^\s''’"`:,]+)(?:::\w+)?" but the target was not found'
      - 'Could not find (?P<subject>Boost)\b'
      - 'The following REQUIRED packages have not been found'
      - 'Could not find module Find(?P<subject>[\w.+-]+)\.cmake or a configuration'
      - '\b(?P<subject>[A-Za-z0-9]+)_\w*(?:LIBRARY|INCLUDE_DIRS?)\w*-NOTFOUND\W.*(?:needed by|No such file)'
    unless:
      - '(^|\s)-- '
    then:
      - '^\s*"(?P<subject>[^"]+)" (?:\(requested|with any)'
    within: 1
    title: "CMake cannot find {subjects|a required package}"
    explanation: >-
      The project requires a package that is not in the `host` environment, is of the wrong version, or lies where CMake
      was not told to look.
    fixes:
      - title: "Add {providers|the package that provides {subjects|it}} to `requirements: host`"
        detail: "Headers and CMake files may be in a separate `-devel` package."
      - title: "Pass `${CMAKE_ARGS}` and `-DCMAKE_PREFIX_PATH=$PREFIX` to CMake"
        detail: >-
          On Windows, use `%LIBRARY_PREFIX%`. For Python, add `-DPython_EXECUTABLE=$PYTHON` (or `Python3_EXECUTABLE`).
      - title: "Switch off the feature that needs it"
    example:
      - "CMake Error at a.cmake:3 (message):\n  The imported target \"Png::png\" references the file"
      - "CMake Error at F.cmake:230 (message):\n  Could NOT find PNG (missing: PNG_LIBRARY)"
      - "Could not find module FindPng.cmake or a configuration file for"
      - "make: *** No rule to make target 'PNG_LIBRARY-NOTFOUND', needed by 'a'."
    near_miss: "-- Could NOT find Doxygen (missing: DOXYGEN_DOT)"

  - id: cmake-package-unusable
    kind: configure.package-not-found
    general: true
    provider: cmake
    patterns:
      - '^\s*Found package configuration file:'
      - 'but it set (?P<subject>[\w.+-]+)_FOUND to FALSE'
    then:
      - 'but it set (?P<subject>[\w.+-]+)_FOUND to FALSE'
    title: "CMake found {subjects|a package}, but its configuration calls itself unusable"
    explanation: >-
      The package is installed, but its CMake files miss something of their own: usually another package, or a
      component that was asked for. The reason follows the message.
    fixes:
      - title: "Add what the reason names to `requirements: host`"
        detail: "A missing target such as `absl::base` means that its package was not found first with `find_package`."
      - title: "Make CMake take the copy in `$PREFIX`"
        detail: "Pass `${CMAKE_ARGS}`, or set `CMAKE_PREFIX_PATH` or `{subject|Name}_DIR`."
    example: |
      CMake Error at a.cmake:3 (find_package):
        Found package configuration file:

          /p/lib/cmake/Png/PngConfig.cmake

        but it set Png_FOUND to FALSE so package "Png" is considered to be NOT
    near_miss: "-- Found Png: /p/lib/libpng.so"

  - id: pkg-config-package-not-found
    kind: configure.package-not-found
    rank: weak
    provider: pkg-config
    patterns:
      - 'No package \W?(?P<subject>[\w.+-]+)\W? found'
      - 'Package \W?(?P<subject>[\w.+-]+)\W? was not found in the pkg-config search path'
      - 'Package \W?(?P<subject>[\w.+-]+)\W, required by \W?(?P<needed_by>[\w.+:-]+).* not found'
      - 'Package \W?(?P<subject>[\w.+-]+)\W? not found'
    title: "pkg-config cannot find {subjects}"
    explanation: >-
      No `.pc` file of that name is in `$PREFIX/lib/pkgconfig`. It may be needed by another package's `.pc` file rather
      than by the project itself.
    fixes: &add-dependency
      - title: "Add {providers|the package that provides {subjects|it}} to `requirements: host`"
        detail: "Headers may be in a separate `-devel` package, as those of `xz` are in `liblzma-devel`."
      - title: "Add `pkg-config` to `build`, and check `PKG_CONFIG_PATH`"
        detail: >-
          It should hold `$PREFIX/lib/pkgconfig`. Some `configure` scripts also need `--with-NAME=$PREFIX`; `config.log`
          or `meson-log.txt` shows why a check failed. Pass `$CPPFLAGS` and `$LDFLAGS` on, so that `$PREFIX/include` and
          `$PREFIX/lib` are searched.
      - title: "Switch off the feature that needs it"
    example: "No package 'libpng' found"
    near_miss: "Found libpng, version 1.6"

  - id: meson-fallback-missing
    kind: configure.package-not-found
    rank: weak
    provider: pkg-config
    patterns:
      - 'Looking for a fallback subproject for the dependency (?P<subject>\S+)'
    title: "Meson cannot find {subjects}, and has no copy of its own to build"
    explanation: >-
      The dependency is not in the `host` environment, so Meson turned to a subproject, which it cannot download here.
    fixes:
      - title: "Add {providers|the package that provides {subjects|it}} to `requirements: host`"
        detail: "Meson also needs `pkg-config` in `build` to find it."
    example: "Looking for a fallback subproject for the dependency libpng\nmeson.build:4:0: ERROR: Subproject is missing"
    near_miss: "Run-time dependency libpng found: YES 1.6"

  - id: dependency-not-found
    kind: configure.package-not-found
    provider: pkg-config
    patterns:
      - 'ERROR: Dependency [''"](?P<subject>[^''"]+)[''"] (?:not found|is required)'
      - 'ERROR: Dependency lookup for (?P<subject>\S+) with method'
      - 'ERROR: C(?:\+\+)? (?:shared or static library|header) \W?(?P<subject>[^''"]+)\W not found'
      - 'Invalid version of dependency, need \W?(?P<subject>[\w.+-]+)'
      - 'Package requirements \((?P<subject>[\w.+-]+).*\) were not met'
      - 'configure: error: \W*(?:[Cc]ould not find|[Cc]an(?:not|.t) find|[Uu]nable to (?:find|locate)|[Mm]issing) (?:the |a |an |required |working )*(?P<subject>[\w.+/-]*\w)'
      - 'configure: error: \W*(?:[Tt]he |[Rr]equired |[Ll]ibrary |[Hh]eader |file )*\W?(?P<subject>[\w.+/-]*\w).*(?:not found|is required|not installed|is missing|not be found|not available)'
      - 'ERROR: dependenc(?:y|ies) \W?(?P<subject>[\w.]+)\W?.* not available for package'
      - 'The system library \W?(?P<subject>[\w.+-]+)\W? required by crate'
      - 'Could not find directory of (?P<subject>OpenSSL) installation'
      - 'The following required packages were not found'
      - 'NotFoundError: [Nn]o (?P<subject>lapack|blas|BLAS|LAPACK)'
      - 'Configuration failed (?:because|to find) (?:the )?(?P<subject>[\w.+-]+)'
      - 'ERROR: (?P<subject>[Pp]ython) dependency not found'
      - 'there is no package called \W?(?P<subject>[\w.]*\w)'
      - 'The headers or library files could not be found for (?P<subject>\w+)'
      - 'Can.t locate (?P<subject>\S+\.pm) in @INC'
      - 'ERROR: Automatic wrap-based subproject downloading is disabled'
      - 'ERROR: Subproject \W?(?P<subject>[\w.+/-]+)\W required but not found'
      - 'package \W?(?P<subject>[\w.]+)\W? required by \S+ could not be found'
      - 'Project ERROR: Unknown module\(s\) in QT: (?P<subject>[\w.+-]*[\w+])'
      - 'Project ERROR: (?P<subject>[\w.+-]*[\w+]) development package not found'
      - 'ERROR: (?:Problem encountered: )?(?:Could not (?:find|generate \w+ for)|Cannot find) (?:dependency |library )\W?(?P<subject>[\w.+-]*[\w+])'
      - 'ERROR: (?:Fortran|Cuda) (?:shared or static library|header) \W?(?P<subject>[\w.+-]*[\w+])'
      - 'ERROR: \S*python\S* is missing modules: (?P<subject>[\w.+-]*[\w+])'
      - 'ERROR: Feature (?P<subject>[\w.+-]*[\w+]) cannot be enabled'
      - 'ERROR: (?P<subject>[\w.+-]*[\w+]) (?:>= \S+ )?not found using pkg-config'
      - 'configure: error: \W*(?:[Yy]ou (?:need|must)(?: to)?(?: install| have)?|[Pp]lease install|[Nn]eed|[Cc]ould ?n.?.t (?:find|locate|link)(?: with| against| to)?|[Cc]an(?:not|.t) (?:locate|link)(?: with| against| to)?|[Ff]ailed to (?:find|locate)|[Dd]id not find|[Nn]o(?: usable| suitable| working)) (?:the |a |an |version of )*(?P<subject>[\w.+-]*[\w+])'
      - 'configure: error: \W*(?P<subject>[\w.+-]*[\w+]).* (?:required|missing|is needed|must be installed|too old|wasn.t found|unavailable)\W*$'
      - 'configure: error: [Nn]o (?:acceptable |usable |suitable |working )?(?P<subject>[\w.+-]*[\w+]).* found'
      - 'configure: error: --with-(?P<subject>[\w.+-]*[\w+])\S* (?:was )?(?:given|specified|requested)'
      - 'Can.t link/include C library \W(?P<subject>[^\s''’"`:,]+)'
      - '(?:namespace|package) \W(?P<subject>[\w.]*\w)\W+ [\d.-]+ (?:is being loaded|is already loaded|was found), but '
      - 'Specify MYSQLCLIENT_CFLAGS'
      - 'Error: (?P<subject>pg_config) executable not found'
      - 'Please make sure the (?P<subject>libxml2) and libxslt development'
      - 'Unable to load dependency (?P<subject>HDF5)'
      - 'A (?P<subject>GDAL) API version must be specified'
      - '[Cc]annot find package "(?P<subject>[^\s''’"`:,]+)" in any of'
      - 'no required module provides package (?P<subject>[^\s''’"`:,]+)'
      - 'error: no matching package named \W(?P<subject>[\w.+-]*[\w+])'
      - 'Error: Cannot find module \W(?P<subject>[^\s''’"`:,]+)'
      - 'cannot load such file -- (?P<subject>[^\s''’"`:,]+)'
    then:
      - '^\s+- (?P<subject>[\w.+-]+)'
      - 'No package \W?(?P<subject>[\w.+-]+)\W? found'
    within: 2
    unless:
      - 'found in \$PATH|required auxiliary files|cannot find (install-sh|sources|input file)'
    title: "The configure step cannot find {subjects|a dependency}"
    explanation: >-
      The project requires something that is not in the `host` environment, is of the wrong version, or lies where it
      was not told to look.
    fixes: *add-dependency
    example:
      - "Can't link/include C library 'png.h', 'png', aborting."
      - "configure: error: Please install libpng first"
      - "ERROR: libpng not found using pkg-config"
      - "meson.build:4:0: ERROR: python3 is missing modules: numpy"
      - "Project ERROR: Unknown module(s) in QT: svg"
      - "meson.build:9:0: ERROR: Dependency \"libpng\" not found, tried pkgconfig"
      - "configure: error: libpng not found"
    near_miss: "Run-time dependency libpng found: NO (tried pkgconfig)"

  - id: r-package-not-found
    refines: dependency-not-found
    when: {text: 'no package called|not available for package|required by .* could not be found'}
    title: "R cannot find the package {subjects}"
    explanation: >-
      R needs every package under `Depends`, `Imports` and `LinkingTo` in `DESCRIPTION`, both to install and to load.
    fixes:
      - title: "Add `r-{conda_name}` to `requirements: host` and `run`"
        detail: "A Bioconductor package is called `bioconductor-{conda_name}`."
    example:
      - "Error in library(Alpha) : there is no package called 'Alpha'"
      - "ERROR: dependency alpha is not available for package beta"
    near_miss: "configure: error: libpng not found"

  - id: perl-module-not-found
    refines: dependency-not-found
    when: {text: 'in @INC'}
    title: "Perl cannot find the module {subjects}"
    explanation: "The module is not installed for the Perl that runs, or was built for another version of it."
    fixes:
      - title: "Add `perl-{conda_name}` to `requirements: host` and `run`"
        detail: >-
          The package is named after the module's distribution, which may be a shorter name. For a build tool, use
          `build`.
      - title: "Run conda's `perl`, not `/usr/bin/perl`"
        detail: "Patch the shebang to `#!/usr/bin/env perl`. The project's own modules need `PERL5LIB`."
    example: "Can't locate Alpha/Beta.pm in @INC (you may need to install the Alpha::Beta module)"
    near_miss: "configure: error: libpng not found"

  - id: cmake-policy-minimum
    kind: configure.error
    patterns:
      - 'Compatibility with CMake < 3\.5 has been removed'
    title: "CMake 4 refuses the project's old `cmake_minimum_required`"
    explanation: "CMake 4 no longer imitates versions before 3.5, which this project, or one that it bundles, asks for."
    fixes:
      - title: "Pass `-DCMAKE_POLICY_VERSION_MINIMUM=3.5` to CMake"
        detail: "Exporting `CMAKE_POLICY_VERSION_MINIMUM=3.5` also reaches nested builds."
      - title: "Patch `cmake_minimum_required`, or require `cmake <4`"
    example: "  Compatibility with CMake < 3.5 has been removed from CMake."
    near_miss: "  Compatibility with CMake < 3.5 will be removed from a future version of CMake."

  - id: config-guess-too-old
    kind: configure.error
    patterns:
      - 'cannot guess build type'
      - 'Invalid configuration \W?(?P<subject>[\w.-]+)\W?: (?:machine|system|OS)'
      - 'config\.sub \S+ failed'
      - 'error: invalid value of canonical (?:build|host|target)'
      - 'cannot find required auxiliary files:.* config\.(?:guess|sub)'
      - 'cannot run \S+ \S*config\.sub'
    title: "The project's `config.sub` and `config.guess` are missing or do not know this platform"
    explanation: "These scripts were copied into the release before the platform existed, or not at all."
    fixes:
      - title: "Replace them with those of `gnuconfig`"
        detail: >-
          Add `gnuconfig` to `build`, and run `cp $BUILD_PREFIX/share/gnuconfig/config.* .` (in the folder that holds
          them) before `./configure`. `autoreconf -fi` installs them too.
      - title: "Name the platform, with both `--build=$BUILD` and `--host=$HOST`"
    example: "configure: error: cannot guess build type; you must specify one"
    near_miss: "checking build system type... x86_64-pc-linux-gnu"

  - id: autoconf-macro-missing
    kind: configure.error
    patterns:
      - 'configure: line \d+: syntax error near unexpected token'
      - 'error: possibly undefined macro: (?P<subject>\w+)'
    title: "`configure` was generated without one of its macros"
    explanation: "`autoreconf` left a macro unexpanded, because the package that defines it was not installed."
    fixes:
      - title: "Add `pkg-config`, `libtool`, `automake` or `autoconf-archive` to `build`, and run `autoreconf -fi`"
        detail: "They define the `PKG_`, `LT_`, `AM_` and `AX_` macros, in that order."
    example: "./configure: line 40: syntax error near unexpected token `PNG,'"
    near_miss: "checking for unexpected tokens... no"

  - id: compiler-does-not-work
    kind: configure.error
    rank: vague
    patterns:
      - 'compiler cannot create executables'
      - 'is not able to compile a simple test program'
      - 'ERROR: Compiler .* cannot compile programs'
      - 'preprocessor .* fails sanity check'
    title: "The compiler cannot build a trivial program"
    explanation: "The very first test failed, so the toolchain or its flags are at fault, not the project."
    fixes:
      - title: "Print `config.log` or CMake's configure log to see the real error"
        detail: "`./configure ... || { cat config.log; exit 1; }`"
      - title: "Check the compilers and flags"
        detail: >-
          `build` needs `{{ compiler('c') }}` and `{{ stdlib('c') }}`. On macOS, `CONDA_BUILD_SYSROOT` must name an
          installed SDK.
    example: "configure: error: C compiler cannot create executables"
    near_miss: "checking whether the C compiler works... yes"

  - id: configure-failed
    kind: configure.error
    rank: vague
    general: true
    patterns:
      - 'CMake Error(?: at| in|:)(?: (?P<message>[A-Z]\w* .+))?'
      - 'configure: error: (?P<message>.+)'
      - '^configure:\d+: error: (?P<message>.+)'
      - 'meson\.build:\d+:\d+: ERROR: (?P<message>.+)'
      - 'configure\.(?:ac|in):\d+: error: (?P<message>.+)'
      - 'autoreconf: .*failed with exit status'
      - 'ERROR: Unknown options?: '
      - 'Project ERROR: (?P<message>.+)'
      - 'scons: \*\*\* (?P<message>[^\[].+)'
      - 'ERROR: configuration failed for package'
      - 'gyp ERR! configure error'
      - 'error: required file (?P<message>\S+ not found)'
      - 'config\.status: error: (?P<message>.+)'
      - 'libtool: +(?:error: )?(?P<message>Version mismatch error.*)'
      - 'aclocal\S*: error: (?P<message>.+)'
      - 'meson(?:_options\.txt|\.options):\d+:\d+: ERROR: (?P<message>.+)'
      - 'ERROR: (?P<message>(?:Meson version is|Neither (?:source )?directory|Value \S+ .*for .*option).*)'
    unless:
      - 'configure:(\d+:)? error: in [`'']'
    then:
      - '^  (?P<message>(?i:(?:could ?n.?.?t|can ?not|can.t|unable to|failed to|did not) (?:find|locate) (?:the |a |required |library |package )*)\W?(?P<subject>[\w.+-]*\w).*)'
      - '^  (?P<message>(?i:the |required |library |package )*\W?(?P<subject>[\w.+-]*\w)\W? (?i:(?:\w+ ){0,3}(?:not (?:be )?found|is required|is missing)).*)'
      - '^  (?P<message>\S.+)'
    within: 1
    title: "The configure step failed: {message|see its message}"
    explanation: "The project's own checks stopped the build before anything was compiled. The message says which."
    fixes:
      - title: "Compare the options passed with those that this version accepts"
        detail: >-
          Pass `${CMAKE_ARGS}` or `${MESON_ARGS}` on. The details are in `config.log`, `CMakeConfigureLog.yaml` or
          `meson-log.txt`.
      - title: "Check that the build tools are recent enough and complete"
        detail: >-
          An undefined autoconf macro means that `pkg-config`, `libtool`, `automake` or `autoconf-archive` is missing
          from `build`. Run `autoreconf -fi` after adding them. Otherwise patch the check, or pin the tool to a version
          that upstream supports.
    example:
      - "CMake Error at CMakeLists.txt:4 (message):\n  In-source builds are not allowed"
      - "Project ERROR: Qt is too old"
      - "configure:812: error: the prefix must be absolute"
    near_miss: "CMake Warning at CMakeLists.txt:4 (message):"

  - id: configure-lacks-cuda
    refines: configure-failed
    kind: cuda.toolkit-not-found
    when: {message: '(?i)(find|locate) (the )?(cuda|cudnn|nvcc)|(cuda|cudnn|nvcc).* (not found|is required)'}
    title: "The configure step cannot find CUDA: {message}"
    explanation: "The project, or a package that it uses, needs the CUDA compiler, headers and libraries to build."
    fixes:
      - title: "Add `{{ compiler('cuda') }}` to `build`, and the libraries' `-dev` packages to `host`"
        detail: "That is `cuda-nvcc`, with `cuda-cudart-dev`, `libcublas-dev` or `cudnn` as needed."
      - title: "Tell CMake where CUDA is, with `CUDAToolkit_ROOT`, `CUDA_TOOLKIT_ROOT_DIR` or `CUDA_HOME`"
    example: "CMake Error at gpu.cmake:4 (message):\n  This build cannot find the CUDA runtime"
    near_miss: "CMake Error at gpu.cmake:4 (message):\n  CUDA builds must be static"

  - id: configure-lacks-dependency
    refines: configure-failed
    kind: configure.package-not-found
    provider: cmake
    when: {subject: '.'}
    when_not: {message: '(?i)source file|load file|\.(txt|cmake|c|cpp)\b|target|directory'}
    title: "The project's own check cannot find {subjects}"
    explanation: "It is not in the `host` environment, or lies where the project was not told to look."
    fixes: *add-dependency
    example: "CMake Error at deps.cmake:4 (message):\n  The PNG library was not found"
    near_miss: "CMake Error at CMakeLists.txt:4 (add_library):\n  Cannot find source file:"
