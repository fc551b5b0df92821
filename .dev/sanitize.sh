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
    [repodata]=channel/repodata_scanner.cpp [patch]=source/patches [project]=source/upstream
    [feedstock]="checks/lint recipe/rerender" [archive]="packages/package_archive.cpp source/source_tree.cpp"
    [records]="builds/record/build_run.cpp packages/package_index.cpp diagnosis/rule.cpp forge/ci_link.cpp checks/doctor")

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
    archive)
        for style in ustar pax gnu; do
            tar --create --format=$style --blocking-factor=1 --directory "$seeds" info bin >"$2/$style"
        done
        bzip2 --stdout <"$2/ustar" >"$2/bzip2"
        (cd "$seeds" && cmake -E tar cf "$2/zip" --format=zip info bin jobs)
        ;;
    records)
        style=$root/tests/fixtures/formats/1/data/runs/20261201-120000-000
        (echo "--> run.json" && cat "$style/run.json" && printf '\n--> progress.json\n' && cat "$style/progress.json") >"$2/run"
        (echo "--> rules.yaml" && cat "$root/tests/fixtures/repair/own-rules.yaml") >"$2/rules"
        printf -- '--> cache/channel.msgpack.zst\n\x81\xa6shards\x81\xa1a\xc4\x02ab' >"$2/shards"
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
        if ! XDG_CONFIG_HOME=$work XDG_CACHE_HOME=$work/cache "$folder/bin/feedbench_fuzz" "--target=$name" "-max_total_time=$seconds" -max_len=4096 \
            -timeout=120 -rss_limit_mb=4096 "-dict=$work/dictionary" "-artifact_prefix=$work/" \
            "$work/corpus" "$root/tests/fuzz/seeds/$name" >"$work/log" 2>&1; then
            grep -vE '^(#[0-9]+\s|"|INFO: )' "$work/log" | tail -n 80
            return 1
        fi
        rm -rf "$work/cache"
        echo "$name: $(grep '^Done ' "$work/log")"
    done
}
