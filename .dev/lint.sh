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

# Prints each compiled unit, which is most often a whole folder, followed by the project's files that it includes.
unit_inputs() {
    ninja -C build -t deps | awk -v root="$root/" '
        function flush() { if (inputs) print unit inputs; unit = inputs = "" }
        /^[^ ]/ { flush(); isObject = /\.o: /; next }
        !isObject { next }
        { sub(/^ +/, ""); if (index($0, root) == 1) $0 = substr($0, length(root) + 1); else if (!sub(/^\.\.\//, "") && !/^\//) $0 = "build/" $0 }
        !unit && /\.(cpp|cxx)$/ && !/cmake_pch/ { unit = $0 }
        /^(app|models|widgets|tests)\/.*\.(cpp|h)$/ { inputs = inputs " " $0 }
        END { flush() }' | grep -E '^[^ ]+ .*\.cpp( |$)'
}

# tidy UNIT INPUT...: outside CI, a clean result is remembered by its inputs.
tidy() {
    local stamp
    stamp=$tidy_cache/$(sha256sum .clang-tidy "${@:2}" | sha256sum | cut -c1-32)
    [[ -f $stamp && -z ${CI:-} ]] || { clang-tidy --quiet -p build "$1" && touch "$stamp"; }
}

# check_tidy SOURCE...: the units that hold them, the largest first.
check_tidy() {
    export tidy_cache=$toolchain.tidy
    export -f tidy
    mkdir -p "$tidy_cache"
    unit_inputs | grep -wF -f <(printf '%s\n' "$@") | awk '{ print NF, $0 }' | sort -rn | cut -d' ' -f2- |
        xargs -r -L 1 -P "$(nproc)" bash -c 'tidy "$@"' tidy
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
    check_tidy "${sources[@]}" || status=1
    ((status)) || echo "lint: clean"
    return $status
}

format_sources() {
    cd "$root" || return
    project_files '*.cpp' '*.h' | xargs clang-format -i
    project_files '*.py' | xargs -r "$tools/bin/ruff" format --quiet --config .dev/ruff.toml
}
