#!/bin/sh
# run.sh SECONDS|short PROGRAM: runs a fuzz target until its first finding.
# A short run starts afresh and has a fixed seed and count, so that CI does the same work each time.
set -eu
length=$1 program=$2
target=${program##*/} dir=${program%/tests/fuzz/*}
seeds=$dir/seeds/$target corpus=$dir/corpus/$target log=$dir/$target.log

case $target in
search) longest=300 runs=2500 ;;
mazes) longest=300 runs=300 ;;
restore) longest=600 runs=1500 ;;
commands) longest=2500 runs=5000 ;;
*) longest=2500 runs=2000 ;;
esac
if [ "$length" = short ]; then
    corpus=$corpus-short
    rm -rf "$corpus"
    set -- -seed=1 -runs="$runs"
else
    set -- -max_total_time="$length"
fi
rm -rf "$seeds"
mkdir -p "$seeds" "$corpus"
sh tests/fuzz/seeds.sh "$target" "$seeds"
if ! "$program" "$@" -max_len="$longest" -len_control=0 -timeout=20 \
    -artifact_prefix="$dir/$target-" "$corpus" "$seeds" >"$log" 2>&1; then
    grep -v '^#[0-9]' "$log" | tail -n 60
    echo "give the saved input to $program to repeat it"
    exit 1
fi
echo '1 passed, 0 failed'
