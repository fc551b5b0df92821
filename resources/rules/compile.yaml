format: 1
rules:
  - id: header-not-found
    kind: compile.header-not-found
    provider: header
    patterns:
      - '(?:fatal error|error fatal|Fatal Error): (?P<subject>[^\s:]+): No such file'
      - 'error: (?P<subject>[^\s:]+\.(?:h|hpp|hh|hxx|cuh|inc)): No such file'
      - 'error: [''‘"<](?P<subject>[^\s''’">]+)[''’">] file not found'
      - 'Cannot open include file: \W?(?P<subject>[^''’"]+)'
      - 'cannot open source file "(?P<subject>[^"]+)"'
      - 'fatal error: [''‘]?(?P<subject>[^\s:''’]+\.(?:h|hpp|hh|hxx|cuh|inc))(?:$|[''’:])'
      - 'Can.t open module file \W?(?P<subject>[^''’]+)'
      - 'Can.t open included file \W?(?P<subject>[^''’]+)'
      - 'Cannot open module file \W?(?P<subject>[^''’]+)'
      - '[Cc]an(?:not|.t) open included? file \W?(?P<subject>[^\s''’"`:,]+)'
      - 'could not open source file \W?(?P<subject>[^\s''’"`:,]+)'
      - 'Error in opening the compiled module file.*\[(?P<subject>[\w.+-]*[\w+])\]'
      - 'Cannot read module file for module \W(?P<subject>[\w.+-]*[\w+])'
      - 'Unable to open MODULE file (?P<subject>[^\s''’"`:,]+)'
      - 'fatal error RC1015: cannot open include file \W(?P<subject>[^\s''’"`:,]+)'
      - 'Cannot open header file:? \W?(?P<subject>[^\s''’"`:,]+)'
      - '^\s*(?P<subject>[\w/.+-]+\.(?:h|hpp|hh|cuh)): No such file or directory'
      - 'fatal error: module \W(?P<subject>[\w.+-]*[\w+])\W not found'
      - 'error: \W(?P<subject>[^\s''"]+\.h\w*)\W file not found'
      - 'Unable to find \W(?P<subject>[^\s''"]+\.(?:i|swg|h))\W'
      - '致命错误： ?(?P<subject>[\w/.+-]+\.h\w*)'
      - '(?P<subject>[\w/.+-]+\.h\w*) ?: Aucun fichier'
      - '(?P<subject>[\w/.+-]+\.h\w*): Datei oder Verzeichnis nicht'
      - '(?P<subject>[\w/.+-]+\.h\w*): No existe el '
      - '(?P<subject>[\w/.+-]+\.h\w*): Нет такого файла'
      - '无法打开包括文件: ?\W?(?P<subject>[\w/.+-]+)'
    unless:
      - 'fatal error: \S+\.(c|cc|cpp|cu|o): No such|Permission denied|Too many open|No space|Cannot allocate'
    title: "The compiler cannot find {subjects}"
    explanation: >-
      The source includes a header that is in none of the folders searched. In a conda build, headers come from the
      `host` requirements and lie in `$PREFIX/include`; those of the system are not searched.
    fixes:
      - title: "Patch the include, or pin the older dependency that had it"
        detail: >-
          This header is gone from current toolchains, or exists only on Linux. Raise `c_stdlib_version` or use the
          standard one in its place.
        when: {subject: '^(malloc|endian|byteswap|xlocale|values|sys/sysctl|longintrepr|tr1/\w+|tbb/(task_scheduler_init|tbb_stddef|atomic|mutex))(\.h)?$'}
      - title: "Add `llvm-openmp` on macOS, or `libgomp` on Linux, to `build` and `host`"
        when: {subject: '^omp\.h$'}
      - title: "Keep x86 intrinsics out of builds for other processors"
        detail: "Patch in `simde` or `sse2neon`, switch the project's SIMD option off, or skip the platform."
        when: {subject: '^(\w+intrin|cpuid)\.h$'}
      - title: "Add {providers|the package that holds {subjects|the header}} to `requirements: host`"
        detail: "Listing it under `run` does not help, and neither does installing a system `-dev` package."
      - title: "Let Bazel see `$PREFIX/include`"
        detail: >-
          Bazel clears the environment. Use `--action_env=CPLUS_INCLUDE_PATH=$PREFIX/include` (and `--host_action_env`
          for tools), or list the folder in the toolchain. `--copt=-I$PREFIX/include` is refused. A header of the
          workspace needs its target in `deps`.
        when: {under_bazel: 'yes'}
      - title: "Pass conda's `$CPPFLAGS` and `$CFLAGS` on to the compiler"
        detail: >-
          They hold `-isystem $PREFIX/include`. Some packages keep their headers in a subfolder, such as
          `include/eigen3`, and a newer version may have moved or dropped this one. Where a Makefile ignores them,
          export `CPATH=$PREFIX/include` (or `C_INCLUDE_PATH` and `CPLUS_INCLUDE_PATH`), or patch in
          `-I$PREFIX/include`.
    example:
      - "a.c:1:17: 致命错误：png.h：没有那个文件或目录"
      - "a.i:4: Error: Unable to find 'numpy.i'"
      - "png.h: No such file or directory\ncompilation terminated."
      - "a.f90(2): error #7002: Error in opening the compiled module file.  Check INCLUDE paths.   [NETCDF]"
      - "a.cu(3): catastrophic error: could not open source file \"png.h\""
      - "a.f:3: Error: Can't open include file 'mpif.h'"
      - "a.c:1:10: fatal error: png.h: No such file or directory"
      - "a.c:1:10: fatal error: 'png.h' file not found"
      - "a.c(1): fatal error C1083: Cannot open include file: 'png.h': No such file or directory"
    near_miss: "checking for png.h... no"

  - id: standard-header-not-found
    refines: header-not-found
    when: {subject: '^(std(io|lib|int|def|arg)|string|math|assert|limits|errno|wchar|features|unistd|time|ctype|sys/\w+|bits/[\w+-]+|linux/\w+|gnu/[\w-]+)\.h$|^[a-z_]+$'}
    title: "The compiler cannot find the standard header {subjects}"
    explanation: >-
      This header belongs to the C or C++ library or to the kernel, so the toolchain itself is incomplete, too old or
      wrongly set up.
    fixes:
      - title: "Add `{{ stdlib('c') }}` and the right compiler to `requirements: build`"
        detail: >-
          On Linux this brings the sysroot and the kernel headers; raise `c_stdlib_version` or the compiler's version for
          a newer header. On macOS, `CONDA_BUILD_SYSROOT` or `SDKROOT` must name an installed SDK.
      - title: "Remove `-isystem /usr/include` and the like"
        detail: "They change the order in which the compiler's `#include_next` finds its own headers."
    example: "cstdlib:75:15: fatal error: stdlib.h: No such file or directory"
    near_miss: "a.c:1:10: fatal error: png.h: No such file or directory"

  - id: unsupported-flag
    kind: compile.unsupported-flag
    patterns:
      - 'unrecognized command.line option \W?(?P<subject>-[^\s''’"]+)'
      - 'error: unknown argument:? \W?(?P<subject>-[^\s''’"]+)'
      - 'error: unsupported option \W?(?P<subject>-[^\s''’"]+)'
      - 'error: unknown warning option \W?(?P<subject>-[^\s''’"]+)'
      - 'unsupported argument \W?(?P<subject>[^\s''’]+)\W? to option \W?(?P<subject_option>[^\s''’]+)'
      - 'error: invalid value \W\S+\W in \W?(?P<subject>-[^\s''’]+)'
      - 'error: invalid argument \W?(?P<subject>-[^\s''’]+)\W? not allowed'
      - 'error: bad value \W*(?P<subject>[\w.+-]+)\W* for \W?(?P<subject_option>-[\w-]+=?)'
      - 'error: unknown value \W?(?P<subject>[\w.+-]+)\W? for \W?(?P<subject_option>-[\w-]+)'
      - 'error: unknown target CPU \W?(?P<subject>[\w.+-]+)'
      - '[Ee]rror: unrecognized option \W?(?P<subject>-[^\s’'']+)'
      - 'error: unsupported option (?P<subject>-\S+)'
      - 'error: command.line option \W?(?P<subject>-[^\s’'']+)\W? is valid for'
      - '[Ee]rror: unknown architectural extension \W?(?P<subject>\w+)'
      - 'error: invalid feature modifier \W?(?P<subject>\w+)?'
      - 'error: \W?(?P<subject>-Werror=[\w+-]+)\W?: no option'
      - 'unrecognised emulation mode: (?P<subject>\S+)'
      - 'error: the clang compiler does not support \W?(?P<subject>[^\s''’]+)'
      - 'error: unrecognized argument (?:in|to) option \W?(?P<subject>-[^\s''’]+)'
      - 'error: (?:optimization flag|argument unused during compilation:) \W?(?P<subject>-[^\s''’]+)'
      - '(?:ld|ld\.\w+|as)(?:\.exe)?: unrecognized option \W?(?P<subject>-[^\s''’]+)'
      - '\bld: unknown options?: (?P<subject>-\S+)'
      - '(?:ld|gold): (?P<subject>-\S+): unknown option'
      - 'nvcc fatal +: Unknown option \W?(?P<subject>[^\s''’]+)'
      - 'nvcc fatal +: Value \W?(?P<subject>[^\s''’]+)\W? is not defined for option .std'
      - 'error D8021 ?: invalid numeric argument \W?(?P<subject>[^\s''’]+)'
      - 'error D8016 ?: \W?(?P<subject>[^\s''’]+)'
      - 'invalid linker name in argument \W?(?P<subject>-[^\s''’]+)'
      - 'error: unknown option \W?(?P<subject>-[^\s''’"]+)'
      - 'error: unknown argument (?:ignored )?in clang-cl: \W?(?P<subject>-[^\s''’"]+)'
      - 'unrecognized debug output level \W?(?P<subject>[^\s''’"`:,]+)'
      - 'unrecognized command line argument:? \W?(?P<subject>[^\s''’"`:,]+)'
      - 'error: (?:unknown|invalid) (?:FP unit|CPU|arch name|float ABI|integral value) \W?(?P<subject>[^\s''’"`:,]+)'
      - 'error: invalid version number in \W?(?P<subject>-[^\s''’"]+)'
      - 'error: invalid (?:deployment target|library name) (?:for|in argument) \W?(?P<subject>-[^\s''’"]+)'
      - 'error: (?P<subject>-[\w=+-]+) (?:is not supported|not supported|and -\S+ (?:are incompatible|may not be used))'
      - 'error: missing argument to \W?(?P<subject>-[^\s''’"]+)'
      - 'error: argument to \W?(?P<subject>-[^\s''’"]+)\W? (?:is missing|should be)'
      - 'error: unsupported -Wl option'
      - 'error: unknown cpu \W?(?P<subject>[\w.+-]*[\w+])'
      - 'error: unknown -Werror warning specifier: \W?(?P<subject>-[^\s''’"]+)'
      - '(?:lld|ld\.\w+|mold): (?:error|fatal): unknown (?:-z value|command line option|emulation):? \W?(?P<subject>[^\s''’"`:,]+)'
      - 'ld(?:\.\w+)?: unrecognized -a option \W?(?P<subject>[^\s''’"`:,]+)'
      - '\bld: (?P<subject>-\S+) can only be used'
      - 'error D80\d\d ?: (?:missing|\W(?P<subject>/\w+)\W requires)'
      - 'error: Unrecognized option: \W?(?P<subject>[^\s''’"`:,]+)'
      - 'error: unknown codegen option: \W?(?P<subject>[\w.+-]*[\w+])'
      - 'nvcc fatal +: (?:Unsupported|Incompatible redefinition for) option \W?(?P<subject>[^\s''’"`:,]+)'
      - 'nvcc fatal +: A single input file is required'
      - 'nvcc fatal +: \W(?P<subject>[^\s'']+)\W: expected a number'
      - 'flag provided but not defined: (?P<subject>[^\s''’"`:,]+)'
      - 'invalid flag in #?(?:cgo|go:cgo_ldflag|pkg-config)[^:]*: (?P<subject>[^\s''’"`:,]+)'
      - 'error: (?:invalid (?:target|source) release|release version) (?P<subject>[^\s''’"`:,]+)'
      - '(?:Source|Target) option (?P<subject>[\w.+-]*[\w+]) is no longer supported'
    title: "The compiler or linker does not accept {subjects|its arguments}"
    explanation: >-
      The flag is meant for another compiler, a newer version or another processor. It comes from the project's build
      files, from `CFLAGS`, or from the flags that Python itself was built with.
    fixes:
      - title: "Use a newer assembler, from conda's `binutils`"
        detail: "The compiler knows this processor, but the `as` that it calls is older."
        when: {text: '^Error: (unknown architect|unrecognized option -m)'}
      - title: "Use the compiler that the flag is meant for"
        detail: >-
          Call `$CC` and `$CXX` from `{{ compiler('c') }}` and `{{ compiler('cxx') }}`, not the system's `gcc`; raise
          `c_compiler_version` and `cxx_compiler_version` for a newer one. Flags for Clang need Clang.
      - title: "Switch off the kernels for newer processors"
        detail: >-
          XNNPACK, which TensorFlow, JAX and PyTorch bundle, has a switch for each: `--define=xnn_enable_avxvnni=false`
          and the like for Bazel, `-DXNNPACK_ENABLE_AVXVNNI=OFF` for CMake.
        when: {subject: '^-m(avxvnni|avx512fp16|amx-)|\+(i8mm|bf16)'}
      - title: "Remove `{subject}` where it is set"
        detail: >-
          Strip it from `CFLAGS`, `CXXFLAGS` or `LDFLAGS` in the build script, or patch the build files, for the
          platforms that lack it. nvcc takes the host compiler's flags only after `-Xcompiler`. x86 flags such as
          `-msse4` and `-m64` must go on ARM.
    example:
      - "nvcc fatal   : A single input file is required for a non-link phase when an outputfile is specified"
      - "error: Unrecognized option: 'check-cfg'"
      - "clang: error: invalid version number in '-mmacosx-version-min='"
      - "clang: error: invalid arch name '-arch armv9'"
      - "gcc: error: unrecognized debug output level 'line-tables-only'"
      - "gcc: error: unrecognized command-line option -msse9"
      - "gcc: error: unrecognized command-line option '-mfpu=neon'"
      - "clang: error: unsupported option '-fopenmp'"
      - "nvcc fatal   : Unknown option '-fPIC'"
      - "Error: unrecognized option -march=armv9-a+sme"
    near_miss: "checking whether gcc accepts -mfpu=neon... no"

  - id: compiler-crash
    kind: compile.error
    patterns:
      - 'internal compiler error: '
      - 'frontend command failed (due to signal|with exit code 1[3-9]\d)'
      - 'fatal error C1001'
      - 'nvcc error +: \S+ died (?:due to signal (?:6|11)|with status 0xC)'
    title: "The compiler crashed"
    explanation: "This is a fault in the compiler, not in the source, unless the machine ran short of memory."
    fixes:
      - title: "Try another compiler version"
        detail: "Set `c_compiler_version` and `cxx_compiler_version` in `conda_build_config.yaml`."
      - title: "Compile that file with less optimisation, and with fewer parallel jobs"
    example:
      - "a.cc:9:1: internal compiler error: in expand_expr, at expr.cc:100"
      - "nvcc error   : 'cicc' died due to signal 11"
    near_miss: "checking for internal compiler errors... none"

  - id: compile-error
    kind: compile.error
    general: true
    patterns:
      - '(?P<file>[^\s:]+):\d+(?::\d+)?: ?(?:fatal )?error: (?P<message>.+)'
      - '(?P<file>[^\s(]+)\(\d+(?:,\d+)?\) ?:(?: fatal| catastrophic)? error: (?P<message>.+)'
      - '(?P<file>[^\s(]+)\(\d+\): error (?:#[\w-]+)?: (?P<message>.+)'
      - '(?P<file>[^\s(]+)\(\d+(?:,\d+)?\) ?:(?: fatal)? error C\d+ ?: (?P<message>.+)'
      - '(?P<file>\S+\.[sS]|standard input.):\d+: Error: (?P<message>.+)'
      - '^\s*Error: (?P<message>.* at \(1\).*)'
      - '^\s*error\[E\d+\]: (?P<message>.+)'
      - 'Error compiling Cython file'
      - '(?:cc1\w*|gcc|g\+\+|clang\S*|c\+\+|gfortran|-cc|<command.line>): (?:fatal )?error: (?P<message>.+)'
      - '^\s*error: (?P<message>(?:no (?:member|matching|type|template)|use of undeclared|unknown type name|expected |implicit declaration|invalid (?:conversion|use)|static assertion|\W\S+ (?:was not declared|is not a member|has no member|does not name)).*)'
      - '(?P<file>[^\s:]+\.go):\d+:\d+: undefined: (?P<message>.+)'
      - '(?P<file>[^\s:]+\.go):\d+:\d+: cannot use '
      - '(?P<file>[^\s:]+\.[fF]\w*):\d+:\d+: (?:Fatal )?Error: (?P<message>.+)'
      - '^\s*Error: (?P<message>(?:no such instruction|unknown (?:mnemonic|pseudo-op)|selected processor does not|operand (?:type|size) mismatch|unsupported instruction).*)'
      - '^\s*Fatal Error: (?P<message>.+)'
      - '(?P<file>[^\s(]+)\(\d+\): error #\d+(?:-D)?: (?P<message>.+)'
      - '(?P<file>[^\s"]+)", line \d+: error: (?P<message>.+)'
      - '^\s*error C\d{4} ?: (?P<message>.+)'
      - ': error C\d{4} ?: (?P<message>.+)'
      - '^\s*error: (?P<message>(?:#error|cannot (?:convert|initialize|find (?:macro|attribute))|conflicting (?:types|declaration)|redefinition of|too (?:few|many) arguments|call (?:to|of) |narrowing conversion|invalid (?:operands|application|suffix|static_cast)|assignment (?:to|of)|incomplete type|ISO C|inlining failed|identifier "|namespace "|class "|no instance of|could not convert|use of deleted|passing argument|\W\S+ (?:undeclared|has not been declared|in namespace)).*)'
      - '\[ERROR\] (?P<file>\S+\.java):\[\d+,\d+\] (?P<message>.+)'
      - 'Cython\.Compiler\.Errors\.CompileError: (?P<file>\S+)'
      - 'error TS\d+: (?P<message>.+)'
      - '(?P<file>\S+\.pyx):\d+:\d+: undeclared name (?P<message>.+)'
      - ':\d+: 错误：(?P<message>.+)'
      - ':\d+: erreur ?: (?P<message>.+)'
      - ':\d+: Fehler: (?P<message>.+)'
      - ':\d+: ошибка: (?P<message>.+)'
      - '^Error\s+C\d{4}\s+.* undeclared identifier'
      - '^\s*error: (?P<message>\W\S+\W is (?:unavailable|only available|private|protected|ambiguous|deprecated|not a (?:type|template|class))\b.*)'
    unless:
      - 'linker command failed|ld returned|configure(\.ac|\.in)?:\d+: error|\.(am|m4|py|pyi):\d+(:\d+)?: error'
    then:
      - '^(?P<file>\S+\.(?:pyx|pxd|pxi)):\d+:\d+: (?P<message>.+)'
    within: 12
    title: "Compilation failed: {message|see the compiler's message}"
    explanation: >-
      The compiler rejects `{file|a source file}`. Released code that stops compiling has usually met a newer compiler,
      language standard or dependency than it was written for. Only the first error counts; the rest tend to follow from
      it.
    fixes:
      - title: "Build with the locked dependencies and a Rust that suits them"
        detail: "Pass `--locked` to cargo, pin `rust_compiler_version`, or `cargo update` the crate that fails."
        when: {text: 'error\[E\d+\]'}
      - title: "Use a newer assembler, from conda's `binutils`, or build for an older processor"
        when: {text: 'no such instruction|unknown (mnemonic|pseudo-op)|unsupported instruction'}
      - title: "Pin `cython <3`, or patch the source for Cython 3"
        detail: "Cython 3 defaults to Python 3 syntax and needs `noexcept` on callbacks; 3.1 dropped `long`."
        when: {text: 'Cython|\.(pyx|pxd)'}
      - title: "Look for an upstream fix, and apply it under `source: patches`"
        detail: >-
          A type that is suddenly unknown often needs only an `#include`, such as `<cstdint>`. A newer release may have
          it. Old C++ often builds with `-std=c++14` or `-fpermissive` in `CXXFLAGS`, and old C with `-std=gnu17` in
          `CFLAGS`.
      - title: "Pin the dependency or the compiler to a version that upstream supports"
        detail: >-
          If the error is in a header under `$PREFIX/include`, that package is the one to pin. Check also that the
          language standard (`-std=c++17`, `CMAKE_CXX_STANDARD`) is the one it needs.
    example:
      - "a.pyx:3:4: undeclared name not builtin: long"
      - "Cython.Compiler.Errors.CompileError: src/a.pyx"
      - "error: conflicting types for 'getline'"
      - "\"a.c\", line 3: error: identifier \"n\" is undefined"
      - "a.cpp(3): error #3373: nonstandard use of auto"
      - "Error: no such instruction: `vpdpbusd %ymm1'"
      - "./main.go:9:2: undefined: slices.Sort"
      - "a.cc:3:5: error: 'Foo' was not declared in this scope"
      - "a.cpp(3): error C2065: 'Foo': undeclared identifier"
      - "k.cu(3): error: identifier \"foo\" is undefined"
      - "error: 'path' is private within this context"
    near_miss: "a.cc:3:5: warning: unused variable 'error' [-Wunused-variable]"

  - id: warning-as-error
    refines: compile-error
    when: {text: '\[-Werror[=,\]]|error C2220'}
    title: "A warning is treated as an error: {message|see the compiler's message}"
    explanation: "The project builds with `-Werror`, and this compiler warns of more than the one it was written with."
    fixes:
      - title: "Turn the warning back into a warning"
        detail: >-
          Add `-Wno-error=NAME`, with the name in brackets, or `-Wno-error` to `CFLAGS` and `CXXFLAGS` (`--copt` for
          Bazel), or patch `-Werror` out. A newer upstream version may have mended the warning.
    example: "a.c:3:5: error: unused variable 'n' [-Werror=unused-variable]"
    near_miss: "a.c:3:5: error: expected ';'"

  - id: old-c-rejected
    refines: compile-error
    when: {text: 'implicit declaration of function|call to undeclared|incompatible.(function.)?pointer.type|-Wint-conversion|-Wimplicit-int'}
    title: "The compiler no longer accepts this C: {message|see its message}"
    explanation: >-
      GCC 14 and Clang 16 made errors of undeclared functions and mismatched pointers. A dependency or an old sysroot
      that lacks the function gives the same message.
    fixes:
      - title: "Patch in the missing `#include` or the right type"
      - title: "Relax the check in `CFLAGS`"
        detail: >-
          `-Wno-error=implicit-function-declaration`, `-Wno-error=incompatible-pointer-types` or
          `-Wno-error=int-conversion`. This does not help where the function is really gone: pin the dependency, or
          raise `c_stdlib_version`.
    example: "a.c:3:5: error: implicit declaration of function 'exit'"
    near_miss: "a.c:3:5: error: expected ';'"

  - id: c23-rejected
    refines: compile-error
    when: {text: 'keyword with .-std=c23|.bool. cannot be defined via|cannot use keyword .(true|false)|too many arguments to function .*expected 0'}
    title: "The code is not valid C23: {message|see the compiler's message}"
    explanation: >-
      GCC 15 compiles as C23 unless told otherwise. There `bool` is a keyword, and `f()` takes no arguments.
    fixes:
      - title: "Add `-std=gnu17` to `CFLAGS`"
      - title: "Patch the code, or move to a newer upstream version"
    example: "a.c:3:13: error: 'bool' cannot be defined via 'typedef'"
    near_miss: "a.c:3:5: error: expected ';'"

  - id: missing-standard-include
    refines: compile-error
    when: {message: '(u?int\d+_t|uintptr_t|numeric_limits|size_t)\W+(in namespace \S+ )?(does not name|was not declared|has not been declared|is not a member)'}
    title: "The source lacks a standard `#include`: {message}"
    explanation: >-
      Newer C++ libraries include fewer headers on the side, so code that never included what it uses stops compiling.
    fixes:
      - title: "Patch in `#include <cstdint>`, `<limits>` or `<cstddef>`"
        detail: "`-include cstdint` in `CXXFLAGS` works without a patch."
    example: "a.h:3:5: error: 'uint32_t' does not name a type"
    near_miss: "a.h:3:5: error: 'Widget' does not name a type"

  - id: macos-target-too-old
    refines: compile-error
    when: {text: 'is unavailable($|: introduced in macOS)|only available on macOS'}
    title: "The code needs a newer macOS than the build targets"
    explanation: "Apple's headers refuse features that the oldest supported macOS lacks."
    fixes:
      - title: "For the C++ library, add `-D_LIBCPP_DISABLE_AVAILABILITY` to `CXXFLAGS`"
        detail: "Conda ships its own libc++, so Apple's limits do not apply to it."
      - title: "Raise `c_stdlib_version` (`MACOSX_DEPLOYMENT_TARGET`) and `MACOSX_SDK_VERSION`"
    example: "a.cc:3:5: error: 'path' is unavailable: introduced in macOS 10.15"
    near_miss: "a.cc:3:5: error: 'path' is not a type"

  - id: cxx-standard-too-old
    refines: compile-error
    when: {text: 'C\+\+ versions less than|[Rr]equires (at least )?(-std=)?[cC]\+\+ ?\d\d|C\+\+\d\d (or later|is required)|(string_view|optional|variant|filesystem)\W+ (in namespace \Wstd|is not a member of \Wstd)'}
    title: "The code needs a newer C++ standard: {message|see the compiler's message}"
    explanation: "A dependency's headers use a later C++ than this project asks the compiler for."
    fixes:
      - title: "Build with `-std=c++17` or later"
        detail: >-
          For CMake, `-DCMAKE_CXX_STANDARD=17`; for Bazel, `--cxxopt=-std=c++17 --host_cxxopt=-std=c++17`. A later
          `-std` in the project's own files overrides yours, and needs a patch.
    example: "p.h:79:2: error: #error \"C++ versions less than C++17 are not supported.\""
    near_miss: "a.cc:3:5: error: expected ';'"

  - id: protobuf-version-mismatch
    refines: compile-error
    when: {text: 'version of protoc|[Pp]rotobuf C\+\+ gencode|incompatible with your Protocol Buffer'}
    title: "Generated protobuf code does not match protobuf's headers"
    explanation: "The `.pb.h` files were made by another version of `protoc` than that of the headers in use."
    fixes:
      - title: "Regenerate them with the `protoc` of the `libprotobuf` in `host`"
        detail: "Put the same version in `build`, and keep vendored and system copies of protobuf off the include path."
    example: "m.pb.h:12:2: error: #error This file was generated by a newer version of protoc"
    near_miss: "m.pb.h:12:2: error: expected ';'"

  - id: old-fortran-rejected
    refines: compile-error
    when: {text: '(Rank|Type) mismatch|BOZ literal|Fortran 2018 deleted|too few elements'}
    title: "gfortran no longer accepts this Fortran: {message|see its message}"
    explanation: "gfortran 10 made errors of mismatched arguments and other liberties of old code."
    fixes:
      - title: "Add `-fallow-argument-mismatch` to `FFLAGS` and `FCFLAGS`"
        detail: "`-fallow-invalid-boz` and `-std=legacy` cover the other old forms."
    example: "Error: Type mismatch in argument 'n' at (1); passed REAL(4) to INTEGER(4)"
    near_miss: "Error: Syntax error in OPEN statement at (1)"

  - id: cxx-feature-removed
    refines: compile-error
    when: {text: 'ISO C\+\+1[7z] does not allow|auto_ptr|(unary|binary)_function|random_shuffle|bind(1st|2nd)|ptr_fun|mem_fun|reference to \W+(byte|data)\W+ is ambiguous'}
    title: "The code uses C++ that later standards removed: {message|see the compiler's message}"
    explanation: "GCC 11 and Clang 16 compile as C++17 unless told otherwise."
    fixes:
      - title: "Add `-std=c++14` to `CXXFLAGS`"
        detail: "For CMake, `-DCMAKE_CXX_STANDARD=14`. Clang also takes `-Wno-register`."
      - title: "Patch the code, or move to a newer upstream version"
    example: "a.cc:3:5: error: ISO C++17 does not allow dynamic exception specifications"
    near_miss: "a.cc:3:5: error: expected ';'"

  - id: python-c-api-changed
    refines: compile-error
    when: {message: '\b_?Py[A-Z_]\w+|\btp_print|ob_digit|\b_frame\b|NPY_\w+'}
    title: "The extension was written for another Python or NumPy: {message}"
    explanation: "Their C interfaces change between versions, and C files that an old Cython generated do not follow."
    fixes:
      - title: "Regenerate the C files with a current `cython` in `host`"
        detail: "Delete the generated files in the build script first."
      - title: "Pin `python` or `numpy` to a supported version, or skip the newer ones"
      - title: "Upgrade the package, or apply upstream's patch"
    example: "m.c:9:3: error: 'PyThreadState' has no member named 'exc_type'"
    near_miss: "a.cc:3:5: error: expected ';'"

  - id: compile-failed
    kind: compile.error
    rank: vague
    patterns:
      - 'ERROR: .*: (?:C\+\+ compilation of rule|Compiling) .* failed'
      - 'errors? detected in the compilation of'
      - '\d+ errors? generated\.'
      - 'compilation failed for package'
      - 'error: could not compile \W'
      - 'COMPILATION ERROR'
      - 'error: Command ".* -c .*" failed with exit status'
    title: "Compilation failed"
    explanation: "The compiler failed, and its own message is missing from the log or matches no rule."
    fixes:
      - title: "Build again with the compiler's output shown"
        detail: >-
          `--verbose_failures` for Bazel, `VERBOSE=1` for make. A compiler that dies without a word has usually run out
          of memory.
    example:
      - "ERROR: /w/BUILD:1:1: Compiling a.cc failed: (Exit 1): gcc failed"
      - "ERROR: compilation failed for package 'alpha'"
    near_miss: "INFO: From Compiling failed_test.cc:"
