#!/bin/sh
# What is particular to Windows. wine.sh runs it.
. tests/support/remote.sh

# With the drive that Wine gives the root folder.
folder=Z:$(printf '%s' "$tmp" | tr / '\134')

# Text mode would end this image at its Ctrl-Z, and drop the CR of its CR LF.
given 'P5 4 1 26\n\032\015\012\032'
answers 'a pipe is binary' 'unreachable\n' route --from 0,0 --to 3,0
answers 'a file is binary' 'unreachable\n' route --from 0,0 --to 3,0 "$folder\\in"

ros_map
gridwave route "$tmp/ros.yaml" --from 0,0 --to 5,2 >"$tmp/route"
check 'there is a route to compare with' grep -q '^length' "$tmp/route"
answers_file 'an image beside a path with backslashes' "$tmp/route" \
    route "$folder\\ros.yaml" --from 0,0 --to 5,2
mkdir "$tmp/é€क"
{ printf 'image: %s\\ros.pgm\n' "$folder" && sed 1d "$tmp/ros.yaml"; } >"$tmp/é€क/ros.yaml"
answers_file 'an image on a drive, from a folder in any script' "$tmp/route" \
    route "$folder\\é€क\\ros.yaml" --from 0,0 --to 5,2
refuses 'an input by another spelling' 'not an input' \
    route "$tmp/ros.yaml" --from 0,0 --to 5,2 --png "$folder\\ROS.YAML"

refuses 'no such port' 'COM99: No such file' info --port COM99
pty_start board || exit 1
given '1 3\nr.a\n'
for number in 3 12; do
    ln -sf "$qemu_port" "$WINEPREFIX/dosdevices/com$number"
    answers "COM$number" '2\n' rescue --port "COM$number"
    rm "$WINEPREFIX/dosdevices/com$number"
done
finish
