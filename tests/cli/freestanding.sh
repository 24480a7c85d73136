#!/bin/sh
# The library calls nothing outside itself, holds no writable data, and links only at one word size.
. tests/support/cli.sh

# Prints each symbol of the archives that breaks those rules. Compilers may emit the mem functions.
offences() {
    nm -P "$@" | awk '
        NF < 2 { next }
        { name = $1; sub(/^_+/, "", name) }
        $2 == "U" { wanted[name] = 1; next }
        { defined[name] = 1; symbols++ }
        $2 ~ /^[BbCDdGgSs]$/ { print "writable: " name }
        END {
            for (name in wanted)
                if (!(name in defined) && name !~ /^(mem(set|cpy|move)|GLOBAL_OFFSET_TABLE_)$/)
                    print "outside: " name
            if (!symbols) print "no symbols"
        }'
}

is_empty() {
    "$@" >"$tmp/out" && ! grep . "$tmp/out"
}

finds() {
    printf '%s\n' "$2" | ${CC:-cc} -w -c -x c - -o "$tmp/bad.o" && offences "$tmp/bad.o" | grep -q "$1"
}

unsuffixed_names() {
    nm -P -g "$BUILD/w16/libgridwave.a" | awk '$2 == "T" && $1 !~ /^_?gw_.*_w16$/'
}

# links BITS: whether a program with that word size links with the library as `make` builds it.
links() {
    printf '#include <gridwave/grid.h>\nint main(void) { gw_grid g = {0}; return gw_grid_get(&g, 0, 0); }\n' |
        ${CC:-cc} -Ilib/include "$@" -x c - -x none "$BUILD/host/libgridwave.a" -o "$tmp/program" 2>/dev/null
}

does_not() {
    ! "$@"
}

check 'the library stands alone' is_empty offences "$BUILD/bare/libgridwave.a"
check 'so does the console' is_empty offences "$BUILD/bare/libgridwave.a" "$BUILD/bare/libconsole.a"
check 'the check sees an allocator' finds 'outside: malloc' 'void *malloc(); void *f(void) { return malloc(1); }'
check 'the check sees a global' finds 'writable' 'int f(void) { static int n; return n++; }'
check 'every name carries the word size' is_empty unsuffixed_names
check 'the same word size links' links
check 'another word size does not' does_not links -DGW_WORD_BITS=16
finish
