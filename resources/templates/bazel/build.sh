#!/bin/bash
set -euxo pipefail

# Bazel calls its pre-extracted files corrupt unless they are dated far in the future.
if [[ -d "${BUILD_PREFIX}/share/bazel/install" ]]; then
  find "${BUILD_PREFIX}/share/bazel/install" -type f -exec touch -d '+10 years' {} +
fi

# Bazel takes the compiler from $CC, and ignores CFLAGS and LDFLAGS. The host_ options are for
# tools that the build compiles and runs. To cross-compile, use conda-forge's bazel-toolchain.
bazel --batch build \
  --compilation_mode=opt \
  --jobs="${CPU_COUNT}" \
  --verbose_failures \
  --action_env=C_INCLUDE_PATH="${PREFIX}/include" \
  --action_env=CPLUS_INCLUDE_PATH="${PREFIX}/include" \
  --host_action_env=C_INCLUDE_PATH="${PREFIX}/include" \
  --host_action_env=CPLUS_INCLUDE_PATH="${PREFIX}/include" \
  --linkopt=-L"${PREFIX}/lib" \
  --linkopt=-Wl,-rpath,"${PREFIX}/lib" \
  --host_linkopt=-L"${PREFIX}/lib" \
  --host_linkopt=-Wl,-rpath,"${PREFIX}/lib" \
  @product@

install -D -m 755 bazel-bin/@output@ "${PREFIX}/@installed@"
bazel --batch clean --expunge
