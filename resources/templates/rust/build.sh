#!/bin/bash
set -euxo pipefail

export CARGO_PROFILE_RELEASE_STRIP=symbols
cargo install --no-track@options@ --root "${PREFIX}" --path .
@bundles@cargo-bundle-licenses --format yaml --output THIRDPARTY.yml
