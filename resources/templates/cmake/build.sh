#!/bin/bash
set -euxo pipefail

cmake ${CMAKE_ARGS} -G Ninja -S . -B build-conda@options@ \
  -DCMAKE_BUILD_TYPE=Release \
  -DCMAKE_INSTALL_PREFIX="${PREFIX}" \
  -DBUILD_SHARED_LIBS=ON
cmake --build build-conda --parallel "${CPU_COUNT}"
cmake --install build-conda
