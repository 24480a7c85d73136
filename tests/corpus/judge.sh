#!/bin/sh
# The online judges' own samples.
. tests/support/cli.sh

for command in rescue graze; do
    answers_file "$command" "$CORPUS/judge/$command.out" "$command" "$CORPUS/judge/$command.in"
done
finish
