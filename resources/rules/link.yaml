format: 1
rules:
  - id: library-not-found
    kind: link.library-not-found
    provider: library
    patterns:
      - '(?:(?P<linker>[^\s:]+): (?:error: )?)?cannot find -l:lib(?P<subject>[\w+-]+)\.'
      - 'unable to find library -l:lib(?P<subject>[\w+-]+)\.'
      - 'library not found for -l:lib(?P<subject>[\w+-]+)\.'
      - '(?:(?P<linker>[^\s:]+): (?:error: )?)?cannot find -l:?(?P<subject>[^:\\]+?)(?:[:\\]|\.?\s*$|\.? collect2|\. )'
      - '(?:(?P<linker>[^\s:]+): (?:error: )?)?unable to find library -l:?(?P<subject>\S+)'
      - 'library not found for -l(?P<subject>\S+)'
      - 'ld: library \W?(?P<subject>\S+)\W not found'
      - 'cannot open (?:input )?file \W(?:.*[\\/])?(?P<subject>[\w.+-]+)\.lib\W'
      - 'error: (?P<subject>/\S*/lib[^/\s]+\.(?:so[.\d]*|a|dylib)): No such file'
      - 'error: no such file or directory: \W?(?P<subject>/\S*/lib[^/\s]+\.(?:so[.\d]*|a|dylib))'
      - 'error: cannot find the library \W?(?P<subject>\S+\.la)'
      - 'library not found: (?P<subject>\S+)'
      - 'could not open \W?(?P<subject>[\w.+-]+)\.lib\W'
      - '(?P<linker>\S*ld\S*): cannot find (?P<subject>\S*lib\S+\.(?:so[.\d]*|a))\b'
      - 'No rule to make target \W?(?P<subject>/\S*/lib[^/\s]+\.(?:so[.\d]*|a|dylib|tbd))\W'
      - '\W(?P<subject>/\S*/lib[^/\s]+\.(?:so[.\d]*|a|dylib))\W, needed by .* missing and no known rule'
      - 'could not find native static library \W?(?P<subject>[\w.+-]+)'
      - 'ld: framework (?:not found )?\W?(?P<subject>\w+)(?:\W not found|$)'
      - 'error: library \W(?P<subject>[\w.+-]*[\w+])\W not found'
      - '[Cc]an.t locate file for: -l(?P<subject>[\w.+-]*[\w+])'
      - '(?:g\+\+|gcc|cc|c\+\+|clang\S*): error: (?P<subject>\S*lib[^/\s]+\.(?:so[.\d]*|a|dylib)): (?:No such file|linker input file not found)'
      - 'error: no such file or directory: \W(?P<subject>\S*lib[^/\s]+\.(?:so[.\d]*|a|dylib))\W'
      - 'No rule to make target \W-l(?P<subject>[\w.+-]*[\w+])'
      - 'nvlink fatal +: Could not (?:find|open) (?:input file|library) \W?(?P<subject>[^\s''’"`:,]+)'
      - 'error: \W?(?P<subject>\S+\.la)\W? is not a valid libtool archive'
      - '\W(?P<subject>[^\s'']+\.lib)\W, needed by .* missing and no known rule'
      - 'ld(?:\.\w+)?: error: cannot open (?P<subject>\S*lib[^/\s]+\.(?:so[.\d]*|a)):'
      - 'ld: file not found: (?P<subject>\S+\.(?:dylib|tbd|a))'
      - 'mold: fatal: library not found: (?P<subject>[^\s''’"`:,]+)'
      - '找不到 -l(?P<subject>[\w.+-]*[\w+])'
      - 'ne peut (?:pas )?trouver -l(?P<subject>[\w.+-]*[\w+])'
      - '-l(?P<subject>[\w.+-]*[\w+]) kann nicht gefunden'
      - 'no se puede encontrar -l(?P<subject>[\w.+-]*[\w+])'
    title: "The linker cannot find {libraries}"
    explanation: >-
      `-lNAME` asks the linker for a file called `libNAME.so`, `.a` or `.dylib` (`NAME.lib` on Windows) in the folders
      given with `-L`. In a conda build, libraries come from the `host` requirements and lie in `$PREFIX/lib`. Either no
      package there holds this one, or that folder is not searched.
    fixes:
      - title: "Add {providers|the package that holds {subjects|the library}} to `requirements: host`"
        detail: "Listing it under `build` or `run` does not help, and neither does a copy installed on the system."
      - title: "Pass conda's `$LDFLAGS` on to the link command"
        detail: >-
          They hold `-L$PREFIX/lib`. Append to `LDFLAGS` rather than replacing it, or set `LIBRARY_PATH=$PREFIX/lib`.
          Conda has `lib`, never `lib64`. `LD_LIBRARY_PATH` has no effect on `-l`.
      - title: "Link with conda's compiler, not the system's"
        detail: >-
          `{linker}` is the system's linker. Add `{{ compiler('c') }}` to `build`, and call `$CC` or `$CXX` in place of
          `gcc`.
        when: {linker: '^/usr/bin/'}
    example:
      - "ld: 找不到 -lpng"
      - "make: *** No rule to make target '-lpng', needed by 'app'.  Stop."
      - "g++: error: ../lib/libq.a: No such file or directory"
      - "libtool: can't locate file for: -lpng"
      - "x86_64-conda-linux-gnu-ld: cannot find -lpng: No such file or directory"
      - "ld.lld: error: unable to find library -lpng"
      - "ld: library 'png' not found"
      - "LINK : fatal error LNK1181: cannot open input file 'png.lib'"
    near_miss: "+ echo 'ld: cannot find -lpng means that libpng is missing'"

  - id: library-name-holds-space
    refines: library-not-found
    when: {subject: '^\S+ +-|\w-(l(m|z|rt|dl|pthread)$|L/|Wl,)'}
    title: "Several flags reached the linker as one: `-l{subject}`"
    explanation: "The library's name holds another flag, so two flags were quoted together or joined without a space."
    fixes:
      - title: "Pass each flag by itself"
        detail: >-
          Remove the quotes around the variable, put a space where something is appended to `$LIBS` or `$LDFLAGS`, or give
          Bazel one `--linkopt` for each flag.
    example:
      - "ld: cannot find -lm -lrt"
      - "ld: cannot find -lpng-lz"
    near_miss: "ld: cannot find -lrt"

  - id: cuda-driver-library-not-found
    refines: library-not-found
    when: {subject: '^(cuda|nvidia-ml)$'}
    title: "The linker cannot find the NVIDIA driver's library {subjects}"
    explanation: >-
      This library belongs to the GPU driver, which build machines do not have. The toolkit has stubs to link against,
      in a folder that is not searched by default.
    fixes:
      - title: "Link against the driver stubs"
        detail: >-
          Add `cuda-driver-dev` (or `cuda-nvml-dev`) to `host`, and `-L$PREFIX/lib/stubs` to `LDFLAGS`. Before CUDA 12
          they are in `$CUDA_HOME/lib64/stubs`. Keep the stubs out of the rpath and out of the package.
    example: "ld: cannot find -lcuda"
    near_miss: "ld: cannot find -lcudart"

  - id: library-not-found-after-toolchain-override
    refines: library-not-found
    when: {overriding_toolchain: '.'}
    title: "The linker cannot find {libraries}, because conda's toolchain was overridden"
    explanation: >-
      An earlier option replaced the toolchain given with `--crosstool_top` by `{overriding_toolchain}`. That one runs
      the system's linker, which does not search `$PREFIX/lib`.
    fixes:
      - title: "Keep `--crosstool_top` on the conda toolchain"
        detail: >-
          The last option wins: put `--crosstool_top` and `--host_crosstool_top` after `--config=cuda`, or take the
          override out of `.bazelrc`. The conda toolchain must then be able to call nvcc.
      - title: "Give the other toolchain conda's libraries"
        detail: "Add `--linkopt=-L$PREFIX/lib` and `--host_linkopt=-L$PREFIX/lib`. `--copt=-L...` does nothing."
      - title: "Take the library off `TF_SYSTEM_LIBS`"
        detail: "Bazel then builds its own copy, which takes much longer."
        when: {text: 'tensorflow|xla'}
    example: |
      WARNING: option '--config=gpu' was expanded and now overrides the explicit option --crosstool_top=//conda:tc with --crosstool_top=@gpu//:tc
      /usr/bin/ld: cannot find -lpng
    near_miss: "/usr/bin/ld: cannot find -lpng"

  - id: library-not-found-in-bazel-tool
    refines: library-not-found
    when: {bazel_configuration: tool}
    title: "The linker cannot find {libraries} for a Bazel host tool"
    explanation: >-
      Bazel was linking a tool that it runs during the build, in its host (or exec) configuration. That configuration
      has flags of its own: `--linkopt` and `LDFLAGS` do not reach it, so the linker does not look in `$PREFIX/lib`.
    fixes:
      - title: "Add `--host_linkopt=-L$PREFIX/lib` to the Bazel flags"
        detail: >-
          Keep {providers|the library's package} in `host`. When cross-compiling, list it in `build` too and use
          `$BUILD_PREFIX/lib`. `--linkopt` alone does not work, and `--copt=-L...` does nothing.
      - title: "Build tools with conda's toolchain too"
        detail: >-
          `{linker}` is the system's linker, so the conda toolchain was bypassed. Set `--host_crosstool_top` as well as
          `--crosstool_top`, after any `--config=cuda`, which overrides them.
        when: {linker: '^/usr/bin/'}
      - title: "Take the library off `TF_SYSTEM_LIBS`"
        detail: "Bazel then builds its own copy, which takes much longer."
        when: {text: 'tensorflow|xla'}
      - title: "Provide the library, or take it off `TF_SYSTEM_LIBS`"
        when: {system_libs: '.'}
        when_not: {text: 'tensorflow|xla'}
    example: |
      ERROR: /w/BUILD:3:10: Linking gen [for tool] failed: (Exit 1): gcc failed: error executing command
      ld: cannot find -lpng
    near_miss: |
      ERROR: /w/BUILD:3:10: Linking app failed: (Exit 1): gcc failed: error executing command
      ld: cannot find -lpng

  - id: library-not-found-in-bazel-target
    refines: library-not-found
    when: {under_bazel: 'yes'}
    title: "The linker cannot find {libraries} under Bazel"
    explanation: >-
      Bazel runs the linker in a cleared environment, so conda's `LDFLAGS` do not tell it to look in `$PREFIX/lib`.
    fixes:
      - title: "Add `--linkopt=-L$PREFIX/lib` to the Bazel flags"
        detail: >-
          Tools that Bazel builds for itself need `--host_linkopt=-L$PREFIX/lib` as well. `--copt=-L...` does nothing.
      - title: "Add {providers|the package that holds {subjects|the library}} to `requirements: host`"
      - title: "Take the library off `TF_SYSTEM_LIBS`"
        detail: "Bazel then builds its own copy, which takes much longer."
        when: {text: 'tensorflow|xla'}
      - title: "Provide the library, or take it off `TF_SYSTEM_LIBS`"
        when: {system_libs: '.'}
        when_not: {text: 'tensorflow|xla'}
    example: |
      ERROR: /w/BUILD:3:10: Linking app failed: (Exit 1): gcc failed: error executing command
      ld: cannot find -lpng
    near_miss: "ld: cannot find -lpng"

  - id: system-library-not-found
    refines: library-not-found
    when: {subject: '^/(usr/)?lib(64)?/'}
    title: "The link refers to the system's `{subject}`"
    explanation: >-
      An absolute path outside conda's prefixes reached the link. It comes from a system linker, from a sysroot that
      does not match the compiler, or from a CMake or libtool file that recorded its build machine's path.
    fixes:
      - title: "Build with conda's compilers and sysroot throughout"
        detail: >-
          Put `{{ compiler('c') }}` and `{{ stdlib('c') }}` (`sysroot_linux-64`) in `build`, and make sure that no other
          `ld`, such as Python's `compiler_compat/ld`, comes first.
      - title: "Find the file that records the path"
        detail: "Search `$PREFIX/lib/cmake` and `*.la` files for it, and replace it by a plain `-l` flag."
    example: "ld: cannot find /lib64/libpthread.so.0"
    near_miss: "ld: cannot find -lpthread"

  - id: c-library-not-found
    refines: library-not-found
    when: {subject: '^(m|c|System|pthread|dl|rt|util|c\+\+|stdc\+\+|gcc_s)$'}
    title: "The linker cannot find {libraries}, which belongs to the toolchain"
    explanation: >-
      This library comes with the compiler, its sysroot or the macOS SDK, so one of those is missing or was not found.
    fixes:
      - title: "Put `{{ compiler('c') }}` and `{{ stdlib('c') }}` in `requirements: build`"
        detail: >-
          C++ libraries need `{{ compiler('cxx') }}`. Drop `-static`: the static forms (`glibc-static`) may not be
          installed. The sysroot is the package `sysroot_linux-64`.
      - title: "On macOS, point `CONDA_BUILD_SYSROOT` or `SDKROOT` at an installed SDK"
        detail: >-
          `xcode-select --install` brings the Command Line Tools, and `xcrun --show-sdk-path` prints the folder. macOS
          has no `-lrt`: remove it.
    example: "ld: library not found for -lSystem"
    near_miss: "ld: library not found for -lpng"

  - id: undefined-symbol
    kind: link.undefined-symbol
    general: true
    patterns:
      - 'undefined reference to (?:symbol )?[`''‘"](?P<subject>.+?)[''’"](?:$|[\s:])'
      - 'undefined reference to \W?(?P<subject>\w[^''’]*)'
      - 'error: undefined (?:hidden |protected )?(?:symbol|reference)(?: due to \S+)?: (?P<subject>.+)'
      - 'Undefined symbols(?: for architecture \w+)?:'
      - 'unresolved external symbol "?(?P<subject>[^"]+?)(?:"| referenced| \[|$)'
      - 'nvlink error +: Undefined reference to \W?(?P<subject>\w+)'
      - 'undefined versioned symbol name (?P<subject>\S+)'
      - 'ld: symbol\(s\) not found'
      - 'DSO missing from command line'
      - 'hidden symbol \W?(?P<subject>\S+)\W .*(?:isn.t defined|referenced by DSO)'
      - 'Undefined symbol: (?P<subject>[^\s''’"`:,]+)'
      - 'ptxas fatal +: Unresolved extern function \W(?P<subject>[\w.+-]*[\w+])'
      - 'error: symbol \W?(?P<subject>[^\s''’"`:,]+)\W? (?:has undefined version|not defined)'
      - '\d+ unresolved externals'
      - 'Nicht definierter Verweis auf \W(?P<subject>[\w.+-]*[\w+])'
      - 'référence indéfinie vers \W+(?P<subject>[\w.+-]*[\w+])'
      - '‘(?P<subject>.+)’未定义的引用'
      - '无法解析的外部符号 \W?(?P<subject>[\w.+-]*[\w+])'
      - 'error LNK2019: [^"]*"(?P<subject>[^"]+)'
      - 'error LNK2001: [^"]*"(?P<subject>[^"]+)'
      - 'error LNK2019: '
      - 'error LNK2001: '
      - 'error LNK1120: '
    then:
      - '^\s*"(?P<subject>.+)", referenced from:'
      - '^\s*(?P<subject>\S.*), referenced from:'
      - 'DSO missing from command line'
    title: "The linker finds no definition of {subjects|a symbol}"
    explanation: >-
      The code uses a function or variable that none of the linked libraries defines. A library is missing from the
      link, comes too early in it, or is of another version or ABI than the headers that were compiled against.
    fixes:
      - title: "Add `zlib` to `host`, and link `-lz` after the objects"
        when: {subject: '^_?(gz(open|read|write|close|gets|dopen)|(in|de)flate|crc32$|compress2?$)'}
      - title: "Tell the headers that the library is a DLL"
        detail: >-
          Define its import macro, such as `H5_BUILT_AS_DYNAMIC_LIB` or `BOOST_ALL_DYN_LINK`, and link its `.lib`. For
          the project's own DLL, pass `-DCMAKE_WINDOWS_EXPORT_ALL_SYMBOLS=ON`.
        when: {text: 'unresolved external'}
      - title: "Link `-latomic`"
        when: {subject: '^__atomic_'}
      - title: "Link with `$FC`, or add `-lgfortran`"
        when: {subject: '^_+gfortran_'}
      - title: "Add `libblas`, `libcblas` and `liblapack` to `host`, and link `-lcblas -lblas -llapack`"
        when: {subject: '^_?(cblas_|LAPACKE_|[sdcz](gemm|gemv|getrf|gesv|syev|axpy|dot)_)'}
      - title: "Link with `$CXX`, or add `-lstdc++`"
        detail: >-
          Bazel links with the C compiler, and takes the C++ library from `BAZEL_LINKLIBS` and `BAZEL_LINKOPTS`, which
          reach its tools too.
        when: {subject: '^_*(gxx_personality|cxa_)|^operator (new|delete)|^std::(ios_base|cout)'}
      - title: "Link `-lstdc++fs`, or use GCC 9 or later"
        when: {subject: 'std::(experimental::)?filesystem'}
      - title: "Link `-lm`, after the objects"
        when: {subject: '^(pow|sqrt|log|log2|log10|exp|sin|cos|floor|ceil|round)f?$'}
      - title: "Add `libiconv` to `host`, and link `-liconv`"
        when: {subject: '^_?(lib)?iconv'}
      - title: "Pass `-fopenmp` to the link too"
        detail: "Add `libgomp` on Linux, or `llvm-openmp` on macOS, to the requirements."
        when: {subject: '^_*(GOMP_|omp_|kmpc_)'}
      - title: "Link the library that defines the symbol"
        detail: >-
          Add its package to `host` and its `-l` flag after the objects that use it: conda's `--as-needed` drops a
          library that comes before them. `nm -DC $PREFIX/lib/*.so` shows who defines what. Append to `LDFLAGS` rather
          than replacing them. An `inline` C function needs `static`, by a patch, or `-fgnu89-inline` in `CFLAGS`.
      - title: "Use the headers and the library of one version"
        detail: >-
          A vendored or system copy of the headers may shadow those in `$PREFIX/include`. Pin the dependency to a
          version that the source supports.
    example:
      - "Undefined symbol: _png_read_info"
      - "main.o: undefined reference to `png_read_info'"
      - "ld.lld: error: undefined symbol: png_read_info"
      - "Undefined symbols for architecture arm64:\n  \"_png_read_info\", referenced from:"
      - "a.obj : error LNK2019: unresolved external symbol png_read_info referenced in function main"
      - "a.obj : error LNK2019: símbolo externo \"int q(void)\" sin resolver"
    near_miss: "checking whether undefined references are allowed... no"

  - id: undefined-glibc-symbol
    refines: undefined-symbol
    when: {subject: '@+GLIBC_|^(clock_gettime|getrandom|getentropy|memfd_create|aligned_alloc|secure_getenv|shm_open|__libc_\w+|__isoc23_\w+|dl(open|sym|close|error)|pthread_\w+)$'}
    title: "The C library in use does not define {subjects}"
    explanation: >-
      Conda links against an old glibc, its sysroot, so that packages run on old systems. This symbol came in a later
      glibc, or lives in a separate library in the older one.
    fixes:
      - title: "Raise `c_stdlib_version` in `conda_build_config.yaml`"
        detail: >-
          With `{{ stdlib('c') }}` in `build`, this selects a newer `sysroot_linux-64`, such as 2.28. Re-render
          afterwards.
      - title: "Link `-lrt`, `-ldl` or `-lpthread`"
        detail: "Before glibc 2.34 the clock, shared-memory, `dl` and thread functions are in these libraries."
    example: "libx.so: undefined reference to `fcntl64@GLIBC_2.28'"
    near_miss: "a.o: undefined reference to `deflate'"

  - id: undefined-cxx-abi-symbol
    refines: undefined-symbol
    when: {subject: '@+(GLIBCXX|CXXABI)_|absl::|google::protobuf|\[abi:cxx11\]|__cxx11'}
    title: "The linker finds no definition of {subjects}, which points to a C++ ABI mismatch"
    fixes:
      - title: "Define `PROTOBUF_USE_DLLS` and `ABSL_CONSUME_DLL`"
        detail: "On Windows, the headers must know that the libraries are DLLs."
        when: {text: 'unresolved external'}
      - title: "Compile as the libraries were compiled"
        detail: >-
          Conda-forge's Abseil (`libabseil`) and protobuf need `-std=c++17` or later, and the default
          `_GLIBCXX_USE_CXX11_ABI=1`. Link with `$CXX`, so that conda's `libstdcxx` is used and not an older system one.
      - title: "Use one copy of the library, and link all its parts"
        detail: >-
          Vendored headers with conda's library fail in this way. Protobuf 22 and later also needs Abseil on the link
          line; `pkg-config --libs protobuf` lists it.
    example: "a.o: undefined reference to `absl::lts_20240116::Mutex::Lock()'"
    near_miss: "a.o: undefined reference to `deflate'"

  - id: undefined-macos-symbol
    refines: undefined-symbol
    when: {subject: '^_+(getentropy|clock_gettime|clock_getres|utimensat|futimens|aligned_alloc|fclonefileat|[pP]readv|pwritev|darwin_check_fd_set_overflow|chkstk_darwin|isPlatformVersionAtLeast|SecTrustEvaluateWithError)$'}
    title: "The macOS SDK in use does not define {subjects}"
    explanation: "This function came with a later macOS than the one that the build targets."
    fixes:
      - title: "Raise `c_stdlib_version` (`MACOSX_DEPLOYMENT_TARGET`) and `MACOSX_SDK_VERSION`"
        detail: >-
          Set them in `conda_build_config.yaml`, with `{{ stdlib('c') }}` in `build`. Rust needs 10.12 or later.
    example: "Undefined symbols for architecture x86_64:\n  \"_utimensat\", referenced from:"
    near_miss: "Undefined symbols for architecture x86_64:\n  \"_deflate\", referenced from:"

  - id: duplicate-symbol
    kind: link.other
    general: true
    patterns:
      - 'multiple definition of \W?(?P<subject>[^''’]+)'
      - 'duplicate symbol:? \W?(?P<subject>\w[^''’\s]*)'
      - 'error LNK2005: (?P<subject>\S+)'
    title: "{subjects} is defined more than once"
    explanation: >-
      Two object files define the same name. GCC 10 and Clang 11 stopped merging variables that a header defines without
      `extern`; otherwise the same library is linked twice.
    fixes:
      - title: "For old C code, add `-fcommon` to `CFLAGS`"
        detail: "The lasting fix is `extern` in the header and one definition in a source file. Apply that as a patch."
      - title: "Link either the vendored copy of a library or conda's, not both"
    example: "ld: b.o:(.bss+0x0): multiple definition of `verbose'; a.o: first defined here"
    near_miss: "checking for multiple definitions... no"

  - id: not-position-independent
    kind: link.other
    general: true
    patterns:
      - 'recompile with -fPI[CE]'
    title: "Code that is not position-independent was linked into a shared library or program"
    explanation: >-
      An object or static library was compiled without `-fPIC`, usually because the build dropped conda's `CFLAGS`.
    fixes:
      - title: "Link the program with `-no-pie`"
        detail: "That suits assembly or prebuilt objects that cannot be compiled again."
        when: {text: 'PIE'}
      - title: "Compile everything with `-fPIC`"
        detail: >-
          Pass `$CFLAGS` and `$CXXFLAGS` on, or give CMake `-DCMAKE_POSITION_INDEPENDENT_CODE=ON`. Or link the shared
          form of the library.
    example: "ld: libq.a(q.o): relocation R_X86_64_32 against `.rodata' can not be used; recompile with -fPIC"
    near_miss: "checking if gcc PIC flag -fPIC works... yes"

  - id: relocation-overflow
    kind: link.other
    general: true
    patterns:
      - 'relocation truncated to fit'
      - 'relocation \S+ out of range'
      - 'relocation overflow'
      - 'error LNK1248'
      - 'error LNK1189'
    title: "The binary is too large to link"
    explanation: >-
      Code and data lie further apart than an instruction can reach. Many CUDA architectures and debug information are
      the usual reasons.
    fixes:
      - title: "Build for fewer GPU architectures, or compress them with `-Xfatbin=-compress-all`"
      - title: "Drop debug information, or compile with `-mcmodel=medium` or `-mcmodel=large`"
    example: "k.o:(.text+0x1a): relocation truncated to fit: R_X86_64_PC32 against `.bss'"
    near_miss: "Processing relocations"

  - id: linker-too-old
    kind: link.other
    general: true
    patterns:
      - 'unable to initialize decompress status'
      - 'unrecognized relocation \('
      - 'unknown type \[0x13\] section'
      - 'unsupported tapi file type'
      - 'malformed file.*\.tbd'
      - 'bytecode stream .* generated with LTO version'
      - 'plugin needed to handle lto object'
    title: "The linker does not understand files from another toolchain"
    explanation: >-
      The objects or system libraries were made by a newer or different compiler, binutils or SDK than the linker in
      use.
    fixes:
      - title: "Use one toolchain throughout"
        detail: >-
          Build with conda's compilers, `binutils` and sysroot (on macOS, the SDK named by `CONDA_BUILD_SYSROOT`), and
          keep other linkers such as Python's `compiler_compat/ld` off the path. For LTO errors, add `-fno-lto`.
    example: "ld: crt1.o: unable to initialize decompress status for section .debug_info"
    near_miss: "decompress status: ok"

  - id: link-error
    kind: link.other
    general: true
    patterns:
      - '(?:^|[\s/-])ld(?:64)?(?:\.\w+)?(?:\.exe)?: (?:fatal )?error: (?P<message>.+)'
      - 'lld(?:-link)?: error: (?P<message>.+)'
      - 'error LNK\d+: (?P<message>.+)'
      - '(?:ld|lld|gold|bfd): cannot (?P<message>(?:find|open) .+)'
      - 'ld: file not found: (?P<subject>\S+)'
      - 'final link failed: (?P<message>.+)'
      - '\bld: (?P<message>(?:in \S+ |file too small|illegal text|warning treated|bad |malformed|[Aa]ssertion|can.t ).*) for architecture'
      - 'version script assignment of (?P<message>.+) failed'
      - 'version node not found for symbol (?P<message>.+)'
      - 'error adding symbols: (?P<message>.+)'
      - 'file not recognized: (?P<message>.+)'
      - 'nvlink (?:fatal|error) *: (?P<message>.+)'
      - '(?P<message>TLS (?:reference|definition) in .*) mismatches non-TLS'
      - 'attempted static link of dynamic object (?P<message>.+)'
      - 'archive has no index; (?P<message>.+)'
      - 'treating as linker script'
      - 'lto-wrapper: fatal error: (?P<message>.+)'
      - 'install_name_tool: (?P<message>changing install names .+)'
      - ' cannot link (?:directly )?with (?P<message>.+)'
      - '\bLNK2038\s+(?P<message>.+)'
    title: "Linking failed: {message|a file is missing}"
    explanation: "The sources compiled, but the linker could not join them into a program or library."
    fixes:
      - title: "Build on a local filesystem, or link with `-fuse-ld=bfd`"
        detail: "gold reserves and maps its output in ways that Lustre, NFS and shared folders may not support."
        when: {message: '(?i)unknown error \d+|not supported$|mmap|fallocate|stale file|input/output error'}
      - title: "Check that conda's linker and flags are the ones in use"
        detail: >-
          The command should run `$CC` or `$CXX` with `$LDFLAGS`. A missing `crt1.o` or `crti.o` means that the sysroot
          is absent: add `{{ stdlib('c') }}` to `build`.
    example:
      - "ld: cannot find crti.o: No such file or directory"
      - "ld: attempted static link of dynamic object `libq.so'"
    near_miss: "ld: warning: directory not found for option '-L/x'"

  - id: link-failed
    kind: link.other
    rank: vague
    patterns:
      - 'ld returned \d+ exit status'
      - 'linker command failed with exit code'
      - 'ERROR: .*: Linking .* failed'
      - 'error: linking with \W\S+ failed'
    title: "Linking failed"
    explanation: >-
      The linker gave up with a message that no rule recognises. It stands just above this line, or below it under
      Bazel.
    fixes:
      - title: "Run the link again with `-Wl,--verbose` to see which files it reads"
    example:
      - "collect2: error: ld returned 1 exit status"
      - "error: linking with `cc` failed: exit status: 1"
    near_miss: "[50%] Linking C executable app"
