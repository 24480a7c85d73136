#!/bin/sh
# The Arduino ZIP from make dist: its Route sketch and the manual's first program are built for the
# Uno, and run in simavr.
. tests/support/arduino.sh

last_lines() {
    simulate atmega328p 'length\|no route' Route/Route.ino.elf | tail -n 2
}

check 'library.properties has the version' grep -qx "version=$version" "$library/library.properties"
cat >version.cmake <<END
file(READ $library/library.json text)
string(JSON version GET "\${text}" version)
execute_process(COMMAND echo \${version})
END
check 'library.json parses, and has it too' prints "$version" cmake -P version.cmake

echo '.#' | gridwave pack --name plan >"$library/examples/Route/plan.c"
check 'the sketch builds, with a packed map beside it' build_example Route uno
check 'and none of the console' [ -z "$(find Route -name 'shell*')" ]
check 'and finds the route' prints 'go to 29,2
length 63' last_lines
for game in Dungeon Ghosts; do
    check "$game is in the ZIP" diff -r "$root/lib/examples/$game" "$library/examples/$game"
done

first_page() {
    awk -v wanted="$1" -f "$root/tests/support/fenced.awk" "$root/lib/docs/start.md"
}
mkdir "$library/examples/First"
first_page '1 4 7 9' >"$library/examples/First/First.ino"
check "the manual's first program builds" build_example First uno
check 'and prints what it says' prints "$(first_page 6)" simulate atmega328p 'arrived\|short\|GW_' First/First.ino.elf
finish
