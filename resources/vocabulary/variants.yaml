# The words of conda_build_config.yaml and variants.yaml. docs/reference/editor.md describes the form of these files.
keys:
  root:
    zip_keys > variant-keys: Groups of keys whose values go together by position instead of multiplying.
    pin_run_as_build: Packages whose run requirement follows the version in host.
    ignore_version > packages: Packages whose version stays out of the hash.
    extend_keys > variant-keys: Keys whose values add up over the variant files instead of replacing each other.
    target_platform > platforms: The subdir to build for.
    channel_sources: The channels to install from, with commas between them.
    channel_targets: The channel and label to upload to.
    c_compiler: The package behind `compiler('c')`, without the platform.
    c_compiler_version: The version of the C compiler.
    cxx_compiler: The package behind `compiler('cxx')`, without the platform.
    cxx_compiler_version: The version of the C++ compiler.
    fortran_compiler: The package behind `compiler('fortran')`, without the platform.
    fortran_compiler_version: The version of the Fortran compiler.
    cuda_compiler: The package behind `compiler('cuda')`, without the platform.
    cuda_compiler_version: The CUDA version; `None` for a build without CUDA.
    c_stdlib: The package behind `stdlib('c')`, without the platform.
    c_stdlib_version: The oldest glibc or macOS that the package supports.
    MACOSX_SDK_VERSION: The macOS SDK to compile against, where it must be newer than `c_stdlib_version`.
    python_min: The oldest Python that noarch packages support.
    docker_image: The image that Linux builds run in.
    cdt_name: The distribution that `cdt()` packages come from.
values:
  selectors:
    os: Python's `os` module, as in `os.environ.get("CF_CUDA_ENABLED")`.
    environ: The environment of the build tool.
