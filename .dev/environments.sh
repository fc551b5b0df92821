# shellcheck shell=bash
# Creates what ./dev needs in the user's cache folder, where every clone shares it.

: "${root:?}"
cache=${FEEDBENCH_DEV_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/feedbench-dev}

# An environment is named after its specification, so a changed file gets a fresh one.
fingerprint() { sha256sum "$1" | cut -c1-10; }
toolchain=$cache/toolchain-$(fingerprint "$root/environment.yml")
tools=$cache/tools-$(fingerprint "$root/.dev/tools.yml")
highlighting=

package_manager() {
    local manager
    manager=$(type -P micromamba mamba conda | head -n 1) || true
    manager=${manager:-${MAMBA_EXE:-${CONDA_EXE:-}}}
    if [[ -z $manager ]]; then
        echo "dev: found none of micromamba, mamba and conda. Install one of them, or see docs/contributing/building.md." >&2
        exit 2
    fi
    echo "$manager"
}

# create_environment PREFIX SPECIFICATION
create_environment() {
    [[ -f $1/.complete ]] && return
    local manager specs
    manager=$(package_manager) || exit
    mapfile -t specs < <(sed -n '/^dependencies:/,$s/^  - //p' "$2")
    mkdir -p "$cache"
    (
        flock 9
        [[ -f $1/.complete ]] && exit
        echo "dev: creating $1" >&2
        rm -rf "$1"
        "$manager" create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${specs[@]}" >&2
        touch "$1/.complete"
    ) 9>"$1.lock"
}

prepare_toolchain() { create_environment "$toolchain" "$root/environment.yml"; }

use_toolchain() {
    export PATH=$toolchain/bin:$PATH
    export PKG_CONFIG_PATH=$toolchain/lib/pkgconfig
    export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 CCACHE_PCH_EXTSUM=1
    export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
    # An activated environment's flags would point the build at other libraries.
    unset CFLAGS CXXFLAGS CPPFLAGS LDFLAGS CMAKE_PREFIX_PATH
}

# Last on PATH, so that the user's own conda-build, Python and git come first.
use_tools() {
    create_environment "$tools" "$root/.dev/tools.yml"
    export PATH=$PATH:$tools/bin FEEDBENCH_TOOLS_PREFIX=$tools FEEDBENCH_TOOLCHAIN_PREFIX=$toolchain
}

# conda-forge has no KSyntaxHighlighting for Qt 6. Debian 13's binary packages use only Qt's public ABI, so they
# are unpacked from the machine's own mirror with a private apt state; the system's apt set-up stays untouched.
download_highlighting() {
    local folder=$1 keyring=/usr/share/keyrings/debian-archive-keyring.gpg mirror package
    [[ -f $keyring && -n $(type -P apt-get) ]] || return 1
    mirror=$(apt-get update --print-uris | sed -n "s|^'\(.*/debian\)/dists/.*|\1|p" | sed -n 1p)
    [[ -n $mirror ]] || return 1
    rm -rf "$folder"
    mkdir -p "$folder/apt/lists/partial" "$folder/apt/parts" "$folder/apt/cache"
    echo "deb [signed-by=$keyring] $mirror trixie main" >"$folder/apt/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$folder/apt/sources.list" -o "Dir::Etc::sourceparts=$folder/apt/parts"
        -o "Dir::State::lists=$folder/apt/lists" -o "Dir::Cache=$folder/apt/cache" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update || return 1
    (cd "$folder/apt" && "${apt[@]}" download libkf6syntaxhighlighting{6,-dev,-data}) || return 1
    for package in "$folder"/apt/*.deb; do
        dpkg-deb -x "$package" "$folder" || return 1
    done
    rm -rf "$folder/apt"
    touch "$folder/.complete"
}

# Sets $highlighting to KSyntaxHighlighting's CMake folder: an installed one, else a downloaded one, else nothing.
prepare_highlighting() {
    local folder=$cache/kf6-syntax-highlighting prefix
    for prefix in /usr "$folder/usr"; do
        if [[ $prefix != /usr && ! -f $folder/.complete ]]; then
            (flock 9 && { [[ -f $folder/.complete ]] || download_highlighting "$folder" >&2; }) 9>"$folder.lock" || return 0
        fi
        for highlighting in "$prefix"/lib{,64,/*-linux-gnu}/cmake/KF6SyntaxHighlighting; do
            [[ -d $highlighting ]] && return
        done
        highlighting=
    done
}
