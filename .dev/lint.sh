# shellcheck shell=bash
# `./dev lint` and `./dev format`.

: "${root:?}" "${tools:?}"

# Each folder of models/ may include only itself and those before it.
model_layers=(text process git packages jinja shell recipe logs checks diagnosis builds compare)

# project_files PATTERN...: the files that git tracks or would track.
project_files() {
    local file
    git -C "$root" ls-files --cached --others --exclude-standard -- "$@" ':!resources/examples' ':!tests/fixtures' |
        while read -r file; do [[ ! -f $root/$file ]] || echo "$file"; done
}

check_import_order() {
    local index later faults
    faults=$(
        grep -rnE '#include "(app|tests)/' widgets
        grep -rnE '#include "(app|tests|widgets)/' models
        for index in "${!model_layers[@]}"; do
            later=$(IFS='|' && echo "${model_layers[*]:index+1}")
            grep -rsnE "#include \"models/($later)/" "models/${model_layers[index]}"
        done
    ) || true
    [[ -z $faults ]] || { printf 'Imports against the order in docs/architecture.md:\n%s\n' "$faults" && return 1; }
}

check_python() {
    local files
    mapfile -t files < <(project_files '*.py')
    ((${#files[@]})) || return 0
    "$tools/bin/ruff" check --quiet --config .dev/ruff.toml "${files[@]}" &&
        "$tools/bin/ruff" format --quiet --diff --config .dev/ruff.toml "${files[@]}" &&
        "$tools/bin/mypy" --strict --no-error-summary --cache-dir build/mypy "${files[@]}"
}

# lint [FILE...]: with files, clang-tidy reads only those; the quick checks always cover everything.
lint() {
    cd "$root" || return
    local status=0
    project_files '*.cpp' '*.h' | xargs clang-format --dry-run --Werror || status=1
    project_files dev '.ci/*' '*.sh' | xargs shellcheck --external-sources || status=1
    check_python || status=1
    check_import_order || status=1
    if (($#)); then printf '%s\n' "$@"; else project_files; fi | { grep '\.cpp$' || true; } |
        xargs -r -n 1 -P "$(nproc)" clang-tidy --quiet -p build || status=1
    ((status)) || echo "lint: clean"
    return $status
}

format_sources() {
    cd "$root" || return
    project_files '*.cpp' '*.h' | xargs clang-format -i
    project_files '*.py' | xargs -r "$tools/bin/ruff" format --quiet --config .dev/ruff.toml
}
