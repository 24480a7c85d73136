#!/bin/sh
# Runs an image. QEMU... is the emulator's command line without its last -serial option.
#   qemu.sh console QEMU...              the board's UART on this terminal
#   qemu.sh job QEMU... -- ARGUMENT...   $GRIDWAVE with those arguments and --port
#   qemu.sh run QEMU...                  a program's output and status; see bare/program.c
# Scripts that want a board for longer source this file, and call qemu_start and qemu_stop.

qemu_pid=

qemu_stop() {
    [ -z "$qemu_pid" ] || { kill "$qemu_pid" && wait "$qemu_pid"; } 2>/dev/null
    qemu_pid=
}

# qemu_await SECONDS PATTERN FILE: waits, while QEMU lives, for a line of the file to match.
qemu_await() {
    qemu_ticks=$(($1 * 20))
    until grep -q -- "$2" "$3" 2>/dev/null; do
        qemu_ticks=$((qemu_ticks - 1))
        [ "$qemu_ticks" -gt 0 ] && kill -0 "$qemu_pid" 2>/dev/null || return 1
        sleep 0.05
    done
}

# qemu_launch LOG QEMU...
qemu_launch() {
    qemu_log=$1
    shift
    command -v "$1" >/dev/null || { echo "$1 is missing: run 'make deps'" >&2 && return 1; }
    : >"$qemu_log"
    "$@" >"$qemu_log" 2>&1 </dev/null &
    qemu_pid=$!
}

# qemu_start LOG QEMU...: starts a board, and sets $qemu_port to its serial device.
qemu_start() {
    qemu_launch "$@" -serial pty || return 1
    qemu_await 20 'redirected to' "$qemu_log" || { cat "$qemu_log" >&2 && return 1; }
    qemu_port=$(sed -n 's/.*redirected to \([^ ]*\).*/\1/p' "$qemu_log")
}

qemu_job() {
    emulator=
    while [ "$1" != -- ]; do
        emulator="$emulator $1"
        shift
    done
    shift
    # shellcheck disable=SC2086 # $emulator is a list of words.
    qemu_start "$folder/log" $emulator && "$GRIDWAVE" --port "$qemu_port" "$@"
}

qemu_run() {
    : >"$folder/out"
    qemu_launch "$folder/log" "$@" -serial "file:$folder/out" || return 1
    qemu_await "${QEMU_SECONDS:-60}" "^\(exit [0-9]*\|fault .*\)$(printf '\r')" "$folder/out"
    qemu_stop
    tr -d '\r' <"$folder/out" | awk '
        /^exit [0-9]+$/ { status = $2; exit }
        { print }
        /^fault / { status = 1; exit }
        END { if (status == "") print "the program did not finish" | "cat >&2"
              exit status == "" ? 1 : status }'
}

case ${0##*/}:${1:-} in
qemu.sh:console)
    shift
    command -v "$1" >/dev/null || { echo "$1 is missing: run 'make deps'" >&2 && exit 1; }
    echo 'To leave, press Ctrl-A and then X.' >&2
    exec "$@" -serial mon:stdio
    ;;
qemu.sh:job | qemu.sh:run)
    folder=$(mktemp -d) || exit 1
    trap 'qemu_stop; rm -rf "$folder"' EXIT
    trap 'exit 130' HUP INT PIPE TERM
    mode=$1
    shift
    "qemu_$mode" "$@"
    ;;
qemu.sh:*)
    echo 'usage: qemu.sh console|job|run QEMU...' >&2
    exit 2
    ;;
esac
