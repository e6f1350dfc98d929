#!/usr/bin/env bash
# diff draws only what may differ, and still finds each hex whose pixels do.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/tables/fixture.sh
source "$TOP_SOURCE/tests/tables/fixture.sh"

# field [X,Y=CODE]...: a map of 20 x 12 hexes of grass, with those exceptions.
field() {
    /usr/bin/python3 -c '
import sys
codes = dict(word.split("=") for word in sys.argv[1:])
for y in range(12):
    print(", ".join(codes.get(f"{x},{y}", "Gg") for x in range(20)))' "$@"
}

# changed OLD NEW: the hexes whose pixels differ.
changed() {
    expect_exit 1 terrac diff "$@" --json
    json out '[(hex["x"], hex["y"]) for hex in it["maps"][0]["hexes"] if hex["pixels_differ"]]'
}

/usr/bin/python3 -c '
from PIL import Image
banner = Image.new("RGBA", (600, 500))
banner.putpixel((54 * 10 + 36, 72 * 6 + 36), (255, 0, 0, 255))
banner.save("art/terrain/banner.png")'
head -c 60 art/terrain/sand.png >art/terrain/broken.png
{
    echo '{./macros.cfg}'
    cover Gg,Gs,Hh grass.png
    cover Xu broken.png
    echo '[terrain_graphics]
        [tile]
            x,y=0,0
            type=Hh
            [image]
                name=banner.png
                layer=9
            [/image]
        [/tile]
    [/terrain_graphics]
    [terrain_graphics]
        [tile]
            x,y=0,0
            type=Gs
        [/tile]
        [tile]
            x,y=12,5
            set_flag=lit
        [/tile]
    [/terrain_graphics]
    [terrain_graphics]
        [tile]
            x,y=0,0
            type=Ww
            [image]
                name=water.png
                [variant]
                    has_flag=lit
                    name=light.png
                [/variant]
            [/image]
        [/tile]
    [/terrain_graphics]'
} >src/my.cfg

testing 'a piece that spills changes a hex far from its own'
field >old.map
field 2,2=Hh >new.map
expect_equal "$(changed "${OWN[@]}" old.map new.map)" '[(12, 8)]'
expect_equal "$(changed "${OWN[@]}" new.map old.map)" '[(12, 8)]'

testing 'a flag changes the variant of a hex that keeps its rules'
field 14,7=Ww >old.map
field 14,7=Ww 2,2=Gs >new.map
expect_equal "$(changed "${OWN[@]}" old.map new.map)" '[(14, 7)]'

testing 'what an edit leaves alone is not even decoded'
field 18,10=Xu >old.map
field 18,10=Xu 2,2=Ww >new.map
expect_error broken.png terrac render "${OWN[@]}" old.map -o old.png
expect_equal "$(changed "${OWN[@]}" old.map new.map)" '[(2, 2)]'

testing 'the answer is the same for a few hexes, which are edited, and for many, which are matched anew'
field 14,7=Ww >old.map
field 14,7=Ww 2,2=Gs 3,1=Hh >few.map
sed '$s/Gg/Gs/g; 11s/Gg/Gs/g' few.map >many.map
expect_equal "$(changed "${OWN[@]}" old.map many.map)" "$(changed "${OWN[@]}" old.map few.map)"

testing 'an unknown code in the new map is named with its line'
field 3,4=Zzz >new.map
field >old.map
expect_error "new.map:5: error: column" terrac diff old.map new.map

testing 'another background shows through a bare hex'
field 9,5=Ds >bare.map
rm art/terrain/broken.png
terrac compile "${OWN[@]}" -q --bundle before
paint off-map/background.png black
terrac compile "${OWN[@]}" -q --bundle after
changed before after bare.map >hexes
expect_in hexes '(9, 5)'
expect_not_in hexes '(9, 6)'
