# Turns one target's output into rows of the table, and fails unless its answers were right.
# simavr colours its lines and ends them with dots.
{ gsub(/\033\[[0-9]*m|\./, "") }
$1 == "known" || $1 == "exploring" {
    printf "%-22s %-10s %-9s %9d %9d %6.2f\n", target, $1, $2, $3, $4, $4 / $3
    rows++
}
$1 == "ram" { printf "%-22s %d bytes of RAM\n", target, $2 }
$1 == "right" { right = 1 }
END {
    if (!right || rows != 4) {
        print target ": wrong or missing answers"
        exit 1
    }
}
