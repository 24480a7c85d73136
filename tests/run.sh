#!/bin/sh
# Runs test programs and scripts, $JOBS at a time. Each must end with "N passed, N failed".
# Shows the output of those that fail, and ends with the sum.
set -u

logs=$(mktemp -d) || exit 1
trap 'rm -rf "$logs"' EXIT
trap 'exit 130' INT TERM

# Making a test's folder claims it, so that the workers share out the tests without a queue.
work() {
    number=0
    for test in "$@"; do
        number=$((number + 1))
        mkdir "$logs/$number" 2>/dev/null || continue
        case $test in
        *.sh) sh "$test" ;;
        *) ${RUNNER:-} "$test" ;;
        esac >"$logs/$number/output" 2>&1 </dev/null
        echo $? >"$logs/$number/status"
    done
}

workers=0
while [ "$workers" -lt "${JOBS:-1}" ]; do
    work "$@" &
    workers=$((workers + 1))
done
wait

passed=0 failed=0 number=0
for test in "$@"; do
    number=$((number + 1))
    counts=$(awk '{ last = $0 } END { if (last ~ /^[0-9]+ passed, [0-9]+ failed$/) {
        split(last, word); print word[1], word[3] } else print 0, 0 }' "$logs/$number/output")
    good=${counts% *} bad=${counts#* }
    if [ "$bad" -eq 0 ] && { [ "$good" -eq 0 ] || [ "$(cat "$logs/$number/status")" != 0 ]; }; then
        bad=1
    fi
    if [ "$bad" -ne 0 ]; then
        echo "FAILED $test"
        sed 's/^/    /' "$logs/$number/output"
    fi
    passed=$((passed + good)) failed=$((failed + bad))
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
