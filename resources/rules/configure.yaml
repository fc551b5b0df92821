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
      - 'None of the required \W(?P<subject>[\w.+-]+)'
      - 'Failed to find (?:required )?(?P<subject>Qt\w*) component'
      - 'Could not find (?P<subject>\w+) using the following (?:names|files)'
      - 'variables are used in this project, but they are set to NOTFOUND'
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
      - title: "Add {providers|the package that provides it} to `requirements: host`"
        detail: "Headers and CMake files may be in a separate `-devel` package."
      - title: "Pass `${CMAKE_ARGS}` and `-DCMAKE_PREFIX_PATH=$PREFIX` to CMake"
        detail: >-
          On Windows, use `%LIBRARY_PREFIX%`. For Python, add `-DPython_EXECUTABLE=$PYTHON` (or `Python3_EXECUTABLE`).
      - title: "Or switch off the feature that needs it"
    example: "CMake Error at F.cmake:230 (message):\n  Could NOT find PNG (missing: PNG_LIBRARY)"
    near_miss: "-- Could NOT find Doxygen (missing: DOXYGEN_DOT)"

  - id: pkg-config-package-not-found
    kind: configure.package-not-found
    rank: weak
    provider: pkg-config
    patterns:
      - 'No package \W(?P<subject>[\w.+-]+)\W found'
      - 'Package \W?(?P<subject>[\w.+-]+)\W? was not found in the pkg-config search path'
      - 'Package \W(?P<subject>[\w.+-]+)\W, required by .* not found'
      - 'Package \W(?P<subject>[\w.+-]+)\W not found'
    title: "pkg-config cannot find {subjects}"
    explanation: >-
      No `.pc` file of that name is in `$PREFIX/lib/pkgconfig`. It may be needed by another package's `.pc` file rather
      than by the project itself.
    fixes: &add-dependency
      - title: "Add {providers|the package that provides it} to `requirements: host`"
      - title: "Add `pkg-config` to `build`, and check `PKG_CONFIG_PATH`"
        detail: >-
          It should hold `$PREFIX/lib/pkgconfig`. Some `configure` scripts also need `--with-NAME=$PREFIX`; `config.log`
          or `meson-log.txt` shows why a check failed.
      - title: "Or switch off the feature that needs it"
    example: "No package 'libpng' found"
    near_miss: "Found libpng, version 1.6"

  - id: dependency-not-found
    kind: configure.package-not-found
    provider: pkg-config
    patterns:
      - 'ERROR: Dependency [''"](?P<subject>[^''"]+)[''"] (?:not found|is required)'
      - 'ERROR: Dependency lookup for (?P<subject>\S+) with method'
      - 'ERROR: C(?:\+\+)? (?:shared or static library|header) \W(?P<subject>[^''"]+)\W not found'
      - 'Invalid version of dependency, need \W(?P<subject>[\w.+-]+)'
      - 'Package requirements \((?P<subject>[\w.+-]+).*\) were not met'
      - 'configure: error: \W*(?:[Cc]ould not find|[Cc]an(?:not|.t) find|[Uu]nable to (?:find|locate)|[Mm]issing) (?:the |a |an |required |working )*(?P<subject>[\w.+/-]*\w)'
      - 'configure: error: \W*(?:[Tt]he |[Rr]equired |[Ll]ibrary |[Hh]eader |file )*\W?(?P<subject>[\w.+/-]*\w).*(?:not found|is required|not installed|is missing|not be found|not available)'
      - 'ERROR: dependenc(?:y|ies) \W(?P<subject>[\w.]+)\W.* not available for package'
      - 'The system library \W(?P<subject>[\w.+-]+)\W required by crate'
      - 'Could not find directory of (?P<subject>OpenSSL) installation'
      - 'The following required packages were not found'
      - 'NotFoundError: [Nn]o (?P<subject>lapack|blas|BLAS|LAPACK)'
      - 'Configuration failed (?:because|to find) (?:the )?(?P<subject>[\w.+-]+)'
      - 'ERROR: (?P<subject>[Pp]ython) dependency not found'
      - 'there is no package called \W(?P<subject>[\w.]*\w)'
      - 'The headers or library files could not be found for (?P<subject>\w+)'
      - 'Can.t locate (?P<subject>\S+\.pm) in @INC'
    then:
      - '^\s+- (?P<subject>[\w.+-]+)'
      - 'No package \W(?P<subject>[\w.+-]+)\W found'
    within: 2
    title: "The configure step cannot find {subjects|a dependency}"
    explanation: >-
      The project requires something that is not in the `host` environment, is of the wrong version, or lies where it
      was not told to look.
    fixes: *add-dependency
    example:
      - "meson.build:9:0: ERROR: Dependency \"libpng\" not found, tried pkgconfig"
      - "configure: error: libpng not found"
    near_miss: "Run-time dependency libpng found: NO (tried pkgconfig)"

  - id: cmake-policy-minimum
    kind: configure.error
    patterns:
      - 'Compatibility with CMake < 3\.5 has been removed'
    title: "CMake 4 refuses the project's old `cmake_minimum_required`"
    explanation: "CMake 4 no longer imitates versions before 3.5, which this project, or one that it bundles, asks for."
    fixes:
      - title: "Pass `-DCMAKE_POLICY_VERSION_MINIMUM=3.5` to CMake"
        detail: "Exporting `CMAKE_POLICY_VERSION_MINIMUM=3.5` also reaches nested builds."
      - title: "Or patch `cmake_minimum_required`, or require `cmake <4`"
    example: "  Compatibility with CMake < 3.5 has been removed from CMake."
    near_miss: "  Compatibility with CMake < 3.5 will be removed from a future version of CMake."

  - id: config-guess-too-old
    kind: configure.error
    patterns:
      - 'cannot guess build type'
      - 'Invalid configuration \W(?P<subject>[\w.-]+)\W: (?:machine|system|OS)'
      - 'config\.sub \S+ failed'
    title: "The project's `config.sub` and `config.guess` do not know this platform"
    explanation: "These scripts were copied into the release before the platform existed."
    fixes:
      - title: "Replace them with those of `gnuconfig`"
        detail: >-
          Add `gnuconfig` to `build`, and run `cp $BUILD_PREFIX/share/gnuconfig/config.* .` (in the folder that holds
          them) before `./configure`.
    example: "configure: error: cannot guess build type; you must specify one"
    near_miss: "checking build system type... x86_64-pc-linux-gnu"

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
      - 'meson\.build:\d+:\d+: ERROR: (?P<message>.+)'
      - 'configure\.(?:ac|in):\d+: error: (?P<message>.+)'
      - 'autoreconf: .*failed with exit status'
      - 'ERROR: Unknown options?: '
    unless:
      - 'configure: error: in [`'']'
    then:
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
          from `build`.
    example: "CMake Error at CMakeLists.txt:4 (message):\n  In-source builds are not allowed"
    near_miss: "CMake Warning at CMakeLists.txt:4 (message):"
