# shellcheck shell=sh disable=SC2154 # $tmp is from cli.sh.
# Checks that the maze scripts share. Source cli.sh first.

tools=$BUILD/w64/tests/tools

# solves FILE TURN_COST OPTION...: whether the answer satisfies the judge.
solves() {
    maze=$1 turn_cost=$2
    shift 2
    [ "$turn_cost" -eq 0 ] || set -- "$@" --turn-cost "$turn_cost"
    gridwave maze "$maze" "$@" >"$tmp/answer" && "$tools/maze_judge" "$maze" "$turn_cost" <"$tmp/answer"
}

# plays FILE TURN_COST RESET_AT: whether the mouse satisfies the stand-in for mms.
plays() {
    [ -p "$tmp/replies" ] || mkfifo "$tmp/replies"
    # shellcheck disable=SC2094 # The pipe closes the loop between the two.
    { gridwave mouse --turn-cost "$2" <"$tmp/replies" 2>"$tmp/report"; echo $? >"$tmp/status"; } |
        "$tools/mms_standin" "$@" >"$tmp/replies" 2>"$tmp/verdict" &&
        [ "$(cat "$tmp/status")" -eq 0 ] && return 0
    cat "$tmp/report" "$tmp/verdict"
    return 1
}

# twins FILE FILE: whether both hold the same maze.
twins() {
    gridwave maze --draw "$1" >"$tmp/first" && gridwave maze --draw "$2" | cmp - "$tmp/first"
}
