# shellcheck shell=bash
# Commands and options come from the program's own help, so they are never out of date.

_feedbench_configs() {
    local word file
    for word in "${COMP_WORDS[@]:2}" .; do
        for file in "${word/#\~/$HOME}"/{,../}.ci_support/*.yaml; do
            [[ ! -f $file ]] || basename "$file" .yaml
        done
    done
}

_feedbench() {
    local program=$1 current=$2 previous=$3 words word
    if [[ $previous == --config ]]; then
        words=$(_feedbench_configs)
    elif [[ $previous == --ignore ]]; then
        words=$("$program" lint --list | awk 'NR > 1 { print $1 }')
    elif ((COMP_CWORD == 1)) && [[ $current == -* ]]; then
        words=$'--example\n--help\n--version'
    else
        words=$("$program" --help | sed -n 's/^  \([a-z]\+\)  .*/\1/p')
        if ((COMP_CWORD > 1)); then
            # Any other first word is a path, which would open the window.
            [[ $current == -* && $'\n'$words$'\n' == *$'\n'"${COMP_WORDS[1]}"$'\n'* ]] || return 0
            words=$("$program" "${COMP_WORDS[1]}" --help | sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p')
        fi
    fi
    # Not compgen -W, which would expand what a file's name holds.
    while read -r word; do
        [[ -z $word || $word != "$current"* ]] || COMPREPLY+=("$(printf %q "$word")")
    done <<<"$words"
}

complete -o default -F _feedbench feedbench
