# shellcheck shell=sh
# cli.sh for scripts with many runs. The sanitized tool is slow to start, so only CI uses it here.
[ -n "${CI:-}" ] || GRIDWAVE=${GRIDWAVE:-${BUILD:-$PWD/build}/host/gridwave}
. tests/support/cli.sh

# map ROWS: the next input, with / between its rows.
map() {
    echo "$1" | tr / '\n' >"$tmp/in"
}
