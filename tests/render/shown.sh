#!/usr/bin/env bash
# --show and --as-played. tests/game/random_items.sh compares items with the game's.
# shellcheck source=tests/render/common.sh
source "$(dirname "$0")/common.sh"

GREEN=25c95a
flat_png art/red.png c80000
flat_png art/blue.png 0000c8
flat_png art/large.png 0000c8 150 110
flat_png art/terrain/roof.png ffffff
rule Gg^Vh -9 green.png >>small.cfg
rule Gg^Vh 1 roof.png >>small.cfg

# tag NAME LINE...
tag() {
    printf '%s\n' "[$1]" "${@:2}" "[/$1]"
}

# scenario TAG...: writes a.cfg. Hex 3,3 is a village, and side 2 starts on 5,2.
scenario() {
    local row='Gg, Gg, Gg, Gg, Gg, Gg, Gg, Gg'
    tag scenario "map_data=\"$row" "$row" 'Gg, Gg, Gg, Gg, Gg, 2 Gg, Gg, Gg' \
        'Gg, Gg, Gg, Gg^Vh, Gg, Gg, Gg, Gg' "$row" "$row\"" "$@" >a.cfg
}

# hex_colour PICTURE X Y [RIGHT [DOWN]]: at the middle of a hex, or so many pixels from it.
hex_colour() {
    colour_at "$1" $(($2 * 54 + 9 + ${4:-0})) $(($3 * 72 + ($2 % 2 ? 0 : 36) + ${5:-0}))
}

# changed_box A B: prints the width and the height of what differs.
changed_box() {
    /usr/bin/python3 -c 'import sys; from PIL import Image, ImageChops
left, top, right, bottom = ImageChops.difference(*(Image.open(path).convert("RGB") for path in sys.argv[1:])).getbbox()
print(right - left, bottom - top)' "$@"
}

scenario
render a.cfg -o plain.png

testing 'items lie between background and foreground, tinted, and only if asked for'
scenario "$(tag time red=-100)" "$(tag item x=1,3 y=1,3 image=red.png)" \
    "$(tag item x,y=6,3 image=blue.png z_order=1)" "$(tag item x,y=6,3 image=red.png)" \
    "$(tag item x,y=1,4 image=large.png)"
render a.cfg --time 0,0,0 -o unasked.png
expect_same_pixels plain.png unasked.png
render a.cfg --show items -o items.png
expect_equal "$(hex_colour items.png 1 1) $(hex_colour items.png 3 3) $(hex_colour items.png 6 3)" '640000 9bffff 0000c8'
expect_equal "$(hex_colour items.png 1 4) $(hex_colour items.png 1 4 40)" '0000c8 00c95a'

testing 'a halo is neither cut nor tinted, lies over the foreground, and moves'
scenario "$(tag item x,y=3,3 halo=large.png:200,red.png:100)"
render a.cfg --show items -o halo.png
expect_equal "$(changed_box plain.png halo.png)" '150 110'
render a.cfg --show items --time 0,0,-100 --at 250 -o later.png
expect_equal "$(hex_colour later.png 3 3 -36 -36)" c80000
render a.cfg --show items --animate --region 0,0,110,250 -o halo-edge.png
expect_equal "$(pictures split-frames halo-edge.png frames)" '0 200 300'

testing 'a missing or damaged image is a warning'
echo damaged >art/bad.png
scenario "$(tag item x,y=1,1 image=none.png)" "$(tag item x,y=1,1 halo=bad.png)"
expect_exit 0 render a.cfg --show items -o missing.png
expect_in err "a.cfg:8: warning: this item's 'none.png' is in none of the image folders"
expect_in err 'a.cfg:12: warning:'
expect_same_pixels plain.png missing.png

testing 'in 1.18, a WebP stands in for the PNG that an item names'
/usr/bin/python3 -c 'from PIL import Image; Image.open("art/blue.png").save("art/pond.webp", lossless=True)'
scenario "$(tag item x,y=1,1 'image=pond.png~CS(16,0,0)')"
render a.cfg --release 1.18 --show items -o webp.png
expect_equal "$(hex_colour webp.png 1 1)" 1000c8
expect_exit 0 render a.cfg --release 1.16 --show items -o webp.png
expect_in err "this item's 'pond.png~CS(16,0,0)' is in none"

testing 'a time area has its own light, and an outline'
scenario "$(tag time_area x=1-2 y=1-2 "$(tag time green=-100)")" "$(tag item x,y=2,2 image=red.png~CS\(0,150,0\))"
render a.cfg --show time-areas,items -o area.png
expect_equal "$(hex_colour area.png 1 1) $(hex_colour area.png 2 2) $(hex_colour area.png 4 1)" "25655a c83200 $GREEN"
expect_equal "$(hex_colour area.png 1 1 0 -36) $(hex_colour area.png 1 1 0 36)" 'ffe28c 25655a'

