#!/bin/sh
# The path command.
. tests/support/cli.sh

given '4 4\n1 2 0.1\n2 3 0.2\n1 3 0.300001\n3 1 5\n'
answers 'sums are exact' 'length 0.3\npath 1 2 3\n' path --from 1 --to 3
answers 'every vertex, cheapest first' '3 0 -\n2 0.2 3\n1 0.3 2\n' path --from 3
answers 'one way' 'length 5.1\npath 3 1 2\n' path --directed --from 3 --to 2
answers 'no way' 'unreachable\n' path --to 4
answers 'no move' 'length 0\npath 1\n' path --to 1
answers 'without its weights' 'length 1\npath 1 3\n' path --to 3 --columns 1-2
refuses 'a target that is no vertex' '--to names no vertex' path --to 5

# finds NAME TEXT OPTION...: each file has the same three edges.
finds() {
    given "$2"
    test_name=$1
    shift 2
    answers "$test_name" 'length 2\npath 1 2 3\n' path --from 1 --to 3 "$@"
}
finds 'a weight of 0' '3 3\n1 2 0\n2 3 2\n1 3 3\n'
finds "a float's noise" '3 2\n1 2 0.30000000000000004\n2 3 1.7\n'
finds 'no weights' '3 2\n1 2\n2 3\n'
finds 'a table' 'source,target,weight\r\n1,2,1.5\r\n2,3,5e-1\r\n1,3,3\r\n' --edges
finds 'chosen columns' 'id,u,v,w\n7,1,2,1\n8,2,3,1\n9,1,3,4\n' --edges --columns 2-4
finds DIMACS 'p sp 3 3\na 1 2 1\na 2 3 1\na 1 3 3\n'
finds 'Matrix Market' '%%%%MatrixMarket matrix coordinate real general\n3 3 3\n1 2 1.0\n2 3 1\n1 3 3\n'
finds KONECT '%% sym posweighted\n1 2 1 1700000000\n2 3 1 1700000001\n1 3 3 1700000002\n'
finds NetworkX "1 2 {'weight': 0.5}\n2 3 {'weight': 1.5, 'colour': 7}\n1 3 {'weight': 3}\n" --edges
finds 'a matrix' '3\n010\n001\n000\n' --matrix

given '2 2\n1 2 1\n2 1 -3\n'
refuses 'a negative weight' "stdin:3: a weight cannot be negative, found '-3'" path
given '2 1\n1 2 0.0000001\n'
refuses 'seven decimals' 'at most six decimals' path
given '2 1\n1 2 1e-12\n'
refuses 'a weight that would round to nothing' 'at most six decimals' path
given 'source,target,kind,Weight\n1,2,7,3\n'
refuses 'a weight in another column' 'stdin:1: column 4 is named the weight' path --edges
for kind in 'real skew-symmetric' 'complex general'; do
    given "%%%%MatrixMarket matrix coordinate $kind\n2 2 1\n2 1 3 4\n"
    refuses "$kind" 'stdin:1: a skew or complex matrix' path
    answers 'and its pattern' '2 0 -\n1 1 2\n' path --from 2 --columns 1-2
done
given '2 1\n1 2 heavy\n'
refuses 'a word' "found 'heavy'" path
given 'p sp 2 2\na 1 2 1\na 2 1\n'
refuses 'a lost weight' 'stdin:3: some edges have a weight' path
given '2 1\n1 3 1\n'
refuses 'an edge to no vertex' 'stdin:2:' path

# Bellman and Ford's costs, in thousandths, against the tool's.
is_cheapest() {
    awk -v seed="$1" 'BEGIN {
        srand(seed)
        print 40, 120
        for (i = 0; i < 120; i++)
            printf "%d %d %.3f\n", 1 + i % 40, 1 + rand() * 40, int(rand() * 5000) / 1000
    }' >"$tmp/in"
    awk 'NR > 1 { from[NR] = $1; to[NR] = $2; weight[NR] = int($3 * 1000 + 0.5) }
        END {
            for (cost[1] = 0; round++ < 40;)
                for (i in from)
                    if (from[i] in cost && (!(to[i] in cost) || cost[from[i]] + weight[i] < cost[to[i]]))
                        cost[to[i]] = cost[from[i]] + weight[i]
            for (vertex in cost) print vertex, cost[vertex] / 1000
        }' "$tmp/in" | sort >"$tmp/want"
    gridwave path --directed "$tmp/in" | cut -d ' ' -f 1,2 | sort | cmp - "$tmp/want"
}
for seed in 1 2 3; do
    check "random graph $seed" is_cheapest $seed
done
finish
