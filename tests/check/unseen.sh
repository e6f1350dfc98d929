#!/bin/bash
# check finds images that are never seen, or not as they were painted.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/check/common.sh
source "$TOP_SOURCE/tests/check/common.sh"

# draw NAME STATEMENT...: saves `image`, which starts as an opaque 72x72 one, after the statements.
draw() {
    /usr/bin/python3 -c "from PIL import Image
image = Image.new('RGBA', (72, 72), 'green')
$(printf '%s\n' "${@:2}")
image.save('art/terrain/$1.png')"
}
hole='image.paste((0, 0, 0, 0), (14, 24, 20, 30))'

# given_moss LINE...: my.cfg with those lines, and then the type Ym.
given_moss() {
    { printf '%s\n' "$@" && terrain_type Ym; } | given
    tile moss
}

testing 'a layer under the ground'
for layer in -1100 -900; do
    given_moss '{NEW:BASE Ym moss}' "{NEW:BASE Ym buds FLAG=buds LAYER=$layer}"
    draw buds "$hole"
    if ((layer < -1000)); then
        finds 'covered-image my.cfg:2' --
        expect_in out 'buds.png is never seen: it is at layer -1100, under the opaque terrain/moss.png from my.cfg:1'
    else
        is_clean
    fi
done

testing 'on one layer, the later rule covers the earlier'
given_moss '{NEW:BASE Ym buds FLAG=buds}' '{NEW:BASE Ym moss}'
draw buds "$hole"
finds 'covered-image my.cfg:1' --

testing "a transition and an overlay under the base's grounds"
given_moss '{NEW:BASE Ym moss}' '{NEW:TRANSITION Ym (!,Ym) -2000 moss}'
edges moss
finds 'covered-image my.cfg:2' --
given_moss '{NEW:BASE Ym moss}' '{NEW:OVERLAY *^Yc cairn LAYER=-2000}' "$(terrain_type ^Yc)"
tile cairn
finds 'covered-image my.cfg:2' --

testing 'a cover that is not on every hex, or is not opaque in every variation, hides nothing for good'
given_moss '{NEW:BASE Ym moss}' "$(rule type=Ym 'name=lid.png layer=1' probability=98)"
tile lid
is_clean
given_moss '{NEW:BASE Ym moss}' "$(rule 'type=Ym set_no_flag=lid' name=buds.png probability=50)" \
    "$(rule 'type=Ym set_no_flag=lid' name=lid.png)"
tile lid
draw buds "$hole"
is_clean
given_moss '{NEW:BASE Ym moss}' '{NEW:BASE Ym lid FLAG=lid LAYER=-900}'
tile lid lid2 lid3
finds 'covered-image my.cfg:1' --
draw lid3 "$hole"
is_clean

testing 'a cover may have a few faint pixels'
given_moss '{NEW:BASE Ym moss}' '{NEW:BASE Ym buds FLAG=buds LAYER=-1100}'
draw moss 'image.paste((0, 90, 0, 250), (14, 24, 20, 30))'
draw buds "$hole"
finds 'covered-image my.cfg:2' --

testing 'an opaque top hides an overlay, unless that reaches over the neighbours'
given_moss '{NEW:BASE Ym moss LAYER=10}' '{NEW:OVERLAY Ym oak}'
paint 20x20 oak
finds 'covered-image my.cfg:2' --
paint 100x100 oak
is_clean

testing 'a transition may be repeated out of sight, to hold its edges'
given_moss '{NEW:BASE Ym moss}' '{NEW:TRANSITION Ym Gg -240 moss FLAG=own}' '{NEW:TRANSITION Ym Gg -2000 moss}'
edges moss
is_clean

testing 'ground with a hole, in any variation or under any chance'
given_moss '{NEW:BASE Ym moss}'
draw moss "$hole"
finds 'ground-hole my.cfg:1' --
expect_in out 'moss.png lets the background show through 36 pixels of its hex; make them opaque, from 14,24 on'
tile moss moss2
draw moss3 "$hole"
finds 'ground-hole my.cfg:1' --
expect_in out moss3.png
given_moss '{TERRAIN_BASE_P Ym 1 rare}' '{NEW:BASE Ym moss}'
draw rare "$hole"
finds 'ground-hole my.cfg:1' --

testing 'ground that is half erased, on layer 0, or drawn by a rule of seven hexes'
given_moss '{NEW:BASE Ym moss}'
draw moss 'image.paste((0, 90, 0, 160), (14, 24, 20, 30))'
finds 'ground-hole my.cfg:1' --
draw moss 'image.paste((0, 0, 0, 0), (30, 30, 40, 40))'
finds 'ground-hole my.cfg:1' --
given_moss "$(rule 'type=Ym set_no_flag=base' name=moss.png)"
draw moss "$hole"
finds 'ground-hole my.cfg:1' --
given_moss '{NEW:OVERLAY Ym moss FLAG=base LAYER=-1000}'
draw moss "$hole"
finds 'ground-hole my.cfg:1' --

