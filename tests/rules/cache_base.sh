#!/usr/bin/env bash
# The base's rules are cached once, whatever is loaded on top of them.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

flat_png images/terrain/own.png ff00ff
for i in 1 2 3; do
    mkdir "folder-$i"
    {
        printf '[multiplayer]\nid=s%s\nmap_data="Gg,Gg,Gg\nGg,Ww,Gg\nGg,Gg,Gg"\n' "$i"
        plain_rule own.png | sed "1a precedence=$((i - 2))"
        echo '[/multiplayer]'
    } >"folder-$i/s.cfg"
done
terrac compile -q -o tables.xml >/dev/null

large_files() { find "$XDG_CACHE_HOME" -name '*.rules' -size +500k | wc -l; }

for base in '' --tables=tables.xml; do
    testing "scenarios in different folders share one copy of the base ($base)"
    rm -r "$XDG_CACHE_HOME"
    for i in 1 2 3; do
        resolve=(terrac resolve ${base:+"$base"} --images images "folder-$i/s.cfg")
        "${resolve[@]}" --no-cache >fresh
        "${resolve[@]}" >written
        "${resolve[@]}" >recalled
        cmp fresh written
        cmp fresh recalled
    done
    expect_equal "$(large_files)" 1
done

testing "a set whose base has gone, or is damaged, is made again"
base_file=$(find "$XDG_CACHE_HOME" -name '*.rules' -size +500k)
sed -i 's/grass/GRASS/g' "$base_file"
"${resolve[@]}" | cmp fresh -
rm "$base_file"
"${resolve[@]}" | cmp fresh -
expect_equal "$(large_files)" 1
