#!/bin/sh
# arduino.sh ZIP FOLDER...: packs the library for Arduino and PlatformIO. ZIP is an absolute path.
set -eu
: "${VERSION:?}" "${DESCRIPTION:?}"

zip=$1
shift
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
root=$stage/gridwave
mkdir -p "$root/src" "$root/examples/Console"

# The headers keep their folder, because the output of `gridwave pack` includes one by that name.
cp -R lib/include/gridwave "$@" "$root/src"
cat >"$root/src/gridwave.h" <<END
/* Arduino finds a library by a header at the top of src. */
#include "gridwave/gridwave.h"
END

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

cat >"$root/library.properties" <<END
name=gridwave
version=$VERSION
author=The gridwave project
maintainer=The gridwave project
sentence=$DESCRIPTION.
paragraph=Flood fill, routes, distance fields and micromouse mazes, with no heap.
category=Data Processing
url=
architectures=*
includes=gridwave.h
END

cat >"$root/library.json" <<END
{
  "name": "gridwave",
  "version": "$VERSION",
  "description": "$DESCRIPTION",
  "keywords": ["bfs", "pathfinding", "flood fill", "maze", "micromouse"],
  "frameworks": "*",
  "platforms": "*",
  "headers": "gridwave.h"
}
END

rm -f "$zip"
cd "$stage"
find gridwave | LC_ALL=C sort | zip -q -X "$zip" -@
