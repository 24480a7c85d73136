#!/bin/sh
# Routes across the ROS maps, in metres. Each is walked, and compared with the reference's length.
. tests/support/cli.sh

# Rewrites an answer in cells, for walk_paths.
in_cells() {
    awk -v moves="$1" -v from="$2" -v to="$3" -v side="$side" -v origin="$origin" -v rows="$rows" '
        function cell(point, xy) {
            split(point, xy, ",")
            return int((xy[1] - origin) / side) "," rows - 1 - int((xy[2] - origin) / side)
        }
        $1 == "length" { metres = $2 }
        $1 == "path" {
            for (i = 2; i <= NF; i++) {
                path = path " " cell($i)
                split(cell($i), now, ",")
                if (i > 2) cells += sqrt((now[1] - x) ^ 2 + (now[2] - y) ^ 2)
                x = now[1]; y = now[2]
            }
            if ((cells * side - metres) ^ 2 < 0.50001e-6 ^ 2)
                printf "%d %s %s %.7f%s\n", moves, cell(from), cell(to), cells, path
        }'
}

# crosses MOVES FROM TO RADIUS RADIUS_SQUARED_IN_CELLS WHITE [OPTION...]
crosses() {
    moves=$1 from=$2 to=$3 radius=$4 squared=$5 white=$6
    shift 6
    [ "$(gridwave route "$map.yaml" --world --moves "$moves" --from "$from" --to "$to" \
        --radius "$radius" "$@" | in_cells "$moves" "$from" "$to" |
        "$BUILD/w64/tests/tools/walk_paths" "$map.pgm" "$white" "$squared")" = 1 ]
}

# WHITE is the darkest open shade: 255 x (1 - free_thresh), rounded up; 90 if unknown cells are open.
for moves in 4 8; do
    map=$CORPUS/ros/turtlebot3_world/map side=0.05 origin=-10 rows=384
    check "TurtleBot3, $moves moves" crosses "$moves" -1.98,-0.48 1.82,0.62 0.15 9 206
    check "TurtleBot3 outside, $moves moves" crosses "$moves" -9.01,-0.01 8.01,0.01 0 0 90 --unknown open
    map=$CORPUS/ros/depot/depot side=0.05 origin=0 rows=307
    check "the depot, $moves moves" crosses "$moves" 1.52,13.52 28.52,1.52 0.3 36 192
    map=$CORPUS/ros/willow/willow-2010-02-18-0.10 side=0.1 origin=0 rows=608
    check "Willow Garage, $moves moves" crosses "$moves" 5.35,22.55 50.55,43.75 0.25 6 206
done
refuses 'unknown space is a wall' '--unknown open opens' \
    route "$CORPUS/ros/turtlebot3_world/map.yaml" --world --from -9,0 --to 8,0
finish
