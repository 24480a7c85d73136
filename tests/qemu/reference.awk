# Textbook BFS on a map of # and . characters, from the first cell of its largest region. Prints
# "FIRST FARTHEST LENGTH CELLS" and then the table of distances, as the tool would.

function point(cell) { return cell % width "," int(cell / width) }

function visit(cell, from) {
    if (symbol[cell] == "." && !(cell in distance)) {
        distance[cell] = distance[from] + 1
        queue[tail++] = cell
    }
}

# Gives the region's size.
function search(start,    head, cell) {
    distance[queue[0] = start] = head = 0
    for (tail = 1; head < tail; head++) {
        cell = queue[head]
        if (cell % width > 0) visit(cell - 1, cell)
        if (cell % width < width - 1) visit(cell + 1, cell)
        visit(cell - width, cell)
        visit(cell + width, cell)
    }
    return tail
}

{
    width = length($0)
    for (x = 1; x <= width; x++) symbol[cells++] = substr($0, x, 1)
}

END {
    for (cell = 0; cell < cells; cell++)
        if (symbol[cell] == "." && !(cell in distance) && search(cell) > largest) {
            largest = tail
            first = cell
        }
    split("", distance)
    search(first)
    print point(first), point(queue[tail - 1]), distance[queue[tail - 1]], largest
    for (cell = 0; cell < cells; cell++)
        printf "%s%s", cell in distance ? distance[cell] : symbol[cell] == "#" ? "#" : "-",
            cell % width == width - 1 ? "\n" : " "
}
