#!/bin/sh
# make install: the tool, the man page, and programs built with nothing but pkg-config's flags.
. tests/support/package.sh

stage="$tmp/staged files"
prefix=$tmp/prefix

make_install() {
    (umask 077 && quietly make -C "$root" BUILD="$BUILD" "$@")
}

# builds COMPILER ARGUMENT...
builds() {
    # shellcheck disable=SC2046 # The flags are a list of words.
    strictly "$@" user.c $(pkg-config --cflags --libs gridwave) -o user
}

# Without white space, since the page breaks its lines elsewhere.
manual_has() {
    gridwave "$@" >help && [ -s help ] || return 1
    sed 's/^usage://' help | tr -d ' ' | while IFS= read -r line; do
        grep -qF -- "$line" page || { echo "not in the man page: $line" && return 1; }
    done
}

check 'make install' make_install install DESTDIR="$stage" PREFIX="$prefix"
check 'it writes only under DESTDIR' [ ! -e "$prefix" ]
mv "$stage$prefix" "$prefix"
check 'and only under PREFIX' [ -z "$(find "$stage" -type f)" ]
check 'everyone can read it' [ -z "$(find "$prefix" ! -perm -444)" ]
check 'it has every header' diff -r "$root/lib/include" "$prefix/include"

given 'S#G\n...\n'
GRIDWAVE=$prefix/bin/gridwave
answers 'the tool runs' 'length 4\npath 0,0 0,1 2,1 2,0\n' route

export PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig"
check 'pkg-config has the version' prints "$version" pkg-config --modversion gridwave
check 'a C program builds' builds gcc -std=c11
check 'and runs' works "$(getconf LONG_BIT)" ./user
check 'a C++ program builds' builds g++ -x c++
check 'and runs' works "$(getconf LONG_BIT)" ./user

groff -man -ww -Tascii -P-cbou "$prefix/share/man/man1/gridwave.1" 2>warnings | tr -d ' \n' >page
check 'the man page draws no warning' diff /dev/null warnings
check 'it has the overview' manual_has --help
commands=$(gridwave --help | awk '/^  [a-z]/ { print $1 }')
check 'there are commands' [ -n "$commands" ]
for command in $commands; do
    check "it has the help of $command" manual_has "$command" --help
done

check 'make install-library, for another CPU and word size' make_install install-library \
    BUILD="$tmp/avr" CC='avr-gcc -mmcu=atmega1284' AR=avr-ar CFLAGS=-Os \
    CPPFLAGS=-DGW_WORD_BITS=16 PREFIX="$tmp/cross"
PKG_CONFIG_LIBDIR=$tmp/cross/lib/pkgconfig
check 'a program builds' builds avr-gcc -mmcu=atmega1284 -std=c11 "$root/tests/avr/serial.c"
check 'and runs with that word size' works 16 simulate atmega1284 length user
finish
