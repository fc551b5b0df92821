# shellcheck shell=bash
# `./dev sanitize` and `./dev fuzz`, which share one build.

: "${root:?}"

# shellcheck disable=SC2034 # ./dev's build() reads $preset.
use_sanitizers() {
    preset=sanitize
    folder=$root/build-sanitize
    export ASAN_OPTIONS=allow_addr2line=1:${ASAN_OPTIONS:-}
    export UBSAN_OPTIONS=allow_addr2line=1:print_stacktrace=1:${UBSAN_OPTIONS:-}
}

# The sources whose strings make a target's dictionary, so that it knows each keyword that they do.
declare -A fuzzed_sources=([jinja]=jinja [selector]="recipe/written/selectors.cpp jinja" [log]="logs diagnosis/parsers"
    [package-list]=packages [elf]=packages/elf.cpp [script]="shell recipe/written/outline.cpp"
    [recipe-yaml]="recipe/render/v1 jinja" [convert]="recipe/convert recipe/model/key_names.cpp"
    [repodata]=channel/repodata_scanner.cpp)

# make_seeds NAME CORPUS: those that are binary, or that stand elsewhere already.
make_seeds() {
    local seeds=$root/tests/fuzz/seeds/$1 style packer
    case $1 in
    elf)
        for style in gnu sysv; do
            clang -shared -fPIC -fuse-ld=lld -s -nostartfiles "-Wl,-soname,libseed.so,-rpath,/lib,--hash-style=$style" \
                "$seeds/library.c" -o "$2/$style"
        done
        clang --target=powerpc-linux -shared -fPIC -fuse-ld=lld -s -nostdlib "$seeds/library.c" -o "$2/big-endian-32"
        ;;
    convert)
        for style in "$root"/tests/fixtures/convert/*/; do cp "$style/meta.yaml" "$2/$(basename "$style")"; done
        ;;
    log)
        cat "$root"/resources/rules/*.yaml | split --line-bytes=2000 - "$2/rules-"
        for packer in gzip bzip2 xz zstd; do "$packer" --stdout <"$seeds/bazel" >"$2/$packer"; done
        tar --create --blocking-factor=1 --directory "$seeds" bazel >"$2/tar"
        ;;
    esac
}

# fuzz [NAME...] [--seconds N]: one after the other. The corpus grows from run to run.
fuzz() {
    local seconds=600 names=() name work
    while (($#)); do
        if [[ $1 == --seconds ]]; then
            seconds=${2:?needs a number}
            shift
        elif [[ -v fuzzed_sources[$1] ]]; then
            names+=("$1")
        else
            echo "dev: there is no fuzz target '$1'. They are: ${!fuzzed_sources[*]}" >&2
            return 2
        fi
        shift
    done
    ((${#names[@]})) || names=("${!fuzzed_sources[@]}")
    use_sanitizers
    build feedbench_fuzz
    use_toolchain
    for name in "${names[@]}"; do
        work=$folder/fuzz/$name
        mkdir -p "$work/corpus"
        make_seeds "$name" "$work/corpus"
        # shellcheck disable=SC2086 # Several paths.
        (cd "$root/models" && LC_ALL=C grep -rohE '"[]-~ !#-[]{1,40}"' ${fuzzed_sources[$name]}) | sort -u >"$work/dictionary"
        if ! XDG_CONFIG_HOME=$work "$folder/bin/feedbench_fuzz" "--target=$name" "-max_total_time=$seconds" -max_len=4096 \
            -timeout=120 -rss_limit_mb=4096 "-dict=$work/dictionary" "-artifact_prefix=$work/" \
            "$work/corpus" "$root/tests/fuzz/seeds/$name" >"$work/log" 2>&1; then
            grep -vE '^(#[0-9]+\s|"|INFO: )' "$work/log" | tail -n 80
            return 1
        fi
        echo "$name: $(grep '^Done ' "$work/log")"
    done
}
