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

# races FILE diagonals|tight OPTION...: the same for a speed run.
races() {
    maze=$1 kind=$2
    shift 2
    [ "$kind" = diagonals ] || set -- "$@" --no-diagonals
    gridwave maze "$maze" --speed-run "$@" >"$tmp/answer" && "$tools/maze_judge" "$maze" "$kind" <"$tmp/answer"
}

# plays FILE TURN_COST|diagonals RESET_AT: whether the mouse satisfies the stand-in for mms.
plays() {
    [ -p "$tmp/replies" ] || mkfifo "$tmp/replies"
    option=--turn-cost\ $2
    [ "$2" != diagonals ] || option=--speed-run
    # shellcheck disable=SC2094,SC2086 # The pipe closes the loop between the two; two words.
    { gridwave mouse $option <"$tmp/replies" 2>"$tmp/report"; echo $? >"$tmp/status"; } |
        "$tools/mms_standin" "$@" >"$tmp/replies" 2>"$tmp/verdict" &&
        [ "$(cat "$tmp/status")" -eq 0 ] && return 0
    cat "$tmp/report" "$tmp/verdict"
    return 1
}

# twins FILE FILE: whether both hold the same maze.
twins() {
    gridwave maze --draw "$1" >"$tmp/first" && gridwave maze --draw "$2" | cmp - "$tmp/first"
}
