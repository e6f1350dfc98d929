#!/usr/bin/env bash
# The findings about images: each planted mistake, then its clean twin.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/check/common.sh
source "$TOP_SOURCE/tests/check/common.sh"

testing 'another piece of a set is not suggested'
rule type=Gg name=my/wall-r.png | given
tile my/wall-tr
finds "missing-image my.cfg:1" -- --ignore unused-image,wrong-suffix
expect_not_in out 'did you mean'

testing 'missing-image: a slip in the stem'
# Only the narrowest rules have images, which is no mistake.
given <<<'{TRANSITION_COMPLETE_L Aa Ww -171 my/drfit}'
edges my/drift
finds "missing-image my.cfg:1" -- --ignore unused-image
expect_in out "terrain/my/drfit-n.png is missing"
expect_in out "did you mean 'terrain/my/drift-n.png'?"
expect_in out "in {TRANSITION_COMPLETE_L}, called at my.cfg:1"
sed -i s/drfit/drift/ my.cfg
is_clean --no-cache

testing 'the tile is not offered in place of its edges'
given <<<'{TRANSITION_COMPLETE_L Aa Ww -171 my/drift}'
tile my/drift
finds "missing-image my.cfg:1" -- --ignore unused-image
expect_not_in out "did you mean"

testing 'the ending is written, and the macro adds another'
given <<<'{TERRAIN_BASE Gg my/lea.png}'
tile my/lea
finds "missing-image my.cfg:1" -- --ignore unused-image
expect_in out "did you mean 'terrain/my/lea.png'?"

testing 'the image is in another folder'
given <<<'{TERRAIN_BASE Gg elsewhere/lea}'
tile my/lea
finds "missing-image my.cfg:1" -- --ignore unused-image
expect_in out "did you mean 'terrain/my/lea.png'?"

testing 'a macro that wraps several calls hides none of them'
given <<'WML'
#define MY_TERRAIN
    {TERRAIN_BASE Gg my/lea}
    {TERRAIN_BASE Gs my/heath}
#enddef
{MY_TERRAIN}
WML
tile my/lea
finds "missing-image my.cfg:3"
expect_in out "in {MY_TERRAIN}, called at my.cfg:5"
tile my/heath
is_clean

testing 'one frame of an animation'
rule type=Gg 'name=my/wave[1~4].png:50' | given
tile my/wave{1,2,4}
finds "missing-image my.cfg:1"
expect_in out "terrain/my/wave3.png is missing, so the animation"
tile my/wave3
is_clean
rm art/terrain/my/wave{2,3,4}.png
is_clean

testing 'an argument of an image function'
rule type=Gg 'name=my/lea.png~MASK(terrain/my/mask.png)' | given
tile my/lea
finds "missing-image my.cfg:1"
expect_in out terrain/my/mask.png
tile my/mask
is_clean

testing "L takes no position, so a comma belongs to its file's name"
rule type=Gg 'name=my/lea.png~L(terrain/my/dim,warm.png)' | given
tile my/lea my/dim,warm
is_clean

testing 'variation-gap'
# A list that merely runs out has none.
given <<<'{TRANSITION_COMPLETE_L Aa Ww -171 my/drift}'
edges my/drift
tile my/drift{2,4,5}-n
finds "variation-gap my.cfg:1"
expect_in out "terrain/my/drift3-n.png is missing, so drift4-n.png is never used"
tile my/drift3-n
is_clean

testing 'no variation-gap if another rule draws the later file'
given <<<$'{TERRAIN_BASE_RANDOM Gg my/lea}\n{TERRAIN_BASE Gs my/lea3}'
tile my/lea my/lea3
is_clean

testing 'case-mismatch, in the name and in the folder'
given <<<'{TERRAIN_BASE Gg my/lea}'
tile My/Lea
finds "case-mismatch my.cfg:1"
expect_in out terrain/My/Lea.png
sed -i s,my/lea,My/Lea, my.cfg
is_clean

testing 'unused-image, and each way in which a file can be in use'
given <<<$'{TERRAIN_BASE Gg my/lea}\n# {TERRAIN_BASE Gs my/lea-old}'
tile my/lea my/lea-old
echo notes >art/terrain/my/README.txt
finds "unused-image art/terrain/my/lea-old.png"
cp my.cfg plain.cfg
for use in "$(terrain_type Gz symbol_image=my/lea-old)" \
    "$(terrain_type Gz editor_image=my/lea-old)" \
    "$(rule type=Gs 'name=my/lea.png~BLIT(terrain/my/lea-old.png)')" \
    $'[item]\nimage="terrain/my/lea-old.png"\n[/item]' \
    $'#ifdef MY_CAMPAIGN\n{TERRAIN_BASE Gs my/lea-old}\n#endif' \
    '# terrac: ignore unused-image terrain/my/*-old.png'; do
    cat plain.cfg - <<<"$use" >my.cfg
    is_clean
