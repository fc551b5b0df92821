#!/bin/bash
set -euxo pipefail

meson setup ${MESON_ARGS} --wrap-mode=nofallback build-conda
meson compile -C build-conda -j "${CPU_COUNT}"
meson install -C build-conda
