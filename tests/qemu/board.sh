#!/bin/sh
# board.sh BOARD: all of one board's checks. Those of the console share one run, with no reset.
# shellcheck disable=SC2154 # use_board sets the board's limits.
. tests/support/remote.sh
use_board "$1"

solvers() {
    for input in tests/cases/*.in; do
        name=${input##*/}
        # The wide fronts are the largest of these cases.
        case $((rescue_side < 200)):$name in
        1:*wide-front*) refuses "$name" 'bytes of memory' "${name%%-*}" "$input" --port "$qemu_port" ;;
        *) answers_file "$name" "${input%.in}.out" "${name%%-*}" --ring 4 "$input" --port "$qemu_port" ;;
        esac
    done
    generate rescue "$rescue_side" && same "Rescue at $rescue_side" rescue
    generate graze "$graze_side" && same "Graze at $graze_side" graze
    generate minemap "$minemap_side" && same "Mine Map at $minemap_side" minemap
    for solver in rescue graze minemap; do
        generate "$solver" 34 12 && same "$solver at many sizes" "$solver" --ring 4
    done
    generate lists "$graph_vertices" && same 'lists' bfs && same 'directed lists' bfs --directed --from 7
    generate matrix "$graph_vertices" && same 'a matrix' bfs --matrix --base 0
}

errors() {
    for text in '1 2\nra\n2 3\nr.a\n..\n' '1 3\nr\003a\n' '4294967297 1\n' '65537 1\n' \
        '\377\3761\000' '2 2\nra\n.a\n'; do
        given "$text"
        check "rescue refuses $text" matches 1 rescue
    done
    given '70000\n1 2\n1 1\n.*\n' && check 'too few cases' matches 1 graze
    given '1\n3 1\n2 2\n' && check 'a mine on the centre' matches 1 minemap
    given '2 1\n1 2\n' && check 'a source past 16 bits' matches 1 bfs --from 65537
    for job in 'rescue:16384 16384' 'graze:1 16384 16384' 'minemap:1 16383 0'; do
        given "${job#*:}\n"
        refuses "$job" 'bytes of memory, but the limit is' "${job%:*}" --port "$qemu_port"
    done
    awk 'BEGIN { print 16384, 9000; while (i++ < 9000) print 1, 2 }' >"$tmp/in"
    refuses 'a large graph' 'bytes of memory, but the limit is' bfs --port "$qemu_port"
    refuses 'a command of the tool' 'firmware lacks that command' mouse --port "$qemu_port"
    seed=0
    while [ $((seed += 1)) -le 40 ]; do
        generate rescue 9 2 "$seed" && same "job $seed in a row" rescue
    done
}

maps() {
    if [ "$map_side" -eq 0 ]; then
        given 'S.G\n'
        refuses 'no map commands' 'firmware lacks that command' route --port "$qemu_port"
        return
    fi
    map_commands 20
    generate map 33
    same 'a larger terrain' route --draw
    same 'a view' view --range 9
    given 'S#..\n.#3G\n'
    same 'another world' route --wrap x --link 0,0:2,0 --hex odd-q
    generate movingai 90
    same 'a .map, 4 moves' route --from 0,0 --to 89,89
    same 'a .map, 8 moves' route --from 0,0 --to 89,89 --moves 8
    same 'a .map, filled' fill --from 0,0
    same 'a .map, with a radius' route --from 0,0 --to 89,89 --radius 1 --nearest
    check 'a start outside' matches 1 fill --from 90,0
    ros_map
    same 'a PGM' distance "$tmp/ros.pgm" --to 0,0 --unknown open
    same 'a ROS map' route "$tmp/ros.yaml" --world --from -0.75,3.25 --to 1.75,2.25
}

mazes() {
    for options in '' --explore '--turn-cost 3' '--turn-cost 2 --explore --draw' '--ring 4'; do
        # shellcheck disable=SC2086 # $options is a list of words.
        same "maze $options" maze $options tests/cases/maze-wide-front.txt
    done
    awk 'BEGIN { for (line = 0; line <= 32; line++) {
        for (x = 0; x < 16; x++)
            if (line % 2 == 0) printf line % 32 ? "o   " : "o---"
            else printf "%s %s ", x ? " " : "|", (line - 1) * 8 + x < 40 ? "G" : " "
        print line % 2 ? "|" : "o" } }' >"$tmp/in"
    same 'a maze with 40 goals' maze --turn-cost 2 --explore --draw
    head -n 8 tests/cases/maze-wide-front.txt >"$tmp/in"
    check 'a cut-off maze' matches 1 maze
}

