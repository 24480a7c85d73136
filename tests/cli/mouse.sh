#!/bin/sh
# The mouse command against a stand-in for the mms simulator, and the example of a mouse.
. tests/support/cli.sh
. tests/support/mazes.sh

for size in '1 1' '5 8' '32 32' '16 16'; do
    # shellcheck disable=SC2086 # Two words.
    "$tools/maze_maker" 2 $size txt >"$tmp/maze"
    check "$size" plays "$tmp/maze" 2 0
done
check 'free turns' plays "$tmp/maze" 0 0
check 'it reports the run' grep -q '^steps [1-9]' "$tmp/report"
moves=$(cut -d ' ' -f 1 "$tmp/verdict")
for reset_at in 1 20 $((moves - 2)) "$moves"; do
    check "a reset after $reset_at moves" plays "$tmp/maze" 0 "$reset_at"
done

# drives_plan: whether it drove the path that `maze` plans, whose last point it went straight past.
drives_plan() {
    gridwave maze --speed-run --explore "$tmp/maze" >"$tmp/plan" && grep -qxF "$(cat "$tmp/report")" "$tmp/plan" &&
        grep -qF "$(grep '^path 0,0 ' "$tmp/verdict" || echo none)" "$tmp/plan"
}
check 'diagonals' plays "$tmp/maze" diagonals 0
check 'they are those of the plan' drives_plan
check 'a reset among them' plays "$tmp/maze" diagonals $(($(sed 's/ .*//; q' "$tmp/verdict") - 2))

export BLIND=1
for aim in 0 2 diagonals; do
    check "sensors that miss walls, $aim" plays "$tmp/maze" $aim 0
done
unset BLIND

printf 'o---o---o---o\n|   |   |   |\no---o---o---o\n' >"$tmp/shut"
check 'no way' plays "$tmp/shut" 1 0
check 'it says so' grep -q '^unreachable' "$tmp/report"
check 'no speed run' plays "$tmp/shut" diagonals 0
check 'it says so too' grep -q '^unreachable' "$tmp/report"

# A whole conversation, and then the same with the simulator gone at each of the run's replies.
"$tools/maze_maker" 2 5 5 txt >"$tmp/maze"
for option in '' --no-diagonals; do
    # shellcheck disable=SC2094 # The pipe closes the loop.
    gridwave mouse --speed-run $option <"$tmp/replies" 2>"$tmp/report" | tee "$tmp/asked" |
        "$tools/mms_standin" "$tmp/maze" diagonals 0 2>"$tmp/verdict" | tee "$tmp/told" >"$tmp/replies"
    check "a speed run $option" grep -q ' 0 faults, best run true' "$tmp/verdict"
    for lost in 1 2 3 4 5; do
        head -n $(($(wc -l <"$tmp/told") - lost)) "$tmp/told" >"$tmp/in"
        head -n $(($(wc -l <"$tmp/asked") - lost + 1)) "$tmp/asked" >"$tmp/want"
        check "without its last $lost replies" ends_with 1 'found the end of the input' mouse --speed-run $option
    done
done
check 'no diagonals need only the old commands' [ "$(grep -c 'Half\|45' "$tmp/asked")" -eq 0 ]

standin_crashes() {
    ! echo moveForward | "$tools/mms_standin" "$tmp/shut" 1 0 >"$tmp/out" 2>/dev/null &&
        grep -q '^crash$' "$tmp/out"
}
check 'the stand-in answers crash' standin_crashes

want 'mazeWidth\nmazeHeight\nwallLeft\nwallFront\nwallRight\nsetWall 0 0 e\nsetWall 0 0 s\nsetWall 0 0 w\nmoveForward\n'
given '1\n5\ntrue\nfalse\ntrue\n'
check 'a simulator that has gone' ends_with 1 "expected the simulator's ack, found the end" mouse
given '1\r\n5\r\ntrue\r\nfalse\r\ntrue\r\ncrash\r\n'
echo wasReset >>"$tmp/want"
check 'it goes on after a crash' ends_with 1 "stdin:7: expected the simulator's true or false" mouse
want 'mazeWidth\nmazeHeight\nwallLeft\n'
given '1\n3\nmaybe\n'
check 'a strange reply' ends_with 1 "stdin:3: expected the simulator's true or false" mouse
given '1\n3\ntrue true\n'
check 'two replies in one' ends_with 1 'stdin:3: expected the end of the line' mouse
want 'mazeWidth\nmazeHeight\nwallLeft\nwallFront\nwallRight\nsetWall 0 0 e\nsetWall 0 0 s\nsetWall 0 0 w\nmoveForward\n'
given '1\n5\ntrue\nfalse\ntrue\nclick\n'
check 'neither ack nor crash' ends_with 1 "stdin:6: expected the simulator's ack" mouse
want 'mazeWidth\n'
given '33\n'
check 'a huge maze' ends_with 1 'mazeWidth is 33, but the limits are 1 to 32' mouse
misused 'a profile with no speed run' 'need --speed-run' mouse --no-diagonals
misused 'a file' 'expected no file' mouse "$tmp/maze"

example_runs() {
    "$BUILD/w32/lib/examples/micromouse" >"$tmp/out" && cat "$tmp/out" && cmp "$tmp/out" "$tmp/want"
}
want 'bytes restored 0\nwalls hit 2\ncells driven 120\nbytes restored 198\nwalls hit 0\ncells driven 0\nrun in ms 5908\ncolumn 8\nrow 8\n'
check 'the example' example_runs
finish
