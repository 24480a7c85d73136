# Prints the man page. Its words are those of $GRIDWAVE's --help, so the two cannot differ.

function escape(text,    out, i, symbol) {
    for (i = 1; i <= length(text); i++) {
        symbol = substr(text, i, 1)
        out = out (symbol in escapes ? escapes[symbol] : symbol)
    }
    return (out ~ /^\./ ? "\\&" : "") out
}

# Reads a help text into lines[1..], and gives their number.
function read_help(words,    command, count, line) {
    command = "\"$GRIDWAVE\" " words
    while ((command | getline line) > 0)
        lines[++count] = line
    if (close(command) != 0 || lines[1] !~ /^usage: / || !count) {
        print "manual.awk: no help from gridwave " words | "cat >&2"
        exit 1
    }
    return count
}

# An indented line is a term with its meaning, the rest of a meaning, or an example.
function typeset(line,    gap) {
    if (line == "") {
        pending = 1
        return
    }
    if (line ~ /^   / && in_list) {
        sub(/^ +/, "", line)
        print escape(line)
    } else if (!in_example && line ~ /^  [^ ]/ && (gap = index(substr(line, 3), "  "))) {
        print ".TP\n\\fB" escape(substr(line, 3, gap - 1)) "\\fR"
        line = substr(line, gap + 2)
        sub(/^ +/, "", line)
        print escape(line)
        in_list = 1
    } else if (line ~ /^  /) {
        print ".IP\n.EX\n" escape(substr(line, 3)) "\n.EE"
    } else {
        print (pending || in_list ? ".PP\n" : "") escape(line)
        in_list = 0
        in_example = line ~ /^Example/
    }
    pending = 0
}

function typeset_usage() {
    print "\\fB" escape(substr(lines[1], length("usage: ") + 1)) "\\fR"
}

BEGIN {
    escapes["\\"] = "\\e"
    escapes["-"] = "\\-"
    escapes["'"] = "\\(aq"
    print ".TH GRIDWAVE 1 \"\" \"gridwave " ENVIRON["VERSION"] "\"\n.nr HY 0\n.nh\n.ad l"
    print ".SH NAME\ngridwave \\- " escape(ENVIRON["DESCRIPTION"])

    count = read_help("--help")
    print ".SH SYNOPSIS"
    typeset_usage()
    print ".SH DESCRIPTION"
    for (n = 3; n <= count; n++) {
        typeset(lines[n])
        if (lines[n] ~ /^  [a-z]/ && split(lines[n], word))
            commands[++command_count] = word[1]
        if (lines[n] != "")
            in_overview[lines[n]] = 1
    }

    print ".SH COMMANDS"
    for (c = 1; c <= command_count; c++) {
        count = read_help(commands[c] " --help")
        print ".SS " commands[c]
        typeset_usage()
        # Each command's help ends by repeating the overview's options.
        while (lines[count] == "" || lines[count] in in_overview)
            count--
        for (n = 2; n <= count; n++)
            typeset(lines[n])
    }
}
