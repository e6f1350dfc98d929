#!/usr/bin/env bash
# --minimap: a flat swatch for each hex, with villages and keeps marked.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

# terrain_type CODE [KEY=VALUE...]
terrain_type() {
    printf '%s\n' '[terrain_type]' "string=$1" "${@:2}" '[/terrain_type]'
}

flat_png art/terrain/drawn.png 804020
flat_png art/terrain/green.png 00c800
flat_png art/terrain/blue.png 0000c8 30 30
flat_png art/terrain/veil.png ff000080
{
    plain_rule drawn.png
    terrain_type Gg symbol_image=green
    terrain_type Ww symbol_image=blue
    terrain_type Nn
    terrain_type Mm symbol_image=absent
    terrain_type Zz symbol_image=green recruit_from=yes
    terrain_type ^Ff symbol_image=veil
    terrain_type ^Hut gives_income=yes
    terrain_type ^Vx
    terrain_type Ww^Ff symbol_image=green
} >types.cfg
cat >a.map <<'END'
Gg, Gg, Gg,     Gg,    Gg,    Gg
Gg, Ww, Gg^Ff,  Nn,    Mm,    Gg
Gg, Zz, Ww^Hut, Ww^Vx, Ww^Ff, Gg
Gg, Gg, Gg,     Gg,    Gg,    Gg
END
minimap() { terrac render --bare --rules types.cfg --images art --minimap "$@"; }

# colour_of PICTURE DIVISOR X Y [DOWN]: at the middle of a hex, or so many full-size pixels below it.
colour_of() {
    colour_at "$1" $(((54 * $3 + 9) / $2)) $(((72 * $4 + ($3 % 2 ? 0 : 36) + ${5:-0}) / $2))
}

testing 'a hex is 12 pixels high, and has the colour of its symbol'
minimap a.map -o mini.png
expect_equal "$(digest mini.png | cut -f 1)" 48x42
expect_equal "$(colour_of mini.png 6 1 1) $(colour_of mini.png 6 1 1 30)" '0000c8 0000c8'

testing "an overlay's symbol lies over the base's, unless a type has the whole code"
expect_equal "$(colour_of mini.png 6 2 1) $(colour_of mini.png 6 4 2)" '806400 00c800'

testing 'with no symbol, it is the colour that the rules draw'
expect_equal "$(colour_of mini.png 6 3 1) $(colour_of mini.png 6 4 1)" '804020 804020'

testing 'the keys of a type make a village or a keep, and not its code'
expect_equal "$(colour_of mini.png 6 1 2) $(colour_of mini.png 6 1 2 30)" 'ffd000 00c800'
expect_equal "$(colour_of mini.png 6 2 2) $(colour_of mini.png 6 2 2 30)" 'ffffff 0000c8'
expect_equal "$(colour_of mini.png 6 3 2)" 0000c8

testing 'it can be scaled, cut and made a pyramid'
minimap a.map --scale 1/2 -o half.png
expect_equal "$(colour_of half.png 2 2 2) $(colour_of half.png 2 1 1)" 'ffffff 0000c8'
minimap a.map --scale 1/2 --region 31,36,5,5 -o part.png
expect_equal "$(colour_at part.png 0 0)" 0000c8
minimap a.map --pyramid site
expect_equal "$(colour_of site/0/0/0.png 6 1 2)" ffd000
expect_exit 2 minimap a.map --animate -o a.webp

testing "a large map's stays small"
awk 'BEGIN { for (y = 0; y < 200; y++) print "Gg, Gg, Gg" }' >tall.map
minimap tall.map -o tall.png
expect_equal "$(digest tall.png | cut -f 1)" 11x1200

testing 'the bundle and its tables mark villages and keeps'
printf '%s\n' 'Gg, Gg, Gg, Gg' 'Gg, Gg^Vh, Ke, Gg' 'Gg, Gg, Gg, Gg' >b.map
terrac render --minimap b.map -o bundle.png
expect_equal "$(colour_of bundle.png 6 1 1) $(colour_of bundle.png 6 2 1)" 'ffffff ffd000'
terrac compile -q -o tables.xml
terrac render --minimap --tables tables.xml b.map -o tables.png
expect_same_pixels bundle.png tables.png

testing 'a damaged symbol is an error'
echo damaged >art/terrain/blue.png
expect_error blue.png minimap a.map -o never.png
[[ ! -e never.png ]]