done

testing 'a folder whose name ends in "terrain" does not hide a use'
tile my_terrain/icon
terrain_type Gz symbol_image=my_terrain/icon >>my.cfg
is_clean
rm -r art/terrain/my_terrain

testing 'in an add-on, WML that is never loaded counts too'
mkdir -p Mine/images Mine/scenarios
cp -r art/terrain Mine/images/
printf '[binary_path]\npath=data/add-ons/Mine\n[/binary_path]\n' | cat - plain.cfg >Mine/_main.cfg
expect_exit 0 terrac check --addon Mine
expect_in out "Mine/images/terrain/my/lea-old.png: note"
echo '{PLACE_IMAGE terrain/my/lea-old.png 3 4}' >Mine/scenarios/one.cfg
expect_exit 0 terrac check --addon Mine --strict

testing 'unmasked-image'
# A rule's own image is cut, whatever its size.
rule type=Gg name=my/lea.png | given
for size in 80x80 70x72 72x90; do
    paint $size my/lea
    finds "unmasked-image my.cfg:1"
    expect_in out "is $size"
done
paint 72x72 my/lea
is_clean
paint 180x216 my/lea
echo '{OVERLAY Gg my/lea}' >my.cfg
is_clean

testing 'bad-image'
echo 'no picture' >art/terrain/my/lea.png
finds "bad-image my.cfg:1"

testing 'the header is whole, and the pixels are cut short'
terrac image terrain/grass/green.png -o whole.png
head -c 200 whole.png >art/terrain/my/lea.png
finds "bad-image my.cfg:1"

testing 'bad-image: a function that is unknown or has wrong arguments'
for function in 'BOGUS()' 'BW(x)' 'CROP()'; do
    rule type=Gg "name=my/lea.png~$function" | given
    tile my/lea
    finds "bad-image my.cfg:1"
    expect_in out "~${function%(*}"
done

testing 'a file that a function lacks is one finding, wherever it should be'
for function in 'L(nope.png)' 'BLIT(nope.png)' 'L(terrain/nope.png)'; do
    rule type=Gg "name=my/lea.png~$function" | given
    tile my/lea
    finds "missing-image my.cfg:1"
    expect_in out "nope.png is missing"
done

testing 'what stops the drawing of a map is an error here too, and hides no unknown code'
layers=$(rule type=Gg name=my/lea.png)
for _ in {1..1025}; do echo "$layers"; done | given
tile my/lea
printf 'Gg,Gg,Gg\nGg,Gg,Gg\nGg,Gg,Gg\n' >crowded.map
crowded=(terrac check --rules my.cfg --images art --ignore duplicate-rule crowded.map)
expect_error 'more than the limit of 1024 images' "${crowded[@]}"
echo Gg,Gg,Zzz >>crowded.map
expect_exit 1 "${crowded[@]}" --json
expect_in out '"limit"'
expect_in out '"unknown-terrain"'

testing 'comments silence as well where the lines end with CR alone'
printf '%s\r' '# Notes' '# terrac: ignore-file missing-image' '{TERRAIN_BASE Gg my/absent}' \
    '# terrac: ignore unused-image terrain/my/lea.png' | given
tile my/lea
is_clean
printf '%s\r' '# Notes' '# terrac: ignore missing-image' '{TERRAIN_BASE Gg my/absent}' \
    '{TERRAIN_BASE Gs my/gone}' | given
finds "missing-image my.cfg:4"

testing 'an add-on has its image, and no [binary_path]'
mkdir -p Camp/images/terrain/my
cp tile.png Camp/images/terrain/my/lea.png
echo '{TERRAIN_BASE Gg my/lea}' >Camp/_main.cfg
printf 'Gg,Gg,Gg\nGg,Gg,Gg\nGg,Gg,Gg\n' >field.map
expect_exit 1 terrac check --addon Camp
expect_in out "[binary_path] with path=data/add-ons/Camp,"
expect_exit 0 terrac explain --addon Camp field.map 1,1 --rule _main.cfg:1
expect_in out "fix: load a [binary_path] with path=data/add-ons/Camp,"
printf '%s\n' '[binary_path]' path=data/add-ons/Camp '[/binary_path]' >>Camp/_main.cfg
expect_exit 0 terrac check --addon Camp
sed -i s/lea/heath/ Camp/_main.cfg
expect_exit 1 terrac check --addon Camp
expect_not_in out binary_path
