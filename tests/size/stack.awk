# Worst-case stack from the disassembly of Thumb, RV32 or AVR code; see stack.sh. A function's frame
# is the sum of all that it pushes, and a jump to another function counts as a call.

function fail(message) {
    print "stack: " message | "cat >&2"
    failed = 1
    exit 1
}

function number(text,    value, i) {
    sub(/^#/, "", text)
    if (text !~ /^0x/) return text + 0
    text = tolower(text)
    for (i = 3; substr(text, i, 1) ~ /[0-9a-f]/; i++)
        value = value * 16 + index("0123456789abcdef", substr(text, i, 1)) - 1
    return value
}

# The address in front of "<symbol>" on this line.
function target(    text) {
    match($0, /[0-9a-f]+ </)
    text = substr($0, RSTART, RLENGTH)
    return number("0x" text)
}

function call() { callees[here] = callees[here] " " target() }

function call_pointer() {
    if (!(file in reaches)) fail(name[here] " calls through a pointer: add " file " to pointers.txt")
    patterns[here] = patterns[here] " " reaches[file]
}

function thumb(op, args,    part) {
    if (op ~ /^push/ || (op ~ /^stmdb/ && args ~ /^sp!/)) {
        frame[here] += 4 * split(substr(args, index(args, "{")), part, ",")
    } else if (op ~ /^sub/ && args ~ /^sp, (sp, )?#/) {
        frame[here] += number(substr(args, index(args, "#")))
    } else if (args ~ /\[sp, #-[0-9]+\]!/) {
        frame[here] -= number(substr(args, index(args, "#")))
    } else if (op ~ /^ldr/ && args ~ /\[pc, /) {
        literal_in[substr(args, 1, 2)] = target()
    } else if (op == "add" && args ~ /^sp, r/) {
        added_literal[here, literal_in[substr(args, 5, 2)]] = 1
    } else if (op == ".word" && (here, address) in added_literal) {
        if (number(args) >= 2 ^ 31) frame[here] += 2 ^ 32 - number(args)
    } else if (op ~ /^(sub|mov)/ && args ~ /^sp, /) {
        unknown[here] = 1
    } else if (op ~ /^pop/) {
        popped = args
    } else if (op ~ /^(blx|bx)/ && args !~ /^lr/) {
        if (op ~ /^blx/ || !index(popped, args)) call_pointer()
    } else if (op ~ /^(b|cb)/ && args ~ /</) {
        call()
    }
}

function riscv(op, args) {
    if (op ~ /^addi?$/ && args ~ /^sp,sp,-/) frame[here] -= number(substr(args, 7))
    else if (args ~ /^sp,/ && args !~ /^sp,sp,[0-9]/) unknown[here] = 1
    else if (op ~ /^(j|b)/ && $0 ~ /</) call()
    else if (op ~ /^(jalr|jr)$/) call_pointer()
}

# A frame is made by moving SP to Y, lowering Y and moving it back, or by libgcc from X.
function avr(op, args,    value) {
    value = number(substr(args, index(args, " ") + 1))
    if (op == "push") {
        frame[here]++
    } else if (op == "rcall" && args ~ /^\.\+0/) {
        frame[here] += 2
    } else if (args ~ /^r28, 0x3d/ || args ~ /^0x3d, r28/) {
        lowering = op == "in"
    } else if (lowering && op ~ /^(sbiw|subi|sbci)$/ && args ~ /^r2[89]/) {
        frame[here] += op == "sbci" ? 256 * value : value
    } else if (op == "ldi") {
        loaded[substr(args, 1, 3)] = value
    } else if (match($0, /<__prologue_saves__\+?/)) {
        frame[here] += 18 - number(substr($0, RSTART + RLENGTH)) / 2 + loaded["r26"] + 256 * loaded["r27"]
    } else if (op ~ /^(r?call|r?jmp|br)/ && $0 ~ /</ && $0 !~ /<__epilogue_restores__/) {
        call()
    } else if (op ~ /^i(call|jmp)$/ && name[here] != "__prologue_saves__") {
        call_pointer()
    }
}

function owner(address,    f) {
    for (f = functions; f > 1 && start[f] > address; f--) { }
    return f
}

function larger(a, b) { return a > b ? a : b }

function depth(f,    list, i, g, most) {
    if (f in known) return known[f]
    # libgcc's assembly has labels that look like functions, and loops among them.
    if (f in entered && name[f] ~ /^__/) return 0
    if (f in entered) fail(name[f] " is recursive")
    if (f in unknown) fail(name[f] " moves the stack pointer in an unknown way")
    entered[f] = 1
    for (i = split(callees[f], list); i > 0; i--)
        if ((g = owner(list[i] + 0)) != f) most = larger(most, depth(g))
    for (i = split(patterns[f], list); i > 0; i--)
        for (g = 1; g <= functions; g++)
            if (name[g] ~ list[i] && taken(g)) most = larger(most, depth(g))
    return known[f] = frame[f] + most + (cpu == "avr" ? 2 : 0)
}

# A function that is called by name is taken not to be called through a pointer too, but a board's.
function taken(f) { return !(f in called) || name[f] ~ /^(board|port)_/ }

function depth_of(wanted,    f) {
    for (f = 1; f <= functions; f++)
        if (name[f] == wanted) return depth(f)
    fail("there is no function " wanted)
}

# A Cortex-M pushes eight registers for an interrupt, and one more word to align them.
function image_depth(    total, f) {
    total = depth_of("port_start") + (cpu == "thumb" ? 36 + depth_of("board_interrupt") : \
        depth_of(cpu == "avr" ? "__vector_18" : "interrupt_entry"))
    for (f = 1; f <= functions; f++)
        if (frame[f] > 0 && !(f in known) && !(f in called) && name[f] !~ /^__|_entry$/)
            fail("nothing is known to call " name[f] ": see pointers.txt")
    return total
}

FILENAME != "-" && NR == FNR { if ($1 != "#") reaches[$1] = $2; next }
/file format/ { cpu = /avr/ ? "avr" : /riscv/ ? "riscv" : "thumb" }
/^[0-9a-f]+ <.*>:$/ {
    here = ++functions
    start[here] = number("0x" $1)
    name[here] = substr($2, 2)
    sub(/[.>].*/, "", name[here])
    popped = file = ""
    lowering = 0
}
/^[^ \t].*:[0-9]+( \(discriminator [0-9]+\))?$/ {
    file = $0
    gsub(/.*\/|:.*/, "", file)
}
/^ *[0-9a-f]+:\t/ {
    split($0, field, "\t")
    address = number("0x" $1)
    sub(/ +$/, "", field[3])
    if (cpu == "thumb") thumb(field[2], field[3])
    else if (cpu == "riscv") riscv(field[2], field[3])
    else avr(field[2], field[3])
}

END {
    if (failed) exit 1
    for (f = 1; f <= functions; f++)
        for (i = split(callees[f], list); i > 0; i--)
            if ((g = owner(list[i] + 0)) != f) called[g] = 1
    for (i = split(roots, root); i > 0; i--)
        deepest = larger(deepest, root[i] == "image" ? image_depth() : depth_of(root[i]))
    print deepest + 0
}
