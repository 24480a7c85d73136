#!/bin/sh
# Stands for the tool in the scripts that wine.sh runs.

# Windows passes arguments as UTF-16, so those that are not text can reach only the native tool.
case $* in
*[!\ -~]*) printf '%s' "$*" | iconv -f UTF-8 -t UTF-16 >/dev/null 2>&1 || exec "$NATIVE_TOOL" "$@" ;;
esac

# At a random address, the heap of Debian's Wine now and then lies on a page that Windows fixes.
exec setarch -R wine "$WINDOWS_TOOL" "$@"
