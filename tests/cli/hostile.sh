#!/bin/sh
# Input that claims a huge size, or that holds a terminal's control characters.
. tests/support/quick_cli.sh

# The cap leaves 32 MiB beside the tool's arena. The sanitized tool could not start under it.
cap=262144
# shellcheck disable=SC3045
gridwave() (
    { [ -z "$cap" ] || ulimit -v "$cap"; } && ulimit -t 2 && exec "$BUILD/host/gridwave" "$@"
)
# CI insists on the cap. Some systems have none, and a build with a larger arena needs more.
[ -n "${CI:-}" ] || gridwave --version >/dev/null 2>&1 || cap=

# too_big INPUT MESSAGE ARGUMENT...
too_big() {
    given "$1"
    shift
    refuses 'a huge size' "$@"
}

# A size past the limit, past 32 bits, and past 64 bits by so little that it would wrap to 3.
for huge in 2000000001 4294967299 18446744073709551619; do
    too_big "$huge 3\n" 'stdin:1: the number of rows is' rescue
    too_big "3 $huge\n" 'stdin:1: the number of columns is' rescue
    too_big "1\n$huge 0\n" 'stdin:2: the side is' minemap
    too_big "1\n$huge $huge\n1 1\n" 'stdin:2: the number of rows is' graze
    too_big "$huge 1\n" 'stdin:1: the number of vertices is' bfs
    too_big "3 $huge\n" 'stdin:1: the number of edges is' bfs
    too_big "$huge\n" 'stdin:1: the number of vertices is' bfs --matrix
    too_big "$huge 0 1 1 1 1\n" "stdin:1: a cell's X or Y is" maze
    too_big "type octile\nheight $huge\nwidth 3\nmap\n" 'stdin:2: the height is' fill --from=0,0
    too_big "version 1\n0 a.map $huge 3 0 0 0 0 0\n" "stdin:2: the map's width is" scen
    for magic in P1 P2 P4 P5; do
        too_big "$magic\n$huge $huge\n255\n" 'stdin:2: the width is' fill --from=0,0
    done
    printf 'P5\n3 %s\n255\n' "$huge" >"$tmp/huge.pgm"
    too_big "image: $tmp/huge.pgm\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\n\
occupied_thresh: 0.65\nfree_thresh: 0.196\n" 'huge.pgm:2: the height is' fill --from=0,0
    given "$huge\n"
    want 'mazeWidth\n'
    check "a simulator's width of $huge" ends_with 1 'stdin:1: mazeWidth is' mouse
done

# The largest that is allowed, with nothing behind it.
too_big '16384 16384\n' 'the input ends after 0 rows' rescue
too_big '4294967295\n16383 4294967295\n' "expected a mine's row" minemap
too_big '4294967295\n16384 16384\n1 1\n' 'the input ends after 0 rows' graze
too_big '1000000 8000000\n' "expected an edge's vertex" bfs
too_big '16384\n' 'the input ends after 0 rows' bfs --matrix
too_big 'type octile\nheight 16384\nwidth 16384\nmap\n' 'ends' fill --from=0,0
too_big 'P4 16384 16384\n' 'cut off in row 1' fill --from=0,0
too_big 'P5 16384 16384 65535\n' 'cut off in row 1' fill --from=0,0

# These formats have no header, so a long line makes the claim.
too_big "$(printf '%020000d' 0 | tr 0 .)\n" 16384 fill --from=0,0
too_big "o$(printf '%0100d' 0 | sed 's/0/---o/g')\n" 'stdin:1: the maze is too large' maze

if [ -n "$cap" ]; then
    cap=20000
    given 'S.G\n'
    answers 'a small job, with little memory' 'length 2\npath 0,0 2,0\n' route
    too_big 'P4 16384 16384\n' 'the system refused the memory' fill --from=0,0
    cap=262144
fi

# stays_text ARGUMENT...: the tool fails, says why, and prints no control character but newlines.
stays_text() {
    ! gridwave "$@" <"$tmp/in" >"$tmp/out" 2>&1 && grep -q '^gridwave: ' "$tmp/out" &&
        [ "$(LC_ALL=C tr -d '\n -~' <"$tmp/out" | wc -c)" -eq 0 ] && return 0
    od -c "$tmp/out" | head
    return 1
}

# Escape, bell, backspace, delete, and CSI as one byte, in UTF-8 and in overlong UTF-8.
for control in '\033' '\007' '\010' '\177' '\233' '\302\233' '\340\202\233' '\360\200\202\233'; do
    given "x${control}[2J"
    word=$(cat "$tmp/in")
    for command in rescue minemap graze bfs fill route distance scen maze mouse; do
        check "$control in the input of $command" stays_text "$command"
    done
    check "$control in a command" stays_text "$word"
    check "$control in an option" stays_text rescue "--$word"
    check "$control in a file's name" stays_text rescue "$tmp/$word"
    cp "$tmp/in" "$tmp/$word"
    check "$control in the name of a bad file" stays_text rescue "$tmp/$word"
    given 'S.G\n'
    for option in --ring --from --to --moves --radius --unknown --png --port; do
        check "$control in $option" stays_text route "$option" "$tmp/none/$word"
    done
    check "$control in --name" stays_text pack --name "$word"
    for text in "version 1\n0 $word 3 1 0 0 0 0 0\n" "version $word\n"; do
        given "$text"
        check "$control in a scenario" stays_text scen
    done
    for text in "image: $word\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\n\
occupied_thresh: 0.65\nfree_thresh: 0.196\n" "mode: $word\n" "type $word\n" "P2 1 1 $word\n"; do
        given "$text"
        check "$control in a map's header" stays_text fill --from 0,0
    done
done

misused 'a port with no device' "'--port'" --port
refuses 'letters of any script stay as they are' "$tmp/é€😀क: cannot open" rescue "$tmp/é€😀क"
refuses 'a cut-off letter does not' "$tmp/??x: cannot open" rescue "$tmp/$(printf '\342\202x')"

finish
