#!/usr/bin/env bash
# An export shows what `render` does, also where pieces move or spill over their hex.
# shellcheck source=tests/tiled/common.sh
source "$(dirname "$0")/common.sh"
need_program tmxrasterizer

testing "flat and layered exports of the bundle's art"
terrac render small.map --time 31,-21,9 -o small.png
terrac convert small.map --time 31,-21,9 --flat -o flat.tmx
expect_tiled_draws flat.tmx small.png 0
terrac convert small.map --time 31,-21,9 -o layered.tmx
expect_tiled_draws layered.tmx small.png "$ROUNDING"
expect_blends_to layered.tmx small.png
sha256sum layered-tiles/* | cut -c1-64 | sort | uniq -d >repeated
expect_empty repeated

mkdir -p art/terrain
/usr/bin/python3 - <<'END'
import numpy
from PIL import Image

noise = numpy.random.default_rng(1)
for name, width, height in [("wide", 150, 100), ("tall", 72, 170), ("tiny", 20, 20), ("a", 72, 72),
                            ("b", 72, 72), ("c", 72, 72)]:
    pixels = noise.integers(0, 256, (height, width, 4), "uint8")
    pixels[..., 3] = 255 if name in "ab" else pixels[..., 3]
    Image.fromarray(pixels).save(f"art/terrain/{name}.png")
END
rule() {
    printf '[terrain_graphics]\n[tile]\nx,y=0,0\ntype=%s\n[image]\nlayer=%s\nname=%s\n' "$@"
    printf '[/image]\n[/tile]\n[/terrain_graphics]\n'
}
{
    rule 'G*,W*' -9 'a.png:100,b.png:50,c.png:70'
    rule 'Re,Ch,Aa' -5 wide.png
    rule 'Ww,Ww^*' 3 tall.png
    rule 'Ss,Ce' 1 'tiny.png:40,wide.png:90'
    rule 'Hh,Ce' 2 c.png
    rule 'Hh,Ds' -20 b.png
} >spill.cfg
rules=(--bare --rules spill.cfg --images art)

testing 'a name that could pass for a URL, or for markup'
terrac convert small.map --time 31,-21,9 --flat -o 'a:b & c.tmx'
expect_tiled_draws './a:b & c.tmx' small.png 0

testing 'pieces that spill over their hex'
terrac render "${rules[@]}" small.map -o still.png
terrac convert "${rules[@]}" small.map --flat -o flat.tmx
expect_tiled_draws flat.tmx still.png 0
terrac convert "${rules[@]}" small.map -o spill.tmx
expect_blends_to spill.tmx still.png

testing 'animated tiles'
terrac convert "${rules[@]}" small.map --at 1000 -o moving.tmx
for later_ms in 0 77 415; do
    terrac render "${rules[@]}" small.map --at $((1000 + later_ms)) -o moment.png
    expect_blends_to moving.tmx moment.png "$later_ms"
done
# Tiled changes a frame one millisecond late.
expect_tiled_draws moving.tmx moment.png "$ROUNDING" --advance-animations 416
for style in '-o moving.tmj' '--atlas -o sheets.tmj'; do
    read -ra words <<<"$style"
    terrac convert "${rules[@]}" small.map --at 1000 "${words[@]}"
    expect_tiled_draws "${words[-1]}" moment.png "$ROUNDING" --advance-animations 416
done
terrac convert "${rules[@]}" small.map --at 1415 --flat -o flat.tmx
expect_tiled_draws flat.tmx moment.png 0
