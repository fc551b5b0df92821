#!/usr/bin/env bash
# wrap_tools.sh BUILD_PREFIX PREFIX     puts Bazel or the compilers of a build's environment behind the cache.
# wrap_tools.sh --then-bash ARGUMENTS   the same, for rattler-build, which has asked for Bash.
# The tools keep their paths and names, so a build script and its package see no difference.

hooks=${0%/*}
# shellcheck source=/dev/null
source "$hooks/cache.conf"
# shellcheck source=resources/runner/fingerprint.sh
source "$hooks/fingerprint.sh"
: "${cache:?}" "${cache_kilobytes:?}" "${ccache?}"

# replace PROGRAM: with the script on standard input. The program is renamed, since it is a hard link into a cache.
replace() {
    mv "$1" "${1%/*}/.uncached-${1##*/}" && { echo "#!$BASH" && cat; } >"$1" && chmod +x "$1"
    touch "$hooks/used"
}

wrap_bazel() {
    printf 'exec %q %q %q %q "$@"\n' "$BASH" "$hooks/cached_bazel.sh" "$build" "$host" | replace "$build/bin/bazel"
    files_in "$build/" "$host/" >"$build/conda-meta/.files-at-start"
}

wrap_compilers() {
    local compiler version surroundings compilers=()
    for compiler in "$build"/bin/{*-gcc,*-g++,*-c++,*-cc,clang-[0-9]*}; do
        [[ -f $compiler && ! -L $compiler && $(head -c 4 "$compiler") == $'\x7fELF' ]] && compilers+=("$compiler")
    done
    [[ ${#compilers[@]} -gt 0 ]] || return 0
    if [[ -z $ccache ]]; then
        echo 'note ccache is not installed, so nothing that was compiled is cached.' >>"$hooks/notes"
        return 0
    fi
    version=$(packages_in "$build" '^(lib)?(gcc|gxx|clang|llvm|binutils|ld_impl)' | digest)
    # ccache's quick lookup misses a new header that hides another. It alone reads OBJCPLUS_INCLUDE_PATH, so after a
    # change of these, each file is preprocessed and found by its text.
    surroundings=$({
        packages_in "$build" && packages_in "$host" && cat conda_build.sh
        find . -name .git -prune -o -print | LC_ALL=C sort
    } 2>/dev/null | digest)
    for compiler in "${compilers[@]}"; do
        replace "$compiler" <<SCRIPT
if [[ -n \${FEEDBENCH_IN_CCACHE-} ]]; then
    unset OBJCPLUS_INCLUDE_PATH
elif [[ " \$* " == *" -c "* && \$* != *=native* && -z \${OBJCPLUS_INCLUDE_PATH-}\${CCACHE_DISABLE-} ]]; then
    unset "\${!CCACHE_@}"
    FEEDBENCH_IN_CCACHE=1 OBJCPLUS_INCLUDE_PATH=/$surroundings CCACHE_CONFIGPATH=/dev/null CCACHE_DIR=$cache/ccache \\
        CCACHE_MAXSIZE=${cache_kilobytes}k CCACHE_COMPILERCHECK=string:$version CCACHE_STATSLOG=$hooks/ccache.log \\
        exec ${ccache@Q} "\$0" "\$@"
fi
exec -a "\$0" $build/bin/.uncached-${compiler##*/} "\$@"
SCRIPT
    done
}

wrap_tools() {
    [[ -d $build/conda-meta && ! -e $build/conda-meta/.wrapped && $build == "${hooks%/*}"/* ]] || return 0
    # One environment for both would carry the scripts into the package.
    if [[ $build -ef $host ]]; then
        ! compgen -G "$build/bin/*-gcc" >/dev/null && [[ ! -e $build/bin/bazel ]] ||
            echo 'note The build and host environments are one, so this build has no cache.' >>"$hooks/notes"
        return 0
    fi
    touch "$build/conda-meta/.wrapped"
    if [[ -e $build/bin/bazel ]]; then
        wrap_bazel # Its sandbox would keep ccache from writing.
    elif [[ ! -e $build/bin/ccache && ! -e $build/bin/sccache ]]; then
        wrap_compilers
    fi
}

if [[ $1 != --then-bash ]]; then
    build=$1 host=$2
    wrap_tools
    exit 0
fi
build=${BUILD_PREFIX:-${PWD%/*}/build_env}
hosts=("${build%/*}"/host_env*)
host=${PREFIX:-${hosts[0]}}
wrap_tools
# Meanwhile the stand-in for Bash is away, or a script that looks for Bash would write its path into the package.
mv "$hooks/bin/bash" "$hooks/bin/.bash"
hash -r
bash "${@:2}"
status=$?
mv "$hooks/bin/.bash" "$hooks/bin/bash"
exit "$status"
