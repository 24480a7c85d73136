#!/bin/sh
# report.sh DIR LEAST SHOW OBJECT...: sums the counts in DIR, and fails under LEAST percent.
# It reads the objects and not the programs, so that a file which nothing links still counts.
set -eu
dir=$1 least=$2 show=$3 first=$4
shift 4
for object; do
    set -- "$@" -object "$object"
    shift
done
llvm-profdata merge -o "$dir/all.profdata" "$dir"/counts/*.profraw
set -- -instr-profile "$dir/all.profdata" "$first" "$@"

if [ "$show" = branches ]; then
    llvm-cov show -show-branches=count -show-instantiations=false "$@" |
        awk -v root="$PWD/" -f tests/coverage/untaken.awk
fi
llvm-cov report "$@" >"$dir/files.txt"
awk -v least="$least" -v show="$show" '
    function line(name, taken, all) {
        printf "%-32s %5d of %5d branches  %5.1f%%\n", name, taken, all, int(1000 * taken / all) / 10
    }
    $1 ~ /\.[ch]$/ && $(NF - 2) > 0 {
        all += $(NF - 2)
        taken += $(NF - 2) - $(NF - 1)
        if (show == "files")
            line($1, $(NF - 2) - $(NF - 1), $(NF - 2))
    }
    END {
        if (all > 0)
            line("coverage", taken, all)
        if (all == 0 || 100 * taken < least * all) {
            print "coverage: under the required " least "%"
            exit 1
        }
    }' "$dir/files.txt"
