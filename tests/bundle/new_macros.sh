#!/usr/bin/env bash
# A rule file that uses the NEW: macros draws the same on the bundle as on the game.
# shellcheck source=tests/bundle/common.sh
source "$(dirname "$0")/common.sh"

# write_trial <CALLS: each line gets a block of the map, where Y, Z and X stand for terrains of its own,
# and ^V for an overlay. STEM has every image that a macro may look for, and PLAIN has no wide or turned small ones.
write_trial() {
    cat >templates
    run_python <<'PYTHON'
import os, random, re
from PIL import Image
from hexes import *

calls = open("templates").read().splitlines()
with open("calls.cfg", "w") as out:
    for number, call in enumerate(calls):
        for code in "Y", "Z", "X", "^V":
            print(f"[terrain_type]\nid={code}{number}\nstring={code}z{number}\n[/terrain_type]", file=out)
        call = re.sub(r"\b([YZXV])\b", rf"\1z{number}", call)
        print(call.replace("STEM", "trial/t").replace("PLAIN", "trial/p"), file=out)

chance = random.Random(1)
def code_at(x, y):
    number = y // 24
    return chance.choice("YYYYYYZX" if x < 24 else "YZZX") + f"z{number}" + chance.choice(["", f"^Vz{number}"])
write_map("blocks.map", 48, 24 * len(calls), code_at)

runs = ["".join("-" + EDGES[(first + i) % 6] for i in range(width)) for first in range(6) for width in range(7)]
edges = ["-" + edge for edge in EDGES]
bodies = [f"{size}{variation}{frame}" for size in ["", "-small"] for variation in ["", *range(2, 10)]
          for frame in ["", "-A1", "-A2"]]
names = {f"t{body}{edge}" for body in bodies for edge in ["", *edges]} | {f"t{run}" for run in runs}
names |= {f"t-{trim}{edge}" for trim in ["R2", "Rcw", "Rccw"] for edge in edges}
names |= {f"t{variation}-{shape}-{corner}" for variation in ["", 2] for shape in ["convex", "concave", "cw", "ccw"]
          for corner in ["tr", "r", "br", "bl", "l", "tl"]}
names |= {f"p{ending}" for ending in bodies + edges}
os.makedirs("art/terrain/trial", exist_ok=True)
Image.new("RGBA", (72, 72), "red").save("red.png")
for name in names:
    if not os.path.exists(f"art/terrain/trial/{name}.png"):
        os.link("red.png", f"art/terrain/trial/{name}.png")
PYTHON
}

# expect_same_as_game PART...: the same images lie on each hex in the same order, and some have each PART in their names.
expect_same_as_game() {
    terrac resolve blocks.map --rules calls.cfg --images art --json >ours.json
    terrac resolve blocks.map --rules calls.cfg --images art --json --game >theirs.json
    run_python "$@" <<'PYTHON'
import sys
from hexes import *
ours, theirs = read_resolved("ours.json"), read_resolved("theirs.json")
def trial_images(hex):
    return [(image["path"], image["layer"]) for image in hex["images"] if "trial/" in image["path"]]
differences = [(place, trial_images(ours[place]), trial_images(theirs[place])) for place in ours
               if trial_images(ours[place]) != trial_images(theirs[place])]
assert not differences, (len(differences), differences[0])
drawn = {path for hex in ours.values() for path in paths(hex, "trial/")}
for part in sys.argv[1:]:
    assert any(part in path for path in drawn), part
PYTHON
}

