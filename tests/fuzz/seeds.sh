#!/bin/sh
# seeds.sh TARGET DIR: writes a fuzz target's first inputs. See each target for their layout.
set -eu
target=$1 dir=$2
count=0
maps=lib/examples/maps

# seed TEXT [FILE...]: TEXT is a printf format.
seed() {
    count=$((count + 1))
    # shellcheck disable=SC2059
    printf -- "$1" >"$dir/$count"
    shift
    [ $# -eq 0 ] || cat "$@" >>"$dir/$count"
}

# requests PREFIX: command lines, each with an input that it answers.
requests() {
    seed "${1}rescue --judge --ring 4 --stats\n" tests/cases/rescue-detours.in
    seed "${1}minemap\n" tests/cases/minemap-small.in
    seed "${1}graze\n" tests/cases/graze-pasted.in
    seed "${1}graze\n\357\273\2771\r\n2\302\2403\r\n1\t1\r\n..*\342\200\213\r\n*.."
    seed "${1}rescue\n2 70\nr$(printf '%068d' 0 | tr 0 .)x\n$(printf '%069d' 0 | tr 0 '#')a\n"
    seed "${1}bfs --directed --from 0 --base=0\n4 4\n0 1\n1 2\n2 0\n1 3\n"
    seed "${1}bfs --matrix\n3\n0 1 0\n001\n1 0 0\n"
    seed "${1}route --draw\n" "$maps/hills.txt"
    seed "${1}route --moves 8 --nearest --radius 1 --draw\n" "$maps/workshop.txt"
    seed "${1}fill --from 1,1 --moves 8 --draw\n" "$maps/caves.txt"
    seed "${1}distance --to 0,0 --to 2,1\ntype octile\nheight 2\nwidth 3\nmap\n.@T\n.GS\n"
    seed "${1}fill --from 0,0\nP1\n# a comment\n3 2\n0 1 0\n001\n"
    seed "${1}fill --from 0,0\nP4\n9 2\n\100\200\041\000"
    seed "${1}distance --to 0,0 --unknown open\nP2\n3 2\n255\n254 0 205\n254 254 254\n"
    seed "${1}route --from 0,0 --to 1,1\nP5 2 2 65535\n\377\377\000\000\377\000\377\377"
    seed "${1}maze --explore --draw --turn-cost 2\no---o---o\n| G     |\no---o   o\n| S     |\no---o---o\n"
    seed "${1}maze\n" tests/cases/maze-wide-front.txt
    seed "${1}maze --draw\n0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 1 1 0\n1 1 1 1 0 0\n"
    seed "${1}route --moves 8 --corners one --diagonal 1.5 --nearest\n" "$maps/hills.txt"
    seed "${1}route --fewest-turns --clearance 1.5 --smooth --draw\n" "$maps/hills.txt"
    seed "${1}distance --from 0,0 --limit 9 --moves 8\n" "$maps/hills.txt"
    seed "${1}rooms --moves 8 --draw\n" "$maps/caves.txt"
    seed "${1}maze --speed-run --explore --draw --turn-45 99\n" "$maps/maze.txt"
    seed "${1}route --wrap xy --link 0,0:2,1 --size 2,1 --moves 8 --draw\nS.#.\n#.G.\n"
    seed "${1}distance --hex odd-q --wrap x --limit 3 --draw\nS.#2\n#.G.\n"
    seed "${1}view --range 6 --draw\n" "$maps/hills.txt"
    seed "${1}help route\n"
    seed "${1}--version\n"
}

# Commands that need other files, or the tool.
tool_requests() {
    yaml='image: "a.pgm"\nresolution: 0.05\norigin: [-1.0, 2.5e-1, 0]\nnegate: false\n'
    yaml="${yaml}occupied_thresh: 0.65\nfree_thresh: 0.196 # usual\nmode: trinary\n==\n"
    image='P2 3 2 255 254 205 254 254 254 254\n'
    map='type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n'
    seed "route --world --from -0.99,0.26 --to -0.88,0.32 --radius 0.01 --moves 8\n$yaml$image"
    seed "distance --world --to -0.99,0.26 --png a.png\n---\n$yaml$image"
    seed "scen --paths\nversion 1\n0\tmaps/a.map\t3\t2\t0\t0\t2\t0\t4.00\n==\n$map"
    seed "scen --map a.map -- -\nversion 1.0\n0 !a/b.map 3 2 0 0 0 1 1\n==\n$map"
    seed 'pack --name level --radius 1\n' tests/cases/packed-v1.txt
    seed "distance --world --to -1.03,0.27\n$(printf %s "$yaml" | sed 's/, 0]/, 1.5]/; s/trinary/scale/')$image"
    seed 'route --from 0,2 --to 2,2\n' tests/cases/ros-png.png
    seed 'fill --from 0,0\n' tests/cases/water.map
    seed 'route --walls %% --from 1,3 --to 3,3\n' tests/cases/text-spaces.txt
    seed 'rooms --open 0,-1\nA title\n3 3\n' tests/cases/text-csv.csv
    seed 'rooms --walls 1\nint map[2][2] = {\n{0, 0x1}, // top\n{0.0, 0}};\n'
    for file in room.tmx room.tmj flip.csv level-h.txt; do
        seed 'rooms --walls 4,1\n' tests/cases/readers/$file
    done
    seed 'rooms --open 0 --layer a\n<map width="1"><layer name="a" width="1" height="1">\
<data encoding="base64" compression="zlib">eJxjYWBgAAAAFAAF</data></layer></map>'
    seed 'route --costs --columns 2-3 --lines 2-3\n,a,b\n0,S,14\n1,0,G\n'
    seed 'rooms --walls # --pad open\n' tests/cases/readers/banner.txt
    seed 'route --arrows --hex even-r --png a.png\nS>.\n^vG\n'
    seed 'path --to 3\n3 3\n1 2 0.5\n2 3 2e1\n1 3 40\n'
    seed "path --edges\n1 2 {'weight': 2}\n"
    seed 'bfs --undirected\n' tests/cases/readers/asym.konect
    seed 'bfs --edges --columns 2-3\nedge,start,end\n1,5,6\n'
    seed 'route\n# A maze\n  #####\n  #s e#\n  #####\n'
    seed 'rooms --walls \342\226\210\n\342\226\210\302\267 .\n....\n'
    seed 'bfs --edges --from 1\n' tests/cases/edges-comments.txt
    seed 'bfs --edges\n"source","target",weight\n70000,3,0.5\n2,3,-2\n'
    seed 'bfs\nc a graph\np sp 3 2\nn 1 5\na 1 3 9\na 2 3 9\n'
    seed 'bfs --from 2\n%%%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n3 1 1.5\n3 2 1\n'
    seed 'maze --draw\nThe final\n+--+--+\n|S .G |\n+..+  +\n|     |\n+--+--+\n'
    seed 'maze --speed-run --png a.png\n#####\n#  G#\n# ###\n#S  #\n#####\n'
    seed 'route --png a.png\n' "$maps/hills.txt"
    seed 'mouse --turn-cost 1\n1\n3\ntrue\nfalse\ntrue\nack\nfalse\ntrue\nfalse\ntrue\nack\nack\nack\ntrue\nack\n'
    seed "maze\n$(printf '%0256d' 0 | sed 's/0/\\017/g')"
}

case $target in
commands)
    requests ''
    tool_requests
    ;;
