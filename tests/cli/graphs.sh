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
reads '# a matrix\n3\na,b,c\n0,0,1\n0, 0, 1,\n1;1;0\n' --matrix
right='1 0 -\n3 1 1\n'
reads 'p sp 3 2\na 1 3 10\na 2 3 20\n'
reads '%%%%MatrixMarket matrix coordinate real general\n3 3 2\n1 3 1.5e+00\n2 3 -1\n'
reads 'p edge 3 2\ne 1 3\ne 2 3\n' --directed

given '4294967295 70000\n0 70000\n5 6\n'
answers 'any numbers' '4294967295 0 -\n70000 1 4294967295\n0 2 70000\n' bfs --edges
answers 'and a source among them' '6 0 -\n5 1 6\n' bfs --edges --from 6
refuses 'or not' '--from names no vertex: no edge has 7' bfs --edges --from 7
misused 'two forms' 'exclude each other' bfs --edges --matrix
given '1 2 3\n2 1\n'
want '1 0 -\n2 1 1\n'
check 'lists of neighbours' ends_with 0 'stdin:2: warning: the lines differ in length' bfs --edges
given 'x 1\n1 2\n'
check 'a name beside a number' ends_with 0 'stdin:1: warning: this line is taken as a heading' bfs --edges

for matrix in '3\n0 1 0\n0 0 1\n1 0 0\n' '3\n010\n001\n100\n' '2\n00\n00\n' '2\n0 1\n1 0\n'; do
    bad "$matrix" 'give --matrix'
done
for edges in '1 2\n2 3\n' '5 9\n1 2\n' '2 1\n1 2\n2 1\n' '2 1 7\n1 2 7\n' '3 2 1 2\n1 2\n1 3\n' '2000000 1\n'; do
    bad "$edges" 'give --edges'
done
bad '2 1\n1 2\n' 'unless --base 0 is given' --from 0
bad '' "stdin:1: expected an edge's vertex, found the end of the input" --edges
bad '1 2\na b\n' "stdin:2: expected an edge's vertex, found 'a'" --edges
bad '1 2.5\n' "found '2.5'" --edges
bad '1 -2\n' "an edge's vertex is -2, but the limits are 0 to 4294967295" --edges
bad '1 4294967296\n' 'is 4294967296, but the limits' --edges
bad '1,000 2\n' 'the line mixes separators' --edges
bad 'id,source,target\n0,1,2\n' 'must be the first two columns' --edges
bad ',u,v\n0,1,2\n' 'stdin:1: the first column is empty' --edges
bad 'p sp 3 2\na 1 3\ne 2 3\n' "stdin:3: the file has both 'a' and 'e' lines"
bad 'p edge 3 2\ne 1 3\n' 'the input ends after 1 of 2 edges'
bad '%%%%MatrixMarket matrix array real general\n' "expected Matrix Market's form 'coordinate'"
bad '%%%%MatrixMarket matrix coordinate real\n' "expected 'general' or 'symmetric'"
bad '%%%%MatrixMarket matrix coordinate real general\n2 3 0\n' "stdin:2: a graph's matrix is square"
finish
