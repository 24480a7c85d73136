#!/bin/sh
# The README's example, the manual's table of sizes, and the links between pages.
. tests/support/cli.sh

# block N: the README's Nth fenced block.
block() {
    awk -v wanted="$1" '/^```/ { inside = !inside; blocks += inside; next }
        inside && blocks == wanted' README.md
}

example_prints_what_it_says() {
    block 1 >"$tmp/example.c" && block 2 >"$tmp/want" && [ -s "$tmp/want" ] &&
        ${CC:-cc} -std=c11 -Wall -Wextra -Wconversion -Werror -Ilib/include "$tmp/example.c" \
            "$BUILD/host/libgridwave.a" -o "$tmp/example" && "$tmp/example" | cmp - "$tmp/want"
}

# Each cell of the table becomes an assertion. On a 32-bit CPU both kinds of entry are three words.
sizes_are_current() {
    awk -F '|' '
        BEGIN {
            print "#include <gridwave/gridwave.h>"
            print "#define gw_entry_room_ uint32_t[3]\n#define gw_dijkstra_entry_ uint32_t[3]"
        }
        /^\| Size macro/ { split($0, sides, "|") }
        /^\| `GW_/ {
            gsub(/`/, "")
            for (i = 3; i < NF; i++) {
                split(sides[i], side, "x")
                gsub(/,/, "", $i)
                print "#define w " side[1] "\n#define h " side[2]
                print "_Static_assert(" $2 " == " $i ", \"" sides[i] $2 "\");\n#undef w\n#undef h"
                cells++
            }
        }
        END { if (!cells) print "#error no table" }' lib/docs/searches.md |
        ${CC:-cc} -std=c11 -DGW_WORD_BITS=32 -Ilib/include -fsyntax-only -x c -
}

links_lead_somewhere() {
    awk '{ while (match($0, /\]\([^)#]+/)) {
        print substr($0, RSTART + 2, RLENGTH - 2); $0 = substr($0, RSTART + RLENGTH) } }' "$1" |
        while read -r target; do
            case $target in https:*) continue ;; esac
            [ -e "$(dirname "$1")/$target" ] || { echo "$1: no $target" && exit 1; }
        done
}

# Each #name is a heading of its page, spelt as GitHub does.
anchors_lead_somewhere() {
    awk '{ while (match($0, /\]\([^):]*#[^)]+/)) {
        print substr($0, RSTART + 2, RLENGTH - 2); $0 = substr($0, RSTART + RLENGTH) } }' "$1" |
        while IFS='#' read -r target anchor; do
            awk -v anchor="$anchor" 'sub(/^#+ /, "") {
                    name = tolower($0); gsub(/[^a-z0-9 _-]/, "", name); gsub(/ /, "-", name)
                    if (name == anchor) found = 1 }
                END { exit !found }' "$(dirname "$1")/${target:-${1##*/}}" ||
                { echo "$1: no $target#$anchor" && exit 1; }
        done
}

check "the README's example" example_prints_what_it_says
check 'the table of sizes' sizes_are_current
for page in README.md lib/docs/*.md; do
    check "the links in $page" links_lead_somewhere "$page"
    check "the anchors in $page" anchors_lead_somewhere "$page"
    [ "$page" = README.md ] || check "the README lists $page" grep -qF "($page)" README.md
done
finish
