# shellcheck shell=sh
# For test scripts, which run from the project's root: source this, make checks, call `finish`.
set -u

BUILD=${BUILD:-$PWD/build}
GRIDWAVE=${GRIDWAVE:-$BUILD/w64/gridwave}
tmp=$(mktemp -d) || exit 1
trap 'rm -rf "$tmp"' EXIT
trap 'exit 130' INT TERM
passed=0 failed=0

gridwave() {
    "$GRIDWAVE" "$@"
}

# Whether the tool is the Windows build, under Wine.
on_windows() {
    [ -n "${ON_WINDOWS:-}" ]
}

# check NAME COMMAND...: passes if the command succeeds.
check() {
    check_name=$1
    shift
    if "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAIL: $check_name"
    fi
}

# given TEXT: the standard input of the runs that follow. TEXT is a printf format.
given() {
    # shellcheck disable=SC2059
    printf -- "$1" >"$tmp/in"
}
given ''

# ends_with STATUS MESSAGE ARGUMENT...: whether the tool gives that status, prints $tmp/want, and has
# MESSAGE in its stderr. An empty MESSAGE requires an empty stderr.
ends_with() {
    want_status=$1 want_message=$2
    shift 2
    gridwave "$@" <"$tmp/in" >"$tmp/out" 2>"$tmp/err"
    got_status=$?
    if [ "$got_status" -eq "$want_status" ] && cmp -s "$tmp/out" "$tmp/want"; then
        if [ -z "$want_message" ]; then
            [ ! -s "$tmp/err" ] && return 0
        else
            grep -qF -- "$want_message" "$tmp/err" && return 0
        fi
    fi
    echo "gridwave $*: status $got_status, wanted $want_status and '$want_message'"
    diff "$tmp/want" "$tmp/out" | head -n 10
    head -n 10 "$tmp/err"
    return 1
}

want() {
    # shellcheck disable=SC2059
    printf -- "$1" >"$tmp/want"
}

# answers NAME OUTPUT ARGUMENT...: the tool prints OUTPUT, a printf format, and succeeds.
answers() {
    want "$2"
    test_name=$1
    shift 2
    check "$test_name" ends_with 0 '' "$@"
}

# answers_file NAME FILE ARGUMENT...: the same, with the output in a file.
answers_file() {
    cat "$2" >"$tmp/want"
    test_name=$1
    shift 2
    check "$test_name" ends_with 0 '' "$@"
}

# refuses NAME MESSAGE ARGUMENT...: status 1, no output, and MESSAGE on stderr.
refuses() {
    want ''
    test_name=$1
    shift
    check "$test_name" ends_with 1 "$@"
}

# misused NAME MESSAGE ARGUMENT...: the same with status 2.
misused() {
    want ''
    test_name=$1
    shift
    check "$test_name" ends_with 2 "$@"
}

finish() {
    echo "$passed passed, $failed failed"
    [ "$failed" -eq 0 ]
}
