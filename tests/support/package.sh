# shellcheck shell=sh
# For the scripts in tests/package. They work in $tmp, which starts with a user's program in it.
[ -n "${passed:-}" ] || . tests/support/cli.sh # Unless remote.sh has brought it in.

root=$PWD
version=$(gridwave --version | sed 's/^gridwave //')
cp tests/package/user.c "$tmp"
cd "$tmp" || exit 1

# A build that these scripts start is a user's, and no part of the make that runs them.
unset MAKEFLAGS MAKELEVEL MFLAGS

# quietly COMMAND...: shows its output, which it leaves in the file `log`, only if it fails.
quietly() {
    "$@" >log 2>&1 || { tail -n 30 log && return 1; }
}

# strictly COMPILER ARGUMENT...
strictly() {
    "$@" -Wall -Wextra -Wconversion -Wshadow -Wpedantic -Werror
}

# prints TEXT COMMAND...
prints() {
    printf '%s\n' "$1" >want
    shift
    "$@" >got && diff want got
}

# works BITS COMMAND...: the command runs user.c, which was built with that word size.
works() {
    works_bits=$1
    shift
    prints "gridwave $version with $works_bits-bit words: length 10" "$@"
}

simulate() {
    sh "$root/tests/avr/simulate.sh" "$@"
}

# Makes a repository of the folder `origin`.
publish() (
    unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE
    export GIT_CONFIG_GLOBAL=/dev/null
    cd origin && git init -q -b main && git add . &&
        git -c user.name=test -c user.email=test commit -q -m 'Add the library'
)

# readme_block N: the README's Nth fenced block.
readme_block() {
    awk -v wanted="$1" -f "$root/tests/support/fenced.awk" "$root/README.md"
}

count_sources() {
    while read -r folder; do ls "$root/lib/$folder"/*.c; done <"$root/lib/folders.txt" | grep -c .
}
