#!/usr/bin/env bash
# job.sh RUN_FOLDER           is one build on a machine without Feedbench: it logs it, and ends all that it started.
# job.sh RUN_FOLDER --sweep   ends what a killed job has left.

run=$1 job=$1/job arguments=() variables=()
# shellcheck source=/dev/null
source "$job/job.conf"
# shellcheck source=resources/runner/stable_folder.sh
source "$job/stable_folder.sh"
# shellcheck source=resources/runner/find_tool.sh
source "$job/find_tool.sh"
: "${program:?}" "${folder:?}" "${stage?}" "${platform?}" "${isolated?}" "${tools:?}"

# A daemon such as Bazel's server leaves its parent, but keeps the script's variables.
build_processes() {
    local place
    place=$(cd -P "$work" 2>/dev/null && pwd) || place=$work
    {
        grep -lzxF "FEEDBENCH_RUN=$run" /proc/[0-9]*/environ
        grep -lzE "^(SRC_DIR|PREFIX)=$place/" /proc/[0-9]*/environ
        grep -H '^PPid:' /proc/[0-9]*/status
    } 2>/dev/null | awk -F '[/\t]' '$4 == "environ" { ours[$3] } NF == 5 { parent[$3] = $5 }
        END { for (pid in parent) for (up = pid; up in parent; up = parent[up]) if (up in ours) { print pid; break } }'
}

# Quickly, since Slurm kills this script soon after it has asked it to end.
end_processes() {
    local first left try
    mapfile -t first < <(build_processes)
    [[ ${#first[@]} -gt 0 ]] || return 0
    kill -TERM "${first[@]}" 2>/dev/null
    for try in {1..50}; do
        sleep 0.1
        mapfile -t left < <(build_processes)
        [[ $try -lt 5 ]] || kill -KILL "${left[@]}" "${first[@]}" 2>/dev/null
        [[ ${#left[@]} -gt 0 || $try -lt 5 ]] || return 0
    done
}

# Jobs share the environment, so one makes it and the others wait.
install_tool() {
    local micromamba
    if ! micromamba=$(find_tool micromamba); then
        echo "ERROR: $HOSTNAME has neither ${program##*/} nor micromamba."
        return 1
    fi
    mkdir -p "$tools"
    (
        flock 8
        [[ -f $tools/${program##*/}/.complete ]] && exit
        rm -rf "${tools:?}/${program##*/}"
        "$micromamba" create --yes --quiet --prefix "$tools/${program##*/}" --override-channels --channel conda-forge \
            "${program##*/}" ccache && touch "$tools/${program##*/}/.complete"
    ) 8>"$tools/lock" && program=$tools/${program##*/}/bin/${program##*/}
}

choose_command() {
    local found name
    if [[ -n $platform && $platform != "$(this_platform)" ]]; then
        echo "ERROR: This config is built on $platform, and $HOSTNAME is $(this_platform)."
        return 1
    fi
    if found=$(find_tool "${program##*/}" "$program"); then program=$found; else install_tool || return 1; fi
    PATH=$PATH:${program%/*}
    ccache=$(find_tool ccache "${ccache:-}")
    for name in $(compgen -e); do
        if [[ $name =~ ^(ANACONDA|BINSTAR|FEEDSTOCK|PREFIX|QUETZ|STAGING_BINSTAR)_(API_)?(KEY|TOKEN)$ ]] ||
            [[ -n $isolated && ! ${name^^} =~ ^(PATH|LANG|LC_.*|TMPDIR|USER|SLURM_CPUS_ON_NODE|.*_PROXY|SSL_CERT_.*|.*_CA_BUNDLE)$ ]]; then
            export -n "${name?}"
        fi
    done
    [[ -z ${SLURM_CPUS_ON_NODE:-} ]] || export CPU_COUNT=$SLURM_CPUS_ON_NODE
    words=("$program" "${arguments[@]}")
    mkdir -p "$folder" && cd "$folder" || return 1
}

finish() {
    end_processes
    # The log is whole once its copier has gone.
    for _ in {1..50}; do kill -0 "${copier:-}" 2>/dev/null && sleep 0.1; done
    cd /
    leave_stable_folder
    [[ -z $stage ]] || rm -rf "$stage"
}

if [[ ${2:-} == --sweep ]]; then
    finish
    exit 0
fi

trap 'is_stopped=1' TERM INT HUP
date +%s >"$run/started"
# Through a pipe: a script that opens /dev/stdout would empty a file.
exec 3> >(trap '' TERM INT HUP && exec cat >>"$run/build.log")
copier=$!
status=1
if choose_command >&3 2>&3 && enter_stable_folder >&3 2>&3 && [[ -z ${is_stopped:-} ]]; then
    env "${variables[@]}" "FEEDBENCH_RUN=$run" "${words[@]}" >&3 2>&3 3>&- </dev/null &
    wait $!
    status=$?
fi
exec 3>&-
finish
echo "$status" >"$run/status.new" && mv "$run/status.new" "$run/status"
exit "$status"
