#!/usr/bin/env bash
# cached_bazel.sh BUILD_PREFIX PREFIX ARGUMENTS: Bazel, with the cache's options after a command that builds.

hooks=${0%/*} build=$1 host=$2
shift 2
# shellcheck source=/dev/null
source "$hooks/cache.conf"
# shellcheck source=resources/runner/fingerprint.sh
source "$hooks/fingerprint.sh"
: "${cache:?}" "${remote_cache?}" "${netrc:?}"

# Bazel does not look into the compiler, the prefixes or the scripts of a toolchain. All of that names the cache.
unseen_inputs() {
    local changed
    packages_in "$build"
    packages_in "$host"
    printf '%s\n' "${CFLAGS-}" "${CXXFLAGS-}" "${CPPFLAGS-}" "${LDFLAGS-}"
    changed=$(files_in "$build/" "$host/" | LC_ALL=C comm -3 - "$build/conda-meta/.files-at-start" | sed 's/^\t//;s/\t.*//')
    grep -v /conda-meta/ <<<"$changed" | LC_ALL=C sort -u | xargs -rd '\n' sha256sum 2>&1
    find ./*toolchain*/ -type f -print0 | LC_ALL=C sort -z | xargs -0r sha256sum
    compgen -G "$build/bin/*-cc" || { cc --version && ld --version && ls -lLd /usr/include /usr/lib/*/; }
} 2>/dev/null

startup=()
while [[ $# -gt 0 && $1 == -* ]]; do
    if [[ $1 =~ ^--(output_user_root|output_base|install_base|bazelrc|server_javabase|host_jvm_args|max_idle_secs)$ ]]; then
        startup+=("$1")
        shift
    fi
    startup+=("$1")
    shift
done
[[ ${1-} =~ ^(build|test|run)$ ]] || exec "$build/bin/.uncached-bazel" "${startup[@]}" "$@"

now=$(unseen_inputs | digest)
# The property also voids what the server has built, so it stays as the build's first call found it.
[[ -s $build/conda-meta/.first-call ]] || echo "$now" >"$build/conda-meta/.first-call"
first=$(<"$build/conda-meta/.first-call")
options=("--disk_cache=$cache/bazel/$now" "--remote_default_exec_properties=feedbench=$first" --remote_download_outputs=all)
if [[ -n $remote_cache && $now == "$first" ]]; then
    options+=("--remote_cache=$remote_cache")
    [[ ! -f $hooks/netrc ]] || netrc=$hooks/netrc
    [[ ! -f $netrc ]] || export NETRC=$netrc
fi
exec "$build/bin/.uncached-bazel" "${startup[@]}" "$1" "${options[@]}" "${@:2}"
