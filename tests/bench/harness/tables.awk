# Joins cells into Markdown tables. A cell is a line KIND|CPU|TABLE|ROW|COLUMN|VALUE[|DIVISOR], of
# the kinds in bench.h or of the kind `text`.
#
# With `page` set it prints that file instead, and refreshes each table there whose first heading
# names one of these. Such a table keeps its own choice of rows and columns, unless `whole` is set.
BEGIN { FS = "|" }

function grouped(count,    text) {
    for (text = ""; count >= 1000; count = int(count / 1000))
        text = sprintf(",%03d", count % 1000) text
    return count text
}

function rounded(ratio) {
    return sprintf(ratio >= 20 ? "%.0f" : ratio >= 2 ? "%.1f" : "%.2f", ratio)
}

function shown(cell) {
    if (kind[cell] == "count") return grouped(most[cell])
    if (kind[cell] == "ratio") return rounded(most[cell])
    if (kind[cell] != "speed") return text[cell]
    return rounded(exp(logs[cell] / given[cell])) (given[cell] > 1 ? " / " rounded(least[cell]) : "")
}

# Adds a name to a list, once.
function note(list, name) {
    if (!((list, name) in listed)) names[list, ++size[list]] = name
    listed[list, name] = 1
}

function print_table(table,    r, c, line, rule) {
    line = "| " table " |"
    rule = "|---|"
    for (c = 1; c <= size["columns" table]; c++) {
        line = line " " names["columns" table, c] " |"
        rule = rule "--:|"
    }
    print line "\n" rule
    for (r = 1; r <= size["rows" table]; r++) {
        line = "| " names["rows" table, r] " |"
        for (c = 1; c <= size["columns" table]; c++)
            line = line " " shown(table SUBSEP names["rows" table, r] SUBSEP names["columns" table, c]) " |"
        print line
    }
}

function refreshed(line, table, heading,    count, old, c, cell) {
    count = split(line, old, / *\| */)
    if (!(("rows" table, old[2]) in listed)) print "not measured: " table ": " old[2] | "cat >&2"
    line = "| " old[2] " |"
    for (c = 3; c < count; c++) {
        cell = table SUBSEP old[2] SUBSEP heading[c]
        line = line " " (cell in given ? shown(cell) : old[c]) " |"
    }
    return line
}

function print_page(    line, row, heading, ours) {
    while ((getline line <page) > 0) {
        row = line ~ /^\|/ ? row + 1 : 0
        if (row == 1) {
            split(line, heading, / *\| */)
            ours = ("tables", heading[2]) in listed
            if (ours && whole) print_table(heading[2])
        }
        if (row == 0 || !ours) print line
        else if (!whole) print (row <= 2 ? line : refreshed(line, heading[2], heading))
    }
}

$1 ~ /^(count|speed|ratio|text)$/ {
    gsub(/@/, $2)
    note("tables", $3)
    note("rows" $3, $4)
    note("columns" $3, $5)
    cell = $3 SUBSEP $4 SUBSEP $5
    value = $6 / ($7 > 0 ? $7 : 1)
    if (!given[cell]++) least[cell] = most[cell] = value
    if (value < least[cell]) least[cell] = value
    if (value > most[cell]) most[cell] = value
    if ($1 == "speed") logs[cell] += log(value)
    kind[cell] = $1
    text[cell] = $6
}

END {
    if (page != "") print_page()
    else for (t = 1; t <= size["tables"]; t++) {
        print ""
        print_table(names["tables", t])
    }
}
