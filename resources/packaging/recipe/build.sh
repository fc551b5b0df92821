#!/usr/bin/env bash
set -euo pipefail

# conda-forge has no KSyntaxHighlighting for Qt 6, so the package bundles the one below HIGHLIGHTING_ROOT, with its
# licence. Without one, the editor has no colours.
highlighting=(-DCMAKE_DISABLE_FIND_PACKAGE_KF6SyntaxHighlighting=ON)
if [[ -n ${HIGHLIGHTING_ROOT:-} ]]; then
    library=$(find "$HIGHLIGHTING_ROOT"/lib* -name libKF6SyntaxHighlighting.so.6 -print -quit)
    install -D "$library" "$PREFIX/lib/feedbench/libKF6SyntaxHighlighting.so.6"
    install -D -m 644 "$HIGHLIGHTING_ROOT/share/doc/libkf6syntaxhighlighting6/copyright" \
        "$PREFIX/share/doc/feedbench/KSyntaxHighlighting-copyright"
    highlighting=(-DFEEDBENCH_REQUIRE_HIGHLIGHTING=ON -DCMAKE_INSTALL_RPATH="$PREFIX/lib/feedbench"
        -DKF6SyntaxHighlighting_DIR="${library%/*}/cmake/KF6SyntaxHighlighting")
fi

# shellcheck disable=SC2086 # CMAKE_ARGS holds several arguments.
cmake -S . -B build-package -G Ninja ${CMAKE_ARGS} -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG \
    -DBUILD_TESTING=OFF -DFEEDBENCH_REQUIRE_SOLVER=ON "${highlighting[@]}"
cmake --build build-package --parallel "$CPU_COUNT"
cmake --install build-package --strip
