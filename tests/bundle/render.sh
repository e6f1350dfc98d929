#!/usr/bin/env bash
# With no flags and no game, every bundled terrain draws, and the rules do what the manual says.
# shellcheck source=tests/bundle/common.sh
source "$(dirname "$0")/common.sh"

testing 'every bundled terrain draws'
# Each type, and one undeclared member of each family.
awk '/^{BUNDLE_TYPE/ { code = $2; sub(/\*/, "z", code); sub(/^\^/, "Gg^", code); print code }' \
    "$TOP_SOURCE"/data/terrain-graphics/0[01]-*.cfg >codes
expect_in codes 'Gg^Fz'
expect_covered codes

testing 'a mistyped code is refused'
printf 'Gg, Gg, Gg\nGg, gG, Gg\nGg, Gg, Gg\n' >typo.map
expect_error gG terrac render typo.map -o typo.png

testing 'forests, shores, villages, castles, mountains and the frame'
run_python <<'PYTHON'
from hexes import *
codes = {(2, 2): "Gg^Fp", (6, 2): "Gg^Fp", (6, 3): "Ww", (10, 2): "Gg^Vh", (14, 3): "Kh"}
codes.update({place: "Ch" for place in neighbors(14, 3)})
write_map("sights.map", 18, 16, lambda x, y: "Mm" if y > 7 else codes.get((x, y), "Gg"))
PYTHON
terrac resolve sights.map --json >day.json
terrac resolve sights.map --time first_watch --json >night.json
run_python <<'PYTHON'
from hexes import *
day, night = read_resolved("day.json"), read_resolved("night.json")

[full], [thinned] = paths(day[2, 2], "forest/"), paths(day[6, 2], "forest/")
assert "small" not in full and "small" in thinned, (full, thinned)
assert full in paths(day[2, 1]), "a forest overhangs its neighbour"

assert paths(day[6, 3], "water/shore") and paths(day[6, 3], "masks/ragged"), "beach and grass share edges"
assert paths(day[6, 3], "sheets/waves-A01")

[village] = paths(day[10, 2], "village/cottages")
assert paths(night[10, 2], village.replace(".png", "-lights.png")), night[10, 2]

for place in neighbors(14, 3):
    assert len(paths(day[place], "castle/stone-corner")) == 4, day[place]

drawn = {path for hex in day.values() for path in paths(hex)}
for shape in ["massif", "rising", "falling"]:
    assert any(shape in path for path in drawn), shape
assert len({path for path in drawn if "grass/green" in path and "MASK" not in path}) == 4
assert paths(day[0, 5], "frame-west") and not paths(day[1, 5], "frame")
PYTHON
