# shellcheck shell=bash disable=SC2034
# A few rules, in src/, with their images in art/ and a map, for the tests of tables and diff.
OWN=(--bare --rules src/my.cfg --images art)

# paint NAME COLOUR: an image in art/terrain.
paint() {
    /usr/bin/python3 -c '
import os, sys
from PIL import Image
for name, colour in zip(sys.argv[1::2], sys.argv[2::2]):
    os.makedirs(os.path.dirname("art/terrain/" + name), exist_ok=True)
    Image.new("RGBA", (72, 72), colour).save("art/terrain/" + name)' "$@"
}

# cover TYPE IMAGE [KEY=VALUE]: a rule, on one line of its own, that claims the hexes of a type.
cover() {
    echo "{COVER ($1) ($2) (${3:-})}"
}

validate() {
    xmllint --noout --quiet --stream --schema "$TOP_SOURCE/schemas/tables.xsd" "$@"
}

# json FILE EXPRESSION: prints a Python expression of the file's value, `it`.
json() {
    /usr/bin/python3 -c 'import json, sys; it = json.load(open(sys.argv[1])); print(eval(sys.argv[2]))' "$@"
}

mkdir src
paint grass.png green grass2.png lime water.png blue sand.png yellow foam-n.png '#ffffff80' \
    deep/mask.png '#00000080' blit.png '#ff000040' light.png gray off-map/background.png purple unused.png red
cat >src/macros.cfg <<'END'
#define COVER TYPE IMAGE MORE
[terrain_graphics]
    {MORE}
    [tile]
        x,y=0,0
        type={TYPE}
        set_no_flag=base
        [image]
            name={IMAGE}
            variations=";2;3"
        [/image]
    [/tile]
[/terrain_graphics]
#enddef
END
cat >src/my.cfg <<'END'
{./macros.cfg}
{COVER Gg grass@V.png ()}
{COVER Ww "water.png~BLIT(terrain/blit.png~MASK(terrain/deep/mask.png),0,0)~L(terrain/light.png)" ()}
{COVER * sand.png:70,water.png ()}
[terrain_graphics]
    rotations=n,ne,se,s,sw,nw
    colour=none
    [tile]
        x,y=0,1
        type=Ww
        set_no_flag=edge-@R0
        [image]
            name=foam-@R0.png
            layer=5
        [/image]
    [/tile]
    [tile]
        x,y=0,0
        type=Gg
    [/tile]
[/terrain_graphics]
[editor_times]
    [time]
        id=dusk
        red,green=21,-31
    [/time]
[/editor_times]
END
printf '%s\n' 'Gg, Gg, Gg, Gg, Gg' 'Gg, Gg, Ww, Gg, Gg' 'Gg, Ds, Ww, Gg, Gg' 'Gg, Gg, Gg, Gg, Gg' >my.map