shell)
    requests ''
    seed 'info\rhelp\rgrazz\be\r1\r1 1\r1 1\r.\r\004bfs\r9 9\r\003\371\004'
    seed '\372\377rescue\n' tests/cases/rescue-detours.in "$maps/workshop.txt"
    seed 'minemap\n1\n41 0\n\373\010\003'
    seed '\370O\001\370\370N\002\000rescue\000\370\370N\0031 2\nra\n\370\370N\003\370\370N\004\370\370N\005\370'
    ;;
link)
    requests 0
    requests 5
    seed 'x\370r\001\001\077\370\370i\002\370\370b\003\370\370o\0031\n\370\370m\004a\370\370d\005\000\370'
    ;;
search)
    # Each search on a maze, serpentines, an H-tree and alike rows, as a block and as a long strip.
    for row in $(seq 0 47); do
        search=$(printf %03o "$row")
        for kind in 004 005 006 007 017; do
            seed "\\$search\000\000\001\001\000\106\076\000\001\001\\$kind\036\000\000\000\076\074\001\001"
            seed "\\$search\000\377\001\001\002\005\000\002\002\001\001\\$kind\036\000\000\000\000\004\376\002"
        done
    done
    ;;
mazes)
    for kind in 000 001 002; do
        seed "\001\001\000\000\001\007\007\\$kind\024\001\001\000\001\001\005\000\006\006"
        seed "\001\001\000\377\002\037\037\\$kind\024\001\001\000\001\000\001\020\020\021\021"
    done
    ;;
png)
    # 3x2 pixels: grey; a palette with transparency; interlaced; 16-bit colour; then two deflated.
    header='\000\015\000\000\000\003\000\000\000\002'
    seed "$header\010\000\000\000\000\006\010\001\377\000\001\004\000\000\377\004\000"
    seed "$header\002\003\000\000\000\001\006\000\000\000\377\377\377\002\001\200\006\004\000\104\003\020\004\000"
    seed "$header\001\000\000\000\001\006\010\000\200\000\000\000\200\002\240\004\000"
    seed "$header\020\006\000\000\000\006\062$(printf '%050d' 0 | sed 's/0/\\002/g')\004\000"
    seed "$header\010\000\000\000\000\003\017\170\332\143\370\317\000\204\377\377\003\000\021\366\004\374\004\000"
    seed '\000\015\000\000\000\047\000\000\000\005\010\000\000\000\000\003'\
'\064\170\001\005\301\001\001\000\000\000\200\220\376\237\026\045\201\022\202\244\042\042\205\044'\
'\102\041\200\000\051\010\010\005\022\240\124\021\000\102\044\010\010\101\211\042\225\044\121\021'\
'\014\127\114\205\173\004\000'
    ;;
restore)
    seed '\001\001M\001\002\002\145\251\000\000'
    seed '\017\017\005\001'
    seed '\002\004\013\060'
    ;;
*)
    echo "no seeds for $target" >&2
    exit 1
    ;;
esac
