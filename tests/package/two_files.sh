#!/bin/sh
# gridwave.c and gridwave.h from make dist.
. tests/support/package.sh

functions() {
    nm -P -g "$1" | awk '$2 == "T" { print $1 }' | sort
}

cp "$BUILD/dist/gridwave.c" "$BUILD/dist/gridwave.h" .

# The compiler's message gives the name, and both places.
for bits in 8 16 32 64; do
    for compiler in gcc clang; do
        check "no two files of the library share a private name ($compiler, $bits bits)" \
            strictly "$compiler" -std=c11 -DGW_WORD_BITS="$bits" -fsyntax-only gridwave.c
    done
done

check 'gridwave.c compiles' strictly gcc -std=c11 -O2 -c gridwave.c
check 'it has every function' prints "$(functions "$BUILD/host/libgridwave.a")" functions gridwave.o
for compiler in gcc g++; do
    check "a program builds with $compiler" strictly "$compiler" -DTWO_FILES user.c gridwave.o -o user
    check 'and runs' works "$(getconf LONG_BIT)" ./user
done
finish
