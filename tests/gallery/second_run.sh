#!/usr/bin/env bash
# A second run redraws only what changed, ends as a first one would, and spares the user's files.
# shellcheck source=tests/gallery/common.sh
source "$(dirname "$0")/common.sh"

options=(--addon Trek --format png)

# expect_redrawn 'FOLDER...': the maps whose pictures the next run writes; - for none.
expect_redrawn() {
    find site -type f -exec touch -d 2001-01-01 {} +
    gallery -q "${options[@]}" -o site
    # Whether an unchanged ledger is written again depends on the system.
    find site -type f -newermt 2002-01-01 ! -name terrac-gallery.xml | sort >written
    expect_equal "$(awk -F / '/png$/ && !seen[$3]++ { names = names " " $3 } END { print names ? names : " -" }' written)" " $1"
    rm -rf fresh
    gallery -q "${options[@]}" -j 1 -o fresh
    diff -r site fresh
}

change_field() {
    sed -i "$1" Trek/scenarios/01_Field.cfg
    expect_redrawn 01_Field
}

gallery -q "${options[@]}" -o site

testing 'with nothing changed, no page or picture is written, even from a copy of the add-on'
mv Trek Older
cp -r Older Trek
expect_redrawn -
expect_empty written
expect_exit 0 gallery "${options[@]}" -o site
expect_in out '3 cards: 3 unchanged.'

testing 'a new name changes pages, and no picture'
sed -i 's/Field</Meadow</' Trek/scenarios/01_Field.cfg
expect_redrawn -
expect_equal "$(xargs <written)" 'site/index.html site/index.json site/maps/01_Field/index.html'

testing 'a changed map'
sed -i '3s/Gg/Ww/' Trek/maps/pond.map
expect_redrawn '02_Pond duel'

testing 'each thing that is shown'
for change in s/x,y=2,3/x,y=2,2/ s/x,y=5,1/x,y=4,1/ s/Ford/Fort/ s/color=red/color=blue/ s/red=-20/red=-40/ \
    s/x,y=5,3/x,y=5,2/ s/x,y=1,3/x,y=1,2/; do
    change_field "$change"
done

testing 'an image that differs by one level, and one that nothing shows'
flat_png Trek/images/chest.png c08001 30 30
expect_redrawn 01_Field
flat_png Trek/images/glow.png ffffff44 90 90
expect_redrawn 01_Field
flat_png Trek/images/terrain/grass.png 208021
expect_redrawn '01_Field 02_Pond duel'
flat_png Trek/images/terrain/mark.png 000000
expect_redrawn -

testing 'a tile that was deleted'
rm site/maps/01_Field/1/1/0.png
expect_redrawn 01_Field

testing 'other options'
options+=(--grid)
expect_redrawn '01_Field 02_Pond duel'
options+=(--scale 1/2)
expect_redrawn '01_Field 02_Pond duel'

testing "a scenario that is gone takes its files, and leaves the user's"
echo mine | tee site/CNAME site/maps/02_Pond/notes.txt site/maps/duel/0/0/9.png >/dev/null
rm Trek/scenarios/02_Pond.cfg
gallery -q --addon Trek -o site
expect_equal "$(ls site/maps/02_Pond) $(cat site/CNAME)" 'notes.txt mine'
expect_equal "$(find site -name '*.png')" site/maps/duel/0/0/9.png

testing "a site may lie among its maps"
gallery -q --addon Trek Trek/maps -o Trek
expect_exit 0 gallery --addon Trek Trek/maps -o Trek
expect_in out '2 cards: 2 unchanged.'

testing "a file of the user's that is in the way stops the run"
mkdir blog
echo mine >blog/index.html
expect_error 'blog/index.html: error: the output would replace this' gallery --addon Trek -o blog
expect_equal "$(ls -A blog) $(cat blog/index.html)" 'index.html mine'

testing 'a damaged or newer ledger is refused, and the site stays'
cp -r site before
sed -i 's/gallery version="1"/gallery version="2"/' {site,before}/terrac-gallery.xml
expect_error 'of version 2, but this terrac reads version 1' gallery --addon Trek --grid -o site
diff -r site before
truncate -s 50 site/terrac-gallery.xml
expect_error 'terrac-gallery.xml:2: error' gallery --addon Trek -o site