# The painted stack against the call graph's worst case: either being wrong would show here.
stack_is_bounded() {
    eval "tools=\$TOOLS_$board"
    # shellcheck disable=SC2154 # eval has set it.
    bound=$(sh tests/size/stack.sh "$tools" "$BUILD/$board/$board_image.elf" image) || return 1
    gridwave --port "$qemu_port" info | awk -v bound="$bound" '
        $1 == "stack" { print "stack peak", $3, "bound", bound; good = $3 <= bound && $3 > bound / 2 && bound <= $5 }
        END { exit !good }'
}

# A job that fitted a released image must go on fitting.
arena_is_kept() {
    gridwave --port "$qemu_port" info |
        awk -v least="$arena_least" '$1 == "memory" { good = $2 >= least } END { exit !good }'
}

lacks() {
    ! grep "$1" "$tmp/screen"
}

terminal() {
    watch_screen
    check 'a prompt' types '\r' '^> '
    check 'help' types 'help\r' '^minemap '
    check 'backspace and info' types 'inx\177fo\r' "^board $board"
    check 'a stray C0, Ctrl-U and an arrow' types '\300x\025he\033[Alp\r' '^minemap '
    generate rescue 40
    answer=$(gridwave rescue <"$tmp/in")
    check 'a paste' types "rescue\r$(tr '\n' '\r' <"$tmp/in")\004" "^$answer.\$"
    check 'oversized input' types 'rescue\r999 999\rinfo\r\004rescue\r1 7\rr.....a\r\004' '^6.$'
    check 'is explained' grep -q 'but the limit is' "$tmp/screen"
    check 'and its rest is no command' lacks '^board'
    check 'a job waits for input' types 'graze\r1\r' '^1.$'
    check 'Ctrl-C' types '\003' '^abandoned'
    check 'the next job' types 'bfs\r2 1\r2 1\r\004' '^2 1 1'
    stop_watching
}

# boots IMAGE PATTERN: starts it with junk in RAM, and waits for a line.
boots() {
    awk -v bytes="$ram_bytes" 'BEGIN { while (i++ < bytes) printf "?" }' >"$tmp/junk"
    : >"$tmp/screen"
    # shellcheck disable=SC2046 # It is a list of words.
    qemu_launch "$tmp/log" $(qemu_of "$board" "$1") -serial "file:$tmp/screen" \
        ${ram_start:+-device "loader,addr=$ram_start,force-raw=on,file=$tmp/junk"}
    qemu_await 30 "$2" "$tmp/screen"
}

restarts() {
    ticks=200
    until [ "$(grep -c '^fault' "$tmp/screen")" -gt 1 ]; do
        [ $((ticks -= 1)) -gt 0 ] && sleep 0.05 || return 1
    done
}

check 'the banner' boots gridwave "^gridwave [0-9.]* on $board"
qemu_stop
check 'a program ends' boots tests/qemu/start_up '^exit 123'
check 'with its statics right' grep -q '^right' "$tmp/screen"
qemu_stop
check 'a fault is reported' boots tests/qemu/fault '^fault 0x0000000[0-9]: resetting'
check 'and the board restarts' restarts
qemu_stop

board_start "$board" || exit 1
solvers
errors
maps
[ "$map_side" -eq 0 ] || mazes
terminal
check 'the stack stays within its bound' stack_is_bounded
check 'the arena is as large as it was' arena_is_kept

if [ "$map_side" -eq 0 ]; then
    qemu_stop
    board_image=../chosen/$board/gridwave
    board_start "$board" || exit 1
    mazes
    refuses 'a command that was not chosen' 'firmware lacks that command' graze --port "$qemu_port"
    check 'its stack stays within its bound too' stack_is_bounded
fi
finish
