#!/usr/bin/env bash
# Each view of a swatch has its own pattern of edges, under a label.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/check/common.sh
source "$TOP_SOURCE/tests/check/common.sh"

testing 'each view has its own pattern and label'
rule type=Aa name=my/red.png | given
tile my/red
terrac swatch --bare --rules my.cfg --images art Aa Ww -o all.png
terrac swatch --bare --rules my.cfg --images art Aa Ww -o distinct.png --distinct

/usr/bin/python3 - <<'PYTHON'
from PIL import Image

NEIGHBOURS = [(0, -72), (54, -36), (54, 36), (0, 72), (-54, 36), (-54, -36)]
RED = (200, 40, 40)

def read(name, count, columns):
    sheet = Image.open(name).convert("RGB")
    patterns, labels = [], set()
    for i in range(count):
        x, y = 110 + i % columns * 212, 158 + i // columns * 278
        assert sheet.getpixel((x, y)) != RED
        patterns.append(tuple(sheet.getpixel((x + dx, y + dy)) == RED for dx, dy in NEIGHBOURS))
        labels.add(sheet.crop((x - 102, y + 120, x + 102, y + 150)).tobytes())
    assert len(labels) == count and all(map(any, patterns))
    return patterns

patterns = read("all.png", 63, 9)
assert len(set(patterns)) == 63
assert patterns[0] == (True,) + (False,) * 5
assert {p[k:] + p[:k] for p in read("distinct.png", 13, 5) for k in range(6)} == set(patterns)
PYTHON

testing 'alone, a terrain is drawn beside each base that the editor offers'
for type in Aa Gg Gs Ww 'W*' ^Fp $'Gt\nhidden=yes'; do
    printf '%s\n' '[terrain_type]' "string=$type" '[/terrain_type]'
done >types.cfg
flat_png art/terrain/my/blue.png 0000ff
flat_png art/terrain/my/green.png 00ff00
{
    plain_rule my/red.png 'type=Aa,*^Fp'
    plain_rule my/blue.png type=Ww
    plain_rule my/green.png 'type=G*'
} >>types.cfg
# middles OPERAND...: the colour in the middle of the first four views, and north of the first.
middles() {
    terrac swatch --bare --rules types.cfg --images art "$@" -o alone.png
    for place in '110 158' '322 158' '110 436' '322 436' '110 86'; do
        # shellcheck disable=SC2086 # It is two numbers.
        colour_at alone.png $place
    done | xargs
}
expect_equal "$(middles Aa)" '00ff00 00ff00 0000ff 202024 c82828'
terrac swatch --bare --rules types.cfg --images art Aa --distinct -o alone.png
expect_equal "$(colour_at alone.png 322 158)" 0000ff
terrac swatch --bare --rules types.cfg --images art ^Fp -o alone.png
expect_equal "$(colour_at alone.png 322 158) $(colour_at alone.png 322 86)" '00ff00 c82828'
expect_exit 2 terrac swatch --bare --rules my.cfg --images art Aa -o bad.png
expect_in err 'no [terrain_type] defines a neighbour'

testing 'threads change nothing'
terrac swatch Gg Ww -o one.png --distinct -j 1
terrac swatch Gg Ww -o four.png --distinct -j 4
expect_same_pixels one.png four.png

testing 'a refusal leaves no file'
expect_error "no [terrain_type] has the code 'Zw'; did you mean" terrac swatch Gg Zw -o bad.png
expect_exit 2 terrac swatch Gg Water -o bad.png
expect_exit 2 terrac swatch 'W*' Gg -o bad.png
expect_in err "'W*' is a pattern"
expect_exit 2 terrac swatch Gg Ww
[[ ! -e bad.png ]] || fail "a failure left a file"
