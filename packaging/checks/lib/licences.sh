# shellcheck shell=bash
# Holds docs/licences.md against what a bundle has. Needs lib/trial.sh before it.

# listed_in COLUMN HEADING... prints the `names` in that column of the tables under these headings.
listed_in() {
    local heading
    for heading in "${@:2}"; do
        sed -n "/^## $heading\$/,/^## /p" docs/licences.md | grep '^|' | cut -d'|' -f$(($1 + 1)) |
            grep -oP '\x60\K[^\x60, ]+(?=\x60)'
    done | sort -u
}

sources_of() { sed '1,/^$/d; s/ .*//' "$1/sources.txt" | sort -u; }

has_texts() {
    local name
    for name in $(sources_of "$1") hotseat boost mathjax Apache-2.0 GPL-3 LGPL-2.1 LGPL-3; do
        [[ -s $1/$name.txt ]] || { echo "$name.txt is missing" >&2 && return 1; }
    done
}

# try_licences FOLDER HEADING, where the heading is that of the bundle's own table.
try_licences() {
    expect "it has today's list of licences" cmp docs/licences.md "$1/README.txt"
    expect "the list names the bundle's source packages, and no others" \
        diff <(listed_in 2 'In the Windows packages and the tarball' "$2") <(sources_of "$1")
    expect "each has its licence's text" has_texts "$1"
}

# The tarball's sources are found from its files. Those for Windows are not, so the list names each DLL too.
try_listed_dlls() {
    expect "the list names its DLLs, and no others" \
        diff <(listed_in 3 'In the Windows packages and the tarball' 'Only on Windows') \
        <(find "$1" -maxdepth 1 -name '*.dll' -printf '%f\n' | sort)
}
