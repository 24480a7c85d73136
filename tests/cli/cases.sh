#!/bin/sh
# Each tests/cases/COMMAND-*.in gives its .out, in every form in which people save text.
# shellcheck disable=SC2016 # The quoted $0 is awk's.
. tests/support/cli.sh

# untidy PROGRAM: rewrites $clean as the next input, with an awk program.
untidy() {
    LC_ALL=C awk "$1" "$clean" >"$tmp/in"
}

ring_filled() {
    gridwave "$@" --ring 4 --stats 2>&1 >/dev/null | grep -q '^ring full [1-9]'
}

for clean in tests/cases/*.in; do
    name=${clean##*/}
    command=${name%%-*} right=${clean%.in}.out
    for ring in 4 5 64 100000; do
        answers_file "$name, ring $ring" "$right" "$command" --ring "$ring" "$clean"
    done
    GRIDWAVE=$BUILD/w8/gridwave
    answers_file "$name, 8-bit words" "$right" "$command" "$clean"
    GRIDWAVE=$BUILD/w64/gridwave

    for form in \
        '{ printf "%s\r\n", $0 }' \
        '{ printf "%s\r", $0 }' \
        'NR == 1 { printf "\357\273\277" } { print }' \
        '{ print ""; print; print " " }' \
        '{ gsub(/ /, "\t"); print "\t " $0 "  " }' \
        '{ gsub(/ /, "\302\240"); print "\302\240" $0 "\342\200\257\342\200\213\343\200\200\240" }' \
        '{ print } END { printf "\032" }' \
        '{ printf "%s%s", (NR > 1 ? "\n" : ""), $0 }'; do
        untidy "$form"
        answers_file "$name, as $form" "$right" "$command" -
    done
    untidy 'NR == 1 { print "Sample Input" } { print }'
    refuses "$name, under a title" "stdin:1: expected the number of" "$command"
    for start in '\377\3761\000' '\376\377\0001' '1\000' '\0001'; do
        given "$start"
        refuses "$command in UTF-16" 'UTF-16' "$command"
    done
done

check 'the ring fills in Graze' ring_filled graze tests/cases/graze-wide-front.in
awk 'BEGIN { print 900, 2; for (y = 0; y < 899; y++) print "r."; print "#a" }' >"$tmp/tall"
check 'the ring fills in Rescue' ring_filled rescue "$tmp/tall"
finish
