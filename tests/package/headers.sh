#!/bin/sh
# Each public header stands alone, and each public macro is a constant, in C and in C++.
. tests/support/package.sh

cp -R "$root/lib/include" .
for header in include/gridwave/*.h; do
    name=$(basename "$header" .h)
    printf '#include <gridwave/%s.h>\n' "$name" "$name" >"alone_$name.c"
    [ "$name" = gridwave ] ||
        check "gridwave.h includes $name.h" grep -qx "#include \"$name.h\"" include/gridwave/gridwave.h
done

# Gives 1 for each parameter of each macro that has a value.
gcc -Iinclude -dM -E alone_gridwave.c | awk '
    $2 ~ /^GW_[A-Z0-9_]*[A-Z0-9](\(|$)/ && NF > 2 && $2 !~ /^GW_(VERSION|MEMORY|GRID_PACKED|PROGMEM|MAZE_PROFILE)/ {
        gsub(/[a-z][a-z_0-9]*/, "1", $2)
        print "CONSTANT((" $2 ") != 0, \"" $2 "\");"
    }' >constants.h
check 'the macros were found' grep -qF 'GW_GRID_BYTES(1,1,1)' constants.h
cat >macros.c <<'END'
#include <gridwave/gridwave.h>
#ifdef __cplusplus
#define CONSTANT static_assert
#else
#define CONSTANT _Static_assert
#endif
#include "constants.h"
static const gw_word words[] = {0, 1, 0};
gw_grid packed = GW_GRID_PACKED_V1(words, 1, 1, 1);
gw_progmem_grid far_away = GW_PROGMEM_GRID_V1(words, 1, 1, 1);
gw_maze_profile profiles[] = {GW_MAZE_PROFILE_HALF, GW_MAZE_PROFILE_CLASSIC};
GW_MEMORY(memory, GW_BFS_BYTES(9));
char version[] = GW_VERSION;
END

for compiler in 'gcc -std=c11' 'clang -std=c11' 'avr-gcc -std=c11' 'g++ -x c++ -std=c++11 -Wold-style-cast' \
    'clang++ -x c++ -std=c++20 -Wold-style-cast' 'avr-g++ -x c++ -std=c++11 -Wold-style-cast'; do
    # shellcheck disable=SC2086 # $compiler is a list of words.
    check "$compiler" strictly $compiler -Iinclude -fsyntax-only alone_*.c macros.c
done
finish
