#!/bin/sh
# pkgconfig.sh ARCHIVE PREFIX LIBDIR INCLUDEDIR: prints gridwave.pc.
set -eu

# The archive's link names tell its word size, however that was chosen.
bits=$(LC_ALL=C tr -c 'a-z0-9_' '\n' <"$1" | sed -n 's/^_*gw_grid_init_w//p' | sort -u)
prefix=$2

# Folders under the prefix follow it, so that pkg-config can relocate them.
folder() {
    case $2 in
    "$prefix"/*) set -- "$1" "\${prefix}${2#"$prefix"}" ;;
    esac
    printf '%s=%s\n' "$1" "$2" | sed 's/ /\\ /g'
}

folder prefix "$prefix"
folder libdir "$3"
folder includedir "$4"
cat <<END

Name: gridwave
Description: ${DESCRIPTION:?}
Version: ${VERSION:?}
Cflags: -I\${includedir} -DGW_WORD_BITS=${bits:?the archive has no gridwave functions}
Libs: -L\${libdir} -lgridwave
END
