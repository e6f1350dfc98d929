#!/usr/bin/env bash
# A stranger's add-on reaches only the folders that were named, and no device or pipe in them.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

mkdir -p outside/images/terrain Addon/images/terrain Addon-twin
echo 'secret=yes' | tee outside/secret.cfg >Addon-twin/secret.cfg
printf 'Gg,Gg,Gg\nGg,Gg,Gg\nGg,Gg,Gg\n' | tee a.map >outside/secret.map
flat_png outside/images/terrain/secret.png ff0000
flat_png Addon/images/terrain/own.png 00ff00
ln -s ../outside Addon/door
ln -s ../outside/secret.cfg Addon/link.cfg
ln -s ../Addon-twin/secret.cfg Addon/twin.cfg
ln -s /dev/zero Addon/zero.cfg
ln -s ../../../outside/images/terrain/secret.png Addon/images/terrain/link.png
ln -s own.png Addon/images/terrain/alias.png
mkfifo Addon/pipe.cfg Addon/images/terrain/pipe.png

while IFS='|' read -r path message; do
    testing "including $path"
    echo "{$path}" >Addon/_main.cfg
    expect_error "$message" terrac preprocess --bare Addon/_main.cfg
    expect_not_in out secret
done <<PATHS
./../outside/secret.cfg|holds '..'
$PWD/outside/secret.cfg|there is no
~/outside/secret.cfg|starts with ~add-ons/NAME
./link.cfg|outside the folders
./twin.cfg|outside the folders
./door/secret.cfg|outside the folders
./door|outside the folders
./zero.cfg|outside the folders
./pipe.cfg|a device or a pipe
PATHS

testing '#ifhave cannot see outside'
printf '#ifhave ./door/secret.cfg\n#error seen\n#endif\n' >Addon/_main.cfg
expect_exit 0 terrac preprocess --bare Addon/_main.cfg

with_image() {
    {
        printf '[binary_path]\npath=%s\n[/binary_path]\n' data/add-ons/Addon "${2:-none}"
        plain_rule "$1"
    } >Addon/_main.cfg
    rm -f out.png
    terrac render --bare --addon Addon a.map -o out.png
}
expect_colour() {
    with_image "${@:2}" 2>/dev/null
    expect_equal "$(colour_at out.png 60 60)" "$1"
}

testing 'images'
expect_colour 00ff00 alias.png
expect_colour 000000 ../../../outside/images/terrain/secret.png
expect_colour 000000 secret.png data/add-ons/Addon/../outside
expect_colour 000000 secret.png data/add-ons/Addon/door
expect_colour 000000 secret.png "$PWD/outside"
expect_colour 00ff00 "own.png~BLIT($PWD/outside/images/terrain/secret.png)"
expect_colour 00ff00 'own.png~BLIT(../../outside/images/terrain/secret.png)'
expect_error 'outside the folders' with_image link.png
expect_error 'outside the folders' with_image 'own.png~BLIT(terrain/link.png)'
expect_error 'a device or a pipe' with_image pipe.png

testing 'map_file'
for path in ../outside/secret.map door/secret.map "$PWD/outside/secret.map"; do
    printf '[scenario]\nmap_file="%s"\n[/scenario]\n' "$path" >Addon/scenario.cfg
    expect_error 'cannot read map_file' terrac resolve --bare Addon/scenario.cfg
done

testing 'names that look like markup or terminal codes come out as text'
name=$'<b>"&\033c\xe9'
cp Addon/images/terrain/own.png "Addon/images/terrain/$name.png"
with_image "${name//\"/\"\"}.png"
terrac resolve --bare --addon Addon a.map >listing
expect_in listing '\x1bc\xe9.png'
terrac resolve --bare --addon Addon --json a.map | /usr/bin/python3 -c 'import json, sys
assert json.load(sys.stdin)["hexes"][0]["images"][0]["path"] == "terrain/<b>\"&\x1bc\xe9.png"'
