#!/usr/bin/env bash
# The painter reproduces the bundled images, and says so only when it does.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
images=$TOP_SOURCE/images/terrain

testing 'the painter reproduces the images'
if [[ ${CFLAGS:-} == *-fsanitize* ]]; then
    # The whole set would take minutes here, so paint something of each subject.
    for prefix in cave/lava. water/shore-n- frozen/ice-to-water-s. sheets/waves-A02 off-map/ \
        mountains/grey. hills/dunes. forest/mixed. forest/palms. village/stilts2 castle/stone-keep \
        bridge/wood details/oasis. details/fields.; do
        expect_exit 0 paint --compare "$images" "$prefix"
    done
else
    count=$(find "$images" -type f | wc -l)
    expect_exit 0 paint --compare "$images"
    expect_in out "$count of $count images match"
fi

testing 'the images stay small'
bytes=$(find "$images" -type f -exec cat {} + | wc -c)
((bytes < 10000000)) || fail "the images take $bytes bytes"

testing 'a prefix paints only its images'
expect_exit 0 paint fresh sand/
expect_in out "8 of 8 images written"
expect_same_pixels fresh/sand/desert2.png "$images/sand/desert2.png"

testing 'a changed or missing image is noticed'
cp fresh/sand/beach.png fresh/sand/desert.png
rm fresh/sand/beach3.png
expect_error "fresh/sand/desert.png: error: its pixels differ" paint --compare fresh sand/
expect_in err "fresh/sand/beach3.png: error:"
expect_in out "6 of 8 images match"

testing 'wrong command lines'
expect_error "no image's name starts with snad/" paint fresh snad/
expect_exit 2 paint
