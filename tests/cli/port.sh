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

# The host reads every form, and the board gets a plain one.
for name in png nan yaw scale; do
    same "ros-$name" distance --to 0,1 "tests/cases/ros-$name.yaml"
done
sed "s/^origin.*/origin: [-1, 2, 0.5]/" "$tmp/ros.yaml" >"$tmp/turned.yaml"
same 'a yaw in metres' route --world --from -0.9,2.3 --to 1,3.9 "$tmp/turned.yaml"
echo 'mode: scale' >>"$tmp/turned.yaml"
printf 'P2 6 3 255\n254 120 0 254 254 254\n150 254 190 254 0 254\n254 100 254 170 0 254\n' >"$tmp/ros.pgm"
same 'and costs' distance --world --to -0.9,2.3 "$tmp/turned.yaml"
same 'a PNG' rooms tests/cases/ros-png.png
same 'a CSV file' route --open 0 --from 0,2 --to 2,2 tests/cases/text-csv.csv
same 'spaces for floor' distance --walls % --to 1,3 tests/cases/text-spaces.txt
same 'E for the goal' route tests/cases/text-end.txt
given 'A title\n.#.e\n....\n'
same 'a goal alone' distance
given '.#9\n.2.\n'
same 'costs alone' distance --to 0,0
given 'type octile\nheight 2\nwidth 4\nmap\n.WW.\nET..\n'
same 'land' distance --to 3,0
same 'water' distance --to 1,0
same 'Moving AI with a list' distance --to 0,0 --walls T
given 'S#..\n.#.G\n'
same 'another world' route --wrap x --link 0,0:2,0 --size 1,1
same 'a view' view --range 2
refuses 'a command of the desktop' 'firmware lacks that command' path --port "$qemu_port"
misused 'arrows' 'cannot go with --port' route --arrows --port "$qemu_port"
sed 's/"orthogonal"/"hexagonal"/' tests/cases/readers/room.tmx >"$tmp/in"
same 'hexagons that the file names' distance --walls 4 --to 0,0
check 'in another layout' matches 2 distance --walls 4 --to 0,0 --hex odd-q
check 'for a command that has none' matches 1 rooms --walls 4
given '0,1\n0,x\n'
check 'a flawed table' matches 1 fill --from 0,0 --walls 1

# graph OUTPUT TEXT OPTION...
graph() {
    given "$2"
    output=$1 text=$2
    shift 2
    answers "$text $*" "$output" bfs "$@" --port "$qemu_port"
}
edges='from,to\n4294967295,70000\n0,70000\n5,6\n0,12\n'
graph '4294967295 0 -\n70000 1 4294967295\n0 2 70000\n12 3 0\n' "$edges" --edges
graph '0 0 -\n70000 1 0\n12 1 0\n4294967295 2 70000\n' "$edges" --edges --from 0
graph '0 0 -\n70000 1 0\n12 1 0\n' "$edges" --edges --from 0 --directed
graph '3 0 -\n2 1 3\n1 1 3\n' 'c a\np edge 3 2\ne 2 3\ne 1 3\n' --from 3
graph '2 0 -\n3 1 2\n' 'p sp 3 2\na 2 3 9\na 1 3 9\n' --from 2
graph '1 0 -\n3 1 1\n' '%%%%MatrixMarket matrix coordinate real general\n3 3 2\n1 3 .5\n2 3 1\n'
graph '1 0 -\n0 1 1\n2 2 0\n' '3\n2\n0 1\n0 2\n' --base 0 --from 1
graph '1 0 -\n2 1 1\n0 2 2\n' 'A matrix\n3\n0,1,0\n0,0,1\n1,0,0\n' --matrix --base 0 --from 1
awk 'BEGIN { for (v = 30; v > 0; v--) print v, v - 1 }' >"$tmp/in"
same 'depths of two digits' bfs --edges
check 'a graph with --stats' ends_with 0 'workspace' bfs --edges --stats --port "$qemu_port"
check 'a flawed list' matches 1 bfs
check 'a flawed matrix' matches 1 bfs --matrix
check 'two forms' matches 2 bfs --matrix --edges
given '5000 0\n'
refuses 'a graph too large for the board' 'but the limit is 13000' bfs --port "$qemu_port"
finish
