# The words that all files share. docs/reference/editor.md describes the form of these files.
values:
  boolean: {'true': '', 'false': ''}
  noarch:
    python: Pure Python, installed into any Python's site-packages.
    generic: Files that are the same everywhere, such as data or headers.
  licences: {MIT: '', Apache-2.0: '', BSD-3-Clause: '', BSD-2-Clause: '', 0BSD: '', AGPL-3.0-only: '',
    AGPL-3.0-or-later: '', Artistic-2.0: '', BSL-1.0: '', CC-BY-4.0: '', CC0-1.0: '', EPL-2.0: '', GPL-2.0-only: '',
    GPL-2.0-or-later: '', GPL-3.0-only: '', GPL-3.0-or-later: '', ISC: '', LGPL-2.1-only: '', LGPL-2.1-or-later: '',
    LGPL-3.0-only: '', LGPL-3.0-or-later: '', MPL-2.0: '', PSF-2.0: '', Unlicense: '', Zlib: ''}
  families: {AGPL: '', APACHE: '', BSD: '', CC: '', GPL: '', GPL2: '', GPL3: '', LGPL: '', MIT: '', MOZILLA: '',
    OTHER: '', PROPRIETARY: '', PUBLIC-DOMAIN: '', NONE: ''}
  languages:
    c: C
    cxx: C++
    fortran: Fortran
    cuda: CUDA, at `cuda_compiler_version`
    rust: Rust
    go-cgo: Go that calls C
    go-nocgo: Go without C
    m2w64_c: C with MinGW on Windows
    m2w64_cxx: C++ with MinGW on Windows
    m2w64_fortran: Fortran with MinGW on Windows
  platforms:
    linux-64: Linux on x86-64.
    linux-aarch64: Linux on 64-bit ARM.
    linux-ppc64le: Linux on little-endian POWER.
    linux-riscv64: Linux on 64-bit RISC-V.
    linux-s390x: Linux on IBM Z.
    osx-64: macOS on Intel.
    osx-arm64: macOS on Apple silicon.
    win-64: Windows on x86-64.
    win-arm64: Windows on 64-bit ARM.
    emscripten-wasm32: WebAssembly in a browser.
  selectors:
    linux: The target is Linux.
    osx: The target is macOS.
    win: The target is Windows.
    unix: The target is Linux, macOS or Emscripten.
    x86_64: The target is 64-bit Intel or AMD, on any system.
    x86: The target is Intel or AMD. conda-build counts both 32 and 64 bits.
    aarch64: The target is linux-aarch64. macOS and Windows call the processor `arm64`.
    arm64: The target is osx-arm64 or win-arm64. Linux calls the processor `aarch64`.
    ppc64le: The target is little-endian POWER.
    s390x: The target is IBM Z.
    riscv64: The target is 64-bit RISC-V.
    emscripten: The target is WebAssembly through Emscripten.
    target_platform: The subdir that the package is for, such as `osx-arm64`.
    build_platform: The subdir of the machine that builds. It differs from the target when cross-compiling.
    and: Both conditions hold.
    or: At least one condition holds.
    not: The condition does not hold.
    in: The value is among the items, or the text is part of another.
  filters:
    lower: The text in lower case.
    upper: The text in upper case.
    replace(old, new): The text with each `old` replaced.
    default(value): This value where the variable is undefined.
    int: The value as a whole number.
    trim: The text without white space at its ends.
    join(separator): The items as one text.
    first: The first item.
    last: The last item.
    length: How many items or characters there are.
    list: The value as a list.
    sort: The items in order.
    reverse: The items from last to first.
    unique: The items, each once.
    min: The smallest item.
    max: The largest item.
    abs: The number without its sign.
  # Set by the build tool, and so also known to meta.yaml's Jinja.
  variables:
    PREFIX: The host environment. What the script installs here becomes the package.
    BUILD_PREFIX: The build environment, with the tools that run on this machine.
    SRC_DIR: The work folder with the unpacked and patched source. The script starts here.
    RECIPE_DIR: The recipe folder.
    PYTHON: The Python of the host environment.
    SP_DIR: The site-packages folder of the host's Python.
    STDLIB_DIR: The standard library of the host's Python.
    PY_VER: The host Python's version, such as 3.12.
    NPY_VER: The NumPy version of the variant.
    CONDA_PY: The Python version without its dot, such as 312.
    CPU_COUNT: How many jobs the build may run at once.
    SHLIB_EXT: The extension of shared libraries, which is .so, .dylib or .dll.
    PKG_NAME: The name of the package being built.
    PKG_VERSION: The version of the package being built.
    PKG_BUILDNUM: The build number.
    PKG_BUILD_STRING: The build string.
    PKG_HASH: The variant's hash.
    SUBDIR: The subdir that the package is for.
    ARCH: The target's processor, such as 64 or aarch64.
    CONDA_BUILD: 1 during a build.
    PERL: The Perl of the host environment.
    R: The R of the host environment.
    GIT_DESCRIBE_TAG: The latest tag of a git source. Set by conda-build.
    GIT_DESCRIBE_NUMBER: The number of commits since that tag. Set by conda-build.
    GIT_FULL_HASH: The commit of a git source. Set by conda-build.
    LIBRARY_PREFIX: On Windows, `%PREFIX%\Library`, where native packages install.
    LIBRARY_BIN: On Windows, the folder for programs and DLLs.
    LIBRARY_INC: On Windows, the folder for headers.
    LIBRARY_LIB: On Windows, the folder for import libraries.
    SCRIPTS: On Windows, the folder for Python's commands.
  # Known only once the script runs.
  script-variables:
    target_platform: The subdir that the package is for, such as `osx-arm64`.
    build_platform: The subdir of the machine that builds.
    CONDA_BUILD_CROSS_COMPILATION: 1 where the target differs from the build platform.
    CROSSCOMPILING_EMULATOR: The program that runs target binaries while cross-compiling, if there is one.
    CONDA_BUILD_SYSROOT: The system headers and libraries to compile against, or the macOS SDK.
    MACOSX_DEPLOYMENT_TARGET: The oldest macOS that the package supports.
    CMAKE_ARGS: The compilers' options for CMake, with the prefix and cross-compiling. Pass it unquoted.
    CMAKE_PREFIX_PATH: Where CMake looks for packages.
    CMAKE_GENERATOR: The generator that CMake uses by default.
    MESON_ARGS: The compilers' options for Meson, with the prefix and cross-compiling. Pass it unquoted.
    PKG_CONFIG_PATH: Where pkg-config looks for .pc files.
    CC: The C compiler for the target. Set by `compiler('c')`.
    CXX: The C++ compiler for the target. Set by `compiler('cxx')`.
    FC: The Fortran compiler for the target. Set by `compiler('fortran')`.
    CC_FOR_BUILD: The C compiler for tools that run during the build.
    CXX_FOR_BUILD: The C++ compiler for tools that run during the build.
    CFLAGS: Options for the C compiler. Add to them; they hold the prefix's headers.
    CXXFLAGS: Options for the C++ compiler. Add to them; they hold the prefix's headers.
    CPPFLAGS: Options for the preprocessor.
    FFLAGS: Options for the Fortran compiler.
    LDFLAGS: Options for linking. Add to them; they hold the prefix's libraries.
    AR: The archiver for the target.
    LD: The linker for the target.
    NM: The symbol lister for the target.
    RANLIB: The archive indexer for the target.
    STRIP: The symbol stripper for the target.
    HOST: The target's triplet, such as x86_64-conda-linux-gnu.
    BUILD: The build machine's triplet.
    CUDAARCHS: The GPU architectures that CMake compiles for. Set by `compiler('cuda')`.
    NVCC_PREPEND_FLAGS: Options that nvcc reads first, such as its host compiler.
    CARGO_BUILD_TARGET: The Rust target. Set by `compiler('rust')`.
    CONDA_PREFIX: The active environment. In a test, the one with the package.