testing 'clear corners are no hole, and other ground may fill one'
given_moss '{NEW:BASE Ym moss}'
draw moss 'image.paste((0, 0, 0, 0), (0, 0, 8, 8))'
is_clean
given_moss '{NEW:BASE Ym moss}' '{NEW:BASE Ym grass/dry FLAG=under LAYER=-1100}'
draw moss "$hole"
is_clean

testing 'ground that is too small'
given_moss '{NEW:BASE Ym moss}'
paint 64x64 moss
finds 'ground-hole my.cfg:1' -- --release 1.18
expect_in out 'it is 64x64, so make it 72x72'

testing 'an image that is mostly cut away'
# tree IMAGE_KEY: a rule of seven hexes.
tree() {
    printf '%s\n' '[terrain_graphics]' 'map="' ', *' '*, *' ', 1' '*, *' ', *"' '[tile]' pos=1 type=Gg '[/tile]' \
        '[image]' name=oak.png "$1" '[/image]' '[/terrain_graphics]' | given
}
tree ''
paint 72x72 oak
finds 'cut-image my.cfg:1' --
expect_in out 'center=90,144 would put it'
tree center=90,144
paint 120x120 oak
is_clean
paint 400x400 oak
finds 'cut-image my.cfg:1' --
expect_in out 'give the rule more hexes'

testing 'a sheet, from which each rule takes a part, is cut on purpose'
for x in 0 1; do
    printf '%s\n' '[terrain_graphics]' mod_x=2 '[tile]' "x,y,type=$x,0,Gg" '[/tile]' '[image]' name=sheet.png \
        '[/image]' '[/terrain_graphics]'
done | given
paint 200x200 sheet
is_clean

testing 'a grey PNG with a key, drawn or blitted; but not as a mask, or with an alpha channel'
for name in grey.png 'red.png~BLIT(terrain/grey.png)' 'red.png~MASK(terrain/grey.png)'; do
    rule type=Gg "name=$name" probability=50 | given
    tile red
    draw grey "image = Image.new('L', (72, 72), 90)" 'image.info["transparency"] = 0'
    if [[ $name == *MASK* ]]; then
        is_clean
    else
        finds 'grey-image my.cfg:1' -- --ignore unused-image
    fi
done
rule type=Gg name=grey.png probability=50 | given
draw grey "image = Image.new('LA', (72, 72), (90, 200))"
is_clean

testing 'a wrong suffix gets the right name'
while read -r wrong right; do
    echo '{TRANSITION_COMPLETE_L Aa Ww -170 moss}' | given
    tile moss-{n,ne,se,s,nw} "$wrong"
    finds "wrong-suffix art/terrain/$wrong.png" --
    expect_in out "$right"
done <<'END'
moss-n-nw name it moss-nw-n.png
moss-se-n-ne name it moss-n-ne-se.png
moss_sw name it moss-sw.png
moss-nne name it moss-n-ne.png
moss-southwest name it moss-sw.png
moss-south-west name it moss-sw.png
moss-ws name it moss-sw.png
moss-bl name it moss-sw.png
mosssw name it moss-sw.png
moss-sv name it moss-sw.png
moss-sw.png name it moss-sw.png
moss-n2 name it moss2-n.png
moss2-ne-n name it moss2-n-ne.png
moss-n-s edges that touch
moss-e edges that touch
END

testing 'a set whose names are all wrong is one finding, and a variation needs no direction'
echo '{TRANSITION_COMPLETE_L Aa Ww -170 moss}' | given
tile moss_{n,ne,se,s,sw,nw}
finds 'wrong-suffix art/terrain/moss_n.png' -- --ignore missing-image
given_moss '{NEW:BASE Ym moss}'
tile moss-1 moss-2
finds 'wrong-suffix art/terrain/moss-2.png' -- --ignore unused-image
expect_in out 'name it moss2.png'

testing 'a draft, or a leftover beside the right file, is only unused'
echo '{TRANSITION_COMPLETE_L Aa Ww -170 moss}' | given
edges moss
tile moss-n-old moss-nw-n moss-n-nw
is_clean --ignore unused-image

testing "a transition under the game's grounds, some of which are not quite opaque"
need_game
for neighbours in '(!,Ym,C*,K*,X*,Q*)' Aa; do
    given_moss '{NEW:BASE Ym moss}' "{NEW:TRANSITION Ym $neighbours -1001 moss}"
    edges moss
    finds 'covered-image my.cfg:2' -- --game="$GAME"
done
