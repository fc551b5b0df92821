# shellcheck shell=bash

# find_tool NAME [PATH]: the shell that ssh starts seldom has conda's folders on its PATH.
find_tool() {
    local place
    type -P "$1" && return
    for place in "${2:-}" "$(bash -lc "type -P $1" 2>/dev/null </dev/null | tail -n 1)" \
        "$HOME"/{miniforge3,mambaforge,miniconda3,anaconda3,micromamba,.pixi,.local}/bin/"$1" /opt/conda/bin/"$1"; do
        [[ -f $place && -x $place ]] && echo "$place" && return
    done
    return 1
}

this_platform() {
    case $(uname -sm) in
    'Linux x86_64') echo linux-64 ;;
    Linux*) echo "linux-$(uname -m)" ;;
    *) uname -sm ;;
    esac
}
