#!/usr/bin/env bash
# Each public macro puts the same images on the same hexes as Wesnoth's macro of that name.
# new_macros.sh has those that start with NEW:.
# shellcheck source=tests/bundle/common.sh
source "$(dirname "$0")/common.sh"
need_game

testing 'each macro, in the bundle and in the game'
# Each call has a block of the map and two terrains of its own, so that no two calls compete.
run_python "$TOP_SOURCE"/macros/*.cfg <<'PYTHON'
import os, random, sys
from PIL import Image
from hexes import *

macros = [line.split()[1:] for path in sys.argv[1:] for line in open(path)
          if line.startswith("#define") and "TERRAINLIST" in line and "INTERNAL_" not in line
          and "NEW:" not in line]
assert len(macros) > 200
builders = ["IMAGE_SINGLE", "ANIMATION_03", "ANIMATION_04", "ANIMATION_08", "ANIMATION_10", "ANIMATION_15"]
with open("calls.cfg", "w") as out:
    for number, (name, *parameters) in enumerate(macros):
        upper, lower = f"Y{number}", f"Z{number}"
        values = dict(TERRAINLIST=upper, ADJACENT=lower, PROB="70", LAYER="-42", FLAG="mine",
                      BUILDER=builders[number % 6], IMAGESTEM="trial/t")
        for code in upper, lower:
            print(f"[terrain_type]\nid={code}\nstring={code}\n[/terrain_type]", file=out)
        print("{" + " ".join([name] + [values[parameter] for parameter in parameters]) + "}", file=out)
        if name.startswith("DISABLE"):
            for flag in "transition", "mine":
                print(f"{{TRANSITION_COMPLETE_F {upper} {lower} {flag} trial/t}}", file=out)

chance = random.Random(1)
def code_at(x, y):
    return chance.choice("YYYZ") + str(min(x // 10 + 15 * (y // 10), len(macros) - 1))
write_map("blocks.map", 150, 10 * (len(macros) // 15 + 1), code_at)

os.makedirs("art/terrain/trial")
Image.new("RGBA", (90, 90), "red").save("art/terrain/trial/t.png")
runs = ["".join("-" + EDGES[(first + i) % 6] for i in range(width)) for first in range(6) for width in range(7)]
for name in {f"t{variation}{frame}{run}" for variation in ["", "2", "3"] for frame in ["", "-A01"] for run in runs} - {"t"}:
    os.link("art/terrain/trial/t.png", f"art/terrain/trial/{name}.png")
PYTHON

terrac resolve blocks.map --rules calls.cfg --images art --json >ours.json
terrac resolve blocks.map --rules calls.cfg --images art --json --game="$GAME" >theirs.json
run_python <<'PYTHON'
from hexes import *
ours, theirs = read_resolved("ours.json"), read_resolved("theirs.json")
def trial_images(hex):
    return [(image["path"], image["layer"]) for image in hex["images"] if "trial/" in image["path"]]
differences = [(ours[place], theirs[place]) for place in ours
               if trial_images(ours[place]) != trial_images(theirs[place])]
assert not differences, (len(differences), differences[0])
assert sum(bool(trial_images(hex)) for hex in ours.values()) > len(ours) / 4
PYTHON
