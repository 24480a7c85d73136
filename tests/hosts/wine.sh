#!/bin/sh
# wine.sh SCRIPT...: runs test scripts with the Windows build in the place of every other build of
# the tool. Their other programs stay native.
set -eu

stage=$(mktemp -d)
export WINEPREFIX="$BUILD/wine" WINEDEBUG=-all,err+virtual LC_ALL=C.UTF-8 ON_WINDOWS=yes
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export WINDOWS_TOOL="$BUILD/windows/host/gridwave.exe" NATIVE_TOOL="$BUILD/host/gridwave"
unset DISPLAY GRIDWAVE
# This ends only the server of that prefix, which is started here.
trap 'wineserver -k; rm -rf "$stage"' EXIT
trap 'exit 130' INT TERM

for variant in "$BUILD/host" "$BUILD"/w[0-9]* "$BUILD/w8"; do
    copy=$stage/${variant##*/}
    mkdir -p "$copy"
    for entry in "$variant"/*; do
        [ "${entry##*/}" = gridwave ] || ln -sfn "$entry" "$copy/${entry##*/}"
    done
    ln -sf "$PWD/tests/hosts/gridwave.sh" "$copy/gridwave"
done

# Wine's services start with the first program, and would hold a test's pipes open.
mkdir -p "$WINEPREFIX"
wineserver -p 2>/dev/null
"$stage/host/gridwave" --version </dev/null >"$stage/log" 2>&1 || { cat "$stage/log" && exit 1; }

# CI would cap the tool's address space, in which Wine cannot start.
CI='' BUILD=$stage sh tests/run.sh "$@"
