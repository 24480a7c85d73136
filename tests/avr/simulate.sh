#!/bin/sh
# simulate.sh MCU LAST PROGRAM: runs a program in simavr, and prints what it sends to its serial
# port, until a line matches the pattern LAST.
set -u

log=$(mktemp) || exit 1
timeout 300 simavr -m "$1" -f 16000000 "$3" >/dev/null 2>"$log" </dev/null &
simulator=$!
trap 'kill "$simulator" 2>/dev/null; rm -f "$log"' EXIT
trap 'exit 130' INT TERM

# simavr colours each line, and shows its line ending as dots.
output() {
    tr -d '\033' <"$log" | sed 's/\[[0-9]*m//g; s/\.*$//; /^$/d'
}

until output | grep -q -- "$2"; do
    kill -0 "$simulator" 2>/dev/null || { output && echo 'the program did not finish' && exit 1; }
    sleep 0.1
done
output
