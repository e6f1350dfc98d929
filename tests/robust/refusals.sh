#!/usr/bin/env bash
# What can be refused before the work is. The rules here cannot be loaded, so a command that got as
# far as loading them would say that instead.
# shellcheck source=tests/render/common.sh
source "$(dirname "$0")/../render/common.sh"

echo '[unclosed]' >broken.cfg
map_of 310 3 Gg >wide.map
map_of 257 256 Gg >large.map
echo mine >index.html
mkdir leaflet
touch leaflet/leaflet.{js,css}
export TERRAC_LEAFLET=$PWD/leaflet

while IFS='|' read -r words line; do
    read -ra arguments <<<"$line"
    testing "terrac $line"
    expect_error "$words" terrac "${arguments[@]}" --bare --rules broken.cfg
    expect_not_in err broken.cfg
    terrac "${arguments[0]}" --help >help
    grep -oe '--[a-z]*' err >advised || true
    while read -r option; do expect_in help "  $option"; done <advised
done <<'COMMANDS'
--pyramid, or write a PNG [limit]|render wide.map -o x.webp
--region [limit]|render wide.map --animate -o x.png
--fit, or write a PNG [limit]|diff wide.map wide.map -o x.webp
--fit, or write a PNG [limit]|contention wide.map -o x.webp
--fit, or write a PNG [limit]|generate --size 310x10 -o x.map -o x.webp
hexes for a page|contention large.map -o x.html
[limit]|generate --size 10x4001 -o x.map
[limit]|generate --size 99999999999999999999x10 -o x.map
[limit]|render small.map --animate --duration 600001 -o x.png
[off-map]|explain small.map 99,1
[cannot-read]|diff small.map absent.map
[in-the-way]|render small.map --pyramid .
[cannot-write]|render small.map --pyramid small.map/site
[cannot-write]|render small.map -o absent/x.png
[cannot-write]|diff small.map wide.map -o absent/x.png
[cannot-write]|contention small.map -o absent/x.html
[cannot-write]|explain small.map 1,1 -o absent/x.png
[cannot-write]|convert small.map -o absent/x.tmx
[cannot-write]|resolve small.map -o art
[cannot-write]|compile -o x.xml --depfile absent/x.d
[cannot-write]|generate -o x.png --heightmap absent/x.png
COMMANDS
expect_exit 1 compgen -G 'x.*'

testing 'generate loads its rules before it makes the world'
expect_error broken.cfg terrac generate --bare --rules broken.cfg -o x.png
expect_not_in err seed

own=(--bare --rules small.cfg --images art)
testing 'generate and contention shrink as render does'
terrac generate --seed 1 --size 12x10 --fit 300x300 -o world.map -o world.png
terrac render world.map --fit 300x300 -o expected.png
expect_same_pixels world.png expected.png
terrac contention "${own[@]}" small.map --scale 0.3 -o marks.png >out
render small.map --scale 0.3 -o expected.png
expect_same_pixels marks.png expected.png
terrac contention world.map --fit 300x300 -o marks.png >out
expect_equal "$(size_of marks.png)" "$(size_of world.png)"
expect_exit 1 cmp marks.png world.png

testing "diff's whole picture fits, and a hex smaller than a pixel still shows"
sed '2s/Gg/Ww/100' wide.map >changed.map
expect_exit 1 terrac diff "${own[@]}" wide.map changed.map --fit 900x900 -o diff.png
expect_equal "$(size_of diff.png)" 900x39
expect_exit 1 terrac diff "${own[@]}" wide.map changed.map --fit 310x20 -o diff.png
expect_equal "$(size_of diff.png)" 309x1
expect_equal "$(colour_at diff.png $((2 * 103 + 33)) 0)" ffdc00

testing 'there must be a picture to shrink'
expect_exit 2 terrac diff small.map small.map --scale 0.5
expect_exit 2 terrac contention small.map --scale 0.5 -o x.html
expect_exit 2 terrac generate --fit 9x9 -o x.map

testing 'a NUL is shown, and what looks right is not blamed'
for cell in 'Wo\x00x' 'Gg\x00' 'a\x00b Gg' 'Gg\n\x00\x00'; do
    printf 'Gg,Gg\nGg,%b\n' "$cell" >zero.map
    expect_error "'${cell#Gg\\n}' holds a NUL" terrac convert zero.map -o -
done
printf '{A\0B}' >zero.cfg
expect_error 'A\x00B is neither' terrac preprocess --bare zero.cfg
