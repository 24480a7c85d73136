#!/bin/sh
# The rules of the three contest formats and of graphs, and what is said of input that breaks them.
. tests/support/cli.sh

given '1 3\nr#a\n'
answers 'the judges line' 'Poor ANGEL has to stay in the prison all his life.\n' rescue --judge
given '1 2\nr.\n'
answers 'no prisoner' 'can not arrived\n' rescue
given ''
want ''
check 'no cases' ends_with 0 'the input has no case' rescue
given '1 2\nra\n2 3\nr.a\n..\n'
want '1\n'
check 'an earlier case stays' ends_with 1 'stdin:5: the row has 2 cells, expected 3' rescue
given '1 2\nra.\n'
refuses 'a long row' "stdin:2: expected the row to end after 2 cells, found '.'" rescue
given '2 2\nra\n'
refuses 'a missing row' 'stdin:3: the input ends after 1 rows, expected 2' rescue
given '1 3\nr?a\n'
refuses 'a foreign cell' "stdin:2: cell 2 of the row: expected one of . # x a r, found '?'" rescue
given '1 3\nr a\n'
refuses 'a space for a cell' 'found a space' rescue
given '1 3\nr\033a\n'
refuses 'a control character' 'found control character 27' rescue
given '1 3\nr\342\200\246a\n'
refuses 'an ellipsis' 'found a character that is not ASCII' rescue
given '2 2\nra\n.a\n'
refuses 'two prisoners' "stdin:3: expected only one 'a'" rescue
given '16385 2\n'
refuses 'past the limit' 'the number of rows is 16385, but the limits are 1 to 16384' rescue
given '2 0\n'
refuses 'no columns' 'the number of columns is 0' rescue
given '4294967297 1\n'
refuses 'a number that would wrap to 1' 'is too large' rescue
given '-1 1\n'
refuses 'a negative number' "found '-'" rescue
given '2x2\n'
refuses 'a letter in a number' "found 'x'" rescue

given '0\n'
answers 'zero cases' '' graze
given '1\n1 2\n1 2\n.*\n'
refuses 'a start on a bullet' 'stdin:3: the start, row 1 column 2, is on a bullet' graze
given '1\n1 2\n2 1\n..\n'
refuses 'a start outside' "stdin:3: the start's row is 2, but the limits are 1 to 1" graze
given '1\n1 2\n1 1\n.*\n1 1\n'
want 'Case 1: 1\n'
check 'too many cases' ends_with 1 'stdin:5: more cases than the 1 announced' graze
given '2\n1 2\n1 1\n.*\n'
check 'too few cases' ends_with 1 'stdin:5: expected the number of rows, found the end of' graze

given '1\n4 0\n'
refuses 'an even side' 'stdin:2: the side is 4, which is even' minemap
given '1\n3 1\n2 2\n'
refuses 'a mine on the centre' 'stdin:3: a mine at row 2 column 2 is on the centre' minemap
given '1\n3 1\n1 4\n'
refuses 'a mine outside' "stdin:3: a mine's column is 4" minemap
given '1\n3 2\n1\n1 3\n'
refuses 'half a mine' "stdin:3: expected a mine's column, found the end of the line" minemap
given '1 3 2 1 1 3 3'
answers 'all on one line' 'Scenario #1:\n*??\n?#?\n??*\n\n' minemap

given '5 5\n1 3\n1 2\n2 2\n4 3\n1 3\n'
answers 'input order' '1 0 -\n3 1 1\n2 1 1\n4 2 3\n' bfs
answers 'directed' '4 0 -\n3 1 4\n' bfs --directed --from 4
answers 'an option with =' '5 0 -\n' bfs --from=5
refuses 'a source past the end' '--from names no vertex: the limits are 1 to 5' bfs --from 6
refuses 'a source before the base' '--from names no vertex' bfs --from 0
given '2 1\n1 0\n'
answers 'base 0' '0 0 -\n1 1 0\n' bfs --base 0
refuses 'vertex 0 in base 1' "stdin:2: an edge's vertex is 0, but the limits are 1 to 2" bfs
given '3 1\n1 2 3\n'
answers 'a weight' '1 0 -\n2 1 1\n' bfs
given '3 1\n1 2\n2 3\n'
refuses 'an edge too many' 'stdin:3: more edges than the 1 announced' bfs
given '1000001 0\n'
refuses 'too many vertices' 'the limits are 1 to 1000000' bfs
given '9 8000001\n'
refuses 'too many edges' 'the limits are 0 to 8000000' bfs
given '3\n0 1 1\n000\n0\t0 0\n'
answers 'a matrix' '1 0 -\n2 1 1\n3 1 1\n' bfs --matrix
answers 'a matrix is directed' '2 0 -\n' bfs --matrix --from 2
given '2\n0 2\n0 0\n'
refuses 'a weight in a matrix' "stdin:2: cell 2 of the row: expected 0 or 1, found '2'" bfs --matrix
given '2 1\n1 2\n'
refuses 'a list for a matrix' 'stdin:1: expected the end of the line' bfs --matrix
finish
