# shellcheck shell=sh
# For scripts that use --port. They run one board, or one stand-in, at a time, at $qemu_port.
. tests/support/cli.sh
. port/qemu.sh
board_image=gridwave
trap 'qemu_stop; rm -rf "$tmp"' EXIT

# terminal_start PROGRAM...: starts one that prints a pseudo-terminal's name. Its output is in $tmp/pty.
terminal_start() {
    qemu_launch "$tmp/pty" "$@" &&
        qemu_await 20 '^/' "$tmp/pty" && qemu_port=$(grep '^/' "$tmp/pty" | head -n 1)
}

# pty_start board|record: see tests/tools/pty.c.
pty_start() {
    terminal_start "$BUILD/w64/tests/tools/pty" "$1"
}

# qemu_of BOARD IMAGE: the emulator's command, from what `make check-qemu` exports.
qemu_of() {
    eval "echo \"\$QEMU_$1\"" | sed "s|IMAGE|$2|"
}

# use_board BOARD: sets $board, and the variables of its expected.sh.
use_board() {
    # shellcheck disable=SC2034 # That file uses them.
    board=$1 image=$BUILD/$1/gridwave device=$tmp/usb
    # shellcheck source=/dev/null
    . "port/board/$1/expected.sh"
}

# board_start BOARD OPTION...: QEMU takes a second to notice a client, so descriptor 9 stays on.
board_start() {
    emulator=$(qemu_of "$1" "$board_image")
    shift
    # shellcheck disable=SC2086 # $emulator is a list of words.
    qemu_start "$tmp/log" $emulator "$@" && exec 9<>"$qemu_port"
}

# matches STATUS ARGUMENT...: both here and on the board, the tool gives that status and one output.
matches() {
    both_status=$1
    shift
    gridwave "$@" <"$tmp/in" >"$tmp/want" 2>"$tmp/local"
    [ $? -eq "$both_status" ] || { cat "$tmp/local" && return 1; }
    ends_with "$both_status" "$(head -n 1 "$tmp/local")" --port "$qemu_port" "$@"
}

# same NAME ARGUMENT...: the same for a job that has an answer.
same() {
    same_name=$1
    shift
    check "$same_name" matches 0 "$@"
}

# generate KIND SIDE [CASES [SEED]]: random input for the runs that follow.
generate() {
    awk -v kind="$1" -v side="$2" -v cases="${3:-0}" -v seed="${4:-0}" -f tests/qemu/generate.awk \
        >"$tmp/in"
}

# map_commands SIDE: each map command and option, on terrain and on plain walls.
map_commands() {
    generate map "$1"
    for cells in terrain walls; do
        for job in 'route --draw' 'route --moves 8' 'route --moves 8 --diagonal 1.37 --corners one' \
            'route --fewest-turns' 'route --smooth --moves 8' 'route --clearance 2 --moves 8 --smooth' \
            'route --nearest --radius 1' distance 'distance --moves 8 --corners any --limit 9.5' \
            'distance --from 0,0 --from 1,1 --draw' 'fill --moves 8 --corners both' 'rooms --draw' \
            'rooms --moves 8'; do
            # shellcheck disable=SC2086 # $job is a list of words.
            same "$job on $cells" $job
        done
        tr 2-9 . <"$tmp/in" >"$tmp/walls" && mv "$tmp/walls" "$tmp/in"
    done
}

# Between these two, what the board prints goes to $tmp/screen.
watch_screen() {
    stty min 1 <&9
    cat <&9 >>"$tmp/screen" &
    watcher=$!
}

stop_watching() {
    kill "$watcher"
    wait "$watcher" 2>/dev/null
}

# types KEYS PATTERN: what the board prints in reply has a line that matches.
types() {
    : >"$tmp/screen"
    # shellcheck disable=SC2059
    printf "$1" >&9
    qemu_await 30 "$2" "$tmp/screen" || { cat "$tmp/screen" && return 1; }
}

# ros_map: writes a small ROS map with unknown cells to $tmp/ros.yaml.
ros_map() {
    printf 'P2 6 3 255\n254 254 0 254 254 254\n254 254 205 254 0 254\n254 254 254 254 0 254\n' \
        >"$tmp/ros.pgm"
    printf '%s\n' 'image: ros.pgm' 'resolution: 0.5' 'origin: [-1.0, 2.0, 0]' 'negate: 0' \
        'occupied_thresh: 0.65' 'free_thresh: 0.196' >"$tmp/ros.yaml"
}