testing "a file of NEW: macros takes the bundle's place on its own terrain, and has no findings"
cat >mine.cfg <<'WML'
{NEW:BASE Gg frozen/snow}
{NEW:TRANSITION Gg Ww -171 hills/snow-to-water}
{NEW:FOREST *^Fds W* forest/pine}
{NEW:VILLAGE *^Vh village/tents}
{NEW:OVERLAY *^Fet forest/dead-tree}
WML
printf '%s\n' 'Gg,Gg,Gg,Gg,Gg,Gg,Gg' 'Gg,Gg^Vh,Gg,Gg^Fds,Gg,Gg^Fds,Ww' 'Gg,Gg,Gg^Fet,Gg,Gg,Ww,Ww' 'Gg,Gg,Gg,Gg,Gg,Ww,Ww' >mine.map
expect_exit 0 terrac resolve --rules mine.cfg mine.map
expect_empty err
for drawn in frozen/snow hills/snow-to-water-n forest/pine-small village/tents forest/dead-tree; do
    expect_in out "$drawn"
done
for replaced in grass/green forest/summer village/cottages forest/great-tree; do
    expect_not_in out "$replaced"
done
expect_exit 0 terrac check --rules mine.cfg
expect_empty out

need_game
for release in 1.16 1.18; do
    has_game "$release" || continue
    need_game "$release"
    testing "the options that both releases have, against $release"
    write_trial <<'WML'
{NEW:BASE Y STEM} {NEW:BASE (Y,Z) PLAIN} {NEW:BASE Z STEM FLAG=mine LAYER=-42}
{NEW:TRANSITION Y Z -42 STEM} {NEW:TRANSITION Z (Y,X) -43 PLAIN}
{NEW:TRANSITION Y Z -42 STEM FLAG=mine IPF="~GS()" ADJACENT2=X LAYER2=-7} {NEW:TRANSITION Y Z -43 PLAIN}
{OVERLAY_F Z crowded-[n,ne,se,s,sw,nw] PLAIN} {NEW:TRANSITION Y Z -42 STEM ADJACENT2=X}
{NEW:OVERLAY *^V STEM PROB=40} {NEW:OVERLAY Y PLAIN} {NEW:FOREST Z X PLAIN}
{NEW:OVERLAY *^V STEM LAYER=-42 FLAG=mine ANIM=-A[1~2] TIME=80 CENTER=80,130} {NEW:OVERLAY Y PLAIN}
{NEW:FOREST Y (Z,X) STEM} {NEW:VILLAGE *^V PLAIN} {NEW:OVERLAY Z PLAIN}
{NEW:VILLAGE *^V STEM PROB=40 ANIM=-A[1~2] TIME=80} {NEW:VILLAGE *^V PLAIN}
{NEW:CASTLEWALL2 Y Z X STEM} {NEW:DISABLE_TRANSITION Y X} {NEW:TRANSITION (Y,Z) X -42 PLAIN}
WML
    expect_same_as_game t2-ccw-l t9.png t-n-ne-se-s-sw-nw.png p-sw.png '~GS()' t-R2- t-Rcw- t-Rccw- '~BLIT' -A1 t-small3.png p7.png
done

need_game 1.18
testing 'the options that 1.18 added'
write_trial <<'WML'
{NEW:BASE Y STEM IPF="~GS()"}
{OVERLAY_PF Z 50 chosen PLAIN} {NEW:TRANSITION Y Z -42 STEM FILTER_FLAG=chosen}
{OVERLAY_PF Y 50 chosen PLAIN} {NEW:TRANSITION Y Z -42 STEM ADJACENT2=X (FILTER_PRIMARY_FLAG=has_flag=chosen)}
{NEW:OVERLAY Y STEM ADJACENT=Z} {NEW:VILLAGE *^V PLAIN}
{NEW:OVERLAY Y PLAIN ADJACENT=Z,X PROB=70 BASE=90,100 FLAG=mine} {NEW:VILLAGE *^V STEM}
{OVERLAY_PF X 50 smallforest2 PLAIN} {NEW:FOREST Y Z,X STEM ALT_TERRAINLIST=X LAYER=-42 ANIM=-A[1~2] TIME=:80}
{NEW:VILLAGE *^V STEM FLAG=overlay} {NEW:OVERLAY Y PLAIN}
WML
expect_same_as_game '~GS()' t-R2- t-small-ne.png t-small2-s.png p-small.png t-small-A1
