#!/bin/sh
# pack. tests/unit/host/tool/packed.c checks the words themselves.
. tests/support/quick_cli.sh

# The lines before the words only find the header.
definition() {
    sed -n '/clang-format off/,$p'
}
definition <tests/cases/packed-v1.inc >"$tmp/want"
gridwave pack tests/cases/packed-v1.txt --name packed_v1 | definition >"$tmp/got"
check 'version 1' cmp "$tmp/want" "$tmp/got"

# compiles LANGUAGE STANDARD BITS: with no warning, and under the name that C code would ask for.
compiles() {
    ${CC:-cc} -x "$1" -std="$2" -DGW_WORD_BITS="$3" -Ilib/include -Wall -Wextra -Wconversion \
        -pedantic -Werror -c "$tmp/floor.c" -o "$tmp/floor.o" &&
        nm -P -g "$tmp/floor.o" | grep -q '^_\{0,1\}floor_2 [DRS] '
}
gridwave pack lib/examples/maps/hills.txt --name floor_2 --draw >"$tmp/floor.c"
for bits in 8 16 32 64; do
    check "as C with $bits bits" compiles c c11 "$bits"
    # Only a C compiler is required here.
    if ${CC:-cc} -x c++ -E /dev/null >/dev/null 2>&1; then
        check "as C++ with $bits bits" compiles c++ c++11 "$bits"
    fi
done
gridwave pack lib/examples/maps/hills.txt --name floor_2 --progmem >"$tmp/floor.c"
check 'for program memory, on any CPU' compiles c c11 32

given '.###.\n'
gridwave pack --name m <"$tmp/in" >"$tmp/grown"
given 'S.#.G\n'
answers_file '--radius' "$tmp/grown" pack --name m --radius 1
given 'P2 5 1 255 205 0 0 0 255\n'
answers_file '--unknown' "$tmp/grown" pack --name m --unknown open

misused 'no name' 'expected --name' pack
for name in '' 2d a-b 'a;b' 'a b' é; do
    misused "the name '$name'" '--name takes a C identifier' pack --name "$name"
done
for name in alignas int class xor_eq _Bool NULL uint8_t gw_grid SIZE_MAX; do
    misused "the name '$name'" 'keyword or reserved name' pack --name "$name"
done
for name in in integer my_int a_tt gwen; do
    sed "s/m_words/${name}_words/; s/grid m/grid $name/" "$tmp/grown" >"$tmp/renamed"
    answers_file "the name '$name'" "$tmp/renamed" pack --name "$name" --unknown open
done
finish
