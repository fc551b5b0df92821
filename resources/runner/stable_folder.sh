# shellcheck shell=bash
# Compilers' caches hit only where the paths are the same. So while a build runs, its work folder lies at a path that
# is the same for every build of its config, and a link stands in its place.

: "${job:?}" "${work:?}" "${stable?}" "${cache:?}" "${cache_kilobytes:?}" "${fills_cache?}" "${remote_cache?}"

note() { printf 'note %s\n' "$1" >>"$job/cache.txt"; }

lock_stable_folder() { mkdir -p "${stable%/*}" && exec 9>>"$stable.lock" && flock -n 9; }

# Moves whatever lies there back to its own run. The lock must be held.
vacate_stable_folder() {
    local owner
    [[ -d $stable ]] || return 0
    owner=$(cat "$stable/.feedbench/owner" 2>/dev/null)
    if [[ -L $owner ]]; then
        rm "$owner" && mv -T "$stable" "$owner"
    else
        find "$stable" -type d -exec chmod u+rwx {} \; && rm -rf "$stable"
    fi
}

move_to_stable_folder() {
    vacate_stable_folder && mkdir -p "$work/.feedbench" && echo "$work" >"$work/.feedbench/owner" &&
        mv -T "$work" "$stable" && ln -s "$stable" "$work"
}

# The tools start the build script with an environment of their own. These hooks run between the making of the build's
# environments and the script, and pass nothing on to it.
install_hooks() {
    local hooks=$stable/.feedbench
    mkdir -p "$hooks/bin" "$hooks/python" "$cache"
    cp "$job/wrap_tools.sh" "$job/cached_bazel.sh" "$job/fingerprint.sh" "$hooks/"
    cp "$job/sitecustomize.py" "$hooks/python/"
    printf '%s=%q\n' cache "$cache" cache_kilobytes "$cache_kilobytes" remote_cache "$remote_cache" \
        ccache "${ccache:-}" netrc "$HOME/.netrc" >"$hooks/cache.conf"
    if [[ ${words[0]} == *rattler-build* ]]; then
        printf '#!%s\nexec %q %q --then-bash "$@"\n' "$BASH" "$BASH" "$hooks/wrap_tools.sh" >"$hooks/bin/bash"
        chmod +x "$hooks/bin/bash"
        export PATH=$hooks/bin:$PATH
    else
        export PYTHONPATH=$hooks/python${PYTHONPATH:+:$PYTHONPATH}
    fi
}

# Changes the paths in the command `words`. Fails only where a kept work folder cannot get its path back.
enter_stable_folder() {
    local login=${FEEDBENCH_CACHE_LOGIN:-} obstacle='Another build of this config, or a terminal in one, is still open'
    unset FEEDBENCH_CACHE_LOGIN
    [[ -n $stable && (-n $fills_cache || -f $work/.feedbench/owner) ]] || return 0
    type flock >/dev/null 2>&1 || obstacle='This machine has no flock'
    if ! { lock_stable_folder && move_to_stable_folder; } 2>/dev/null; then
        exec 9>&-
        if [[ -z $fills_cache ]]; then
            echo "error $obstacle. This needs its folder, so try again after that." | tee -a "$job/cache.txt" | cut -c7- >&2
            return 1
        fi
        rm -f "$work/.feedbench/owner"
        note "$obstacle, so this build has no cache."
        echo "Feedbench: $obstacle, so this build has no cache."
        return 0
    fi
    touch "$job/entered"
    rm -f "$stable/.feedbench/ccache.log" "$stable/.feedbench/notes"
    [[ -z $login ]] || (umask 077 && printf '%s\n' "$login" >"$stable/.feedbench/netrc")
    [[ -z $fills_cache ]] || install_hooks
    words=("${words[@]//"$work"/"$stable"}")
    cd -P . || return 1
}

# The least recently used files go first. Both tools take a missing one for a miss.
shrink_cache() {
    find "$cache" -type f -printf '%T@ %k %p\n' | sort -rn |
        awk -v most="$cache_kilobytes" '(total += $2) > most { print $3 }' | xargs -r rm -f
}

# Call it once the build's processes have ended.
leave_stable_folder() {
    local hooks=$work/.feedbench
    [[ -f $job/entered && -f $hooks/owner ]] || return 0
    if [[ -L $work ]] && { flock -n 9 || lock_stable_folder; } 2>/dev/null; then
        vacate_stable_folder
    fi
    exec 9>&-
    rm -f "$hooks/netrc"
    [[ ! -f $hooks/notes ]] || sort -u "$hooks/notes" >>"$job/cache.txt"
    [[ ! -f $hooks/ccache.log ]] || awk '/^(direct|preprocessed)_cache_hit$/ { ++hits } /^cache_miss$/ { ++misses }
        END { print "ccache", hits + 0, hits + misses }' "$hooks/ccache.log" >>"$job/cache.txt"
    [[ ! -f $hooks/used ]] || shrink_cache
}
