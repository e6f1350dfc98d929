#!/usr/bin/env bash
# diff names the rules and the hexes that change, and nothing else.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/tables/fixture.sh
source "$TOP_SOURCE/tests/tables/fixture.sh"

# tables NAME: compiles the rules on standard input, which start at line 2 of src/my.cfg.
tables() {
    { echo '{./macros.cfg}' && cat; } >src/my.cfg
    terrac compile "${OWN[@]}" -q -o "$1.xml"
}
grass=$(cover Gg grass.png) water=$(cover Ww water.png) rest=$(cover '*' sand.png)
printf '%s\n' "$grass" "$water" "$rest" | tables old

testing 'shifted lines and a dropped rule are no change'
printf '%s\n' '# shifted' "$grass" "$water" '' "$rest" "$(cover Ds nowhere.png)" | tables new
expect_exit 0 terrac diff old.xml new.xml my.map
expect_equal "$(cat out)" $'rules: 0 removed, 0 added, 0 moved\nmy.map: 0 hexes change'

testing 'a moved rule'
printf '%s\n' "$rest" "$grass" "$water" | tables new
expect_exit 1 terrac diff old.xml new.xml
expect_equal "$(cat out)" $'moved   my.cfg:2 COVER: 1 rule with sand.png, from my.cfg:4\nrules: 0 removed, 0 added, 1 moved'

testing 'a changed precedence'
printf '%s\n' "$grass" "$water" "$(cover '*' sand.png precedence=3)" | tables new
expect_exit 1 terrac diff old.xml new.xml
expect_in out '(precedence 0, now 3)'

testing 'a changed image, as JSON'
printf '%s\n' "$grass" "$(cover Ww grass2.png)" "$rest" | tables new
expect_exit 1 terrac diff old.xml new.xml my.map --json -o changes.png
expect_equal "$(json out '[(len(it[kind]), kind) for kind in ("removed", "added", "moved")], it["added"][0]["new"]["line"]')" \
    "([(1, 'removed'), (1, 'added'), (0, 'moved')], 3)"
expect_equal "$(json out '[(hex["x"], hex["y"], *(image["path"] for side in ("old", "new") for image in hex[side]["images"])) for hex in it["maps"][0]["hexes"]]')" \
    "[(2, 1, 'terrain/water.png', 'terrain/grass2.png'), (2, 2, 'terrain/water.png', 'terrain/grass2.png')]"
expect_equal "$(json out 'sorted(it["maps"][0]["hexes"][0]["old"]["images"][0])')" "['layer', 'path']"

testing 'the first two panels are the two renders, and the third is pink just where they differ'
terrac render --tables old.xml my.map -o old.png
terrac render --tables new.xml my.map -o new.png
/usr/bin/python3 - <<'END'
import numpy
from PIL import Image
old, new, whole = (numpy.array(Image.open(f"{name}.png").convert("RGB")) for name in ("old", "new", "changes"))
height, width, _ = old.shape
before, after, difference = (whole[-height:, left:left + width] for left in (0, width + 12, 2 * width + 24))
assert (before == old).all() and (after == new).all()
assert ((difference[..., 0] == 255) == (old != new).any(axis=2)).all()
END
mkdir other
cp my.map other/
expect_exit 1 terrac diff old.xml new.xml my.map other/my.map -o pictures
expect_equal "$(find pictures -name '*.png' -exec cmp changes.png {} \; -print | wc -l)" 2

testing 'equal rules must not be taken for moves'
printf '%s\n' "$grass" "$water" "$grass" "$rest" "$grass" "$water" | tables twins
printf '%s\n' "$water" "$grass" "$rest" "$grass" "$(cover Ds water.png)" | tables new
expect_exit 1 terrac diff twins.xml new.xml
expect_in out 'rules: 2 removed, 1 added, 0 moved'

testing 'packs carry their pixels, and a lost image is named'
terrac compile -q --tables old.xml --pack before
paint sand.png orange
terrac compile -q --tables old.xml --pack after
expect_exit 1 terrac diff before after my.map
expect_equal "$(cat out)" $'rules: 0 removed, 0 added, 0 moved\nmy.map: 1 hex changes\n  redrawn: 1,2'
rm art/terrain/water.png
printf '%s\n' "$grass" "$water" "$rest" '[color_palette]' 'mine=ff0000' '[/color_palette]' | tables new
expect_exit 1 terrac diff old.xml new.xml
expect_in out 'removed my.cfg:3 COVER: 1 rule, now dropped for lack of terrain/water.png'
expect_in out 'the named colours differ'
expect_exit 1 terrac diff old.xml new.xml --json
expect_equal "$(json out 'it["removed"][0]["missing_file"]')" terrain/water.png

testing 'two maps: an invisible overlay and a start count too, and so do hexes that only one has'
expect_exit 0 terrac diff --tables before my.map other/my.map
sed '2s/Ww/Ds/; 3s/Ds/Ds^Xo/; 3s/Ww/1 Ww/' my.map >new.map
expect_exit 1 terrac diff --tables before my.map new.map
expect_equal "$(cat out)" 'new.map: 3 hexes change
  2,1 Ww -> Ds
  1,2 Ds -> Ds^Xo
  2,2 gains or loses a start or a label'
sed 's/$/, Ww/' my.map >wide.map
expect_exit 1 terrac diff --tables before my.map wide.map --json -o wide.png
expect_equal "$(json out '[(hex["x"], hex["old"]) for hex in it["maps"][0]["hexes"]]')" \
    '[(5, None), (5, None), (5, None), (5, None)]'

testing 'refusals'
expect_exit 2 terrac diff old.xml my.map
expect_exit 2 terrac diff my.map new.map my.map
expect_exit 2 terrac diff old.xml new.xml -o out.png
expect_exit 2 terrac diff old.xml new.xml --bare
expect_exit 2 terrac diff old.xml new.xml my.map new.map -o out.png
expect_error 'nowhere.xml: error: cannot read' terrac diff old.xml nowhere.xml
head -n 9 old.xml >short.xml
expect_error 'cut short' terrac diff short.xml old.xml --json
[[ ! -s out ]] || fail "there is an answer beside the error"
