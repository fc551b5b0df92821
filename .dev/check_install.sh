#!/usr/bin/env bash
# `./dev check-install [clone] [package]`: installs the committed Feedbench outside the checkout, removes the clone
# that it came from, and uses it.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=.dev/environments.sh
source "$root/.dev/environments.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "check-install: $1" >&2
    exit 1
}

install_from_clone() { "$scratch/clone/dev" install "$1"; }

install_from_package() {
    local recipe=resources/packaging/recipe
    prepare_highlighting
    export FEEDBENCH_HIGHLIGHTING_ROOT=${highlighting%/lib*/cmake/*}
    "$root/dev" run lint "$scratch/clone/$recipe"
    XDG_DATA_HOME=$scratch/data "$root/dev" run build "$scratch/clone/$recipe" --json >"$scratch/build.json" ||
        fail "the package did not build: $(cat "$scratch/build.json")"
    local package
    package=$(sed -n 's/^ *"\(.*\/feedbench-[^/]*\.conda\)"$/\1/p' "$scratch/build.json")
    "$(package_manager)" create --yes --quiet --prefix "$1" --override-channels \
        --channel "file://${package%/*/*}" --channel conda-forge feedbench
    rm -rf "$scratch/data"
}

# use PREFIX: as a new user would, with nothing activated.
use() {
    local home=$1.home file window
    mkdir "$home"
    local feedbench=(env -i -C "$home" "HOME=$home" PATH=/usr/bin:/bin QT_QPA_PLATFORM=offscreen "$1/bin/feedbench")
    for file in applications/feedbench.desktop icons/hicolor/scalable/apps/feedbench.svg man/man1/feedbench.1 \
        metainfo/org.feedbench.Feedbench.metainfo.xml bash-completion/completions/feedbench; do
        [[ -s $1/share/$file ]] || fail "share/$file is missing"
    done

    printf 'ld: cannot find -lz\ncollect2: error: ld returned 1 exit status\n' >"$home/build.log"
    [[ $("${feedbench[@]}" diagnose build.log --json) == *'"link.library-not-found"'* ]] || fail "no diagnosis"

    mkdir -p "$home/channel/noarch" "$home/recipe"
    echo '{"packages": {"a-1-0.tar.bz2": {"name": "a", "version": "1", "build": "0", "build_number": 0}}}' \
        >"$home/channel/noarch/repodata.json"
    printf 'package:\n  name: b\n  version: 1\nrequirements:\n  run:\n    - a\n' >"$home/recipe/meta.yaml"
    "${feedbench[@]}" solve recipe --channel "$home/channel" --offline >/dev/null || fail "it does not solve"

    "${feedbench[@]}" convert recipe >/dev/null || fail "it does not convert"
    grep -qs 'name: b' "$home/recipe/recipe.yaml" || fail "converting wrote no recipe.yaml"

    # Only rattler-build and its cache of packages come from outside.
    cp -r "$root/resources/examples/missing-module" "$home/broken"
    local packages=${RATTLER_CACHE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/rattler/cache}
    XDG_CONFIG_HOME=$home/.config XDG_DATA_HOME=$home/.local/share XDG_CACHE_HOME=$home/.cache \
        RATTLER_CACHE_DIR=$packages PATH=/usr/bin:/bin:$tools/bin \
        "$1/bin/feedbench" repair "$home/broken" >"$home/repair.log" 2>&1 || fail "it does not repair: $(tail "$home/repair.log")"
    grep -q -- '- pyyaml' "$home/broken/recipe.yaml" || fail "the repair wrote no requirement"

    # The window lists a feedstock as recent once it has opened it.
    "${feedbench[@]}" --example &
    window=$!
    for _ in {1..300}; do
        grep -qs missing-lz "$home/.config/feedbench/feedbench.conf" && break
        sleep 0.1
    done
    kill "$window" || fail "the window ended by itself"
    grep -qs missing-lz "$home/.config/feedbench/feedbench.conf" || fail "the window did not open the example"
    "${feedbench[@]}" render .local/share/feedbench/examples/missing-lz >/dev/null || fail "the example does not render"
}

create_environment "$tools" "$root/.dev/tools.yml"
(($#)) || set -- clone package
for way in "$@"; do
    [[ $way == clone || $way == package ]] || fail "'$way' is neither clone nor package"
    git clone --quiet "file://$root" "$scratch/clone"
    "install_from_$way" "$scratch/$way-prefix"
    rm -rf "$scratch/clone"
    use "$scratch/$way-prefix"
    echo "check-install: the $way works"
done
