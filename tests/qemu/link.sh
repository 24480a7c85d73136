#!/bin/sh
# --port when things go wrong, on a board in QEMU.
. tests/support/remote.sh

# within SECONDS COMMAND...
within() {
    deadline=$(($(date +%s) + $1))
    shift
    "$@" && [ "$(date +%s)" -le "$deadline" ]
}

# Starts a job that has had its first case answered, and waits for more input on descriptor 8.
begin_job() {
    rm -f "$tmp/pipe" && mkfifo "$tmp/pipe"
    : >"$tmp/job.out"
    "$GRIDWAVE" rescue --port "$qemu_port" <"$tmp/pipe" >"$tmp/job.out" 2>"$tmp/job.err" &
    client=$!
    exec 8>"$tmp/pipe"
    printf '1 2\nra\n' >&8
    check 'an answer comes before the input ends' qemu_await 20 '^1$' "$tmp/job.out"
}

job_fails_with() {
    exec 8>&-
    wait "$client"
    [ $? -eq 1 ] && grep -q "$1" "$tmp/job.err" && [ "$(cat "$tmp/job.out")" = 1 ]
}

pty_start record || exit 1
want ''
check 'a silent device' within 8 ends_with 1 'no board answers' rescue --port "$qemu_port"
qemu_stop

mkfifo "$tmp/monitor.in" "$tmp/monitor.out"
board_start "$TYPICAL_BOARD" -monitor "pipe:$tmp/monitor" || exit 1
exec 7<"$tmp/monitor.out"
# monitor COMMAND: returns once QEMU has done it, which the reply to a second command shows.
monitor() {
    printf '%s\ninfo status\n' "$1" >"$tmp/monitor.in"
    grep -q 'VM status' <&7
}

begin_job
refuses 'a device in use' 'another program is using' rescue --port "$qemu_port"
kill "$client" && wait "$client" 2>/dev/null
given '1 3\nr.a\n'
same 'a job after a killed one' rescue

begin_job
monitor system_reset
check 'a reset' within 5 job_fails_with 'was reset'
same 'a job after a reset' rescue

begin_job
monitor stop
check 'a board that hangs' within 8 job_fails_with 'stopped answering'
monitor cont

board_pid=$qemu_pid board_port=$qemu_port
pty_start record
for part in 1 2 3; do
    awk 'BEGIN { while (i++ < 300) print "1 2\nra" }' && sleep "0.$((part + 4))"
done | gridwave rescue --port "$board_port" 2>"$qemu_port" >/dev/null
check 'progress on a terminal' qemu_await 5 'sent [0-9]* KiB' "$tmp/pty"
qemu_stop
qemu_pid=$board_pid qemu_port=$board_port

begin_job
qemu_stop
check 'a device that goes away' within 5 job_fails_with 'has gone'
finish
