#!/bin/sh
# Graphs as data sets, spreadsheets and libraries write them.
. tests/support/quick_cli.sh

right='0 0 -\n1 1 0\n2 1 0\n3 2 1\n4 3 3\n'
for name in bare comments; do
    answers "edges-$name" "$right" bfs --edges "tests/cases/edges-$name.txt"
    refuses "edges-$name needs the option" 'give --edges' bfs "tests/cases/edges-$name.txt"
done
answers 'the counts on two lines' "$right" bfs --base 0 tests/cases/edges-two-lines.txt
refuses 'which needs its base' 'give --base 0' bfs tests/cases/edges-two-lines.txt

# reads TEXT OPTION...
reads() {
    given "$1"
    text=$1
    shift
    answers "$text" "$right" bfs "$@"
}

# bad TEXT MESSAGE OPTION...
bad() {
    given "$1"
    text=$1 message=$2
    shift 2
    refuses "$text" "$message" bfs "$@"
}

right='1 0 -\n3 1 1\n2 2 3\n'
for edges in '1 3\n2 3\n' '# a\n1\t3\n%% b\nc d\n2\t3 # e' '1,3\n2,3\n,,\n' '1; 3;\n2; 3;\n' \
    'source,target,weight\n1,3,0.5\n2,3,-2\n' '"From","To"\n"1","3"\n"2","3"\n' '1 3 2 1\n2 3 1 2\n' \
    "1 3 {'weight': 2}\n2 3 {}\n" '1.0 3.0\n2e0 3\n' '1 3 7 x\n2 3 9 y\n' '1;3;0,5\n2;3;1,5\n'; do
    reads "$edges" --edges
    reads "3 2\n$edges"
    reads "A graph\n3\n# edges\n2,\n$edges"
done
reads '3 2\n1 3 2 3\n'
reads '3 2 1 3\n2 3\n'
reads 'c a graph\np edge 3 2\nn 1 5\ne 1 3\ne 2 3\n'
reads 'p tw 3 2\n1 3\n2 3\n'
reads '%%%%MatrixMarket matrix coordinate pattern symmetric\n%% a\n3 3 2\n3 1\n3 2\n' --directed
for symmetry in skew-symmetric Hermitian; do
    reads "%% a\n%%%%MatrixMarket matrix coordinate complex $symmetry\n3 3 2\n3 1 0 1\n3 2 1 0\n"
done
reads 'p 3 2\n1 3\n2 3\n'
for heading in 'Roads from here to there' 'c a path, from 1, to 2' 'target,source' 'p,q' 'Straße' 'Über' \
    'From Node,To Node,total' 'cost of a trip' 'u v value' 'c 1 2'; do
    reads "$heading\n1 3\n2 3\n" --edges
done
reads '1 3%% a\n2 3.00# b\n' --edges
reads '# a matrix\n3\na,b,c\n0,0,1\n0, 0, 1,\n1;1;0\n' --matrix
right='1 0 -\n3 1 1\n'
reads 'p sp 3 2\na 1 3 10\na 2 3 20\n'
reads '%%%%MatrixMarket matrix coordinate real general\n3 3 2\n1 3 1.5e+00\n2 3 -1\n'
reads 'p edge 3 2\ne 1 3\ne 2 3\n' --directed

given '4294967295 70000\n0 70000\n5 6\n'
answers 'any numbers' '4294967295 0 -\n70000 1 4294967295\n0 2 70000\n' bfs --edges
answers 'and a source among them' '6 0 -\n5 1 6\n' bfs --edges --from 6
refuses 'or not' '--from names no vertex: no edge has 7' bfs --edges --from 7
misused 'two forms' '--matrix excludes' bfs --edges --matrix