testing "a start has its side's colour, on a plain map too"
scenario "$(tag side)" "$(tag side color=orange)"
render a.cfg --show starts -o starts.png
expect_equal "$(hex_colour starts.png 5 2 -13)" ff7e00
printf '%s\n' 'Gg, Gg, Gg' 'Gg, 2 Gg, Gg' 'Gg, Gg, Gg' >start.map
render start.map --show starts -o start.png
expect_equal "$(hex_colour start.png 1 1 -13)" 2e419b

testing 'a label is plain text, and stays legible in a small picture'
scenario "$(tag label x,y=3,1 'text=_"hint^<b>Fort &amp; ford</b>"')"
render a.cfg --show labels -o marked.png
scenario "$(tag label x,y=3,1 'text="Fort & ford"')"
render a.cfg --show labels -o label.png
expect_same_pixels marked.png label.png
render a.cfg --scale 0.25 -o small-plain.png
render a.cfg --show labels --scale 0.25 -o small.png
read -r width height <<<"$(changed_box small-plain.png small.png)"
expect_at_most 50 "$width"
expect_at_most 11 "$height"

testing 'labels do not cover each other'
scenario "$(tag label x=3,4 y=1,1 'text="Fort & ford"')"
render a.cfg --show labels --scale 0.25 -o two.png
read -r _ both <<<"$(changed_box small-plain.png two.png)"
expect_at_most $((2 * height)) "$both"

testing 'without a font, a small one stands in'
TERRAC_FONT=absent.ttf expect_exit 0 render a.cfg --show labels -o stand-in.png
expect_in err 'a small font of ASCII stands in [no-font]'
changed_box plain.png stand-in.png >box

testing 'changes of terrain, and the note on what is left out'
scenario "$(tag event name=start "$(tag terrain x,y=1,1 terrain=Gg^Vh)" "$(tag terrain "x,y=\$x,1" terrain=Ww)")"
expect_exit 0 render a.cfg --show items --show labels -o unchanged.png
expect_empty err
expect_same_pixels plain.png unchanged.png
expect_exit 0 render a.cfg --show all -o changed.png
expect_in err 'is left out: 1 terrain change [not-shown]'
expect_equal "$(hex_colour changed.png 1 1)" ffffff
expect_exit 0 render a.cfg --show all -q -o again.png
expect_empty err
expect_same_pixels changed.png again.png

testing 'all of it, scaled and in parts'
scenario "$(tag item x,y=2,2 image=red.png halo=large.png~O\(0.5\))" "$(tag item x,y=6,1 image=red.png)" \
    "$(tag label x,y=1,1 $'text="\xff\xc3 Ærø\nשלום"')" "$(tag time_area x=1-2 y=1-2 "$(tag time green=-100)")"
for scale in 1 1/3; do
    render a.cfg --show all --scale $scale -o whole.png
    for region in 0,0,20,30 17,23,101,77; do
        render a.cfg --show all --scale $scale --region $region -o $region.png
    done
    pictures same-crop whole.png ./*,*.png
done
render a.cfg --show items -o full.png
render a.cfg --show items --scale 1/3 -o third.png
pictures near-average full.png 1 40 third.png

testing 'a mistyped kind'
expect_exit 2 render a.cfg --show items,lables -o bad.png
expect_in err "not 'lables'"

testing '--as-played leaves out what only the editor has'
printf '#ifdef EDITOR\n%s\n#endif\n' "$(rule Gg 5 roof.png)" >marks.cfg
terrac render --rules marks.cfg --images art start.map -o editor.png
terrac render --rules marks.cfg --images art start.map --as-played -o played.png
terrac render start.map -o no-marks.png
expect_equal "$(hex_colour editor.png 1 1)" ffffff
expect_same_pixels no-marks.png played.png

testing 'right-to-left text is turned round, and a character that the font lacks is named'
grep -q 'define HAVE_RAQM' "$TOP_BUILD/config.h" || skip 'terrac was built without Raqm'
scenario "$(tag label x,y=3,1 'text="שלום"')"
render a.cfg --show labels -o logical.png
scenario "$(tag label x,y=3,1 $'text="\xe2\x80\xadםולש"')"
render a.cfg --show labels -o visual.png
expect_same_pixels logical.png visual.png
scenario "$(tag label x,y=3,1 'text="城"')"
expect_exit 0 render a.cfg --show labels -o boxes.png
expect_in err "the font lacks some characters of '城'"
