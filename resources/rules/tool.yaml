format: 1
rules:
  # The shell goes on after a missing command unless told to stop, so these lines are often harmless.
  - id: tool-not-found
    kind: tool.not-found
    rank: weak
    provider: tool
    patterns:
      - 'zsh:(?:\d+:)? command not found: (?P<subject>\S+)'
      - '(?:^|[\s/])(?P<subject>[\w.+-]+): [Cc]ommand not found'
      - '(?:sh|\.sh|configure|exec|eval): (?:(?:line )?\d+: )?(?:\S+: )?(?:\S*/)?(?P<subject>[\w.+-]+): not found'
      - '[''"]+(?:[^''"]*[\\/])?(?P<subject>[\w.+-]+?)(?:\.exe)?[''"]+ is not recognized as '
      - '\benv: \W?(?P<subject>[\w.+-]+)\W?: No such file or directory'
      - 'make(?:\[\d+\])?: (?:\S*/)?(?P<subject>[\w.+-]+): No such file or directory'
      - 'line \d+: (?:\S*/bin/|\./)(?:\S*/)?(?P<subject>[\w.+-]+): No such file or directory'
      - 'sh: (?:\d+: )?\S*/bin/(?P<subject>[\w.+-]+): No such file or directory'
      - '(?P<subject>[\w.+-]+): bad interpreter'
      - 'FileNotFoundError: .*No such file or directory: \W(?:\S*/bin/)?(?P<subject>[a-z][\w+-]*)\W(?::|$)'
      - 'which: no (?P<subject>\S+) in '
      - '(?:warning: |WARNING: )\W(?P<subject>[\w.+-]+)\W? is missing on your system'
      - '^\S*_(?:placehold|h_env)\S*/bin/(?P<subject>[\w.+-]+): No such file or directory'
      - 'The term \W(?P<subject>[\w.+-]*[\w+])\W is not recognized'
      - '^\s*(?:\S*/)?(?P<subject>[\w.+-]*[\w+]): not found$'
      - '(?:sh|bash|make(?:\[\d+\])?): (?:(?:line )?\d+: )?(?P<subject>[\w+-]+): No such file or directory'
      - '(?P<subject>[\w.+-]*[\w+]): cannot execute: required file not found'
      - '(?:xargs|nice|nohup|time|timeout|ccache|sudo): (?:failed to run command |cannot run )?\W?(?P<subject>[\w.+-]*[\w+])\W?: No such file or directory'
      - 'execvp: (?:\S*/)?(?P<subject>[\w.+-]*[\w+]): No such file'
      - 'Command \W(?P<subject>[\w.+-]*[\w+])\W not found'
      - 'CreateProcess failed: The system cannot find the file'
      - 'FileNotFoundError: \[WinError 2\]'
      - '(?:^|[\s/])(?P<subject>[\w.+-]*[\w+])[:：] ?未找到命令'
      - '(?:^|[\s/])(?P<subject>[\w.+-]*[\w+]) ?: commande introuvable'
      - '(?:^|[\s/])(?P<subject>[\w.+-]*[\w+]): Befehl nicht gefunden'
      - '^\s*(?P<subject>nvcc|gcc|g\+\+|cmake|make|ptxas): No such file or directory'
      - 'sh: (?:(?:line )?\d+: )?\./(?:\S*/)?(?P<subject>[\w.+-]+): No such file or directory'
      - '(?:^|[\s/])(?P<subject>[\w.+-]*[\w+]): Kommando nicht gefunden'
      - '(?:^|[\s/])(?P<subject>[\w.+-]*[\w+]): orden no encontrada'
      - '(?:^|[\s/])(?P<subject>[\w.+-]*[\w+]): no se encontró la orden'
      - '(?:^|[\s/])(?P<subject>[\w.+-]*[\w+]): comando (?:non trovato|não encontrado)'
      - '(?:^|[\s/])(?P<subject>[\w.+-]*[\w+]): команда не найдена'
    title: "The command {subjects|that the build runs} was not found"
    explanation: >-
      The build runs a program that is not on its `PATH`. A conda build has only the tools that the recipe asks for.
    fixes: &add-tool
      - title: "Set `{subject}` to the full path of an installed compiler, or unset it"
        detail: "For CUDA that is `nvcc`, from `cuda-nvcc`."
        when: {subject: '^(CC|CXX|FC|CUDACXX|CUDAHOSTCXX)$'}
      - title: "Run `autoreconf -fi` before `./configure`"
        detail: >-
          With `autoconf`, `automake` and `libtool` in `build`. Changed timestamps make the Makefile ask for the exact
          version that upstream used.
        when: {subject: '^(aclocal|automake)-\d'}
      - title: "Add `{{ compiler('{compiler_language}') }}` to `requirements: build`"
        detail: "Conda's compilers have prefixed names, so call them as `$CC`, `$CXX` or `$FC`, not as `gcc`."
      - title: "Add {providers|the package that holds {subjects|it}} to `requirements: build`"
        detail: >-
          Tools that run during the build belong in `build`, not in `host`. Outside a recipe, install it, and check that
          it is on `PATH` under that very name, with a symlink if need be.
        when_not: {phase: test}
      - title: "Add {providers|the package that holds {subjects|it}} to the test's requirements, or to `run`"
        detail: >-
          Tests run in a new environment without the build's tools. If the command is the package's own, check
          `entry_points` and that it is installed into `$PREFIX/bin`.
        when: {phase: test}
      - title: "Correct the script's shebang"
        detail: >-
          Its first line asks for `{subject}`. Patch it to an interpreter that exists, such as `#!/usr/bin/env python3`,
          or provide that name on `PATH`.
        when: {text: 'env: |bad interpreter'}
      - title: "Pass `PATH` to Bazel's actions"
        detail: "Bazel clears the environment: add `--action_env=PATH` and `--host_action_env=PATH`."
        when: {under_bazel: 'yes'}
    example:
      - "FileNotFoundError: [WinError 2] The system cannot find the file specified"
      - "build.sh: line 3: ./gen.py: cannot execute: required file not found"
      - "bash: line 1: gmake: No such file or directory"
      - "WARNING: 'automake-1.16' is missing on your system.\nmake: *** [Makefile:9: Makefile.in] Error 127"
      - "build.sh: line 4: cmake: command not found"
      - "/bin/sh: 1: bison: not found"
      - "'nmake' is not recognized as an internal or external command,"
      - "/bin/sh: ./autogen.sh: No such file or directory"
      - "sh: g++: comando non trovato"
    near_miss: "checking for bison... not found"

  - id: cicc-not-found
    refines: tool-not-found
    when: {subject: '^cicc$'}
    title: "nvcc cannot find its own compiler stage, `cicc`"
    explanation: >-
      nvcc looks for `cicc` relative to the path that it was called by. Conda's CUDA 12 packages keep it in
      `$BUILD_PREFIX/nvvm/bin`, which nvcc misses when it is called through a link or a copy, such as
      `targets/x86_64-linux/bin/nvcc`.
    fixes:
      - title: "Add `$BUILD_PREFIX/nvvm/bin` to `PATH`"
        detail: >-
          `export PATH="$PATH:$BUILD_PREFIX/nvvm/bin"`, before the build starts. Where Bazel fixes its own `PATH`, copy
          `cicc` into `$BUILD_PREFIX/bin`.
      - title: "Call nvcc from its toolkit"
        detail: >-
          Use `$BUILD_PREFIX/bin/nvcc` and `CUDA_HOME=$BUILD_PREFIX`, a single folder. Do not move, copy or symlink nvcc
          elsewhere.
      - title: "Check that `nvvm/` is installed"
        detail: "It comes with `cuda-nvcc` (in `cuda-nvvm-tools`), not with `cudatoolkit`."
    example: "sh: 1: cicc: not found"
    near_miss: "sh: 1: cc: not found"

  - id: required-tool-missing
    kind: tool.not-found
    provider: tool
    patterns:
      - 'unable to execute \W(?:\S*/)?(?P<subject>[\w.+-]+)\W?: No such file'
      - 'error: command \W(?:\S*[/\\])?(?P<subject>[\w.+-]+)\W? failed: (?:No such file|None)'
      - 'error: \[Errno 2\] No such file or directory: \W(?:\S*/bin/)?(?P<subject>[a-z][\w+-]*)\W(?::|$)'
      - 'error trying to exec \W?(?P<subject>[\w.+-]+)\W?: execvp'
      - 'cannot execute \W?(?P<subject>[\w.+-]+)\W?: (?:execvp|posix_spawn)'
      - 'execvp\((?:\S*/)?(?P<subject>[\w.+-]+), .*No such file'
      - 'Cannot run program "(?:[^"]*/)?(?P<subject>[\w.+-]+)".*error=2,'
      - 'exec: "(?P<subject>[\w.+-]+)": executable file not found'
      - 'ERROR: Program(?:\(s\))? \W+(?P<subject>[\w.+-]+).* not found'
      - 'ERROR: Unknown compiler\(s\): \W+(?P<subject>[\w.+-]+)'
      - 'Could not detect (?P<subject>Ninja) '
      - 'unable to find a build program corresponding to "(?:Unix |NMake |MinGW )?(?P<subject>Ninja|Make)'
      - 'No (?P<subject>CMAKE_(?:C|CXX|Fortran|ASM\w*)_COMPILER) could be found'
      - 'no acceptable (?P<subject>\S+) (?:compiler )?found in \$PATH'
      - '(?P<subject>CMake) must be installed to build'
      - 'error: linker \W?(?P<subject>[\w.+-]+)\W? not found'
      - 'fatal error: cannot find \W?(?P<subject>ld|as)\W'
      - 'Could not find (?:the )?compiler (?:set|specified) in (?:the )?environment variable (?P<subject>\w+)'
      - 'Could not find (?P<subject>git|patch|swig|cmake|ninja) (?:for|executable|in )'
      - 'No (?P<subject>[Ff]ortran|C\+\+|C) compiler found'
      - 'Unable to find (?P<subject>vcvarsall\.bat)'
      - 'Failed to find (?P<subject>patch|git) in'
      - 'Failed to find conda-build dependency: \W(?P<subject>[\w.+-]*[\w+])'
      - '(?P<subject>uncompress) \(or gunzip\) is required'
      - 'Did not find \W?(?P<subject>[\w.+-]+)\W? in: '
      - 'error: could not find (?P<subject>git|patch) for'
      - 'Could not find \W?(?P<subject>protoc|cargo|rustc)\b'
      - '\bspawn (?P<subject>[\w.+-]+) ENOENT'
      - '(?P<subject>nvcc) was not found'
      - 'Failed to run \W?(?P<subject>[\w.+-]+)\W?: No such file'
      - 'can.t find (?P<subject>Rust) compiler'
      - '[Ff]ailed to find tool\. Is \W?(?P<subject>[\w.+-]+)\W? installed'
      - 'Can.t exec "(?P<subject>[\w.+-]+)": No such file'
      - 'Cannot find (?P<subject>bazel|gcc|cmake)\b'
      - 'The (?P<subject>pkg-config) script could not be found'
      - 'Could NOT find (?P<subject>PkgConfig) '
      - 'Microsoft Visual C\+\+ [\d.]+ (?:or greater )?is required'
      - 'error: (?P<subject>[\w.+-]+) executable (?:was )?not found'
      - 'error: (?P<subject>[\w.+-]+) (?:program|command) not found'
      - 'xcrun: error: (?:unable to find utility "(?P<subject>[\w.+-]+)|invalid active developer path)'
      - 'ERROR: Could not (?:find|execute) (?:program|compiler) \W?(?P<subject>[\w.+-]+)'
      - 'Cannot find compiler \W(?P<subject>[\w.+-]+?)(?:\.exe)?\W in PATH'
      - 'Could not find compiler "(?P<subject>[\w.+-]*[\w+])" in PATH'
      - 'Project ERROR: Cannot run (?:target |host )?compiler \W(?P<subject>[\w.+-]*[\w+])'
      - 'could not exec \W(?:\S*/)?(?P<subject>[\w.+-]*[\w+])\W: No such file'
      - 'cgo: C compiler "(?P<subject>[\w.+-]*[\w+])" not found'
      - 'error: (?:could not execute process|failed to (?:run|execute)) \W(?:\S*/)?(?P<subject>[\w.+-]*[\w+]).*(?:never executed|No such file)'
      - 'is \W(?P<subject>[\w.+-]*[\w+])\W not installed\?'
      - 'error: no such (?:sub)?command: \W(?P<subject>[\w.+-]*[\w+])'
      - 'Cargo, the Rust package manager, is not installed'
      - 'Unable to find (?P<subject>libclang)'
      - 'The \W?(?P<subject>pkg-config)\W? command could not be found'
      - '(?P<subject>[Pp]kg-config) (?:binary )?for .* not found'
      - 'Did not find (?P<subject>pkg-config|CMake)\b'
      - 'Could not find any (?P<subject>Python|Visual Studio) installation'
      - 'Error: not found: (?P<subject>[\w.+-]*[\w+])'
      - 'Can.t find (?P<subject>Python) executable'
      - 'could not find any instance of (?P<subject>Visual Studio)'
      - 'Problem with the (?P<subject>CMake) installation'
      - 'Could not find (?P<subject>CMake|Ninja)\b(?: with version| executable|$)'
      - '(?P<subject>CMAKE_MAKE_PROGRAM) is not set'
      - 'scikit-build could not get a working generator'
      - 'library \w+ has Fortran sources but no Fortran compiler found'
      - 'JAVA_HOME is not (?:set|defined correctly)'
      - 'Unable to locate a (?P<subject>Java) Runtime'
      - 'Executable "(?P<subject>[\w.+-]*[\w+])" doesn.t exist'
      - 'error: unable to execute command: .*posix_spawn failed: No such file'
      - 'error: [Cc]ould not (?:run|execute|invoke) (?:command )?\W(?P<subject>[\w.+-]*[\w+])\W.*(?:No such file|not found)'
      - '[Rr]equired (?:program|tool|command|executable) \W?(?P<subject>[\w.+-]*[\w+])\W? (?:was |is )?(?:not found|missing)'
      - 'error: (?P<subject>yasm|nasm|flex|bison|gperf|makeinfo|m4|perl|swig|cython|gfortran)\b.* (?:not found|is required)'
      - '(?P<subject>nasm|yasm)(?:/yasm)? not found or too old'
      - 'Libtool library used but \W(?P<subject>LIBTOOL)\W is undefined'
      - '(?P<subject>pandoc) (?:version \S+ or higher )?is required and was not found'
      - '(?P<subject>CMAKE_(?:C|CXX|Fortran)_COMPILER) not set, after'
      - 'ERROR: (?P<subject>cmake|ninja|swig|make|nasm|perl) is required'
      - 'OSError: \[Errno 2\] No such file or directory: \W(?P<subject>[a-z][\w+-]*)\W(?::|$)'
      - 'configuration file \W(?P<subject>vcvars\w+\.bat)\W could not be found'
      - 'ERROR: (?P<subject>[Pp]kg-config|CMake|Ninja) not found'
      - '(?P<subject>[A-Za-z0-9]+)_EXECUTABLE-NOTFOUND\W.*(?:needed by|not found|No such file)'
    unless:
      - '^\s*-- '
    title: "The build needs {subjects|a compiler}, which is not installed"
    explanation: >-
      The build runs a program that is not on its `PATH`. A conda build has only the tools that the recipe asks for.
    fixes: *add-tool
    example:
      - "Problem with the CMake installation, aborting build. CMake executable is cmake"
      - "gyp ERR! stack Error: Could not find any Python installation to use"
      - "is `cmake` not installed?"
      - "cgo: C compiler \"gcc\" not found: exec: \"gcc\""
      - "Project ERROR: Cannot run compiler 'g++'. Output:"
      - "ccache: error: Could not find compiler \"gcc\" in PATH"
      - "nvcc fatal   : Cannot find compiler 'cl.exe' in PATH"
      - "error: command 'swig' failed: No such file or directory"
      - "meson.build:4:0: ERROR: Program 'flex' not found or not executable"
      - "meson.build:3:0: ERROR: Pkg-config not found."
      - "make: *** No rule to make target 'BISON_EXECUTABLE-NOTFOUND', needed by 'a.c'."
    near_miss: "Program flex found: NO"

  - id: script-not-executable
    kind: tool.not-found
    rank: weak
    patterns:
      - '(?:sh|line \d+|sh: \d+|execvp|make(?:\[\d+\])?): (?P<subject>[^\s:]+): Permission denied'
    title: "The script {subjects} is not executable"
    explanation: >-
      The file exists but lacks the permission to run. Zip archives, patches and checkouts on Windows lose it.
    fixes:
      - title: "Run `chmod +x` on it in the build script, or call it through `bash` or `$PYTHON`"
      - title: "Build in a folder that is not mounted `noexec`"
    example: "build.sh: line 3: ./configure: Permission denied"
    near_miss: "cp: cannot create regular file '/usr/bin/a': Permission denied"

  - id: cmake-compiler-not-found
    kind: tool.not-found
    patterns:
      - 'The CMAKE_\w+_COMPILER:$'
      - 'is not a full path (?:and was not found in the PATH|to an existing compiler)'
    then:
      - '^\s+(?P<subject>\S+)$'
    within: 2
    title: "CMake cannot find the compiler {subjects|that it was given}"
    explanation: >-
      `CC`, `CXX` or a `CMAKE_<LANG>_COMPILER` option names a compiler that is not installed in this environment.
    fixes:
      - title: "Add the compiler to `requirements: build`, and let CMake take it from `$CC` and `$CXX`"
        detail: >-
          Remove any fixed compiler name from the script, and delete a stale `CMakeCache.txt`. On Windows, the Visual
          Studio version must match the one activated.
    example: "  The CMAKE_CXX_COMPILER:\n\n    g++-9\n\n  is not a full path and was not found in the PATH."
    near_miss: "-- Check for working CXX compiler: /usr/bin/g++ - skipped"

  - id: tool-too-old
    kind: configure.error
    patterns:
      - 'cannot be built because it requires (?P<subject>rustc) '
      - '(?P<subject>rustc) \S+ is not supported by the following package'
      - 'not stabilized in this version of (?P<subject>Cargo)'
      - 'this version of (?P<subject>Cargo) (?:is older than|does not understand)'
      - 'go\.mod requires (?P<subject>go) >= '
      - '^\s*(?P<subject>CMake) [\d.]+ or higher is required'
      - 'error: (?P<subject>Autoconf) version [\d.]+ or higher is required'
    title: "The project needs a newer {subjects}"
    explanation: >-
      The source, or a dependency that it fetches, asks for a later version of this tool than the one that ran.
    fixes:
      - title: "Require a newer version in `requirements: build`"
        detail: "For Rust, raise `rust_compiler_version` in `conda_build_config.yaml`, or remove an old pin."
      - title: "Keep to the dependency versions that upstream tested"
        detail: "Pass `--locked` to `cargo install`, which otherwise takes the newest of each."
        when: {subject: '(?i)^(rustc|cargo)$'}
    example: "error: package `alpha v2.0.0` cannot be built because it requires rustc 1.74 or newer"
    near_miss: "Compiling rustc-hash v1.1.0"
