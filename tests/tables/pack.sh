#!/usr/bin/env bash
# A pack has just the images that are used, can be moved, and destroys nothing of the user.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/tables/fixture.sh
source "$TOP_SOURCE/tests/tables/fixture.sh"
need_program xmllint

testing 'a pack has just the images that are used'
terrac render "${OWN[@]}" my.map -o expected.png
terrac compile "${OWN[@]}" -q --pack made/ --depfile made.d
validate made/tables.xml
expect_not_in made/tables.xml "$SCRATCH"
expect_in made.d art/terrain/deep/mask.png
expect_equal "$(diff -rq art made/images || true)" 'Only in art/terrain: unused.png'

testing '--bundle is another name for --pack'
terrac compile "${OWN[@]}" -q --bundle by-old-name
diff -r made by-old-name

testing 'a pack can be moved'
mkdir far
cp -r made far/away
mv art hidden
terrac render --tables far/away my.map -o - | cmp - expected.png
terrac render --tables far/away/tables.xml my.map -o - | cmp - expected.png
terrac compile -q --tables far/away --pack far/away
diff -r made far/away
mv hidden art

testing 'a pack replaces an earlier one whole, or an empty folder'
sed -i '/BLIT/d' src/my.cfg
mkdir empty
terrac compile "${OWN[@]}" -q --pack made
terrac compile "${OWN[@]}" -q --pack empty
diff -r made empty
[[ ! -e made/images/terrain/deep ]] || fail "an image of the earlier pack is left"

# refused TEXT COMMAND...: after the command has changed a copy of the pack, that copy stays as it is.
refused() {
    rm -rf copy before
    cp -r made copy
    "${@:2}"
    cp -a copy before
    expect_error "$1" terrac compile "${OWN[@]}" --pack copy
    diff -r before copy
}

testing 'a folder with anything else in it is left alone'
refused notes.txt touch copy/notes.txt
refused images/terrain/.mine touch copy/images/terrain/.mine
refused images/terrain/sand.png cp art/terrain/unused.png copy/images/terrain/sand.png
refused not-a-bundle cp my.map copy/tables.xml
refused images/link ln -s ../../art copy/images/link
expect_error not-a-bundle terrac compile "${OWN[@]}" --pack .
expect_error cannot-write terrac compile "${OWN[@]}" --pack my.map

testing 'an image that is a link out of the named folders is not copied'
ln -sf "$PWD/expected.png" art/terrain/sand.png
refused sand.png true
find . -name '.terrac-*' >leftovers
expect_empty leftovers

testing 'a lack of memory is never blamed on the pack that is being replaced'
flat_png spare/terrain/a.png 808080
plain_rule a.png >spare.cfg
again=(compile -q --bare --no-cache -j 1 --rules spare.cfg --images spare --pack again)
terrac "${again[@]}"
failing=$TOP_BUILD/tests/robust/failing_terrac
count=$(FAIL_ALLOCATION=0 "$failing" "${again[@]}" 2>&1 | sed -n 's/^allocations: //p')
((count > 10))
for ((n = 1; n <= count; n++)); do
    status=0
    FAIL_ALLOCATION=$n "$failing" "${again[@]}" 2>err || status=$?
    expect_at_most "$status" 1
    ((status == 0)) || expect_in err memory
done
