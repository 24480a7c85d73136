#!/bin/sh
# --port, against the board's shell on a pseudo-terminal.
. tests/support/remote.sh

refuses 'no such device' "$tmp/none: No such file" rescue --port "$tmp/none"
refuses 'a file for a device' 'not a serial device' rescue --port "$tmp/in"
misused 'no command' 'expected a command' --port "$tmp/none"
misused 'bad usage needs no board' "unknown option '--x'" --port "$tmp/none" rescue --x

pty_start board || exit 1
given '1 3\nr#a\n'
same 'standard input and a flag' rescue --judge
same 'a file after --' rescue --ring=4 -- "$tmp/in"
answers '--port last' 'can not arrived\n' rescue - --port "$qemu_port"
answers '--port=' 'can not arrived\n' "--port=$qemu_port" rescue
check '--stats' ends_with 0 'ring peak' rescue --stats --port "$qemu_port"
given '1 2\nra\n1 2\nr?\n'
check 'an error names the file' matches 1 rescue "$tmp/in"
check 'a usage error in the command' matches 2 bfs --base 7
refuses 'input that cannot be read' 'cannot read' rescue "$tmp" --port "$qemu_port"
given '900 900\n'
refuses "the board's limit" 'but the limit is 13000' rescue --port "$qemu_port"
refuses 'a long command' 'too long' rescue --ring "$(printf '%0200d' 4)" --port "$qemu_port"

# largest SOLVER: the side that `info` promises.
largest() {
    gridwave --port "$qemu_port" info | awk -v solver="$1" '$1 == solver { print $(NF - 1) }'
}
side=$(largest rescue)
given "$side $side\n"
refuses "Rescue's limit is enough" 'the input ends' rescue --port "$qemu_port"
given "$((side + 1)) $((side + 1))\n"
refuses 'and exact' 'bytes of memory' rescue --port "$qemu_port"
side=$(largest graze)
given "1 $side $side 1 1\n"
refuses "Graze's limit is enough" 'the input ends' graze --port "$qemu_port"
given "1 $((side + 1)) $((side + 1)) 1 1\n"
refuses 'and exact too' 'bytes of memory' graze --port "$qemu_port"

ros_map
same 'a ROS map' route "$tmp/ros.yaml" --from 0,0 --to 5,2
given 'S.#\n..G\n'
gridwave route --png "$tmp/local.png" <"$tmp/in" >"$tmp/want"
check '--png' ends_with 0 '' route --png "$tmp/remote.png" --port "$qemu_port"
check 'and its picture' cmp "$tmp/local.png" "$tmp/remote.png"
finish
