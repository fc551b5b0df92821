#!/bin/bash
set -euxo pipefail

if [[ -d vendor ]]; then
  export GOFLAGS="${GOFLAGS:-} -mod=vendor"
fi
mkdir -p "${PREFIX}/bin"
go build -ldflags="-s -w" -o "${PREFIX}/bin/" @targets@
@bundles@go-licenses save @targets@ --save_path=library_licenses
