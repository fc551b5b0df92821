# shellcheck shell=bash
# What Feedbench asks of another machine. It arrives on the standard input of Bash, after find_tool.sh and before the
# call, so no word of it passes through the login shell.

# The programs of Slurm are often not on the PATH of a shell that ssh starts.
use_slurm() { type sbatch >/dev/null 2>&1 || PATH=$PATH:$(dirname "$(find_tool sbatch)"); }

# far_probe FOLDER [PATH_OF_TOOL]...
far_probe() {
    local root=${1:-${XDG_DATA_HOME:-$HOME/.local/share}} tool
    root=${root/#\~/$HOME}/feedbench/far
    (umask 077 && mkdir -p "$root") && root=$(cd -P "$root" && pwd) || return 1
    printf '%s=%s\n' root "$root" home "$HOME" platform "$(this_platform)"
    for tool in "${@:2}"; do
        printf '%s=%s\n' "${tool##*/}" "$(find_tool "${tool##*/}" "$tool")"
    done
}

# far_start RUN_FOLDER [sbatch OPTION...]: starts the job once, however often it is called, and prints its number.
far_start() {
    local run=$1
    trap '' HUP PIPE
    if mkdir "$run/submitted" 2>/dev/null; then
        if [[ $# -gt 1 ]]; then
            use_slurm
            sbatch "${@:3}" --parsable --no-requeue --job-name="feedbench-${run##*/}" --chdir="$run" \
                --output="$run/job.out" --error="$run/job.out" "$run/job/job.sh" "$run" >"$run/number.new" 2>"$run/refusal"
        else
            echo "$HOSTNAME" >"$run/host"
            (trap - HUP PIPE && exec setsid bash "$run/job/job.sh" "$run" >"$run/job.out" 2>&1) &
            echo $! >"$run/number.new"
        fi
        mv "$run/number.new" "$run/number"
    fi
    for _ in {1..300}; do [[ -f $run/number ]] || sleep 0.2; done
    [[ -s $run/number ]] || { cat "$run/refusal" >&2 || echo 'The job was not started.' >&2; }
    [[ -s $run/number ]] && cut -d ';' -f 1 "$run/number"
}

# Of a job without Slurm. On another login node that cannot be told.
is_gone() {
    [[ -f $1/host && $(<"$1/host") == "$HOSTNAME" ]] && ! grep -qsF "$1" "/proc/$(<"$1/number")/cmdline"
}

# far_log RUN_FOLDER OFFSET SECONDS: prints the log from there until the job ends. Returns 3 where the time ran out.
far_log() {
    local run=$1 offset=$2 size ended
    while kill -0 "$PPID" 2>/dev/null; do
        ended=
        if [[ -f $run/status ]] || is_gone "$run"; then ended=1; fi
        [[ -d $run ]] || { echo "$run has been deleted." >&2 && return 1; }
        size=$({ wc -c <"$run/build.log"; } 2>/dev/null)
        if [[ ${size:-0} -gt $offset ]]; then
            tail -c "+$((offset + 1))" "$run/build.log" | head -c "$((size - offset))" || return 1
            offset=$size
        fi
        [[ -z $ended ]] || return 0
        [[ $SECONDS -lt $3 ]] || break
        sleep 0.3
    done
    return 3
}

# The states of all the user's jobs, in one question.
far_queue() {
    use_slurm
    squeue --noheader --all --states=all --user="$(id -un)" --format='%j|%T|%r'
}

far_stop() {
    if [[ ! -f $1/host ]]; then
        use_slurm
        scancel --user="$(id -un)" --name="feedbench-${1##*/}"
    elif ! is_gone "$1"; then
        [[ $(<"$1/host") == "$HOSTNAME" ]] || { echo "The build runs on $(<"$1/host")." >&2 && return 1; }
        kill -TERM "$(<"$1/number")"
    fi
}

# far_outcome RUN_FOLDER WORK_FOLDER
far_outcome() {
    local run=$1
    [[ -f $run/status || ! -f $run/host ]] || bash "$run/job/job.sh" "$run" --sweep
    [[ ! -f $run/status ]] || printf '%s=%s\n' status "$(<"$run/status")" finished "$(date -r "$run/status" +%s)"
    [[ ! -f $run/started ]] || echo "started=$(<"$run/started")"
    echo "kilobytes=$(du -sk "$2/" "$run" 2>/dev/null | awk '{ sum += $1 } END { print sum }')"
    if [[ ! -f $run/host ]]; then
        use_slurm
        echo "accounted=$(sacct --noheader --parsable2 --allocations --format=state --jobs="$(<"$run/number")" 2>/dev/null | head -n 1)"
    fi
    echo "said=$(tail -n 5 "$run/job.out" 2>/dev/null | tr '\n' ' ')"
    cat "$run/job/cache.txt" 2>/dev/null
    return 0
}

# far_write FILE TEXT
far_write() { printf '%s\n' "$2" >"$1"; }

far_remove() {
    local folder
    for folder in "$@"; do
        # Files keep their modes: they may be hard links into the package cache.
        [[ ! -d $folder ]] || find "$folder" -type d ! -perm -700 -exec chmod u+rwx {} \;
        rm -rf "$folder" || return 1
    done
}

# far_empty_cache WORK_ROOT: also what killed builds have left in the stable folders.
far_empty_cache() {
    local folder
    for folder in "$1"/stable/*/; do
        folder=${folder%/}
        [[ ! -d $folder ]] || (flock -n 9 && [[ ! -L $(cat "$folder/.feedbench/owner") ]] && far_remove "$folder") 9>>"$folder.lock"
    done
    far_remove "$1/cache"
}