# What could be read in two ways.
cases=tests/cases/readers
bad '1 2 3\n2 1\n' 'stdin:2: this line has 2 numbers and the first has 3' --edges
bad '3 2\n1 2\n2 3 1\n' 'stdin:3: this line has 3 numbers and the first has 2'
bad '5 10\n2 3 4 5\n1 3 4 5\n1 2 4 5\n1 2 3 5\n1 2 3 4\n' 'the input ends after 5 of 10 edges'
refuses 'lists of neighbours' 'kite.graph:2: this line has 3 numbers' bfs --edges --from 1 $cases/kite.graph
refuses 'and with their counts' 'kite.graph:3: this line has 2 numbers' bfs $cases/kite.graph
for flawed in 'x 1\n1 2' 'NaN,1\n1,2' '#N/A,3\n1,2' 'c 3\n1 2'; do
    bad "$flawed\n" 'stdin:1: this line may be an edge with a flaw' --edges
done
bad '1,2\n#N/A,3\n2,3\n' 'stdin:2: this line may be an edge with a flaw' --edges
bad '1,2\ncat,3\n2,3\n' "stdin:2: expected an edge's vertex, found 'cat'" --edges
bad '１,２\n2,3\n' "stdin:1: expected an edge's vertex, found '１'" --edges
bad '1 2 2 3\n' 'stdin:1: this line may hold several edges' --edges
bad '1 0 1\n0 0 0\n1 0 0\n' 'put a line with 3 above it and give --matrix' --edges
bad 'edge,start,end\n1,5,6\n2,6,7\n' 'pick them with --columns A-B' --edges
bad 'a,b,c\n1,5,6\n2,6,7\n' 'pick them with --columns A-B' --edges
bad '# id source target\n1 5 6\n' 'pick them with --columns A-B' --edges
right='5 0 -\n6 1 5\n7 2 6\n'
for edges in 'edge,start,end\n1,5,6\n2,6,7\n' ',u,v\n0,5,6\n1,6,7\n' '"a, b",5,6\nroad,6,7,1\n'; do
    reads "$edges" --edges --columns 2-3
done
reads '5 6 1\n6 7\n' --edges --columns 1-2
misused 'one column' 'both ends' bfs --columns 2-2

# Headers that give the direction.
right='1 0 -\n2 1 1\n'
answers 'KONECT' "$right" bfs --edges $cases/asym.konect
reads '%% asym unweighted\n%% 2 3 3\n1 2\n3 2\n'
reads '# Directed graph (each unordered pair of nodes is saved once)\n# FromNodeId\tToNodeId\n1\t2\n3\t2\n' --edges
refuses 'two sets' 'bip.konect:1: a bipartite graph' bfs --edges $cases/bip.konect
right='1 0 -\n2 1 1\n3 2 2\n'
answers 'overruled' "$right" bfs --edges --undirected $cases/asym.konect
reads '%% sym unweighted\n1 2\n3 2\n' --edges
reads '# Undirected graph\n1 2\n3 2\n' --edges
reads 'p sp 3 2\na 1 2 1\na 3 2 1\n' --undirected
misused 'both directions' 'exclude each other' bfs --directed --undirected
reads 'p edge 3 4\ne 1 2\ne 2 3\n'
reads 'p edge 3 2\nd 2 L2\nv 1 1\nx a 3\nn 1 5\ne 1 2\ncomment\ne 2 3\n'

# chain FORMAT HEAD LAST: edges from 1 to 50, between those lines.
chain() {
    awk -v format="$1" -v head="$2" -v last="$3" 'BEGIN { printf head
        for (v = 1; v < 50; v++) printf format, v, v + 1
        print last "\n# and a long comment below the last" }' >"$tmp/in"
}
awk 'BEGIN { print "1 0 -"; for (v = 2; v <= 50; v++) print v, v - 1, v - 1 }' >"$tmp/chain"
for format in '%d %d\n' '%d\t%d\r\n' '%d,%d\r' '%d;%d\n' ' %d %d\n' '%d  %d\n' '%010d %010d\n' '%d %d 7\n'; do
    chain "$format" '' ''
    answers_file "a chain of $format" "$tmp/chain" bfs --edges
    chain "$format" '50 49\r\n' ''
    answers_file "and counted" "$tmp/chain" bfs
