# shellcheck shell=bash
# `./dev lint` and `./dev format`.

: "${root:?}" "${tools:?}" "${toolchain:?}"

# For each folder, its subfolders in order. Each may include only itself and those before it.
declare -A layers=(
    [models]="core process git jinja shell network packages channel recipe source logs checks diagnosis builds compare forge session"
    [models/recipe]="model written render preview explain solve impact assist form convert rerender"
    [models/builds]="machine record snapshot monitor runners queue"
)

# project_files PATTERN...: the files that git tracks or would track.
project_files() {
    local file
    git -C "$root" ls-files --cached --others --exclude-standard -- "$@" ':!resources/examples' ':!resources/templates' ':!tests/fixtures' |
        while read -r file; do [[ ! -f $root/$file ]] || echo "$file"; done
}

check_import_order() {
    local parent folders index later path faults
    faults=$(
        grep -rnE '#include "(app|tests)/' widgets
        grep -rnE '#include "(app|tests|widgets)/' models
        for parent in "${!layers[@]}"; do
            read -ra folders <<<"${layers[$parent]}"
            for index in "${!folders[@]}"; do
                later=$(IFS='|' && echo "${folders[*]:index+1}")
                grep -rsnE "#include \"$parent/($later)/" "$parent/${folders[index]}"
            done
            for path in "$parent"/*; do
                [[ $path == *.txt || " ${layers[$parent]} " == *" ${path##*/} "* ]] || echo "$path has no place in the order"
            done
        done
    ) || true
    [[ -z $faults ]] || { printf 'Imports against the order in docs/contributing/architecture.md:\n%s\n' "$faults" && return 1; }
}

check_python() {
    local files
    mapfile -t files < <(project_files '*.py')
    ((${#files[@]})) || return 0
    "$tools/bin/ruff" check --quiet --config .dev/ruff.toml "${files[@]}" &&
        "$tools/bin/ruff" format --quiet --diff --config .dev/ruff.toml "${files[@]}" &&
        "$tools/bin/mypy" --strict --no-error-summary --cache-dir build/mypy "${files[@]}"
}

# Prints each compiled source followed by the project's headers that it includes.
source_inputs() {
    ninja -C build -t deps | awk -v root="$root/" '
        /^[^ ]/ { if (line) print line; line = ""; next }
        { sub(/^ +/, ""); if (index($0, root) == 1) $0 = substr($0, length(root) + 1); else if (!sub(/^\.\.\//, "")) next }
        /^(app|models|widgets|tests)\/.*\.(cpp|h)$/ && !/_autogen\// { line = line $0 " " }
        END { if (line) print line }'
}

# tidy SOURCE HEADER...: a clean result is remembered by its inputs.
tidy() {
    local stamp
    stamp=$tidy_cache/$(sha256sum .clang-tidy "$@" | sha256sum | cut -c1-32)
    [[ -f $stamp ]] || { clang-tidy --quiet -p build "$1" && touch "$stamp"; }
}

# check_tidy SOURCE...
check_tidy() {
    local inputs source
    inputs=$(source_inputs)
    export tidy_cache=$toolchain.tidy
    export -f tidy
    mkdir -p "$tidy_cache"
    for source in "$@"; do
        [[ $source != *.cpp ]] || grep -m 1 "^$source " <<<"$inputs" | sed 's/ $//' | grep . || echo "$source"
    done | xargs -r -L 1 -P "$(nproc)" bash -c 'tidy "$@"' tidy
}

# tidy_together SOURCE...: as one unit, since most of a run goes into Qt's headers. On any complaint, which may be a mere
# clash of private names, each is read alone.
tidy_together() {
    local source includes=() status=0
    for source in "${@:2}"; do includes+=(--extra-arg=-include "--extra-arg=$PWD/$source"); done
    clang-tidy --quiet -p build --checks=-bugprone-suspicious-include "${includes[@]}" "$1" &>/dev/null && return
    for source in "$@"; do clang-tidy --quiet -p build "$source" || status=1; done
    return $status
}

# check_tidy_afresh SOURCE...: remembers nothing. The sources of a top folder are compiled with the same flags.
check_tidy_afresh() {
    local folder
    export -f tidy_together
    for folder in $(printf '%s\n' "${@%%/*}" | sort -u); do
        printf '%s\n' "$@" | grep "^$folder/" | xargs -n 6
    done | xargs -r -L 1 -P "$(nproc)" bash -c 'tidy_together "$@"' tidy_together
}

# lint [FILE...]: with files, clang-tidy reads only those; the quick checks always cover everything.
lint() {
    cd "$root" || return
    local status=0 sources=("$@")
    project_files '*.cpp' '*.h' | xargs clang-format --dry-run --Werror || status=1
    project_files dev '.ci/*' 'tests/rigs/*' '*.sh' '*.bash' | xargs shellcheck --external-sources || status=1
    check_python || status=1
    check_import_order || status=1
    "$tools/bin/python" .dev/manual.py --check || status=1
    ((${#sources[@]})) || mapfile -t sources < <(project_files '*.cpp')
    if [[ -n ${CI:-} ]] && (($# == 0)); then
        check_tidy_afresh "${sources[@]}" || status=1
    else
        check_tidy "${sources[@]}" || status=1
    fi
    ((status)) || echo "lint: clean"
    return $status
}

format_sources() {
    cd "$root" || return
    project_files '*.cpp' '*.h' | xargs clang-format -i
    project_files '*.py' | xargs -r "$tools/bin/ruff" format --quiet --config .dev/ruff.toml
}
