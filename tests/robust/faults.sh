#!/usr/bin/env bash
# A full disk, an unreadable file or a kill in mid-write leaves the old output, and nothing else.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

terrac generate --seed 1 --size 30x20 -o a.map
terrac generate --seed 1 --size 400x400 -o large.map
mkdir kept
expect_untouched() {
    expect_equal "$(ls -A kept) $(cat "kept/$1")" "$1 old"
    rm "kept/$1"
}

# A limit on file size fails a write half-way, as a full disk does, and needs no privilege.
on_small_disk() { (ulimit -f 1 && exec "$@"); }
while read -r output command; do
    testing "a full disk, for $command -o $output"
    echo old >"kept/$output"
    read -ra words <<<"$command"
    expect_error 'cannot write' on_small_disk terrac "${words[@]}" -o "kept/$output"
    expect_untouched "$output"
done <<'COMMANDS'
out.png render a.map
out.jpg render a.map
out.webp render a.map --scale 0.2
out.png render a.map --animate --region 0,0,300,300
out.png render a.map --show all --region 0,0,300,300
out.png render a.map --minimap
out.xml compile
out.xml generate --seed 1
out.map generate --seed 1
out.cfg generate --seed 1 --fair
out.txt resolve a.map
out.html contention a.map
out.tmx convert a.map
out.tmj convert a.map --atlas
out.json atlas a.map
COMMANDS

testing 'a full disk under the cache or standard output'
on_small_disk terrac resolve -D NOT_CACHED_YET a.map -o /dev/null
printf 'Content-Length: 2\r\n\r\n[]' >message
for command in 'resolve a.map' 'list terrains' 'show Gg' 'info a.map' lsp; do
    read -ra words <<<"$command"
    status=0
    terrac "${words[@]}" <message >/dev/full 2>err || status=$?
    expect_equal "$command $status" "$command 1"
    expect_in err 'No space left on device'
done

testing 'a full disk, for commands that write many files'
mkdir leaflet
touch leaflet/leaflet.{js,css}
TERRAC_LEAFLET=leaflet expect_error 'cannot write' on_small_disk terrac gallery a.map -o kept/site
expect_error 'cannot write' on_small_disk terrac cut "$TOP_SOURCE/images/terrain/road/cobbles.png" -o kept/art/a
expect_error 'cannot write' on_small_disk terrac new kept/Mine --kind village --code ^Vz
echo '# Mine.' >kept/_main.cfg
expect_error 'cannot write' on_small_disk terrac new kept --kind village --code ^Vz
expect_equal "$(ls -A kept) $(<kept/_main.cfg)" '_main.cfg # Mine.'
rm kept/_main.cfg

is_writing() {
    local descriptor target
    for descriptor in /proc/"$1"/fd/*; do
        target=$(readlink "$descriptor") || continue
        [[ $target == "$PWD"/kept/* && -s $descriptor ]] && return 0
    done
    return 1
}
for signal in INT KILL; do
    testing "SIG$signal while writing"
    echo old >kept/out.png
    # A command in the background ignores Ctrl-C, unless it is told otherwise.
    env --default-signal=INT terrac render large.map -o kept/out.png &
    until is_writing $!; do kill -0 $!; done
    kill -"$signal" $!
    status=0
    wait $! || status=$?
    ((status > 128)) || fail "exit $status after SIG$signal"
    # Without Linux's nameless files, a draft stays until the next run that writes this output.
    if ! grep -q 'define HAVE_LINUX_CALLS' "$TOP_BUILD/config.h"; then
        expect_error 'File too large' on_small_disk terrac render large.map -o kept/out.png
    fi
    expect_untouched out.png
done

# Root can read anything, unless it gives that right up.
unprivileged=()
((EUID != 0)) || unprivileged=(setpriv --bounding-set '-dac_override,-dac_read_search')
flat_png art/terrain/a.png 808080
plain_rule a.png >inner.cfg
echo '{./inner.cfg}' >outer.cfg
for file in a.map inner.cfg outer.cfg art/terrain/a.png; do
    testing "$file cannot be read"
    chmod 0 "$file"
    echo old >kept/out.png
    expect_error 'Permission denied' "${unprivileged[@]}" \
        terrac render --bare --rules outer.cfg --images art a.map -o kept/out.png
    expect_in err "$(basename "$file")"
    expect_untouched out.png
    chmod 644 "$file"
done

testing 'a cache that cannot be written'
chmod 555 "$XDG_CACHE_HOME/terrac"
expect_exit 0 "${unprivileged[@]}" terrac resolve -D READ_ONLY_CACHE a.map
expect_empty err