done
for edge in '51 1' '1 51'; do
    chain '%d %d\n' '50 50\n' "$edge"
    refuses "a late $edge" "stdin:51: an edge's vertex is 51, but the limits are 1 to 50" bfs
done
chain '%d %d\n' '50 49\n' '1 2'
refuses 'a late edge too many' 'stdin:51: more edges than the 49 announced' bfs
chain '%d %d 7\n' '' '1 2'
refuses 'a late short line' 'stdin:50: this line has 2 numbers' bfs --edges
awk 'BEGIN { for (v = 0; v <= 500000; v++) print 2 * v, 2 * v + 1 }' >"$tmp/in"
refuses 'too many vertices' 'more vertices than the limit of 1000000' bfs --edges

for matrix in '3\n0 1 0\n0 0 1\n1 0 0\n' '3\n010\n001\n100\n' '2\n00\n00\n' '2\n0 1\n1 0\n'; do
    bad "$matrix" 'give --matrix'
done
for edges in '1 2\n2 3\n' '5 9\n1 2\n' '2 1\n1 2\n2 1\n' '2 1 7\n1 2 7\n' '3 2 1 2\n1 2\n1 3\n' '2000000 1\n'; do
    bad "$edges" 'give --edges'
done
bad '2 1\n1 2\n' 'unless --base 0 is given' --from 0
bad '' 'expected an edge, as the numbers of two vertices' --edges
bad '1 2\na b\n' "stdin:2: expected an edge's vertex, found 'a'" --edges
bad '1 2.5\n' "found '2.5'" --edges
bad '1 -2\n' "an edge's vertex is -2, but the limits are 0 to 4294967295" --edges
bad '1 4294967296\n' 'is 4294967296, but the limits' --edges
bad '1,000 2\n' 'the line mixes separators' --edges
for names in id,source,target 'Source;Type;Target' '"id","from_node","to_node"' edge,u,v cost,src,dst \
    'Edge no.,From (id),To (id)' 'id\tfrom\tto' c,origin,destination; do
    bad "$names\n0,1,2\n" "stdin:1: these names do not say" --edges
done
bad 'target,source\n1,2\n' 'must have its source first' --edges --directed
bad '1;2\n2;5.000\n' '5.000, which may or may not be in thousands' --edges
bad '1,"5,000"\n' "stdin:1: expected an edge's vertex, found '5,000'" --edges
bad '1 99999999999999999999\n' 'is 99999999999999999999, but the limits' --edges
bad '3 x\n' "stdin:1: expected the number of edges, found 'x'"
bad 'p edge 0 0\n' 'stdin:1: the number of vertices is 0'
bad 'p edge 3\n' 'stdin:1: expected the number of edges, found the end of the line'
bad 'p edge 3 1 7\n' 'stdin:1: expected the line to end after the number of edges'
banner='%%%%MatrixMarket matrix coordinate real general\n'
bad "${banner}0 0 0\n" 'stdin:2: the number of vertices is 0'
bad "${banner}2 2\n" 'stdin:2: expected the number of edges'
bad "${banner}2 2 1 1\n" 'stdin:2: expected the line to end after the number of edges'
bad '2\n01\n10\n11\n' 'stdin:4: more rows than the 2 announced' --matrix
bad '2\n01\n10\n' 'stdin:1: --from names no vertex: the limits are 1 to 2' --matrix --from 3
bad ',u,v\n0,1,2\n' 'an empty column: pick the ends with --columns' --edges
bad 'p sp 3 2\na 1 3\ne 2 3\n' "stdin:3: the file has both 'a' and 'e' lines"
bad 'p edge 3 3\ne 1 3\n' 'the input ends after 1 of 3 edges'
bad '%%%%MatrixMarket matrix array real general\n' "expected Matrix Market's form 'coordinate'"
bad '%%%%MatrixMarket matrix coordinate real\n' "expected 'general' or 'symmetric'"
bad '%%%%MatrixMarket matrix coordinate real general\n2 3 0\n' "stdin:2: a graph's matrix is square"
finish
