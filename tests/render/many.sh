#!/usr/bin/env bash
# Many maps in one run.
# shellcheck source=tests/render/common.sh
source "$(dirname "$0")/common.sh"

listing() {
    (cd "$1" && echo *)
}

mkdir -p a/maps b/maps
map_of 4 4 Gg Ww >a/maps/isle.map
map_of 5 4 Ff Sp >b/maps/Isle.map
map_of 6 4 Hh Bb >other.map
printf 'Gg, Gg, Gg\nGg\nGg, Gg, Gg\n' >ragged.map

testing 'a bad map does not stop the others'
expect_exit 1 render small.map ragged.map a/maps/isle.map absent.map b/maps/Isle.map -o all
expect_in err 'ragged.map:2'
expect_in err '2 of 5 maps were not drawn: ragged.map, absent.map'
expect_in err 'so this one goes to all/a-maps-isle.png'
expect_not_in err $'\r'
expect_equal "$(listing all)" 'a-maps-isle.png b-maps-Isle.png small.png'
for pair in small.map:small a/maps/isle.map:a-maps-isle b/maps/Isle.map:b-maps-Isle; do
    render "${pair%:*}" -o - | cmp - "all/${pair#*:}.png"
done

testing 'names that clash are numbered'
# Folders cannot set these apart, and the first number is taken.
cp small.map other.txt
cp a/maps/isle.map other-2.map
render -q other.map other.txt other-2.map - -o numbered <b/maps/Isle.map
expect_equal "$(listing numbered)" 'other-2.png other-3.png other.png stdin.png'
cmp numbered/other-3.png all/small.png
cmp numbered/other-2.png all/a-maps-isle.png

testing 'no byte depends on the threads, or on what was drawn before'
for i in {1..8}; do map_of $((i + 4)) 6 Gg Ww Ff Hh Sp >"m$i.map"; done
render m?.map --scale 0.2 -j 1 -o one
render m?.map --scale 0.2 -j 4 -o four
diff -r one four
render m3.map --scale 0.2 -o - | cmp - four/m3.png

testing 'one map into a folder'
render small.map --format webp -o single/
render other.map --format jpg -o single
expect_equal "$(pictures format single/small.webp single/other.jpg)" 'WEBP JPEG'

testing 'a scenario has rules of its own, which the other maps must not get'
{
    printf '[multiplayer]\nid=red\nmap_data="%s"\n' "$(cat small.map)"
    rule Gg 5 blink2.png
    printf '[/multiplayer]\n'
} >red.cfg
render red.cfg small.map m1.map --scale 0.2 -o mixed
render red.cfg --scale 0.2 -o - | cmp - mixed/red.png
render small.map --scale 0.2 -o - | cmp - mixed/small.png
expect_exit 1 cmp mixed/red.png mixed/small.png

testing 'failures and wrong command lines'
expect_exit 1 render small.map absent.map --json -o listed
expect_in out '{"map": "absent.map", "output": "listed/absent.png", "written": false}'
expect_error absent.cfg render --rules absent.cfg small.map other.map -o never
expect_not_in err not-drawn
expect_exit 2 render small.map other.map -o never.png
expect_exit 2 render small.map other.map -o -
expect_exit 2 render - - -o never
[[ ! -e never && ! -e never.png ]]

on_terminal() {
    TERM=xterm /usr/bin/python3 -c 'import os, pty, sys
sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))' \
        terrac render --bare --rules small.cfg --images art "$@" </dev/null >screen
}

testing 'progress on a terminal'
on_terminal m?.map -o shown
expect_in screen '/8 maps'
expect_equal "$(tail -c 4 screen)" $'\r\033[K'
on_terminal m?.map -q -o shown
expect_empty screen
expect_exit 2 on_terminal small.map -o -
expect_in screen 'standard output is a terminal'
