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

made='static GW_MEMORY(m, 99); int main(void) { gw_grid g; return gw_grid_init(&g, 1, 1, 1, m, 99); }'
packed='static const gw_word w[3]; static const gw_grid g = GW_GRID_PACKED_V1(w, 1, 1, 1);
    int main(void) { return gw_grid_get(&g, 0, 0); }'

# links PROGRAM FLAG...: whether it links with the library as `make` builds it.
links() {
    program=$1
    shift
    printf '#include <gridwave/grid.h>\n%s\n' "$program" | ${CC:-cc} -Ilib/include -O2 "$@" -x c - \
        -x none "$BUILD/host/libgridwave.a" -o "$tmp/program" 2>/dev/null
}

does_not() {
    ! "$@"
}

check 'the library stands alone' is_empty offences "$BUILD/bare/libgridwave.a"
check 'so does the console' is_empty offences "$BUILD/bare/libgridwave.a" "$BUILD/bare/libconsole.a"
check 'the check sees an allocator' finds 'outside: malloc' 'void *malloc(); void *f(void) { return malloc(1); }'
check 'the check sees a global' finds 'writable' 'int f(void) { static int n; return n++; }'
check 'a grid of the same word size links' links "$made"
check 'one of another does not' does_not links "$made" -DGW_WORD_BITS=16
check 'a packed grid of the same word size links' links "$packed"
check 'one of another does not' does_not links "$packed" -DGW_WORD_BITS=16
finish
