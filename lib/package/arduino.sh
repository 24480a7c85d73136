#!/bin/sh
# arduino.sh ZIP FOLDER...: packs the library for Arduino and PlatformIO. ZIP is an absolute path.
set -eu

zip=$1
shift
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
root=$stage/gridwave
mkdir -p "$root/src" "$root/examples/Console"

# The headers keep their folder, because the output of `gridwave pack` includes one by that name.
cp -R lib/include/* "$@" "$root/src"

for sketch in lib/examples/*/*.ino; do
    cp -R "${sketch%/*}" "$root/examples"
done
cp port/arduino/Console.ino "$root/examples/Console"

# The console's sources go in its sketch's folder, so that no other sketch so much as compiles them.
# They keep their paths, by which they include each other and the library's private headers.
{ find port/console port/arduino -type f ! -name '*.ino' && find "$@" -name '*.h'; } |
    while read -r source; do
        mkdir -p "$root/examples/Console/src/${source%/*}"
        cp "$source" "$root/examples/Console/src/$source"
    done

for manifest in library.properties library.json; do
    sh lib/package/manifest.sh $manifest >"$root/$manifest"
done

rm -f "$zip"
cd "$stage"
find gridwave | LC_ALL=C sort | zip -q -X "$zip" -@
