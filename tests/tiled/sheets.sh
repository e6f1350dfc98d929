#!/usr/bin/env bash
# An export with --atlas has a few sheets, which Tiled draws as it does loose tiles.
# shellcheck source=tests/tiled/common.sh
source "$(dirname "$0")/common.sh"
need_program tmxrasterizer

testing 'a 40x30 world, in both syntaxes'
terrac generate --seed 5 --size 40x30 -o world.map
terrac render world.map -o world.png
terrac convert world.map --atlas -o layered.tmj
terrac convert world.map --atlas --flat -o flat.tmx
expect_tiled_draws layered.tmj world.png "$ROUNDING"
expect_tiled_draws flat.tmx world.png 0
for export in layered.tmj flat.tmx; do
    expect_at_most "$(find "${export%.*}-tiles" -type f | wc -l)" 12
    expect_same_map "$export" world.map
done

testing 'a .tmj holds all that a .tmx does, as Tiled sees them'
need_program tiled
for atlas in '' --atlas; do
    for ending in tmx tmj; do
        terrac convert small.map ${atlas:+"$atlas"} -o "small.$ending"
        tiled --export-map tmx "small.$ending" "saved-from-$ending.tmx"
    done
    cmp saved-from-tmx.tmx saved-from-tmj.tmx
    expect_same_map small.tmj small.map
done
expect_same_map saved-from-tmj.tmx small.map

testing 'animations that fill more than one sheet each find their frames on their own'
flat_png art/terrain/a.png 808080
frames=$(for i in {1..40}; do printf 'a.png~CS(%d,0,0):%d,' $((3 * i)) $((900 + i)); done)
printf '[terrain_graphics]\n[tile]\nx,y=0,0\n[image]\nname="%s"\n[/image]\n[/tile]\n[/terrain_graphics]\n' \
    "${frames%,}" >moving.cfg
rules=(--bare --rules moving.cfg --images art)
for _ in {1..58}; do printf 'Gg,%.0s' {1..58} && echo; done >plain.map
terrac convert "${rules[@]}" plain.map --at 0 --atlas -o moving.tmx
expect_in moving.tmx 'name="pieces 2" tilewidth'
terrac render "${rules[@]}" plain.map --at 5000 -o moment.png
expect_blends_to moving.tmx moment.png 5000

testing 'a map too large for lists of cells has them packed, and reads back'
row=$(printf 'Gg,Ww,%.0s' {1..450})
for _ in {1..750}; do echo "$row"; done >large.map
plain_rule a.png >plain.cfg
terrac convert --bare --rules plain.cfg --images art large.map --atlas -o large.tmj
expect_in large.tmj '"compression": "zlib"'
expect_same_map large.tmj large.map
