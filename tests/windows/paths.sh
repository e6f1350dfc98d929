#!/usr/bin/env bash
# Paths as users of Windows type them, and the standard streams.
# shellcheck source=tests/windows/common.bash
source "$(dirname "$0")/common.bash"

write_map a.map
terrac render a.map -o plain.png

testing 'drive letters, backslashes, spaces and any script'
write_map 'Мои карты/地図 ü.map'
terrac render "$(windows_path 'Мои карты/地図 ü.map')" -o 'Мои карты\絵 ü.png'
cmp plain.png 'Мои карты/絵 ü.png'
terrac render "\\\\?\\$(windows_path a.map)" -o 'Z:relative.png'
cmp plain.png relative.png
expect_error 'Мои карты/нет.map: error: cannot read this file: No such file' terrac info 'Мои карты\нет.map'

testing 'a folder that ends in a backslash, also where that has swallowed its quote'
terrac render 'Мои карты\地図 ü.map' -o "$(windows_path 'new/deep er')\\"
cmp plain.png 'new/deep er/地図 ü.png'
terrac render a.map -o 'my pictures"'
cmp plain.png 'my pictures/a.png'

testing 'paths of more than 260 characters'
long=$(printf 'a-long-name-for-a-folder-%02d/' {1..16})
write_addon "$long/Pond" 00ff00
write_map "$long/a.map"
terrac render --bare --addon "$(windows_path "$long/Pond")" "${long//\//\\}a.map" -o "${long}out.png"
expect_equal "$(colour_at "$long/out.png" 60 60)" 00ff00
terrac render a.map --pyramid "$(windows_path "$long/tiles")"
[[ -s $long/tiles/leaflet.js ]]

testing 'a drive that is not there, and the root of one that is'
expect_error 'Q:/tiles: error: cannot write this folder' terrac render a.map --pyramid 'Q:\tiles'
expect_error 'cannot write' terrac generate -o 'Q:\a.map' --heightmap 'R:\a.map'
cp a.map "$WINEPREFIX/drive_c/in-root.map"
terrac render 'C:\in-root.map' -o 'C:\in-root.png'
cmp plain.png "$WINEPREFIX/drive_c/in-root.png"

testing 'wildcards, in any capitals and any part of a path'
for name in one/B.MAP one/a.map one/c.mapx 'one/[d].map' one/.hidden.map two/e.map; do write_map "maps/$name"; done
terrac render -q 'maps\*\*.map' -o all/
expect_equal "$(cd all && echo *)" 'B.png [d].png a.png e.png'
terrac render -q 'maps\ONE\[?].map' -o some/
expect_equal "$(ls some)" '[d].png'
expect_error 'maps/*.tmx: error: no file matches this' terrac render 'maps\*.tmx' -o none/
expect_exit 2 terrac info 'maps\one\?.map'
expect_in err "'maps/one/a.map' is one argument too many"

testing 'what is no path keeps its stars and backslashes'
touch Gold
terrac list terrains 'G*' >listed
expect_in listed Gg
expect_exit 0 terrac list terrains '[F-H][!a-f]'
expect_in out Gg
expect_not_in out Gd
expect_error "Qq^Zz\\" terrac show "Qq^Zz\\"

testing 'standard input and output are binary'
terrac render - -o - <a.map | cmp - plain.png
terrac resolve a.map >listing
expect_exit 1 terrac info none.map
expect_exit 1 grep -q $'\r' listing err

testing 'a console gets colours and any script'
/usr/bin/python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' env NO_COLOR= terrac info нет.map </dev/null |
    sed 's/\x1b\[?25[lh]//g' >screen
expect_in screen '[31m'
expect_in screen 'нет.map'

testing 'NUL takes an output, and no file gets the name of a device or of a stream'
mkdir empty
terrac resolve a.map -o NUL
for name in a.txt:stream.png 'a "b".png'; do
    expect_error 'the system allows no file of this name' terrac render a.map -o "empty\\$name"
done
expect_error 'cannot write' terrac render a.map --pyramid 'empty\aux'
printf '[multiplayer]\nid=aux\nmap_data="%s"\n[/multiplayer]\n' "$(cat a.map)" >scenario.cfg
terrac gallery -q --bare --rules scenario.cfg -o site
expect_equal "$(ls site/maps)" aux_
expect_equal "$(find empty NUL 2>/dev/null || true)" empty

testing 'a name in other capitals is the same file'
expect_exit 2 terrac resolve a.map -o A.MAP
expect_in err 'would replace the input'
expect_exit 2 wine cmd /c "$(windows_path "$UNPACKED/terrac.exe")" resolve - -o A.MAP '<' a.map
expect_in err 'would replace the input'
expect_exit 2 terrac generate -o world.png --heightmap WORLD.PNG
