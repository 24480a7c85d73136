#!/bin/sh
# --png leaves the old file as it is until the new one is whole, and leaves nothing else.
. tests/support/quick_cli.sh

folder=$tmp/pictures
mkdir "$folder"
echo old >"$tmp/old"
awk 'BEGIN { while (i++ < 300) row = row "."; while (j++ < 300) print row }' >"$tmp/big"
given 'S.#\n..G\n'
gridwave route --png "$tmp/new" <"$tmp/in" >"$tmp/answer"

start() {
    rm -rf "$folder" && mkdir "$folder" && cp "$tmp/old" "$folder/o.png"
}

# holds old|new [NAME...]: o.png is that file, and the folder has only it and those names.
holds() {
    cmp "$folder/o.png" "$tmp/$1" || return 1
    shift
    [ "$(ls -A "$folder")" = "$(printf '%s\n' o.png "$@" | sort)" ] || { ls -A "$folder" && false; }
}

draws() {
    answers_file "a picture in ${1##*/}" "$tmp/answer" route --png "$1"
}

# Its output is more than a pipe holds. The tool takes the place of the calling subshell.
long_job() {
    exec "$GRIDWAVE" distance "$tmp/big" --to 0,0 --png "$folder/$1" 2>/dev/null
}

start
draws "$folder/o.png"
check 'replaces the old file' holds new

start
long_job o.png | head -n 1 >/dev/null
check 'a broken pipe' holds old
(trap '' PIPE && long_job o.png) | head -n 1 >/dev/null
check 'a broken pipe that is no signal' holds old
long_job other.png | head -n 1 >/dev/null
check 'a broken pipe and no old file' holds old
gridwave route --png "$folder/o.png" <"$tmp/in" >&- 2>/dev/null
check 'an answer that cannot be written' holds old
refuses 'a failed job' 'outside' route --from 9,9 --png "$folder/o.png"
check 'keeps the old file' holds old

# Even a signal that no handler can see.
mkfifo "$tmp/pipe"
for signal in TERM KILL; do
    long_job o.png >"$tmp/pipe" &
    { read -r _ && kill -s "$signal" $!; } <"$tmp/pipe"
    wait $! 2>/dev/null
    check "SIG$signal" holds old
done
refuses 'no name' 'cannot create' route --png ''
refuses 'a folder' 'cannot create' route --png "$folder"

if on_windows; then
    finish
    exit
fi

(ulimit -f 1 && trap '' XFSZ && long_job o.png >/dev/null)
check 'a full disk fails' [ $? -eq 1 ]
check 'and keeps the old file' holds old

has_mode() {
    [ -n "$(find "$1" -perm "$2")" ]
}
chmod 604 "$folder/o.png"
umask 027
draws "$folder/o.png"
check 'the permissions stay' has_mode "$folder/o.png" 604
draws "$folder/fresh.png"
check "a new file's follow the umask" has_mode "$folder/fresh.png" 640

start
ln -s o.png "$folder/link"
for target in 'an old file' 'no file'; do
    draws "$folder/link"
    check "a link to $target is followed" holds new link
    check 'and stays' [ -h "$folder/link" ]
    rm "$folder/o.png"
done

cat "$tmp/pipe" >"$folder/o.png" &
draws "$tmp/pipe"
wait $!
check 'a named pipe gets the picture' holds new link
cat "$tmp/new" "$tmp/answer" >"$tmp/both"
gridwave route --png /dev/stdout <"$tmp/in" | cat >"$tmp/out"
check 'so does /dev/stdout, as a pipe' cmp "$tmp/out" "$tmp/both"
: >"$tmp/out"
gridwave route --png /dev/stdout <"$tmp/in" >>"$tmp/out"
check 'and as a file' cmp "$tmp/out" "$tmp/both"

# Nothing is closed to root.
if [ "$(id -u)" -ne 0 ]; then
    start
    chmod 444 "$folder/o.png"
    refuses 'a read-only file' 'cannot create' route --png "$folder/o.png"
    chmod 644 "$folder/o.png" && chmod 555 "$folder"
    draws "$folder/o.png"
    check 'a file in a read-only folder is overwritten' holds new
    chmod 755 "$folder"
fi
finish
