#!/bin/sh
# Contest mazes, against the naive search.
. tests/support/cli.sh
. tests/support/mazes.sh

for file in "$CORPUS"/mazes/*/*.txt "$CORPUS"/mazes/*/*.maz "$CORPUS"/mazes/*/*.num; do
    for cost in 0 3; do
        check "$file, turn cost $cost" solves "$file" "$cost"
        check "$file, turn cost $cost, explored" solves "$file" "$cost" --explore --ring 4
    done
done
for file in "$CORPUS"/mazes/*/*.txt; do
    check "$file, a speed run, explored" races "$file" diagonals --explore
    check "$file, a speed run with no diagonals" races "$file" tight
done
for file in "$CORPUS"/mazes/*/*.maz; do
    check "$file and its drawing" twins "$file" "${file%.maz}.txt"
done
for file in "$CORPUS"/mazes/*/*.num; do
    check "$file in mms" plays "$file" 1 0
    check "$file in mms, with diagonals" plays "$file" diagonals 0
done
finish
