# Writes random input: awk -v kind=rescue|graze|minemap|lists|matrix|map|movingai -v side=N
# [-v cases=N] [-v seed=N]. With several cases, their sides vary up to `side`.

function below(limit) { return int(rand() * limit) }

# The first and last cell are `first` and `last`, and the others are drawn from `symbols`.
function rows(width, height, symbols, first, last,    x, y, row, cell) {
    for (y = 0; y < height; y++) {
        row = ""
        for (x = 0; x < width; x++) {
            cell = substr(symbols, below(length(symbols)) + 1, 1)
            if (x + y < 6 || x + y > width + height - 8) cell = substr(symbols, 1, 1)
            row = row (x + y == 0 ? first : x + y == width + height - 2 ? last : cell)
        }
        print row
    }
}

function one_case(width, height,    count) {
    if (kind == "rescue") {
        print height, width
        rows(width, height, "......x##", "r", "a")
    } else if (kind == "graze") {
        print height, width "\n1 1"
        rows(width, height, "...*", ".", ".")
    } else if (kind == "minemap") {
        width += 1 - width % 2
        print width, count = int(width * width / 30)
        while (count--) print below(int(width / 2) - 1) + 1 + below(2) * int(width / 2 + 2), below(width) + 1
    } else if (kind == "lists") {
        print width, count = 2 * width
        while (count--) print below(width) + 1, below(width) + 1
    } else if (kind == "matrix") {
        print width
        rows(width, width, "1000000", 0, 1)
    } else if (kind == "map") {
        rows(width, height, "....29#", "S", "G")
    } else if (kind == "movingai") {
        print "type octile\nheight " height "\nwidth " width "\nmap"
        rows(width, height, ".......@T", ".", ".")
    }
}

BEGIN {
    srand(seed + 1)
    if (kind == "graze" || kind == "minemap") print cases ? cases : 1
    if (!cases) one_case(side, side)
    while (cases-- > 0) one_case(below(side - 1) + 1, below(side) + 1)
}
