#!/usr/bin/env bash
# An export that fails changes nothing, and one that succeeds removes only its own old images.
# shellcheck source=tests/tiled/common.sh
source "$(dirname "$0")/common.sh"

mkdir maps
state() {
    find maps -type f -exec sha256sum {} + | sort
}
images_of() {
    grep -oh 'a-tiles/[^"]*' "$@" | sort -u
}
expect_only_used_images() {
    expect_equal "$(cd maps && find a-tiles -type f | sort)" "$(images_of "$@")"
}

testing 'a second export changes nothing'
terrac convert small.map -o maps/a.tmx
before=$(state)
terrac convert small.map -j1 -o maps/a.tmx
expect_equal "$(state)" "$before"

# Each image fits in the limit on a file's size, and the TMX does not.
with_small_disk() (
    ulimit -f 24
    "$@"
)

testing 'a full disk changes nothing'
expect_error "a.tmx: error: cannot write" with_small_disk terrac convert small.map --flat -o maps/a.tmx
expect_error "cannot write" with_small_disk terrac convert small.map -o maps/new.tmx
expect_equal "$(state)" "$before"
[[ ! -e maps/new-tiles ]] || fail "a failed export left its folder"

testing 'only images that no map uses are removed'
cp maps/a.tmx maps/copy.tmx
terrac convert small.map --flat -o maps/a.tmx
expect_only_used_images maps/a.tmx maps/copy.tmx
rm maps/copy.tmx
terrac convert maps/a.tmx --flat -o maps/a.tmx
expect_only_used_images maps/a.tmx

testing "the user's own files stay"
retouched=maps/$(images_of maps/a.tmx | sed -n 1p)
others=("$retouched" maps/a-tiles/notes.txt maps/a-tiles/0123456789abcdef.png)
for file in "${others[@]}"; do echo mine >"$file"; done
terrac convert small.map --flat -o maps/a.tmx
expect_in maps/a.tmx "$(basename "$retouched" .png)-1.png"
terrac convert --bare small.map -o maps/a.tmx
for file in "${others[@]}"; do expect_equal "$(cat "$file")" mine; done

testing 'a refusal changes nothing'
edit maps/a.tmx maps/a.tmx add_layer:monsters
before=$(state)
expect_error "the layer 'monsters' is not terrac's" terrac convert maps/a.tmx -o maps/a.tmx
echo mine >b-tiles
expect_error "b-tiles: error: cannot write this folder" terrac convert small.map -o b.tmx
printf 'Gg, caf\xe9 Gg\nGg, Gg\n' >latin.map
expect_error "not UTF-8" terrac convert latin.map -o maps/a.tmx
expect_equal "$(state)" "$before"
[[ ! -e b.tmx ]] || fail "b.tmx was written"

testing 'sheets replace loose tiles, and are replaced as those are'
rm -r maps/*
terrac convert small.map -o maps/a.tmj
terrac convert maps/a.tmj --atlas -o maps/a.tmj
expect_only_used_images maps/a.tmj
before=$(state)
terrac convert small.map --atlas -j 1 -o maps/a.tmj
expect_equal "$(state)" "$before"
terrac convert small.map --atlas --flat -o maps/a.tmx
expect_only_used_images maps/a.tmj maps/a.tmx
rm maps/a.tmx
terrac convert small.map --atlas --flat -o maps/a.tmj
expect_only_used_images maps/a.tmj

testing 'nor does a full disk change the sheets'
before=$(state)
expect_error 'cannot write' with_small_disk terrac convert small.map --atlas -o maps/a.tmj
expect_equal "$(state)" "$before"

testing "a layer of the user's in a .tmj"
sed -i 's/"terrac-role"/"mine"/' maps/a.tmj
expect_error "is not terrac's" terrac convert maps/a.tmj -o maps/a.tmj

testing "a neighbour that spells the folder's name with escapes keeps its images"
terrac convert --bare small.map --atlas -o maps/é.tmj
sed 's|é-tiles/|\\u00e9-tiles\\/|' maps/é.tmj >maps/copy.tmj
kept=(maps/é-tiles/*)
terrac convert --bare small.map -o maps/é.tmj
ls "${kept[@]}" >/dev/null
