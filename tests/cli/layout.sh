#!/bin/sh
# The tree keeps the shape that design.md gives it.
. tests/support/cli.sh

# Prints "FROM TO" for each private #include of these files, as paths from the top.
includes() {
    awk -F '"' '/^#include "/ {
        path = FILENAME
        sub(/[^\/]*$/, $2, path)
        while (sub(/[^\/.]+\/\.\.\//, "", path)) { }
        print FILENAME, path
    }' "$@"
}

# The same for each use that these objects make of each other.
calls() {
    nm -P -A "$@" | awk '
        $3 == "U" { wanted[$1 " " $2] = 1 }
        $3 ~ /^[A-TV-Z]$/ { home[$2] = $1 }
        END { for (use in wanted) { split(use, part); if (part[2] in home) print part[1], home[part[2]] } }'
}

# A source file and its header count as one. Some tsorts report a circle and still succeed.
has_no_circle() {
    "$@" | sed 's/\.[ch] / /; s/\.[ch]$//' >"$tmp/pairs" && [ -s "$tmp/pairs" ] &&
        tsort "$tmp/pairs" 2>"$tmp/circles" >/dev/null && ! grep . "$tmp/circles"
}

crossings() {
    awk '{ split($1, from, "/"); split($2, to, "/") }
        from[1] == "lib" && to[2] != from[2] && to[2] != "core" && (to[2] != "grid" || from[2] == "core") &&
            from[2] != "solvers" { print }
        from[2] == "console" && to[2] == "host" { print }'
}

keeps_to_its_folders() {
    ! includes "$@" | crossings | grep .
}

fails() {
    ! "$@"
}

sources=$(sed 's|.*|lib/&|' lib/folders.txt | xargs sh -c 'find "$@" port/console port/host -name "*.[ch]"' sh)
objects=$(echo "$sources" | sed -n "s|\\(.*\\)\\.c\$|$BUILD/w8/\\1.o|p")
# shellcheck disable=SC2086 # These are lists of words.
{
    check 'no files include each other' has_no_circle includes $sources
    check 'or call each other' has_no_circle calls $objects
    check 'a folder includes only what it may' keeps_to_its_folders $sources
}
check 'the check sees a circle' fails has_no_circle printf 'a.c b.h\nb.c a.h\n'
check 'the check sees a crossing' test -n "$(echo 'lib/route/a.c lib/flood/b.h' | crossings)"
finish
