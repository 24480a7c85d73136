#!/bin/sh
# The command line, files and streams.
. tests/support/cli.sh

# prints PATTERN ARGUMENT...
prints() {
    pattern=$1
    shift
    gridwave "$@" >"$tmp/out" && grep -q -- "$pattern" "$tmp/out"
}

cannot_write() {
    gridwave "$@" <"$tmp/in" 2>"$tmp/err" >&-
    [ $? -eq 1 ] && grep -q 'stdout: cannot write' "$tmp/err"
}

check '--version' prints '^gridwave [0-9]' --version
check '--help' prints '^  rescue ' --help
for command in $(gridwave --help | awk '/^  [a-z]/ { print $1 }'); do
    check "$command --help" prints '^Example' "$command" --help
    check "help $command" prints "^usage: gridwave $command" help "$command"
done
check '-h' prints '^Example' bfs -h
misused 'no command' 'expected a command'
misused 'an unknown command' "unknown command 'solve'" solve
misused 'an unknown option' "unknown option '--judg'" rescue --judg
misused "another command's option" "unknown option '--judge'" graze --judge
misused 'a missing value' "a value must follow '--ring'" rescue --ring
misused 'a value on a flag' "no value is allowed in '--judge=1'" rescue --judge=1
misused 'two files' "expected one file, found also 'b'" rescue a b
for ring in 3 x 4x -4 '' 4294967300; do
    misused "a ring of '$ring'" '--ring takes a whole number from 4' rescue --ring "$ring"
done
misused 'control characters' "unknown command '?[1m??é?'" "$(printf '\033[1m\302\233é\377')"

given '1 2\nra\n'
answers 'options after the file' '1\n' rescue "$tmp/in" --ring 4
answers 'a huge ring' '1\n' rescue --ring 4000000000
refuses 'a file after --' '--judge: cannot open' rescue -- --judge
refuses 'a folder' 'cannot read' rescue "$tmp"
want '1\n'
check '--stats' ends_with 0 'ring peak 1 of 64' rescue --stats
check 'a failed write' cannot_write rescue
check 'a failed write of help' cannot_write --help
finish
