#!/bin/sh
# The contest, graph and maze formats in the forms in which people save them.
. tests/support/quick_cli.sh

# rewrite PROGRAM: passes the clean text through awk, to be the next input.
rewrite() {
    LC_ALL=C awk "$1" "$tmp/clean" >"$tmp/in"
}

# every_form TEXT ARGUMENT...
every_form() {
    given "$1"
    shift
    cp "$tmp/in" "$tmp/clean"
    gridwave "$@" <"$tmp/clean" >"$tmp/answer"
    # shellcheck disable=SC2016
    for form in '{ printf "%s\r\n", $0 }' '{ printf "%s\r", $0 }' \
        'NR == 1 { printf "\357\273\277" } { print }' '{ print ""; print; print " \t" }' \
        '{ print " \t\302\240" $0 "\302\240\t " }' '{ printf "%s%s", (NR > 1 ? "\n" : ""), $0 }' \
        '{ print } END { printf "\032" }'; do
        rewrite "$form"
        answers_file "$*: $form" "$tmp/answer" "$@"
    done
    rewrite 'NR == 1 { print "Sample input" } { print }'
    case $1:$(head -c 1 "$tmp/clean") in
    bfs:* | maze:o) answers_file "$*: a title" "$tmp/answer" "$@" ;;
    *) refuses "$*: a title" 'stdin:1: expected' "$@" ;;
    esac
    for order in LE BE; do
        { printf '\357\273\277' && cat "$tmp/clean"; } | iconv -f UTF-8 -t UTF-16$order >"$tmp/in"
        refuses "$*: UTF-16$order" UTF-16 "$@"
        iconv -f UTF-8 -t UTF-16$order <"$tmp/clean" >"$tmp/in"
        refuses "$*: UTF-16$order with no mark" UTF-16 "$@"
    done
}

every_form '2 3\nr.x\n#.a\n1 2\nar\n' rescue
every_form '1\n5 2\n1 1\n5 4\n' minemap
every_form '1\n2 3\n1 1\n..*\n*..\n' graze
every_form '4 3\n1 2\n1 3\n3 4\n' bfs
every_form '3\n0 1 0\n001\n1 0 0\n' bfs --matrix
every_form 'o---o---o\n| G     |\no---o   o\n| S     |\no---o---o\n' maze --draw
every_form '0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 1 1 0\n1 1 1 1 0 0\n' maze --draw

# Spaces that an editor or a web page leaves: Latin-1's, en, zero-width, narrow and ideographic.
for space in '\240' '\342\200\202' '\342\200\213' '\342\200\257' '\343\200\200'; do
    given "1${space}2$space\nar\n"
    answers "$space is a space" '1\n' rescue
done
# Their neighbours are not.
for other in '\302\241' '\342\200\214' '\342\201\200' '\343\200\201' '\343\201\200' '\357\273\276' \
    '\357\274\277' '\342\200' '\360\237\230\200'; do
    given "1${other}2\nar\n"
    refuses "$other is no space" 'stdin:1: expected a digit or a space, found a character' rescue
done

finish
