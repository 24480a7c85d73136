# Turns a benchmark's lines into Markdown tables. Fails on a wrong answer, or if the benchmark did
# not finish. Set `platform` to head the tables.
BEGIN { FS = "|" }

function rule(columns,    line) {
    for (line = "|---|"; columns > 1; columns--)
        line = line "--:|"
    print line
}

function times(ratio) {
    return sprintf(ratio >= 10 ? "%.0fx" : ratio >= 5 ? "%.1fx" : "%.2fx", ratio)
}

function end_table() {
    if (ratios > 1) {
        print "| **geometric mean** | | | **" times(exp(log_sum / ratios)) "** | | |"
        print "| **worst** | | | **" times(worst) "** | | |"
    }
    ratios = log_sum = 0
}

$1 == "table" { end_table(); print "\n### " $2 (platform == "" ? "" : ", " platform) "\n" }

$1 == "columns" {
    line = "|"
    for (i = 2; i <= NF; i++)
        line = line " " $i " |"
    print line
    rule(NF - 1)
}

$1 == "values" {
    line = "|"
    for (i = 2; i <= NF; i++)
        line = line " " $i " |"
    print line
}

# The H-tree is a stress test, and stands outside the seven kinds that are summed up.
$1 == "compare" {
    ratio = $4 / ($3 > 0 ? $3 : 1)
    if ($2 == "H-tree")
        end_table()
    else {
        if (ratios++ == 0 || ratio < worst)
            worst = ratio
        log_sum += log(ratio)
    }
    print "| " $2 " | " $3 " | " $4 " | " times(ratio) " | " $5 " | " $6 " |"
}

$1 == "wrong" { print "WRONG ANSWER: " $2 " gave " $3 ", not " $4; wrong = 1 }
$1 == "done" { checks = $3 }

END {
    end_table()
    if (checks == 0)
        print "The benchmark did not finish."
    exit wrong || checks == 0
}
