format: 1
rules:
  - id: shared-library-not-loaded
    kind: runtime.library-not-found
    provider: library
    patterns:
      - '(?P<subject>[^\s:''"]+): cannot open shared object file'
      - 'error while loading shared libraries: (?P<subject>[^\s:]+)'
      - 'Library not loaded: [''"]?(?P<subject>[@/\w][^\s''"]+)'
      - 'DLL load failed(?: while importing (?P<subject>\w+))?'
      - 'Could not (?:load|find) (?:dynamic library|module) \W?(?P<subject>[^''"]+\.(?:so|dll|dylib)[\d.]*)'
      - 'WinError 126\] (?:.*Error loading "(?P<subject>[^"]+)")?'
      - 'Error loading shared library (?P<subject>[^\s''’"`:,]+): No such file'
      - 'Can.t load library:? \W?(?P<subject>[^\s''’"`:,]+)'
      - 'UnsatisfiedLinkError: no (?P<subject>[\w.+-]*[\w+]) in java\.library\.path'
      - 'Cannot load (?:library|shared library) \W?(?P<subject>[^\s''"]+\.(?:so|dll|dylib)[\d.]*)'
      - 'OSError: (?:cannot load|no) library (?:called )?\W(?P<subject>[^\s''’"`:,]+)'
      - 'Reason: image not found'
      - 'because (?P<subject>\S+\.dll) was not found'
      - '(?:code|status):? \W?-1073741515'
      - '(?:code|status):? \W?3221225781'
      - 'LoadLibrary failure: '
      - 'Could not find lib (?P<subject>[\w.+-]*[\w+]) or load'
      - 'Library not loaded: <[\w-]+> (?P<subject>\S+)'
      - 'Could not load library (?P<subject>\S+\.(?:so|dll)(?:\.\d+)*)'
      - 'Could not locate (?P<subject>\S+\.dll)'
      - '(?P<subject>lib\S+) is not found or cannot be loaded'
      - 'Error loading "(?P<subject>[^"]+\.dll)" or one of its dependencies'
    unless:
      - 'procedure could not be found|cannot allocate memory in static|wrong ELF class'
      - ': W \S+\] .*libnvinfer'
    title: "{subjects|A shared library} cannot be loaded at run time"
    explanation: >-
      The program was linked against a shared library that the loader cannot find now. Its package is missing from the
      environment, is of another version with another file name, or lies outside the program's rpath.
    fixes:
      - title: "Put the compiler in this output's `build`, so that its run export brings the library"
        detail: "That is `libstdcxx` for `{{ compiler('cxx') }}`, `libgcc` for C and `libgfortran` for Fortran."
        when: {subject: 'lib(stdc\+\+|gcc_s|gfortran|quadmath|c\+\+)\.'}
      - title: "Add {providers|the package that holds {subjects|the library}} to `host`, and to `run` if it has no run export"
        detail: >-
          If another version is installed, pin to the one built against or rebuild. A symbolic link to the other version
          hides an ABI mismatch.
      - title: "For a program run during the build, give it an rpath"
        detail: >-
          Link with `-Wl,-rpath,$PREFIX/lib` (`--host_linkopt` for Bazel's tools), or set `LD_LIBRARY_PATH` for that
          step only. On Windows the folder must be on `PATH`.
      - title: "Take all packages from one channel"
        detail: "Mixing `defaults`, `conda-forge` and pip wheels gives libraries that do not fit together."
      - title: "Do without the driver's `libcuda` where there is no GPU"
        detail: "Skip that import or test on such machines."
        when: {subject: 'libcuda\.so'}
    example:
      - "Command failed with exit code -1073741515"
      - "app: error while loading shared libraries: libpng16.so.16: cannot open shared object file: No such file or directory"
      - "OSError: cannot load library 'libcairo.so.2'"
      - "OSError: Error loading \"C:\\env\\q.dll\" or one of its dependencies."
    near_miss: "Successfully opened dynamic library libcudart.so.12"

  - id: symbol-version-missing
    kind: runtime.symbol-mismatch
    patterns:
      - 'version \W?(?P<subject>[A-Z][A-Za-z+_]*_[\w.]+)\W? not found'
      - 'version (?P<subject>[A-Z][\w.]+) not defined in file'
      - 'This program (?:was compiled against|requires) version \S+ of the (?P<subject>Protocol Buffer) runtime'
    title: "A library at run time is too old: it lacks {subjects}"
    explanation: >-
      The binary was built against a newer library than the one that was loaded. The path in the message shows which
      copy that was.
    fixes:
      - title: "Build against an older glibc, or run on a newer system"
        detail: >-
          glibc cannot be installed with conda. Use `{{ stdlib('c') }}` with a `c_stdlib_version` (the sysroot) no newer
          than the system's; prebuilt binaries need a newer image.
        when: {subject: '^GLIBC_'}
      - title: "Have conda's current `libstdcxx` (`libstdcxx-ng`) loaded, not an older copy"
        detail: >-
          Install or update it from conda-forge, and link with `-Wl,-rpath,$PREFIX/lib`. For tools run by Bazel, pass
          `LD_LIBRARY_PATH` with `--action_env` and `--host_action_env`.
        when: {subject: '^(GLIBCXX|CXXABI|GCC)_'}
      - title: "Keep system and conda libraries apart"
        detail: "Unset an `LD_LIBRARY_PATH` that mixes them, and take all packages from one channel."
    example:
      - "app: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by app)"
      - "This program requires version 3.9.0 of the Protocol Buffer runtime library, but the installed version is 3.6.1."
    near_miss: "version 3.4 not found in cache"

  - id: symbol-missing-at-run-time
    kind: runtime.symbol-mismatch
    patterns:
      - ': undefined symbol: (?P<subject>[^\s,''"]+)'
      - 'Symbol not found: \(?(?P<subject>[^\s)]+)'
      - 'symbol not found in flat namespace \W?(?P<subject>\w+)'
      - 'procedure could not be found'
      - 'Incompatible library version: '
      - 'symbol (?P<subject>\S+?),? version \S+ not defined'
      - 'Error relocating \S+ (?P<subject>\S+): symbol not found'
      - 'procedure entry point (?P<subject>\S+) could not be located'
      - '(?:code|status):? \W?-1073741511'
      - '(?:code|status):? \W?3221225785'
      - 'missing symbol called'
      - 'binaries are mismatched \(got '
      - 'Perl API version \S+ of \S+ does not match'
      - 'Headers are \S+ library is '
      - 'does not define (?:module export|init) function \((?P<subject>[\w.+-]*[\w+])'
      - 'version mismatch\. Built against'
    unless:
      - '(lld|ld|link|mold): (error|warning): undefined symbol|^\s*error: undefined symbol'
    title: "A library at run time lacks the symbol {subjects|that was asked for}"
    explanation: >-
      The library that was loaded is not the one that the binary was built against: another version, another channel's
      build or another C++ ABI. Or the library that defines the symbol was never linked.
    fixes:
      - title: "Rebuild the extension against the installed PyTorch, and `import torch` before it"
        detail: "PyTorch keeps no C++ ABI between versions, so `pytorch` belongs in `host`, where its run export pins it."
        when: {subject: '^_*(THP|ZNK?(2at|3c10|5torch|6caffe2))'}
      - title: "Pin the library to the version built against, or rebuild against the installed one"
        detail: >-
          `c++filt` shows whose symbol it is, and `ldd -r` which copy is loaded. List that library in `host`, so that
          its run export applies. If the library was never linked, add its `-l` flag to `LDFLAGS`.
      - title: "Take all packages from one channel, and unset `LD_LIBRARY_PATH`"
        detail: "pip wheels and conda packages of one library often differ in `_GLIBCXX_USE_CXX11_ABI`."
    example: "ImportError: /p/_a.so: undefined symbol: png_read_info"
    near_miss: "ld.lld: error: undefined symbol: png_read_info"

  - id: wrong-architecture
    kind: cross.wrong-architecture
    general: true
    patterns:
      - 'ld: warning: ignoring file .*(?:built for|required architecture)'
      - 'Exec format error'
      - 'cannot execute binary file'
      - '[Bb]ad CPU type in executable'
      - 'incompatible architecture'
      - 'but wrong architecture'
      - 'file in wrong format'
      - 'Relocations in generic ELF'
      - 'wrong ELF class'
      - 'unknown architecture of input file'
      - 'architecture of input file .* is incompatible'
      - 'Unable to recognise the format of the input file'
      - 'cannot check for file existence when cross compiling'
      - 'ELF file (?:OS ABI invalid|data encoding not)'
      - 'is incompatible with (?:elf|aarch64)'
      - 'incompatible target'
      - '(?:warning: .*)?but attempting to link with file built for'
      - 'machine type \W?\w+\W? conflicts with'
      - 'cannot run [\w+]+ compiled programs'
      - 'cannot run test program while cross compiling'
      - 'invoked in cross-compiling mode'
      - 'Executables created by \w+ compiler .* are not runnable'
      - 'Can ?not run test applications in this cross'
      - 'Could not open \W/lib\S*/ld[\w.-]+'
      - 'is not a valid Win32 application'
      - 'exec format error'
      - 'building for \S+ but linking .* built for'
      - 'is for architecture \S+ which is incompatible'
      - 'cputype \(\d+\) does not match previous archive members'
      - 'have the same architectures .* and can.t be in the same fat'
      - 'is not compatible with the version of Windows you.re running'
      - 'unsupported ELF machine number'
      - 'error: unable to find target for this triple'
      - 'the \W(?P<subject>[^\s''’"`:,]+)\W target may not be installed'
      - 'uncaught target signal'
      - 'Dynamic loader not found'
      - 'is not a supported wheel on this platform'
      - '/ld-linux-(?:aarch64|armhf)\.so\.\d: No such file'
      - ': 1: (?:\S+: )?Syntax error: (?:word|"\(") unexpected'
    title: "A binary for another processor was run or linked"
    explanation: >-
      When cross-compiling, `$PREFIX` and everything newly compiled are for the target, and only `$BUILD_PREFIX` runs on
      this machine. The build mixed the two.
    fixes:
      - title: "In a native build, look in `config.log` for a library that the test program could not load"
        detail: "Keep conda's `$LDFLAGS`, which hold `-Wl,-rpath,$PREFIX/lib`."
        when: {text: 'cannot run [\w+]+ compiled programs'}
      - title: "Take the tools that run during the build from `requirements: build`"
        detail: >-
          List them there with `# [build_platform != target_platform]`; Python needs `cross-python_{{ target_platform
          }}`. Compile the project's own generators with `$CC_FOR_BUILD`, or for Go with `GOARCH` unset.
      - title: "Tell the build system that it cross-compiles"
        detail: >-
          Pass `${CMAKE_ARGS}`, `${MESON_ARGS}` or `--host=$HOST --build=$BUILD`, and link only libraries from
          `$PREFIX`.
      - title: "Skip steps that run target programs when `CONDA_BUILD_CROSS_COMPILATION` is 1"
        detail: "To run them, the machine needs an emulator: QEMU (`qemu-user-static`) on Linux, or Rosetta on macOS."
    example:
      - "./gen: 1: Syntax error: word unexpected (expecting \")\")"
      - "ERROR: a-1-cp312-cp312-linux_x86_64.whl is not a supported wheel on this platform."
      - "./gen: 1: ./gen: Syntax error: \"(\" unexpected"
      - "exec /bin/sh: exec format error"
      - "build.sh: line 9: ./gen: cannot execute binary file: Exec format error"
      - |
        ld: warning: ignoring file 'libq.a': found architecture 'x86_64', required architecture 'arm64'
        Undefined symbols for architecture arm64:
    near_miss: "checking whether we are cross compiling... yes"
