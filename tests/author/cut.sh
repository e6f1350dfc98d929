#!/usr/bin/env bash
# Cut tiles have no seam, cut transitions have no step, and a user's painting is never lost.
# shellcheck source=tests/author/common.sh
source "$(dirname "$0")/common.sh"

measure texture stones.png 260 200

testing 'any two tiles join, and all are evenly lit'
expect_exit 0 terrac cut stones.png -o art/terrain/soft
expect_in out '8 tiles and 31 transitions'
measure tiles art/terrain/soft 8

testing 'the pixels are the same on every machine'
expect_equal "$(digest art/terrain/soft{,8,-n,-sw-nw-n}.png | cksum)" '3515617460 284'

testing 'the macros use every image'
printf '%s\n' '{NEW:BASE Zs soft}' '{NEW:TRANSITION Zs !,Zs -250 soft}' '[terrain_type]' 'string=Zs' '[/terrain_type]' >my.cfg
expect_no_finding --rules my.cfg --images art

testing 'transitions join, in each style and both narrow and wide'
measure joins art/terrain/soft
for style in soft ragged hard; do
    for width in 4 24; do
        terrac cut -q stones.png -o "$style$width" --edge "$style" --width "$width" --variations 1
        measure joins "$style$width"
    done
done

testing 'that measure sees the steps between two widths'
for edges in soft4-{n,se,sw}*.png; do
    cp "$edges" "mixed${edges#soft4}"
done
for edges in soft24{,-ne*,-s,-s-*,-nw*}.png; do
    cp "$edges" "mixed${edges#soft24}"
done
expect_error AssertionError measure joins mixed

testing 'the style and the width show'
declare -A whole partial
for stem in soft4 soft24 ragged4 ragged24 hard4 hard24; do
    counts=$(measure cover "$stem-ne.png")
    whole[$stem]=${counts% *} partial[$stem]=${counts#* }
done
for style in soft ragged hard; do
    expect_at_most $((2 * whole[${style}4])) "${whole[${style}24]}"
done
expect_at_most $((2 * partial[hard24])) "${partial[ragged24]}"
expect_at_most "${partial[ragged24]}" "${partial[soft24]}"

testing 'a texture may be of any size, and have clear parts'
flat_png dot.png 336699 1 1
terrac cut -q dot.png -o dot/a.png --variations 1
expect_equal "$(colour_at dot/a.png 36 36)" 336699
measure texture strip.png 700 9
/usr/bin/python3 -c 'from PIL import Image; Image.open("stones.png").convert("RGBA").rotate(30).save("turned.png")'
for texture in strip.png turned.png "$TOP_SOURCE/images/terrain/road/cobbles.png"; do
    terrac cut -q "$texture" -o odd --variations 2
    measure tiles odd 2
done
/usr/bin/python3 -c 'from PIL import Image; Image.open("stones.png").resize((1040, 800), Image.NEAREST).save("large.png")'
terrac cut -q large.png -o shrunk --shrink 4 --variations 1
expect_same_pixels shrunk.png art/terrain/soft.png

testing 'of a large texture, the top left 640 pixels count'
for width in 639 640 700; do
    /usr/bin/python3 -c "from PIL import Image; Image.open('large.png').crop((0, 0, $width, 160)).save('part.png')"
    terrac cut -q part.png -o "part$width" --shrink 1 --variations 1
done
expect_same_pixels part640.png part700.png
narrower=$(digest part639.png) wider=$(digest part640.png)
[[ $narrower != "$wider" ]]

testing 'a new cut replaces the old one, and nothing else'
terrac cut -q stones.png -o again/a --variations 3
terrac cut -q stones.png -o again/a-wet --variations 1
cp again/a.png again/a-backup.png
terrac cut -q stones.png -o again/a --variations 2 --seed 2
expect_exit 1 cmp again/a.png again/a-backup.png
expect_exit 1 test -e again/a3.png
expect_equal "$(listing again | wc -l)" $((33 + 32 + 1))

testing 'a file that was painted on stops it, and nothing changes'
flat_png again/a-n.png ff0000
before=$(listing again)
expect_error 'again/a-n.png: error: the output would replace this' terrac cut stones.png -o again/a --variations 1
expect_equal "$(listing again)" "$before"
expect_exit 2 terrac cut stones.png -o stones --variations 1
expect_exit 1 test -e stones-n.png

testing 'bad input leaves nothing'
echo 'no image' >text.png
flat_png clear.png 00000000
expect_error 'cannot decode the image text.png' terrac cut text.png -o none/a
expect_error 'transparent all over' terrac cut clear.png -o none/a
expect_error 'absent.png: error: cannot read' terrac cut absent.png -o none/a
for mistake in '' '-o none/' '-o -' '-o none/a --width 25' '-o none/a --edge rough' '-o none/a --variations 12'; do
    # shellcheck disable=SC2086 # It is several words.
    expect_exit 2 terrac cut stones.png $mistake
done
expect_exit 1 test -e none
