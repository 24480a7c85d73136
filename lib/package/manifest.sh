#!/bin/sh
# manifest.sh NAME [FOLDER...]: prints the manifest of that name, for sources in those folders.
set -eu
: "${VERSION:?}" "${DESCRIPTION:?}"
name=$1
shift

# With no folders, the sources are where PlatformIO looks by itself.
build_section() {
    [ $# -ne 0 ] || return 0
    printf '  "build": {\n    "srcDir": ".",\n    "includeDir": "include",\n'
    printf '    "srcFilter": "-<*>%s"\n  },\n' "$(printf ' +<%s/*.c>' "$@")"
}

case $name in
library.json)
    cat <<END
{
  "name": "gridwave",
  "version": "$VERSION",
  "description": "$DESCRIPTION",
  "keywords": ["bfs", "pathfinding", "flood fill", "maze", "micromouse"],
  "frameworks": "*",
  "platforms": "*",
END
    build_section "$@"
    printf '  "headers": "gridwave.h"\n}\n'
    ;;
library.properties)
    cat <<END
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
    ;;
idf_component.yml)
    cat <<END
# Written by 'make manifests'.
version: "$VERSION"
description: "$DESCRIPTION"
END
    ;;
*)
    echo "manifest.sh: no manifest is named $name" >&2
    exit 2
    ;;
esac
