# From llvm-cov show, each condition that has never been true or never been false in any copy.
function report(    i, at) {
    for (i = 1; i <= count; i++) {
        at = places[i]
        if (!(at in was_true) || !(at in was_false))
            print at ": never " (at in was_true ? "false" : at in was_false ? "true" : "reached")
    }
}

/^\/.*:$/ {
    file = substr($0, index($0, root) == 1 ? length(root) + 1 : 1)
}

/\| +Branch \([0-9]+:[0-9]+\): \[True/ {
    split($0, part, /[()]/)
    at = file part[2]
    if (!(at in listed))
        places[++count] = at
    listed[at]
    if ($0 !~ /True: 0,/)
        was_true[at]
    if ($0 !~ /False: 0\]/)
        was_false[at]
}

END {
    report()
}
