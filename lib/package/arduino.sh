#!/bin/sh
# arduino.sh ZIP FOLDER...: packs the library for Arduino and PlatformIO. ZIP is an absolute path.
set -eu
: "${VERSION:?}" "${DESCRIPTION:?}"

zip=$1
shift
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
root=$stage/gridwave
mkdir -p "$root/src" "$root/examples/Route"

# The headers keep their folder, because the output of `gridwave pack` includes one by that name.
cp -R lib/include/gridwave "$@" "$root/src"
cp lib/package/Route.ino "$root/examples/Route"
cat >"$root/src/gridwave.h" <<END
/* Arduino finds a library by a header at the top of src. */
#include "gridwave/gridwave.h"
END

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
