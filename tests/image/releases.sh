#!/usr/bin/env bash
# Which release is followed, and what that changes, without the game.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

flat_png art/terrain/red.png ff0000
flat_png art/terrain/wide.png 00ff00 200 20
flat_png art/terrain/off-map/background.png 0000ff
printf 'Gg, Gg, Gg, Gg, Gg\nGg, Ww, Gg, Gg, Gg\nGg, Gg, Gg, Gg, Gg\n' >a.map
plain_rule wide.png type=Ww >wide.cfg
printf 'version="{WESNOTH_VERSION}"\n' >version.cfg
OWN=(--bare --rules wide.cfg --images art)

# What lies in a corner, in the middle of the hex of water, and to the right of its top.
colours_of() {
    terrac render "$@" a.map -o out.png
    echo "$(colour_at out.png 0 0) $(colour_at out.png 63 72) $(colour_at out.png 150 40)"
}

# size_of RELEASE PATH
size_of() {
    terrac image --bare --images art --release "$1" "terrain/$2" -o out.png
    digest out.png | cut -f1
}

version_in() {
    terrac preprocess -q "$@" version.cfg | sed -n 's/^version="\(.*\)"$/\1/p'
}

AS_1_16='0000ff 0000ff 00ff00' AS_1_18='000000 00ff00 000000'

testing "1.16 has a background and lets a tile's image spill, and 1.18 centres it on black"
expect_equal "$(colours_of "${OWN[@]}")" "$AS_1_16"
expect_equal "$(colours_of "${OWN[@]}" --release 1.18)" "$AS_1_18"
expect_equal "$(colours_of "${OWN[@]}" --release 1.16)" "$AS_1_16"

testing 'an unknown release is refused'
expect_exit 2 terrac render "${OWN[@]}" --release 1.17 a.map -o out.png
expect_in err '1.16|1.18|1.19'

testing "the release is told from the game's folder"
mkdir -p game/data/core
touch game/data/_main.cfg
expect_equal "$(version_in --game=game)" 1.16.9
touch game/data/achievements.cfg
expect_equal "$(version_in --game=game)" 1.18.5
expect_equal "$(version_in --game=game --release 1.16)" 1.16.9

testing "a source tree's changelog gives the exact version"
printf '\xef\xbb\xbf## Version 1.18.2+dev\r\n' >game/changelog.md
expect_equal "$(version_in --game=game)" 1.18.2+dev
expect_equal "$(version_in --game=game --release 1.18)" 1.18.2+dev
printf '## Version 1.19.12\n' >game/changelog.md
terrac image --game=game --images art 'terrain/red.png~PAD(1)' -o out.png
expect_equal "$(digest out.png | cut -f1)" 74x74

testing 'tables keep their release, unless another is asked for'
terrac compile -q "${OWN[@]}" --pack old
terrac compile -q "${OWN[@]}" --release 1.18 --pack new
expect_in old/tables.xml '<terrac-tables version="1">'
expect_in new/tables.xml '<terrac-tables version="2" release="1.18">'
expect_equal "$(colours_of --tables old)" "$AS_1_16"
expect_equal "$(colours_of --tables new)" "$AS_1_18"
expect_equal "$(colours_of --tables old --release 1.18)" "$AS_1_18"

testing 'diff tells tables of two releases apart'
expect_exit 1 terrac diff old new
expect_in out 'the old tables follow Wesnoth 1.16, and the new ones 1.18'

testing 'tables keep the colours of sides, whatever their names'
printf '[color_range]\nid=%s\nrgb=%s,FFFFFF,000000\ndefault=%s\n[/color_range]\n' \
    red 800000 no sea 004080 yes >colours.cfg
terrac compile -q --bare --rules colours.cfg -o sides.xml
terrac image --tables sides.xml --images art 'terrain/red.png~TC(1,FF0000)' -o out.png
expect_equal "$(colour_at out.png 0 0)" 004080

testing 'a function of a later release is skipped, with a warning that names the release'
expect_exit 0 size_of 1.16 'red.png~CROP(-5,-5,20,30)~CROP_TRANSPARENCY()'
expect_in out 20x30
expect_in err 'it came with Wesnoth 1.18'
expect_equal "$(size_of 1.18 'red.png~CROP(-5,-5,20,30)~CROP_TRANSPARENCY()')" 15x25
expect_exit 0 size_of 1.18 'red.png~PAD(3)'
expect_in out 72x72
expect_in err 'it came with Wesnoth 1.19'

testing '1.19 pads, and scales by percentages'
expect_equal "$(size_of 1.19 'red.png~PAD(3)')" 78x78
expect_equal "$(size_of 1.19 'red.png~PAD(top=5,r=3)~BG(0,0,255)')" 75x77
expect_equal "$(colour_at out.png 0 4) $(colour_at out.png 0 5) $(colour_at out.png 72 76)" '0000ff ff0000 0000ff'
expect_equal "$(size_of 1.19 'wide.png~SCALE(33%,7)')" 66x7
expect_equal "$(size_of 1.19 'wide.png~SCALE_INTO_SHARP(50%,200%)')" 100x10
expect_equal "$(size_of 1.18 'wide.png~SCALE(33%,7)')" 33x7

testing 'from 1.18 a WebP stands in for a missing PNG, in a pack too'
terrac image --bare --images art terrain/wide.png -o art/terrain/light.webp
expect_equal "$(size_of 1.18 light.png)" 200x20
expect_error "there is no image 'terrain/light.png'" size_of 1.16 light.png
plain_rule 'red.png~L(terrain/light.png)' >lit.cfg
terrac compile -q --bare --rules lit.cfg --images art --release 1.18 --pack lit
terrac render --tables lit a.map -o out.png
expect_equal "$(colour_at out.png 63 72)" 00fe00

testing 'from 1.18 a damaged image is drawn clear, with a warning'
echo 'no image' >art/terrain/damaged.png
plain_rule damaged.png >damaged.cfg
expect_error 'cannot decode the image' terrac render --bare --rules damaged.cfg --images art a.map -o out.png
expect_exit 0 colours_of --bare --rules damaged.cfg --images art --release 1.18
expect_in out '000000 000000 000000'
expect_in err 'a clear image stands in'

testing 'from 1.18 a conditional needs its word'
printf '#ifndef\nkey=1\n#endif\n' >bare_test.cfg
expect_exit 0 terrac preprocess --bare bare_test.cfg
expect_in out 'key=1'
expect_error '[wml-directive]' terrac preprocess --bare --release 1.18 bare_test.cfg
