#!/bin/sh
# Solves and draws the maps in lib/examples/maps. GRIDWAVE is the tool's full path.
set -eu
cd "$(dirname "$0")/maps"

bold='' plain=''
if [ -t 1 ] && [ -z "${NO_COLOR:-}" ]; then
    bold=$(printf '\033[1m') plain=$(printf '\033[0m')
fi

title() {
    printf '\n%s== %s%s\n' "$bold" "$1" "$plain"
}

show() {
    echo "\$ gridwave $*"
    "$GRIDWAVE" "$@"
}

# problem NAME TITLE: shows the input too, as the answer has no picture of it.
problem() {
    title "$2"
    sed 's/^/    /' "$1.txt"
    show "$1" "$1.txt"
}

problem rescue 'Rescue: how soon can a friend r reach a? A guard x takes twice as long'
problem minemap 'Mine Map: what can be explored from the centre, given these mines?'
problem graze 'Graze: how many bullets * can the player get beside?'

title 'Fill: all that is connected to S'
show fill caves.txt --draw
title 'Terrain: the cheapest way goes round the hills'
show route hills.txt --draw
title 'A robot with a radius: it keeps clear of walls, and the narrow doors are shut'
show route workshop.txt --moves 8 --radius 1 --draw

printf '\nThese files are in lib/examples/maps. For more, see gridwave --help.\n'
