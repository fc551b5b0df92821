# shellcheck shell=bash
# What a cached result depends on, beyond what the tools see themselves.

digest() { sha256sum | cut -c1-20; }

# packages_in PREFIX [PATTERN]: their names and the checksums of their files. A package's own checksum is left out
# where it has those, since a sibling output gets a new one from every build.
packages_in() {
    local record
    for record in "$1"/conda-meta/*.json; do
        [[ -f $record && ${record##*/} =~ ${2:-.} ]] && printf '%s\0' "$record"
    done | xargs -0r grep -HoE '^ {3,}"(_path|sha256)": "[^"]*"|^  "(name|version|build)": "[^"]*"|^\{.+' | LC_ALL=C sort
}

# files_in PREFIX...: without what changes from merely running Python or Bazel.
files_in() {
    find "$@" \( -name __pycache__ -o -path '*/share/bazel' \) -prune -o ! -type d -printf '%p\t%s %T@ %l\n' | LC_ALL=C sort
}
