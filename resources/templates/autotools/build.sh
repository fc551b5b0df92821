#!/bin/bash
set -euxo pipefail

@reconfigures@autoreconf --force --install
./configure --prefix="${PREFIX}"@options@
make -j"${CPU_COUNT}"
make install
