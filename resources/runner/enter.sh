#!/usr/bin/env bash
# enter.sh COMMAND...           becomes the command, with the run's work folder at its stable path.
# enter.sh --leave              moves the folder back.
# enter.sh --visit COMMAND...   does both, for a shell.

job=${0%/*}
# shellcheck source=/dev/null
source "$job/job.conf"
# shellcheck source=resources/runner/stable_folder.sh
source "$job/stable_folder.sh"

case $1 in
--leave)
    leave_stable_folder
    ;;
--visit)
    words=("${@:2}")
    fills_cache=
    if enter_stable_folder; then
        # Without the lock, so that a daemon which the shell leaves behind does not keep it.
        "${words[@]}" 9>&-
        leave_stable_folder
    else
        read -rp 'Press Enter to close. '
    fi
    ;;
*)
    words=("$@")
    enter_stable_folder || exit
    shopt -s execfail
    # shellcheck disable=SC2093
    exec "${words[@]}"
    echo "error $1: cannot be started" >>"$job/cache.txt"
    exit 126
    ;;
esac
