# Cuts the most intricate square of `side` cells out of a map of # and . characters, or leaves the
# map whole if it is no larger.

function least(a, b) { return a < b ? a : b }

{ row[NR - 1] = $0 }

END {
    width = least(side, length($0))
    height = least(side, NR)
    most = -1
    for (top = 0; top + height <= NR; top += int(side / 2)) {
        for (left = 1; left + width <= length($0) + 1; left += int(side / 2)) {
            edges = 0
            for (y = top; y < top + height; y++) {
                part = substr(row[y], left, width)
                edges += gsub(/#\./, "", part)
            }
            if (edges > most) { most = edges; best_top = top; best_left = left }
        }
    }
    for (y = best_top; y < best_top + height; y++) print substr(row[y], best_left, width)
}
