#!/usr/bin/env bash
# Seeded random rules: one that `check` calls dead is drawn nowhere on a random map.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/check/common.sh
source "$TOP_SOURCE/tests/check/common.sh"

testing 'a dead rule is never drawn'
mkdir -p art/terrain
tile r{0..39}
/usr/bin/python3 - <<'PYTHON'
import json, random, subprocess

CODES = ["Gg", "Gs", "G", "Gg^Fp", "Ww", "Ww^Fp", "Wo^Vh"]
LISTS = ["Gg", "G*", "G*,W*", "Gg^", "*^F*", "W*^*", "!,Gg,!,G*", "!,W*", "*"]
OPTIONS = [""] * 6 + ["probability=50", "mod_x=2", "rotations=n,ne,se,s,sw,nw"]
FLAG_KEYS = ["set_no_flag"] * 5 + ["set_flag", "no_flag", "has_flag"]
SIDE = 24

def random_rule(number):
    lines = ["[terrain_graphics]", random.choice(OPTIONS)]
    places = random.sample([(0, 0), (0, 1), (1, 0), (1, 1), (2, 1)], random.choice([1, 1, 2, 3]))
    for i, (x, y) in enumerate(places):
        lines += ["[tile]", f"x,y={x},{y}", "type=" + random.choice(LISTS)]
        if i == 0 or random.random() < 0.3:
            lines.append(random.choice(FLAG_KEYS) + "=" + random.choice("abcd"))
        if i == 0:
            lines += ["[image]", f"name=r{number}.png", "[/image]"]
        lines.append("[/tile]")
    return lines + ["[/terrain_graphics]"]

def terrac(*arguments):
    done = subprocess.run(["terrac", *arguments, "--bare", "--rules", "my.cfg", "--images", "art",
                           "--json", "--no-cache"], stdout=subprocess.PIPE, check=False)
    assert done.returncode in (0, 1)
    return json.loads(done.stdout)

dead_count = 0
for seed in range(25):
    random.seed(seed)
    lines, image_at = [], {}
    for number in range(40):
        image_at[len(lines) + 1] = f"terrain/r{number}.png"
        lines += random_rule(number)
    with open("my.cfg", "w") as out:
        out.write("\n".join(lines) + "\n")
    with open("my.map", "w") as out:
        out.writelines(", ".join(random.choices(CODES, k=SIDE)) + "\n" for _ in range(SIDE))
    dead = {image_at[finding["line"]] for finding in terrac("check")["findings"]
            if finding["code"] == "dead-rule"}
    # The matcher passes over some placements that reach beyond the south and east borders.
    drawn = {image["path"] for cell in terrac("resolve", "my.map")["hexes"]
             if max(cell["x"], cell["y"]) < SIDE - 4 for image in cell["images"]}
    assert drawn and not dead & drawn, (seed, dead & drawn)
    dead_count += len(dead)
assert dead_count > 100, dead_count
PYTHON
